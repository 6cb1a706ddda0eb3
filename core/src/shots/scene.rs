//! What a behaviour, a constraint or a motion controller can see in a tick.

use crate::fields::Site;
use crate::frame::Frame;
use crate::history::History;
use crate::input::{Command, Input, Options, Steering, Target};
use crate::lens::Lens;
use crate::math::{Dt, Real, Turn, YawPitch};
use crate::obstacles::Obstacles;
use crate::pose::Pose;
use crate::probe::Probe;
use crate::query::Layers;
use crate::rig::Rig;
use crate::route::Route;
use crate::schema::Name;
use crate::shots::{Environment, Extensions, LockAndZoom, PlayerIntent};
use crate::subjects::Subjects;
use crate::time::TickTime;
use crate::view::{Report, Warnings};

/// What a behaviour, a constraint or a motion controller can see in a tick. Positions are in stage space: see [`Frame`].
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
    pub history: &'a History,
    pub(crate) lock_and_zoom: &'a LockAndZoom,
    pub(crate) intent: &'a PlayerIntent,
    /// Nothing if the director has no room for one.
    pub(crate) route: Option<&'a mut Route>,
    pub(crate) reaimed: YawPitch,
    pub(crate) steering: Steering,
    /// The layers that count for the camera that is running.
    pub(crate) obstacles: Obstacles,
    pub(crate) viewpoint_turn: Turn,
    pub(crate) environment: Environment,
    pub(crate) report: &'a mut Report,
    pub(crate) extensions: &'a dyn Extensions,
}

/// The part of a [`Scene`] that no camera changes.
pub(crate) struct Surroundings<'a> {
    pub time: TickTime,
    pub aspect: Real,
    pub rig: &'a Rig<'a>,
    pub input: &'a Input<'a>,
    pub steering: &'a Steering,
    pub options: &'a Options,
    pub frame: &'a Frame,
    pub subjects: &'a Subjects,
    pub history: &'a History,
    pub lock_and_zoom: &'a LockAndZoom,
    pub intent: &'a PlayerIntent,
    /// The last tick's pose, and the turn that the guard had added to it.
    pub shown: Option<&'a Pose>,
    pub reaimed: YawPitch,
    /// The turn to a better viewpoint, in a tick in which the guard cuts.
    pub viewpoint_turn: Turn,
    pub extensions: &'a dyn Extensions,
}

impl<'a> Scene<'a> {
    #[inline]
    pub(crate) fn new(
        around: &Surroundings<'a>,
        probe: Probe<'a>,
        route: Option<&'a mut Route>,
        report: &'a mut Report,
    ) -> Self {
        Self {
            dt: around.time.dt,
            real_dt: around.time.real_dt,
            aspect: around.aspect,
            rig: around.rig,
            input: around.input,
            options: around.options,
            frame: around.frame,
            subjects: around.subjects,
            shown: around.shown.copied(),
            probe,
            history: around.history,
            lock_and_zoom: around.lock_and_zoom,
            intent: around.intent,
            route,
            reaimed: around.reaimed,
            steering: *around.steering,
            obstacles: Obstacles::default(),
            viewpoint_turn: around.viewpoint_turn,
            environment: Environment::default(),
            report,
            extensions: around.extensions,
        }
    }

    /// Raises a warning in this tick's view.
    pub fn warn(&mut self, warning: Warnings) {
        self.report.warnings |= warning;
    }

    /// A target as the game reports it in this tick, unfiltered, but in stage space.
    pub fn target(&self, name: Name) -> Option<Target> {
        self.frame.target(name, self.input)
    }

    /// The look controls, after the player's options and any zoom.
    pub fn steering(&self) -> &Steering {
        &self.steering
    }

    /// The layers that hide the hero from the camera that is running.
    pub fn sight_layers(&self) -> Layers {
        self.obstacles.sight
    }

    /// The radius of the sphere that the guard keeps clear round an eye with this lens.
    pub fn eye_radius(&self, lens: &Lens) -> Real {
        self.rig.contents().eye_radius(lens, self.aspect)
    }

    pub(crate) fn time(&self) -> TickTime {
        TickTime { dt: self.dt, real_dt: self.real_dt }
    }

    /// See [`TickTime::eye_dt`].
    pub(crate) fn eye_dt(&self) -> Dt {
        self.time().eye_dt()
    }

    /// What fields, doorways and flows are placed by.
    pub(crate) fn site(&self) -> Site<'a> {
        Site { rig: self.rig, frame: self.frame, input: self.input, hero: &self.subjects.hero }
    }

    /// What was shown, turned as the cameras asked rather than as the guard left it.
    pub(crate) fn intended(&self) -> Option<Pose> {
        self.shown.map(|shown| shown.turned_back(self.reaimed))
    }

    /// Raises a warning unless `fine`.
    pub(crate) fn warn_unless(&mut self, fine: bool, warning: Warnings) {
        self.report.warnings.raise_unless(fine, warning);
    }

    /// This tick's commands.
    pub(crate) fn commands(&self) -> core::slice::Iter<'a, Command> {
        self.input.commands.iter()
    }
}
