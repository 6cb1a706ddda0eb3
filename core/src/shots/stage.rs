//! What behaviours, constraints and motion controllers have in common.

use core::fmt::Debug;

use super::leash::Leash;
use super::{Camera, Orbit};
use crate::debug::Pen;
use crate::math::{Point, Ratio, Real, Seconds, Vec3, YawPitch};
use crate::rig::Rig;
use crate::schema::Wire;
use crate::shot::{Shot, Zoomed};
use crate::shots::{Extensions, Scene};

/// One camera's tick, handed from its behaviour through its constraints to its motion controller.
#[non_exhaustive]
pub struct Take<'a> {
    /// The shot so far. The behaviour gets it with the tracked point as target, the camera's lens, pole and
    /// clearance, and the yaw and pitch of the last tick.
    pub shot: Shot,
    /// What this camera's last tick ended with, unless this is its first.
    pub last: Option<&'a Shot>,
    /// The camera's settings.
    pub camera: &'a Camera,
    /// The yaw and pitch that the player steers.
    pub orbit: &'a mut Orbit,
    /// The velocity of the tracked point.
    pub velocity: Vec3,
    /// Whether the stage that is running has no past: its state is all defaults.
    pub fresh: bool,
    /// Whether the camera became the live one in this tick. It may still have been in play, fading out.
    pub activated: bool,
    /// How long the camera has been in play.
    pub age: Seconds,
    /// Its share when it is averaged with others.
    pub weight: Ratio,
    /// Whether the shot jumps in this tick. It starts set if the hero has changed; a flyby clears it.
    pub cut: bool,
    /// Set it to withdraw the request for this camera.
    pub finished: bool,
    /// The point on the hero that the camera follows, with its lags.
    pub(crate) followed: Point,
    /// Whether the camera keeps its place, and has what hides the hero fade.
    pub(crate) sees_through: bool,
    /// Whether the last view was all this camera's.
    pub(crate) alone: bool,
    /// Whether walls have shortened its boom.
    pub(crate) squeezed: bool,
    /// If the shot is of the hero: how far they are ahead of its target, by their own lags.
    pub(crate) lead: Option<Vec3>,
    /// The longest that the boom can be shown, as far as the last tick tells.
    pub(crate) reach: Real,
    pub(super) control: super::orbit::Control,
    /// The guard's turn, which a camera takes over as it starts to hold its aim. The view does not turn by it.
    pub(crate) taken_over: YawPitch,
    pub(crate) zoomed: Zoomed,
}

impl Take<'_> {
    /// Whether what a stage has learned of its surroundings no longer holds: it is new, the shot jumps, or the hero has
    /// been teleported.
    pub fn starts_over(&self, scene: &Scene<'_>) -> bool {
        self.fresh || self.is_displaced(scene)
    }

    /// Whether there is no last shot to move on from: the stage is new, or the shot jumps.
    pub(crate) fn jumps(&self) -> bool {
        self.fresh || self.cut
    }

    /// Whether the eye is somewhere else in the world than in the last tick.
    pub(crate) fn is_displaced(&self, scene: &Scene<'_>) -> bool {
        self.cut || scene.subjects.hero.teleported
    }

    /// Whether the stage has not yet seen this hero, in this part of the level.
    pub(crate) fn has_new_subject(&self, scene: &Scene<'_>) -> bool {
        self.fresh || scene.subjects.hero.is_elsewhere()
    }

    /// The centre of the hero's sphere for framing. Jump correction hides no more than the bound on lag allows.
    pub(crate) fn framed_pivot(&self, scene: &Scene<'_>) -> Point {
        let (held, pivot) = (scene.subjects.held_pivot(&self.camera.tracking), scene.subjects.hero.pivot);
        self.lead.map_or(held, |lead| Point { y: held.y.max(pivot.y - lead.y.max(Real::ZERO).into()), ..held })
    }

    /// The room for lag round the target of the shot so far.
    pub(crate) fn leash(&self, scene: &Scene<'_>) -> Leash<'_> {
        Leash::new(&self.shot, self.reach, self.camera.tracking.frame, scene)
    }
}

/// A behaviour, constraint or motion controller: settings, a few words of state and a step.
pub(crate) trait ShotStage {
    type State: Wire + Default + Clone + Debug + PartialEq;

    fn step(&self, state: &mut Self::State, take: &mut Take<'_>, scene: &mut Scene<'_>);

    /// Shows what its last step did.
    fn draw(&self, _: &Self::State, _: &Taken<'_>, _: &mut Pen<'_>) {}
}

/// What a [`Take`] ended with, for drawing it.
#[non_exhaustive]
pub struct Taken<'a> {
    /// The camera's shot.
    pub shot: &'a Shot,
    /// The yaw and pitch that the player steers.
    pub orbit: &'a Orbit,
    /// The velocity of the tracked point.
    pub velocity: Vec3,
    pub(crate) rig: &'a Rig<'a>,
    pub(crate) extensions: &'a dyn Extensions,
}
