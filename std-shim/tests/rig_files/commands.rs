//! Commands as text, and settings by name.

use dollygrip::core::Command;
use dollygrip::core::input::{Options, Request, ShiftOrigin, Snap, SwitchZone};
use dollygrip::core::shots::{Camera, Follow};
use dollygrip::core::{degrees, point, real, seconds};
use dollygrip::internal::with_number;
use dollygrip::rig_file::{parse_command, parse_commands, parse_commands_for};
use dollygrip::{Input, Name, OpenSpace, Warnings};

use crate::rig;

#[test]
fn commands_read_as_their_rust_forms() {
    let cases: [(&str, Command); 9] = [
        (" SNAP ", Snap::new().into()),
        ("request cutscene duration=2", Request::new().camera("cutscene").duration(seconds!(2)).into()),
        ("request duration = 0.5 camera = 'a b'", Request::new().camera("a b").duration(seconds!(0.5)).into()),
        ("request 007", Request::new().camera("007").into()),
        ("request king's_hall combat=true", Request::new().camera("king's_hall").combat(true).into()),
        (r#"request "a=\"b""#, Request::new().camera("a=\"b").into()),
        ("switch_zone hall on=FALSE", SwitchZone::new().zone("hall").on(false).into()),
        ("shift_origin offset=[-4096,0,8192]", ShiftOrigin::new().offset(point!(-4096, 0, 8192)).into()),
        ("shift_origin [1, 2, 3.5]", ShiftOrigin::new().offset(point!(1, 2, 3.5)).into()),
    ];
    for (text, command) in cases {
        assert_eq!(parse_command(text), Ok(command), "{text}");
    }
}

#[test]
fn semicolons_outside_quotes_part_commands() {
    let expected = vec![Snap::new().into(), Request::new().camera("a;b").into()];
    assert_eq!(parse_commands("snap; request 'a;b';"), Ok(expected));
    assert_eq!(parse_commands("  "), Ok(vec![]));
}

#[test]
fn a_bad_command_says_why() {
    for (text, expected) in [
        ("snapp", "\"snapp\" is not a command; did you mean `snap`?"),
        ("snap now", "snap has no use for \"now\""),
        ("request", "request.camera must be given"),
        ("request a b", "request has no use for \"b\""),
        ("request a camera=b", "request.camera sets `camera` a second time"),
        ("request a duraton=2", "request.duraton is not a setting; did you mean `duration`?"),
        ("request a duration=-2", "request.duration must be from 0 to 86400 s, but is -2"),
        ("request a duration=2,5", "request.duration must be a number, but 2,5 has a decimal comma"),
        ("request a duration=", "request.duration must be a number"),
        ("request 'a duration=2", "request has a quote or bracket that is not closed"),
        ("request a;snap", "request is followed by another command"),
    ] {
        let message = parse_command(text).expect_err(text).to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn names_are_checked_against_a_rig() {
    let rig = rig("[[zone]]\nname = 'hall'");
    assert_eq!(parse_commands_for("request main; switch_zone hall", &rig).unwrap().len(), 2);
    assert_eq!(
        parse_commands_for("switch_zone hal", &rig).unwrap_err().to_string(),
        "switch_zone.zone is \"hal\", which is no zone of this rig; did you mean `hall`?"
    );
}

#[test]
fn one_number_changes_and_the_rest_stay() {
    let options = Options::new().invert_x(true).fov(degrees!(50));
    assert_eq!(with_number(options, "fov", 72.3), Ok(options.fov(degrees!(72.3))));
    assert_eq!(with_number(options, "invert_y", 1.0), Ok(options.invert_y(true)));
    assert_eq!(with_number(options, "Invert_X", 0.0), Ok(options.invert_x(false)));
    let with = |follow: Follow| Camera::new().priority(2).behaviour(follow.drift(real!(0.5)));
    let changed = with_number(with(Follow::new()), "behaviour.distance", 7.0);
    assert_eq!(changed, Ok(with(Follow::new().distance(real!(7)))));
}

#[test]
fn a_number_that_does_not_suit_its_field_is_refused() {
    for (field, number, expected) in [
        ("fov", 0.0, "fov must be from 1 to 170 degrees, but is 0"),
        ("fov", f64::NAN, "fov must be a finite number, but is NaN"),
        ("invert_x", 0.5, "invert_x must be 0 or 1, but is 0.5"),
        ("deadzone", 0.1, "deadzone is not a setting; did you mean `dead_zone`?"),
    ] {
        assert_eq!(with_number(Options::new(), field, number).unwrap_err().to_string(), expected);
    }
}

#[test]
fn an_unknown_name_is_refused_by_its_text_or_else_its_hash() {
    let mut camera = dollygrip::Camera::new(rig("[[zone]]\nname = 'hall'"));
    let refusal = |result: Result<(), dollygrip::Error>| result.unwrap_err().to_string();
    assert_eq!(refusal(camera.request("hall")), "the rig has no camera named \"hall\"");
    assert_eq!(refusal(camera.switch_zone(Name::of("foobar"), true)), "the rig has no zone named 0xbf9cf968");
    let long = format!("a{}", "é".repeat(20));
    assert_eq!(refusal(camera.play(long.as_str())), format!("the rig has no sequence named {:?}...", &long[..31]));
    assert_eq!(["hall", "main", "x"].map(|it| camera.rig().text_of(it.into())), [Some("hall"), Some("main"), None]);
}

#[test]
fn a_command_past_the_sixteenth_without_a_heap_is_refused_or_raises_a_warning() {
    let mut camera = dollygrip::Camera::without_heap(rig(""));
    let tick =
        |camera: &mut dollygrip::Camera| camera.update(0.01, &Input::new([0.0; 3]), &OpenSpace).unwrap().warnings();
    (0..16).for_each(|_| camera.snap());
    assert_eq!(camera.zoom(2.0).unwrap_err().to_string(), "one tick takes at most 16 commands");
    assert!(!camera.has_ticked());
    assert_eq!((tick(&mut camera), camera.has_ticked()), (Warnings::NONE, true));
    (0..17).for_each(|_| camera.snap());
    assert_eq!([tick(&mut camera), tick(&mut camera)], [Warnings::LIST_FULL, Warnings::NONE]);
}
