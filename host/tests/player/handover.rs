//! From the follow camera to a shoulder view and back.

use crate::*;

fn with_handover(handover: &str) -> Rig {
    one_camera(&format!(
        "behaviour = {{ drift = 0 }}
        constraints = [{{ kind = 'cone', strength = 0 }}, 'anticipate']
        handover = {handover}
        blend_time = 0.6
        [[camera]]
        name = 'tight'
        blend_time = 0.5
        behaviour = {{ kind = 'shoulder', distance = 0.7, offset = 0.55 }}"
    ))
}

/// A wall 5 m behind the origin.
fn yard() -> Set {
    Set::floor().block([-20.0, 0.0, 5.0], [20.0, 6.0, 5.5])
}

/// The hero backs up to 1 m from the wall in 2 s, and leaves at 5 s.
fn back_and_forth(t: f64) -> Input<'static> {
    let leg = |start: f64| run_up(t - start, 2.0) - run_up(t - start - 2.0, 2.0);
    Input::new([0.0, 0.0, leg(0.0) - leg(5.0)])
}

/// The share of the middle third of the frame that a body 0.3 m in radius covers.
fn covered(view: &View) -> f64 {
    let (forward, right, up): (DVec3, DVec3, DVec3) = (view.forward().into(), view.right().into(), view.up().into());
    let cells = (-10..=10).flat_map(|x| (-10..=10).map(move |y| (f64::from(x) * 0.034, f64::from(y) * 0.019)));
    let hits = cells.filter(|(x, y)| {
        let way = forward + right * *x + up * *y;
        let mut points = (0..200).map(|step| eye(view) + way * f64::from(step) * 0.02 - DVec3::from(view.hero()));
        points.any(|point| (point - DVec3::Y * point.y.clamp(0.3, 1.5)).length() < 0.3)
    });
    hits.count() as f64 / 441.0
}

fn switches(shoot: &Shoot) -> usize {
    shoot.views.windows(2).filter(|pair| pair[0].camera() != pair[1].camera()).count()
}

#[test]
fn a_squeezed_boom_hands_over_to_a_view_past_the_hero_and_back() {
    let [on, off] = ["{ to = 'tight' }", "false"].map(|handover| {
        let mut shoot = Shoot::new(&yard(), with_handover(handover));
        let squeezed = shoot.play(5.0, back_and_forth);
        let last = shoot.play(5.0, back_and_forth);
        assert_eq!(last.camera(), Name::of("main"));
        assert_eq!(switches(&shoot), if handover == "false" { 0 } else { 2 });
        assert!(boom(&last) > 3.5);
        assert_near(yaw(&last), 0.0, 0.01);
        // A shoulder view holds the aim that was on screen, with any turn of the guard's, and hands that back.
        let handed = shoot.views.windows(2).find(|pair| pair[1].camera() == Name::of("tight"));
        assert_near(pitch(&last), handed.map_or(-15.0, |pair| pitch(&pair[0])), 0.01);
        assert_clear_and_smooth(shoot);
        squeezed
    });
    println!("the hero covers {:.2} of the frame's middle, {:.2} with no handover", covered(&on), covered(&off));
    assert_eq!(on.camera(), Name::of("tight"));
    assert!(covered(&on) < covered(&off) / 4.0);
}

#[test]
fn the_constraints_change_with_the_camera() {
    let mut shoot = Shoot::new(&yard(), with_handover("{ to = 'tight' }"));
    shoot.play(10.0, back_and_forth);
    let rays = |second: usize| shoot.queries[second * 60..][..60].iter().map(|(_, rays)| rays).sum::<u32>();
    // Only the follow camera lists the cone, which casts 240 rays a second. Its guard also looks for the hero with a
    // ray in each tick, where that of a held aim sweeps.
    for second in [0, 9] {
        assert_near(f64::from(rays(second) - rays(4)), 240.0 + 60.0, 2.0);
    }
}

#[test]
fn rocking_on_the_threshold_does_not_flicker() {
    let eager = "{ to = 'tight', above = 1.3, after = 0, back_after = 0 }";
    let [steady, eager] = ["{ to = 'tight' }", eager].map(|handover| {
        let mut shoot = Shoot::new(&yard(), with_handover(handover));
        shoot.play(8.0, |t| Input::new([0.0, 0.0, 3.55 + 0.3 * (t * 5.0).sin()]));
        switches(&shoot)
    });
    println!("{steady} switch, against {eager} with no margin and no delay");
    assert!(steady == 1 && eager > 10);
}

#[test]
fn a_passing_pillar_does_not_set_it_off() {
    let set = Set::floor().block([5.0, 0.0, 0.8], [5.3, 4.0, 1.1]);
    let mut shoot = Shoot::new(&set, with_handover("{ to = 'tight' }"));
    shoot.play(2.5, |t| running(t, DVec3::X * 6.0));
    assert_eq!(switches(&shoot), 0);
}

#[test]
fn the_shoulder_view_keeps_a_darting_hero_in_frame_on_any_screen() {
    for aspect in [16.0 / 9.0, 4.0 / 3.0, 1.0] {
        let mut shoot = Shoot::new(&yard(), with_handover("{ to = 'tight' }"));
        // To and fro along the wall at up to 6 m/s, and toward and away from it.
        let feet = |t: f64| dvec3(3.0 * (2.0 * t).sin(), 0.0, 3.8 + 0.2 * (7.0 * t).sin());
        shoot.play(8.0, |t| Input::new(feet(t)).aspect(aspect));
        assert_eq!(switches(&shoot), 1);
        let head = |view: &View| project(view, DVec3::from(view.hero()) + DVec3::Y * 1.6).abs().max_element();
        let furthest = shoot.views.iter().map(head).fold(0.0, f64::max);
        assert!(furthest < 1.0, "{aspect}: {furthest}");
    }
}

#[test]
fn a_shoulder_view_that_need_not_keep_sight_keeps_its_offset_on_a_narrow_screen() {
    let [kept, fitted] = [false, true].map(|keep| {
        let rig = one_camera(&format!("keep_sight = {keep}\nbehaviour = {{ kind = 'shoulder', distance = 0.7 }}"));
        Shoot::new(&Set::floor(), rig).play(1.0, |_| Input::new(DVec3::ZERO).aspect(1.0))
    });
    assert_near(eye(&kept).x, 0.6, 0.001);
    assert!(project(&fitted, DVec3::Y * 1.5).x.abs() < 0.8);
}

#[test]
fn the_verdict_names_a_handover() {
    let mut shoot = Shoot::new(&yard(), with_handover("{ to = 'tight' }"));
    let own = shoot.tick(&back_and_forth(0.0)).camera();
    shoot.camera.request(own).unwrap();
    shoot.play(4.0, back_and_forth);
    let rig = shoot.camera.rig().fixed();
    let verdicts = Vec::from_iter(shoot.camera.director().verdicts(&rig, Name::NONE).map(|(_, why)| why));
    assert_eq!(verdicts, [dollygrip::debug::Verdict::HandedOver]);
}

#[test]
fn an_edit_keeps_a_handover() {
    let mut shoot = Shoot::new(&yard(), with_handover("{ to = 'tight' }"));
    shoot.play(3.5, back_and_forth);
    shoot.camera.set_rig(with_handover("{ to = 'tight', after = 0.3 }"));
    shoot.views.clear();
    shoot.play(1.0, back_and_forth);
    assert!(shoot.views.iter().all(|view| view.camera() == Name::of("tight")));
}
