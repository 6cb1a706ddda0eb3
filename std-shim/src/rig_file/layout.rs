//! Lays settings out as a baked rig.

use dollygrip_core::internal::Wire;
use dollygrip_core::rig::{List, RigBuilder, RigError};

use super::stored;
use crate::Rig;
use crate::words::pour;

/// Part of a setting. Texts and lists are stored apart, and only then is it known which words point at them.
pub(super) enum Piece {
    Bytes(Vec<u8>),
    Label(String),
    List(Vec<Vec<Piece>>),
}

impl Piece {
    pub fn of(value: impl Wire) -> Self {
        Self::Bytes(stored::of(&value))
    }
}

/// The bytes of a setting that stands outside any rig, unless it has a text or a list that only a rig can hold.
pub(super) fn alone(pieces: &[Piece]) -> Option<Vec<u8>> {
    let fits = |piece: &Piece| matches!(piece, Piece::Bytes(_)) || matches!(piece, Piece::List(it) if it.is_empty());
    pieces.iter().all(fits).then(|| place(pieces, &mut RigBuilder::new(&mut [])))
}

#[allow(clippy::result_large_err)]
pub(super) fn bake(contents: &[Piece]) -> Result<Rig, RigError> {
    Rig::built(|mut builder| {
        let bytes = place(contents, &mut builder);
        builder.finish_with(|sink| pour(&bytes, sink))
    })
}

fn place(pieces: &[Piece], builder: &mut RigBuilder<'_>) -> Vec<u8> {
    Vec::from_iter(pieces.iter().flat_map(|piece| match piece {
        Piece::Bytes(bytes) => bytes.clone(),
        Piece::Label(text) => stored::of(&builder.label(text)),
        Piece::List(items) => {
            let items = Vec::from_iter(items.iter().map(|item| place(item, builder)));
            let list: List<()> = builder.list_with(&items, |item, sink| pour(item, sink));
            stored::of(&list)
        }
    }))
}
