//! Noticing that a solid has closed round the eye.
//!
//! A world has only surfaces, and a fast mover can jump over the eye's sphere without touching it. But the hero's pivot
//! is known to be outside every solid. An eye that is inside one crosses its surface an odd number of times on the way
//! there, and meets it again going the other way.

use heapless::Vec;

use crate::math::{Point, Real};
use crate::probe::{GAP, Probe};
use crate::query::{Answer, Layers, Surface};

/// The most surfaces that are looked through.
const MOST_CROSSINGS: usize = 4;
/// How far from the eye the far side of a solid is looked for.
const WIDEST_SOLID: Real = crate::real!(500);

/// What lies between a place and the hero's pivot.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cover {
    None,
    /// Only solids that the line goes right through.
    Passed,
    /// A surface that is crossed once more than it is crossed back: a sheet, or a solid round the place.
    Behind(Surface),
    /// Too much to tell.
    Unknown,
}

/// The surfaces from `from` to `to`, in order. If the list is full there may be more.
fn crossings(probe: &mut Probe<'_>, mut from: Point, to: Point, layers: Layers) -> Vec<Surface, MOST_CROSSINGS> {
    let mut met = Vec::new();
    while !met.is_full() {
        let way = to - from;
        let Answer::Hit { fraction, normal, surface } = probe.ray(from, way, layers) else { break };
        from += way * fraction - normal * GAP.half();
        let _ = met.push(surface);
    }
    met
}

impl Cover {
    pub fn of(place: Point, pivot: Point, layers: Layers, probe: &mut Probe<'_>) -> Self {
        let met = crossings(probe, place, pivot, layers);
        let is_odd = |surface: &&Surface| met.iter().filter(|other| other == surface).count() % 2 == 1;
        if met.is_full() {
            // The last of a list that is cut short may well be crossed again.
            return met.first().filter(is_odd).map_or(Self::Unknown, |surface| Self::Behind(*surface));
        }
        let otherwise = if met.is_empty() { Self::None } else { Self::Passed };
        met.iter().find(is_odd).map_or(otherwise, |surface| Self::Behind(*surface))
    }

    /// Whether the place may be inside a solid.
    pub fn is_suspect(self) -> bool {
        !matches!(self, Self::None | Self::Passed)
    }

    /// Whether what covers `place` also lies beyond it, as a solid round it must.
    pub fn surrounds(self, place: Point, pivot: Point, layers: Layers, probe: &mut Probe<'_>) -> bool {
        let Some(away) = (place - pivot).dir().filter(|_| self.is_suspect()) else { return false };
        let far = place + away * WIDEST_SOLID;
        match self {
            Self::Behind(surface) => {
                let met = crossings(probe, place, far, layers);
                met.is_full() || met.contains(&surface)
            }
            _ => !probe.ray(place, far - place, layers).is_clear(),
        }
    }

    /// The surface that it is behind. `before` stands where that cannot be told.
    pub fn surface(self, before: Option<Surface>) -> Option<Surface> {
        match self {
            Self::None | Self::Passed => None,
            Self::Behind(surface) => Some(surface),
            Self::Unknown => before,
        }
    }
}
