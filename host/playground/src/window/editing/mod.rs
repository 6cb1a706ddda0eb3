//! The editor's part of the window: a camera to fly, things to click and drag, and the Edit tab.

mod drawing;
mod panel;
mod pointer;

use eframe::egui::Key;
use glam::{DQuat, DVec2, DVec3};

use super::{App, Tab, Viewpoint};
use crate::editor::{self, Change, Handle, Here, Piece, Ray, Tool};
use crate::{Action, Step};
use dollygrip_host_lib::layout::{Lens, Placed, key_times};
use dollygrip_host_lib::simulation::quoted_name;
use dollygrip_host_lib::yaw;

/// The editor's vertical field of view, in degrees. It is a camera's default, so a view is placed as it is seen.
const FOV: f64 = 60.0;
/// Above the hero's feet, in metres: where roofs are cut away, and how high the eye must be for that.
const CUT_HEIGHT: f64 = 2.15;
const CUT_FROM: f64 = 4.5;
/// How far a line of sight is followed into the level, in metres.
const FAR: f64 = 5000.0;

/// A handle that the pointer holds.
struct Drag {
    piece: Piece,
    handle: Handle,
    arm: f64,
    from: Ray,
}

#[derive(Default)]
pub struct Editor {
    eye: DVec3,
    /// Yaw and pitch, in degrees.
    angles: DVec2,
    pub spot: DVec3,
    last_spot: DVec3,
    /// The way to an entry, or to one of its pieces. Empty for nothing.
    pub selected: Vec<Step>,
    /// Of the selected camera's keys, and whether it runs.
    pub time: f64,
    runs_keys: bool,
    is_snapping_off: bool,
    drag: Option<Drag>,
    /// What the rig places, and the rig's checksum and the hero's feet that it was worked out for.
    layout: Vec<Placed>,
    pieces: Vec<Piece>,
    pub laid_out_for: Option<(u32, DVec3)>,
}

impl Editor {
    fn rotation(&self) -> DQuat {
        yaw::orientation([self.angles.x, self.angles.y, 0.0])
    }

    pub fn lens(&self, aspect: f64) -> Lens {
        let half = DVec2::new(aspect, 1.0) * (FOV / 2.0).to_radians().tan();
        Lens { eye: self.eye, rotation: self.rotation(), half, is_orthographic: false, near: 0.1 }
    }

    /// By degrees right and up.
    fn turn(&mut self, by: DVec2) {
        self.angles = DVec2::new(self.angles.x - by.x, (self.angles.y + by.y).clamp(-89.0, 89.0));
    }

    /// Sideways and ahead as it looks, and straight up.
    pub fn fly(&mut self, by: DVec3) {
        self.eye += self.rotation() * by.with_y(0.0) + DVec3::Y * by.y;
    }

    /// Looks down on a place from the side that it is on.
    fn look_down_on(&mut self, place: DVec3, distance: f64) {
        self.angles.y = -55.0;
        self.eye = place + self.rotation() * DVec3::Z * distance;
    }

    fn is_selected(&self, table: &'static str, index: usize) -> bool {
        self.selected.starts_with(&[Step::Key(table), Step::Item(index)])
    }

    /// The piece that is selected, or the selected entry's first.
    pub fn piece(&self) -> Option<&Piece> {
        let within = |path: &[Step]| self.pieces.iter().find(|piece| !path.is_empty() && piece.path.starts_with(path));
        within(&self.selected).or_else(|| within(self.selected.get(..2)?))
    }
}

impl App {
    pub(super) fn is_editing(&self) -> bool {
        self.viewpoint == Viewpoint::Editor
    }

    /// The editor opens above and behind the hero, with time stopped.
    pub(super) fn start_editing(&mut self) {
        let (_, now, _) = self.session.moments();
        let (feet, editor) = (now.sample.feet, &mut self.editor);
        (editor.angles.x, editor.spot, editor.last_spot) = (yaw::of(now.forward), feet, feet);
        editor.look_down_on(feet + yaw::turned(DVec3::NEG_Z * 2.0, editor.angles.x), 14.0);
        (self.viewpoint, self.tab, self.session.paused) = (Viewpoint::Editor, Tab::Edit, true);
    }

    pub(super) fn stop_editing(&mut self) {
        (self.viewpoint, self.tab) = (Viewpoint::Game, Tab::Camera);
        self.session.paused = !self.session.is_live();
    }

    /// Brings what is drawn up to date with the rig, and runs the selected camera's keys on.
    pub(super) fn update_editor(&mut self, seconds: f64) {
        let (tuning, editor) = (&self.session.tuning, &mut self.editor);
        // While a take plays, the cameras that have no place stay where the hero was.
        let kept = editor.laid_out_for.filter(|_| !self.session.paused);
        let wanted = (tuning.rig().fixed().checksum(), kept.map_or(self.session.moments().1.sample.feet, |it| it.1));
        if editor.laid_out_for.replace(wanted) != Some(wanted) {
            (editor.layout, editor.pieces) = (self.session.layout(wanted.1), editor::pieces(&tuning.knobs()));
        }
        if editor.selected.get(..2).is_some_and(|entry| editor::knob_at(&tuning.knobs(), entry).is_none()) {
            editor.selected.clear();
        }
        let end = self.key_times().last().copied().unwrap_or_default();
        let editor = &mut self.editor;
        editor.time = (editor.time + if editor.runs_keys { seconds } else { 0.0 }).min(end);
        editor.runs_keys &= editor.time < end;
    }

    /// Whether the editor's picture changes with no input.
    pub(super) fn is_editor_busy(&self) -> bool {
        self.editor.runs_keys && self.is_editing()
    }

    /// The index of the camera that is selected, or that the selected zone or rail is for.
    fn selected_camera(&self) -> Option<usize> {
        editor::camera_of(&self.session.tuning, &self.editor.selected)
    }

    fn key_times(&self) -> Vec<f64> {
        let (rig, fixed) = (self.session.tuning.rig(), self.session.tuning.rig().fixed());
        let camera = self.selected_camera().and_then(|index| fixed.item(fixed.contents().camera, index));
        camera.map(|camera| key_times(rig, &camera)).unwrap_or_default()
    }

    /// What the inset shows: the selected camera's view of a hero at the spot, with its name.
    pub(super) fn selected_view(&self) -> Option<(Lens, &str)> {
        let camera = self.selected_camera()?;
        let lens = self.session.view_of(camera, self.editor.spot, self.editor.time).ok()?;
        Some((lens, self.session.tuning.names("camera").nth(camera)?))
    }

    /// The height above which the level is cut away, so that rooms show from above.
    pub(super) fn cut_height(&self) -> Option<f64> {
        let floor = self.session.moments().1.sample.feet.y;
        let is_above = self.viewpoint == Viewpoint::Free || self.is_editing() && self.editor.eye.y > floor + CUT_FROM;
        (is_above && !self.shows_ceilings).then_some(floor + CUT_HEIGHT)
    }

    /// Whether the middle of the view passes through a part of the level that is cut away.
    fn looks_through_cut(&self) -> bool {
        let (eye, way) = (self.editor.eye, self.editor.rotation() * DVec3::NEG_Z);
        let hit = self.session.play_level.tree.first_hit(eye, eye + way * FAR);
        hit.zip(self.cut_height()).is_some_and(|(hit, height)| hit.y > height)
    }

    /// Selecting a key shows it in the inset.
    fn select(&mut self, path: Vec<Step>) {
        (self.editor.selected, self.help) = (path, None);
        let key = self.editor.selected.windows(2).find_map(|pair| match *pair {
            [Step::Key("keys"), Step::Item(index)] => Some(index),
            _ => None,
        });
        self.editor.time = key.and_then(|key| self.key_times().get(key).copied()).unwrap_or_default();
    }

    /// Does something to the rig that may need to know where the designer is.
    fn edit_here<T>(&mut self, work: impl FnOnce(&mut crate::Tuning, Here<'_>) -> anyhow::Result<T>) -> Option<T> {
        let (feet, level) = (self.session.moments().1.sample.feet, self.session.play_level.tree.clone());
        let (view, [spot, last_spot]) = match self.is_editing() {
            true => (self.editor.lens(self.session.aspect()), [self.editor.spot, self.editor.last_spot]),
            false => (self.shown_lens, [feet; 2]),
        };
        self.attempt(|session| work(&mut session.tuning, Here { view, spot, last_spot, level: &level }))
    }

    pub(super) fn change(&mut self, path: &[Step], change: &Change) {
        let is_done = self.edit_here(|tuning, here| editor::change(tuning, path, change, here)).is_some();
        if is_done && *change == Change::Remove && path.len() == 2 {
            self.editor.selected.clear();
        }
    }

    fn use_tool(&mut self, tool: Tool) {
        let selected = self.editor.selected.clone();
        if let Some(path) = self.edit_here(|tuning, here| tool.apply(tuning, &selected, here)) {
            self.select(path);
            let takes_view = matches!(tool, Tool::Camera | Tool::Cutscene | Tool::Key | Tool::TakeView);
            match takes_view && self.looks_through_cut() {
                true => self.say(
                    "A wall or a roof that is cut away here blocks its view. Fly lower, and press Move here",
                    true,
                ),
                false => self.say(panel::next_step(tool), false),
            }
        }
    }

    /// Deletes the selected knot, key or other item of a list, or else the selected entry.
    fn delete_selected(&mut self) {
        let selected = &self.editor.selected;
        if let Some(item) = selected.iter().rposition(|step| matches!(step, Step::Item(_))) {
            let path = selected[..=item].to_vec();
            self.change(&path, &Change::Remove);
            self.editor.selected.truncate(2);
        }
    }

    fn put_hero_at_spot(&mut self) {
        let (spot, controls) = (self.editor.spot, Default::default());
        self.attempt(|session| {
            session.go_live()?;
            session.act(&Action::Teleport(spot))?;
            session.step(&controls)
        });
    }

    /// Goes back to the game, and asks for the selected camera as the game would.
    fn request_selected(&mut self) {
        let Some(name) = self.selected_camera().and_then(|index| self.session.tuning.names("camera").nth(index)) else {
            return;
        };
        let request = Action::Command(format!("request {}", quoted_name(name)));
        if self.attempt(|session| session.go_live().and_then(|()| session.act(&request))).is_some() {
            self.stop_editing();
        }
    }

    /// Moves the editor's eye to the selected camera, or to the game's.
    fn look_through(&mut self) {
        let lens = self.selected_view().map_or_else(|| Lens::of(&self.session.camera().view()), |(lens, _)| lens);
        let [yaw, pitch, _] = yaw::angles(lens.rotation);
        (self.editor.eye, self.editor.angles) = (lens.eye, DVec2::new(yaw, pitch));
    }

    /// Looks down on what is selected, or on the spot.
    fn frame_selected(&mut self) {
        let editor = &mut self.editor;
        let placed = editor.layout.iter().find(|it| editor.is_selected(it.table, it.index));
        let middle = editor.piece().map(|piece| piece.at).or(placed.map(|it| it.at)).unwrap_or(editor.spot);
        let reach =
            placed.iter().flat_map(|it| it.lines.as_flattened()).map(|end| end.distance(middle)).fold(0.0, f64::max);
        editor.look_down_on(middle, (2.4 * reach).max(12.0));
    }

    /// Takes a key that means something else in the editor, and says whether this was one.
    pub(super) fn press_in_editor(&mut self, key: Key) -> bool {
        match key {
            Key::Delete | Key::Backspace => self.delete_selected(),
            Key::F => self.frame_selected(),
            Key::Escape => self.editor.selected.clear(),
            // These fly.
            Key::E | Key::Q => {}
            _ => return false,
        }
        true
    }
}
