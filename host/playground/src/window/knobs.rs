//! The Tuning tab: a control for each setting of the rig.

use dollygrip::internal::{Control, Knob};
use eframe::egui::collapsing_header::CollapsingState;
use eframe::egui::{self, Align, Button, ComboBox, DragValue, Label, Layout, RichText, ScrollArea, TextEdit, Ui};

use super::probe::spot;
use super::{ACCENT, App};
use crate::Step;
use crate::unbake::literal;

/// Draws knobs, and notes what is done to them.
struct Form<'a> {
    path: Vec<Step>,
    edit: Option<(Vec<Step>, Option<String>)>,
    hovered: Option<&'a Knob>,
}

impl App {
    pub(super) fn tuning_panel(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            if spot("save rig", ui.button("Save")).on_hover_text("Ctrl+S").clicked() {
                self.save_rig();
            }
            if ui.button("Undo").on_hover_text("Ctrl+Z").clicked() {
                self.attempt(|session| session.tuning.undo());
            }
            let tuning = &self.session.tuning;
            if tuning.is_unsaved() {
                ui.colored_label(ACCENT, "unsaved");
            }
            let file = tuning.path().map_or("no file yet; Save makes one".into(), |path| path.display().to_string());
            ui.add(Label::new(file).truncate());
        });
        spot(
            "filter",
            ui.add(TextEdit::singleline(&mut self.filter).hint_text("Find a setting").desired_width(f32::INFINITY)),
        );
        egui::Panel::bottom("help").exact_size(130.0).show(ui, |ui| {
            ui.add_space(4.0);
            match &self.help {
                Some(knob) => describe(ui, knob),
                None => drop(ui.label("Point at a setting for its help. Drag a number, or click it to type. Yellow differs from the default.")),
            }
        });
        let (knobs, filter) = (self.session.tuning.knobs(), self.filter.trim().to_lowercase().replace(' ', "_"));
        let mut form = Form { path: Vec::new(), edit: None, hovered: None };
        ScrollArea::both().auto_shrink(false).show(ui, |ui| form.fields(ui, &knobs, &filter));
        self.help = form.hovered.cloned().or(self.help.take());
        if let Some((path, value)) = form.edit {
            self.attempt(|session| session.tuning.set(&path, value.as_deref()));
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

fn children(control: &Control) -> Option<&[Knob]> {
    match control {
        Control::Table(knobs) | Control::Kind { fields: knobs, .. } | Control::List { items: knobs, .. } => Some(knobs),
        Control::Optional { value, .. } => children(value.as_ref()?),
        _ => None,
    }
}

fn matches(knob: &Knob, filter: &str) -> bool {
    knob.key.contains(filter) || children(&knob.control).into_iter().flatten().any(|child| matches(child, filter))
}

impl<'a> Form<'a> {
    fn set(&mut self, value: Option<String>) {
        self.edit = Some((self.path.clone(), value));
    }

    fn fields(&mut self, ui: &mut Ui, knobs: &'a [Knob], filter: &str) {
        for knob in knobs.iter().filter(|knob| matches(knob, filter)) {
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
        let id = ui.make_persistent_id((&self.path, filter));
        let Some(inside) = children(&knob.control).filter(|inside| !inside.is_empty()) else {
            ui.horizontal(|ui| {
                ui.add_space(ui.spacing().indent);
                self.row(ui, knob, label);
            });
            return;
        };
        // The first camera's boom is what most people come for.
        let usual = [Step::Key("camera"), Step::Item(0), Step::Key("behaviour")].starts_with(&self.path);
        let mut state = CollapsingState::load_with_default_open(ui.ctx(), id, usual || !filter.is_empty());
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
        let size = egui::vec2(if is_item { 20.0 } else { 108.0 }, ui.spacing().interact_size.y);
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
            self.set(None);
        }
        if ui.rect_contains_pointer(ui.min_rect()) {
            self.hovered = Some(knob);
        }
    }

    fn control(&mut self, ui: &mut Ui, knob: &Knob, control: &Control) {
        match control {
            Control::Numbers { values, whole } => self.numbers(ui, knob, values, *whole),
            Control::Flag(flag) if ui.checkbox(&mut { *flag }, "").changed() => self.set(Some((!flag).to_string())),
            Control::Word { word, choices } => {
                let chosen = match choices.is_empty() {
                    true => typed(ui, word),
                    false => choose(ui, word, choices.iter().map(|choice| (choice.as_str(), choice))).cloned(),
                };
                if let Some(word) = chosen {
                    self.set(Some(toml_edit::Value::from(word).to_string()));
                }
            }
            Control::Layers(text) => typed(ui, text).into_iter().for_each(|text| self.set(Some(text))),
            Control::Kind { kind, kinds, .. } => {
                if let Some(fresh) = choose(ui, kind, kinds.iter().map(|(name, fresh)| (*name, fresh))) {
                    self.set(Some(fresh.clone()));
                }
            }
            Control::List { items, fresh } if ui.small_button("add").clicked() => {
                self.edit = Some(([&self.path[..], &[Step::Item(items.len())]].concat(), Some(fresh.clone())));
            }
            Control::Optional { value, fresh } => {
                if ui.checkbox(&mut value.is_some(), "set").changed() {
                    let off = (knob.default.as_deref() != Some("false")).then(|| "false".into());
                    self.set(if value.is_some() { off } else { Some(fresh.clone()) });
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
            let speed = if whole { 0.1 } else { (value.abs() / 200.0).max(((most - least) / 400.0).min(0.005)) };
            let drag = DragValue::new(value).range(least..=most).clamp_existing_to_range(false).speed(speed);
            let response =
                ui.add(drag.min_decimals(0).max_decimals(if whole { 0 } else { 6 }).update_while_editing(false));
            spot(knob.key, response);
        }
        ui.weak(knob.unit);
        if edited != values {
            let values = edited.into_iter().map(|value| if whole { value.round() } else { value }).collect();
            self.set(Some(literal(&Control::Numbers { values, whole })));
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
fn typed(ui: &mut Ui, now: &str) -> Option<String> {
    let id = ui.scope_id().with("draft");
    let mut draft = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_else(|| now.to_owned());
    let field = ui.add(TextEdit::singleline(&mut draft).desired_width(100.0));
    if field.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, draft.clone()));
    }
    (field.lost_focus() && draft != now).then_some(draft)
}
