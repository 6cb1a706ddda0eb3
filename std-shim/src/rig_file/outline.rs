//! Every setting of a rig with its value and its description, for a tuning panel.

use std::collections::BTreeMap;

use dollygrip_core::Name;
use dollygrip_core::internal::{Field, Record, Setting, Sink, Type, Words};
use dollygrip_core::rig::{Contents, Label, List};

use super::tree::{self, Data};
use super::{number, reference, stored};
use crate::Rig;
use crate::words::written;

/// One setting, or one item of a list.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Knob {
    /// Its key in a rig file. An item has its list's.
    pub key: &'static str,
    /// What it does.
    pub help: String,
    /// The least and the most that each of its numbers may be.
    pub range: Option<[f64; 2]>,
    /// The unit of its numbers.
    pub unit: &'static str,
    /// Its default as TOML, if it has one.
    pub default: Option<String>,
    /// Whether it differs from the default.
    pub changed: bool,
    /// Its value.
    pub control: Control,
    /// The table whose entry it names, if it is such a name or a list of them.
    pub refers_to: Option<&'static str>,
}

/// A setting's value, and what else it could be. A `fresh` text is TOML to start a new value with.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Control {
    /// One number, or a row of them.
    Numbers { values: Vec<f64>, whole: bool },
    /// True or false.
    Flag(bool),
    /// A name, or one of `choices` if there are any.
    Word { word: String, choices: Vec<String> },
    /// Layers, as TOML.
    Layers(String),
    /// A table.
    Table(Vec<Knob>),
    /// A table with a `kind`, and each kind's name with its fresh text.
    Kind { kind: &'static str, fields: Vec<Knob>, kinds: Vec<(&'static str, String)> },
    /// A list.
    List { items: Vec<Knob>, fresh: String },
    /// A setting that may be left out.
    Optional { value: Option<Box<Control>>, fresh: String },
}

/// The top level of `rig`. A rig keeps only the hash of a name that the game gives meaning to, such as a state. Those
/// are looked up in `text`, the rig's file, and are empty if they are not there.
pub fn outline(rig: &Rig, text: &str) -> Vec<Knob> {
    let mut reader = Reader { rig: rig.fixed(), names: BTreeMap::new() };
    let Some(top) = stored::record(&Contents::TYPE) else { return Vec::new() };
    reader.learn(&Data::Table(tree::parse(text).unwrap_or_default()));
    reader.fields(top, &stored::of(reader.rig.contents()), None)
}

struct Reader<'a> {
    rig: dollygrip_core::Rig<'a>,
    /// By their stored bytes.
    names: BTreeMap<Vec<u8>, String>,
}

impl Reader<'_> {
    fn learn(&mut self, data: &Data) {
        match data {
            Data::Text(text) => drop(self.names.insert(stored::of(&Name::of(text)), text.clone())),
            Data::List(items) => items.iter().for_each(|item| self.learn(&item.data)),
            Data::Table(pairs) => pairs.iter().for_each(|(_, node)| self.learn(&node.data)),
            _ => {}
        }
    }

    fn fields(&self, record: &Record, bytes: &[u8], default: Option<&[u8]>) -> Vec<Knob> {
        let inherited = default.map(|bytes| stored::fields(record, bytes)).unwrap_or_default();
        Vec::from_iter(stored::fields(record, bytes).into_iter().enumerate().map(|(index, (field, own))| {
            let default = inherited.get(index).map_or_else(|| written(field.default), |(_, it)| it.to_vec());
            let required = matches!(field.shape, Type::Label | Type::Ref { .. });
            self.knob(field, field.shape, own, Some(default.as_slice()).filter(|_| !required))
        }))
    }

    fn knob(&self, field: &Field, shape: &Type, bytes: &[u8], default: Option<&[u8]>) -> Knob {
        let control = self.control(field, shape, bytes, default);
        let changed = match &control {
            Control::List { items, .. } => !items.is_empty(),
            _ => default != Some(bytes),
        };
        Knob {
            key: field.name,
            help: reference::unlink(&Vec::from_iter(field.help.split_whitespace()).join(" ")),
            range: field.range.map(|range| [range.min, range.max].map(|end| end.0.to_num())),
            unit: field.range.map_or("", |range| range.unit),
            default: default.map(|bytes| reference::literal(shape, bytes)),
            changed,
            control,
            refers_to: match *shape {
                Type::Ref { table, .. }
                | Type::Optional(&Type::Ref { table, .. })
                | Type::List(&Type::Ref { table, .. }) => Some(table),
                _ => None,
            },
        }
    }

    fn control(&self, field: &Field, shape: &Type, bytes: &[u8], default: Option<&[u8]>) -> Control {
        let numbers = |kind, count: usize| Control::Numbers {
            values: bytes.chunks(bytes.len() / count).flat_map(|own| number::decode(kind, own).parse()).collect(),
            whole: number::is_whole(kind),
        };
        let word = |word: Option<&str>, choices: &[&str]| Control::Word {
            word: word.unwrap_or_default().into(),
            choices: choices.iter().map(|choice| String::from(*choice)).collect(),
        };
        match *shape {
            Type::Number(kind) => numbers(kind, 1),
            Type::Array(kind, count) => numbers(kind, count.into()),
            Type::Flag => Control::Flag(stored::head(bytes).0 != 0),
            Type::Layers => Control::Layers(reference::literal(shape, bytes)),
            Type::Label => word(self.rig.text(Words::new(bytes).read::<Label>()), &[]),
            Type::Choice(words) => word(words.get(stored::head(bytes).0 as usize).copied(), words),
            Type::Ref { table, .. } => {
                let names = stored::names(&self.rig, table);
                word(names.iter().find(|name| stored::of(&Name::of(name)) == bytes).copied(), &names)
            }
            Type::Optional(inner) => {
                let default = default.and_then(stored::present);
                let value = stored::present(bytes).map(|rest| Box::new(self.control(field, inner, rest, default)));
                let fresh = default.map_or_else(|| self.fresh(field, inner), |it| reference::literal(inner, it));
                Control::Optional { value, fresh }
            }
            Type::List(inner) => {
                let list: List<()> = Words::new(bytes).read();
                let items = (0..list.len()).map(|index| {
                    let item =
                        |sink: &mut dyn Sink| stored::complete(inner, &mut self.rig.item_words(list, index), sink);
                    self.knob(field, inner, &written(item), None)
                });
                Control::List { items: items.collect(), fresh: self.fresh(field, inner) }
            }
            Type::Record(record) => Control::Table(self.fields(record, bytes, default)),
            Type::Kinds(kinds) if let Some((kind, rest)) = stored::kind(kinds, bytes) => {
                let default = default.and_then(|it| stored::kind(kinds, it)).filter(|(usual, _)| usual.tag == kind.tag);
                let fields = stored::record(kind.shape).map(|it| self.fields(it, rest, default.map(|(_, rest)| rest)));
                let kinds = kinds.iter().map(|kind| (kind.name, self.fresh_table(Some(kind.name), kind.shape)));
                Control::Kind { kind: kind.name, fields: fields.unwrap_or_default(), kinds: kinds.collect() }
            }
            _ => word(self.names.get(bytes).map(String::as_str), &[]),
        }
    }

    fn fresh(&self, field: &Field, shape: &Type) -> String {
        let number = field.range.map_or(0.0, |range| 0f64.clamp(range.min.0.to_num(), range.max.0.to_num()));
        match *shape {
            Type::Number(_) => number.to_string(),
            Type::Array(_, count) => format!("[{}]", vec![number.to_string(); count.into()].join(", ")),
            Type::Flag => "true".into(),
            Type::Layers => "\"solid\"".into(),
            Type::Choice([first, ..]) => format!("{first:?}"),
            Type::Ref { table, .. } => format!("{:?}", stored::names(&self.rig, table).last().unwrap_or(&"")),
            Type::Record(_) => self.fresh_table(None, shape),
            Type::Kinds([first, ..]) => self.fresh_table(Some(first.name), first.shape),
            _ => {
                let mut names = (1..).map(|count| format!("new_{count}"));
                let unused = names.find(|name| !self.names.contains_key(&stored::of(&Name::of(name))));
                format!("{:?}", unused.unwrap_or_default())
            }
        }
    }

    /// With only the fields that must be given.
    fn fresh_table(&self, kind: Option<&str>, shape: &Type) -> String {
        let fields = stored::record(shape).into_iter().flat_map(|record| record.fields);
        let required = fields.filter(|field| matches!(field.shape, Type::Label | Type::Ref { .. }));
        let pairs = required.map(|field| format!("{} = {}", field.name, self.fresh(field, field.shape)));
        format!("{{ {} }}", Vec::from_iter(kind.map(|it| format!("kind = {it:?}")).into_iter().chain(pairs)).join(", "))
    }
}
