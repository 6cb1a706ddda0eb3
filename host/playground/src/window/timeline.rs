//! The take as plots, with the controls of time.

use eframe::egui::{Button, ComboBox, Id, Key, Ui};

use super::controls::SPEEDS;
use super::probe::spot;
use super::{App, BAD};

/// The plots are at least this many ticks wide.
const LEAST_TICKS: usize = 600;
/// Beyond this many they show a window of the take, and the wheel moves it.
const MOST_TICKS: usize = 3600;

impl App {
    pub(super) fn timeline(&mut self, ui: &mut Ui) {
        ui.add_space(4.0);
        ui.horizontal(|ui| self.transport(ui));
        let (count, cursor) = (self.session.take().moments.len(), self.session.cursor());
        let width = count.clamp(LEAST_TICKS, MOST_TICKS);
        let id = Id::unique("first tick");
        let first = ui.data_mut(|data| {
            let first = data.get_temp_mut_or(id, 0usize);
            *first = (*first).clamp((cursor + 1).saturating_sub(width), cursor).min(count.saturating_sub(width));
            *first
        });
        if let Some(tick) = self.plots(ui, first..first + width) {
            self.attempt(|session| session.scrub(tick));
        }
    }

    fn transport(&mut self, ui: &mut Ui) {
        let toggle = if self.session.paused { "Play" } else { "Pause" };
        for (label, key) in
            [("Start", Key::Home), ("Back", Key::Comma), (toggle, Key::P), ("Step", Key::Period), ("End", Key::End)]
        {
            let button = ui.add(Button::new(label).min_size([46.0, 0.0].into()));
            if spot(label, button).on_hover_text(key.symbol_or_name()).clicked() {
                self.press(key);
            }
        }
        ui.separator();
        ComboBox::from_id_salt("speed").width(56.0).selected_text(format!("{}×", self.session.speed)).show_ui(
            ui,
            |ui| {
                for speed in SPEEDS {
                    ui.selectable_value(&mut self.session.speed, speed, format!("{speed}×"));
                }
            },
        );
        ui.separator();
        if spot("new take", ui.button("New take")).on_hover_text("Drop this take, and play from here").clicked() {
            self.attempt(|session| session.new_take(false));
        }
        if self.session.play_level.has_walk()
            && spot("watch", ui.button("Watch scene"))
                .on_hover_text("Drop this take, and watch the scene's own walk")
                .clicked()
        {
            self.attempt(|session| session.new_take(true));
        }
        if spot("save walk", ui.button("Save walk")).on_hover_text("F5").clicked() {
            self.save_walk();
        }
        ui.separator();
        let [now, end] = [Some(self.session.moments().1), self.session.take().moments.last()]
            .map(|it| it.map_or(0.0, |it| it.sample.t));
        let time = match self.session.is_live() && !self.session.paused {
            true => ui.colored_label(BAD, format!("Recording {now:.1} s")),
            false => ui.label(format!("{now:.2} of {end:.2} s")),
        };
        spot("time", time);
    }
}
