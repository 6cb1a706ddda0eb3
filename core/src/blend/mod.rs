//! The fourth stage: reduces the blend tree to one shot.
//!
//! The tree is a list of timers, oldest first. Each averages its cameras and crossfades over all that is older.

mod aim;
mod coast;
mod mix;
mod rule;
mod timer;
mod way;

use heapless::VecView;
pub(crate) use mix::Side;
pub use rule::BlendRule;
pub use timer::Timer;

use self::coast::Coast;
use self::way::{Before, Way};
use crate::input::Command;
use crate::lists::drop_first;
use crate::math::{Dt, Point, Ratio, Seconds, Turn};
use crate::obstacles::Obstacles;
use crate::query::Layers;
use crate::scene::Scene;
use crate::schema::{Name, state};
use crate::select::{Group, Member};
use crate::shots::{Camera, Environment, Live, Shot, Zoomed};
use crate::view::{Happening, Warnings};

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
        pub base_share: Ratio,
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

/// The result of the stage.
#[derive(Default)]
pub(crate) struct Blended {
    pub shot: Shot,
    /// Whether it jumps.
    pub cut: bool,
    /// The turn that the mouse made, to the left and up.
    pub direct: [Turn; 2],
    /// The live camera's share of the view's direction, if it holds its aim.
    pub held: Option<Ratio>,
    /// Whether its eye is where a designer or the game has put it.
    pub authored: bool,
    /// Whether walls have had a part in it.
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
    pub cast: &'a mut VecView<Live>,
}

/// What the timer list did in this tick.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change {
    pub activated: bool,
    pub cut: bool,
}

impl Blend {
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
    #[inline(never)]
    pub fn adopt_rig(&mut self, scene: &Scene<'_>) {
        let Some(mut top) = self.timers.pop() else { return };
        self.collapse();
        top.group.retain(|member| scene.rig.position::<Camera>(member.camera).is_some());
        let duration = (top.duration - top.elapsed).max(EDIT_TIME);
        if !top.group.is_empty() {
            let _ = self.timers.push(Timer { group: top.group, duration, ease: [Ratio::ONE; 2], ..Timer::default() });
        }
    }

    /// Starts a timer if the winners have changed, runs the timers, and brings the cast into line with them. `was`
    /// is the last tick's live camera, which an edit of the rig may have taken out of its average.
    #[inline(never)]
    pub fn update(
        &mut self,
        winners: &mut Group,
        was: Option<Name>,
        time: Option<Seconds>,
        scene: &mut Scene<'_>,
    ) -> Change {
        for command in scene.commands() {
            if let Command::NextBlend(next) = command {
                self.blend.next_time = Some(next.time);
            }
        }
        if winners.is_empty() && self.timers.is_empty() {
            let first = scene.rig.labels::<Camera>().next().unwrap_or_default();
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
            _ => self.start(winners.clone(), time, scene),
        };
        let activated = self.live() != was;
        if activated {
            scene.report.announce(Happening::Activated, self.live().unwrap_or_default());
        }
        self.hand_over_aim(activated, scene);
        self.run_timers(scene);
        self.recast(activated, &scene.environment);
        Change { activated, cut }
    }

    /// True if it is a cut.
    #[inline(never)]
    fn start(&mut self, group: Group, time: Option<Seconds>, scene: &mut Scene<'_>) -> bool {
        let (from, mut timer) = (self.live(), Timer { group, ..Timer::default() });
        let to = timer.camera();
        let rule::Timing { usual, ruled, ease } = rule::timing(from, to, scene.rig);
        let asked = self.blend.next_time.take().or(time);
        (timer.duration, timer.ease) = (asked.or(ruled).unwrap_or(usual), ease);
        let (first, by_zone) = (self.blend.last.is_none(), asked.is_none() && self.is_by_zone(&timer, scene));
        let cut = !first && timer.is_done();
        if cut && by_zone && self.blend.owed > Seconds::ZERO {
            return false;
        }
        let newcomers = timer.group.iter().filter(|member| !self.cast.iter().any(|live| live.name == member.camera));
        if first || cut {
            (self.blend.base, self.blend.way, timer.duration) = (None, Way::default(), Seconds::ZERO);
            self.timers.clear();
        } else if self.timers.is_full() || self.cast.len() + newcomers.count() > self.cast.capacity() {
            scene.warn(Warnings::BLENDS_COLLAPSED);
            self.collapse();
        } else if self.blend.way.is_steered() {
            self.collapse();
        }
        self.blend.way.begin(by_zone, by_zone && ruled.is_none());
        let _ = self.timers.push(timer);
        cut
    }

    /// Whether a change of camera comes of the hero's walking into or out of a zone, and not of what the game did.
    fn is_by_zone(&self, timer: &Timer, scene: &Scene<'_>) -> bool {
        let mut members = self.timers.last().into_iter().chain([timer]).flat_map(|timer| &timer.group);
        members.any(|member| member.zone != Name::NONE)
            && scene.commands().next().is_none()
            && !scene.subjects.hero.jumped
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
        self.cast.iter().map(|live| live.obstacles).chain(base).reduce(Obstacles::shared_with)
    }

    /// The zoom of the last result.
    fn zoomed(&self) -> Zoomed {
        let base = Zoomed::default().plus(self.blend.base_zoomed, self.blend.base_share);
        self.cast.iter().fold(base, |sum, live| sum.plus(live.zoomed, live.share))
    }

    /// A timer that finishes drops all below it.
    fn run_timers(&mut self, scene: &mut Scene<'_>) {
        let mut newest_done = None;
        for (index, timer) in self.timers.iter_mut().enumerate() {
            if !timer.is_done() {
                timer.elapsed += scene.dt;
                if timer.is_done() {
                    scene.report.announce(Happening::BlendEnded, timer.camera());
                }
            }
            newest_done = if timer.is_done() { Some(index) } else { newest_done };
        }
        if let Some(index) = newest_done {
            self.blend.base = None;
            if index > 0 {
                drop_first(self.timers, index);
            }
        }
    }

    fn recast(&mut self, activated: bool, environment: &Environment) {
        let kept = environment.kept_in_play(self.cast);
        let needed = |live: &Live| self.timers.iter().any(|timer| timer.has(live.name)) || Some(live.name) == kept;
        if !self.cast.iter().all(needed) {
            self.cast.retain(needed);
        }
        for timer in self.timers.iter().rev() {
            for member in &timer.group {
                if !self.cast.iter().any(|live| live.name == member.camera) {
                    Live::join(self.cast, member.camera);
                }
            }
        }
        kept.into_iter().for_each(|camera| Environment::run_first(camera, self.cast));
        let name = self.live();
        self.cast.iter_mut().for_each(|live| live.activated = activated && Some(live.name) == name);
    }

    /// Blends the cast's shots.
    #[inline(never)]
    pub fn reduce(&mut self, change: Change, blended: &mut Blended, scene: &mut Scene<'_>) {
        let (hero, name) = (&scene.subjects.hero, self.live());
        let steered = self.cast.iter().find(|live| Some(live.name) == name).map(|live| live.orbit.direct);
        let (steered, mut aimed) = (steered.unwrap_or_default(), false);
        if let Some(shot) = self.aimed_base(steered, scene) {
            (blended.shot, aimed) = (shot, self.timers.len() == 1);
        } else if let Some(base) = &mut self.blend.base {
            blended.shot = base.advance(hero.lagged, steered, scene.dt);
        }
        blended.obstacles = self.obstacles().unwrap_or(scene.obstacles);
        scene.obstacles = blended.obstacles;
        let no_way = self.mix_timers(&mut blended.shot, scene);
        if no_way {
            self.blend.base = None;
            drop_first(self.timers, self.timers.len() - 1);
        }
        self.share_out();
        if let Some(mark) = self.blend.mark {
            self.blend.mark = self.keep_mark(mark, blended, scene);
        }
        blended.zoomed = self.zoomed();
        let live = self.cast.iter().find(|live| Some(live.name) == name);
        blended.held = live.filter(|live| live.orbit.holds).map(|live| if aimed { Ratio::ONE } else { live.share });
        blended.authored =
            live.is_some_and(|live| live.authored && live.share == Ratio::ONE) && self.blend.way.is_over();
        blended.blending = live.is_none_or(|live| live.share < Ratio::ONE);
        blended.walled = self.blend.way.leaves_arc() || self.cast.iter().any(|live| live.squeezed);
        blended.live_sight = live.map_or(blended.obstacles, |live| live.obstacles).sight;

        let mut jumping = Ratio::ZERO;
        let mut count = |[left, up]: &[Turn; 2], share: Ratio, cut: bool| {
            if *left != Turn::ZERO || *up != Turn::ZERO {
                let [all_left, all_up] = blended.direct;
                blended.direct = [all_left + *left * share, all_up + *up * share];
            }
            jumping += if cut { share } else { Ratio::ZERO };
        };
        count(&steered, self.blend.base_share, hero.switched);
        self.cast.iter().for_each(|live| count(&live.orbit.direct, live.share, live.cut));
        blended.cut = change.cut || no_way || jumping > crate::ratio!(0.01);
        match &mut self.blend.last {
            Some(last) if !blended.cut && !hero.switched => {
                last.go_to(&blended.shot, hero.lagged, blended.direct, scene.dt)
            }
            last => *last = Some(Coast::still(&blended.shot, hero.lagged)),
        }
    }

    /// Fades each timer's shot in over `shot`, which is the base's if there is one. True if the newest has no way there.
    fn mix_timers(&mut self, shot: &mut Shot, scene: &mut Scene<'_>) -> bool {
        let Blend { base, last, way, owed, .. } = self.blend;
        let (mut begun, newest) = (base.is_some(), self.timers.len());
        for (timer, number) in self.timers.iter_mut().zip(1..) {
            let mut room = None;
            let Some(to) = timer.shot(self.cast, &mut room, scene) else { continue };
            if !core::mem::replace(&mut begun, true) {
                *shot = *to;
            } else if number < newest {
                let fragile = mix::mix(shot, to, timer.weight(), &mut timer.side);
                scene.warn_unless(!fragile, Warnings::FRAGILE_BLEND);
            } else {
                let before =
                    Before { yaw: last.as_ref().map_or(shot.yaw, Coast::yaw), may_cut: *owed == Seconds::ZERO };
                return way.blend(shot, to, timer, before, scene);
            }
        }
        way.rest(shot, scene);
        false
    }

    /// Works out how much of the result is each camera's.
    fn share_out(&mut self) {
        self.cast.iter_mut().for_each(|live| live.share = Ratio::ZERO);
        let mut left = Ratio::ONE;
        for timer in self.timers.iter().rev() {
            let share = left * timer.weight();
            left -= share;
            for member in &timer.group {
                let live = self.cast.iter_mut().find(|live| live.name == member.camera);
                live.into_iter().for_each(|live| live.share += share * member.weight);
            }
        }
        self.blend.base_share = left;
    }
}
