//! The cameras that are in play. Only they hold state.

use heapless::VecView;

use super::LiveSettings;

use crate::frame::Frame;
use crate::math::{Ratio, TurnRoom, YawPitch};
use crate::query::Layers;
use crate::rig::Rig;
use crate::schema::Name;
use crate::shots::{ActiveCamera, Camera, ConstraintSlot, Modifiers, Scene};
use crate::view::Happening;

/// The list of cameras in play. Other stages read it freely, and change it through these methods.
pub(crate) struct Cast<'a>(&'a mut VecView<ActiveCamera>);

/// The result of the stage, besides the shot that each camera in play now holds.
pub(crate) struct Shots {
    /// If the player steers the live camera, how far they could still turn it.
    pub turn_room: Option<TurnRoom>,
    /// The share of the hero's lag that is beyond the bound of every camera.
    pub excess_lag: Ratio,
}

impl core::ops::Deref for Cast<'_> {
    type Target = [ActiveCamera];

    fn deref(&self) -> &[ActiveCamera] {
        self.0
    }
}

impl<'a> Cast<'a> {
    pub fn new(cameras: &'a mut VecView<ActiveCamera>) -> Self {
        Self(cameras)
    }

    /// Runs each camera in play, and calls `finish` for one that has just played to its end.
    pub fn shoot(
        &mut self,
        live: Option<Name>,
        slots: &mut VecView<ConstraintSlot>,
        modifiers: &Modifiers,
        settings: &mut LiveSettings,
        finish: &mut dyn FnMut(Name),
        scene: &mut Scene<'_>,
    ) -> Shots {
        let in_play = |slot: &ConstraintSlot| self.named(slot.camera).is_some();
        if !slots.iter().all(in_play) {
            slots.retain(in_play);
        }
        self.iter().for_each(|active| scene.environment.note(active));
        let (rig, mut shots) = (scene.rig, Shots { turn_room: None, excess_lag: Ratio::ONE });
        for active in self.0.iter_mut() {
            let (name, is_live, was_finished) = (active.name, Some(active.name) == live, active.finished);
            // A camera that follows a target needs the stack for its stand-in, so its settings are kept off that too.
            let is_kept = is_live || active.has_subject;
            let shoot = |camera: &Camera| active.shoot(camera, slots, modifiers, scene);
            let own = if is_kept { settings.of(name, rig).map(shoot) } else { rig.with_camera(name, shoot) };
            let Some(own) = own else { continue };
            shots.excess_lag = shots.excess_lag.min(own.excess_lag);
            if is_live {
                shots.turn_room = own.turn_room;
            }
            scene.environment.note(active);
            if active.finished && !was_finished {
                finish(active.name);
                scene.report.announce(Happening::Finished, active.name);
            }
        }
        shots
    }

    /// The camera of this name, if it is in play.
    pub fn named(&self, camera: Name) -> Option<&ActiveCamera> {
        self.iter().find(|active| active.name == camera)
    }

    /// The layers that must fade, because a camera in play will not move for them.
    pub fn seen_through(&self) -> Layers {
        let cameras = self.iter().filter(|active| active.sees_through);
        cameras.fold(Layers::NONE, |layers, active| layers | active.obstacles.sight)
    }

    /// How many cameras can be in play at once.
    pub fn capacity(&self) -> usize {
        self.0.capacity()
    }

    /// Brings a camera into play, if it is not yet and there is room.
    pub fn bring_in(&mut self, camera: Name) {
        if self.named(camera).is_none() {
            let _ = self.0.push(ActiveCamera::new(camera));
        }
    }

    /// The same, and has it run ahead of the cameras that read its place.
    pub fn run_first(&mut self, camera: Name) {
        self.bring_in(camera);
        if let Some((first, rest)) = self.0.split_first_mut()
            && let Some(active) = rest.iter_mut().find(|active| active.name == camera)
        {
            core::mem::swap(first, active);
        }
    }

    /// Takes every other camera out of play.
    pub fn keep_only(&mut self, is_needed: impl Fn(Name) -> bool) {
        if !self.iter().all(|active| is_needed(active.name)) {
            self.0.retain(|active| is_needed(active.name));
        }
    }

    /// Takes every camera out of play.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Tells the cameras which of them has become the live one in this tick, if any has.
    pub fn activate(&mut self, camera: Option<Name>) {
        self.0.iter_mut().for_each(|active| active.activated = Some(active.name) == camera);
    }

    /// Gives no camera any share of the view.
    pub fn clear_shares(&mut self) {
        self.0.iter_mut().for_each(|active| active.share = Ratio::ZERO);
    }

    pub fn add_share(&mut self, camera: Name, share: Ratio) {
        self.named_mut(camera).into_iter().for_each(|active| active.share += share);
    }

    /// Turns a camera's orbit and its shot, as far as its limits allow, and gives that turn.
    pub fn turn(&mut self, camera: Name, turn: YawPitch, rig: &Rig<'_>, frame: &Frame) -> Option<YawPitch> {
        let active = self.named_mut(camera)?;
        let turn = rig.with_camera(camera, |settings| active.orbit.turn(turn, &settings.look, frame))?;
        active.shot.iter_mut().for_each(|shot| shot.swing(turn));
        Some(turn)
    }

    fn named_mut(&mut self, camera: Name) -> Option<&mut ActiveCamera> {
        self.0.iter_mut().find(|active| active.name == camera)
    }
}
