//! What a file says, with the line of each part and the text of each number.

use std::fmt;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::{Result, RigFileError};
use super::{spelling, text};

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub data: Data,
    pub line: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) enum Data {
    /// In decimal, as typed.
    Number(String),
    Flag(bool),
    Text(String),
    Date,
    List(Vec<Node>),
    /// A list that may have been meant as fewer numbers with decimal commas, and why.
    Unclear(String),
    Table(Pairs),
}

/// In the order of the file.
pub(super) type Pairs = Vec<(String, Node)>;

pub(super) fn position(pairs: &Pairs, key: &str) -> Option<usize> {
    pairs.iter().position(|(typed, _)| spelling::same(typed, key))
}

pub(super) fn take(pairs: &mut Pairs, key: &str) -> Option<Node> {
    position(pairs, key).map(|index| pairs.remove(index).1)
}

/// The top level of a file.
pub(super) fn parse(source: &str) -> Result<Pairs> {
    let source = text::tidy(source);
    let ends = Vec::from_iter(source.match_indices('\n').map(|(offset, _)| offset));
    let line_at = |offset: usize| Some(ends.partition_point(|end| *end < offset) + 1);
    let table = DeTable::parse(&source).map_err(|error| {
        let line = error.span().and_then(|span| line_at(span.start));
        let typed = line.and_then(|line| source.lines().nth(line - 1)).unwrap_or_default().trim();
        let cause = text::slip(typed).unwrap_or_else(|| error.message().into());
        let shown = String::from_iter(typed.chars().take(60));
        RigFileError::new(line, "", format!("`{shown}` is not valid TOML: {cause}"))
    })?;
    Ok(pairs(table.get_ref(), &source, &line_at))
}

/// One value on its own, which has no line.
pub(super) fn parse_value(source: &str) -> Option<Node> {
    DeValue::parse(source).ok().map(|value| node(&value, source, &|_| None))
}

fn pairs(table: &DeTable<'_>, source: &str, line_at: &dyn Fn(usize) -> Option<usize>) -> Pairs {
    let mut entries = Vec::from_iter(table);
    entries.sort_by_key(|(key, _)| key.span().start);
    Vec::from_iter(entries.into_iter().map(|(key, value)| {
        (key.get_ref().to_string(), Node { line: line_at(key.span().start), ..node(value, source, line_at) })
    }))
}

/// The parser limits how deep values nest.
fn node(value: &Spanned<DeValue<'_>>, source: &str, line_at: &dyn Fn(usize) -> Option<usize>) -> Node {
    let data = match value.get_ref() {
        DeValue::String(text) => Data::Text(text.to_string()),
        DeValue::Integer(whole) => Data::Number(
            i128::from_str_radix(whole.as_str(), whole.radix()).map_or_else(|_| whole.to_string(), |it| it.to_string()),
        ),
        DeValue::Float(decimal) => Data::Number(decimal.as_str().into()),
        DeValue::Boolean(flag) => Data::Flag(*flag),
        DeValue::Datetime(_) => Data::Date,
        DeValue::Array(_) if let Some(doubt) = source.get(value.span()).and_then(text::unclear_list) => {
            Data::Unclear(doubt)
        }
        DeValue::Array(items) => Data::List(items.iter().map(|item| node(item, source, line_at)).collect()),
        DeValue::Table(table) => Data::Table(pairs(table, source, line_at)),
    };
    Node { data, line: line_at(value.span().start) }
}

/// As an error message names what it found.
impl fmt::Display for Data {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(text) => out.write_str(text),
            Self::Flag(flag) => flag.fmt(out),
            Self::Text(text) => write!(out, "the text {text:?}"),
            Self::Date => out.write_str("a date or time"),
            Self::List(items) => write!(out, "a list of {}", items.len()),
            Self::Unclear(_) => out.write_str("a list"),
            Self::Table(_) => out.write_str("a table"),
        }
    }
}
