//! Everything that changes, for one view. The tick itself is in `tick.rs`.

mod basis;
mod explain;
mod finish;
pub(crate) mod keyed;
mod last;
mod optional;
mod sample;
pub(crate) mod snapshot;
mod stages;
mod start;
mod tick;

pub use basis::MovementSettings;
use heapless::Vec;
pub use snapshot::BEHAVIOUR_VERSION;

use self::optional::Optional;
use crate::blend::{Blend, Timer};
use crate::frame::Frame;
use crate::guard::Guard;
pub use crate::history::{History, PastView};
use crate::input::Options;
use crate::math::{Ratio, Real};
use crate::overlay::Overlay;
use crate::route::Route;
use crate::schema::Initial;
use crate::schema::{Name, state};
use crate::select::{Selection, Submission};
use crate::shot::Shot;
use crate::shots::LiveSettings;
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
    ///
    /// The other four are 1 or 0, for state that a game may do without: that of the features `blends`, `zones` and
    /// `sequences`; of shakes, impulses, kicks and recoil; of a way through the rig's rooms; and of the history.
    pub struct DirectorOf<const CAMERAS: usize, const TIMERS: usize, const CONSTRAINTS: usize,
        const BLENDS: usize = 1, const OVERLAY: usize = 1, const ROUTE: usize = 1, const HISTORY: usize = 1> {
        tick: u32,
        cuts: u32,
        events: u32,
        /// The checksum of the rig of the last tick.
        rig: u32,
        options: Options,
        frame: Frame,
        subjects: Subjects,
        selection: Optional<Selection, BLENDS>,
        modifiers: Modifiers,
        lock_and_zoom: LockAndZoom,
        intent: PlayerIntent,
        route: Optional<Route, ROUTE>,
        fades: Fades,
        history: Optional<History, HISTORY>,
        cast: Vec<ActiveCamera, CAMERAS>,
        constraints: Vec<ConstraintSlot, CONSTRAINTS>,
        /// Soft queries a second that were asked for in the last tick.
        demand: Real,
        timers: Vec<Timer, TIMERS>,
        blend: Optional<Blend, BLENDS>,
        guard: Guard,
        overlay: Optional<Overlay, OVERLAY>,
        basis: basis::MovementBasis,
        /// Nothing before the first tick.
        last: Option<last::LastTick>,
        report: Report;
        unsaved settings: LiveSettings
    }
}

impl<const C: usize, const T: usize, const K: usize, const B: usize, const O: usize, const R: usize, const H: usize>
    DirectorOf<C, T, K, B, O, R, H>
{
    /// A director that has not ticked yet, for a `static`.
    pub const NEW: Self = Self::INITIAL;

    /// A director that has not ticked yet. Unlike [`Self::NEW`], it keeps no copy of one in flash.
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

    /// The last few views. It stays empty without the feature `history`.
    pub fn history(&self) -> &History {
        self.history.get().unwrap_or(&History::INITIAL)
    }

    /// The zones that the hero is in.
    pub fn zones(&self) -> &[Name] {
        self.selection.get().map_or(&[], Selection::zones)
    }

    /// The submission list, best first.
    pub fn submissions(&self) -> &[Submission] {
        self.selection.get().map_or(&[], Selection::submissions)
    }

    /// The timer list, oldest first.
    pub fn timers(&self) -> &[Timer] {
        &self.timers
    }

    /// Each camera in play with its share of the view. Collapsed blends come last, as [`Name::NONE`]. They sum to one.
    pub fn shares(&self) -> impl Iterator<Item = (Name, Ratio)> {
        let collapsed = Some((Name::NONE, self.base_share())).filter(|(_, share)| *share > Ratio::ZERO);
        self.cast.iter().map(|active| (active.name, active.share)).chain(collapsed)
    }

    /// The blend of the cameras' shots, before it is guarded. Nothing before the first tick, or without `blends`.
    pub fn blended_shot(&self) -> Option<Shot> {
        let (shot, last) = (self.blend.get()?.shot(self.subjects.hero.lagged)?, self.last.as_ref()?);
        // The hero may have shed some lag since the blend.
        Some(Shot { target: last.now.target, ..shot })
    }

    /// The shot of a camera in play, before it is blended and guarded.
    pub fn shot(&self, camera: impl Into<Name>) -> Option<&Shot> {
        let camera = camera.into();
        self.cast.iter().find(|active| active.name == camera)?.shot.as_ref()
    }

    fn base_share(&self) -> Ratio {
        self.blend.get().map_or(Ratio::ZERO, Blend::base_share)
    }

    /// The camera that is shown, or is being blended to.
    fn live(&self) -> Option<Name> {
        self.timers.last().map(Timer::camera)
    }
}
