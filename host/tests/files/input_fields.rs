//! What follows from an input field's declaration. Each test covers every field, so a new one needs none of its own.

use std::fs;

use dollygrip::core::input::Reading;
use dollygrip::core::internal::{Column, INPUT_FIELDS, InputField, Wire, Words};
use dollygrip::internal::{InputValues, input_bounds, with_input_values};
use dollygrip::{Error, Input, Rig, Space};
use dollygrip_host_lib::files::level::Level;
use dollygrip_host_lib::files::walk::{Playhead, Writer};
use dollygrip_host_lib::simulation::CueReader;

use crate::fixture::{assert_refused, rows, walk};

fn with_columns() -> Vec<(&'static InputField, Column)> {
    let fields = Vec::from_iter(INPUT_FIELDS.iter().filter_map(|field| Some((field, field.column?))));
    assert!(fields.len() >= 2);
    fields
}

fn value(field: &InputField, reading: &Reading) -> Option<f64> {
    (field.get)(reading).map(|number| number.0.to_num())
}

#[track_caller]
fn assert_value(field: &InputField, reading: &Reading, expected: f64) {
    let found = value(field, reading).unwrap();
    assert!((found - expected).abs() < 1e-4, "{} is {found}, not {expected}", field.name);
}

/// The reading of an input in which only this field is given.
fn reading(field: &InputField, value: f64, space: &Space) -> Result<Reading, Error> {
    let values = InputValues::from_array(INPUT_FIELDS.each_ref().map(|it| (it.name == field.name).then_some(value)));
    with_input_values(Input::new([0.0; 3]), values).reading(0.0, space)
}

#[test]
fn a_float_within_the_range_is_taken_and_any_other_is_refused_by_name() {
    for field in INPUT_FIELDS {
        let [least, most] = input_bounds(field);
        for good in [least, most] {
            assert_value(field, &reading(field, good, &Space::GLTF).unwrap(), good);
        }
        for bad in [least.next_down(), most.next_up(), f64::NAN] {
            let error = reading(field, bad, &Space::GLTF).unwrap_err();
            assert!(matches!(error, Error::BadNumber { name, .. } if name == field.name), "{error}");
        }
    }
}

#[test]
fn a_bound_is_exactly_as_declared_and_only_lengths_take_the_games_unit() {
    let refusal = |input: Input<'_>| input.reading(0.0, &Space::UNREAL).unwrap_err();
    let standing = Input::new([0.0; 3]);
    assert_eq!(refusal(standing.aspect(11.0)), Error::BadNumber { name: "aspect", value: 11.0, range: [0.1, 10.0] });
    let range = [0.0, 10_000.0];
    assert_eq!(refusal(standing.pivot_height(-1.0)), Error::BadNumber { name: "pivot_height", value: -1.0, range });
}

#[test]
fn a_value_is_stored_and_read_back() {
    for field in INPUT_FIELDS {
        let most = input_bounds(field)[1];
        let mut bytes = Vec::new();
        reading(field, most, &Space::GLTF).unwrap().write(&mut Bytes(&mut bytes));
        assert_value(field, &Reading::read(&mut Words::new(&bytes)), most);
    }
}

struct Bytes<'a>(&'a mut Vec<u8>);

impl dollygrip::core::internal::Sink for Bytes<'_> {
    fn word(&mut self, word: u32) {
        self.0.extend(word.to_le_bytes());
    }
}

/// A second apart: an empty cell, the least, the most, and an empty cell again.
fn walk_through_range(field: &InputField) -> String {
    let [least, most] = input_bounds(field);
    format!("t,x,y,z,{}\n0,0,0,0,\n1,0,0,0,{least}\n2,0,0,0,{most}\n3,0,0,0,\n", field.name)
}

#[test]
fn a_column_reaches_the_camera_stepped_or_interpolated_and_an_empty_cell_holds() {
    for (field, column) in with_columns() {
        let mut playhead = Playhead::new(walk(walk_through_range(field)).unwrap()).unwrap();
        let mut cue_reader = CueReader::new(playhead.columns(), &Level::from_parts(Vec::new()), 1.0).unwrap();
        let mut at =
            |t| cue_reader.cues(&playhead.advance_to(t).unwrap(), 0.0, &Rig::third_person()).unwrap().input().reading;
        let [least, most] = input_bounds(field);
        assert_eq!(value(field, &at(0.5)), value(field, &Reading::default()), "{}", field.name);
        assert_value(field, &at(1.25), if column == Column::Stepped { least } else { least + (most - least) / 4.0 });
        assert_value(field, &at(3.0), most);
    }
}

#[test]
fn a_column_is_written_as_it_was_read() {
    for (field, _) in with_columns() {
        let text = walk_through_range(field);
        let mut writer = Writer::new(Vec::new(), &walk(&text).unwrap().columns).unwrap();
        rows(&text).unwrap().iter().for_each(|row| writer.write(row).unwrap());
        assert_eq!(rows(writer.finish().unwrap()).unwrap(), rows(&text).unwrap());
    }
}

#[test]
fn a_cell_out_of_range_and_a_misspelt_column_are_refused() {
    for (field @ InputField { name, .. }, _) in with_columns() {
        let [least, most] = input_bounds(field);
        let cause = if field.is_flag { "is neither 0 nor 1".into() } else { format!("is outside {least} to {most}") };
        for bad in [least - 1.0, most + 1.0] {
            let refusal = format!("w.csv:2: column {name}: `{bad}` {cause}");
            assert_refused(rows(format!("t,x,y,z,{name}\n0,0,0,0,{bad}\n")), &refusal);
        }
        assert_refused(rows(format!("t,x,y,z,{name}s\n")), &format!("did you mean `{name}`?"));
    }
}

/// A field's line in the manual's table of columns.
fn manual_line((field, column): (&InputField, Column)) -> String {
    let [least, most] = input_bounds(field);
    let help = Vec::from_iter(field.help.split_whitespace()).join(" ");
    let range = if field.is_flag {
        "0, 1, `false` or `true`".into()
    } else {
        format!("{least} to {most} {}", field.range.unit)
    };
    let between = if column == Column::Stepped { " It changes at the row's time." } else { "" };
    let first = value(field, &Reading::default()).map_or("not set".into(), |it| ((it * 1e4).round() / 1e4).to_string());
    format!("| `{}` | {help} {}.{between} | Holds; at first {first} |\n", field.name, range.trim_end())
}

#[test]
fn the_manual_lists_each_column_as_it_is_declared() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/reference/files.md");
    let page = fs::read_to_string(path).unwrap();
    let row = |column: &str| page.find(&format!("| `{column}` |")).expect(column);
    let (start, end) = (row("grounded") + page[row("grounded")..].find('\n').unwrap() + 1, row("modifier.NAME.weight"));
    let lines = String::from_iter(with_columns().into_iter().map(manual_line));
    if std::env::var_os("DOLLYGRIP_BLESS").is_some_and(|value| value == "1") {
        fs::write(path, [&page[..start], &lines, &page[end..]].concat()).unwrap();
    } else {
        let remedy = "DOLLYGRIP_BLESS=1 cargo test -p dollygrip-host --test files input_fields";
        assert_eq!(page[start..end], lines, "docs/reference/files.md is stale. To rewrite it, run\n{remedy}");
    }
}
