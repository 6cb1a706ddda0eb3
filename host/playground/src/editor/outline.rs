//! Finding one's way in a rig's settings.

use dollygrip::internal::{Control, Knob};

use crate::Step;

/// The fields of a table or a kind, or the items of a list.
pub fn children(control: &Control) -> Option<&[Knob]> {
    match value(control)? {
        Control::Table(knobs) | Control::Kind { fields: knobs, .. } | Control::List { items: knobs, .. } => Some(knobs),
        _ => None,
    }
}

/// What a setting holds, unless it is left out.
pub fn value(control: &Control) -> Option<&Control> {
    if let Control::Optional { value, .. } = control { value.as_deref() } else { Some(control) }
}

/// The setting that `path` leads to.
pub fn knob_at<'a>(knobs: &'a [Knob], path: &[Step]) -> Option<&'a Knob> {
    let (step, rest) = path.split_first()?;
    let knob = match *step {
        Step::Key(key) => knobs.iter().find(|knob| knob.key == key),
        Step::Item(index) => knobs.get(index),
    }?;
    if rest.is_empty() { Some(knob) } else { knob_at(children(&knob.control)?, rest) }
}

/// What the field of this key holds, among a table's fields.
pub fn held<'a>(fields: &'a [Knob], key: &str) -> Option<&'a Control> {
    value(&fields.iter().find(|knob| knob.key == key)?.control)
}

/// The same, if that is numbers.
pub fn numbers<'a>(fields: &'a [Knob], key: &str) -> Option<&'a [f64]> {
    if let Control::Numbers { values, .. } = held(fields, key)? { Some(values) } else { None }
}

/// The same, if that is a name.
pub fn word<'a>(fields: &'a [Knob], key: &str) -> Option<&'a str> {
    if let Control::Word { word, .. } = held(fields, key)? { Some(word) } else { None }
}

/// The fields or the items of the setting at `path`, or none.
pub fn inside<'a>(knobs: &'a [Knob], path: &[Step]) -> &'a [Knob] {
    knob_at(knobs, path).and_then(|knob| children(&knob.control)).unwrap_or_default()
}

/// The kind of the setting at `path`, if it has kinds.
pub fn kind_at(knobs: &[Knob], path: &[Step]) -> Option<&'static str> {
    if let Control::Kind { kind, .. } = knob_at(knobs, path)?.control { Some(kind) } else { None }
}

/// Every setting with the way to it, each before those inside it.
pub fn all(knobs: &[Knob]) -> Vec<(Vec<Step>, &Knob)> {
    fn enter<'a>(knob: &'a Knob, path: Vec<Step>, found: &mut Vec<(Vec<Step>, &'a Knob)>) {
        found.push((path.clone(), knob));
        for (index, child) in children(&knob.control).unwrap_or_default().iter().enumerate() {
            let step =
                if matches!(knob.control, Control::List { .. }) { Step::Item(index) } else { Step::Key(child.key) };
            enter(child, [path.as_slice(), &[step]].concat(), found);
        }
    }
    let mut found = Vec::new();
    knobs.iter().for_each(|knob| enter(knob, vec![Step::Key(knob.key)], &mut found));
    found
}
