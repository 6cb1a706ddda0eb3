//! The take as plots, with the controls of time.

use dollygrip::Name;
use eframe::egui::{Align, Align2, Button, Color32, FontId, Key, Layout, Rect, Sense, Stroke, Ui, pos2};

use super::controls::SPEEDS;
use super::probe::spot;
use super::{ACCENT, App, BAD};
use crate::{DT, Session};

/// Each plot's title, unit, least height and colour.
const PLOTS: [(&str, &str, f64, Color32); 3] = [
    ("distance", "m", 8.0, Color32::from_rgb(110, 200, 255)),
    ("acceleration", "m/s²", 20.0, Color32::from_rgb(255, 160, 90)),
    ("turn rate", "°/s", 90.0, Color32::from_rgb(150, 230, 140)),
];
const CAMERAS: [Color32; 6] = [
    Color32::from_rgb(60, 100, 150),
    Color32::from_rgb(160, 105, 45),
    Color32::from_rgb(65, 125, 80),
    Color32::from_rgb(135, 75, 140),
    Color32::from_rgb(155, 70, 70),
    Color32::from_rgb(50, 125, 130),
];
/// Room for the titles.
const GUTTER: f32 = 160.0;
/// The plots are at least this many ticks wide.
const LEAST_TICKS: usize = 600;
/// Beyond this many they show a window of the take, and the wheel moves it.
const MOST_TICKS: usize = 3600;

impl App {
    pub(super) fn timeline(&mut self, ui: &mut Ui) {
        ui.add_space(4.0);
        ui.horizontal(|ui| self.transport(ui));
        let area = ui.available_rect_before_wrap().shrink(2.0);
        let plots = area.with_min_x(area.left() + GUTTER);
        let response = spot("timeline", ui.allocate_rect(plots, Sense::CLICK | Sense::DRAG));
        let (count, cursor) = (self.session.take().moments.len(), self.session.cursor());
        let span = count.clamp(LEAST_TICKS, MOST_TICKS);
        let first = ui.data_mut(|data| {
            let first = data.get_temp_mut_or(response.id, 0usize);
            *first = (*first).clamp((cursor + 1).saturating_sub(span), cursor).min(count.saturating_sub(span));
            *first
        });
        let wheel = if response.hovered() { ui.input(|input| input.smooth_scroll_delta.y) } else { 0.0 };
        if let Some(at) = response.interact_pointer_pos() {
            let tick = first as f32 + (at.x - plots.left()) / plots.width() * span as f32;
            self.attempt(|session| session.scrub(tick as usize));
        } else if wheel != 0.0 {
            self.attempt(|session| session.scrub((cursor as f32 - wheel * 3.0) as usize));
        }
        self.plot(ui, area, first, span);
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
        for speed in SPEEDS {
            ui.selectable_value(&mut self.session.speed, speed, format!("{speed}×"));
        }
        ui.separator();
        let (now, end) = (self.session.cursor() as f64 * DT, (self.session.take().moments.len() - 1) as f64 * DT);
        match self.session.is_live() && !self.session.paused {
            true => ui.colored_label(BAD, format!("Recording {now:.1} s")),
            false => ui.label(format!("{now:.2} of {end:.2} s")),
        };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if spot("save walk", ui.button("Save walk")).on_hover_text("F5").clicked() {
                self.save_walk();
            }
            if ui.button("Rerun").on_hover_text("Run this take again with the rig as it now is").clicked() {
                self.attempt(Session::rerun);
            }
            let watch = ui.add_enabled(self.session.set.has_walk(), Button::new("Watch scene"));
            if spot("watch", watch).on_hover_text("Drop this take, and watch the scene's own walk").clicked() {
                self.attempt(|session| session.new_take(true));
            }
            if ui.button("New take").on_hover_text("Drop this take, and record from here").clicked() {
                self.attempt(|session| session.new_take(false));
            }
        });
    }

    fn plot(&self, ui: &Ui, area: Rect, first: usize, span: usize) {
        let (painter, take, cursor) = (ui.painter_at(area), self.session.take(), self.session.cursor());
        let (ticks, left) = (first..take.moments.len().min(first + span), area.left() + GUTTER);
        let x = |tick: usize| left + (tick as f32 - first as f32) / span as f32 * (area.right() - left);
        let height = (area.height() - 12.0) / 4.0;
        let lane = |index: usize| {
            let top = area.top() + index as f32 * height;
            let lane = Rect::from_x_y_ranges(left..=area.right(), top..=top + height - 3.0);
            painter.rect_filled(lane, 2.0, Color32::from_gray(14));
            lane
        };
        let write =
            |at, anchor, text: String, size, colour| painter.text(at, anchor, text, FontId::proportional(size), colour);
        // One point stands for the worst of the ticks in its pixel, so no spike is lost.
        let stride = span.div_ceil(((area.right() - left) as usize).max(1));
        let measures = Vec::from_iter(ticks.clone().map(|tick| take.measures(tick)));
        for (index, (title, unit, least, colour)) in PLOTS.into_iter().enumerate() {
            let (lane, highest) = (lane(index), |all: &[[f64; 3]]| all.iter().map(|it| it[index]).fold(0.0, f64::max));
            let top = highest(&measures).max(least).ceil();
            let points = measures.chunks(stride).zip(ticks.clone().step_by(stride));
            let y = |value: f64| lane.bottom() - 1.0 - (value / top) as f32 * (lane.height() - 2.0);
            painter
                .line(points.map(|(chunk, tick)| pos2(x(tick), y(highest(chunk)))).collect(), Stroke::new(1.2, colour));
            let value = format!("{title} {:.1} {unit}", take.measures(cursor)[index]);
            write(pos2(area.left(), lane.center().y), Align2::LEFT_CENTER, value, 12.5, colour);
            write(lane.left_top() + [3.0, 0.0].into(), Align2::LEFT_TOP, format!("{top}"), 10.0, Color32::GRAY);
        }

        let (lane, names) = (lane(3), Vec::from_iter(self.session.tuning.names("camera").map(Name::of)));
        write(
            pos2(area.left(), lane.center().y),
            Align2::LEFT_CENTER,
            "blend weights".into(),
            12.5,
            Color32::LIGHT_GRAY,
        );
        let mut leaders = Vec::<(usize, Name)>::new();
        for tick in ticks.clone().step_by(stride) {
            let (shares, mut top) = (&take.moments[tick].shares, lane.top());
            for (name, share) in shares {
                let colour =
                    names.iter().position(|it| it == name).map_or(Color32::DARK_GRAY, |it| CAMERAS[it % CAMERAS.len()]);
                let bottom = top + *share as f32 * lane.height();
                painter.rect_filled(Rect::from_x_y_ranges(x(tick)..=x(tick + stride) + 1.0, top..=bottom), 0.0, colour);
                top = bottom;
            }
            let leader = shares.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0);
            leaders.extend(leader.filter(|it| leaders.last().is_none_or(|last| last.1 != *it)).map(|it| (tick, it)));
        }
        for (index, (tick, name)) in leaders.iter().enumerate() {
            let end = leaders.get(index + 1).map_or(area.right(), |next| x(next.0));
            let (at, font) = (pos2(x(*tick) + 3.0, lane.center().y), FontId::proportional(11.0));
            painter.with_clip_rect(lane.with_max_x(end)).text(
                at,
                Align2::LEFT_CENTER,
                self.text_of(*name),
                font,
                Color32::WHITE,
            );
        }
        let every = if span > 1200 { 300 } else { 60 };
        for tick in (first.next_multiple_of(every)..first + span).step_by(every) {
            write(pos2(x(tick), area.bottom()), Align2::CENTER_BOTTOM, format!("{} s", tick / 60), 10.0, Color32::GRAY);
        }
        for tick in ticks.filter(|tick| *tick > 0 && take.moments[*tick].cuts != take.moments[tick - 1].cuts) {
            painter.vline(x(tick), area.top()..=lane.bottom(), Stroke::new(1.0, BAD));
            write(pos2(x(tick) + 2.0, area.top()), Align2::LEFT_TOP, "cut".into(), 10.0, BAD);
        }
        painter.vline(x(cursor), area.top()..=lane.bottom(), Stroke::new(1.5, ACCENT));
    }
}
