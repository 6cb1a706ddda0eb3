//! The end of a tick: what the next one needs of it, and the report.

use super::DirectorOf;
use super::basis::ViewTurn;
use super::last::LastTick;
use super::stages::Selected;
use super::start::Tick;
use crate::blend::Blended;
use crate::guard::Guarded;
use crate::math::Ratio;
use crate::overlay::Overlaid;
use crate::schema::Name;
use crate::shots::Shots;
use crate::view::{Happening, Warnings};

/// What the stages of one tick have returned.
pub(super) struct Results<'a> {
    pub selected: &'a Selected,
    pub shots: &'a Shots,
    pub blended: &'a Blended,
    pub guarded: &'a Guarded,
    pub overlaid: &'a Overlaid,
}

impl<const C: usize, const T: usize, const K: usize, const B: usize, const O: usize, const R: usize, const H: usize>
    DirectorOf<C, T, K, B, O, R, H>
{
    /// The first half of the view stage: keeps what `view` and the next tick need. It has a stack frame of its own.
    #[inline(never)]
    pub(super) fn finish(&mut self, results: &Results<'_>, tick: &Tick<'_>) {
        let Results { selected, shots, blended, guarded, overlaid } = *results;
        let (camera, base_share) = (self.live().unwrap_or_default(), self.base_share());
        let live = self.cast.iter().find(|active| active.name == camera);
        let turn = ViewTurn {
            yaw: guarded.pose.heading().0,
            mouse: blended.direct.yaw,
            changes: selected.change.activated || guarded.cut,
            swinging: live.is_some_and(|live| live.orbit.swinging),
            settled: self.timers.len() == 1 && base_share == Ratio::ZERO,
        };
        let movement = tick.input.reading.controls.movement;
        self.basis.update(&turn, movement, &tick.steering, &tick.rig.contents().movement, tick.time.real_dt);

        let last = LastTick::advance(&mut self.last, blended, guarded, overlaid, &self.subjects.hero);
        (last.camera, last.aspect) = (camera, tick.aspect);
        last.steered = shots.turn_room.zip(live).map(|(room, live)| (room, live.share + base_share));

        self.demand = tick.queries.demand();
        self.blend.get_mut().into_iter().for_each(|blend| blend.note_view(guarded.cut, tick.time.eye_dt()));
        if let (Some(record), Some(history)) = (tick.rig.features().history, self.history.get_mut()) {
            record(history, &guarded.pose, guarded.cut, tick.time.dt);
        }
        self.subjects.shed_lag(shots.excess_lag);
        self.report.warnings.raise_unless(blended.cut || !guarded.cut, Warnings::FORCED_CUT);
        self.close_report(tick.queries.warnings(), guarded.cut, camera);
    }

    fn close_report(&mut self, warnings: Warnings, cut: bool, camera: Name) {
        self.report.warnings |= warnings;
        if cut {
            self.cuts = self.cuts.wrapping_add(1);
            self.report.announce(Happening::Cut, camera);
        }
        for event in &mut self.report.events {
            (event.tick, event.sequence) = (self.tick, self.events);
            self.events = self.events.wrapping_add(1);
        }
    }
}
