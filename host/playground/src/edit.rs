//! Changes one setting in the text of a rig file, and leaves the rest as it was typed.

use anyhow::{Context, Result};
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike, Value};

const LONG_LINE: usize = 108;

/// One step of the way from the top of a rig file to a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Into a table.
    Key(&'static str),
    /// Into a list. The index after the last adds an item.
    Item(usize),
}

/// The way to a setting, and its new value as TOML, or `None` to take it out.
pub type Edit = (Vec<Step>, Option<String>);

/// Sets what `path` leads to from the TOML in `value`, or with `None` takes it out.
pub fn edit(document: &mut DocumentMut, path: &[Step], value: Option<&str>) -> Result<()> {
    let parse = |text: &str| text.trim().parse::<Value>().ok().with_context(|| format!("`{text}` is not a TOML value"));
    let value = value.map(parse).transpose()?;
    if let ([Step::Key(key), Step::Item(0)], Some(Value::InlineTable(_))) = (path, &value) {
        let key = typed(document.as_table(), key);
        document.entry(&key).or_insert(Item::ArrayOfTables(ArrayOfTables::new()));
    }
    set(document.as_item_mut(), path, value).context("this comes from the level's file; change it there")
}

/// The key as the file spells it.
fn typed(table: &dyn TableLike, key: &str) -> String {
    let mut keys = table.iter().map(|(typed, _)| typed);
    keys.find(|typed| typed.trim().to_lowercase().replace(['-', ' '], "_") == key).unwrap_or(key).into()
}

fn set(item: &mut Item, path: &[Step], value: Option<Value>) -> Option<()> {
    match path {
        [] => replace(item, value?),
        [Step::Key(key), rest @ ..] => {
            // A kind may be written as its bare name, and an optional table as `true`.
            if !item.is_table_like() {
                let kind = item.as_str().map(|kind| ("kind", kind.to_owned()));
                replace(item, InlineTable::from_iter(kind).into());
            }
            let table = item.as_table_like_mut()?;
            let (key, count) = (typed(table, key), table.len());
            if rest.is_empty() && value.is_none() {
                table.remove(&key);
            } else {
                set(table.entry(&key).or_insert(Item::None), rest, value)?;
            }
            if let Some(table) = item.as_inline_table_mut().filter(|it| it.len() != count)
                && !table.to_string().trim().contains('\n')
            {
                table.fmt();
            }
        }
        [Step::Item(index), rest @ ..] => {
            list_of_one(item);
            match item {
                Item::ArrayOfTables(tables) if rest.is_empty() && value.is_none() => {
                    (*index < tables.len()).then(|| tables.remove(*index))?;
                }
                Item::ArrayOfTables(tables) if rest.is_empty() && *index == tables.len() => {
                    tables.push(entry(value?)?);
                }
                Item::Value(Value::Array(items)) if rest.is_empty() && value.is_none() => {
                    (*index < items.len()).then(|| items.remove(*index))?;
                }
                Item::Value(Value::Array(items)) if rest.is_empty() && *index == items.len() => push(items, value?),
                _ => set(item.get_mut(*index)?, rest, value)?,
            }
        }
    }
    Some(())
}

/// An entry of one of the rig's tables. An inline table that would make a long line becomes a table of its own.
fn entry(value: Value) -> Option<Table> {
    let mut table = Item::Value(value).into_table().ok()?;
    for (mut key, item) in table.iter_mut() {
        if item.to_string().lines().any(|line| line.len() > LONG_LINE)
            && let Some(inline) = item.as_inline_table()
        {
            *item = Item::Table(inline.clone().into_table());
            key.fmt();
        }
    }
    Some(table)
}

/// In a list that has a line for each item, so has the new one.
fn push(items: &mut Array, value: Value) {
    let before_last = items.iter().last().and_then(|last| last.decor().prefix()?.as_str());
    match before_last.and_then(|text| Some(text[text.rfind('\n')?..].to_owned())) {
        Some(new_line) => items.push_formatted(value.decorated(new_line, "")),
        None => items.push(value),
    }
}

/// A list of one may be written as the bare item, even a row of numbers. This gives it its brackets.
fn list_of_one(item: &mut Item) {
    let is_row = |items: &Array| items.get(0).is_some_and(|first| first.is_float() || first.is_integer());
    match item {
        Item::None => *item = Item::Value(Array::new().into()),
        Item::Table(table) if table.is_dotted() => {
            *item = Item::Value(Array::from_iter([table.clone().into_inline_table()]).into());
        }
        Item::Table(table) => *item = Item::ArrayOfTables(ArrayOfTables::from_iter([table.clone()])),
        Item::Value(value) if value.as_array().is_none_or(is_row) => {
            let list = Array::from_iter([value.clone().decorated("", "")]);
            replace(item, list.into());
        }
        _ => {}
    }
}

/// Keeps the comments and the spaces round what was there.
fn replace(item: &mut Item, mut value: Value) {
    match (&mut *item, &value) {
        (Item::Table(table), Value::InlineTable(new)) => {
            table.clear();
            table.extend(new.clone().into_table());
        }
        (old, _) => {
            *value.decor_mut() = old.as_value().map(|old| old.decor().clone()).unwrap_or_default();
            *old = Item::Value(value);
        }
    }
}
