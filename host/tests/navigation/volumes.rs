//! Confining volumes, and the guard's cylinder.

use crate::*;

fn confined(shape: &str, spring: f64) -> Rig {
    held(&format!("{{ kind = 'confine', shape = {shape}, spring = {spring} }}"), "")
}

/// How far a point is outside a shape.
type Outside = fn(DVec3) -> f64;

#[test]
fn the_eye_stays_in_every_shape_of_volume_as_the_hero_runs_out_of_it() {
    let shapes: [(&str, Outside); 4] = [
        ("{ kind = 'box', centre = [0, 3, 0], size = [12, 5, 10], yaw = 90 }", |it| {
            (it.x.abs() - 5.0).max(it.z.abs() - 6.0)
        }),
        ("{ kind = 'sphere', centre = [0, 3, 0], radius = 6 }", |it| it.distance(DVec3::Y * 3.0) - 6.0),
        ("{ kind = 'cylinder', centre = [0, 3, 0], radius = 6, height = 5 }", |it| it.x.hypot(it.z) - 6.0),
        ("{ kind = 'prism', centre = [0, 3, 0], height = 5, corners = [[-6, 6], [6, 6], [0, -6]] }", |it| {
            (2.0 * it.x.abs() - it.z - 6.0) / 5f64.sqrt()
        }),
    ];
    let feet = |t: f64| dvec3(0.5, 0.0, -0.866) * run_up(t - 0.2, 6.0);
    for (shape, outside) in shapes {
        let [off, on] = [held("", ""), confined(shape, 1.0)].map(|rig| walk(&Set::void(), rig, 4.0, feet));
        let [free, kept] = [&off, &on].map(|shoot| most(shoot, |view| outside(eye(view))));
        assert!(free > 8.0 && (-0.3..0.01).contains(&kept), "{shape}: {free} {kept}");
        assert_eq!(eye(&on.views[20]), eye(&off.views[20]), "{shape} moved an eye that was well inside");
        let view = on.views.last().unwrap();
        assert!(project(view, DVec3::from(view.hero()) + DVec3::Y * 1.5).length() < 0.05);
        assert_clear_and_smooth(on);
    }
}

#[test]
fn a_springy_edge_stops_the_eye_without_the_pop_of_a_hard_one() {
    let shape = "{ kind = 'box', centre = [0, 3, 0], size = [12, 5, 12] }";
    let [hard, springy] =
        [0.0, 1.0].map(|spring| walk(&Set::void(), confined(shape, spring), 4.0, north(DVec3::ZERO, 6.0)).figures());
    println!("accel_rms at an edge: {} hard, {} springy", hard.accel_rms, springy.accel_rms);
    assert!(hard.pops_per_min > 0.0 && springy.pops_per_min == 0.0);
}

#[test]
fn a_hero_who_passes_right_under_a_confined_eye_does_not_flip_the_view() {
    let rig = confined("{ kind = 'box', centre = [0, 5, 0], size = [12, 2, 12] }", 0.5);
    let shoot = walk(&Set::void(), rig, 6.0, |t| DVec3::Z * run_up(t, 2.0));
    assert_near(yaw(shoot.views.last().unwrap()).abs(), 180.0, 0.1);
    assert_clear_and_smooth(shoot);
}

const CYLINDER: &str = "[guard]\ncylinder = [0.5, 1.4]";

#[test]
fn the_cylinder_keeps_its_radius_from_a_wall_and_half_its_height_from_a_ceiling() {
    // The hero backs toward a wall at z = 6, under a ceiling 3 m up.
    let set = Set::floor().block([-9.0, 0.0, 6.0], [9.0, 3.0, 7.0]).block([-9.0, 3.0, 1.0], [9.0, 4.0, 7.0]);
    let feet = |t: f64| DVec3::Z * run_up(t - 1.0, 1.5).min(3.0);
    let [sphere, cylinder] = ["", CYLINDER].map(|guard| {
        let shoot = walk(&set, held("", guard), 5.0, feet);
        let gaps = (least(&shoot, |view| 6.0 - eye(view).z), 3.0 - eye(&shoot.views[55]).y);
        assert_clear_and_smooth(shoot);
        gaps
    });
    println!("gaps to wall and ceiling: {sphere:.3?} sphere, {cylinder:.3?} cylinder");
    assert!(sphere.0 < 0.25 && sphere.1 < 0.5);
    assert_near(cylinder.0, 0.5, 0.02);
    assert_near(cylinder.1, 0.7, 0.02);
}

#[test]
fn a_cylinder_that_does_not_fit_keeps_to_the_middle_and_still_follows() {
    let shoot = walk(&corridor(0.8), held("", CYLINDER), 4.0, north(DVec3::X * 0.1, 4.0));
    assert!(shoot.views[60..].iter().all(|view| eye(view).x.abs() < 0.06 && boom(view) < 4.4));
    assert!(reversals(shoot.views.iter().map(|view| eye(view).x), 0.005) <= 1);
    assert_clear_and_smooth(shoot);

    let rig = held("'anticipate'", "[guard]\ncylinder = [0.8, 2.4]");
    let shoot = walk(&doorways::wall(), rig, 6.0, north(DVec3::Z * 4.0, 3.0));
    assert!(last_eye(&shoot).z < -6.0);
    assert_clear_and_smooth(shoot);
}
