//! Everything that changes, for one view. The tick itself is in `tick.rs`.

mod basis;
mod explain;
mod finish;
mod last;
mod sample;
pub(crate) mod snapshot;
mod stages;
mod start;
mod tick;

pub use basis::MovementSettings;
use heapless::Vec;
pub use snapshot::BEHAVIOUR_VERSION;

use crate::blend::{Blend, Timer};
use crate::frame::Frame;
use crate::guard::Guard;
pub use crate::history::{History, PastView};
use crate::input::Options;
use crate::math::{Ratio, Real};
use crate::overlay::Overlay;
use crate::route::Route;
use crate::schema::{Name, state};
use crate::select::{Selection, Submission};
use crate::shot::Shot;
use crate::shots::{ActiveCamera, ConstraintSlot, Fades, LockAndZoom, Modifiers, PlayerIntent};
use crate::subjects::Subjects;
use crate::view::Report;

/// A director with room for five cameras in play, five timers, and fourteen constraints that hold state.
pub type Director = DirectorOf<5, 5, 14>;

state! {
    /// Everything that changes, for one view: a plain value that points at nothing, so a clone is a save.
    ///
    /// It has room for `CAMERAS` in play and `TIMERS` fading in; past either, the older blends collapse into one. Past
    /// `CONSTRAINTS` that hold state, over all those cameras, the rest run with no memory. Each raises a warning.
    pub struct DirectorOf<const CAMERAS: usize, const TIMERS: usize, const CONSTRAINTS: usize> {
        tick: u32,
        cuts: u32,
        events: u32,
        /// The checksum of the rig of the last tick.
        rig: u32,
        options: Options,
        frame: Frame,
        subjects: Subjects,
        selection: Selection,
        modifiers: Modifiers,
        lock_and_zoom: LockAndZoom,
        intent: PlayerIntent,
        route: Route,
        fades: Fades,
        history: History,
        cast: Vec<ActiveCamera, CAMERAS>,
        constraints: Vec<ConstraintSlot, CONSTRAINTS>,
        /// Soft queries a second that were asked for in the last tick.
        demand: Real,
        timers: Vec<Timer, TIMERS>,
        blend: Blend,
        guard: Guard,
        overlay: Overlay,
        basis: basis::MovementBasis,
        /// Nothing before the first tick.
        last: Option<last::LastTick>,
        report: Report,
    }
}

impl<const CAMERAS: usize, const TIMERS: usize, const CONSTRAINTS: usize> DirectorOf<CAMERAS, TIMERS, CONSTRAINTS> {
    /// A director that has not ticked yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether it has ticked. Until it has, there is no view to draw.
    pub fn has_ticked(&self) -> bool {
        self.last.is_some()
    }

    /// The player's preferences.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The way between stage space, in which shots and subjects are, and the world.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The hero and the targets.
    pub fn subjects(&self) -> &Subjects {
        &self.subjects
    }

    /// The last few views.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The zones that the hero is in.
    pub fn zones(&self) -> &[Name] {
        self.selection.zones()
    }

    /// The submission list, best first.
    pub fn submissions(&self) -> &[Submission] {
        self.selection.submissions()
    }

    /// The timer list, oldest first.
    pub fn timers(&self) -> &[Timer] {
        &self.timers
    }

    /// Each camera in play with its share of the view. Collapsed blends come last, as [`Name::NONE`]. They sum to one.
    pub fn shares(&self) -> impl Iterator<Item = (Name, Ratio)> {
        let collapsed = Some((Name::NONE, self.blend.base_share())).filter(|(_, share)| *share > Ratio::ZERO);
        self.cast.iter().map(|active| (active.name, active.share)).chain(collapsed)
    }

    /// The shot of a camera in play, before it is blended and guarded.
    pub fn shot(&self, camera: impl Into<Name>) -> Option<&Shot> {
        let camera = camera.into();
        self.cast.iter().find(|active| active.name == camera)?.shot.as_ref()
    }

    /// The camera that is shown, or is being blended to.
    fn live(&self) -> Option<Name> {
        self.timers.last().map(Timer::camera)
    }
}
