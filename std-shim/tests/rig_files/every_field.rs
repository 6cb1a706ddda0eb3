//! Walks the declarations, so that a new setting is tested as soon as it exists.

use dollygrip::Rig;
use dollygrip::core::internal::{Setting, Type};
use dollygrip::core::rig::{Contents, Range};

/// A value in TOML with `@` in place of each number of one setting, and that setting's range.
fn holes(shape: &Type, range: Option<Range>) -> Vec<(String, Range)> {
    let wrap = |holes: Vec<(String, Range)>, wrap: &dyn Fn(&str) -> String| {
        Vec::from_iter(holes.into_iter().map(|(text, range)| (wrap(&text), range)))
    };
    match *shape {
        Type::Number(_) => Vec::from_iter(range.map(|range| ("@".into(), range))),
        Type::Array(_, count) => {
            Vec::from_iter(range.map(|range| (format!("[{}]", vec!["@"; count.into()].join(", ")), range)))
        }
        Type::Optional(inner) => holes(inner, range),
        Type::List(item) => wrap(holes(item, range), &|text| format!("[{text}]")),
        Type::Record(record) => Vec::from_iter(record.fields.iter().flat_map(|field| {
            wrap(holes(field.shape, field.range.copied()), &|text| format!("{{ {} = {text} }}", field.name))
        })),
        Type::Kinds(kinds) => Vec::from_iter(kinds.iter().flat_map(|kind| {
            wrap(holes(kind.shape, None), &|text| format!("{{ kind = '{}',{}", kind.name, &text[1..]))
        })),
        _ => Vec::new(),
    }
}

#[test]
fn every_range_takes_its_ends_and_nothing_beyond() {
    let holes = holes(&Contents::TYPE, None);
    assert!(holes.len() > 80);
    for (table, range) in holes {
        let text = format!("version = 1\n{}", &table[1..table.len() - 1]);
        let error = |number: f64| Rig::from_toml(&text.replace('@', &number.to_string())).unwrap_err().to_string();
        let (min, max) = (range.min.0.to_num::<f64>(), range.max.0.to_num::<f64>());
        let stated = format!("must be from {} to {} {}", range.min.0, range.max.0, range.unit);
        for beyond in [min - 0.001, max + 0.001] {
            assert!(error(beyond).contains(stated.trim_end()), "{text}: {}", error(beyond));
        }
        // No camera here has a name, and that is found only once every value has been taken.
        for end in [min, max] {
            assert!(!error(end).contains(", but is"), "{text}: {}", error(end));
        }
    }
}
