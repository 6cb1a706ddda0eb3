//! Look speed and shake under zoom.

use crate::*;

fn scope(settings: &str, factor: f64, hz: f64) -> Shoot {
    let fields = format!(
        "name = 'scope', behaviour = 'first_person', look.pitch = 0, constraints = [{{ kind = 'zoom', most = 40{settings} }}]"
    );
    let mut shoot = Shoot::new(&Set::void(), cameras(&[&fields])).at_hz(hz);
    shoot.tick(&standing());
    shoot.camera.zoom(factor).unwrap();
    shoot.play(2.0, |_| standing());
    shoot
}

#[test]
fn the_stick_and_the_mouse_slow_down_by_the_zoom() {
    for (factor, hz) in [(2.0, 30.0), (6.0, 60.0), (30.0, 144.0)] {
        for input in [standing().stick([0.4, 0.0]), standing().mouse([0.3, 0.0])] {
            let rate = |settings: &str, factor: f64| {
                let mut shoot = scope(settings, factor, hz);
                let [from, to] = [0.5, 1.0].map(|seconds| yaw(&shoot.play(seconds, |_| input)));
                turn(from, to)
            };
            let whole = rate("", 1.0);
            assert_near(rate("", factor) / whole * factor, 1.0, 0.01);
            assert_near(rate(", slows_look = 0", factor) / whole, 1.0, 0.001);
            assert_near(rate(", slows_look = 0.5", factor) / whole, 0.5 + 0.5 / factor, 0.01);
        }
    }
}

#[test]
fn a_drawn_frame_slows_the_mouse_as_the_next_tick_does_even_in_mid_zoom() {
    let mut shoot = scope("", 1.0, 60.0);
    shoot.camera.zoom(8.0).unwrap();
    for _ in 0..60 {
        shoot.camera.add_mouse([3.0, 0.5]).unwrap();
        let drawn = shoot.camera.sample(1.0, &dollygrip::OpenSpace).unwrap();
        assert_near(forward(&drawn).distance(forward(&shoot.tick(&standing()))), 0.0, 1e-5);
    }
    assert_near(turn(yaw(&shoot.views[179]), yaw(&shoot.views[180])), -3.0 / 8.0, 0.005);
}

#[test]
fn a_shake_covers_as_much_of_the_screen_at_any_zoom() {
    let wobble = |factor: f64| {
        let mut shoot = scope("", factor, 60.0);
        shoot.camera.shake("quake", 1.0).unwrap();
        most((0..120).map(|_| project(&shoot.tick(&standing()), dvec3(0.0, 1.55, -10.0)).length()))
    };
    assert!(wobble(1.0) > 0.01);
    for factor in [2.0, 6.0, 20.0] {
        assert_near(wobble(factor) / wobble(1.0), 1.0, 0.03);
    }
}

#[test]
fn a_kick_shrinks_with_the_zoom_and_recoil_does_not() {
    let mut shoot = scope("", 5.0, 60.0);
    let before = f64::from(shoot.camera.view().fov_y_degrees());
    shoot.camera.fov_kick(10.0, 1.0).unwrap();
    shoot.camera.recoil([0.0, 2.0]).unwrap();
    shoot.play(1.0, |_| standing());
    assert_near(most(shoot.views[121..].iter().map(|view| view.fov_y_degrees().into())) - before, 2.0, 0.05);
    assert_near(most(shoot.views.iter().map(pitch)), 2.0, 0.1);
}
