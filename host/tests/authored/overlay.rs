//! Shakes, impulses, FOV kicks and recoil.

use crate::*;

fn shaken(settings: &str, hz: f64) -> Shoot {
    let mut shoot = shoot(&format!("{PLAY}[[shake]]\nname = 'quake'\n{settings}")).at_hz(hz);
    shoot.play(0.5, standing);
    shoot.camera.shake("quake", 1.0).unwrap();
    shoot.play(3.0, standing);
    shoot
}

fn same_pose(one: &View, other: &View) -> bool {
    let pose = |view: &View| (view.fixed().eye, view.fixed().rotation, view.fixed().lens);
    pose(one) == pose(other)
}

/// The farthest that the eye gets from where it began.
fn strayed(shoot: &Shoot) -> f64 {
    most(shoot.views.iter().map(|view| eye(view).distance(eye(&shoot.views[0]))))
}

#[test]
fn a_shake_keeps_to_its_size_spares_the_aim_and_leaves_no_trace() {
    let mut shoot = shaken("yaw = 0\npitch = 2\noffset = [0.1, 0, 0]", 60.0);
    shoot.camera.stop_shake("quake").unwrap();
    let (last, first) = (shoot.play(0.4, standing), &shoot.views[0]);
    let nod = most(shoot.views.iter().map(|view| (pitch(view) - pitch(first)).abs()));
    assert!((1.2..=2.0).contains(&nod) && (0.06..=0.1).contains(&strayed(&shoot)), "{nod}, {}", strayed(&shoot));
    assert!(shoot.views.iter().all(|view| view.fixed().aim == first.fixed().aim));
    assert!(same_pose(&last, first));
}

#[test]
fn a_shake_depends_on_its_seed_and_not_on_the_tick_rate() {
    let yaws = |seed: u32, hz: usize| {
        let shoot = shaken(&format!("seed = {seed}"), hz as f64);
        Vec::from_iter(shoot.views.iter().skip(hz / 30 - 1).step_by(hz / 30).map(yaw))
    };
    let apart = |one: Vec<f64>, other: Vec<f64>| most(one.iter().zip(other).map(|(one, other)| (one - other).abs()));
    assert!(apart(yaws(7, 30), yaws(7, 240)) < 0.001);
    assert!(apart(yaws(7, 30), yaws(8, 30)) > 0.5);
}

#[test]
fn a_shake_changes_course_at_its_frequency_and_ends_by_itself() {
    let swerves = |frequency: u32| {
        let shoot = shaken(&format!("frequency = {frequency}\nroughness = 0\nduration = 2.5"), 240.0);
        assert!(same_pose(shoot.views.last().unwrap(), &shoot.views[0]));
        let steps = shoot.views.windows(2).map(|pair| yaw(&pair[1]) - yaw(&pair[0])).filter(|step| step.abs() > 1e-5);
        Vec::from_iter(steps).windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count() as f64
    };
    // Of three random values in a row, the middle one is a peak or a trough two times in three.
    assert_near(swerves(6), 6.0 * 2.8 * 2.0 / 3.0, 5.0);
    assert_near(swerves(24), 24.0 * 2.8 * 2.0 / 3.0, 10.0);
}

#[test]
fn a_violent_shake_stays_out_of_the_walls() {
    let corridor = Set::floor().block([0.4, 0.0, -9.0], [1.0, 4.0, 9.0]).block([-1.0, 0.0, -9.0], [-0.4, 4.0, 9.0]);
    let mut shoot = Shoot::new(&corridor, rig(&format!("{PLAY}[[shake]]\nname = 'quake'\noffset = [2, 0, 0]")));
    shoot.play(0.2, standing);
    shoot.camera.shake("quake", 1.0).unwrap();
    shoot.play(3.0, standing);
    assert!(strayed(&shoot) > 0.1);
    assert_clear(&shoot.figures());
}

#[test]
fn an_impulse_shoves_away_and_falls_off_with_distance() {
    let peak = |distance: f64| {
        let mut shoot = shoot(PLAY).at_hz(240.0);
        let first = shoot.play(0.1, standing);
        shoot.camera.impulse(eye(&first) - DVec3::X * distance, 0.2, 20.0).unwrap();
        assert!(eye(&shoot.play(0.05, standing)).x >= eye(&first).x);
        assert!(same_pose(&shoot.play(0.5, standing), &first));
        strayed(&shoot)
    };
    // The greatest of sin(5πp)·(1 - p)² is 0.818.
    assert_near(peak(1.0), 0.2 * 0.818, 0.002);
    assert_near(peak(11.0), peak(1.0) / 4.0, 0.001);
    assert_eq!(peak(20.5), 0.0);
}

#[test]
fn a_kick_widens_the_view_and_lets_it_back() {
    let mut shoot = shoot(PLAY);
    let first = shoot.play(0.1, standing);
    shoot.camera.fov_kick(15.0, 1.0).unwrap();
    assert_near(fov(&shoot.play(0.2, standing)), 75.0, 0.01);
    assert_near(fov(&shoot.play(0.4, standing)), 67.5, 0.01);
    assert!(same_pose(&shoot.play(0.45, standing), &first));
}

#[test]
fn a_kick_stays_clear_while_a_large_near_plane_orbits_in_a_corner() {
    let corner = Set::floor().block([0.7, 0.0, -9.0], [1.0, 5.0, 9.0]).block([-9.0, 0.0, 0.7], [9.0, 5.0, 1.0]);
    let text = format!("{PLAY}near = 0.3\nconstraints = ['whiskers', 'anticipate']");
    let mut shoot = Shoot::new(&corner, rig(&text));
    let input = |t| standing(t).aspect(21.0 / 9.0).stick([0.6, 0.0]);
    for _ in 0..12 {
        shoot.camera.fov_kick(25.0, 0.6).unwrap();
        shoot.play(0.7, input);
    }
    let reach = |view: &View| {
        let slope = (fov(view).to_radians() / 2.0).tan();
        f64::from(view.near()) * dvec3(slope * 21.0 / 9.0, slope, 1.0).length()
    };
    assert!(most(shoot.views.iter().map(reach)) > 0.53 && most(shoot.views.iter().map(fov)) > 84.9);
    assert!(shoot.views.windows(2).map(|pair| turn(yaw(&pair[1]), yaw(&pair[0]))).sum::<f64>() > 360.0);
    assert_clear(&shoot.figures());
}

#[test]
fn recoil_moves_the_aim_adds_up_and_recovers() {
    for hz in [30.0, 240.0] {
        let mut shoot = shoot(PLAY).at_hz(hz);
        let first = shoot.play(0.1, standing);
        for _ in 0..3 {
            command(&mut shoot, "recoil pitch=2 yaw=-1 hold=0.25");
            shoot.play(0.2, standing);
        }
        let view = shoot.views.last().unwrap();
        assert_near(pitch(view) - pitch(&first), 6.0, 0.01);
        assert_near(yaw(view) - yaw(&first), -3.0, 0.01);
        assert_at(DVec3::from(view.aim_ray()[1]), forward(view), 1e-6);
        assert_near(pitch(&shoot.play(0.3, standing)) - pitch(&first), 6.0 * 0.5f64.powf(0.25 / 0.12), 0.01);
        assert!(same_pose(&shoot.play(2.0, standing), &first));
        shoot.camera.recoil([2.0, 0.0]).unwrap();
        assert!(yaw(&shoot.play(0.1, standing)) < yaw(&first) - 1.5);
    }
}

#[test]
fn the_players_options_switch_off_all_but_recoil() {
    let mut shoot = shoot(&format!("{PLAY}[[shake]]\nname = 'quake'"));
    let first = shoot.play(0.1, standing);
    command(&mut shoot, "options shake=0 fov_kicks=false; shake quake; impulse; fov_kick");
    shoot.play(0.3, standing);
    assert!(shoot.views.iter().all(|view| same_pose(view, &first)));
    command(&mut shoot, "recoil");
    assert!(!same_pose(&shoot.play(0.1, standing), &first));
}

#[test]
fn bad_effects_are_refused_by_name() {
    let mut camera = Camera::new(rig(PLAY));
    let refusals = [
        (camera.impulse([f64::NAN, 0.0, 0.0], 0.1, 5.0), "the impulse's position"),
        (camera.impulse([0.0; 3], -1.0, 5.0), "the impulse's size"),
        (camera.fov_kick(200.0, 1.0), "the kick"),
        (camera.recoil([0.0, f64::INFINITY]), "the recoil"),
        (camera.shake("quake", 1.0), "shake"),
    ];
    for (result, name) in refusals {
        let error = result.unwrap_err().to_string();
        assert!(error.contains(name), "{error}");
    }
}

#[test]
fn a_snapshot_holds_effects_in_flight() {
    let text = format!("{PLAY}constraints = 'zoom'\n[[shake]]\nname = 'quake'");
    let [mut one, mut other] = [shoot(&text), shoot(&text)];
    command(&mut one, "shake quake; impulse; fov_kick; recoil; zoom 3");
    one.play(0.05, standing);
    other.camera.restore(&one.camera.snapshot()).unwrap();
    for _ in 0..30 {
        assert_eq!(one.tick(&standing(0.0)), other.tick(&standing(0.0)));
    }
}
