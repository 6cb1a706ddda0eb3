//! What adjusts a camera's shot.

mod anticipate;
mod arc;
mod autolook;
mod bounds;
mod colliders;
mod cone;
mod confine;
mod distance_band;
mod fields;
mod hints;
mod histogram;
mod influence_map;
mod keep_away;
mod look_ahead;
mod look_at;
mod orientation_band;
mod pitch_curve;
mod potential;
mod ray_grid;
mod reorient;
mod repel;
mod safe_zone;
mod terrain;
mod viewpoint;
mod whiskers;
mod zoom;

pub use anticipate::Anticipate;
pub(crate) use anticipate::{Forecast, ForecastContext, Future};
pub use arc::Arc;
pub use autolook::Autolook;
pub use bounds::{Bounds, Outline};
pub use colliders::Colliders;
pub use cone::Cone;
pub use confine::Confine;
pub use distance_band::DistanceBand;
pub use fields::Fields;
pub use hints::Hints;
pub use histogram::Histogram;
pub use influence_map::{Influence, InfluenceMap};
pub use keep_away::KeepAway;
pub use look_ahead::LookAhead;
pub use look_at::LookAt;
pub use orientation_band::OrientationBand;
pub use pitch_curve::{PitchCurve, PitchPoint};
pub use potential::Potential;
pub use ray_grid::RayGrid;
pub use reorient::Reorient;
pub use repel::Repel;
pub use safe_zone::SafeZone;
pub use terrain::Terrain;
pub use viewpoint::Viewpoint;
pub(crate) use viewpoint::best_turn;
pub use whiskers::Whiskers;
pub use zoom::Zoom;

use super::{Custom, stages};

// A director has room for the state of many constraints, so the largest decides its size.
const _: () = assert!(size_of::<ConstraintState>() <= 72, "a constraint's state may take at most 68 bytes");

stages! {
    /// What adjusts a camera's shot.
    pub enum Constraint with ConstraintState, ConstraintCode in constraints {
        1 whiskers Whiskers,
        2 anticipate Anticipate,
        3 safe_zone SafeZone,
        4 distance_band DistanceBand,
        5 orientation_band OrientationBand,
        6 zoom Zoom,
        7 pitch_curve PitchCurve,
        8 autolook Autolook,
        9 arc Arc,
        10 repel Repel,
        11 cone Cone,
        12 look_ahead LookAhead,
        13 reorient Reorient,
        14 terrain Terrain,
        15 hints Hints,
        16 ray_grid RayGrid,
        17 colliders Colliders,
        18 keep_away KeepAway,
        19 confine Confine,
        20 fields Fields,
        21 influence_map InfluenceMap,
        22 potential Potential,
        23 histogram Histogram,
        24 viewpoint Viewpoint,
        25 bounds Bounds,
        26 look_at LookAt,
    }
}
