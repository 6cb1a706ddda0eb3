//! Writes a rig file for a rig that came baked.

use anyhow::{Result, ensure};
use dollygrip::Rig;
use dollygrip::internal::{Control, Knob, outline};

/// A baked rig has only hashes of the names that a game gives meaning to. These are the presets' and the playground's.
const KNOWN_NAMES: &str = "names = ['reticle', 'aim', 'walk']";

/// Only what differs from the defaults is written.
pub fn unbake(rig: &Rig) -> Result<String> {
    let (mut top, mut tables) = (String::from("version = 2\n"), String::new());
    for knob in outline(rig, KNOWN_NAMES).iter().filter(|knob| knob.changed) {
        let mut table = |header: String, knob: &Knob| {
            let Control::Table(fields) = &knob.control else { return };
            tables += &format!("\n{header}\n{}\n", pairs(fields).join("\n"));
        };
        match &knob.control {
            Control::List { items, .. } => items.iter().for_each(|item| table(format!("[[{}]]", knob.key), item)),
            Control::Table(_) => table(format!("[{}]", knob.key), knob),
            other => top += &format!("{} = {}\n", knob.key, literal(other)),
        }
    }
    let text = top + &tables;
    // The bytes of an earlier release's rig would differ. A name that is not known has been written as no text.
    let same = !text.contains("\"\"")
        && Rig::from_toml(&text).is_ok_and(|again| outline(&again, KNOWN_NAMES) == outline(rig, KNOWN_NAMES));
    ensure!(same, "baking has left out the names of its states or targets; give the rig file that it was baked from");
    Ok(text)
}

fn pairs(fields: &[Knob]) -> Vec<String> {
    fields.iter().filter(|it| it.changed).map(|it| format!("{} = {}", it.key, literal(&it.control))).collect()
}

/// A value as TOML.
pub fn literal(control: &Control) -> String {
    let row = |items: Vec<String>| format!("[{}]", items.join(", "));
    match control {
        Control::Numbers { values, .. } if values.len() == 1 => values[0].to_string(),
        Control::Numbers { values, .. } => row(values.iter().map(f64::to_string).collect()),
        Control::Flag(flag) => flag.to_string(),
        Control::Word { word, .. } => toml_edit::Value::from(word).to_string(),
        Control::Layers(text) => text.clone(),
        Control::Table(fields) => format!("{{ {} }}", pairs(fields).join(", ")),
        Control::Kind { kind, fields, .. } => {
            format!("{{ {} }}", [vec![format!("kind = {kind:?}")], pairs(fields)].concat().join(", "))
        }
        Control::List { items, .. } => row(items.iter().map(|item| literal(&item.control)).collect()),
        Control::Optional { value: Some(value), .. } => literal(value),
        _ => "false".into(),
    }
}
