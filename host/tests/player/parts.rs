//! The parts that stand alone, against formulas and against the director that uses them.

#[path = "../../../std-shim/examples/from_parts.rs"]
mod from_parts;

use dollygrip::OpenSpace;
use dollygrip::core::blend::{Crossfade, Side, TimerList};
use dollygrip::core::input::Request;
use dollygrip::core::math::{Dt, Point, Ratio};
use dollygrip::core::shots::{FramedSphere, SafeZone, Shot};
use dollygrip::core::{Command, Director, degrees, point, ratio, real, seconds};

use crate::*;

#[test]
fn the_camera_from_parts_follows_and_stops_short_of_the_wall() {
    from_parts::main().unwrap();
    let depths = Vec::from_iter(from_parts::back_into_a_wall().unwrap().iter().map(|eye| number(eye.z.to_real())));
    assert_near(depths[89], 3.0 + 4.0, 0.01);
    assert_near(depths[179], 8.0 - number(from_parts::RADIUS), 0.002);
}

#[test]
fn a_timer_list_gives_the_shares_that_a_director_does() {
    let camera = |name: &str, time: f64| format!("[[camera]]\nname = '{name}'\nguard = false\nblend_time = {time}\n");
    let text = format!("version = 1\n{}{}{}", camera("a", 0.0), camera("b", 2.0), camera("c", 0.5));
    let (rig, dt) = (Rig::from_toml(&text).unwrap(), Dt::from_hz(60));
    let (mut director, mut list, mut deepest) = (Director::new(), TimerList::<Name, 4>::new(), 0);
    for tick in 0..90 {
        let starts = [(0, "a", seconds!(0)), (10, "b", seconds!(2)), (40, "c", seconds!(0.5))];
        let started = starts.into_iter().find(|(at, ..)| *at == tick);
        let commands = Vec::from_iter(started.map(|(_, name, _)| Command::from(Request::new().camera(name))));
        started.into_iter().for_each(|(_, name, time)| list.push(Name::of(name), Crossfade::new(time)).unwrap());
        let mut input = dollygrip::core::Input::new(dt, Point::ORIGIN);
        input.commands = &commands;
        director.tick(&rig.fixed(), &input, &OpenSpace);
        list.advance(dt);

        assert_eq!(list.shares().count(), director.shares().count());
        assert!(list.shares().all(|(name, share)| director.shares().any(|its| its == (*name, share))), "{tick}");
        deepest = deepest.max(list.shares().count());
    }
    assert_eq!((deepest, list.shares().count()), (3, 1));
}

#[test]
fn a_crossfade_eases_by_smoothstep_or_not_at_all() {
    let mut crossfade = Crossfade::new(seconds!(2));
    crossfade.elapsed = seconds!(0.5);
    assert_eq!(crossfade.weight(), ratio!(0.15625));
    assert_eq!(crossfade.eased(Ratio::ZERO, Ratio::ZERO).weight(), ratio!(0.25));
}

#[test]
fn a_full_timer_list_hands_the_newcomer_back() {
    let mut list = TimerList::<u8, 2>::new();
    assert_eq!([1, 2, 3].map(|item| list.push(item, Crossfade::new(seconds!(1)))), [Ok(()), Ok(()), Err(3)]);
    assert!(list.weights().map(|(item, weight)| (*item, weight)).eq([(1, Ratio::ONE), (2, Ratio::ZERO)]));
}

fn shot(yaw: dollygrip::core::math::Turn) -> Shot {
    let mut shot = Shot::default();
    (shot.yaw, shot.distance, shot.lens) = (yaw.angle(), real!(10), shot.lens.with_fov(degrees!(90)));
    shot
}

#[test]
fn two_shots_blend_round_their_target_and_keep_their_side() {
    let halfway = |to, side: &mut Side| {
        let mut blended = shot(degrees!(0));
        let is_fragile = blended.blend_toward(&shot(to), Ratio::HALF, side);
        (number(blended.eye().x.to_real()), is_fragile)
    };
    let side = &mut Side::default();
    let [(first, is_fragile), (later, _)] = [degrees!(178), degrees!(182)].map(|to| halfway(to, side));
    let (fresh, _) = halfway(degrees!(182), &mut Side::default());
    let sine = 89f64.to_radians().sin();
    [(first, sine), (later, sine), (fresh, -sine)].into_iter().for_each(|(x, sine)| assert_near(x, 10.0 * sine, 0.001));
    assert!(is_fragile && !halfway(degrees!(90), &mut Side::default()).1);
}

#[test]
fn framing_slides_for_a_low_tier_only_as_far_as_the_top_one_allows() {
    // From 10 m, with a square frame of 90°, the zone's edges are 6 m to either side.
    let frame = |x: Point| {
        let (hero, enemy) = (FramedSphere::new(Point::ORIGIN, real!(0), 1), FramedSphere::new(x, real!(0), 0));
        SafeZone::new().frame(&shot(degrees!(0)), real!(1), &hero, &[enemy])
    };
    let (near, far) = (frame(point!(8, 0, 0)), frame(point!(18, 0, 0)));
    assert_near(number(near.slide.x), 2.0, 0.01);
    assert_near(number(far.slide.x), 6.0, 0.01);
    assert_near(number(far.back), 5.0, 0.01);
    assert!(near.back < real!(0) && near.fits && far.fits);
}
