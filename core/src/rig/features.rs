//! The choice of which code a program links.
//!
//! A tick reaches each feature only through a function pointer in this table, so the linker drops the rest.

use super::Rig;
use crate::blend::BlendCode;
use crate::fields::{Doorway, Site};
use crate::frame::PlatformCode;
use crate::guard::GuardCode;
use crate::history::History;
use crate::lens::Lens;
use crate::math::{Dt, Point, Real};
use crate::overlay::{EffectCode, Overlay};
use crate::pose::Pose;
use crate::query::Layers;
use crate::schema::Name;
use crate::select::{HandoverCode, SelectCode, SequenceCode, SightCode, ZoneCode};
use crate::shots::{
    Behaviour, BehaviourCode, Camera, Constraint, ConstraintCode, Fades, ModifierCode, Motion, MotionCode, Scene,
};
use crate::subjects::{TargetCode, TrackerCode};

macro_rules! features {
    ($($(#[$help:meta])* $name:ident: $type:ty = $code:expr;)*) => {
        /// The features that a program links: kinds of stage, commands and subsystems. Start from [`Self::NONE`], call
        /// the method of each that you need, and hand the result to [`load_with`](super::Rig::load_with) or
        /// [`load_trusted`](super::Rig::load_trusted).
        ///
        /// ```
        /// use dollygrip_core::rig::{Features, Rig, presets};
        ///
        /// static FEATURES: Features = Features::NONE.follow().whiskers().anticipate().direct().guard().fades();
        /// assert!(Rig::load_trusted(presets::THIRD_PERSON, &FEATURES).is_ok());
        /// assert!(Rig::load_trusted(presets::SHOULDER, &FEATURES).is_err());
        /// ```
        ///
        /// `dollygrip bake` prints that line for any rig. A command or a platform whose feature is not linked is ignored, and
        /// raises [`Warnings::NOT_LINKED`](crate::view::Warnings::NOT_LINKED).
        #[derive(Clone, Copy)]
        pub struct Features {
            pub(crate) behaviours: BehaviourCode,
            pub(crate) constraints: ConstraintCode,
            pub(crate) motions: MotionCode,
            $(pub(crate) $name: Option<$type>,)*
        }

        impl Features {
            /// Nothing but the tick itself.
            pub const NONE: Self = Self {
                behaviours: BehaviourCode::NONE,
                constraints: ConstraintCode::NONE,
                motions: MotionCode::NONE,
                $($name: None,)*
            };

            /// Everything, as [`Rig::load`](super::Rig::load) has it.
            pub const ALL: Self = Self {
                behaviours: BehaviourCode::ALL,
                constraints: ConstraintCode::ALL,
                motions: MotionCode::ALL,
                $($name: Some($code),)*
            };

            const SUBSYSTEMS: &'static [&'static str] = &[$(stringify!($name)),*];

            $(
                $(#[$help])*
                #[must_use]
                pub const fn $name(mut self) -> Self {
                    self.$name = Some($code);
                    self
                }
            )*

            fn with_subsystem(self, name: &str) -> Option<Self> {
                match name {
                    $(stringify!($name) => Some(self.$name()),)*
                    _ => None,
                }
            }
        }
    };
}

features! {
    /// Choosing among cameras and blending between them, with the commands that request and release one. Without it,
    /// an edit of the rig cuts.
    blends: (SelectCode, BlendCode) = (SelectCode::NEW, BlendCode::NEW);
    /// Zones, and the command that switches one.
    zones: ZoneCode = ZoneCode::NEW;
    /// Sequences, and the commands that play and stop one.
    sequences: SequenceCode = crate::select::SEQUENCE_CODE;
    /// Cameras that set `needs_sight`.
    needs_sight: SightCode = crate::select::SIGHT_CODE;
    /// Cameras that set `handover`.
    handover: HandoverCode = crate::select::HANDOVER_CODE;
    /// Modifiers, and the command that switches one.
    modifiers: ModifierCode = ModifierCode::NEW;
    /// Cameras whose `tracking` has a height or lags of its own.
    own_tracking: TrackerCode = crate::subjects::TRACKER_CODE;
    /// The guard.
    guard: GuardCode = GuardCode::NEW;
    /// The guard's reeling boom, for a camera that holds its aim. A game with a mouse needs it.
    held_aim: crate::guard::ReelCode = crate::guard::REEL_CODE;
    /// The guard's `cylinder`.
    cylinder: crate::guard::CylinderCode = crate::guard::CYLINDER_CODE;
    /// Fade hints for what blocks the view.
    fades: fn(&mut Fades, Layers, &mut Scene<'_>) = Fades::update;
    /// The doorway that the view reports.
    doorways: fn(Point, &Site<'_>) -> Option<Name> = Doorway::between;
    /// Shakes, and the commands that start and stop one.
    shakes: EffectCode = Overlay::add_shakes;
    /// The impulse command.
    impulses: EffectCode = Overlay::add_impulses;
    /// The FOV kick command.
    fov_kicks: EffectCode = Overlay::add_fov_kick;
    /// The recoil command.
    recoil: EffectCode = Overlay::add_recoil;
    /// The input's targets, as cameras frame them and lean toward them.
    targets: TargetCode = crate::subjects::TARGET_CODE;
    /// A frame of reference that moves: the input's `platform` and `up`, and the warp command.
    platforms: PlatformCode = PlatformCode::NEW;
    /// The record of the last half second of views.
    history: fn(&mut History, &Pose, bool, Dt) = History::record;
    /// Cameras that set `orthographic`.
    orthographic: fn(&Camera, Real, Real) -> Lens = Camera::orthographic_lens;
    /// Cameras that set `tracking.target`.
    other_subjects: crate::shots::StandInCode = crate::shots::STAND_IN_CODE;
    /// Rigs with [chunks](super::Rig::with_chunks).
    chunks: fn(&Rig<'_>) -> u32 = |rig| rig.base_checksum();
}

impl Features {
    /// A game's own behaviours, constraints and motion controllers.
    #[must_use]
    pub const fn custom(mut self) -> Self {
        self.behaviours.custom = BehaviourCode::ALL.custom;
        self.constraints.custom = ConstraintCode::ALL.custom;
        self.motions.custom = MotionCode::ALL.custom;
        self
    }

    /// The name of every feature, which is also that of its method.
    pub fn names() -> impl Iterator<Item = &'static str> {
        let lists = [Behaviour::NAMES, Constraint::NAMES, Motion::NAMES, &["custom"], Self::SUBSYSTEMS];
        lists.into_iter().flatten().copied()
    }

    /// With the feature of this name, if there is one. It is for tools: a program that calls it links every feature.
    pub fn with(self, name: &str) -> Option<Self> {
        let custom = (name == "custom").then(|| self.custom());
        let kind = || Behaviour::link(self, name).or(Constraint::link(self, name)).or(Motion::link(self, name));
        custom.or_else(kind).or_else(|| self.with_subsystem(name))
    }
}

impl core::fmt::Debug for Features {
    fn fmt(&self, out: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        out.debug_struct("Features").finish_non_exhaustive()
    }
}
