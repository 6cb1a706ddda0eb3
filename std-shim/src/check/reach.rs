//! How often a run has reached each hard case.

use std::collections::BTreeSet;

use dollygrip_core::Name;
use dollygrip_core::math::Quat;
use dollygrip_core::view::Warnings;

use super::model::{Model, ROOM};
use super::numbers::degrees;
use super::tick::Tick;

/// What some ticks have reached. Each count is of ticks.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reach {
    /// All of them.
    pub ticks: u64,
    /// With a blend under way.
    pub blends: u64,
    /// With the timer list or the submission list full.
    pub full_lists: u64,
    /// In which older blends collapsed.
    pub collapses: u64,
    /// With cameras averaged.
    pub averages: u64,
    /// With a blend through more than 150 degrees of yaw.
    pub half_turns: u64,
    /// With the blended shot within 2 degrees of the vertical, or with a pole of its own.
    pub poles: u64,
    /// With an edited rig.
    pub edits: u64,
    /// With a cut.
    pub cuts: u64,
    /// Each camera that has won, alone or in an average.
    pub winners: BTreeSet<Name>,
    /// Each fragile blend or average of just two cameras.
    pub fragile: BTreeSet<(Name, Name)>,
}

impl Reach {
    /// Each count but `ticks`, with its name.
    pub fn counts(&self) -> [(&'static str, u64); 8] {
        let Self { blends, full_lists, collapses, averages, half_turns, poles, edits, cuts, .. } = *self;
        [
            ("blends", blends),
            ("full_lists", full_lists),
            ("collapses", collapses),
            ("averages", averages),
            ("half_turns", half_turns),
            ("poles", poles),
            ("edits", edits),
            ("cuts", cuts),
        ]
    }

    /// Adds another run's.
    pub fn add(&mut self, other: &Self) {
        self.ticks += other.ticks;
        self.blends += other.blends;
        self.full_lists += other.full_lists;
        self.collapses += other.collapses;
        self.averages += other.averages;
        self.half_turns += other.half_turns;
        self.poles += other.poles;
        self.edits += other.edits;
        self.cuts += other.cuts;
        self.winners.extend(&other.winners);
        self.fragile.extend(&other.fragile);
    }

    pub(super) fn note(&mut self, tick: &Tick<'_>, model: &Model) {
        let (timers, shot) = (&model.timers.list, tick.director.blended_shot().unwrap_or_default());
        self.ticks += 1;
        self.blends += u64::from(timers.iter().any(|timer| !timer.is_done()));
        self.full_lists += u64::from(timers.len() == ROOM || tick.warns(Warnings::LIST_FULL));
        self.collapses += u64::from(model.timers.has_collapsed);
        self.averages += u64::from(timers.iter().any(|timer| timer.cameras.len() > 1));
        self.half_turns += u64::from(timers.iter().any(|timer| !timer.is_done() && timer.arc.span.abs() > 150.0));
        self.poles += u64::from(degrees(shot.pitch).abs() > 88.0 || shot.pole != Quat::IDENTITY);
        self.edits += u64::from(tick.edited && tick.last.is_some());
        self.cuts += u64::from(tick.has_cut());
        self.winners.extend(timers.last().into_iter().flat_map(|timer| &timer.cameras));
        if tick.warns(Warnings::FRAGILE_BLEND)
            && timers[0].is_done()
            && let [from, to] = Vec::from_iter(timers.iter().flat_map(|timer| &timer.cameras))[..]
            && from != to
            && (timers.len() == 1 || !tick.rig_cuts(*from, *to))
        {
            self.fragile.insert((*from, *to));
        }
    }
}
