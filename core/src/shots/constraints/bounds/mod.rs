//! Keeping the screen's edges inside a room.
//!
//! The part of the room's plane that is on screen is a window, which slides along the room's sides after the shot and
//! never crosses one. Where the room is too small, a smaller window in the middle of the screen is held instead.

mod lookahead;
mod plane;
mod room;

use self::lookahead::Lookahead;
use self::plane::Plane;
use self::room::{AXES, Braking, MOST_CORNERS, Room, Window};
use crate::debug::{Pen, Tone, Topic};
use crate::math::{Axes, Dt, HalfLife, Point, Real, Vec3};
use crate::motion::Mpc;
use crate::schema::{List, settings, state};
use crate::shots::{Scene, ShotStage, Take, Taken};
use crate::{half_life, real};

/// How far beyond a side it brakes for, so that it arrives: as a rule, and on its way to a gap that it only just fits.
const OVERRUN: [Real; 2] = [real!(0.01), real!(0.4)];
/// Nearer than this, two places or sizes are the same.
const SAME: Real = real!(0.0005);
/// A window that has lost the hero and is slower than this is stuck.
const STALLED: Real = real!(0.02);

settings! {
    /// Keeps the edges of the screen inside the room that the hero is in, by sliding the eye. A room that is smaller than
    /// the screen is centred. List it last, so that it sees the lens that will be shown.
    pub struct Bounds {
        /// The view glides from one to the next as the hero leaves it. They may overlap.
        rooms: List<Outline> = List::EMPTY;
        /// The half-life with which it brakes before a side, and glides. Near 0 it stops with a jerk.
        half_life: HalfLife = half_life!(0.12), 0..=10 "s";
        /// How hard a glide may accelerate. Above about 100 it pops; with too little the hero outruns it.
        acceleration: Real = real!(80), 0.1..=30000 "m/s²";
    }

    /// A flat room, which may be concave: upright for a side view, and on the ground for one from above.
    pub struct Outline {
        /// In order, either way round.
        corners: List<Point> = List::EMPTY;
    }
    rules |it, _rig| {
        (3..=MOST_CORNERS).contains(&it.corners.len()) => corners "must have 3 to 32 entries";
    }
}

/// A place or a step in the room's plane, as it is stored.
type Flat = [Real; 2];

state! {
    pub(crate) struct BoundsState {
        room: u16,
        /// The window, and its velocity.
        centre: Flat,
        half: Flat,
        velocity: Flat,
        /// Whether the window was the whole screen.
        is_whole: bool,
        /// Where the shot wanted it.
        goal: Flat,
        /// From the window to what is shown, after the window has leapt; and how fast that changes.
        glide: Flat,
        glide_velocity: Flat,
    }
}

fn loaded([x, y]: Flat) -> Vec3 {
    Vec3::new(x, y, Real::ZERO)
}

fn stored(vector: Vec3) -> Flat {
    [vector.x, vector.y]
}

impl ShotStage for Bounds {
    type State = BoundsState;

    fn step(&self, state: &mut BoundsState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let (view, was_in, starts_over) = (take.shot.axes(), state.room, take.starts_over(scene));
        let mut room = Room::default();
        let Some(plane) = self.choose_room(state, &mut room, starts_over, &view, scene) else { return };
        let (wanted, hero) = (plane.shown_by(&take.shot, &view, scene.aspect), plane.place(scene.subjects.hero.pivot));
        let half =
            Vec3::new(loaded(state.half).x.min(wanted.half.x), loaded(state.half).y.min(wanted.half.y), Real::ZERO);
        let last = Window { centre: loaded(state.centre), half };

        let window = if starts_over {
            *state = BoundsState { room: state.room, ..BoundsState::default() };
            room.fit(hero, &wanted)
        } else if state.room != was_in || !room.fits(&last) {
            state.leap(room.fit(hero, &wanted))
        } else {
            self.advance(state, &room, [last, wanted], hero, scene.dt)
        };
        (state.centre, state.half, state.goal) = (stored(window.centre), stored(window.half), stored(wanted.centre));
        state.is_whole = is_as_large(&window, &wanted);
        let (glide, velocity) = self.eased([state.glide, state.glide_velocity].map(loaded), [Vec3::ZERO; 2], scene.dt);
        (state.glide, state.glide_velocity) = (stored(glide), stored(velocity));

        let (shift, shot) = (plane.axes.outer(window.centre + glide - wanted.centre), &mut take.shot);
        match shot.keeps_sight() {
            true if shift != Vec3::ZERO => shot.place_eye_with(&view, shot.eye() + shift),
            _ => shot.target += shift,
        }
    }

    fn draw(&self, state: &BoundsState, taken: &Taken<'_>, pen: &mut Pen<'_>) {
        for (outline, index) in taken.rig.items(self.rooms).zip(0..) {
            let (frame, tone) = (pen.frame, if index == state.room { Tone::Good } else { Tone::Faint });
            let corners = taken.rig.items(outline.corners).map(|corner| frame.rig_point(corner));
            let previous = corners.clone().next_back().into_iter().chain(corners.clone());
            previous.zip(corners).for_each(|(from, to)| pen.take(Topic::Zones, tone).line(from, to));
        }
    }
}

fn is_as_large(window: &Window, wanted: &Window) -> bool {
    !(wanted.half - window.half).exceeds(SAME)
}

impl Bounds {
    /// Draws in `room` the one that it had, until the hero is outside that and in another. At the start it is the nearest.
    fn choose_room(
        &self,
        state: &mut BoundsState,
        room: &mut Room,
        starts_over: bool,
        view: &Axes,
        scene: &Scene<'_>,
    ) -> Option<Plane> {
        let (rig, hero) = (scene.rig, scene.subjects.hero.pivot);
        let origin = scene.frame.rig_point(rig.item(rig.item(self.rooms, 0)?.corners, 0)?);
        let open =
            |index: u16, room: &mut Room| Plane::of(&rig.item(self.rooms, index.into())?, origin, view, scene, room);
        let own = open(state.room, room).filter(|_| !starts_over);
        if own.as_ref().is_some_and(|plane| room.contains(plane.place(hero))) {
            return own;
        }
        let gaps = (0..self.rooms.len() as u16).filter_map(|index| {
            let place = open(index, room)?.place(hero);
            Some(((room.nearest(place) - place).length(), index))
        });
        let nearest = gaps.min().filter(|(gap, _)| *gap == Real::ZERO || own.is_none());
        state.room = nearest.map_or(state.room, |(_, index)| index);
        open(state.room, room)
    }

    /// One tick of a window that is in its room.
    fn advance(&self, state: &mut BoundsState, room: &Room, [last, wanted]: [Window; 2], hero: Vec3, dt: Dt) -> Window {
        let mut window = last;
        if !is_as_large(&last, &wanted) {
            // A screen that has grown is held at once. A window that comes out of a tight place grows gently.
            let whole =
                room.slide(&last, &Window { centre: last.centre, ..wanted }, Braking::NONE).filter(|_| state.is_whole);
            window = match whole {
                Some(centre) => Window { centre, ..wanted },
                None if state.is_whole => room.fit(hero, &wanted),
                None => room.grow(last, wanted.half, AXES, self.half_life.closed(dt)),
            };
        }

        let (lookahead, is_free) = (Lookahead::new(room, window.centre, wanted, hero), state.centre == state.goal);
        let detour = if is_free { None } else { lookahead.detour(loaded(state.velocity)) };
        if !is_free
            && detour.is_none()
            && let Some(place) = lookahead.tight_place()
        {
            return state.leap(place);
        }

        let goal_velocity = if dt > Dt::ZERO { (wanted.centre - loaded(state.goal)) / dt } else { Vec3::ZERO };
        let [usual, hurried] = OVERRUN;
        let past =
            |place: Window| place.centre + (place.centre - window.centre).map(|way| (way * 1000).limited(hurried));
        let aim = detour.map_or([wanted.centre, goal_velocity], |place| [past(place), Vec3::ZERO]);
        let braking = Braking { kept: self.half_life.left(dt), beyond: if detour.is_some() { hurried } else { usual } };
        let (free, _) = if is_free {
            (wanted.centre, goal_velocity)
        } else {
            self.eased([window.centre, loaded(state.velocity)], aim, dt)
        };
        let centre = room.slide(&window, &Window { centre: free, ..window }, braking).unwrap_or(window.centre);
        if dt > Dt::ZERO {
            let velocity = (centre - window.centre) / dt;
            let was_stalled = !loaded(core::mem::replace(&mut state.velocity, stored(velocity))).exceeds(STALLED);
            if was_stalled && !velocity.exceeds(STALLED) && lookahead.has_lost_hero() {
                return state.leap(room.fit(hero, &wanted));
            }
        }
        Window { centre, ..window }
    }

    /// A place and its velocity, one tick on their way to a goal that has a velocity of its own.
    fn eased(&self, [at, mut velocity]: [Vec3; 2], [goal, goal_velocity]: [Vec3; 2], dt: Dt) -> (Vec3, Vec3) {
        let (easing, mut place) = (Mpc { half_life: self.half_life, acceleration: self.acceleration }, Point::from(at));
        easing.step(&mut place, &mut velocity, goal.into(), goal_velocity, dt);
        let place = place - Point::ORIGIN;
        if (place - goal).exceeds(SAME) { (place, velocity) } else { (goal, goal_velocity) }
    }
}

impl BoundsState {
    /// Puts the window somewhere else at once, and leaves what is shown to glide after it.
    fn leap(&mut self, window: Window) -> Window {
        self.glide = stored(loaded(self.glide) + loaded(self.centre) - window.centre);
        self.glide_velocity = stored(loaded(self.glide_velocity) + loaded(core::mem::take(&mut self.velocity)));
        window
    }
}
