//! Settings and commands are only appended: each keeps its key, its place, its type and at least its range.

use std::collections::{BTreeMap, BTreeSet};

use dollygrip::core::Command;
use dollygrip::core::internal::{Range, Setting, Type};
use dollygrip::core::rig::Contents;

use crate::{Release, releases, sample};

/// A line for each field, kind and choice: its path, its place or tag, its stored type and any range.
pub fn listing() -> String {
    let mut lines = String::new();
    describe("rig", 0, &Contents::TYPE, None, &mut lines);
    describe("command", 0, &Command::TYPE, None, &mut lines);
    lines
}

fn describe(path: &str, place: usize, mut shape: &Type, range: Option<&Range>, lines: &mut String) {
    let mut stored = String::new();
    while let Type::Optional(inner) | Type::List(inner) = shape {
        stored += if matches!(shape, Type::List(_)) { "list of " } else { "optional " };
        shape = inner;
    }
    let mut inside = String::new();
    stored += &match shape {
        Type::Record(record) => {
            for (place, field) in record.fields.iter().enumerate() {
                describe(&format!("{path}.{}", field.name), place, field.shape, field.range, &mut inside);
            }
            "table".into()
        }
        Type::Kinds(kinds) => {
            for kind in *kinds {
                describe(&format!("{path}:{}", kind.name), kind.tag as usize, kind.shape, None, &mut inside);
            }
            "kind".into()
        }
        Type::Choice(words) => {
            inside.extend(words.iter().enumerate().map(|(place, word)| format!("{path}:{word} {place} word\n")));
            "choice".into()
        }
        Type::Ref { table, .. } => format!("name of {table}"),
        plain => format!("{plain:?}"),
    };
    let range = range.map(|range| format!("; {} to {}", range.min.0, range.max.0)).unwrap_or_default();
    *lines += &format!("{path} {place} {stored}{range}\n{inside}");
}

/// The lines of an earlier listing that no longer hold.
fn breaches<'a>(earlier: &'a str, now: &str) -> Vec<&'a str> {
    fn parse(line: &str) -> (&str, [f64; 2]) {
        let Some((layout, range)) = line.split_once("; ") else { return (line, [f64::MIN, f64::MAX]) };
        (layout, <[&str; 2]>::from(range.split_once(" to ").unwrap()).map(|end| end.parse().unwrap()))
    }
    let now = BTreeMap::from_iter(now.lines().map(parse));
    let holds = |(layout, [min, max]): (&str, [f64; 2])| now.get(layout).is_some_and(|it| it[0] <= min && max <= it[1]);
    earlier.lines().filter(|line| !holds(parse(line))).collect()
}

#[test]
fn every_released_setting_keeps_its_key_place_type_and_range() {
    for release in releases() {
        let earlier = release.text("settings.txt");
        assert!(earlier.lines().count() > 400);
        assert_eq!(
            breaches(&earlier, &listing()),
            [""; 0],
            "{:?}; see docs/maintenance/changing-formats.md",
            release.0
        );
    }
}

#[test]
fn the_sample_rig_uses_every_key_and_kind_that_the_first_release_lacked() {
    let first = releases().into_iter().find(Release::is_first).unwrap().text("settings.txt");
    let (now, words) = (listing(), BTreeSet::from_iter(sample::RIG.split(|c: char| !c.is_alphanumeric() && c != '_')));
    let path = |line| str::split(line, ' ').next().unwrap();
    let old = BTreeSet::from_iter(first.lines().map(path));
    let keys = now.lines().filter(|line| line.starts_with("rig") && !line.ends_with(" word")).map(path);
    let new = Vec::from_iter(keys.filter(|path| !old.contains(path)));
    let unused = Vec::from_iter(new.iter().filter(|path| !words.contains(path.rsplit(['.', ':']).next().unwrap())));
    assert!(new.len() > 60 && unused.is_empty(), "add these to sample/rig.toml: {unused:?}");
}

#[test]
fn only_appending_and_widening_are_allowed() {
    let earlier = "a.x 0 Real; 0 to 5\na.y 1 Flag\n";
    assert!(breaches(earlier, "a.x 0 Real; -1 to 9\na.y 1 Flag\na.z 2 Flag\n").is_empty());
    assert_eq!(breaches(earlier, "a.x 0 Real; 0 to 5\na.z 1 Flag\na.y 2 Flag\n"), ["a.y 1 Flag"]);
    assert_eq!(breaches(earlier, "a.x 0 Real; 0 to 5\na.y 1 Name\n"), ["a.y 1 Flag"]);
    assert_eq!(breaches(earlier, "a.x 0 Real; 0 to 4\na.y 1 Flag\n"), ["a.x 0 Real; 0 to 5"]);
}
