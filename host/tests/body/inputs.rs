//! The boom's length and modifiers' weights, and how all three inputs are checked, recorded and read from walks.

use dollygrip::recording::{Recorder, verify};
use dollygrip::{ModifierWeight, OpenSpace, Space};
use dollygrip_host_lib::files::walk::{Row, Walk, Writer};
use dollygrip_host_lib::simulation::{self, Settings};

use crate::*;

const SPEED: &str = "[[modifier]]\nname = 'Speed'\nfov = 20\ntime = 0.3";

fn standing() -> Input<'static> {
    Input::new(DVec3::ZERO)
}

#[test]
fn the_boom_eases_to_the_length_asked_for_and_back() {
    for (length, hz) in [(2.0, 30.0), (12.0, 60.0), (6.5, 240.0)] {
        let mut shoot = Shoot::new(&Set::floor(), Rig::third_person()).at_hz(hz);
        shoot.play(0.2, |_| standing());
        assert_near(boom(&shoot.play(3.0, |_| standing().boom_length(length))), length, 0.002);
        assert_near(boom(&shoot.play(3.0, |_| standing())), 4.0, 0.002);
        assert!(
            shoot.views.iter().all(|view| (length.min(4.0) - 0.002..length.max(4.0) + 0.002).contains(&boom(view)))
        );
        assert_smooth(&shoot.figures());
    }
}

#[test]
fn anticipation_sees_the_longer_boom() {
    let mut shoot = Shoot::new(&Set::floor().block([-9.0, 0.0, 7.0], [9.0, 9.0, 8.0]), Rig::third_person());
    shoot.play(0.2, |_| standing());
    shoot.play(4.0, |_| standing().boom_length(12.0));
    assert_near(number(shoot.camera.director().shot("third_person").unwrap().distance), 7.0, 0.2);
    assert_clear(&shoot.figures());
}

#[test]
fn only_cameras_that_allow_it_take_the_length() {
    let cases = [
        ("kind = 'shoulder'", 5.0),
        ("kind = 'shoulder', player_distance = false", 2.0),
        ("player_distance = false", 4.0),
    ];
    for (behaviour, back) in cases {
        let mut shoot =
            Shoot::new(&Set::floor(), one_camera(&format!("look.pitch = 0\nbehaviour = {{ {behaviour} }}")));
        assert_near(eye(&shoot.tick(&standing().boom_length(5.0))).z, back, 0.002);
    }
}

#[test]
fn the_field_of_view_follows_a_modifier_s_weight() {
    let mut shoot = Shoot::new(&Set::floor(), one_camera(SPEED));
    let fov = |view: &View| f64::from(view.fov_y_degrees());
    shoot.tick(&standing());
    for weight in [0.25, 1.0, 0.6] {
        let weights = [ModifierWeight::new("Speed", weight)];
        assert_near(fov(&shoot.play(1.0, |_| standing().modifiers(&weights))), 60.0 + 20.0 * weight, 0.01);
    }
    assert_near(fov(&shoot.play(1.0, |_| standing())), 60.0, 0.001);
    shoot.camera.switch_modifier("Speed", true).unwrap();
    let half = [ModifierWeight::new("Speed", 0.5)];
    assert_near(fov(&shoot.play(1.0, |_| standing().modifiers(&half))), 80.0, 0.01);
    assert!(most(shoot.views.windows(2).map(|pair| (fov(&pair[1]) - fov(&pair[0])).abs())) < 2.5);

    assert!(!shoot.warned(Warnings::UNKNOWN_NAME));
    shoot.tick(&standing().modifiers(&[ModifierWeight::new("sped", 0.5)]));
    assert!(shoot.warned(Warnings::UNKNOWN_NAME));
}

#[test]
fn bad_values_are_refused_by_name() {
    let (heavy, crowd) = ([ModifierWeight::new("Speed", 1.5)], [ModifierWeight::new("Speed", 0.5); 9]);
    for (input, name) in [
        (standing().pivot_height(f64::NAN), "pivot_height"),
        (standing().pivot_height(-0.1), "pivot_height"),
        (standing().boom_length(1001.0), "boom_length"),
        (standing().modifiers(&heavy), "a modifier's weight"),
        (standing().modifiers(&crowd), "modifier weights"),
    ] {
        let refusal = Camera::new(one_camera(SPEED)).update(0.1, &input, &OpenSpace).unwrap_err().to_string();
        assert!(refusal.contains(name), "{refusal}");
    }
}

#[test]
fn lengths_are_in_the_game_s_units() {
    let mut camera = Camera::new(one_camera("look.pitch = 0")).in_space(Space::UNREAL);
    let view = camera.update(0.1, &standing().pivot_height(90.0).boom_length(700.0), &OpenSpace).unwrap();
    assert_near(eye(&view).z, 90.0, 0.01);
    assert_near(eye(&view).truncate().length(), 700.0, 0.01);
}

#[test]
fn a_recording_of_them_verifies() {
    let mut camera = Camera::new(one_camera(SPEED));
    let mut recorder = Recorder::start(&camera, Vec::new());
    for t in (0..30).map(|tick| f64::from(tick) / 30.0) {
        let weights = [ModifierWeight::new("Speed", t)];
        let input = standing().pivot_height(1.5 - t).boom_length(4.0 + t).modifiers(&weights);
        recorder.update(&mut camera, 1.0 / 30.0, &input, &OpenSpace).unwrap();
    }
    assert!(camera.view().fov_y_degrees() > 75.0);
    let verdict = verify(&recorder.finish().unwrap()[..], &()).unwrap();
    assert_eq!((verdict.ticks, verdict.difference), (30, None));
}

const WALK: &str = "t,x,y,z,Pivot Height,boom_length,modifier.SPEED.weight
0,0,0,0,,,
1,0,0,0,0.75,6,0.5
5,0,0,0,,,0.5
";

fn read(text: &str) -> anyhow::Result<Walk> {
    Walk::read("walk.csv", std::io::Cursor::new(text.to_owned()))
}

fn last_view(text: &str) -> anyhow::Result<View> {
    let (mut film, rig) = (Film::default(), one_camera(&format!("look.pitch = 0\n{SPEED}")));
    simulation::run(&Set::floor().level(), read(text)?, &rig, &Settings::default(), &mut film)?;
    Ok(film.0.pop().unwrap().1)
}

#[test]
fn a_walk_s_columns_reach_the_camera_and_are_written_back() {
    let view = last_view(WALK).unwrap();
    assert!(eye(&view).distance(dvec3(0.0, 0.75, 6.0)) < 0.002);
    assert_near(view.fov_y_degrees().into(), 70.0, 0.01);

    let rows = |walk: Walk| walk.rows.map(Result::unwrap).collect::<Vec<Row>>();
    let mut writer = Writer::new(Vec::new(), &read(WALK).unwrap().columns).unwrap();
    rows(read(WALK).unwrap()).iter().for_each(|row| writer.write(row).unwrap());
    let written = String::from_utf8(writer.finish().unwrap()).unwrap();
    assert_eq!(rows(read(&written).unwrap()), rows(read(WALK).unwrap()));
}

#[test]
fn a_walk_s_mistakes_are_named() {
    for (from, to, cause) in [
        ("0.75", "-1", "is outside 0 to 100"),
        ("6,0.5", "6,50", "is outside 0 to 1"),
        ("SPEED", "haste", "the rig has no modifier named"),
        (".weight", "", "is named `modifier.NAME.weight`"),
        ("boom_length", "boom_lenght", "did you mean `boom_length`"),
    ] {
        let error = format!("{:#}", last_view(&WALK.replace(from, to)).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}
