//! Distance and field of view as curves of pitch.

use crate::math::{Real, Turn};
use crate::schema::{List, settings};
use crate::shots::Scene;
use crate::shots::behaviours::spline;
use crate::shots::{ShotStage, Take};

settings! {
    /// Changes the boom and the lens with the pitch: long for a view from above, short and wide for one from the
    /// ground. List it before `anticipate`.
    pub struct PitchCurve {
        /// From the lowest pitch to the highest. The curve is smooth, never overshoots, and is level beyond its ends.
        points: List<PitchPoint> = List::EMPTY;
    }
    rules |it, rig| {
        (2..=32).contains(&it.points.len()) => points "must have 2 to 32 entries";
        rig.items(it.points).is_sorted_by(|a, b| a.pitch < b.pitch) => points "must rise in pitch";
    }

    /// What a pitch curve does at one pitch.
    pub struct PitchPoint {
        /// Down is negative.
        pitch: Turn = Turn::ZERO, -90..=90 "degrees";
        /// Multiplies the boom's length.
        distance: Real = Real::ONE, 0..=100 "";
        /// Is added to the vertical field of view.
        fov: Turn = Turn::ZERO, -90..=90 "degrees";
    }
}

impl ShotStage for PitchCurve {
    type State = ();

    fn step(&self, (): &mut (), take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let (rig, shot) = (scene.rig, &mut take.shot);
        let index = rig.items(self.points).take_while(|point| point.pitch <= shot.pitch).count().saturating_sub(1);
        let Some(from) = rig.item(self.points, index) else { return };
        let to = rig.item(self.points, index.saturating_add(1)).unwrap_or(from);
        let before = rig.item(self.points, index.wrapping_sub(1)).unwrap_or(from);
        let after = rig.item(self.points, index.saturating_add(2)).unwrap_or(to);
        let along = |value: fn(&PitchPoint) -> crate::math::Coord| {
            let [before, span, after] = [(before, from), (from, to), (to, after)].map(|(from, to)| spline::CubicSpan {
                rise: value(&to) - value(&from),
                run: (to.pitch - from.pitch).to_number().to_real(),
            });
            let slopes = [before.slope_into(&span), span.slope_into(&after)];
            value(&from) + span.hermite(slopes, shot.pitch.ramp(from.pitch, to.pitch))
        };
        let (distance, fov) = (along(|point| point.distance.into()), along(|point| point.fov.to_number()));
        shot.distance = shot.distance * distance.to_real();
        shot.lens = shot.lens.with_fov(shot.lens.fov_y + Turn::from_number(fov));
    }
}
