//! The timeline's plots: three measures of the eye and the cameras' blend weights, over one time axis.

use std::ops::Range;

use dollygrip::Name;
use eframe::egui::{Align, Align2, Color32, FontId, Layout, RichText, Ui, Vec2, vec2};
use egui_plot::{AxisHints, FilledArea, GridMark, Line, Plot, PlotBounds, PlotPoint, PlotUi, Text, VLine};

use super::probe::spot;
use super::{ACCENT, App, BAD};

/// Each measure's title, unit, least height and colour.
const MEASURES: [(&str, &str, f64, Color32); 3] = [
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
/// In points: the room for the titles, for the time axis, and between plots.
const TITLE_WIDTH: f32 = 160.0;
const AXIS_HEIGHT: f32 = 14.0;
const GAP: f32 = 3.0;
/// How many ticks a point of the mouse wheel scrubs.
const WHEEL_TICKS: f32 = 3.0;

/// One plot of the timeline.
struct Lane {
    name: &'static str,
    title: RichText,
    /// The value at its upper edge.
    top: f64,
    height: f32,
    has_time_axis: bool,
}

fn label(x: f64, y: f64, text: impl Into<String>, anchor: Align2, colour: Color32) -> Text {
    Text::new("", PlotPoint::new(x, y), RichText::new(text).size(11.0)).anchor(anchor).color(colour)
}

impl App {
    /// A tick's place on the time axis.
    fn seconds(&self, tick: usize) -> f64 {
        let take = self.session.take();
        take.moments[0].sample.t + tick as f64 * take.step
    }

    /// Plots a range of ticks, which may run past the last one. Gives the tick that the mouse scrubs to, if any.
    pub(super) fn plots(&self, ui: &mut Ui, range: Range<usize>) -> Option<usize> {
        let take = self.session.take();
        let ticks = range.start..take.moments.len().min(range.end);
        let cuts = ticks.clone().filter(|&tick| tick > 0 && take.moments[tick].cuts != take.moments[tick - 1].cuts);
        let cuts = Vec::from_iter(cuts.map(|tick| self.seconds(tick)));
        let (values, now) =
            (Vec::from_iter(ticks.clone().map(|tick| take.measures(tick))), take.measures(self.session.cursor()));

        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        // The editor needs the room for its picture.
        let measures = if self.is_editing() { 0 } else { MEASURES.len() };
        let height = (ui.available_height() - AXIS_HEIGHT) / (measures + 1) as f32 - GAP;
        let mut scrubbed = None;
        for (index, (name, unit, least, colour)) in MEASURES.into_iter().take(measures).enumerate() {
            let title = RichText::new(format!("{name} {:.1} {unit}", now[index])).color(colour);
            let top = values.iter().map(|tick| tick[index]).fold(least, f64::max).ceil();
            let points = ticks.clone().zip(&values).map(|(tick, values)| [self.seconds(tick), values[index]]);
            let lane = Lane { name, title, top, height, has_time_axis: false };
            scrubbed = scrubbed.or(self.lane(ui, lane, &range, &cuts, |plot| {
                plot.line(Line::new(name, Vec::from_iter(points)).color(colour).width(1.2));
                plot.text(label(self.seconds(range.start), top, format!(" {top}"), Align2::LEFT_TOP, Color32::GRAY));
                for &cut in cuts.iter().filter(|_| index == 0) {
                    plot.text(label(cut, 0.0, " cut", Align2::LEFT_BOTTOM, BAD));
                }
            }));
        }
        let name = "blend weights";
        let lane = Lane { name, title: name.into(), top: 1.0, height: height + AXIS_HEIGHT, has_time_axis: true };
        scrubbed.or(self.lane(ui, lane, &range, &cuts, |plot| {
            self.blend_weights(plot, ticks.clone());
            self.camera_names(plot, ticks, range.end);
        }))
    }

    /// Draws a lane with the cuts and the cursor over its `contents`. Gives the tick that the mouse scrubs to, if any.
    fn lane(
        &self,
        ui: &mut Ui,
        lane: Lane,
        range: &Range<usize>,
        cuts: &[f64],
        contents: impl FnOnce(&mut PlotUi),
    ) -> Option<usize> {
        let cursor = self.session.cursor();
        let time_axis = AxisHints::new_x()
            .formatter(|mark: GridMark, _| format!("{} s", mark.value))
            .tick_label_font(FontId::proportional(10.0))
            .min_thickness(AXIS_HEIGHT);
        // The mouse scrubs, so it neither pans nor zooms.
        let plot = Plot::new(lane.name)
            .height(lane.height)
            .min_size(Vec2::ZERO)
            .custom_x_axes(vec![time_axis])
            .show_axes([lane.has_time_axis, false])
            .show_grid([true, false])
            .grid_spacing(60.0..=600.0)
            .show_x(false)
            .show_y(false)
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .allow_axis_zoom_drag(false)
            .allow_double_click_reset(false);
        let row = |ui: &mut Ui| {
            let room = vec2(TITLE_WIDTH, lane.height - if lane.has_time_axis { AXIS_HEIGHT } else { 0.0 });
            ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_size(room);
                ui.label(lane.title);
            });
            plot.show(ui, |plot| {
                // A line at 0 would be half hidden by the frame.
                let (low, high) =
                    ([self.seconds(range.start), -0.04 * lane.top], [self.seconds(range.end), 1.04 * lane.top]);
                plot.set_plot_bounds(PlotBounds::from_min_max(low, high));
                contents(plot);
                cuts.iter().for_each(|&cut| plot.vline(VLine::new("cut", cut).color(BAD)));
                plot.vline(VLine::new("cursor", self.seconds(cursor)).color(ACCENT).width(1.5));
            })
        };
        let drawn = ui.horizontal_top(row).inner;
        let response = spot("timeline", drawn.response);
        let wheel = if response.hovered() { ui.input(|input| input.smooth_scroll_delta.y) } else { 0.0 };
        match response.interact_pointer_pos() {
            Some(pointer) => Some(
                ((drawn.transform.value_from_position(pointer).x - self.seconds(0)) / self.session.take().step)
                    as usize,
            ),
            None => (wheel != 0.0).then_some((cursor as f32 - wheel * WHEEL_TICKS) as usize),
        }
    }

    /// Each camera's share of the view, stacked.
    fn blend_weights(&self, plot: &mut PlotUi, ticks: Range<usize>) {
        let shares = || self.session.take().moments[ticks.clone()].iter().map(|moment| &moment.shares);
        let mut cameras = Vec::new();
        for (camera, _) in shares().flatten() {
            if !cameras.contains(camera) {
                cameras.push(*camera);
            }
        }
        let times = Vec::from_iter(ticks.clone().map(|tick| self.seconds(tick)));
        let mut below = vec![0.0; times.len()];
        for camera in cameras {
            let own = shares().map(|all| all.iter().filter(|it| it.0 == camera).map(|it| it.1).sum::<f64>());
            let above = Vec::from_iter(own.zip(&below).map(|(own, below)| below + own));
            let place = self.session.tuning.names("camera").position(|name| Name::of(name) == camera);
            let colour = place.map_or(Color32::DARK_GRAY, |place| CAMERAS[place % CAMERAS.len()]);
            plot.add(FilledArea::new(self.text_of(camera), &times, &below, &above).fill_color(colour));
            below = above;
        }
    }

    /// Names the camera with the largest share wherever that changes, if the name fits before the next change.
    fn camera_names(&self, plot: &mut PlotUi, ticks: Range<usize>, right_edge: usize) {
        let leaders = ticks.filter_map(|tick| {
            Some((tick, self.session.take().moments[tick].shares.iter().max_by(|a, b| a.1.total_cmp(&b.1))?.0))
        });
        let mut changes = Vec::from_iter(leaders);
        changes.dedup_by_key(|(_, camera)| *camera);
        for (index, &(tick, camera)) in changes.iter().enumerate() {
            let end = changes.get(index + 1).map_or(right_edge, |next| next.0);
            let (text, font) = (format!(" {}", self.text_of(camera)), FontId::proportional(11.0));
            let width = plot.ctx().fonts_mut(|fonts| fonts.layout_no_wrap(text.clone(), font, Color32::WHITE).size().x);
            if f64::from(width) <= (self.seconds(end) - self.seconds(tick)) * plot.transform().dpos_dvalue_x() {
                plot.text(label(self.seconds(tick), 0.5, text, Align2::LEFT_CENTER, Color32::WHITE));
            }
        }
    }
}
