use dollygrip::core::input::Options;
use dollygrip_host_lib::scoring::Tree;

use crate::*;

const ON: &str = "constraints = ['autolook']";

/// The hero stands before the corner of a house, which fills the right of the view.
fn facing_a_corner() -> Set {
    Set::floor().block([-0.9, 0.0, -20.0], [30.0, 12.0, -0.5])
}

/// The hero has walked along a wall on the right, almost to its end.
fn along_a_wall() -> Set {
    Set::floor().block([0.35, 0.0, -14.0], [30.0, 12.0, 20.0])
}

/// The share of the frame in which the set's last box is seen.
fn wall_share(set: &Set, view: &View) -> f64 {
    let wall = Tree::new(&set.0.last().unwrap().triangles);
    let slope = (f64::from(view.fov_y()) / 2.0).tan();
    let cell = |index: i32, count: i32| (f64::from(index) + 0.5) / f64::from(count) * 2.0 - 1.0;
    let pixels = (0..64).flat_map(|x| (0..36).map(move |y| (cell(x, 64), cell(y, 36))));
    let ray = |(x, y): (f64, f64)| dvec3(x * slope * f64::from(view.aspect()), y * slope, -1.0);
    let rays = pixels.map(|pixel| DQuat::from_array(view.rotation()) * ray(pixel));
    let to_floor = |ray: DVec3| if ray.y < 0.0 { (eye(view).y / -ray.y).min(100.0) } else { 100.0 };
    rays.filter(|ray| wall.blocks(eye(view), eye(view) + *ray * to_floor(*ray))).count() as f64 / (64.0 * 36.0)
}

fn standing(set: &Set, lines: &str, hz: f64) -> Shoot {
    let mut shoot = Shoot::new(set, wide(lines)).at_hz(hz);
    shoot.play(4.0, |_| stand());
    shoot
}

#[test]
fn at_a_corner_the_wall_loses_a_third_of_its_share_and_the_eye_stays() {
    for set in [facing_a_corner(), along_a_wall()] {
        for motion in ["direct", "flyby"] {
            let [off, on] = ["", ON].map(|lines| standing(&set, &format!("motion = '{motion}'\n{lines}"), 60.0));
            let [before, after] = [&off, &on].map(|shoot| wall_share(&set, shoot.views.last().unwrap()));
            let moved = off.views.iter().zip(&on.views).map(|(a, b)| eye(a).distance(eye(b))).fold(0.0, f64::max);
            println!("autolook, {motion}: wall {before:.3} -> {after:.3}, eye moved {moved:.5} m");
            assert_near(before, 0.5, 0.04);
            assert!(after <= before * 2.0 / 3.0, "{before} -> {after}");
            assert!(moved < 0.001, "{moved}");
            assert!(project(on.views.last().unwrap(), DVec3::Y * 1.5).x.abs() < 0.7, "the hero stays in frame");
        }
    }
}

#[test]
fn the_filter_keeps_the_turn_gentle() {
    let raw = "constraints = { kind = 'autolook', half_life = 0, acceleration = 10000 }";
    let [raw, filtered] = [raw, ON].map(|lines| peak_pan(&standing(&facing_a_corner(), lines, 60.0)));
    println!("autolook: peak pan {raw:.0} -> {filtered:.0}");
    assert!(filtered < 40.0 && filtered < raw / 4.0, "{raw} -> {filtered}");
}

#[test]
fn it_does_not_turn_in_the_open_or_in_the_middle_of_a_street() {
    let street = Set::floor().block([3.0, 0.0, -50.0], [4.0, 9.0, 50.0]).block([-4.0, 0.0, -50.0], [-3.0, 9.0, 50.0]);
    for set in [Set::floor(), street] {
        assert_near(yaw(standing(&set, ON, 60.0).views.last().unwrap()), 0.0, 0.05);
    }
}

#[test]
fn the_player_can_switch_it_off() {
    let mut shoot = standing(&facing_a_corner(), ON, 60.0);
    assert!(yaw(shoot.views.last().unwrap()) > 10.0);
    shoot.camera.command(Options::new().auto_turn(false)).unwrap();
    assert_near(yaw(&shoot.play(4.0, |_| stand())), 0.0, 0.05);
}

#[test]
fn a_reticle_on_the_walls_side_stays_in_view() {
    let place = dvec3(2.5, 1.5, -0.4);
    let reticle = [Target::new("reticle", place)];
    let [lost, kept] = [ON, "constraints = { kind = 'autolook', reticle = 'reticle' }"].map(|lines| {
        let mut shoot = Shoot::new(&facing_a_corner(), wide(lines));
        shoot.play(4.0, |_| stand().targets(&reticle));
        shoot.views.iter().map(|view| project(view, place).x).fold(0.0, f64::max)
    });
    println!("autolook: reticle at {lost:.2} -> {kept:.2}");
    assert!(lost > 1.0 && kept < 0.8, "{lost} -> {kept}");
}

#[test]
fn the_view_follows_a_reticle_that_sweeps_aside() {
    let mut shoot = Shoot::new(&Set::floor(), Rig::squad());
    while shoot.t < 4.0 {
        let place = dvec3((shoot.t * 8.0).min(18.0), 0.0, -6.0);
        let view = shoot.tick(&stand().targets(&[Target::new("reticle", place)]));
        assert!(project(&view, place).x < 1.0, "at {} s", shoot.t);
    }
    assert!(project(&shoot.views[0], dvec3(18.0, 0.0, -6.0)).x > 1.5);
}

#[test]
fn the_tick_rate_hardly_matters() {
    let [slow, fast] = [30.0, 240.0].map(|hz| standing(&facing_a_corner(), ON, hz));
    let one_slow_tick = peak_pan(&fast) / 30.0;
    for (slow, fast) in slow.views.iter().zip(fast.views.iter().skip(7).step_by(8)) {
        assert_near(yaw(slow), yaw(fast), one_slow_tick);
    }
}
