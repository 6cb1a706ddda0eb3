//! The mouse in the editor's view: it selects, sets the spot, drags handles, and moves the eye.

use eframe::egui::{PointerButton, Pos2, Response, Ui};
use glam::{DVec2, DVec3};

use super::drawing::Label;
use super::{Drag, FAR};
use crate::Step;
use crate::editor::{Handle, Piece, Ray};
use crate::window::App;
use crate::window::viewport::Screen;

/// Degrees for each point that the pointer is dragged.
const TURN: f64 = 0.25;
/// In points: how near the pointer must be to a handle or a dot, and to a line; and the length of an arrow.
const GRIP: f32 = 10.0;
const LINE_GRIP: f32 = 3.0;
const ARM: f64 = 64.0;

/// The length in metres of the arrows of a piece, which are always as long on screen.
pub fn arm(piece: &Piece, screen: &Screen) -> f64 {
    let depth = (piece.at - screen.lens.eye).dot(screen.lens.forward());
    ARM * 2.0 * screen.lens.half_at(depth).y / f64::from(screen.rect.height())
}

fn distance_to_line(pointer: Pos2, [from, to]: [Pos2; 2]) -> f32 {
    let share = ((pointer - from).dot(to - from) / from.distance_sq(to).max(1e-6)).clamp(0.0, 1.0);
    pointer.distance(from.lerp(to, share))
}

fn nearest<T>(candidates: impl Iterator<Item = (f32, T)>, within: f32) -> Option<T> {
    candidates.filter(|(distance, _)| *distance < within).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, found)| found)
}

impl App {
    /// The handle of the selected piece that is under a point of the screen. An arrow's shaft counts too.
    pub(super) fn handle_at(&self, pointer: Pos2, screen: &Screen) -> Option<Handle> {
        let piece = self.editor.piece()?;
        let centre = screen.place(piece.at)?;
        let distances = piece.handles(arm(piece, screen)).into_iter().filter_map(|(handle, at)| {
            let tip = screen.place(at)?;
            let shaft = matches!(handle, Handle::Along(_))
                .then(|| distance_to_line(pointer, [centre.lerp(tip, 0.3), tip]) + 5.0);
            Some((pointer.distance(tip).min(shaft.unwrap_or(f32::MAX)), handle))
        });
        nearest(distances, GRIP)
    }

    fn piece_at(&self, pointer: Pos2, screen: &Screen) -> Option<Vec<Step>> {
        let dots = self.editor.pieces.iter().filter_map(|it| Some((screen.place(it.at)?.distance(pointer), &it.path)));
        nearest(dots, GRIP).cloned()
    }

    /// The piece, or else the entry, that a click at a point of the screen selects.
    fn thing_at(&self, pointer: Pos2, screen: &Screen, labels: &[Label]) -> Option<Vec<Step>> {
        // A camera has its dot and its label, and its lines would catch clicks that are meant for the floor.
        let outlined = self
            .drawn_layout(&screen.lens)
            .filter(|it| it.table != "camera" && !self.editor.is_selected(it.table, it.index));
        let lines = outlined.flat_map(|placed| {
            let ends = placed.lines.iter().filter_map(|[from, to]| Some([screen.place(*from)?, screen.place(*to)?]));
            ends.map(|ends| (distance_to_line(pointer, ends), vec![Step::Key(placed.table), Step::Item(placed.index)]))
        });
        let label = || labels.iter().find(|label| label.rect.contains(pointer)).map(|label| label.entry.to_vec());
        self.piece_at(pointer, screen).or_else(label).or_else(|| nearest(lines, LINE_GRIP))
    }

    /// Where a ray meets the level as it is drawn.
    fn level_under(&self, ray: Ray) -> Option<DVec3> {
        let descent = self.cut_height().map_or(0.0, |height| ((height - ray.from.y) / ray.way.y).max(0.0));
        self.session.play_level.tree.first_hit(ray.from + ray.way * descent.min(FAR), ray.from + ray.way * FAR)
    }

    /// A click on a wall puts the spot on the floor in front of it.
    fn set_spot(&mut self, ray: Ray) {
        let Some(hit) = self.level_under(ray) else { return self.say("there is no floor there", true) };
        let (tree, before) = (&self.session.play_level.tree, hit - ray.way * 0.3);
        let is_floor =
            tree.first_hit(hit + DVec3::Y * 0.05, hit - DVec3::Y * 0.05).is_some_and(|it| it.distance(hit) < 1e-3)
                && !tree.blocks(hit + DVec3::Y * 0.01, hit + DVec3::Y * 0.5);
        let spot = if is_floor { hit } else { tree.first_hit(before, before - DVec3::Y * FAR).unwrap_or(hit) };
        self.editor.last_spot = std::mem::replace(&mut self.editor.spot, spot);
    }

    pub(in crate::window) fn point_in_editor(&mut self, ui: &Ui, response: &Response, screen: &Screen) {
        let (pointer, press, wheel, is_ctrl_down) = ui.input(|input| {
            (
                input.pointer.latest_pos(),
                input.pointer.press_origin(),
                input.smooth_scroll_delta.y,
                input.modifiers.command,
            )
        });
        let Some(pointer) = pointer else { return };
        let (ray, moved) = (screen.ray(pointer), response.drag_delta());
        let moved = DVec2::new(moved.x.into(), (-moved.y).into());
        if response.clicked() && !screen.inset().contains(pointer) {
            match self.thing_at(pointer, screen, &self.labels(ui.painter(), screen)) {
                Some(path) => self.select(path),
                None => self.set_spot(ray),
            }
        }
        if let Some(press) = press.filter(|_| response.drag_started_by(PointerButton::Primary)) {
            self.editor.drag = self.grab(press, screen);
        }
        if !response.dragged_by(PointerButton::Primary) {
            self.editor.drag = None;
        } else if self.editor.drag.is_some() {
            self.drag_to(ray, self.editor.is_snapping_off == is_ctrl_down);
        } else {
            // With nothing to hold, the eye circles the spot.
            let editor = &mut self.editor;
            let offset = editor.rotation().inverse() * (editor.eye - editor.spot);
            editor.turn(moved * TURN);
            editor.eye = editor.spot + editor.rotation() * offset;
        }
        if response.dragged_by(PointerButton::Secondary) {
            self.editor.turn(moved * TURN);
        }
        let (pans, zooms) = (response.dragged_by(PointerButton::Middle), response.hovered() && wheel != 0.0);
        if pans || zooms {
            let range = self.level_under(ray).unwrap_or(self.editor.spot).distance(ray.from).max(1.0);
            let metres_a_point = 2.0 * screen.lens.half_at(range).y / f64::from(screen.rect.height());
            self.editor.eye += match pans {
                true => screen.lens.rotation * -moved.extend(0.0) * metres_a_point,
                false => ray.way * range * (1.0 - (f64::from(-wheel) / 300.0).exp()),
            };
        }
    }

    /// Takes hold of a handle. A piece that was not selected is taken by its middle.
    fn grab(&mut self, press: Pos2, screen: &Screen) -> Option<Drag> {
        let handle = self.handle_at(press, screen).or_else(|| {
            self.select(self.piece_at(press, screen)?);
            Some(Handle::Slide)
        })?;
        let piece = self.editor.piece()?.clone();
        Some(Drag { arm: arm(&piece, screen), piece, handle, from: screen.ray(press) })
    }

    fn drag_to(&mut self, ray: Ray, snaps: bool) {
        let Some((drag, now)) = self.editor.drag.as_ref().zip(self.editor.piece()) else { return };
        let dragged = drag.piece.dragged(drag.handle, drag.arm, [drag.from, ray], snaps);
        let edits = dragged.map(|piece| piece.edits_from(now)).unwrap_or_default();
        if !edits.is_empty() {
            self.attempt(|session| session.tuning.apply(&edits));
        }
    }
}
