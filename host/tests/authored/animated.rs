//! Keys played by time.

use crate::*;

fn animated(rest: &str, keys: &str) -> String {
    format!("[[camera]]\nname = 'move'\nbehaviour = {{ kind = 'animated', {rest} keys = [{keys}] }}\n")
}

const ARC: &str = "{ position = [0, 2, 6], look_at = [0, 1, 0], fov = 60 },
    { time = 1, position = [3, 3, 5], look_at = [1, 1, 0], fov = 50 },
    { time = 3, position = [7, 3, 0], look_at = [2, 1, 0], fov = 30, roll = 10 }";

#[test]
fn it_meets_each_key_on_time_at_any_tick_rate() {
    for hz in [30.0, 60.0, 240.0] {
        let mut shoot = shoot(&animated("", ARC)).at_hz(hz);
        for (wait, at, aim, lens) in [(1.0, [3.0, 3.0, 5.0], 1.0, 50.0), (2.0, [7.0, 3.0, 0.0], 2.0, 30.0)] {
            let view = shoot.play(wait, standing);
            assert_at(eye(&view), at, 0.001);
            assert!(project(&view, dvec3(aim, 1.0, 0.0)).length() < 0.001);
            assert_near(fov(&view), lens, 0.01);
        }
        let view = shoot.play(0.5, standing);
        assert_near((DVec3::from(view.right()).y / pitch(&view).to_radians().cos()).asin().to_degrees(), 10.0, 0.01);
        assert!(shoot.views.iter().all(|view| eye(view).y < 3.001), "it overshoots");
        assert_smooth(&shoot.figures());
    }
}

#[test]
fn linear_and_eased_legs_follow_their_formulas() {
    for (next, share) in [("linear", 0.25), ("eased", 0.15625)] {
        let keys =
            format!("{{ hold = 1, yaw = 170, next = '{next}' }}, {{ time = 3, position = [8, 0, 0], yaw = -170 }}");
        let mut shoot = shoot(&animated("", &keys));
        assert_at(eye(&shoot.play(1.0, standing)), DVec3::ZERO, 0.001);
        let view = shoot.play(0.5, standing);
        assert_near(eye(&view).x, 8.0 * share, 0.001);
        assert_near(yaw(&view), 170.0 + 20.0 * share, 0.01);
    }
}

#[test]
fn a_smooth_key_is_passed_at_speed_and_an_eased_one_at_rest() {
    let speed = |next: &str| {
        let keys = [0, 1, 2].map(|n| format!("{{ time = {n}, position = [{}, 0, 0], next = '{next}' }}", 3 * n));
        let mut shoot = shoot(&animated("", &keys.join(","))).at_hz(240.0);
        let at = eye(&shoot.play(1.0, standing));
        eye(&shoot.tick(&standing(0.0))).distance(at) * 240.0
    };
    assert_near(speed("smooth"), 3.0, 0.05);
    assert_near(speed("eased"), 0.0, 0.05);
}

#[test]
fn a_cut_key_is_counted_and_never_drawn_halfway() {
    let mut shoot = shoot(&animated("", "{}, { time = 0.51, position = [20, 0, 0], cut = true }"));
    shoot.play(1.0, standing);
    assert!(shoot.views.iter().all(|view| eye(view).x.abs() < 0.001 || (eye(view).x - 20.0).abs() < 0.001));
    assert_eq!(times_of(&shoot, Happening::Cut, "move"), [31.0 / 60.0]);
    assert_eq!(shoot.figures().pops_per_min, 0.0);
}

#[test]
fn it_finishes_hands_back_to_play_and_can_be_played_again() {
    let mut shoot = shoot(&format!("{PLAY}{}", animated("", ARC)));
    let before = eye(&shoot.play(1.0, standing));
    for _ in 0..2 {
        shoot.camera.request("move").unwrap();
        assert_at(eye(&shoot.play(1.0, standing)), [3.0, 3.0, 5.0], 0.001);
        assert_eq!(shoot.play(4.0, standing).camera(), Name::of("play"));
    }
    assert_eq!(times_of(&shoot, Happening::Finished, "move"), [4.0, 9.0]);
    assert_near(boom(shoot.views.last().unwrap()), before.distance(DVec3::Y * 1.5), 0.01);
    assert_smooth(&shoot.figures());
}

#[test]
fn a_loop_cuts_only_if_its_ends_differ() {
    for (last, expected) in [(0, 0), (1, 3)] {
        let keys = format!("{{}}, {{ time = 1, position = [2, 0, 0] }}, {{ time = 2, position = [0, 0, {last}] }}");
        let mut shoot = shoot(&animated("end = 'loop',", &keys));
        assert_at(eye(&shoot.play(7.0, standing)), [2.0, 0.0, 0.0], 0.001);
        assert_eq!((cuts(&shoot), shoot.figures().pops_per_min), (expected, 0.0));
    }
}

#[test]
fn a_move_between_presets_shows_what_each_shows() {
    let presets = "[[camera]]\nname = 'door'\nfov = 40\nbehaviour = { kind = 'fixed', position = [5, 2, 5] }
        [[camera]]\nname = 'roof'\nbehaviour = { kind = 'fixed', position = [0, 8, 6], track = false, yaw = 20, pitch = -40 }\n";
    let mut moving = shoot(&(animated("", "{ preset = 'door', hold = 1 }, { time = 3, preset = 'roof' }") + presets));
    for (wait, name) in [(1.0, "door"), (2.0, "roof")] {
        let mut still = shoot(presets);
        still.camera.request(name).unwrap();
        let (found, expected) = (moving.play(wait, standing), still.play(0.1, standing));
        assert_at(eye(&found), eye(&expected), 0.001);
        assert_at(forward(&found), forward(&expected), 0.0001);
        assert_near(fov(&found), fov(&expected), 0.01);
    }
    assert_smooth(&moving.figures());
}

#[test]
fn a_tracking_camera_keeps_the_hero_in_the_middle() {
    let off_centre = |rest| {
        let mut shoot = shoot(&animated(rest, ARC));
        let view = shoot.play(2.0, |_| Input::new([-3.0, 0.0, 0.0]));
        project(&view, dvec3(-3.0, 1.5, 0.0)).length()
    };
    assert!(off_centre("track = true,") < 0.001 && off_centre("") > 0.5);
}

#[test]
fn keys_that_cannot_be_played_are_refused() {
    assert_refused(&animated("", ""), "keys must have at least one entry");
    assert_refused(&animated("", "{ hold = 2 }, { time = 1 }"), "must each come later");
    assert_refused(&animated("", "{ preset = 'move' }"), "preset must be a camera with the `fixed` behaviour");
    assert_refused(&animated("drive.rail = 'none',", "{}"), "which is no rail of this rig");
}
