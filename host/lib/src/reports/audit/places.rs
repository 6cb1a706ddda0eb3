//! Gathers the trouble of many walks into places, worst first.

use std::collections::BTreeMap;

use glam::DVec3;

use crate::reports::Finding;
use crate::scoring::Trouble;

/// A place is the trouble within this many metres of its worst.
const RADIUS: f64 = 3.0;
/// A hero who is out of sight for less than this has only passed behind something.
const GLIMPSE_S: f64 = 0.1;
/// Jitter that is over sooner than this is hardly seen.
const TREMOR_S: f64 = 0.25;

/// Somewhere that the camera has trouble.
pub struct Place {
    /// The hero's feet at its worst.
    pub position: DVec3,
    /// The sum of its findings' weights.
    pub score: f64,
    /// How often each trouble arose.
    pub counts: BTreeMap<Trouble, usize>,
    /// The index of the walk in which it was worst.
    pub walk: usize,
    /// What happened then.
    pub worst: Finding,
}

/// How bad a finding is. At 0 it is not trouble at all.
pub fn weight(finding: &Finding) -> f64 {
    let seconds = finding.duration_s.min(3.0);
    match finding.trouble {
        Trouble::Clip | Trouble::Tunnel | Trouble::Inside => 20.0,
        Trouble::Cut => 8.0,
        Trouble::Pop | Trouble::Snap | Trouble::AimError => 5.0,
        Trouble::Jitter if seconds < TREMOR_S => 0.0,
        Trouble::Jitter => 4.0 * seconds,
        Trouble::Whip => 3.0,
        Trouble::Hidden | Trouble::OffScreen if seconds < GLIMPSE_S => 0.0,
        Trouble::Hidden | Trouble::OffScreen => 10.0 * seconds,
        Trouble::FragileBlend => 2.0,
        Trouble::Crowded => 0.5 * seconds,
    }
}

pub fn feet(finding: &Finding) -> DVec3 {
    finding.moments[1].sight.frame.hero
}

/// From findings, each with the index of its walk.
pub fn gather<'a>(findings: impl Iterator<Item = (usize, &'a Finding)>) -> Vec<Place> {
    let mut findings: Vec<_> = findings.collect();
    findings.sort_by(|a, b| weight(b.1).total_cmp(&weight(a.1)));
    let mut places: Vec<Place> = Vec::new();
    for (walk, finding) in findings {
        let position = feet(finding);
        let index = places.iter().position(|place| place.position.distance(position) <= RADIUS).unwrap_or_else(|| {
            places.push(Place { position, score: 0.0, counts: BTreeMap::new(), walk, worst: finding.clone() });
            places.len() - 1
        });
        places[index].score += weight(finding);
        *places[index].counts.entry(finding.trouble).or_default() += 1;
    }
    places.sort_by(|a, b| b.score.total_cmp(&a.score));
    places
}
