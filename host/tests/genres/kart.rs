//! Kart races that are drawn at random, as a replay file has them: `t`, `x`, `y`, `z` and `facing`, fifteen times a second.

use std::fmt::Write;

use dollygrip_host_lib::files::walk::{Columns, Row, Walk};
use dollygrip_host_lib::simulation::scene::Scene;
use dollygrip_host_lib::simulation::{self, Settings};

use crate::*;

/// A narrow road of hairpins, skids, hills and low tunnels. It climbs all the way, so that it never meets itself.
fn track(rng: &mut fastrand::Rng) -> Scene {
    let mut text =
        "about = ''\nparts = {}\n[road]\nwidth = 6\nstretches = [{ length = 40, speed = 36, climb = 5 },\n".to_owned();
    for _ in 0..14 {
        let (turn, hill) = (between(rng, 40.0, 170.0) * if rng.bool() { 1.0 } else { -1.0 }, between(rng, -14.0, 14.0));
        let (length, speed) = (turn.abs() * between(rng, 0.35, 0.7), between(rng, 22.0, 36.0));
        let (drift, roof) =
            (turn.signum() * between(rng, 0.0, 30.0), if rng.u8(..3) == 0 { ", tunnel = 2.6" } else { "" });
        writeln!(text, "{{ length = {length}, turn = {turn}, drift = {drift}, speed = {speed}{roof} }},").unwrap();
        writeln!(text, "{{ length = 15, climb = {hill} }}, {{ length = 25, climb = {}{roof} }},", -2.0 * hill).unwrap();
        writeln!(text, "{{ length = 15, climb = {hill}, speed = 36 }},").unwrap();
    }
    Scene::parse("kart", &(text + "]")).unwrap()
}

/// The kart weaves to within a metre of the walls.
fn replay(scene: &Scene) -> Vec<Row> {
    let weaving = |row: Row| {
        let feet = row.feet + row.orientation() * DVec3::X * 1.9 * (1.3 * row.t).sin();
        Row { t: row.t, feet, facing: row.facing, ..Row::default() }
    };
    scene.walk().rows.step_by(4).map(|row| weaving(row.unwrap())).collect()
}

#[test]
fn a_kart_is_kept_in_sight_and_seen_from_behind() {
    for seed in 0..4 {
        let scene = track(&mut fastrand::Rng::with_seed(seed));
        let (rows, settings) = (replay(&scene), Settings::default());
        let walk = Walk::from_rows("race", Columns { facing: true, ..Columns::default() }, rows.clone());
        let mut watchers = (dollygrip_host_lib::scoring::Scorer::new(&scene.level.still_triangles()), Film::default());
        simulation::run(&scene.level, walk, &Rig::vehicle(), &settings, &mut watchers).unwrap();
        let (figures, views) = (watchers.0.finish(), watchers.1.0);

        let off_facing = views.iter().step_by(4).zip(&rows).map(|((_, view), row)| {
            DVec3::from(view.forward()).angle_between(row.orientation() * DVec3::NEG_Z).to_degrees()
        });
        let within = 100.0 * mean(off_facing.map(|degrees| f64::from(degrees < 35.0)));
        let lost = figures.hidden_pct + figures.off_screen_pct;
        println!("seed {seed}: lost {lost:.2}%, within 35° {within:.1}%, {} snaps a minute", figures.snaps_per_min);
        assert_clear(&figures);
        assert!(lost < 0.25 && within > 95.0 && figures.cuts_per_min == 0.0, "{lost} {within} {:?}", figures.incidents);
    }
}

#[test]
fn a_crash_does_not_carry_the_eye_past_the_kart_and_a_spin_does_not_whip() {
    let tunnel =
        Set::floor().block([-9.0, 2.0, -150.0], [9.0, 3.0, 50.0]).block([-9.0, 0.0, -110.0], [9.0, 3.0, -109.0]);
    let mut shoot = Shoot::new(&tunnel, Rig::vehicle());
    let spin = |t: f64| DQuat::from_rotation_y(std::f64::consts::TAU * 2.0 * (t - 3.0).clamp(0.0, 1.0)) * DVec3::NEG_Z;
    shoot.play(6.0, |t| Input::new(DVec3::NEG_Z * 36.0 * t.min(3.0)).facing(spin(t)));
    assert!(least(shoot.views.iter().map(boom)) > 1.0);
    let figures = shoot.figures();
    assert_clear(&figures);
    assert_eq!((figures.cuts_per_min, figures.whips_per_min, figures.off_screen_pct), (0.0, 0.0, 0.0));
}
