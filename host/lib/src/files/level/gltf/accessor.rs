//! Reads accessors of any component type: strided, normalised, sparse or all zero.

use std::borrow::Cow;
use std::collections::HashMap;

use anyhow::{Result, bail, ensure};
use glam::{DMat4, DVec3, DVec4};

use super::json::accessor::{ComponentType, GenericComponentType, IndexComponentType};
use super::json::validation::Checked::Valid;
use super::{GltfFile, entry, json, slice};
use crate::files::level::limits;

/// A list of scalars, vectors or matrices, decoded as they are asked for.
pub struct Accessor<'a> {
    /// How many elements there are.
    pub count: usize,
    /// How many numbers each has: 1 to 4, or 16.
    pub width: usize,
    component: ComponentType,
    /// The stored number that stands for 1, if they are normalised.
    full: Option<f64>,
    /// The bytes and the stride. With none, elements are zero.
    dense: Option<(Cow<'a, [u8]>, usize)>,
    sparse: HashMap<usize, &'a [u8]>,
}

impl<'a> Accessor<'a> {
    pub(super) fn new(file: &'a GltfFile, index: usize) -> Result<Self> {
        let json = entry(&file.root.accessors, "accessors", index)?;
        let (Valid(GenericComponentType(component)), Valid(shape)) = (json.component_type, json.type_) else {
            bail!("its type or componentType is not one of glTF's");
        };
        let (count, width) = (json.count.0, shape.multiplicity());
        ensure!(count <= limits::VERTICES as u64, "{count} elements are over the limit of {}", limits::VERTICES);
        let size = width * component.size();
        let view = |index: usize| file.buffers.view(&file.root, index);

        let mut dense = None;
        if let Some(index) = json.buffer_view {
            let (bytes, stride) = view(index.value())?;
            let stride = stride.unwrap_or(size);
            ensure!((size..=256).contains(&stride), "a byteStride of {stride} does not suit elements of {size} bytes");
            let length = count.checked_sub(1).map_or(0, |last| last * stride as u64 + size as u64);
            dense = Some((slice(bytes, json.byte_offset.map_or(0, |offset| offset.0), length)?.into(), stride));
        }
        let mut sparse = HashMap::new();
        if let Some(json) = &json.sparse {
            let Valid(IndexComponentType(kind)) = json.indices.component_type else {
                bail!("its sparse indices have a componentType that is not one of glTF's");
            };
            ensure!(json.count.0 <= count, "it has more sparse values than elements");
            let (indices, values) =
                (view(json.indices.buffer_view.value())?.0, view(json.values.buffer_view.value())?.0);
            let indices = slice(indices, json.indices.byte_offset.0, json.count.0 * kind.size() as u64)?;
            let values = slice(values, json.values.byte_offset.0, json.count.0 * size as u64)?;
            sparse
                .extend(indices.chunks(kind.size()).map(|bytes| number(kind, bytes) as usize).zip(values.chunks(size)));
        }
        Ok(Self { count: count as usize, width, component, full: full(json), dense, sparse })
    }

    /// Of numbers that were decompressed, which are normalised if `declared` says so.
    pub(super) fn of_numbers(numbers: &[f32], width: usize, declared: &json::Accessor) -> Self {
        let words = numbers.iter().map(|number| number.to_bits());
        Self { full: full(declared), ..Self::of_words(words, width, ComponentType::F32) }
    }

    /// Of indices that were decompressed.
    pub(super) fn of_indices(indices: impl Iterator<Item = u32>) -> Self {
        Self::of_words(indices, 1, ComponentType::U32)
    }

    fn of_words(words: impl Iterator<Item = u32>, width: usize, component: ComponentType) -> Self {
        let (bytes, stride) = (Vec::from_iter(words.flat_map(u32::to_le_bytes)), 4 * width);
        let (count, dense) = (bytes.len() / stride, Some((bytes.into(), stride)));
        Self { count, width, component, full: None, dense, sparse: HashMap::new() }
    }

    /// The element, padded with zeros. `None` past the end.
    pub fn get(&self, index: usize) -> Option<DVec4> {
        (index < self.count).then(|| self.numbers(index).into())
    }

    /// The first three numbers of the element.
    pub fn point(&self, index: usize) -> Option<DVec3> {
        self.get(index).map(DVec4::truncate)
    }

    /// The element of a list of 4 by 4 matrices. `index` is below the count.
    pub(super) fn matrix(&self, index: usize) -> DMat4 {
        DMat4::from_cols_array(&self.numbers(index))
    }

    fn numbers<const N: usize>(&self, index: usize) -> [f64; N] {
        let dense = || self.dense.as_ref().map(|(bytes, stride)| &bytes[index * stride..]);
        let bytes = self.sparse.get(&index).copied().or_else(dense).unwrap_or_default();
        let mut element = [0.0; N];
        for (value, bytes) in element.iter_mut().zip(bytes.chunks(self.component.size())).take(self.width) {
            let stored = number(self.component, bytes);
            *value = self.full.map_or(stored, |full| (stored / full).max(-1.0));
        }
        element
    }
}

fn full(accessor: &json::Accessor) -> Option<f64> {
    let Valid(GenericComponentType(component)) = accessor.component_type else { return None };
    let full = match component {
        ComponentType::I8 => 127.0,
        ComponentType::U8 => 255.0,
        ComponentType::I16 => 32767.0,
        ComponentType::U16 => 65535.0,
        ComponentType::U32 | ComponentType::F32 => return None,
    };
    accessor.normalized.then_some(full)
}

/// `bytes` has the component's size.
fn number(component: ComponentType, bytes: &[u8]) -> f64 {
    let bits = bytes.iter().rev().fold(0u32, |bits, &byte| bits << 8 | u32::from(byte));
    match component {
        ComponentType::I8 => f64::from(bits as i8),
        ComponentType::I16 => f64::from(bits as i16),
        ComponentType::U8 | ComponentType::U16 | ComponentType::U32 => f64::from(bits),
        ComponentType::F32 => f64::from(f32::from_bits(bits)),
    }
}
