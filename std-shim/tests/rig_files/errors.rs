//! What a designer is told.

use dollygrip::Rig;

use crate::file;

#[track_caller]
fn assert_says(text: &str, expected: &str) {
    let message = Rig::from_toml(text).expect_err(expected).to_string();
    assert!(message.starts_with(expected), "\n{message}\ndoes not start with\n{expected}");
    assert_eq!(message.lines().count(), 1);
}

#[track_caller]
fn assert_each(cases: &[(&str, &str)]) {
    cases.iter().for_each(|(rest, expected)| assert_says(&file(rest), expected));
}

#[test]
fn a_number_out_of_range_gives_the_range_and_the_value() {
    assert_each(&[
        ("fov = 170.001", "line 4: camera[0].fov must be from 1 to 170 degrees, but is 170.001"),
        ("[camera.behaviour]\n\ndistance = -1", "line 6: camera[0].behaviour.distance must be from 0 to 1000 m"),
        ("pole = [\n0,\n7,\n0]", "line 6: camera[0].pole must be from -1 to 1, but is 7"),
        ("fov = nan", "line 4: camera[0].fov must be a finite number, but is nan"),
        ("fov = -inf", "line 4: camera[0].fov must be a finite number, but is -inf"),
    ]);
}

#[test]
fn a_number_too_large_to_store_is_not_saturated() {
    assert_each(&[
        ("priority = 2147483648", "line 4: camera[0].priority must be from -2147483648 to 2147483647"),
        ("priority = 1.5", "line 4: camera[0].priority must be a whole number, but is 1.5"),
        ("fov = 1e300", "line 4: camera[0].fov must be from 1 to 170 degrees, but is 1e300"),
        ("fov = 0xffffffffffffffffffffffffffffffffff", "line 4: camera[0].fov must be from 1 to 170"),
        ("behaviour = { kind = 'fixed', position = [3e9, 0, 0] }", "line 4: camera[0].behaviour.position must be from"),
    ]);
}

#[test]
fn an_unknown_word_suggests_the_nearest() {
    assert_each(&[
        ("behavior = 'follow'", "line 4: camera[0].behavior is not a setting; did you mean `behaviour`?"),
        ("[[zonez]]", "line 4: zonez is not a setting; did you mean `zone`?"),
        ("behaviour = 'folow'", "line 4: camera[0].behaviour.kind cannot be \"folow\"; did you mean `follow`?"),
        ("fov_axis = 'x'", "line 4: camera[0].fov_axis cannot be \"x\"; there are `vertical`, `horizontal`"),
        ("[guard]\nsight_layers = 'slid'", "line 5: guard.sight_layers cannot be \"slid\"; did you mean `solid`?"),
        (
            "leads_to = ['main',\n'Main']",
            "line 5: camera[0].leads_to[1] is \"Main\", which is no camera of this rig; did you mean `main`?",
        ),
    ]);
}

#[test]
fn a_value_of_the_wrong_type_says_what_was_wanted() {
    assert_each(&[
        ("fov = '60'", "line 4: camera[0].fov must be a number from 1 to 170 degrees, but is the text \"60\""),
        ("inherit = 1", "line 4: camera[0].inherit must be true or false, but is 1"),
        ("pole = [0, 1]", "line 4: camera[0].pole must be 3 numbers in square brackets, but is a list of 2"),
        ("[[hero]]", "line 4: hero must be a table, but is a list of 1"),
        ("states = 2020-01-01", "line 4: camera[0].states[0] must be text in quotes, but is a date or time"),
        ("constraints = [{}]", "line 4: camera[0].constraints[0].kind must be given; there are `"),
        ("[guard]\nsight_layers = 32", "line 5: guard.sight_layers must be the name of a layer, or its number"),
    ]);
}

#[test]
fn whatever_is_given_twice_is_refused() {
    assert_each(&[
        ("fov = 50\nfov = 60", "line 5: `fov = 60` is not valid TOML: duplicate key"),
        ("fov = 50\nFOV = 60", "line 5: camera[0].FOV sets `fov` a second time"),
        ("behaviour = { kind = 'fixed', Kind = 'follow' }", "line 4: camera[0].behaviour.Kind sets `kind` a second"),
        ("[[camera]]\nname = 'main'", "line 5: camera[1].name is \"main\", which line 3 already uses"),
        (
            "[[zone]]\nname = 'costarring'\n[[zone]]\nname = 'liquid'",
            "line 7: zone[1].name is \"liquid\", which has the same hash as \"costarring\" on line 5",
        ),
    ]);
}

#[test]
fn a_broken_rule_is_traced_to_its_line_or_else_its_table() {
    assert_each(&[
        ("fov = 50\npole = [0, 0, 0]", "line 5: camera[0].pole must not be zero"),
        ("\n[[camera]]\nfov = 50", "line 5: camera[1].name must be given"),
        ("[[zone]]\nname = 'z'\n[zone.shape]\nkind = 'prism'", "line 6: zone[0].shape.corners must have 3 to 64"),
    ]);
    assert_says("version = 1", "line 1: camera must have at least one entry");
}

#[test]
fn a_top_level_key_under_a_table_is_told_where_it_belongs() {
    let expected = "line 4: camera[0].default_camera belongs at the top of the file, above the first [table]";
    assert_says(&file("default_camera = 'main'"), expected);
}

#[test]
fn the_version_is_checked_before_anything_else() {
    assert_says("", "line 1: version must be given");
    assert_says("hologram = true\nversion = 3", "line 2: version is 3, which needs a newer dollygrip");
    assert_says("version = 0", "line 1: version must be a whole number from 1 to 2, but is 0");
    assert_says("version = '1'", "line 1: version must be a whole number from 1 to 2, but is the text");
}

#[test]
fn slips_of_the_keyboard_are_named() {
    assert_each(&[
        ("fov = 60,5", "line 4: `fov = 60,5` is not valid TOML: 60,5 has a decimal comma; write 60.5"),
        ("look = { pitch = -2,5 }", "line 4: `look = { pitch = -2,5 }` is not valid TOML: 2,5 has a decimal comma"),
        ("fov = '60,5'", "line 4: camera[0].fov must be a number, but 60,5 has a decimal comma"),
        ("pole = [0,5, 1, 0]", "line 4: camera[0].pole is unclear: 0,5 has a decimal comma; write 0.5"),
        ("motion = “mpc”", "line 4: `motion = “mpc”` is not valid TOML: it has curly quotes"),
        ("```", "line 4: ````` is not valid TOML: it is a Markdown fence"),
        ("fov = 60°", "line 4: `fov = 60°` is not valid TOML: write the number without its unit"),
        ("near = 0.1 m", "line 4: `near = 0.1 m` is not valid TOML: write the number without its unit"),
        ("\"a\\nb\" = 1", "line 4: camera[0].a b is not a setting"),
    ]);
}

#[test]
fn a_list_of_numbers_with_decimal_commas_is_not_misread() {
    let params = |list| file(&format!("motion = {{ kind = 'custom', id = 'x', params = {list} }}"));
    assert_says(&params("[1,5, 2,25]"), "line 4: camera[0].motion.params is unclear: 1,5 has a decimal comma");
    assert_says(&file("pole = [0,1, 0]"), "line 4: camera[0].pole is unclear: 0,1 has a decimal comma");
    for clear in ["[1,5,2,25]", "[1, 5, 2, 25]", "[1.5,2, 25]", "[1,5, ]"] {
        Rig::from_toml(&params(clear)).unwrap();
    }
}
