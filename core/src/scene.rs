//! What every stage can see in a tick.

use crate::frame::Frame;
use crate::input::{Command, Input, Options, Steering};
use crate::math::{Dt, Ratio, Real, Turn};
use crate::obstacles::Obstacles;
use crate::probe::Probe;
use crate::rig::Rig;
use crate::shots::{Extensions, Pose};
use crate::subjects::Subjects;
use crate::view::{Report, Warnings};

/// What every stage can see in a tick. Positions are in stage space: see [`Frame`].
#[non_exhaustive]
pub struct Scene<'a> {
    /// Game time since the last tick. It is 0 when only the mouse has moved, or a command has come.
    pub dt: Dt,
    /// Wall-clock time since the last tick.
    pub real_dt: Dt,
    /// The view's width over its height.
    pub aspect: Real,
    /// The rig.
    pub rig: &'a Rig<'a>,
    /// The tick's input, which is in world space.
    pub input: &'a Input<'a>,
    /// The player's preferences.
    pub options: &'a Options,
    /// The way from the world and the rig to stage space.
    pub frame: &'a Frame,
    /// The hero and the targets.
    pub subjects: &'a Subjects,
    /// What was shown in the last tick, without shake; nothing after a snap.
    pub shown: Option<Pose>,
    /// The way to the world's surfaces.
    pub probe: Probe<'a>,
    /// The last few views.
    pub history: &'a crate::director::History,
    pub(crate) focus: &'a crate::shots::Focus,
    pub(crate) wishes: &'a crate::shots::Wishes,
    pub(crate) route: &'a mut crate::route::Route,
    /// The yaw and pitch that the guard had added to `shown`.
    pub(crate) reaimed: [Turn; 2],
    pub(crate) steering: Steering,
    /// The layers that count for the camera that is running, or after the blend for its result.
    pub(crate) obstacles: Obstacles,
    /// The turn to a better viewpoint, in a tick in which the guard cuts.
    pub(crate) cut_turn: Turn,
    pub(crate) environment: crate::shots::Environment,
    pub(crate) report: &'a mut Report,
    pub(crate) extensions: &'a dyn Extensions,
}

impl<'a> Scene<'a> {
    /// Raises a warning in this tick's view.
    pub fn warn(&mut self, warning: Warnings) {
        self.report.warnings |= warning;
    }

    /// A target as the game reports it in this tick, unfiltered, but in stage space.
    pub fn target(&self, name: crate::Name) -> Option<crate::subjects::Target> {
        self.input.staged_target(name, self.frame)
    }

    /// The time in which the eye keeps clear of walls. In slow motion it is the wall clock's, as the stick's is.
    pub(crate) fn eye_dt(&self) -> Dt {
        self.dt.max(self.real_dt)
    }

    /// Game time's share of that.
    pub(crate) fn pace(&self) -> Ratio {
        if self.dt >= self.real_dt { Ratio::ONE } else { self.dt.share_of(self.real_dt) }
    }

    /// What was shown, turned as the cameras asked rather than as the guard left it.
    pub(crate) fn intended(&self) -> Option<Pose> {
        let [left, up] = self.reaimed;
        self.shown.map(|shown| Pose { yaw: shown.yaw - left, pitch: shown.pitch - up, ..shown })
    }

    /// Raises a warning unless `fine`.
    pub(crate) fn warn_unless(&mut self, fine: bool, warning: Warnings) {
        if !fine {
            self.warn(warning);
        }
    }

    /// This tick's commands.
    pub(crate) fn commands(&self) -> core::slice::Iter<'a, Command> {
        self.input.commands.iter()
    }
}
