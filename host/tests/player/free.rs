//! The camera that the player flies.

use crate::*;

/// A follow camera that has just handed its view to a free one.
fn launched(set: &Set, fields: &str) -> Shoot {
    let mut shoot = Shoot::new(set, one_camera(&format!("[[camera]]\nname = 'free'\nblend_time = 0\n{fields}")));
    shoot.play(0.1, |_| standing());
    shoot.camera.request("free").unwrap();
    shoot
}

fn forward(_: f64) -> Input<'static> {
    standing().movement([0.0, 1.0])
}

#[test]
fn it_sets_off_from_the_view_and_flies_the_way_that_it_looks() {
    let mut shoot = launched(&Set::void(), "behaviour = 'free'");
    let start = shoot.camera.view();
    assert_eq!(eye(&shoot.play(0.5, |t| running(t - 0.1, DVec3::X * 4.0))), eye(&start));
    shoot.play(1.0, forward);
    // It loses as much in starting as it gains in stopping.
    let flown = eye(&shoot.play(1.0, |_| standing())) - eye(&start);
    assert!(flown.distance(DVec3::from(start.forward()) * 6.0) < 0.01, "{flown}");
}

#[test]
fn it_slides_along_a_wall_or_with_the_guard_off_passes_through() {
    let set = Set::floor().block([-50.0, 0.0, -2.1], [50.0, 9.0, -2.0]);
    let slant = |_| standing().movement([0.6, 0.8]);
    let mut shoot = launched(&set, "behaviour = { kind = 'free', level = true }");
    let stopped = eye(&shoot.play(3.0, slant));
    assert!(stopped.z > -2.0 && stopped.z < -1.7 && stopped.x > 8.0, "{stopped}");
    assert_clear(&shoot.figures());
    assert!(
        eye(&launched(&set, "guard = false\nbehaviour = { kind = 'free', level = true }").play(3.0, slant)).z < -9.0
    );
}

#[test]
fn a_leash_keeps_it_near_the_hero() {
    let mut shoot = launched(&Set::void(), "behaviour = { kind = 'free', leash = 8 }");
    assert_near(boom(&shoot.play(5.0, forward)), 8.0, 0.02);
    assert!(most(shoot.views.iter().map(boom)) < 8.1);
}

#[test]
fn it_flies_while_the_game_is_paused_and_stays_above_the_floor() {
    let mut shoot = launched(&Set::floor(), "behaviour = 'free'");
    let paused = forward(0.0).real_dt(1.0 / 60.0);
    let views =
        shoot.stage.with(|world| Vec::from_iter((0..180).map(|_| shoot.camera.update(0.0, &paused, world).unwrap())));
    assert!(eye(&views[179]).z < -10.0, "{}", eye(&views[179]));
    assert!(least(views.iter().map(|view| eye(view).y)) > 0.18);
    assert_eq!(views[179].cuts(), views[0].cuts());
}

#[test]
fn it_keeps_a_view_that_the_guard_had_turned() {
    let set = Set::floor().block([1.0, 0.0, -9.0], [2.0, 9.0, 9.0]);
    let mut shoot = Shoot::new(&set, one_camera("[[camera]]\nname = 'free'\nblend_time = 0\nbehaviour = 'free'"));
    shoot.play(0.5, |_| standing().stick([-0.5, 0.0]));
    let before = shoot.play(0.5, |_| standing());
    let asked = number(shoot.camera.director().shot("main").unwrap().yaw.signed().to_number());
    assert!((asked - yaw(&before)).abs() > 5.0);
    shoot.camera.request("free").unwrap();
    assert_near(yaw(&shoot.play(0.5, |_| standing())), yaw(&before), 0.01);
}
