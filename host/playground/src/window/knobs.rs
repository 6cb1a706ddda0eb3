//! A control for each setting of the rig: the Tuning tab, and the lower part of the Edit tab.

use dollygrip::internal::{Control, Knob};
use eframe::egui::collapsing_header::CollapsingState;
use eframe::egui::{self, Align, Button, ComboBox, DragValue, Label, Layout, RichText, ScrollArea, TextEdit, Ui};

use super::probe::spot;
use super::{ACCENT, App};
use crate::Step;
use crate::editor::{Change, children, knob_at, quoted};
use crate::unbake::literal;

/// Draws knobs, and notes what is done to them.
struct Form<'a> {
    path: Vec<Step>,
    edit: Option<(Vec<Step>, Change)>,
    hovered: Option<&'a Knob>,
    /// The way to what is selected in the editor, which is unfolded.
    selected: Vec<Step>,
}

/// The fields that lead when one entry is shown alone, in this order.
const LEADING: [&str; 9] = ["name", "cameras", "priority", "blend_time", "fov", "shape", "behaviour", "knots", "shots"];

impl App {
    pub(super) fn tuning_panel(&mut self, ui: &mut Ui) {
        self.file_bar(ui);
        spot(
            "filter",
            ui.add(TextEdit::singleline(&mut self.filter).hint_text("Find a setting").desired_width(f32::INFINITY)),
        );
        self.settings_form(ui, &[]);
    }

    pub(super) fn file_bar(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            if spot("save rig", ui.button("Save")).on_hover_text("Ctrl+S").clicked() {
                self.save_rig();
            }
            if spot("Undo", ui.button("Undo")).on_hover_text("Ctrl+Z").clicked() {
                self.attempt(|session| session.tuning.undo());
            }
            if spot("Redo", ui.button("Redo")).on_hover_text("Ctrl+Y").clicked() {
                self.attempt(|session| session.tuning.redo());
            }
            let tuning = &self.session.tuning;
            if tuning.is_unsaved() {
                ui.colored_label(ACCENT, "unsaved");
            }
            let file = tuning.path().map_or("no file yet; Save makes one".into(), |path| path.display().to_string());
            ui.add(Label::new(file).truncate());
        });
    }

    /// Fills the rest of the panel with the settings of one entry, or with no `entry` those of the whole rig.
    pub(super) fn settings_form(&mut self, ui: &mut Ui, entry: &[Step]) {
        egui::Panel::bottom("help").exact_size(92.0).show(ui, |ui| {
            ui.add_space(4.0);
            ScrollArea::vertical().show(ui, |ui| match &self.help {
                Some(knob) => describe(ui, knob),
                None => drop(ui.label("Point at a setting for its help. Drag a number, or click it to type. Yellow differs from the default.")),
            });
        });
        let (knobs, filter) = (self.session.tuning.knobs(), self.filter.trim().to_lowercase().replace(' ', "_"));
        let mut form = Form { path: entry.into(), edit: None, hovered: None, selected: self.editor.selected.clone() };
        ScrollArea::both().id_salt(entry).auto_shrink(false).show(ui, |ui| match knob_at(&knobs, entry) {
            Some(knob) => {
                let mut fields = Vec::from_iter(children(&knob.control).unwrap_or_default());
                fields.sort_by_key(|field| LEADING.iter().position(|key| *key == field.key).unwrap_or(LEADING.len()));
                form.fields(ui, fields, "");
            }
            None => form.fields(ui, knobs.iter(), &filter),
        });
        self.help = form.hovered.cloned().or(self.help.take());
        if let Some((path, change)) = form.edit {
            self.change(&path, &change);
        }
    }
}

fn describe(ui: &mut Ui, knob: &Knob) {
    let range =
        knob.range.map(|[least, most]| format!("{} to {} {}", tidy(least), tidy(most), knob.unit).trim().to_owned());
    let default = knob.default.as_ref().filter(|it| !it.starts_with('{')).map(|it| format!("default {it}"));
    ui.horizontal_wrapped(|ui| {
        ui.strong(knob.key);
        ui.label(Vec::from_iter(range.into_iter().chain(default)).join("; "));
    });
    ui.label(knob.help.replace('`', ""));
}

/// Without the last bits of a fixed-point bound.
fn tidy(number: f64) -> f64 {
    (number * 1e6).round() / 1e6
}

fn matches(knob: &Knob, filter: &str) -> bool {
    knob.key.contains(filter) || children(&knob.control).into_iter().flatten().any(|child| matches(child, filter))
}

impl<'a> Form<'a> {
    fn change(&mut self, change: Change) {
        self.edit = Some((self.path.clone(), change));
    }

    fn set(&mut self, value: String) {
        self.change(Change::Set(value));
    }

    fn fields(&mut self, ui: &mut Ui, knobs: impl IntoIterator<Item = &'a Knob>, filter: &str) {
        for knob in knobs.into_iter().filter(|knob| matches(knob, filter)) {
            self.path.push(Step::Key(knob.key));
            self.knob(ui, knob, knob.key, if knob.key.contains(filter) { "" } else { filter });
            self.path.pop();
        }
    }

    fn items(&mut self, ui: &mut Ui, items: &'a [Knob], filter: &str) {
        for (index, item) in items.iter().enumerate().filter(|(_, item)| matches(item, filter)) {
            let name = match children(&item.control).and_then(<[Knob]>::first) {
                Some(Knob { key: "name", control: Control::Word { word, .. }, .. }) => word.clone(),
                _ => (index + 1).to_string(),
            };
            self.path.push(Step::Item(index));
            self.knob(ui, item, &name, filter);
            self.path.pop();
        }
    }

    fn knob(&mut self, ui: &mut Ui, knob: &'a Knob, label: &str, filter: &str) {
        let is_selected = self.selected.starts_with(&self.path);
        let id = ui.make_persistent_id((&self.path, filter, is_selected));
        let Some(inside) = children(&knob.control).filter(|inside| !inside.is_empty()) else {
            ui.horizontal(|ui| {
                ui.add_space(ui.spacing().indent);
                self.row(ui, knob, label);
            });
            return;
        };
        // The first camera's boom is what most people come for, and after that what any entry is.
        let usual = [Step::Key("camera"), Step::Item(0)].starts_with(&self.path)
            || matches!(self.path[..], [_, _, Step::Key("behaviour" | "shape" | "cameras")]);
        let mut state =
            CollapsingState::load_with_default_open(ui.ctx(), id, usual || is_selected || !filter.is_empty());
        if ui.data_mut(|data| data.remove_temp::<bool>(egui::Id::unique(&self.path))).is_some() {
            state.toggle(ui);
        }
        state.show_header(ui, |ui| self.row(ui, knob, label)).body(|ui| match knob.control {
            Control::List { .. } => self.items(ui, inside, filter),
            _ => self.fields(ui, inside, filter),
        });
    }

    fn row(&mut self, ui: &mut Ui, knob: &'a Knob, label: &str) {
        let is_item = matches!(self.path.last(), Some(Step::Item(_)));
        let tuned = knob.changed && knob.default.is_some() && !matches!(knob.control, Control::List { .. });
        let text = RichText::new(label).color(if tuned { ACCENT } else { ui.visuals().text_color() });
        let size = egui::vec2(if is_item { 20.0 } else { 96.0 }, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(size.x);
            let clicked = ui.add(Label::new(text).extend().sense(egui::Sense::CLICK)).clicked();
            if clicked && children(&knob.control).is_some_and(|inside| !inside.is_empty()) {
                ui.data_mut(|data| data.insert_temp(egui::Id::unique(&self.path), true));
            }
        });
        ui.push_id(self.path.clone(), |ui| self.control(ui, knob, &knob.control));
        let undoing = if is_item { "remove" } else { "reset" };
        if (is_item || tuned) && ui.add(Button::new(RichText::new(undoing).weak()).frame(false)).clicked() {
            self.change(Change::Remove);
        }
        if ui.rect_contains_pointer(ui.min_rect()) {
            self.hovered = Some(knob);
        }
    }

    fn control(&mut self, ui: &mut Ui, knob: &Knob, control: &Control) {
        match control {
            Control::Numbers { values, whole } => self.numbers(ui, knob, values, *whole),
            Control::Flag(flag) if spot(knob.key, ui.checkbox(&mut { *flag }, "")).changed() => {
                self.set((!flag).to_string())
            }
            Control::Word { word, choices } => {
                let chosen = match choices.is_empty() {
                    true => typed(ui, knob.key, word),
                    false => choose(ui, word, choices.iter().map(|choice| (choice.as_str(), choice))).cloned(),
                };
                if let Some(word) = chosen {
                    self.set(quoted(&word));
                }
            }
            Control::Layers(text) => typed(ui, knob.key, text).into_iter().for_each(|text| self.set(text)),
            Control::Kind { kind, kinds, .. } => {
                if let Some(kind) = choose(ui, kind, kinds.iter().map(|(name, _)| (*name, *name))) {
                    self.change(Change::Kind(kind));
                }
            }
            Control::List { .. } if ui.small_button("add").clicked() => self.change(Change::Add),
            Control::Optional { value, .. } => {
                if ui.checkbox(&mut value.is_some(), "set").changed() {
                    self.change(match value {
                        None => Change::SwitchOn,
                        Some(_) if knob.default.as_deref() == Some("false") => Change::Remove,
                        Some(_) => Change::Set("false".into()),
                    });
                }
                value.iter().for_each(|value| self.control(ui, knob, value));
            }
            _ => {}
        }
    }

    fn numbers(&mut self, ui: &mut Ui, knob: &Knob, values: &[f64], whole: bool) {
        let (mut edited, [least, most]) = (values.to_vec(), knob.range.map_or([-1e9, 1e9], |range| range.map(tidy)));
        for value in &mut edited {
            // Ranges are wide, so a drag goes by the size of the value.
            let is_place = knob.range.is_none();
            let speed = if whole {
                0.1
            } else if is_place {
                0.02
            } else {
                (value.abs() / 200.0).max(((most - least) / 400.0).min(0.005))
            };
            let drag = DragValue::new(value).range(least..=most).clamp_existing_to_range(false).speed(speed);
            let response =
                ui.add(drag.min_decimals(0).max_decimals(if whole { 0 } else { 6 }).update_while_editing(false));
            spot(knob.key, response);
        }
        ui.weak(knob.unit);
        if edited != values {
            let values = edited.into_iter().map(|value| if whole { value.round() } else { value }).collect();
            self.set(literal(&Control::Numbers { values, whole }));
        }
    }
}

fn choose<'c, T>(ui: &mut Ui, now: &str, choices: impl Iterator<Item = (&'c str, T)>) -> Option<T> {
    let menu = ComboBox::from_id_salt("choice").selected_text(now).height(420.0).show_ui(ui, |ui| {
        choices.fold(None, |chosen, (name, value)| {
            (ui.selectable_label(name == now, name).clicked() && name != now).then_some(value).or(chosen)
        })
    });
    menu.inner.flatten()
}

/// A text field, which gives its text when it is left.
fn typed(ui: &mut Ui, key: &str, now: &str) -> Option<String> {
    let id = ui.scope_id().with("draft");
    let mut draft = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_else(|| now.to_owned());
    let field = spot(key, ui.add(TextEdit::singleline(&mut draft).desired_width(130.0)));
    if field.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, draft.clone()));
    }
    (field.lost_focus() && draft != now).then_some(draft)
}
