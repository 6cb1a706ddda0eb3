//! Scores a run, and keeps what the camera saw at each of its troubles. Its memory is bounded.

use std::collections::VecDeque;
use std::sync::Arc;

use anyhow::Result;
use dollygrip::{Camera, View, Warnings};
use glam::{DVec2, DVec3};

use super::blame::{Blame, CameraLog};
use crate::files::level::Triangle;
use crate::reports::picture::Sight;
use crate::scoring::{CROWDED_M, Figures, Frame, KEPT, Scorer, TIMED_FRAMES, Trouble, chest_distance};
use crate::simulation::world::float;
use crate::simulation::{Cues, Watcher};

/// How long before a trouble its first picture is taken.
const LEAD_S: f64 = 0.1;
/// The scorer may name a frame this long after it was drawn, and `LEAD_S` is up to 100 frames more.
const REMEMBERED: usize = TIMED_FRAMES + 101;
/// How long the eye must stay close for that to be trouble.
const CROWDED_S: f64 = 1.0;

/// A drawn frame.
#[derive(Clone, Debug)]
pub struct SeenFrame {
    /// What was seen.
    pub sight: Sight,
    /// What was making the view.
    pub blame: Blame,
}

/// A spell of trouble.
#[derive(Clone, Debug)]
pub struct Finding {
    /// What went wrong.
    pub trouble: Trouble,
    /// The time of its first frame.
    pub start_s: f64,
    /// How long it went on.
    pub duration_s: f64,
    /// Just before it, and once it was plain.
    pub moments: [SeenFrame; 2],
}

impl Finding {
    /// What was making the view once the trouble was plain.
    pub fn blame(&self) -> &Blame {
        &self.moments[1].blame
    }

    /// Which camera or blend is at fault, and what usually mends it.
    pub fn diagnosis(&self) -> [String; 2] {
        [self.blame().culprit(self.trouble), self.blame().remedy(self.trouble).into()]
    }
}

/// What a [`TroubleFinder`] saw.
pub struct Findings {
    /// The scorer's.
    pub figures: Figures,
    /// The first 50 of each kind, in order of time.
    pub list: Vec<Finding>,
    /// How many more there were.
    pub unlisted: u64,
}

/// A trouble that the scorer does not list.
struct SpellTracker {
    trouble: Trouble,
    /// Shorter ones do not count.
    shortest: f64,
    /// When the current one began, the moment before that, and whether it has been counted.
    current: Option<(f64, SeenFrame, bool)>,
    count: usize,
    kept: Vec<Finding>,
}

/// A [`Watcher`] that finds trouble.
pub struct TroubleFinder {
    scorer: Scorer,
    pub(super) cameras: CameraLog,
    recent: VecDeque<SeenFrame>,
    /// For each of [`Trouble::SCORED`], the moments of each incident that the scorer has kept.
    moments: [Vec<[SeenFrame; 2]>; Trouble::SCORED.len()],
    spells: [SpellTracker; 2],
    targets: Arc<[(DVec3, f64)]>,
    /// Whether the last tick warned of a fragile blend, and whether any has since the last frame.
    fragile: (bool, bool),
}

impl TroubleFinder {
    /// With a scorer that has seen no frames.
    pub fn new(scorer: Scorer) -> Self {
        let spells = [(Trouble::Crowded, CROWDED_S), (Trouble::FragileBlend, 0.0)]
            .map(|(trouble, shortest)| SpellTracker { trouble, shortest, current: None, count: 0, kept: Vec::new() });
        let (cameras, recent, moments, targets, fragile) = Default::default();
        Self { scorer, cameras, recent, moments, spells, targets, fragile }
    }

    /// The last few hundred frames, oldest first.
    pub(super) fn recent(&self) -> &VecDeque<SeenFrame> {
        &self.recent
    }

    /// After the last frame.
    pub fn finish(self) -> Findings {
        let figures = self.scorer.finish();
        let (mut list, mut unlisted) = (Vec::new(), figures.incidents_unlisted);
        for (trouble, moments) in Trouble::SCORED.into_iter().zip(self.moments) {
            let mut moments = moments.into_iter();
            for incident in figures.incidents.iter().filter(|incident| incident.kind == trouble) {
                // The scorer finds the pops and whips of a short walk only at its end.
                let moments = moments.next().unwrap_or_else(|| around(&self.recent, incident.start_s));
                list.push(Finding { trouble, start_s: incident.start_s, duration_s: incident.duration_s, moments });
            }
        }
        for spells in self.spells {
            unlisted += (spells.count - spells.kept.len()) as u64;
            list.extend(spells.kept);
        }
        list.sort_by(|a, b| a.start_s.total_cmp(&b.start_s));
        Findings { figures, list, unlisted }
    }
}

/// The frames `LEAD_S` before a time and at it, give or take the rounding of an incident's time.
fn around(recent: &VecDeque<SeenFrame>, t: f64) -> [SeenFrame; 2] {
    let index = |t: f64| recent.partition_point(|moment| moment.sight.frame.t < t + 0.00051).saturating_sub(1);
    [t - LEAD_S, t].map(|t| recent[index(t)].clone())
}

impl SpellTracker {
    fn note(&mut self, holds: bool, recent: &VecDeque<SeenFrame>, t: f64) {
        if let Some((start, _, true)) = self.current
            && let Some(finding) = self.kept.get_mut(self.count - 1)
        {
            finding.duration_s = t - start;
        }
        if !holds {
            self.current = None;
            return;
        }
        let (start, before, counted) = self.current.get_or_insert_with(|| (t, around(recent, t)[0].clone(), false));
        if !*counted && t - *start >= self.shortest {
            (*counted, self.count) = (true, self.count + 1);
            if self.kept.len() < KEPT {
                let moments = [before.clone(), recent[recent.len() - 1].clone()];
                self.kept.push(Finding { trouble: self.trouble, start_s: *start, duration_s: t - *start, moments });
            }
        }
    }
}

impl Watcher for TroubleFinder {
    fn mouse(&mut self, t: f64, degrees: DVec2) {
        self.scorer.push_mouse(t, degrees);
    }

    fn tick(&mut self, t: f64, cues: &Cues, view: &View, camera: &mut Camera) -> Result<()> {
        self.scorer.tick(t, cues, view, camera)?;
        self.cameras.tick(view, camera);
        let targets = cues.input().targets.iter().map(|target| {
            (target.position.to_bits().map(float).into(), float(target.radius.to_number().to_bits()).clamp(0.1, 0.6))
        });
        self.targets = targets.collect();
        let fragile = view.warnings().has(Warnings::FRAGILE_BLEND);
        self.fragile = (fragile, fragile || self.fragile.1);
        Ok(())
    }

    fn frame(&mut self, frame: &Frame, _: &View, moving: &[Triangle]) -> Result<()> {
        let blame = self.cameras.blame(self.scorer.intent.forced_cut);
        self.scorer.push_with(frame, moving)?;
        let unmoved = self.recent.back().map(|last| &last.sight.moving).filter(|last| ***last == *moving);
        let moving = unmoved.cloned().unwrap_or_else(|| moving.into());
        if self.recent.len() == REMEMBERED {
            self.recent.pop_front();
        }
        let sight = Sight { frame: *frame, moving, targets: self.targets.clone() };
        self.recent.push_back(SeenFrame { sight, blame });

        for (kind, moments) in Trouble::SCORED.into_iter().zip(&mut self.moments) {
            moments.extend(self.scorer.starts(kind).skip(moments.len()).map(|t| around(&self.recent, t)));
            // In the first frame of these, half of the hero still shows.
            if matches!(kind, Trouble::Hidden | Trouble::OffScreen)
                && self.scorer.is_going_on(kind)
                && self.scorer.starts(kind).last().is_some_and(|start| frame.t - start < LEAD_S)
                && let Some(([_, plain], now)) = moments.last_mut().zip(self.recent.back())
            {
                *plain = now.clone();
            }
        }
        let fragile = std::mem::take(&mut self.fragile.1) || self.fragile.0;
        let crowded = chest_distance(frame) < CROWDED_M && !self.scorer.intent.excuses(Trouble::Crowded);
        for (spells, holds) in self.spells.iter_mut().zip([crowded, fragile]) {
            spells.note(holds, &self.recent, frame.t);
        }
        Ok(())
    }
}
