//! Joins bad frames into spells, counts them all and remembers the first few.

use serde::{Deserialize, Serialize};

use super::Trouble;

/// For each kind, so that a flood of one cannot crowd out the first of another.
pub const KEPT: usize = 50;

/// A spell of bad frames.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Incident {
    /// What went wrong.
    pub kind: Trouble,
    /// The time of its first frame.
    pub start_s: f64,
    /// Its frames' time on screen.
    pub duration_s: f64,
}

#[derive(Default)]
struct TroubleCounts {
    frames: u64,
    spells: u64,
    longest: u64,
    /// The first and last frames of the latest spell.
    latest: Option<(u64, u64)>,
    /// Kind, start time and length in frames.
    kept: Vec<(Trouble, f64, u64)>,
}

#[derive(Default)]
pub struct Log([TroubleCounts; Trouble::SCORED.len()]);

impl Log {
    /// Notes a bad frame. It continues a spell that was last bad no more than `reach` frames before.
    pub fn note(&mut self, kind: Trouble, frame: u64, t: f64, reach: u64) {
        let tally = &mut self.0[kind as usize];
        let continued = tally.latest.filter(|&(_, last)| frame - last <= reach);
        let first = continued.map_or(frame, |(first, _)| first);
        let length = frame - first + 1;
        tally.latest = Some((first, frame));
        tally.frames += 1;
        tally.spells += u64::from(continued.is_none());
        tally.longest = tally.longest.max(length);
        if let Some(kept) = tally.kept.get_mut(tally.spells as usize - 1) {
            kept.2 = length;
        } else if tally.kept.len() < KEPT {
            tally.kept.push((kind, t, length));
        }
    }

    pub fn frames(&self, kind: Trouble) -> u64 {
        self.0[kind as usize].frames
    }

    pub fn spells(&self, kind: Trouble) -> u64 {
        self.0[kind as usize].spells
    }

    pub fn starts(&self, kind: Trouble) -> impl Iterator<Item = f64> {
        self.0[kind as usize].kept.iter().map(|kept| kept.1)
    }

    pub fn last_frame(&self, kind: Trouble) -> Option<u64> {
        self.0[kind as usize].latest.map(|(_, last)| last)
    }

    /// In frames.
    pub fn longest(&self, kind: Trouble) -> u64 {
        self.0[kind as usize].longest
    }

    pub fn list(&self, dt: f64, round: impl Fn(f64) -> f64) -> Vec<Incident> {
        let kept = self.0.iter().flat_map(|tally| &tally.kept);
        let mut list: Vec<Incident> = kept
            .map(|&(kind, t, frames)| Incident { kind, start_s: round(t), duration_s: round(frames as f64 * dt) })
            .collect();
        list.sort_by(|a, b| a.start_s.total_cmp(&b.start_s));
        list
    }

    pub fn unlisted(&self) -> u64 {
        self.0.iter().map(|tally| tally.spells - tally.kept.len() as u64).sum()
    }
}
