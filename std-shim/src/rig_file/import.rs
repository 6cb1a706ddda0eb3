//! Lets a rig file take places and shapes from the nodes of a level.

use super::spelling;
use super::tree::{self, Data, Node, Pairs};

/// Answers for the nodes of a level. [`Rig::from_toml_with`](crate::Rig::from_toml_with) asks it about each table
/// that has `node = "Name"`.
///
/// Any method that a later version adds will have a default.
pub trait Import {
    /// Keys and values for whatever the table does not set itself, or why there are none.
    ///
    /// They are checked as if they were typed on the line of `node`, and may include `kind`. A nested table fills in
    /// the file's table of that key, unless that is of another kind or has a `node` of its own.
    fn node(&self, name: &str, filling: Filling<'_>) -> Result<Vec<(String, Value)>, String>;
}

/// What a table with a `node` stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Filling<'a> {
    /// The settings struct of this Rust name, such as `Zone`.
    Record(&'static str),
    /// One of several kinds, by their names in a rig file.
    Kinds {
        /// The kind that the table names, if it does.
        given: Option<&'static str>,
        /// All that it could name.
        possible: &'a [&'static str],
    },
}

/// A value as a rig file would give it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// In metres, degrees or seconds.
    Number(f64),
    /// True or false.
    Flag(bool),
    /// A name, a kind or a choice.
    Text(String),
    /// A list, or the numbers of a vector.
    List(Vec<Value>),
    /// Keys and their values.
    Table(Vec<(String, Value)>),
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Value>, const N: usize> From<[T; N]> for Value {
    fn from(items: [T; N]) -> Self {
        Self::List(items.map(Into::into).into())
    }
}

pub(super) fn pairs(found: Vec<(String, Value)>, line: Option<usize>) -> Pairs {
    found.into_iter().map(|(key, value)| (key, node(value, line))).collect()
}

fn node(value: Value, line: Option<usize>) -> Node {
    let data = match value {
        Value::Number(number) => Data::Number(number.to_string()),
        Value::Flag(flag) => Data::Flag(flag),
        Value::Text(text) => Data::Text(text),
        Value::List(items) => Data::List(items.into_iter().map(|item| node(item, line)).collect()),
        Value::Table(table) => Data::Table(pairs(table, line)),
    };
    Node { data, line }
}

/// Adds to `own` what it lacks.
pub(super) fn fill(own: &mut Pairs, found: Pairs) {
    for (key, node) in found {
        let Some(index) = tree::position(own, &key) else {
            own.push((key, node));
            continue;
        };
        let Data::Table(inner) = node.data else { continue };
        let agrees = |typed: &str| kind(&inner).is_none_or(|kind| spelling::same(typed, kind));
        let held = &mut own[index].1;
        if matches!(&held.data, Data::Text(word) if agrees(word)) {
            held.data = Data::Table(vec![("kind".into(), held.clone())]);
        }
        if let Data::Table(table) = &mut held.data
            && tree::position(table, "node").is_none()
            && kind(table).is_none_or(agrees)
        {
            fill(table, inner);
        }
    }
}

fn kind(pairs: &Pairs) -> Option<&str> {
    if let Data::Text(word) = &pairs[tree::position(pairs, "kind")?].1.data { Some(word) } else { None }
}
