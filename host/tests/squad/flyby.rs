use crate::switch::*;
use crate::*;

const FAR: [f64; 3] = [6.0, -25.0, 90.0];

#[test]
fn it_flies_to_the_new_hero_and_ends_on_their_facing() {
    for to in [FAR, [0.0, -20.0, 180.0], [0.0, 20.0, 0.0], [-12.0, 3.0, -135.0], [0.0, 8.0, 180.0]] {
        let shoot = fly(&Set::floor(), flying("", ""), to);
        let landed = shoot.views.iter().rposition(|view| eye(view).distance(behind(to)) > 0.2).unwrap();
        println!("flyby to {to:?}: {:.2} s, peak pan {:.0}", landed as f64 / 60.0 - SWITCH, peak_pan(&shoot));
        assert_behind(&shoot, to);
        assert_eq!(cuts(&shoot), 0);
        assert!(landed < 240);
        assert_clean(shoot);
    }
    assert_eq!(first_cut(&fly(&Set::floor(), wide("motion = 'mpc'"), FAR)).2, 0.0, "with no flyby, it cuts");
}

#[test]
fn input_is_ignored_during_the_lockout_and_cuts_to_the_end_after_it() {
    let quiet = fly(&Set::floor(), flying("", ""), FAR);
    let touches: [fn(Input<'_>) -> Input<'_>; 3] =
        [|it| it.stick([1.0, 0.0]), |it| it.mouse([0.2, 0.0]), |it| it.movement([0.0, 1.0])];
    for touch in touches {
        let touched = |settings: &str, from: f64, to: f64| {
            let mut shoot = ready(&Set::floor(), flying(settings, ""), 60.0);
            let input = soldier("bravo", FAR);
            shoot.play(7.0, |t| if (from..to).contains(&(t - SWITCH)) { touch(input) } else { input });
            shoot
        };
        let early = touched("", 0.1, 0.3);
        assert_eq!(cuts(&early), 0);
        early.views.iter().zip(&quiet.views).for_each(|(a, b)| assert_near(eye(a).distance(eye(b)), 0.0, 0.001));
        for (shoot, time) in [(touched("", 0.1, 0.8), 0.4), (touched("lockout = 0", 0.1, 0.3), 0.1)] {
            let (_, after, when) = first_cut(&shoot);
            assert_near(when, time, 0.04);
            assert_near(eye(after).distance(behind(FAR)), 0.0, 0.05);
            assert_eq!(cuts(&shoot), 1);
        }
    }
}

#[test]
fn a_flight_that_runs_out_of_time_cuts_unless_it_is_nearly_there() {
    let whole = fly(&Set::floor(), flying("", ""), FAR);
    for (gap, expected) in [(5.0, 1), (0.5, 0)] {
        let tick = whole.views.iter().position(|view| eye(view).distance(behind(FAR)) < gap).unwrap();
        let shoot = fly(&Set::floor(), flying(&format!("longest = {}", tick as f64 / 60.0 - SWITCH), ""), FAR);
        assert_eq!(cuts(&shoot), expected, "{gap} m");
        assert_behind(&shoot, FAR);
        assert_clean(shoot);
    }
}

#[test]
fn the_player_has_the_camera_back_on_landing() {
    let mut shoot = fly(&Set::floor(), flying("", ""), FAR);
    let view = shoot.tick(&soldier("bravo", FAR).mouse([3.0, 0.0]));
    assert_near(yaw(&view), 87.0, 0.1);
    assert_eq!(cuts(&shoot), 0);
}

#[test]
fn a_short_flyby_keeps_the_heading() {
    let near = [3.0, -1.0, 90.0];
    let [long, short] = ["short = 0", ""].map(|settings| fly(&Set::floor(), flying(settings, ""), near));
    assert_behind(&long, near);
    assert_behind(&short, [3.0, -1.0, 0.0]);
    assert_near(eye(&short.views[90]).distance(behind([3.0, -1.0, 0.0])), 0.0, 0.1);
    assert_eq!((cuts(&short), peak_pan(&short)), (0, 0.0));
    assert_clean(short);
}

#[test]
fn beyond_a_distance_it_plainly_cuts() {
    let to = [0.0, -70.0, 45.0];
    let [flown, cut] = ["cut_beyond = 100", ""].map(|settings| fly(&Set::floor(), flying(settings, ""), to));
    let (_, after, when) = first_cut(&cut);
    assert_near(eye(after).distance(behind(to)), 0.0, 0.01);
    assert_eq!((when, cuts(&cut), cuts(&flown)), (0.0, 1, 0));
    assert_behind(&flown, to);
}

#[test]
fn side_rays_keep_it_off_a_wall() {
    let set = Set::floor().block([0.5, 0.0, -60.0], [2.0, 9.0, 20.0]);
    let to = [0.0, -40.0, 0.0];
    let [off, on] = ["side_speed = 0", ""].map(|settings| fly(&set, flying(settings, ""), to));
    let gap = |shoot: &Shoot| 0.5 - eye(shoot.views.iter().find(|view| eye(view).z < -18.0).unwrap()).x;
    println!("side rays: gap {:.2} -> {:.2}", gap(&off), gap(&on));
    assert!(gap(&on) > gap(&off) * 2.0);
    assert_behind(&on, to);
    assert_clean(on);
}

#[test]
fn look_at_avoidance_lowers_the_peak_turn_rate() {
    // The end lies beyond the hero, who faces the camera. Turning is unlimited here, to show what the path asks for.
    let to = [0.3, -20.0, 180.0];
    let nimble = "turn_speed = 3600\nfollow = { turn_acceleration = 100000, turn_half_life = 0.01 }";
    let flown = |kind: &str, rest: &str| fly(&Set::floor(), flying(&format!("avoidance = '{kind}'\n{rest}"), ""), to);
    let off = peak_pan(&flown("off", nimble));
    for kind in ["velocity", "repulsion"] {
        let shoot = flown(kind, nimble);
        println!("avoidance by {kind}: peak pan {off:.0} -> {:.0}", peak_pan(&shoot));
        assert!(peak_pan(&shoot) < off / 3.0);
        assert_behind(&shoot, to);
    }
    // With turning limited, what is lost instead is the sight of the hero.
    let [off, velocity, repulsion] = ["off", "velocity", "repulsion"].map(|it| flown(it, "").figures().off_screen_pct);
    println!("avoidance: off screen {off} -> {velocity}, {repulsion}");
    assert!(velocity < off / 3.0 && repulsion < off / 3.0);
}

#[test]
fn at_a_wall_it_turns_flies_up_cuts_beyond_and_flies_on() {
    let set = Set::floor().block([10.0, 0.0, -50.0], [11.0, 9.0, 50.0]);
    let to = [30.0, 4.0, -90.0];
    let shoot = fly(&set, flying("", ""), to);
    let turned = shoot.views.iter().find(|view| yaw(view) < -40.0).unwrap();
    assert_near(eye(turned).distance(eye(&shoot.views[0])), 0.0, 0.3);
    let (before, after, _) = first_cut(&shoot);
    println!("wall: cut from {:.2} to {:.2}", eye(before), eye(after));
    assert!((8.5..10.0).contains(&eye(before).x) && (11.0..12.5).contains(&eye(after).x));
    assert_near(yaw(before), -90.0, 5.0);
    assert_eq!(cuts(&shoot), 1);
    assert_behind(&shoot, to);
    assert_clean(shoot);
}

#[test]
fn it_catches_a_running_hero_and_may_be_sent_elsewhere_in_flight() {
    let mut shoot = ready(&Set::floor(), flying("", ""), 60.0);
    shoot.play(0.8, |_| soldier("bravo", FAR));
    let last = shoot.play(5.0, |t| soldier("charlie", [-10.0, -20.0 - 5.0 * t, 0.0]));
    assert_near(boom(&last), 4.25, 0.1);
    assert_eq!(cuts(&shoot), 0);
    assert_clean(shoot);
}

#[test]
fn the_tick_rate_hardly_matters() {
    let to = [0.3, -20.0, 180.0];
    let [slow, fast] = [30.0, 240.0].map(|hz| {
        let mut shoot = ready(&Set::floor(), flying("", ""), hz);
        shoot.play(4.0, |_| soldier("bravo", to));
        shoot
    });
    let pairs = slow.views.iter().zip(fast.views.iter().skip(7).step_by(8));
    let apart = pairs.map(|(slow, fast)| eye(slow).distance(eye(fast))).fold(0.0, f64::max);
    println!("30 and 240 Hz: {apart:.2} m apart");
    assert!(apart < 20.0 / 30.0, "less than one slow tick of flight");
}

#[test]
fn a_flight_waits_out_a_pause_and_survives_a_snapshot() {
    let (mut shoot, input) = (ready(&Set::floor(), Rig::squad(), 60.0), soldier("bravo", FAR));
    let before = shoot.play(0.7, |_| input);
    let (hash, mut copy) = (shoot.camera.state_hash(), Camera::new(Rig::squad()));
    let paused = shoot.stage.with(|world| shoot.camera.update(0.0, &input, world)).unwrap();
    assert_eq!((eye(&paused), shoot.camera.state_hash()), (eye(&before), hash));
    copy.restore(&shoot.camera.snapshot()).unwrap();
    for _ in 0..180 {
        assert_eq!(shoot.stage.with(|world| copy.update(1.0 / 60.0, &input, world)).unwrap(), shoot.tick(&input));
    }
}
