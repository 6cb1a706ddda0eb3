//! What `dollygrip check` warns of.

use std::fmt::Write;
use std::process::Command;

use crate::*;

/// The warnings for a rig file, less its `version` line, in a set.
fn warnings(text: &str, set: &Set) -> Vec<String> {
    let (folder, mut level) = (tempfile::tempdir().unwrap(), String::new());
    for [a, b, c] in set.0.iter().flat_map(|part| &part.triangles) {
        [a, b, c].iter().for_each(|at| writeln!(level, "v {} {} {}", at.x, at.y, at.z).unwrap());
        level += "f -3 -2 -1\n";
    }
    std::fs::write(folder.path().join("level.obj"), level).unwrap();
    std::fs::write(folder.path().join("rig.toml"), format!("version = 1\n{text}")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_dollygrip"));
    let output =
        command.current_dir(folder.path()).args(["check", "rig.toml", "--level", "level.obj"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    printed.lines().filter_map(|line| line.strip_prefix("warning: ")).map(String::from).collect()
}

const BEHAVIOURS: [&str; 8] = [
    "behaviour = 'follow'",
    "look.hold_aim = 'always'",
    "behaviour = 'shoulder'",
    "behaviour = { kind = 'shoulder', drift = 1 }",
    "behaviour = 'first_person'",
    "behaviour = 'lock_on'",
    "behaviour = { kind = 'fixed', position = [-3, 2.5, 4] }",
    "behaviour = 'dynamic'",
];

const CONSTRAINTS: [&str; 14] = [
    "'whiskers'",
    "'anticipate'",
    "'autolook'",
    "'arc'",
    "'cone'",
    "'reorient'",
    "'terrain'",
    "'hints'",
    "'ray_grid'",
    "'colliders'",
    "'fields'",
    "{ kind = 'potential', strength = 0 }",
    "{ kind = 'histogram', crowded = 0.1, open = 0.08 }",
    "{ kind = 'viewpoint', poor = 0.9 }",
];

/// The views of a walk that gives each of those constraints something to do.
fn provoked(text: &str) -> Vec<(DVec3, [f64; 4])> {
    let set = Set::floor()
        .block([0.5, 0.0, -30.0], [1.0, 6.0, 2.0])
        .block([-0.2, 0.0, 0.4], [0.5, 1.2, 0.6])
        .block([-9.0, 0.0, -7.0], [-0.6, 6.0, -6.5])
        .block([-9.0, 2.3, -9.0], [0.5, 6.0, -8.5])
        .block([-9.0, 0.0, -30.0], [0.5, 1.0, -13.0]);
    let mut shoot = Shoot::new(&set, rig(&format!("{text}\n[budget]\nper_tick = 200\nper_second = 30000"))).at_hz(20.0);
    let input = |t: f64| Input::new(north(DVec3::ZERO, 3.0)(t.min(5.0) - 1.0));
    shoot.play(5.0, input);
    for command in ["reorient", "look_hint [-9, 1, -12]"] {
        shoot.camera.command(dollygrip::rig_file::parse_commands(command).unwrap().remove(0)).unwrap();
        shoot.play(1.0, |t| input(t).facing([1.0, 0.0, 0.0]));
    }
    shoot.views.iter().map(|view| (eye(view), view.rotation())).collect()
}

#[test]
fn a_constraint_is_warned_of_if_and_only_if_it_changes_no_view() {
    let mut silent = Vec::new();
    for behaviour in BEHAVIOURS {
        let camera = |constraints: &str| format!("[[camera]]\nname = 'c'\n{behaviour}\nconstraints = [{constraints}]");
        let plain = provoked(&camera(""));
        for constraint in CONSTRAINTS {
            let text = camera(constraint);
            let (warned, acts) = (!warnings(&text, &Set::floor()).is_empty(), provoked(&text) != plain);
            assert!(!(warned && acts), "{behaviour}: {constraint}");
            silent.extend((!warned && !acts).then_some((behaviour, constraint)));
        }
    }
    assert!(silent.is_empty(), "{silent:?}");
}

#[test]
fn the_warning_names_the_constraint_the_camera_and_the_reason() {
    let text = "camera = [{ name = 'hall', behaviour = 'fixed', constraints = ['whiskers', 'zoom'] }]";
    let expected = "`whiskers` cannot act on camera `hall`: it turns only a camera that the player steers";
    assert_eq!(warnings(text, &Set::floor()), [expected]);
}

/// A camera that looks at a zone of 8 by 8 m round the origin, from 10 m to its +Z side.
fn watching(behaviour: &str, more: &str) -> String {
    format!(
        "[[camera]]\nname = 'post'\nbehaviour = {{ kind = 'fixed', position = [0, 3, 10] {behaviour} }}\n{more}
        [[zone]]\nname = 'yard'\ncameras = 'post'\nshape = {{ centre = [0, 2, 0], size = [8, 4, 8] }}"
    )
}

#[test]
fn a_fixed_camera_is_warned_of_by_the_share_of_the_floor_that_it_cannot_see() {
    let screened = |from: f64, to: f64| Set::floor().block([from, 0.0, 5.0], [to, 6.0, 5.1]);
    let starts = |set: &Set, text: &str, share: u32| {
        let expected = format!("fixed camera `post` cannot see the hero on {share}% of the floor of zone `yard`");
        assert!(matches!(&warnings(text, set)[..], [only] if only.starts_with(&expected)), "{:?}", warnings(text, set));
    };
    starts(&screened(-9.0, 9.0), &watching("", ""), 100);
    starts(&screened(0.0, 9.0), &watching("", ""), 50);
    starts(&Set::floor(), &watching(", track = false, look_at = [0, 3, 20]", ""), 100);
    starts(&screened(-9.0, 9.0), &watching("", "needs_sight = true"), 100);

    let crate_in_the_yard = Set::floor().block([-4.0, 0.0, -4.0], [0.0, 5.0, -2.0]);
    for set in [Set::floor(), screened(0.0, 0.2), crate_in_the_yard] {
        assert_eq!(warnings(&watching("", ""), &set), [""; 0]);
    }
    assert_eq!(warnings(&watching("", "needs_sight = true"), &screened(0.0, 9.0)), [""; 0]);
}

#[test]
fn a_zone_in_the_air_has_no_floor() {
    let pit = Set::void().block([-9.0, -9.0, -9.0], [9.0, -8.0, 9.0]);
    assert_eq!(warnings(&watching("", ""), &pit), ["zone `yard` has no floor for fixed camera `post` to see"]);
}

#[test]
fn a_level_that_is_wound_inside_out_has_a_floor() {
    let mut set = Set::floor();
    set.0[0].triangles.iter_mut().for_each(|corners| corners.reverse());
    assert_eq!(warnings(&watching("", ""), &set), [""; 0]);
}
