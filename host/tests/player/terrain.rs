//! Pitching with the ground.

use dollygrip_host_lib::files::level::Part;

use crate::*;

/// Ground that runs north through these places, each a z and a height.
fn land(profile: &[(f64, f64)]) -> Set {
    let strips = profile.windows(2).flat_map(|pair| {
        let [a, b, c, d] =
            [(-50.0, 0), (50.0, 0), (50.0, 1), (-50.0, 1)].map(|(x, end)| dvec3(x, pair[end].1, pair[end].0));
        [[a, b, c], [a, c, d]]
    });
    Set(vec![Part { triangles: strips.collect(), ..Set::floor().0[0].clone() }])
}

fn height(profile: &[(f64, f64)], z: f64) -> f64 {
    let pair = profile.windows(2).find(|pair| z >= pair[1].0).unwrap();
    pair[0].1 + (pair[1].1 - pair[0].1) * (z - pair[0].0) / (pair[1].0 - pair[0].0)
}

fn walk(profile: &[(f64, f64)], t: f64) -> Input<'static> {
    let z = -run_up(t, 3.0);
    Input::new([0.0, height(profile, z), z])
}

/// 20 m at 20°, between two levels.
const CLIMB: [(f64, f64); 4] = [(20.0, 0.0), (-5.0, 0.0), (-25.0, 7.279), (-90.0, 7.279)];
/// 20 m at 31°.
const DESCENT: [(f64, f64); 4] = [(20.0, 0.0), (-5.0, 0.0), (-25.0, -12.0), (-90.0, -12.0)];

#[test]
fn it_pitches_up_a_slope_and_gives_it_back_on_the_level() {
    for (constraints, expected) in [("'terrain'", -15.0 + 0.6 * 20.0), ("", -15.0)] {
        let mut shoot = Shoot::new(&land(&CLIMB), held(constraints));
        assert_near(pitch(&shoot.play(6.0, |t| walk(&CLIMB, t))), expected, 0.3);
        assert_near(pitch(&shoot.play(8.0, |t| walk(&CLIMB, t))), -15.0, 0.01);
        assert_clear_and_smooth(shoot);
    }
}

#[test]
fn the_eye_rises_over_a_hill_behind() {
    let [on, off] = ["{ kind = 'terrain', slopes = 0, drop = 5 },", ""].map(|terrain| {
        let mut shoot = Shoot::new(&land(&DESCENT), held(&format!("{terrain} 'anticipate'")));
        let eye = eye(&shoot.play(6.0, |t| walk(&DESCENT, t)));
        assert_clear_and_smooth(shoot);
        eye.y - height(&DESCENT, eye.z)
    });
    println!("the eye is {on:.2} m above a 31° hill, {off:.2} m without terrain sense");
    assert!(on > 2.0 && off < 0.5);
}

/// The floor ends 1 m ahead of the origin, 10 m above the ground.
fn ledge() -> Set {
    Set::void().block([-20.0, -10.0, -1.0], [20.0, 0.0, 20.0]).block([-50.0, -11.0, -50.0], [50.0, -10.0, 50.0])
}

#[test]
fn it_looks_down_at_a_ledge() {
    let [on, off] = ["'terrain'", ""].map(|it| Shoot::new(&ledge(), held(it)).play(3.0, |_| standing()));
    let below = dvec3(0.0, -10.0, -8.0);
    assert_near(pitch(&on), -40.0, 0.1);
    assert!(project(&on, below).y > -0.5 && project(&off, below).y < -1.0);
}

#[test]
fn a_jump_or_a_wall_ahead_is_no_slope() {
    let mut shoot = Shoot::new(&Set::floor().block([-9.0, 0.0, -2.0], [9.0, 5.0, -1.0]), held("'terrain'"));
    shoot.play(3.0, |t| {
        let rise = (1.2 - 10.0 * (t - 1.0).powi(2)).max(0.0);
        Input::new([0.0, rise, 0.0]).airborne(rise > 0.0)
    });
    shoot.views.iter().for_each(|view| assert_near(pitch(view), -15.0, 0.001));
}

#[test]
fn it_holds_still_while_the_player_steers() {
    let view = Shoot::new(&ledge(), held("'terrain'")).play(3.0, |_| standing().stick([0.16, 0.0]));
    assert_near(pitch(&view), -15.0, 0.001);
}

#[test]
fn neither_aiming_nor_reorienting_adds_the_tilt_twice_or_loses_it() {
    let cameras = "constraints = ['reorient', 'terrain']\n[[camera]]\nname = 'aim'\nbehaviour = 'shoulder'";
    let mut shoot = Shoot::new(&ledge(), one_camera(cameras));
    shoot.play(3.0, |_| standing());
    shoot.camera.request_for("aim", 1.5).unwrap();
    assert_near(pitch(&shoot.play(5.0, |_| standing())), -40.0, 0.1);
    shoot.camera.reorient();
    assert_near(pitch(&shoot.play(1.0, |_| standing().facing(DVec3::NEG_Z))), -40.0, 0.1);
    let view = shoot.play(5.0, |t| running(t - 9.0, DVec3::Z * 2.0).stick([0.0; 2]));
    assert_near(pitch(&view), -15.0, 0.1);
}
