use dollygrip_host_lib::files::level::Triangle;
use dollygrip_host_lib::files::trace::{Cell, Writer};
use dollygrip_host_lib::scoring::{Figures, Frame, Incident, Scorer, Tree, Trouble, crossing};
use glam::{DQuat, DVec3, dvec3};
use proptest::prelude::*;

use crate::fixture::assert_refused;

/// Level with the chest, 4 m behind the hero.
pub const STILL: Frame = Frame {
    t: 0.0,
    eye: dvec3(0.0, 1.25, 4.0),
    rotation: DQuat::IDENTITY,
    fov_y: 90.0,
    aspect: 2.0,
    near: 0.1,
    hero: DVec3::ZERO,
    cuts: 0,
    stick_x: 0.0,
    stick_y: 0.0,
    stature: 1.0,
    up: DVec3::Y,
    orthographic_height: None,
};

fn wall(z: f64) -> Triangle {
    [dvec3(-9.0, -1.0, z), dvec3(9.0, -1.0, z), dvec3(0.0, 20.0, z)]
}

/// Scores a minute.
pub fn score(level: &[Triangle], fps: u32, frame_at: impl Fn(f64) -> Frame) -> Figures {
    let mut scorer = Scorer::new(level);
    for t in (0..=60 * fps).map(|n| f64::from(n) / f64::from(fps)) {
        scorer.push(&Frame { t, ..frame_at(t) }).unwrap();
    }
    scorer.finish()
}

pub fn kinds(figures: &Figures) -> Vec<Trouble> {
    figures.incidents.iter().map(|incident| incident.kind).collect()
}

#[test]
fn an_orbit_has_the_figures_of_circular_motion() {
    let orbit = |t: f64| {
        let rotation = DQuat::from_rotation_y(-90f64.to_radians() * t);
        Frame { eye: rotation * STILL.eye, rotation, stick_x: 1.0, ..STILL }
    };
    let figures = score(&[], 144, orbit);
    assert_eq!((figures.turn_p95_deg_s, figures.median_distance_m, figures.stick_obeyed_pct), (90.0, 4.0, Some(50.0)));
    assert!((figures.accel_rms - 4.0 * 90f64.to_radians().powi(2)).abs() < 0.005);
    assert_eq!(figures.incidents, []);
    assert!(!serde_json::to_string(&score(&[], 60, |_| STILL)).unwrap().contains("stick_obeyed_pct"));
}

#[test]
fn the_whole_tip_of_the_frustum_clips_and_nothing_beyond_it() {
    let clips = |triangle: Triangle| {
        let mut scorer = Scorer::new(&[triangle]);
        scorer.push(&STILL).unwrap();
        scorer.finish().clipped_frames == 1
    };
    let side = |x: f64| [dvec3(x, -9.0, -9.0), dvec3(x, -9.0, 20.0), dvec3(x, 20.0, 4.0)];
    assert!(clips(wall(3.901)) && !clips(wall(3.899)) && !clips(wall(4.001)));
    assert!(clips(side(0.199)) && !clips(side(0.201)));
    let speck = [DVec3::ZERO, DVec3::X, DVec3::Y].map(|corner| dvec3(0.0, 1.25, 3.95) + corner * 0.001);
    assert!(clips(speck));
}

#[test]
fn a_jump_through_a_wall_is_a_tunnel_and_a_pop_unless_it_cuts() {
    for fps in [30, 60, 144] {
        let jump =
            |cuts: u32| {
                score(&[wall(5.0)], fps, |t| {
                    if t < 45.0 { STILL } else { Frame { eye: STILL.eye.with_z(6.0), cuts, ..STILL } }
                })
            };
        let (uncut, cut) = (jump(0), jump(1));
        assert_eq!((uncut.tunnels, uncut.pops_per_min, uncut.cuts_per_min), (1, 1.0, 0.0));
        assert_eq!((cut.tunnels, cut.pops_per_min, cut.cuts_per_min, cut.accel_rms), (0, 0.0, 1.0, 0.0));
        assert_eq!(kinds(&uncut), [Trouble::Tunnel, Trouble::Pop, Trouble::Hidden, Trouble::Snap]);
        assert!((cut.hidden_pct - 25.0).abs() < 0.05 && (cut.longest_hidden_s - 15.0).abs() < 0.04);
    }
}

#[test]
fn a_fast_turn_away_is_a_whip_and_loses_the_hero() {
    let turn = |t: f64| Frame { rotation: DQuat::from_rotation_y((t - 30.0).clamp(0.0, 0.5) * 5.0), ..STILL };
    let figures = score(&[], 60, turn);
    assert_eq!((figures.whips_per_min, kinds(&figures)), (1.0, vec![Trouble::Whip, Trouble::OffScreen]));
    // The frame's edge is atan 2 from its centre, which the turn passes at 30.221 s.
    assert_eq!(figures.incidents[1].start_s, 30.233);
}

#[test]
fn a_door_hides_the_hero_only_while_it_is_shut() {
    let mut scorer = Scorer::new(&[]);
    for n in 0..100 {
        let door = if (20..50).contains(&n) { vec![wall(2.0)] } else { vec![] };
        scorer.push_with(&Frame { t: f64::from(n) / 60.0, ..STILL }, &door).unwrap();
    }
    let figures = scorer.finish();
    assert_eq!(figures.incidents, [Incident { kind: Trouble::Hidden, start_s: 0.333, duration_s: 0.5 }]);
    assert!(figures.to_string().contains("0.333 s  hidden for 0.500 s"));
}

#[test]
fn a_head_over_a_wall_is_not_hidden() {
    let low = |top: f64| [dvec3(-9.0, top, 0.5), dvec3(9.0, top, 0.5), dvec3(0.0, -9.0, 0.5)];
    assert_eq!([1.5, 1.6].map(|top| score(&[low(top)], 30, |_| STILL).hidden_pct), [0.0, 100.0]);
}

#[test]
fn incidents_are_capped_and_still_counted() {
    let figures = score(&[], 60, |t| Frame { cuts: (t * 2.0) as u32, eye: STILL.eye.with_z(0.9), ..STILL });
    assert_eq!((figures.cuts_per_min, figures.incidents.len(), figures.incidents_unlisted), (120.0, 50, 70));
    assert_eq!(figures.crowded_pct, 100.0);
}

#[test]
fn a_frame_that_is_not_finite_cannot_pass_as_clear() {
    assert_refused(
        Scorer::new(&[]).push(&Frame { eye: DVec3::NAN, ..STILL }),
        "frame 0 has a value that is not finite",
    );
    assert_eq!(Scorer::new(&[]).finish(), Figures::default());
}

#[test]
fn a_trace_keeps_micrometres_far_from_the_origin() {
    let mut writer = Writer::new(vec![], &["camera", "weight"]).unwrap();
    writer
        .write(&Frame { eye: dvec3(5000.000001, 0.0, 0.0), ..STILL }, &[Cell::Text("=a"), Cell::Number(-0.5)])
        .unwrap();
    let text = String::from_utf8(writer.finish().unwrap()).unwrap();
    let header =
        "t,eye_x,eye_y,eye_z,qx,qy,qz,qw,fov_y,aspect,near,hero_x,hero_y,hero_z,cuts,camera,weight,orthographic_height";
    assert!(
        text.starts_with(&format!("{header}\n0.000000000,5000.000001,")) && text.ends_with(",0,'=a,-0.5,0.000000\n"),
        "{text}"
    );
}

/// On a coarse grid, so that segments often run along axes and through edges.
fn point() -> impl Strategy<Value = DVec3> {
    prop::array::uniform3(-4..4).prop_map(|point| point.map(f64::from).into())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_tree_agrees_with_brute_force(shapes in prop::collection::vec([point(), point(), point()], 0..60), from in point(), to in point()) {
        let level: Vec<Triangle> = shapes.iter().map(|&[a, b, c]| [a, a + b / 2.0, a + c / 2.0]).collect();
        prop_assert_eq!(Tree::new(&level).blocks(from, to), level.iter().any(|t| crossing(from, to, t).is_some()));
    }
}
