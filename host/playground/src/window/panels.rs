//! The bar above the picture, and the tabs beside it.

use eframe::egui::{Button, ComboBox, Grid, Key, ScrollArea, Ui};

use super::controls::{EDITOR_HELP, HELP};
use super::probe::spot;
use super::{App, Tab, Viewpoint};

impl App {
    pub(super) fn toolbar(&mut self, ui: &mut Ui) {
        ui.add_space(3.0);
        ui.horizontal(|ui| {
            for (label, edits) in [("Game", false), ("Editor", true)] {
                let mode = ui.selectable_label(self.is_editing() == edits, label).on_hover_text("F2");
                if spot(label, mode).clicked() && self.is_editing() != edits {
                    self.press(Key::F2);
                }
            }
            ui.separator();
            if self.is_editing() || self.viewpoint == Viewpoint::Free {
                spot("Ceilings", ui.checkbox(&mut self.shows_ceilings, "Ceilings"))
                    .on_hover_text("Keep the roofs when looking from above");
            }
            if self.is_editing() {
                return self.editor_switches(ui);
            }
            ui.label("View from");
            ComboBox::from_id_salt("viewpoint").width(130.0).truncate().selected_text(self.viewpoint.name()).show_ui(
                ui,
                |ui| {
                    for viewpoint in self.viewpoints() {
                        if ui.selectable_label(viewpoint == self.viewpoint, viewpoint.name()).clicked() {
                            self.view_from(viewpoint);
                        }
                    }
                },
            );
            ui.separator();
            let actions =
                [("Team", Key::T), ("Enemy", Key::N), ("Lock on", Key::L), ("Reorient", Key::R), ("Door", Key::E)];
            for (label, key) in actions {
                let button = ui.add_enabled(self.session.is_live(), Button::new(format!("{label} ({})", key.name())));
                if spot(label, button).clicked() {
                    self.press(key);
                }
            }
        });
        ui.add_space(1.0);
    }

    pub(super) fn sidebar(&mut self, ui: &mut Ui) {
        ui.add_space(5.0);
        ui.horizontal(|ui| {
            let first = if self.is_editing() { (Tab::Edit, "Edit") } else { (Tab::Camera, "Camera") };
            for (tab, label) in [first, (Tab::Tuning, "Tuning"), (Tab::Keys, "Keys")] {
                spot(label, ui.selectable_value(&mut self.tab, tab, label));
            }
        });
        ui.separator();
        match self.tab {
            Tab::Edit => return self.edit_panel(ui),
            Tab::Tuning => return self.tuning_panel(ui),
            _ => {}
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if self.tab == Tab::Camera {
                return self.inspector(ui);
            }
            Grid::new("keys").striped(true).show(ui, |ui| {
                for (keys, what) in EDITOR_HELP.iter().filter(|_| self.is_editing()).chain(HELP) {
                    ui.strong(*keys);
                    ui.label(*what);
                    ui.end_row();
                }
            });
        });
    }
}
