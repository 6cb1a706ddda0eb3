//! What the editor draws in and over the level: the rig's things with their labels, the spot, and the handles.

use std::sync::Arc;

use eframe::egui::{Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use glam::DVec3;

use super::pointer::arm;
use crate::Step;
use crate::editor::{Handle, Piece};
use crate::window::overlay::caption;
use crate::window::viewport::Screen;
use crate::window::{ACCENT, App, probe};
use dollygrip_host_lib::layout::{Lens, Placed};
use dollygrip_host_lib::yaw::turned;

const AXES: [(Color32, &str); 3] = [
    (Color32::from_rgb(255, 95, 85), "x"),
    (Color32::from_rgb(110, 230, 110), "y"),
    (Color32::from_rgb(100, 150, 255), "z"),
];
const TURNING: Color32 = Color32::from_rgb(255, 150, 235);

/// An entry's name and kind, where it is written.
pub struct Label {
    pub entry: [Step; 2],
    pub rect: Rect,
    anchor: Pos2,
    text: Arc<Galley>,
}

pub fn table_colour(table: &str) -> Color32 {
    match table {
        "camera" => Color32::WHITE,
        "zone" => Color32::from_rgb(70, 240, 210),
        "rail" => Color32::from_rgb(235, 150, 255),
        _ => Color32::from_rgb(150, 200, 255),
    }
}

/// The lines but for those round the eye, which would only be streaks across its view.
fn clear_of<'a>(lens: &'a Lens, lines: &'a [[DVec3; 2]]) -> impl Iterator<Item = [DVec3; 2]> + 'a {
    lines.iter().copied().filter(|ends| ends.iter().all(|end| end.distance(lens.eye) > 1.2))
}

/// The sides of a level circle.
fn ring(centre: DVec3, radius: f64) -> impl Iterator<Item = [DVec3; 2]> {
    let corner = move |index: u8| centre + turned(DVec3::X * radius, f64::from(index) * 11.25);
    (0..32).map(move |index| [corner(index), corner(index + 1)])
}

impl App {
    fn colour_of(&self, entry: &[Step]) -> Color32 {
        match *entry {
            [Step::Key(table), Step::Item(index), ..] if !self.editor.is_selected(table, index) => table_colour(table),
            _ => ACCENT,
        }
    }

    /// What the rig places, but for a camera that is being looked through.
    pub(super) fn drawn_layout(&self, lens: &Lens) -> impl Iterator<Item = &Placed> {
        let eye = lens.eye;
        self.editor.layout.iter().filter(move |it| it.table != "camera" || it.at.distance(eye) > 0.2)
    }

    /// The lines that the editor adds to the level.
    pub(in crate::window) fn editor_lines(&self, lens: &Lens) -> Vec<([DVec3; 2], Color32)> {
        let mut lines = Vec::new();
        for placed in self.drawn_layout(lens) {
            let colour = self.colour_of(&[Step::Key(placed.table), Step::Item(placed.index)]);
            lines.extend(clear_of(lens, &placed.lines).map(|ends| (ends, colour)));
        }
        if let Some((seen, _)) = self.selected_view().filter(|(seen, _)| seen.eye.distance(lens.eye) > 3.0) {
            lines.extend(seen.frustum(1.5).into_iter().map(|ends| (ends, ACCENT)));
        }
        // A line down to the floor shows where a thing in the air is.
        if let Some(at) = self.editor.piece().map(|piece| piece.at).filter(|at| at.distance(lens.eye) > 1.2)
            && let Some(floor) = self.session.play_level.tree.first_hit(at, at - DVec3::Y * 100.0)
        {
            lines.extend(ring(floor, 0.12).chain([[at, floor]]).map(|ends| (ends, Color32::from_gray(40))));
        }
        lines
    }

    /// Each entry that is in view, with its label moved up until it is clear of the others, or down where there is no room.
    pub(super) fn labels(&self, painter: &Painter, screen: &Screen) -> Vec<Label> {
        let placed =
            self.drawn_layout(&screen.lens).map(|it| ([Step::Key(it.table), Step::Item(it.index)], it.label(), it.at));
        let mut all = Vec::from_iter(placed);
        for piece in &self.editor.pieces {
            if let [Step::Key(table @ ("field" | "doorway" | "flow")), Step::Item(index), ..] = piece.path[..]
                && all.iter().all(|(entry, ..)| !piece.path.starts_with(entry))
                && let Some(name) = self.session.tuning.names(table).nth(index)
            {
                all.push(([Step::Key(table), Step::Item(index)], format!("{name} ({table})"), piece.at));
            }
        }
        let mut labels = Vec::<Label>::new();
        for (entry, text, at) in all {
            let Some(anchor) = screen.place(at).filter(|it| screen.rect.contains(*it)) else { continue };
            let text = painter.layout_no_wrap(text, FontId::proportional(12.0), self.colour_of(&entry));
            // The handles are above and beside what they hold.
            let is_held = self.editor.piece().is_some_and(|piece| piece.at.distance(at) < 0.01);
            let mut rect = Align2::CENTER_BOTTOM
                .anchor_size(anchor - vec2(0.0, if is_held { 64.0 } else { 12.0 }), text.size() + vec2(8.0, 3.0));
            let mut step = vec2(0.0, -4.0);
            while rect.top() < screen.rect.top() || labels.iter().any(|other| other.rect.intersects(rect)) {
                if rect.top() < screen.rect.top() {
                    step.y = 4.0;
                }
                rect = rect.translate(step);
            }
            labels.push(Label { entry, rect, anchor, text });
        }
        labels
    }

    pub(in crate::window) fn editor_overlay(&self, painter: &Painter, screen: &Screen) {
        for (spot, colour) in
            [(self.editor.last_spot, Color32::from_white_alpha(90)), (self.editor.spot, Color32::WHITE)]
        {
            screen.lines(painter, ring(spot, 0.35).chain(ring(spot, 0.04)), Stroke::new(2.0, colour));
        }
        // What is selected shows through walls, and more boldly than OpenGL draws a line.
        for placed in self.drawn_layout(&screen.lens).filter(|it| self.editor.is_selected(it.table, it.index)) {
            for stroke in [Stroke::new(3.5, Color32::from_black_alpha(110)), Stroke::new(1.5, ACCENT)] {
                screen.lines(painter, clear_of(&screen.lens, &placed.lines), stroke);
            }
        }
        for piece in &self.editor.pieces {
            let Some(at) = screen.place(piece.at) else { continue };
            painter.circle(at, 4.0, self.colour_of(&piece.path), Stroke::new(1.0, Color32::BLACK));
        }
        for Label { rect, anchor, text, .. } in self.labels(painter, screen) {
            painter.line_segment([anchor, rect.center_bottom()], Stroke::new(1.0, Color32::from_black_alpha(130)));
            painter.rect_filled(rect, 3.0, Color32::from_black_alpha(190));
            probe::note(painter.ctx(), format!("label {}", text.text()), rect);
            painter.galley(rect.center() - text.size() / 2.0, text, Color32::WHITE);
        }
        if let Some(piece) = self.editor.piece() {
            self.handles(painter, screen, piece);
            let corner = screen.rect.right_top() + vec2(-14.0, 10.0);
            caption(painter, corner, Align2::RIGHT_TOP, piece.readout(), 14.0, ACCENT);
        }
    }

    fn handles(&self, painter: &Painter, screen: &Screen, piece: &Piece) {
        let Some(centre) = screen.place(piece.at) else { return };
        let (arm, outline) = (arm(piece, screen), Stroke::new(1.0, Color32::BLACK));
        let hovered = painter.ctx().pointer_hover_pos().and_then(|pointer| self.handle_at(pointer, screen));
        let active = self.editor.drag.as_ref().map(|drag| drag.handle).or(hovered);
        for (handle, at) in piece.handles(arm) {
            let Some(tip) = screen.place(at) else { continue };
            let lit = |colour| if active == Some(handle) { Color32::WHITE } else { colour };
            let square = |side: f32, colour| {
                let rect = Rect::from_center_size(tip, Vec2::splat(side));
                painter.rect(rect, 1.0, lit(colour), outline, eframe::egui::StrokeKind::Outside);
            };
            match handle {
                Handle::Slide => square(11.0, ACCENT),
                Handle::Face(..) | Handle::Radius(_) => square(9.0, table_colour("zone")),
                Handle::Along(axis) => {
                    let ((colour, name), way) = (AXES[axis], (tip - centre).normalized());
                    painter.line_segment([centre + way * 8.0, tip], Stroke::new(2.5, lit(colour)));
                    let head =
                        vec![tip + way * 8.0, tip - way * 5.0 + way.rot90() * 6.0, tip - way * 5.0 - way.rot90() * 6.0];
                    painter.add(Shape::convex_polygon(head, lit(colour), outline));
                    painter.text(
                        tip + way.rot90() * 13.0,
                        Align2::CENTER_CENTER,
                        name,
                        FontId::proportional(13.0),
                        colour,
                    );
                }
                Handle::Yaw => {
                    screen.lines(painter, ring(piece.at, at.distance(piece.at)), Stroke::new(1.5, lit(TURNING)));
                    painter.circle(tip, 6.0, lit(TURNING), outline);
                }
                Handle::Pitch => {
                    painter.line_segment([centre, tip], Stroke::new(1.5, lit(ACCENT)));
                    painter.circle(tip, 6.0, lit(ACCENT), outline);
                }
            }
            probe::note(painter.ctx(), format!("{handle:?}"), Rect::from_center_size(tip, Vec2::ZERO));
        }
    }
}
