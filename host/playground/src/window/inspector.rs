//! The Camera tab: the debug layers, commands, the blend tree, and why the live camera won.

use dollygrip::debug::{Tone, Topic, Verdict};
use dollygrip::{Name, Warnings};
use eframe::egui::{Grid, Key, ProgressBar, TextEdit, Ui};

use super::controls::LAYER_KEYS;
use super::probe::spot;
use super::viewport::colour;
use super::{App, GOOD};
use crate::Action;
use dollygrip_host_lib::simulation::quoted_name;

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(10.0);
    ui.strong(text);
}

impl App {
    pub(super) fn inspector(&mut self, ui: &mut Ui) {
        self.layer_toggles(ui);
        self.commands(ui);

        let (camera, (_, now, _)) = (self.session.camera(), self.session.moments());
        let (director, rig) = (camera.director(), camera.rig().fixed());
        heading(ui, "Why this camera");
        if director.verdicts(&rig, Name::NONE).next().is_none() {
            ui.label("Nothing is submitted: the first camera, or the last zone's, stays.");
        }
        Grid::new("verdicts").striped(true).show(ui, |ui| {
            for (entry, verdict) in director.verdicts(&rig, Name::of(now.sample.state.as_deref().unwrap_or_default())) {
                ui.label(self.text_of(entry.camera));
                ui.label(if entry.zone == Name::NONE {
                    entry.source.word().into()
                } else {
                    format!("zone {}", self.text_of(entry.zone))
                });
                ui.label(format!("priority {}", entry.priority));
                let shown = matches!(verdict, Verdict::Won | Verdict::Averaged);
                ui.colored_label(
                    if shown { GOOD } else { ui.visuals().text_color() },
                    verdict.word().replace('_', " "),
                );
                ui.end_row();
            }
        });
        heading(ui, "Blend tree, each over those below");
        for timer in director.timers().iter().rev() {
            let weight: f32 = timer.weight().0.to_num();
            let cameras = timer.cameras().map(|(name, weight)| match timer.cameras().count() {
                1 => self.text_of(name).to_owned(),
                _ => format!("{} × {:.2}", self.text_of(name), weight.0),
            });
            let text = format!("{}  {:.0}%", Vec::from_iter(cameras).join(" + "), weight * 100.0);
            ui.add(ProgressBar::new(weight).text(text).corner_radius(2));
        }
        let view = camera.view();
        heading(ui, "Lens");
        let height = view
            .orthographic_height()
            .map_or_else(|| format!("{:.1}°", view.fov_y_degrees()), |it| format!("{it:.1} m"));
        ui.label(format!("{height} high, near plane at {:.2} m; cuts so far: {}", view.near(), view.cuts()));
        let warnings = self.session.take().recent_warnings(self.session.cursor());
        if warnings != Warnings::NONE {
            heading(ui, "Warnings of the last three seconds");
            ui.label(Vec::from_iter(warnings.names()).join(", "));
            ui.weak("The manual's Troubleshooting page explains each. A brief one is usually harmless.");
        }
    }

    fn layer_toggles(&mut self, ui: &mut Ui) {
        ui.strong("Debug layers");
        Grid::new("layers").min_col_width(150.0).show(ui, |ui| {
            for (index, (topic, key)) in Topic::ALL.iter().zip(LAYER_KEYS).enumerate() {
                let idle = if self.session.marks().iter().any(|mark| mark.topic == *topic) { "" } else { " (none)" };
                let label = format!("{}  {}{idle}", key.name(), topic.word().replace('_', " "));
                if spot(topic.word(), ui.checkbox(&mut self.layers.contains(topic), label)).changed() {
                    self.toggle_layer(*topic);
                }
                if index % 2 == 1 {
                    ui.end_row();
                }
            }
        });
        ui.horizontal(|ui| {
            for (tone, meaning) in [
                (Tone::Good, "clear or active"),
                (Tone::Bad, "blocked"),
                (Tone::Plain, "neutral"),
                (Tone::Faint, "idle"),
            ] {
                ui.colored_label(colour(tone), format!("— {meaning}"));
            }
        });
    }

    fn commands(&mut self, ui: &mut Ui) {
        heading(ui, "Commands");
        let mut chosen = None;
        ui.horizontal(|ui| {
            for (label, table) in
                [("Request", "camera"), ("Release", "camera"), ("Play", "sequence"), ("Shake", "shake")]
            {
                let names = Vec::from_iter(self.session.tuning.names(table));
                ui.add_enabled_ui(!names.is_empty(), |ui| {
                    ui.menu_button(format!("{label}…"), |ui| {
                        for name in names.into_iter().filter(|name| ui.button(*name).clicked()) {
                            chosen = Some(format!("{} {}", label.to_lowercase(), quoted_name(name)));
                        }
                    });
                });
            }
        });
        let field = TextEdit::singleline(&mut self.console).hint_text("zoom 3, snap, state look … then Enter");
        let field = spot("console", ui.add(field.desired_width(f32::INFINITY)));
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            chosen = Some(std::mem::take(&mut self.console));
        }
        if let Some(text) = chosen {
            self.act(Action::Command(text));
        }
    }
}
