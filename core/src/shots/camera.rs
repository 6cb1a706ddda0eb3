//! A camera, as a designer lists it.

use super::{Behaviour, Constraint, Direct, Follow, Look, Motion, Stance};
use crate::lens::Lens;
use crate::math::{Ratio, Real, Seconds, Turn, Vec3};
use crate::obstacles::Obstacles;
use crate::query::Layers;
use crate::rig::Contents;
use crate::schema::{Label, List, Name, Ref, choice, settings};
use crate::shots::Scene;
use crate::subjects::Tracking;
use crate::{degrees, real, seconds};

choice! {
    /// Across which side of the frame a field of view is measured.
    pub enum FovAxis {
        /// A wider screen shows more at the sides.
        Vertical = "vertical",
        /// A wider screen shows less above and below.
        Horizontal = "horizontal",
    }
}

settings! {
    /// A camera: a behaviour proposes a shot, constraints adjust it, and a motion controller moves toward it.
    pub struct Camera {
        /// What zones, rules and commands call it.
        name: Label = Label::NONE;
        /// Of the cameras that are submitted, those with the highest priority are shown.
        priority: i32 = 0;
        /// The player states in which it may be shown; none means all.
        states: List<Name> = List::EMPTY;
        /// The player states in which it may not.
        not_states: List<Name> = List::EMPTY;
        /// The only cameras that may follow it; none means all.
        leads_to: List<Ref<Camera>> = List::EMPTY;
        /// Cameras that may not follow it.
        never_to: List<Ref<Camera>> = List::EMPTY;
        /// How long a blend to it takes, unless a rule says otherwise; 0 cuts.
        blend_time: Seconds = seconds!(1), 0..=600 "s";
        /// How gently a blend to it ends. At 0 the view stops with a jerk.
        ease_arriving: Ratio = Ratio::ONE, 0..=1 "";
        /// How gently a blend away from it starts. At 0 the view sets off with a jerk.
        ease_leaving: Ratio = Ratio::ONE, 0..=1 "";
        /// Whether a camera that the player steers starts from the view that was being shown.
        inherit: bool = true;
        /// Its share when it is averaged with others.
        weight: Ratio = Ratio::ONE, 0..=1 "";
        /// The field of view. Above about 80° across, the edges of the frame stretch.
        fov: Turn = degrees!(60), 1..=170 "degrees";
        /// Which way `fov` is measured.
        fov_axis: FovAxis = FovAxis::Vertical;
        /// Whether the player's field of view option replaces `fov`.
        player_fov: bool = true;
        /// From the eye to the near plane. Where there is no room for it, the view has a smaller one.
        near: Real = real!(0.1), 0.005..=10 "m";
        /// The direction about which it yaws, if not up. Give a level one to a camera that must look straight down.
        pole: Option<Vec3> = None, -1..=1 "";
        /// Whether the guard keeps it out of walls.
        guard: bool = true;
        /// Whether the guard moves it to keep its target in sight. Unset, cameras that follow do, and so do dynamic and
        /// rail cameras whose distance band has some width. Authored ones let the target leave view.
        keep_sight: Option<bool> = None;
        /// Whether modifiers change it.
        modifiable: bool = true;
        /// Which point it looks at.
        tracking: Tracking = Tracking::new();
        /// How the player turns it, if its behaviour lets them.
        look: Look = Look::new();
        /// What proposes its shot.
        behaviour: Behaviour = Behaviour::Follow(Follow::new());
        /// What adjusts the shot, from the lowest priority to the highest: the last has the last word.
        constraints: List<Constraint> = List::EMPTY;
        /// How it moves toward the shot.
        motion: Motion = Motion::Direct(Direct::new());
        /// Another camera that takes over while this one's boom is squeezed.
        handover: Option<crate::select::Handover> = None;
        /// What its eye is kept out of, in place of the guard's `solid_layers`: water, say, for a swimming camera.
        solid_layers: Option<Layers> = None;
        /// What hides the hero from it and shortens its boom, in place of the guard's `sight_layers`.
        sight_layers: Option<Layers> = None;
        /// Whether it gives way to the next camera in line while the hero is hidden from it, or out of its frame.
        needs_sight: bool = false;
        /// With `needs_sight`: how long sight must be lost. With too little, a passing pillar changes the camera.
        give_way_after: Seconds = seconds!(0.3), 0..=60 "s";
        /// With `needs_sight`: how long sight must be back. With too little, a glimpse of the hero changes the camera.
        come_back_after: Seconds = seconds!(1), 0..=60 "s";
        /// Makes its lens orthographic, with a frame of this size, measured as `fov_axis` says.
        orthographic: Option<Real> = None, 0.1..=2000 "m";
    }
    rules |it, _rig| {
        it.constraints.len() <= 16 => constraints "may have at most 16 entries";
        it.pole != Some(Vec3::ZERO) => pole "must not be zero";
    }
}

impl Camera {
    /// Whether it takes its place from the camera that would otherwise be shown.
    pub(crate) fn needs_environment(&self) -> bool {
        matches!(self.behaviour, Behaviour::Combat(combat) if combat.stance == Stance::Environment)
    }

    pub(crate) fn obstacles(&self, rig: &Contents) -> Obstacles {
        let usual = rig.guard.obstacles();
        Obstacles { solid: self.solid_layers.unwrap_or(usual.solid), sight: self.sight_layers.unwrap_or(usual.sight) }
    }

    pub(crate) fn orthographic_lens(&self, size: Real, aspect: Real) -> Lens {
        let height = if self.fov_axis == FovAxis::Horizontal { size / aspect } else { size };
        Lens { near: self.near, ..Lens::default() }.with_fov(self.fov).with_orthographic_height(height)
    }

    pub(crate) fn lens(&self, scene: &Scene<'_>) -> Lens {
        let lens = Lens { near: self.near, ..Lens::default() };
        if let Some(size) = self.orthographic
            && let Some(flatten) = scene.rig.features().orthographic
        {
            return flatten(self, size, scene.aspect);
        }
        match (scene.options.fov.filter(|_| self.player_fov), self.fov_axis) {
            (None, FovAxis::Horizontal) => lens.with_fov_x(self.fov, scene.aspect),
            (chosen, _) => lens.with_fov(chosen.unwrap_or(self.fov)),
        }
    }
}
