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

/// Keeps each stage in a frame of its own, so that a tick needs the stack of its deepest stage and not of them all.
#[inline(never)]
pub(crate) fn step_apart<S: ShotStage>(stage: &S, state: &mut S::State, take: &mut Take<'_>, scene: &mut Scene<'_>) {
    stage.step(state, take, scene);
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

/// Declares a closed enum of stages, and the enum of their states.
macro_rules! stages {
    ($(#[$meta:meta])* pub enum $name:ident with $state:ident { $($tag:literal $word:literal $kind:ident,)* }) => {
        $crate::schema::kinds! { $(#[$meta])* pub enum $name { $($tag $word $kind,)* } }

        #[derive(Clone, Debug, Default, PartialEq)]
        pub(crate) enum $state {
            #[default]
            Unset,
            $($kind(<$kind as $crate::shots::ShotStage>::State),)*
        }

        impl $name {
            /// State that belongs to another kind, as after an edit of the rig, starts afresh.
            pub(crate) fn step(&self, state: &mut $state, take: &mut $crate::shots::Take<'_>, scene: &mut $crate::shots::Scene<'_>) {
                match self {$(
                    Self::$kind(kind) => {
                        #[cold]
                        fn reset(state: &mut $state) {
                            *state = $state::$kind(Default::default());
                        }
                        take.fresh = !matches!(state, $state::$kind(_));
                        if take.fresh {
                            reset(state);
                        }
                        if let $state::$kind(state) = state {
                            $crate::shots::stage::step_apart(kind, state, take, scene);
                        }
                    }
                )*}
            }

            pub(crate) fn draw(&self, state: &$state, taken: &$crate::shots::Taken<'_>, pen: &mut $crate::debug::Pen<'_>) {
                match (self, state) {
                    $((Self::$kind(kind), $state::$kind(state)) => $crate::shots::ShotStage::draw(kind, state, taken, pen),)*
                    _ => {}
                }
            }

            #[allow(dead_code)]
            pub(crate) fn has_state(&self) -> bool {
                match self {
                    $(Self::$kind(_) => size_of::<<$kind as $crate::shots::ShotStage>::State>() > 0,)*
                }
            }
        }

        impl $crate::schema::Wire for $state {
            fn read(words: &mut $crate::schema::Words<'_>) -> Self {
                match words.word() {
                    u32::MAX => Self::Unset,
                    $($tag => Self::$kind(words.read()),)*
                    _ => words.fail(Self::Unset),
                }
            }

            fn write(&self, sink: &mut dyn $crate::schema::Sink) {
                match self {
                    Self::Unset => sink.word(u32::MAX),
                    $(Self::$kind(state) => {
                        sink.word($tag);
                        $crate::schema::write_field($word, state, sink);
                    })*
                }
            }
        }
    };
}

pub(crate) use stages;
