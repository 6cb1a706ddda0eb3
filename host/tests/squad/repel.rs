use crate::*;

fn run_past(lines: &str, aside: f64, pan_speed: f64) -> Shoot {
    let tripod = format!("behaviour = {{ kind = 'fixed', position = [0, 2.2, 0], pan_speed = {pan_speed} }}");
    let mut shoot = Shoot::new(&Set::floor(), wide(&format!("{tripod}\n{lines}")));
    shoot.play(9.0, |t| Input::new(dvec3(aside, 0.0, run_up(t, 4.0) - 10.0)));
    shoot
}

#[test]
fn a_hero_who_runs_at_the_camera_does_not_whip_it_round() {
    for aside in [0.0, 0.3, -0.3] {
        let [off, on] = ["", "constraints = 'repel'"].map(|lines| run_past(lines, aside, 3600.0));
        println!("repel, {aside}: peak pan {:.0} -> {:.0}", peak_pan(&off), peak_pan(&on));
        assert!(peak_pan(&on) < peak_pan(&off) / 2.0);
        assert!(least(on.views.iter().map(boom)) > 1.5);
        assert_near(eye(on.views.last().unwrap()).distance(dvec3(0.0, 2.2, 0.0)), 0.0, 0.001);
        assert_smooth(&on.figures());
    }
}

#[test]
fn a_camera_that_pans_slowly_keeps_them_in_frame() {
    let [off, on] = ["", "constraints = 'repel'"].map(|lines| run_past(lines, 0.3, 170.0).figures());
    println!("repel: off screen {} -> {}", off.off_screen_pct, on.off_screen_pct);
    assert!(off.off_screen_pct > 0.0 && on.off_screen_pct == 0.0);
    assert_smooth(&on);
}

#[test]
fn beside_a_hero_who_stands_it_comes_to_rest() {
    let tripod = "behaviour = { kind = 'fixed', position = [0, 2.2, 1] }\nconstraints = 'repel'";
    let mut shoot = Shoot::new(&Set::floor(), wide(tripod));
    let [early, late] = [3.0, 1.0].map(|seconds| eye(&shoot.play(seconds, |_| stand())));
    // The distance d at which the push, 3 (3.5 / d - 1), is d - 1.
    assert_near(late.z, 11.5f64.sqrt() - 1.0, 0.01);
    assert_near(early.distance(late), 0.0, 1e-4);
}
