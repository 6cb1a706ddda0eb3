//! Where a window must go to keep showing a hero who rounds a corner, or enters a tight place.

use super::room::{Room, Window};
use super::{SAME, is_as_large, loaded};
use crate::math::{Ratio, Real, Vec3};
use crate::{ratio, real};

/// Of half the screen: how far beyond the hero it looks for a way on that the screen fits through, and for a smaller one.
const FORESIGHT: Ratio = ratio!(0.6);
const LAST_MOMENT: Ratio = ratio!(0.1);
/// Of half the screen: a tight place that goes no further off it is only a nook.
const NOOK: Ratio = ratio!(0.35);
/// A window that has lost the hero and is slower than this is held up, and makes for a place that is only so much further.
const CRAWL: Real = real!(1);
const STEP_ON: Real = real!(0.05);

pub struct Lookahead<'a> {
    room: &'a Room,
    /// What is shown, and what the shot would show.
    screen: Window,
    wanted: Window,
    hero: Vec3,
    /// Whether the hero is in the room, and the shot would show them.
    matters: bool,
}

impl<'a> Lookahead<'a> {
    pub fn new(room: &'a Room, centre: Vec3, wanted: Window, hero: Vec3) -> Self {
        let screen = Window { centre, half: wanted.half + loaded([SAME * 4; 2]) };
        Self { room, screen, wanted, hero, matters: wanted.holds(hero) && room.contains(hero) }
    }

    /// Whether it is the room's sides that keep the hero off the screen.
    pub fn has_lost_hero(&self) -> bool {
        self.matters && !self.screen.holds(self.hero)
    }

    /// A place for the whole screen that shows where the hero is heading, if this one does not.
    pub fn detour(&self, velocity: Vec3) -> Option<Window> {
        let is_whole = |place: &Window| is_as_large(place, &self.wanted);
        let ways = [[FORESIGHT; 2], [FORESIGHT, Ratio::ZERO], [Ratio::ZERO, FORESIGHT]];
        let points = ways.into_iter().filter_map(|way| self.missed(way, Ratio::ZERO));
        let place = points.map(|point| self.room.fit(point, &self.wanted)).find(is_whole)?;
        if velocity.exceeds(CRAWL) || !self.has_lost_hero() {
            return Some(place);
        }
        let edge = Window { half: self.screen.half + loaded([STEP_ON; 2]), ..self.screen }.nearest(self.hero);
        let step_on = self.room.fit(edge, &Window { centre: self.screen.centre, ..self.wanted });
        Some(if is_whole(&step_on) { step_on } else { place })
    }

    /// A smaller window, for a nook that the hero is in, or a tight way on that they are about to take.
    pub fn tight_place(&self) -> Option<Window> {
        let ahead = if self.missed([FORESIGHT; 2], NOOK).is_some() { LAST_MOMENT } else { Ratio::ZERO };
        let place = self.room.fit(self.missed([ahead; 2], Ratio::ZERO)?, &self.wanted);
        (!is_as_large(&place, &self.wanted)).then_some(place)
    }

    /// Where the hero could soon be that the shot would show, if that is off the screen `by` this share of its half.
    fn missed(&self, [across, up]: [Ratio; 2], by: Ratio) -> Option<Vec3> {
        let Self { room, screen, wanted, hero, .. } = *self;
        let lag = wanted.centre - screen.centre;
        let beyond = |lag: Real, reach: Real| if lag.abs() > SAME { (lag * 1000).limited(reach) } else { Real::ZERO };
        let step = Vec3::new(beyond(lag.x, wanted.half.x * across), beyond(lag.y, wanted.half.y * up), Real::ZERO);
        let point = room.advance(hero, wanted.nearest(hero + step) - hero);
        let is_near = Window { half: screen.half + screen.half * by, ..screen }.holds(point);
        (self.matters && lag != Vec3::ZERO && !is_near).then_some(point)
    }
}
