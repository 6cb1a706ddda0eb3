//! The fourth stage: reduces the blend tree to one shot.
//!
//! The tree is a list of timers, oldest first. Each averages its cameras and crossfades over all that is older.

mod aim;
mod alone;
mod coast;
mod list;
mod rule;
mod timer;
mod way;

pub(crate) use alone::{blend_alone, show_alone};
use heapless::VecView;
pub use list::{Crossfade, TimerList};
pub use rule::BlendRule;
pub use timer::Timer;

pub use crate::shot::Side;

use self::coast::Coast;
use self::way::{Before, Way};
use crate::frame::Frame;
use crate::input::{Command, Input};
use crate::lists::drop_first;
use crate::math::{Dt, Point, Ratio, Real, Seconds, YawPitch};
use crate::obstacles::Obstacles;
use crate::pose::Pose;
use crate::probe::Probe;
use crate::query::Layers;
use crate::rig::Rig;
use crate::route::Route;
use crate::schema::{Name, state};
use crate::select::{Choice, EnvironmentCamera, Group, Member};
use crate::shot::{Shot, Zoomed};
use crate::shots::{ActiveCamera, Camera, Cast, LockAndZoom, PlayerIntent};
use crate::subjects::Subjects;
use crate::time::TickTime;
use crate::view::{Happening, Report, Warnings};

/// How long the view takes to reach what an edited rig shows.
const EDIT_TIME: Seconds = crate::seconds!(0.8);
/// After a cut, zones do not cut again for this long.
const SHORTEST_SHOT: Seconds = crate::seconds!(0.4);

state! {
    pub(crate) struct Blend {
        /// What lies under the oldest timer, after a collapse.
        base: Option<Coast>,
        /// The last result and its motion, ready for a collapse.
        last: Option<Coast>,
        /// The length of the next blend, if the game has overridden it.
        next_time: Option<Seconds>,
        /// The base's share of the last result.
        base_share: Ratio,
        /// The zoom of the cameras that the base stands in for.
        base_zoomed: Zoomed,
        /// The layers that counted for them.
        base_obstacles: Option<Obstacles>,
        /// The point that stays at the view's centre until the blend ends.
        mark: Option<Point>,
        way: Way,
        /// How much longer the shot that the last cut began has to last.
        owed: Seconds,
    }
}

/// What the stage is handed, besides the shots of the cameras in play.
pub(crate) struct BlendContext<'a> {
    pub time: TickTime,
    pub aspect: Real,
    pub rig: &'a Rig<'a>,
    pub input: &'a Input<'a>,
    pub frame: &'a Frame,
    pub subjects: &'a Subjects,
    /// The last tick's pose.
    pub shown: Option<&'a Pose>,
    /// The target of the last tick's blended shot.
    pub last_target: Option<&'a Point>,
    /// The layers that count: the last tick's, and from the start of the mix this tick's.
    pub obstacles: Obstacles,
    /// These three tell whether a camera holds its aim, and whether the player is using it.
    pub intent: &'a PlayerIntent,
    pub lock_and_zoom: &'a LockAndZoom,
    pub mouse_has_moved: bool,
    pub probe: Probe<'a>,
    pub route: Option<&'a mut Route>,
    pub report: &'a mut Report,
}

impl BlendContext<'_> {
    fn blends_to_new_hero(&self) -> bool {
        self.subjects.hero.switched && self.rig.contents().hero.blend_time > Seconds::ZERO
    }
}

/// The result of the stage.
#[derive(Default)]
pub(crate) struct Blended {
    pub shot: Shot,
    /// Whether it jumps.
    pub cut: bool,
    /// The turn that the mouse made.
    pub direct: YawPitch,
    /// The live camera's share of the view's direction, if it holds its aim.
    pub held: Option<Ratio>,
    /// Whether its eye is where a designer or the game has put it.
    pub authored: bool,
    /// Whether the live camera chases a vehicle.
    pub chases: bool,
    /// Whether walls have shortened its boom or changed its way.
    pub walled: bool,
    /// Whether it is still on its way to the live camera's.
    pub blending: bool,
    /// The layers that count for all cameras in play.
    pub obstacles: Obstacles,
    /// What hides the hero from the live one.
    pub live_sight: Layers,
    pub zoomed: Zoomed,
}

/// The lists that the stage works on.
pub(crate) struct Tree<'a> {
    pub blend: &'a mut Blend,
    pub timers: &'a mut VecView<Timer>,
    pub cast: Cast<'a>,
}

/// What the timer list did in this tick.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change {
    /// Whether another camera has become the live one.
    pub activated: bool,
    /// Whether it has done so with no blend.
    pub cut: bool,
}

/// The code of the stage.
#[derive(Clone, Copy)]
pub(crate) struct BlendCode {
    pub adopt_rig: fn(&mut Tree<'_>, &Rig<'_>),
    pub update: fn(&mut Tree<'_>, &mut Choice, Option<Name>, &mut BlendContext<'_>) -> Change,
    pub reduce: fn(&mut Tree<'_>, Change, bool, &mut BlendContext<'_>) -> Blended,
}

impl BlendCode {
    pub const NEW: Self = Self {
        adopt_rig: |tree, rig| tree.adopt_rig(rig),
        update: |tree, choice, was, context| tree.update(choice, was, context),
        reduce: |tree, change, cuts, context| tree.reduce(change, cuts, context),
    };
}

impl Blend {
    /// The share of the view that collapsed blends have.
    pub fn base_share(&self) -> Ratio {
        self.base_share
    }

    /// The last result, given the lagged hero.
    pub fn shot(&self, hero: Point) -> Option<Shot> {
        self.last.map(|last| last.shot(hero))
    }

    /// Times the shot that is being shown.
    pub fn note_view(&mut self, cut: bool, dt: Dt) {
        self.owed = if cut { SHORTEST_SHOT } else { (self.owed - dt.seconds()).max(Seconds::ZERO) };
    }
}

impl Tree<'_> {
    pub fn live(&self) -> Option<Name> {
        self.timers.last().map(Timer::camera)
    }

    /// Drops the cameras that an edited rig lacks, and blends from the last view to what the rest now show.
    fn adopt_rig(&mut self, rig: &Rig<'_>) {
        let Some(mut top) = self.timers.pop() else { return };
        self.collapse();
        top.group.retain(|member| rig.position::<Camera>(member.camera).is_some());
        if !top.group.is_empty() {
            self.blend_anew(top, EDIT_TIME);
        }
    }

    /// After a collapse, blends to the cameras of `top` in the time that it had left, or in `least` if that is longer.
    fn blend_anew(&mut self, top: Timer, least: Seconds) {
        let duration = (top.duration - top.elapsed).max(least);
        let _ = self.timers.push(Timer { group: top.group, duration, ease: [Ratio::ONE; 2], ..Timer::default() });
    }

    /// Starts a timer if the winners have changed, runs the timers, and brings the cast into line with them. `was`
    /// is the last tick's live camera, which an edit of the rig may have taken out of its average.
    fn update(&mut self, choice: &mut Choice, was: Option<Name>, context: &mut BlendContext<'_>) -> Change {
        let winners = &mut choice.winners;
        for command in context.input.commands {
            if let Command::NextBlend(next) = command {
                self.blend.next_time = Some(next.time);
            }
        }
        if winners.is_empty() && self.timers.is_empty() {
            let first = context.rig.labels::<Camera>().next().unwrap_or_default();
            let _ = winners.push(Member::alone(first.name()));
        }
        let same = |a: &Member, b: &Member| (a.camera, a.share) == (b.camera, b.share);
        let cut = match self.timers.last_mut() {
            _ if winners.is_empty() => false,
            Some(top)
                if top.group.len() == winners.len() && top.group.iter().zip(&*winners).all(|(a, b)| same(a, b)) =>
            {
                top.group.iter_mut().zip(&*winners).for_each(|(member, winner)| member.zone = winner.zone);
                false
            }
            _ => self.start(winners.clone(), choice.blend_time, context),
        };
        let activated = self.live() != was;
        if activated {
            context.report.announce(Happening::Activated, self.live().unwrap_or_default());
        }
        if !cut && context.blends_to_new_hero() {
            self.start_for_new_hero(context);
        }
        self.hand_over_aim(activated, context);
        self.run_timers(context);
        let all_fit = self.recast(activated, choice.environment);
        context.report.warnings.raise_unless(all_fit, Warnings::LIST_FULL);
        Change { activated, cut }
    }

    /// True if it is a cut.
    fn start(&mut self, group: Group, time: Option<Seconds>, context: &mut BlendContext<'_>) -> bool {
        let (from, mut timer) = (self.live(), Timer { group, ..Timer::default() });
        let to = timer.camera();
        let rule::Timing { usual, ruled, ease } = rule::timing(from, to, context.rig);
        let asked = self.blend.next_time.take().or(time);
        (timer.duration, timer.ease) = (asked.or(ruled).unwrap_or(usual), ease);
        let (first, by_zone) = (self.blend.last.is_none(), asked.is_none() && self.is_by_zone(&timer, context));
        let cut = !first && timer.is_done();
        // After an edit that has dropped the live camera, there is none to stay with.
        if cut && by_zone && self.blend.owed > Seconds::ZERO && from.is_some() {
            return false;
        }
        let newcomers = timer.group.iter().filter(|member| self.cast.named(member.camera).is_none());
        if first || cut {
            (self.blend.base, self.blend.way, timer.duration) = (None, Way::default(), Seconds::ZERO);
            self.timers.clear();
        } else if self.timers.is_full() || self.cast.len() + newcomers.count() > self.cast.capacity() {
            context.report.warnings |= Warnings::BLENDS_COLLAPSED;
            self.collapse();
        } else if self.blend.way.is_steered() {
            self.collapse();
        }
        self.blend.way.begin(by_zone, by_zone && ruled.is_none());
        let _ = self.timers.push(timer);
        cut
    }

    /// Leaves the last view where it was in the world, and blends from it to what the live cameras show of a new hero.
    fn start_for_new_hero(&mut self, context: &BlendContext<'_>) {
        let (Some(last), Some(target)) = (&mut self.blend.last, context.last_target) else { return };
        let Some(top) = self.timers.pop() else { return };
        *last = last.handed_to(context.subjects.hero.lagged, *target);
        self.collapse();
        self.blend.way.begin(false, false);
        self.blend_anew(top, context.rig.contents().hero.blend_time);
    }

    /// Whether a change of camera comes of the hero's walking into or out of a zone, and not of what the game did.
    fn is_by_zone(&self, timer: &Timer, context: &BlendContext<'_>) -> bool {
        let mut members = self.timers.last().into_iter().chain([timer]).flat_map(|timer| &timer.group);
        members.any(|member| member.zone != Name::NONE)
            && context.input.commands.is_empty()
            && !context.subjects.hero.teleported
    }

    fn collapse(&mut self) {
        self.blend.way.leave_curve();
        self.blend.base_obstacles = self.obstacles();
        (self.blend.base, self.blend.base_zoomed) = (self.blend.last, self.zoomed());
        self.timers.clear();
    }

    /// The layers that count for all that is being blended.
    fn obstacles(&self) -> Option<Obstacles> {
        let base = self.blend.base_obstacles.filter(|_| self.blend.base.is_some());
        self.cast.iter().map(|active| active.obstacles).chain(base).reduce(Obstacles::shared_with)
    }

    /// The zoom of the last result.
    fn zoomed(&self) -> Zoomed {
        let base = Zoomed::default().plus(self.blend.base_zoomed, self.blend.base_share);
        self.cast.iter().fold(base, |sum, active| sum.plus(active.zoomed, active.share))
    }

    /// A timer that finishes drops all below it, the base too.
    fn run_timers(&mut self, context: &mut BlendContext<'_>) {
        let ended = |timer: &Timer| context.report.announce(Happening::BlendEnded, timer.camera());
        if list::advance(self.timers, context.time.dt, ended) {
            self.blend.base = None;
        }
    }

    /// Keeps in play the cameras of the timers, and an environment camera that the live one stands in for. False if
    /// there is no room for one of them.
    fn recast(&mut self, activated: bool, environment: EnvironmentCamera) -> bool {
        let kept =
            Some(environment.name).filter(|name| environment.unseen && *name != Name::NONE && self.cast.capacity() > 1);
        self.cast.keep_only(|camera| self.timers.iter().any(|timer| timer.has(camera)) || Some(camera) == kept);
        for member in self.timers.iter().rev().flat_map(|timer| &timer.group) {
            self.cast.bring_in(member.camera);
        }
        kept.into_iter().for_each(|camera| self.cast.run_first(camera));
        self.cast.activate(self.live().filter(|_| activated));
        let members = self.timers.iter().flat_map(|timer| &timer.group).map(|member| member.camera);
        let borrowed = Some(environment.name).filter(|name| environment.unseen && *name != Name::NONE);
        self.cast.len() < self.cast.capacity()
            || members.chain(borrowed).all(|camera| self.cast.named(camera).is_some())
    }

    /// Runs the stage. `cuts` is set if the view jumps whatever the cameras do.
    fn reduce(&mut self, change: Change, cuts: bool, context: &mut BlendContext<'_>) -> Blended {
        let hero = &context.subjects.hero;
        let steered = self.live_camera().map_or(YawPitch::ZERO, |live| live.orbit.direct());
        let aimed_base = self.aimed_base(steered, context);
        let aimed = aimed_base.is_some() && self.timers.len() == 1;
        let mut shot = aimed_base
            .or_else(|| self.blend.base.as_mut().map(|base| base.advance(hero.lagged, steered, context.time.dt)))
            .unwrap_or_default();
        context.obstacles = self.obstacles().unwrap_or(context.obstacles);
        let no_way = self.mix_timers(&mut shot, context);
        if no_way {
            context.report.warnings |= Warnings::BLEND_BLOCKED;
            self.blend.base = None;
            drop_first(self.timers, self.timers.len() - 1);
        }
        self.share_out();
        if let Some(mark) = self.blend.mark {
            self.blend.mark = self.keep_mark(mark, &mut shot, context);
        }

        let (direct, jumping) = self.direct_turn_and_jump(steered, hero.switched);
        let cut = change.cut || no_way || jumping > crate::ratio!(0.01) && !context.blends_to_new_hero();
        match &mut self.blend.last {
            Some(last) if !cut && !cuts && !hero.switched => last.go_to(&shot, hero.lagged, direct, context.time.dt),
            last => *last = Some(Coast::still(&shot, hero.lagged)),
        }
        let live = self.live_camera();
        Blended {
            shot,
            cut: cut || cuts,
            direct,
            held: live.filter(|live| live.orbit.holds_aim()).map(|live| if aimed { Ratio::ONE } else { live.share }),
            authored: live.is_some_and(|live| live.authored && live.share == Ratio::ONE) && self.blend.way.is_over(),
            chases: live.is_some_and(|live| live.chases),
            walled: self.blend.way.leaves_arc() || self.cast.iter().any(|active| active.squeezed),
            blending: live.is_none_or(|live| live.share < Ratio::ONE),
            obstacles: context.obstacles,
            live_sight: live.map_or(context.obstacles, |live| live.obstacles).sight,
            zoomed: self.zoomed(),
        }
    }

    fn live_camera(&self) -> Option<&ActiveCamera> {
        self.cast.named(self.live()?)
    }

    /// The mouse's turn of the blended shot, and the share of that shot which jumps. The base turns by `steered`.
    fn direct_turn_and_jump(&self, steered: YawPitch, base_jumps: bool) -> (YawPitch, Ratio) {
        let (mut direct, mut jumping) = (YawPitch::ZERO, Ratio::ZERO);
        let mut count = |turn: YawPitch, share: Ratio, cut: bool| {
            if !turn.is_zero() {
                direct += turn * share;
            }
            jumping += if cut { share } else { Ratio::ZERO };
        };
        count(steered, self.blend.base_share, base_jumps);
        self.cast.iter().for_each(|active| count(active.orbit.direct(), active.share, active.cut));
        (direct, jumping)
    }

    /// Fades each timer's shot in over `shot`, which is the base's if there is one. True if the newest has no way there.
    fn mix_timers(&mut self, shot: &mut Shot, context: &mut BlendContext<'_>) -> bool {
        let Blend { base, last, way, owed, .. } = self.blend;
        let (mut begun, newest) = (base.is_some(), self.timers.len());
        for (timer, number) in self.timers.iter_mut().zip(1..) {
            let mut average = None;
            let Some(to) = timer.shot(&self.cast, &mut average, context) else { continue };
            if !core::mem::replace(&mut begun, true) {
                *shot = *to;
            } else if number < newest {
                let fragile = shot.blend_toward(to, timer.weight(), &mut timer.side);
                context.report.warnings.raise_unless(!fragile, Warnings::FRAGILE_BLEND);
            } else {
                let before =
                    Before { yaw: last.as_ref().map_or(shot.yaw, Coast::yaw), may_cut: *owed == Seconds::ZERO };
                return way.blend(shot, to, timer, before, context);
            }
        }
        way.rest(shot, context);
        false
    }

    /// Works out how much of the result is each camera's.
    fn share_out(&mut self) {
        self.cast.clear_shares();
        let mut left = Ratio::ONE;
        for (timer, share) in list::shares(self.timers) {
            left -= share;
            timer.group.iter().for_each(|member| self.cast.add_share(member.camera, share * member.weight));
        }
        self.blend.base_share = left;
    }
}
