//! What looks on while a walk is run.

use anyhow::Result;
use dollygrip::{Camera, View};
use glam::DVec2;

use super::Cues;
use crate::files::level::Triangle;
use crate::files::trace::Frame;
use crate::scoring::Scorer;

/// Sees a run as it goes.
pub trait Watcher {
    /// Before the first tick.
    fn start(&mut self, _camera: &mut Camera) -> Result<()> {
        Ok(())
    }

    /// For each row of the walk, with its mouse movement in degrees, before any frame that shows that movement.
    fn mouse(&mut self, _t: f64, _degrees: DVec2) {}

    /// After each tick, which ended at `t` in the walk.
    fn tick(&mut self, _t: f64, _cues: &Cues, _view: &View, _camera: &mut Camera) -> Result<()> {
        Ok(())
    }

    /// For each drawn frame, with the triangles of the parts that move.
    fn frame(&mut self, _frame: &Frame, _view: &View, _moving: &[Triangle]) -> Result<()> {
        Ok(())
    }
}

impl Watcher for () {}

/// Both see everything, the first first.
impl<A: Watcher, B: Watcher> Watcher for (A, B) {
    fn start(&mut self, camera: &mut Camera) -> Result<()> {
        self.0.start(camera).and_then(|()| self.1.start(camera))
    }

    fn mouse(&mut self, t: f64, degrees: DVec2) {
        self.0.mouse(t, degrees);
        self.1.mouse(t, degrees);
    }

    fn tick(&mut self, t: f64, cues: &Cues, view: &View, camera: &mut Camera) -> Result<()> {
        self.0.tick(t, cues, view, camera).and_then(|()| self.1.tick(t, cues, view, camera))
    }

    fn frame(&mut self, frame: &Frame, view: &View, moving: &[Triangle]) -> Result<()> {
        self.0.frame(frame, view, moving).and_then(|()| self.1.frame(frame, view, moving))
    }
}

impl<W: Watcher> Watcher for Option<W> {
    fn start(&mut self, camera: &mut Camera) -> Result<()> {
        self.as_mut().map_or(Ok(()), |watcher| watcher.start(camera))
    }

    fn mouse(&mut self, t: f64, degrees: DVec2) {
        if let Some(watcher) = self {
            watcher.mouse(t, degrees);
        }
    }

    fn tick(&mut self, t: f64, cues: &Cues, view: &View, camera: &mut Camera) -> Result<()> {
        self.as_mut().map_or(Ok(()), |watcher| watcher.tick(t, cues, view, camera))
    }

    fn frame(&mut self, frame: &Frame, view: &View, moving: &[Triangle]) -> Result<()> {
        self.as_mut().map_or(Ok(()), |watcher| watcher.frame(frame, view, moving))
    }
}

impl Watcher for Scorer {
    fn mouse(&mut self, t: f64, degrees: DVec2) {
        self.push_mouse(t, degrees);
    }

    fn tick(&mut self, _: f64, _: &Cues, view: &View, camera: &mut Camera) -> Result<()> {
        self.intent.tick(view, camera);
        Ok(())
    }

    fn frame(&mut self, frame: &Frame, _: &View, moving: &[Triangle]) -> Result<()> {
        self.push_with(frame, moving)
    }
}
