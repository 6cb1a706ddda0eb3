//! The navigation aids, each with it on and off. Run with `--nocapture` for the figures in the manual.

#[path = "../studio/mod.rs"]
mod studio;

mod check;
mod doorways;
mod fields;
mod house;
mod places;
mod rays;
mod timing;
mod viewpoints;
mod volumes;

use studio::*;

/// A 4 m boom that holds its heading, looking down -Z, with these constraints and then more of the rig file.
fn held(constraints: &str, more: &str) -> Rig {
    let camera = "[[camera]]\nname = 'main'\nbehaviour = { kind = 'follow', drift = 0 }";
    rig(&format!("{camera}\nconstraints = [{constraints}]\n{more}"))
}

/// Where that boom puts the eye, from the feet: it is pitched 15° down on a pivot 1.5 m up.
const BOOM: DVec3 = dvec3(0.0, 2.535276, 3.863703);

/// Plays `seconds` with the hero's feet at `feet(t)`.
fn walk(set: &Set, rig: Rig, seconds: f64, feet: impl Fn(f64) -> DVec3) -> Shoot {
    let mut shoot = Shoot::new(set, rig);
    shoot.play(seconds, |t| Input::new(feet(t)));
    shoot
}

/// Sets off from `start` down -Z.
fn north(start: DVec3, speed: f64) -> impl Fn(f64) -> DVec3 + Copy {
    move |t| start - DVec3::Z * run_up(t - 0.2, speed)
}

/// The eye after three seconds with the hero standing at the origin.
fn settled(set: &Set, rig: Rig) -> DVec3 {
    last_eye(&walk(set, rig, 3.0, |_| DVec3::ZERO))
}

fn last_eye(shoot: &Shoot) -> DVec3 {
    eye(shoot.views.last().unwrap())
}

fn least(shoot: &Shoot, measure: impl Fn(&View) -> f64) -> f64 {
    studio::least(shoot.views.iter().map(measure))
}

fn most(shoot: &Shoot, measure: impl Fn(&View) -> f64) -> f64 {
    -least(shoot, |view| -measure(view))
}

/// The eye when it first comes level with `z`.
fn passing(views: &[View], z: f64) -> DVec3 {
    views.iter().map(eye).find(|eye| eye.z <= z).expect("the eye never got there")
}

/// How often a series turns back by more than `slack`.
fn reversals(series: impl IntoIterator<Item = f64>, slack: f64) -> usize {
    let mut series = series.into_iter();
    let (mut extreme, mut way, mut count) = (series.next().unwrap(), 0.0, 0);
    for value in series {
        let step = value - extreme;
        if step * way > 0.0 || step.abs() > slack {
            count += usize::from(step * way < 0.0);
            (extreme, way) = (value, step.signum());
        }
    }
    count
}

/// Along Z, centred on x = 0.
fn corridor(width: f64) -> Set {
    let half = width / 2.0;
    Set::floor().block([-half - 0.2, 0.0, -60.0], [-half, 4.0, 20.0]).block([half, 0.0, -60.0], [half + 0.2, 4.0, 20.0])
}

#[track_caller]
fn assert_clear_and_smooth(shoot: Shoot) {
    let figures = shoot.figures();
    assert_clear(&figures);
    assert_smooth(&figures);
}

#[test]
fn reversals_are_counted_past_the_slack() {
    assert_eq!(reversals([0.0, 1.0, 0.99, 2.0], 0.1), 0);
    assert_eq!(reversals([0.0, 1.0, 0.5, 2.0, 1.0], 0.1), 3);
}
