//! The bar above the picture, and the tabs beside it.

use eframe::egui::{Button, ComboBox, Grid, Key, ScrollArea, Ui};

use super::controls::HELP;
use super::probe::spot;
use super::{App, Tab, Viewpoint};

impl App {
    pub(super) fn toolbar(&mut self, ui: &mut Ui) {
        ui.add_space(3.0);
        ui.horizontal(|ui| {
            ui.label("View from");
            ComboBox::from_id_salt("viewpoint").width(150.0).selected_text(self.viewpoint.name()).show_ui(ui, |ui| {
                for viewpoint in self.viewpoints() {
                    if ui.selectable_label(viewpoint == self.viewpoint, viewpoint.name()).clicked() {
                        self.view_from(viewpoint);
                    }
                }
            });
            if self.viewpoint == Viewpoint::Free {
                ui.checkbox(&mut self.free.shows_ceilings, "Ceilings");
            }
            ui.separator();
            let actions = [
                ("Switch team", Key::T),
                ("Spawn enemy", Key::N),
                ("Lock on", Key::L),
                ("Reorient", Key::R),
                ("Door", Key::E),
            ];
            for (label, key) in actions {
                if ui.add_enabled(self.session.is_live(), Button::new(format!("{label} ({})", key.name()))).clicked() {
                    self.press(key);
                }
            }
        });
        ui.add_space(1.0);
    }

    pub(super) fn sidebar(&mut self, ui: &mut Ui) {
        ui.add_space(5.0);
        ui.horizontal(|ui| {
            for (tab, label) in [(Tab::Camera, "Camera"), (Tab::Tuning, "Tuning"), (Tab::Keys, "Keys")] {
                spot(label, ui.selectable_value(&mut self.tab, tab, label));
            }
        });
        ui.separator();
        if self.tab == Tab::Tuning {
            return self.tuning_panel(ui);
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if self.tab == Tab::Camera {
                return self.inspector(ui);
            }
            Grid::new("keys").striped(true).show(ui, |ui| {
                for (keys, what) in HELP {
                    ui.strong(*keys);
                    ui.label(*what);
                    ui.end_row();
                }
            });
        });
    }
}
