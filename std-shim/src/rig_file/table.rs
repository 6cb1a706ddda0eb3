//! Fills records and kinds from tables.

use dollygrip_core::internal::{Field, Kind, Record, Setting, Type};
use dollygrip_core::rig::Contents;

use super::encode::{Encoder, Slot};
use super::error::{Result, RigFileError};
use super::layout::Piece;
use super::tree::{self, Data, Node, Pairs};
use super::{Filling, import, spelling, stored};
use crate::words::written;

pub(super) fn join(path: &str, field: &str) -> String {
    if path.is_empty() { field.into() } else { format!("{path}.{field}") }
}

impl Encoder<'_> {
    pub fn record(&mut self, slot: Slot<'_>, record: &Record, node: &Node) -> Result<Vec<Piece>> {
        let Data::Table(pairs) = &node.data else { return Err(slot.expected(node, "a table")) };
        let mut pairs = pairs.clone();
        self.take_from_level(slot, &mut pairs, Filling::Record(record.name))?;
        let given = assign(slot.path, record.fields, &pairs)?;
        let inherited = slot.default.map(|bytes| stored::fields(record, bytes)).unwrap_or_default();
        let mut pieces = vec![Piece::of(record.fields.len() as u32)];
        for (index, (field, node)) in record.fields.iter().zip(given).enumerate() {
            let default = inherited.get(index).map_or_else(|| written(field.default), |(_, own)| own.to_vec());
            let Some(node) = node else {
                pieces.push(Piece::Bytes(default));
                continue;
            };
            let path = &join(slot.path, field.name);
            let slot = Slot { path, shape: field.shape, range: field.range, default: Some(&default) };
            pieces.extend(self.value(slot, node)?);
        }
        Ok(pieces)
    }

    pub fn kind(&mut self, slot: Slot<'_>, kinds: &'static [Kind], node: &Node) -> Result<Vec<Piece>> {
        let mut pairs = match &node.data {
            Data::Table(pairs) => pairs.clone(),
            Data::Text(_) => vec![("kind".into(), node.clone())],
            _ => return Err(slot.expected(node, "the name of a kind, or a table with a `kind`")),
        };
        let possible = &Vec::from_iter(kinds.iter().map(|kind| kind.name));
        let named = Slot { path: &join(slot.path, "kind"), ..slot };
        let chosen = |pairs: &Pairs| {
            let word = tree::position(pairs, "kind").map(|index| &pairs[index].1);
            word.map(|word| named.one_of(word, possible).map(|index| &kinds[index])).transpose()
        };
        let given = chosen(&pairs)?.map(|kind| kind.name);
        self.take_from_level(slot, &mut pairs, Filling::Kinds { given, possible })?;
        let default = slot.default.and_then(|bytes| stored::kind(kinds, bytes));
        let kind = chosen(&pairs)?.or(default.map(|(kind, _)| kind)).ok_or_else(|| {
            named.refuse(node, format!("must be given; {}", spelling::choices(possible.iter().copied())))
        })?;
        tree::take(&mut pairs, "kind");
        if let Some((key, again)) = tree::position(&pairs, "kind").map(|index| &pairs[index]) {
            return Err(RigFileError::new(again.line, &join(slot.path, key), "sets `kind` a second time"));
        }
        let default = default.filter(|(usual, _)| usual.tag == kind.tag).map(|(_, bytes)| bytes);
        let fields = Node { data: Data::Table(pairs), line: node.line };
        let mut pieces = self.value(Slot { default, ..Slot::new(slot.path, kind.shape) }, &fields)?;
        pieces.insert(0, Piece::of(kind.tag));
        Ok(pieces)
    }

    fn take_from_level(&self, slot: Slot<'_>, pairs: &mut Pairs, filling: Filling<'_>) -> Result<()> {
        let Some(node) = tree::take(pairs, "node") else { return Ok(()) };
        let slot = Slot { path: &join(slot.path, "node"), ..slot };
        let name = slot.text(&node)?;
        let import = self.import.ok_or_else(|| {
            slot.refuse(&node, "needs a level to look in; set `level`, and bake the rig with `dollygrip bake`")
        })?;
        let found = import.node(name, filling).map_err(|cause| slot.refuse(&node, format!("= {name:?}: {cause}")))?;
        import::fill(pairs, import::pairs(found, node.line));
        Ok(())
    }
}

/// The value that the table gives to each field.
fn assign<'a>(path: &str, fields: &[Field], pairs: &'a Pairs) -> Result<Vec<Option<&'a Node>>> {
    let mut given = vec![None; fields.len()];
    for (key, node) in pairs {
        let refuse = |cause| Err(RigFileError::new(node.line, &join(path, key), cause));
        let Some(index) = fields.iter().position(|field| spelling::same(key, field.name)) else {
            if !path.is_empty() && node.line.is_some() && belongs_at_the_top(key) {
                return refuse("belongs at the top of the file, above the first [table]".into());
            }
            return refuse(format!("is not a setting; {}", spelling::hint(key, fields.iter().map(|field| field.name))));
        };
        if given[index].replace(node).is_some() {
            return refuse(format!("sets `{}` a second time", fields[index].name));
        }
    }
    Ok(given)
}

/// In TOML, a plain key that is typed below a table's header joins that table.
fn belongs_at_the_top(key: &str) -> bool {
    let fields = stored::record(&Contents::TYPE).into_iter().flat_map(|record| record.fields);
    let plain = fields.filter(|field| !matches!(field.shape, Type::List(_) | Type::Record(_)));
    plain.map(|field| field.name).chain(["level"]).any(|name| spelling::same(key, name))
}
