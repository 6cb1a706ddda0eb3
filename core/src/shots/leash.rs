//! The bound on every lag: how far the hero may stray across the frame.
//!
//! A lag is measured as a strain, which is 1 where it would put the pivot on the edge of the part of the frame that
//! the camera allows. So the bound scales with the boom and the lens, and tightens where the pivot is off centre.

use crate::math::{Dir, Ratio, Real, Vec3};
use crate::shot::Shot;
use crate::shots::Scene;
use crate::{ratio, real};

/// Up to this strain a lag is shown whole.
pub(crate) const KNEE: Real = real!(0.75);
/// A lag is forgotten beyond this strain, where what is shown has all but stopped growing.
const TAUT: Real = real!(1.25);
/// A target that the shot itself puts at the edge still has this share of a centred one's room.
pub(crate) const LEAST_ROOM: Ratio = ratio!(0.25);
/// A lag below this share of the arc from the target to the nearest edge is below the knee in any direction.
const SURELY_SLACK: Ratio = ratio!(0.4);

/// How much of a lag under this strain is shown. What is shown nears a strain of 1, with no jump in its acceleration.
pub(crate) fn shown_share(strain: Real) -> Ratio {
    if strain <= KNEE {
        return Ratio::ONE;
    }
    let (over, give) = (strain - KNEE, Real::ONE - KNEE);
    (KNEE + give * over.share_of((over.squared() + give.squared()).sqrt())).share_of(strain)
}

/// How much of a lag under this strain its filter should forget.
pub(crate) fn excess_share(strain: Real) -> Ratio {
    if strain <= TAUT { Ratio::ZERO } else { TAUT.share_of(strain).rest() }
}

/// The room round one shot's target.
pub(crate) struct Leash<'a> {
    shot: &'a Shot,
    distance: Real,
    /// Of the way from the frame's centre to its edge.
    frame: Ratio,
    aspect: Real,
    /// So near the eye that the room would be less, the hero's body fills the frame.
    least: Real,
}

impl<'a> Leash<'a> {
    /// `reach` is the longest that the boom can be shown.
    pub fn new(shot: &'a Shot, reach: Real, frame: Ratio, scene: &Scene<'_>) -> Self {
        let least = scene.rig.contents().hero.clearance;
        Self { shot, distance: shot.lens.apparent(shot.distance.min(reach)), frame, aspect: scene.aspect, least }
    }

    /// The strain with the hero `lead` away from the target. One that is plainly below the knee is given as 0.
    pub fn strain(&self, lead: Vec3) -> Real {
        let [right, up] = self.shot.screen;
        let margin = self.shot.lens.fov_y.half() * self.frame * self.aspect.min(Real::ONE) - right.abs().max(up.abs());
        let arc = self.distance * margin.radians().within(Real::ZERO, Real::ONE);
        if lead.exceeds(arc * SURELY_SLACK) { self.exact_strain(lead) } else { Real::ZERO }
    }

    /// The strain, however small.
    pub fn exact_strain(&self, lead: Vec3) -> Real {
        let ([right, up], slope) = (self.shot.screen, self.shot.lens.slope() * self.frame);
        let (lead, place) = (self.shot.axes().local(lead), Dir::looking((-right).angle(), up) * self.distance);
        // Depth is -z. Each edge is a plane through the eye, so a hero who comes nearer nears both of a pair.
        let pair = |slope: Real, lead_aside: Real, aside: Real| {
            let half = -place.z * slope;
            let edge = |lead_aside: Real, aside: Real| {
                // An off-centre body does not fill the frame, and from close by its head leaves before its pivot.
                let least = if aside > Real::ZERO { self.least * aside.ramp(half, Real::ZERO) } else { self.least };
                let (head, room) = (self.least * LEAST_ROOM, (half - aside).max(least));
                (lead_aside + lead.z * slope) / room.max(half.abs() * LEAST_ROOM - head).max(head)
            };
            edge(lead_aside, aside).max(edge(-lead_aside, -aside)).max(Real::ZERO)
        };
        // One who runs off stays in frame, but may not get twice as far away.
        let away = -lead.z / self.distance.max(self.least);
        let (across, upright) = (pair(slope * self.aspect, lead.x, place.x).max(away), pair(slope, lead.y, place.y));
        (across.squared() + upright.squared()).sqrt()
    }
}
