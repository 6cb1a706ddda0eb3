//! Checks a value against the description of its setting, and turns it into stored pieces.

use std::collections::HashMap;
use std::fmt::Display;

use dollygrip_core::Name;
use dollygrip_core::internal::{Number, Type};
use dollygrip_core::query::Layers;
use dollygrip_core::rig::Range;

use super::error::{Result, RigFileError};
use super::layout::Piece;
use super::tree::{Data, Node};
use super::{Import, number, spelling, stored, text};

pub(super) const LAYERS: [(&str, Layers); 4] =
    [("solid", Layers::SOLID), ("thin", Layers::THIN), ("character", Layers::CHARACTER), ("all", Layers::ALL)];

/// The setting that a value is for.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    pub path: &'a str,
    pub shape: &'a Type,
    pub range: Option<&'a Range>,
    /// Stored bytes, for whatever the value leaves out. An item of a list has none.
    pub default: Option<&'a [u8]>,
}

impl<'a> Slot<'a> {
    pub fn new(path: &'a str, shape: &'a Type) -> Self {
        Self { path, shape, range: None, default: None }
    }

    pub fn refuse(&self, node: &Node, cause: impl Display) -> RigFileError {
        RigFileError::new(node.line, self.path, cause)
    }

    pub fn expected(&self, node: &Node, wanted: &str) -> RigFileError {
        self.refuse(node, format!("must be {wanted}, but is {}", node.data))
    }

    pub fn text<'n>(&self, node: &'n Node) -> Result<&'n str> {
        if let Data::Text(text) = &node.data { Ok(text) } else { Err(self.expected(node, "text in quotes")) }
    }

    /// Which of `words` the node is.
    pub fn one_of(&self, node: &Node, words: &[&str]) -> Result<usize> {
        let typed = self.text(node)?;
        words.iter().position(|word| spelling::same(typed, word)).ok_or_else(|| {
            self.refuse(node, format!("cannot be {typed:?}; {}", spelling::hint(typed, words.iter().copied())))
        })
    }

    fn number(&self, node: &Node, number: Number) -> Result<Vec<u8>> {
        match &node.data {
            Data::Number(text) => number::encode(number, self.range, text).map_err(|cause| self.refuse(node, cause)),
            Data::Text(typed) if let Some(slip) = text::decimal_comma(typed) => {
                Err(self.refuse(node, format!("must be a number, but {slip}")))
            }
            _ => Err(self.expected(node, &format!("a number from {}", number::allowed(number, self.range)))),
        }
    }

    fn array(&self, node: &Node, number: Number, count: usize) -> Result<Vec<u8>> {
        match &node.data {
            Data::List(items) if items.len() == count => {
                Ok(items.iter().map(|item| self.number(item, number)).collect::<Result<Vec<_>>>()?.concat())
            }
            _ => Err(self.expected(node, &format!("{count} numbers in square brackets"))),
        }
    }

    fn layer(&self, node: &Node) -> Result<Layers> {
        match &node.data {
            Data::Text(_) => Ok(LAYERS[self.one_of(node, &LAYERS.map(|(name, _)| name))?].1),
            Data::Number(text) if let Ok(bit @ 0..32) = text.parse::<u32>() => Ok(Layers(1 << bit)),
            _ => Err(self.expected(node, "the name of a layer, or its number from 0 to 31")),
        }
    }
}

/// Remembers where each value stood, since the rules between settings are checked only once all are stored.
#[derive(Default)]
pub(super) struct Encoder<'a> {
    pub import: Option<&'a dyn Import>,
    /// By path.
    pub lines: HashMap<String, Option<usize>>,
    /// The path and text of each entry's name, and of each mention of one.
    pub labels: Vec<(String, String)>,
    pub mentions: Vec<(String, String)>,
}

impl Encoder<'_> {
    pub fn value(&mut self, slot: Slot<'_>, node: &Node) -> Result<Vec<Piece>> {
        self.lines.insert(slot.path.into(), node.line);
        let piece = match (*slot.shape, &node.data) {
            (_, Data::Unclear(doubt)) => {
                return Err(slot.refuse(node, format!("is unclear: {doubt}, or put a space after every comma")));
            }
            (Type::Number(number), _) => Piece::Bytes(slot.number(node, number)?),
            (Type::Array(number, count), _) => Piece::Bytes(slot.array(node, number, count.into())?),
            (Type::Flag, Data::Flag(flag)) => Piece::of(*flag),
            (Type::Flag, _) => return Err(slot.expected(node, "true or false")),
            (Type::Layers, _) => {
                let mut layers = items(node, false).iter().map(|item| slot.layer(item));
                Piece::of(layers.try_fold(Layers::NONE, |all, layer| layer.map(|layer| all.with(layer)))?)
            }
            (Type::Name, _) => Piece::of(Name::of(slot.text(node)?)),
            (Type::Label, _) => {
                self.labels.push((slot.path.into(), slot.text(node)?.into()));
                Piece::Label(slot.text(node)?.into())
            }
            (Type::Ref { .. }, _) => {
                self.mentions.push((slot.path.into(), slot.text(node)?.into()));
                Piece::of(Name::of(slot.text(node)?))
            }
            (Type::Choice(words), _) => Piece::of(slot.one_of(node, words)? as u32),
            (Type::Optional(shape), _) => return self.optional(Slot { shape, ..slot }, node),
            (Type::List(shape), _) => self.list(Slot { shape, default: None, ..slot }, node)?,
            (Type::Record(record), _) => return self.record(slot, record, node),
            (Type::Kinds(kinds), _) => return self.kind(slot, kinds, node),
            _ => return Err(slot.refuse(node, "cannot be set from text")),
        };
        Ok(vec![piece])
    }

    fn optional(&mut self, inner: Slot<'_>, node: &Node) -> Result<Vec<Piece>> {
        let inner = Slot { default: inner.default.and_then(stored::present), ..inner };
        let mut pieces = match (inner.shape, &node.data) {
            (Type::Flag, _) => self.value(inner, node)?,
            (_, Data::Flag(false)) => return Ok(vec![Piece::of(false)]),
            (Type::Record(_), Data::Flag(true)) => {
                self.value(inner, &Node { data: Data::Table(Vec::new()), line: node.line })?
            }
            _ => self.value(inner, node)?,
        };
        pieces.insert(0, Piece::of(true));
        Ok(pieces)
    }

    fn list(&mut self, item: Slot<'_>, node: &Node) -> Result<Piece> {
        let items = items(node, matches!(item.shape, Type::Array(..))).iter().enumerate();
        let encode = |(index, node)| self.value(Slot { path: &format!("{}[{index}]", item.path), ..item }, node);
        items.map(encode).collect::<Result<_>>().map(Piece::List)
    }
}

/// A list of one may be written as the bare item, even if that is itself a row of numbers.
fn items(node: &Node, of_rows: bool) -> &[Node] {
    let is_row = |items: &[Node]| items.first().is_some_and(|item| matches!(item.data, Data::Number(_)));
    match &node.data {
        Data::List(items) if !(of_rows && is_row(items)) => items,
        _ => std::slice::from_ref(node),
    }
}
