//! The Edit tab: the tools, the rig's entries, and the settings of the one that is selected.

use eframe::egui::{Button, RichText, ScrollArea, Slider, Ui};

use super::drawing::table_colour;
use crate::Step;
use crate::editor::Tool;
use crate::window::App;
use crate::window::probe::spot;

/// Each tool's label and help.
const VIEW_TOOLS: [(Tool, &str, &str); 4] = [
    (Tool::Camera, "Camera", "A fixed camera that shows this view"),
    (Tool::Cutscene, "Cutscene", "An animated camera, with this view as its first key"),
    (Tool::Key, "Key", "This view as the next key of the selected cutscene"),
    (Tool::TakeView, "Move here", "Moves the selected camera or key to this view"),
];
const SPOT_TOOLS: [(Tool, &str, &str); 4] = [
    (Tool::Zone, "Zone", "A zone round the spot, which shows the selected camera"),
    (Tool::FightZone, "Fight zone", "A round zone, with a camera that frames a fight from this side"),
    (Tool::RailCamera, "Rail camera", "A rail from the spot before to this one, with a camera on it"),
    (Tool::Knot, "Knot", "Takes the selected rail on to the spot"),
];
/// The tables whose entries can be selected.
const TABLES: [&str; 10] =
    ["camera", "zone", "rail", "sequence", "room", "field", "doorway", "flow", "modifier", "shake"];

/// What a designer usually does after a tool.
pub fn next_step(tool: Tool) -> &'static str {
    match tool {
        Tool::Camera => "Made a camera. Click the floor where it should take over, and press Zone",
        Tool::Cutscene => "Made a cutscene. Fly to its next view, and press Key",
        Tool::Key => "Made a key. Fly to the next view and press Key, or press Preview",
        Tool::TakeView => "Moved it to this view",
        Tool::Zone | Tool::FightZone => "Made a zone. Drag its square handles until it fits",
        Tool::RailCamera | Tool::Knot => "To go on, click the floor and press Knot. Then give the camera a Zone",
    }
}

impl App {
    pub(in crate::window) fn edit_panel(&mut self, ui: &mut Ui) {
        self.file_bar(ui);
        ui.separator();
        ui.strong("From this view");
        ui.horizontal_wrapped(|ui| self.tools(ui, &VIEW_TOOLS));
        ui.horizontal(|ui| {
            ui.strong("At the spot");
            let at = self.editor.spot;
            ui.weak(format!("x {:.2}  y {:.2}  z {:.2}", at.x, at.y, at.z));
        });
        ui.horizontal_wrapped(|ui| {
            self.tools(ui, &SPOT_TOOLS);
            if button(ui, "Hero", "Puts the hero at the spot", true) {
                self.put_hero_at_spot();
            }
        });
        ui.separator();
        ScrollArea::vertical()
            .id_salt("entries")
            .max_height(84.0)
            .show(ui, |ui| ui.horizontal_wrapped(|ui| self.entries(ui)));
        ui.separator();
        let Some(entry) = self.editor.selected.get(..2).map(<[Step]>::to_vec) else {
            ui.label("Click a thing in the view, or its name above, to change it. Click the floor to move the spot.");
            return;
        };
        ui.horizontal_wrapped(|ui| self.selection_buttons(ui));
        self.key_scrubber(ui);
        self.settings_form(ui, &entry);
    }

    /// The editor's part of the bar above the picture.
    pub(in crate::window) fn editor_switches(&mut self, ui: &mut Ui) {
        let mut snaps = !self.editor.is_snapping_off;
        spot("Snap", ui.checkbox(&mut snaps, "Snap")).on_hover_text("To 0.25 m and 5°. Hold Ctrl for the opposite");
        self.editor.is_snapping_off = !snaps;
    }

    fn tools(&mut self, ui: &mut Ui, tools: &[(Tool, &str, &str)]) {
        for (tool, label, help) in tools {
            if button(ui, label, help, true) {
                self.use_tool(*tool);
            }
        }
    }

    fn entries(&mut self, ui: &mut Ui) {
        let mut chosen = None;
        for table in TABLES {
            for (index, name) in self.session.tuning.names(table).enumerate() {
                let text = RichText::new(name).color(table_colour(table));
                let response = ui.selectable_label(self.editor.is_selected(table, index), text).on_hover_text(table);
                if spot(format!("{table} {name}"), response).clicked() {
                    chosen = Some(vec![Step::Key(table), Step::Item(index)]);
                }
            }
        }
        chosen.into_iter().for_each(|path| self.select(path));
    }

    fn selection_buttons(&mut self, ui: &mut Ui) {
        let has_camera = self.selected_camera().is_some();
        if button(ui, "Show", "Looks down on it (F)", true) {
            self.frame_selected();
        }
        if button(ui, "Look through", "Moves this view to the camera", has_camera) {
            self.look_through();
        }
        if button(ui, "Try it", "Goes back to the game, and requests the camera", has_camera) {
            self.request_selected();
        }
        if button(ui, "Delete", "Deletes the selected knot or key, or else the whole thing (Delete)", true) {
            self.delete_selected();
        }
    }

    fn key_scrubber(&mut self, ui: &mut Ui) {
        let times = self.key_times();
        let Some(end) = times.last().copied().filter(|end| *end > 0.0) else { return };
        ui.horizontal(|ui| {
            let editor = &mut self.editor;
            if button(ui, "Preview", "Plays the keys in the inset", true) {
                (editor.time, editor.runs_keys) = (0.0, !editor.runs_keys);
            }
            ui.spacing_mut().slider_width = (ui.available_width() - 70.0).max(60.0);
            let slider = spot("keys", ui.add(Slider::new(&mut editor.time, 0.0..=end).fixed_decimals(2).suffix(" s")));
            editor.runs_keys &= !slider.dragged();
            // The slider's knob stops this far short of each end.
            let margin = slider.rect.height() / 2.5;
            let width = ui.spacing().slider_width - 2.0 * margin;
            for time in &times {
                let x = slider.rect.left() + margin + width * (time / end) as f32;
                ui.painter().vline(
                    x,
                    slider.rect.bottom() - 4.0..=slider.rect.bottom() + 2.0,
                    (2.0, crate::window::ACCENT),
                );
            }
        });
    }
}

fn button(ui: &mut Ui, label: &str, help: &str, is_enabled: bool) -> bool {
    spot(label, ui.add_enabled(is_enabled, Button::new(label))).on_hover_text(help).clicked()
}
