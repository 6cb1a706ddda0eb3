//! The cone of rays.

use crate::*;

/// How far past a beam the hero is when the boom has lost 5 cm, and the boom when the beam reaches the line of sight.
fn under_a_beam(height: f64) -> (f64, f64) {
    let set = Set::floor().block([-20.0, 2.3, -7.0], [20.0, 2.7, -6.0]);
    let mut shoot = Shoot::new(&set, held(&format!("{{ kind = 'cone', height = {height} }}")));
    let (mut met, mut boom) = (f64::INFINITY, 4.0);
    // The boom is 2.3 m up at 3 m behind the hero.
    while run_up(shoot.t, 3.0) < 9.0 {
        let past = run_up(shoot.t, 3.0) - 6.0;
        shoot.tick(&running(shoot.t, DVec3::NEG_Z * 3.0));
        boom = proposed_boom(&shoot);
        met = if boom < 3.95 { met.min(past) } else { met };
    }
    while met.is_infinite() && shoot.t < 5.0 {
        let past = run_up(shoot.t, 3.0) - 6.0;
        shoot.tick(&running(shoot.t, DVec3::NEG_Z * 3.0));
        met = if proposed_boom(&shoot) < 3.95 { past } else { met };
    }
    assert_clear(&shoot.figures());
    (met, boom)
}

#[test]
fn the_cone_meets_a_beam_overhead_earlier_than_a_flat_fan() {
    let ((cone, cone_boom), (flat, flat_boom)) = (under_a_beam(22.0), under_a_beam(0.0));
    println!("beam met {cone:.2} m past it, by a flat fan {flat:.2}; booms {cone_boom:.2} and {flat_boom:.2}");
    assert!(flat.is_finite() && cone < flat - 1.0);
    assert!(cone_boom < flat_boom - 0.2);
}

fn beside_a_wall(fields: &str, stick: f64) -> View {
    let set = Set::floor().block([0.6, 0.0, -100.0], [1.0, 6.0, 100.0]);
    let mut shoot = Shoot::new(&set, held(&format!("{{ kind = 'cone', {fields} }}")));
    let view = shoot.play(3.0, |t| running(t, DVec3::NEG_Z * 4.0).stick([0.0, stick]));
    assert_clear_and_smooth(shoot);
    view
}

#[test]
fn the_cone_turns_the_eye_away_from_a_wall_unless_the_player_steers() {
    let room = |fields, stick| 0.6 - eye(&beside_a_wall(fields, stick)).x;
    let (on, off, steering) = (room("pull = 0", 0.0), room("pull = 0, strength = 0", 0.0), room("pull = 0", -0.16));
    println!("room beside the eye: {on:.2} m, {off:.2} m without turning");
    assert!(on > 1.5);
    assert_near(off, 0.6, 0.001);
    assert_near(steering, 0.6, 0.001);
}

#[test]
fn the_cone_turns_only_the_yaw_and_not_at_all_in_a_corridor() {
    assert_near(pitch(&beside_a_wall("pull = 0", 0.0)), -15.0, 0.001);
    let set = Set::floor().block([1.0, 0.0, -99.0], [2.0, 6.0, 99.0]).block([-2.0, 0.0, -99.0], [-1.0, 6.0, 99.0]);
    let mut shoot = Shoot::new(&set, held("'cone'"));
    shoot.play(4.0, |t| running(t, DVec3::NEG_Z * 4.0));
    assert!(most(shoot.views.iter().map(|view| yaw(view).abs())) < 0.5);
}

/// What the boom has lost when the stick has swung it to 20° from a wall's edge, toward the wall or away from it.
fn swung(lead: f64, stick: f64) -> f64 {
    let set = Set::floor().block([1.5, 0.0, -20.0], [2.0, 6.0, 20.0]);
    let mut shoot = Shoot::new(&set, held(&format!("{{ kind = 'cone', lead = {lead} }}")));
    shoot.play(2.0, |_| standing());
    shoot.play(0.4, |_| standing().stick([stick, 0.0]));
    4.0 - proposed_boom(&shoot)
}

#[test]
fn votes_count_for_more_on_the_side_to_which_the_eye_moves() {
    let [toward, toward_flat, away, away_flat] =
        [(20.0, -0.35), (0.0, -0.35), (20.0, 0.35), (0.0, 0.35)].map(|(lead, stick)| swung(lead, stick));
    println!("boom lost toward a wall: {toward:.2} m, unweighted {toward_flat:.2}; away {away:.2}, {away_flat:.2}");
    assert!(toward > toward_flat * 2.0 && toward_flat > 0.0);
    assert!(away < away_flat);
}

#[test]
fn in_the_open_the_cone_changes_nothing() {
    let [on, off] = ["'cone'", ""].map(|constraints| {
        let mut shoot = Shoot::new(&Set::floor(), held(constraints));
        shoot.play(2.0, |t| running(t, dvec3(3.0, 0.0, -3.0)).stick([0.5, 0.0]))
    });
    assert_eq!((eye(&on), yaw(&on)), (eye(&off), yaw(&off)));
}
