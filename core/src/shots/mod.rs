//! The third stage: each camera in play makes a shot.
//!
//! Its behaviour proposes a goal, its constraints adjust that from the lowest priority to the highest, and its motion
//! controller moves toward the result.

mod active;
mod behaviours;
mod camera;
mod cast;
mod constraints;
mod controllers;
mod custom;
mod environment;
mod fade;
mod fan;
mod framing;
mod hand;
mod intent;
mod kinds;
mod leash;
mod lock_and_zoom;
mod modifier;
mod orbit;
mod preview;
mod pursuit;
mod scene;
mod settings;
mod shift;
mod stage;
mod stand_in;
mod wheel;

pub(crate) use active::{ActiveCamera, ConstraintSlot};
pub use behaviours::{
    Animated, Behaviour, Combat, Drive, Dynamic, Ending, FirstPerson, Fixed, Follow, Free, GroupShot, Interpolation,
    Key, LockOn, OnRail, Ride, Shoulder, Slider, Stance, Supplied, Travel, TwoShot, Vehicle,
};
pub(crate) use behaviours::{BehaviourCode, Timeline};
pub use camera::{Camera, FovAxis};
pub(crate) use cast::{Cast, Shots};
pub(crate) use constraints::ConstraintCode;
pub use constraints::{
    Anticipate, Arc, Autolook, Bounds, Colliders, Cone, Confine, Constraint, DistanceBand, Fields, Hints, Histogram,
    Influence, InfluenceMap, KeepAway, LookAhead, LookAt, OrientationBand, Outline, PitchCurve, PitchPoint, Potential,
    RayGrid, Reorient, Repel, SafeZone, Terrain, Viewpoint, Whiskers, Zoom,
};
pub(crate) use constraints::{Forecast, ForecastContext, Future, best_turn};
pub(crate) use controllers::MotionCode;
pub use controllers::{Average, Avoidance, Direct, Flyby, Motion, Mpc, Proportional};
pub use custom::{Custom, Extensions, Memory};
pub(crate) use environment::Environment;
pub use fade::FadeSettings;
pub(crate) use fade::Fades;
pub use fan::{Fan, LayerRule};
pub use framing::{FramedSphere, Framing};
pub(crate) use intent::PlayerIntent;
pub(crate) use kinds::{StageCode, stages};
pub(crate) use lock_and_zoom::LockAndZoom;
pub use modifier::Modifier;
pub(crate) use modifier::{ModifierCode, Modifiers};
pub use orbit::{HoldAim, Look, Orbit};
pub(crate) use preview::Previews;
pub use scene::Scene;
pub(crate) use scene::Surroundings;
pub(crate) use settings::LiveSettings;
pub(crate) use shift::{Rank, Shift};
pub(crate) use stage::ShotStage;
pub use stage::{Take, Taken};
pub(crate) use stand_in::{STAND_IN_CODE, StandInCode};
pub(crate) use wheel::Wheel;

pub use crate::input::ShoulderSide;
pub use crate::lens::Lens;
pub use crate::pose::Pose;
pub use crate::shot::Shot;
