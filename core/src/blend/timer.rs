//! A node of the blend tree: a group of averaged cameras, crossfading over everything older.

use super::list::{Crossfade, Timed};
use crate::blend::BlendContext;
use crate::math::{Dt, Ratio, Seconds};
use crate::schema::{Name, state};
use crate::select::{Group, Share, Zone};
use crate::shot::{Shot, Side};
use crate::shots::ActiveCamera;
use crate::view::Warnings;

/// The least that a member weighs, so that a group whose weights all fall to nothing is still an average.
const FLOOR: Ratio = Ratio::from_bits(64);

state! {
    /// An entry of the timer list: a camera, or an average of some, fading in over all that is older.
    #[non_exhaustive]
    pub struct Timer {
        /// How long it has run.
        pub elapsed: Seconds,
        /// How long it runs for.
        pub duration: Seconds,
        pub(crate) group: Group,
        pub(super) ease: [Ratio; 2],
        /// The yaw from what is below to this, the way round that was chosen.
        pub(super) side: Side,
        /// Whether its camera has had the view's direction from the start.
        pub(super) aimed: bool,
    }
}

impl Timed for Timer {
    fn crossfade(&self) -> Crossfade {
        Timer::crossfade(self)
    }

    fn add_time(&mut self, dt: Dt) {
        self.elapsed += dt;
    }
}

impl Timer {
    /// Its camera, or the first of them.
    pub fn camera(&self) -> Name {
        self.group.first().map_or(Name::NONE, |member| member.camera)
    }

    /// Its cameras, each with its weight in their average.
    pub fn cameras(&self) -> impl Iterator<Item = (Name, Ratio)> {
        self.group.iter().map(|member| (member.camera, member.weight))
    }

    /// Its clock and its ease.
    pub fn crossfade(&self) -> Crossfade {
        Crossfade { elapsed: self.elapsed, duration: self.duration, ease: self.ease }
    }

    /// How much of what is below it has been replaced.
    pub fn weight(&self) -> Ratio {
        self.crossfade().weight()
    }

    pub(super) fn weight_after(&self, ahead: Seconds) -> Ratio {
        self.crossfade().weight_after(ahead)
    }

    pub(super) fn is_done(&self) -> bool {
        self.crossfade().is_done()
    }

    pub(crate) fn has(&self, camera: Name) -> bool {
        self.group.iter().any(|member| member.camera == camera)
    }

    /// What its cameras show. An average is kept in `average`.
    pub(super) fn shot<'a>(
        &mut self,
        cast: &'a [ActiveCamera],
        average: &'a mut Option<Shot>,
        context: &mut BlendContext<'_>,
    ) -> Option<&'a Shot> {
        if let [only] = self.group.as_mut_slice() {
            only.weight = Ratio::ONE;
            return cast.iter().find(|live| live.name == only.camera)?.shot.as_ref();
        }
        *average = self.average(cast, context);
        average.as_ref()
    }

    /// The weighted average of its cameras, as a chain of binary blends.
    fn average(&mut self, cast: &[ActiveCamera], context: &mut BlendContext<'_>) -> Option<Shot> {
        let live = |name: Name| cast.iter().find(|live| live.name == name);
        let (rig, hero) = (context.rig, context.frame.to_rig(context.subjects.hero.pivot));
        // Weights are kept at a quarter, so that four of them add up within range.
        let (mut total, quarter) = (Ratio::ZERO, Ratio::HALF.half());
        let mut average: Option<Shot> = None;
        for member in &mut self.group {
            member.weight = Ratio::ZERO;
            let Some(ActiveCamera { shot: Some(shot), weight, .. }) = live(member.camera) else { continue };
            member.weight = match member.share {
                Share::Whole => *weight * quarter,
                Share::Zone => {
                    rig.find::<Zone>(member.zone).map_or(Ratio::ZERO, |zone| zone.weight(rig, hero)) * *weight * quarter
                }
                Share::Rest => quarter - total,
            }
            .max(FLOOR);
            total += member.weight;
            let fragile =
                average.get_or_insert(*shot).blend_toward(shot, member.weight.share_of(total), &mut member.side);
            context.report.warnings.raise_unless(!fragile, Warnings::FRAGILE_BLEND);
        }
        self.group.iter_mut().for_each(|member| member.weight = member.weight.share_of(total));
        average
    }
}
