//! Keeps what a report shows of a run. Its memory is bounded, however long the walk.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use dollygrip::{Camera, Name, Rig, View};
use glam::{DVec2, DVec3};

use super::blame::KnownCamera;
use super::findings::{Findings, SeenFrame, TroubleFinder};
use super::thinned::Thinned;
use crate::files::level::Triangle;
use crate::scoring::{Frame, Scorer, chest_distance, rates};
use crate::simulation::world::float;
use crate::simulation::{Cues, Tally, Watcher};

/// The most points in a plot, in a path on the map, and in the strip of pictures.
const MOST: [usize; 3] = [1600, 8000, 64];

/// The plots over some frames. It keeps extremes, so that a spike one frame long still shows.
pub(super) struct PlotBin {
    pub t: f64,
    /// The least.
    pub distance: f64,
    /// The most.
    pub acceleration: f64,
    /// The most.
    pub turn_rate: f64,
    /// Each camera's share of the view in the first frame.
    pub shares: Vec<(Name, f64)>,
}

/// A point of the paths.
pub(super) struct PathPoint {
    pub t: f64,
    pub hero: DVec3,
    pub eye: DVec3,
    pub cuts: u32,
}

/// A [`Watcher`] that gathers a [`Run`].
pub struct Journal {
    finder: TroubleFinder,
    bins: Thinned<PlotBin>,
    steps: Thinned<PathPoint>,
    strip: Thinned<SeenFrame>,
    shares: Vec<(Name, f64)>,
    rig: Option<Rig>,
}

/// One rig's run along a walk, ready for a page.
pub struct Run {
    /// What to call the rig.
    pub name: String,
    /// Its figures and its troubles.
    pub findings: Findings,
    /// What its ticks cost.
    pub tally: Tally,
    /// Each that has been in play. Some may have left with their chunk.
    cameras: BTreeMap<Name, Arc<KnownCamera>>,
    /// The command that opens the run in the playground, less the `--at` that says when.
    pub play_command: Option<String>,
    /// As the run left it, with the chunks that were then loaded.
    pub(super) rig: Option<Rig>,
    pub(super) end: f64,
    pub(super) bins: Vec<PlotBin>,
    pub(super) steps: Vec<PathPoint>,
    pub(super) strip: Vec<SeenFrame>,
}

impl Journal {
    /// With a scorer that has seen no frames.
    pub fn new(scorer: Scorer) -> Self {
        let bins = Thinned::<PlotBin>::new(MOST[0], |bin, next| {
            bin.distance = bin.distance.min(next.distance);
            bin.acceleration = bin.acceleration.max(next.acceleration);
            bin.turn_rate = bin.turn_rate.max(next.turn_rate);
        });
        let (steps, strip) = (Thinned::new(MOST[1], |_, _| ()), Thinned::new(MOST[2], |_, _| ()));
        Self { finder: TroubleFinder::new(scorer), bins, steps, strip, shares: Vec::new(), rig: None }
    }

    /// After the last frame.
    pub fn finish(mut self, name: &str, tally: Tally) -> Run {
        Run {
            name: name.into(),
            end: self.finder.recent().back().map_or(0.0, |last| last.sight.frame.t),
            cameras: std::mem::take(&mut self.finder.cameras.known),
            findings: self.finder.finish(),
            tally,
            play_command: None,
            rig: self.rig,
            bins: self.bins.items,
            steps: self.steps.items,
            strip: self.strip.items,
        }
    }

    /// The eye's acceleration and the view's turn rate up to this frame, over the scorer's window. A cut is neither.
    fn rates(&self, frame: &Frame) -> Option<(f64, f64)> {
        let back = |frames: usize| Some(self.finder.recent().iter().nth_back(frames)?.sight.frame);
        let window = usize::from(rates::window(frame.t - back(1)?.t));
        let (middle, oldest) = (back(window)?, back(2 * window).filter(|oldest| oldest.cuts == frame.cuts)?);
        let span = frame.t - middle.t;
        let axes = [middle.rotation, frame.rotation].map(|rotation| rotation.normalize() * DVec3::Z);
        Some((rates::acceleration([oldest.eye, middle.eye, frame.eye], span), rates::turn_rate(axes, span)))
    }
}

impl Watcher for Journal {
    fn mouse(&mut self, t: f64, degrees: DVec2) {
        self.finder.mouse(t, degrees);
    }

    fn tick(&mut self, t: f64, cues: &Cues, view: &View, camera: &mut Camera) -> Result<()> {
        self.shares =
            camera.director().shares().map(|(name, share)| (name, float(share.to_number().to_bits()))).collect();
        self.rig = Some(camera.rig().clone());
        self.finder.tick(t, cues, view, camera)
    }

    fn frame(&mut self, frame: &Frame, view: &View, moving: &[Triangle]) -> Result<()> {
        self.finder.frame(frame, view, moving)?;
        let (Frame { t, hero, eye, cuts, .. }, distance) = (*frame, chest_distance(frame));
        let (acceleration, turn_rate) = self.rates(frame).unwrap_or_default();
        self.bins.push(PlotBin { t, distance, acceleration, turn_rate, shares: self.shares.clone() });
        self.steps.push(PathPoint { t, hero, eye, cuts });
        self.finder.recent().back().into_iter().for_each(|moment| self.strip.push(moment.clone()));
        Ok(())
    }
}

impl Run {
    /// The name that the rig gives a camera.
    pub(super) fn camera(&self, name: Name) -> &str {
        self.cameras.get(&name).map_or("(older blends)", |camera| &camera.name)
    }
}
