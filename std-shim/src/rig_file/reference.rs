//! Writes the rig reference from the descriptions of the settings.

use dollygrip_core::Command;
use dollygrip_core::internal::{Field, Kind, Number, Record, Setting, Type};
use dollygrip_core::rig::Contents;

use super::encode::LAYERS;
use super::{number, stored, table};
use crate::words::written;

const INTRODUCTION: &str = "\
# Rig reference

Every table, kind and command, with each field's type, range and default. [Rig files](../guides/rig-files.md) gives the syntax.
Both ends of a range are allowed. A setting marked optional is switched off with `false`.

This page is generated from the declarations in `core`. To update it, run
`DOLLYGRIP_BLESS=1 cargo test -p dollygrip --test rig_files generated_files_are_current`.
";

/// The reference page in Markdown: every table, kind and command, with each field's type, range, default and help.
pub fn reference() -> String {
    let mut page = Page::default();
    page.section("", &Contents::TYPE);
    page.section("command", &Command::TYPE);
    let contents = String::from_iter(page.sections.iter().map(|section| format!("- {}\n", link(&section.title))));
    format!("{INTRODUCTION}\n{contents}{}", String::from_iter(page.sections.into_iter().map(|section| section.text)))
}

/// A table or a set of kinds. It is written once, under the first path that leads to it.
struct Section {
    identity: String,
    title: String,
    text: String,
}

#[derive(Default)]
struct Page {
    sections: Vec<Section>,
}

impl Page {
    /// Returns a link to it.
    fn section(&mut self, path: &str, shape: &Type) -> String {
        let identity = match shape {
            Type::Record(record) => format!("{}{}", record.name, record.help),
            Type::Kinds(kinds) => kinds.iter().map(|kind| kind.name).collect(),
            _ => String::new(),
        };
        if let Some(section) = self.sections.iter().find(|section| section.identity == identity) {
            return link(&section.title);
        }
        let title = if path.is_empty() { "Top level".into() } else { format!("`{path}`") };
        let index = self.sections.len();
        self.sections.push(Section { identity, title: title.clone(), text: String::new() });
        let body = match shape {
            Type::Record(record) => self.record(path, record),
            Type::Kinds(kinds) => self.kinds(path, kinds),
            _ => String::new(),
        };
        self.sections[index].text = format!("\n## {title}\n\n{body}");
        link(&title)
    }

    fn kinds(&mut self, path: &str, kinds: &[Kind]) -> String {
        let (mut overview, mut details) = (String::from("| Kind | What it does |\n|---|---|\n"), String::new());
        for (name, record) in kinds.iter().filter_map(|kind| Some((kind.name, stored::record(kind.shape)?))) {
            let (title, help) = (format!("`{path}`: `{name}`"), cell(record.help));
            let summary = help.split_inclusive(". ").next().unwrap_or_default().trim_end();
            overview += &format!("| [`{name}`](#{}) | {summary} |\n", anchor(&title));
            details += &format!("\n### {title}\n\n{}", self.record(name, record));
        }
        overview + &details
    }

    fn record(&mut self, path: &str, record: &Record) -> String {
        let help = Vec::from_iter(record.help.lines().map(str::trim)).join("\n");
        let mut text = format!("{} In Rust: `{}`.\n", unlink(&help), record.name);
        if !record.fields.is_empty() {
            text += "\n| Key | Type | Range | Default | What it does |\n|---|---|---|---|---|\n";
        }
        for field in record.fields {
            let shape = self.shape(&table::join(path, field.name), field.shape);
            let default = default(field.shape, &written(field.default));
            text += &format!("| `{}` | {shape} | {} | {default} | {} |\n", field.name, range(field), cell(field.help));
        }
        text
    }

    fn shape(&mut self, path: &str, shape: &Type) -> String {
        match *shape {
            Type::Number(number) if number::is_whole(number) => "whole number".into(),
            Type::Number(_) => "number".into(),
            Type::Array(_, count) => format!("{count} numbers"),
            Type::Flag => "true or false".into(),
            Type::Layers => "layers".into(),
            Type::Ref { table, .. } => format!("name of a {}", link(&format!("`{table}`"))),
            Type::Choice(words) => Vec::from_iter(words.iter().map(|word| format!("`\"{word}\"`"))).join(" or "),
            Type::Optional(Type::Flag) => "true, false or left out".into(),
            Type::Optional(inner) => format!("optional: {}", self.shape(path, inner)),
            Type::List(item) => format!("list: {}", self.shape(path, item)),
            Type::Record(_) => format!("{} table", self.section(path, shape)),
            Type::Kinds(_) => format!("kind of {}", self.section(path, shape)),
            _ => "name".into(),
        }
    }
}

fn range(field: &Field) -> String {
    let mut shape = field.shape;
    while let Type::Optional(inner) | Type::List(inner) = shape {
        shape = inner;
    }
    match (*shape, field.range) {
        (Type::Number(number) | Type::Array(number, _), Some(range)) => number::allowed(number, Some(range)),
        (Type::Number(Number::Coord) | Type::Array(Number::Coord, _), None) => "any, in m".into(),
        _ => String::new(),
    }
}

fn default(shape: &Type, bytes: &[u8]) -> String {
    match (shape, literal(shape, bytes)) {
        (Type::Label | Type::Ref { .. }, _) => "required".into(),
        (Type::Record(_), text) if text == "{}" => String::new(),
        (Type::Optional(_), _) if stored::present(bytes).is_none() => "none".into(),
        (Type::Name, _) => if stored::head(bytes).0 == 0 { "none" } else { "built in" }.into(),
        (_, text) => format!("`{text}`"),
    }
}

/// A default as a rig file would write it. A table shows only what differs from its own defaults.
pub(super) fn literal(shape: &Type, bytes: &[u8]) -> String {
    let word = stored::head(bytes).0;
    let row = |items: Vec<String>| format!("[{}]", items.join(", "));
    match *shape {
        Type::Number(number) => number::decode(number, bytes),
        Type::Array(number, count) => {
            row(bytes.chunks(bytes.len() / usize::from(count)).map(|own| number::decode(number, own)).collect())
        }
        Type::Flag => (word != 0).to_string(),
        Type::Layers => {
            let name = |mask| LAYERS.iter().find(|(_, layers)| layers.0 == mask).map(|(name, _)| format!("{name:?}"));
            let bits = (0..32).filter(|bit| word >> bit & 1 == 1);
            name(word).unwrap_or_else(|| row(bits.map(|bit| name(1 << bit).unwrap_or(bit.to_string())).collect()))
        }
        Type::Choice(words) => format!("{:?}", words[word as usize]),
        Type::Optional(inner) => stored::present(bytes).map_or("false".into(), |rest| literal(inner, rest)),
        Type::List(_) => "[]".into(),
        Type::Record(record) => match changes(record, bytes) {
            changes if changes.is_empty() => "{}".into(),
            changes => format!("{{ {changes} }}"),
        },
        Type::Kinds(kinds) if let Some((kind, rest)) = stored::kind(kinds, bytes) => {
            match stored::record(kind.shape).map(|record| changes(record, rest)).filter(|it| !it.is_empty()) {
                Some(changes) => format!("{{ kind = {:?}, {changes} }}", kind.name),
                None => format!("{:?}", kind.name),
            }
        }
        _ => "\"\"".into(),
    }
}

fn changes(record: &Record, bytes: &[u8]) -> String {
    let changed = stored::fields(record, bytes).into_iter().filter(|(field, own)| written(field.default) != *own);
    Vec::from_iter(changed.map(|(field, own)| format!("{} = {}", field.name, literal(field.shape, own)))).join(", ")
}

fn cell(help: &str) -> String {
    unlink(&Vec::from_iter(help.split_whitespace()).join(" ")).replace('|', "\\|")
}

/// Links between Rust items lead nowhere on this page, so only their text stays.
pub(super) fn unlink(help: &str) -> String {
    let mut parts = help.split("[`");
    let start = parts.next().unwrap_or_default().to_string();
    parts.fold(start, |text, part| {
        let (item, rest) = part.split_once("`]").unwrap_or((part, ""));
        let rest = rest.strip_prefix('(').and_then(|target| target.split_once(')')).map_or(rest, |(_, rest)| rest);
        format!("{text}`{item}`{rest}")
    })
}

fn link(title: &str) -> String {
    format!("[{title}](#{})", anchor(title))
}

/// As GitHub makes one from a heading.
fn anchor(title: &str) -> String {
    title.to_lowercase().replace(|c: char| !(c.is_alphanumeric() || "_ ".contains(c)), "").replace(' ', "-")
}
