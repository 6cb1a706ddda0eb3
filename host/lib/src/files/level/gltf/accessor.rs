//! Reads accessors of any component type: strided, normalised, sparse or all zero.

use std::collections::HashMap;

use anyhow::{Result, bail, ensure};
use glam::{DVec3, DVec4};

use super::json::accessor::{ComponentType, GenericComponentType, IndexComponentType};
use super::json::validation::Checked::Valid;
use super::{GltfFile, entry, slice};
use crate::files::level::limits;

/// A list of scalars or vectors, decoded as they are asked for.
pub struct Accessor<'a> {
    /// How many elements there are.
    pub count: usize,
    /// How many numbers each has: 1 to 4.
    pub width: usize,
    component: ComponentType,
    normalized: bool,
    /// The bytes and the stride. With none, elements are zero.
    dense: Option<(&'a [u8], usize)>,
    sparse: HashMap<usize, &'a [u8]>,
}

impl<'a> Accessor<'a> {
    pub(super) fn new(file: &'a GltfFile, index: usize) -> Result<Self> {
        let json = entry(&file.root.accessors, "accessors", index)?;
        let (Valid(GenericComponentType(component)), Valid(shape)) = (json.component_type, json.type_) else {
            bail!("its type or componentType is not one of glTF's");
        };
        let (count, width) = (json.count.0, shape.multiplicity());
        ensure!(width <= 4, "it holds matrices, where scalars or vectors are needed");
        ensure!(count <= limits::VERTICES as u64, "{count} elements are over the limit of {}", limits::VERTICES);
        let size = width * component.size();
        let view = |index: usize| file.buffers.view(&file.root, index);

        let mut dense = None;
        if let Some(index) = json.buffer_view {
            let (bytes, stride) = view(index.value())?;
            let stride = stride.unwrap_or(size);
            ensure!((size..=256).contains(&stride), "a byteStride of {stride} does not suit elements of {size} bytes");
            let length = count.checked_sub(1).map_or(0, |last| last * stride as u64 + size as u64);
            dense = Some((slice(bytes, json.byte_offset.map_or(0, |offset| offset.0), length)?, stride));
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
        Ok(Self { count: count as usize, width, component, normalized: json.normalized, dense, sparse })
    }

    /// The element, padded with zeros. `None` past the end.
    pub fn get(&self, index: usize) -> Option<DVec4> {
        (index < self.count).then(|| {
            let dense = || self.dense.map(|(bytes, stride)| &bytes[index * stride..]);
            let bytes = self.sparse.get(&index).copied().or_else(dense).unwrap_or_default();
            let mut element = [0.0; 4];
            for (value, bytes) in element.iter_mut().zip(bytes.chunks(self.component.size())).take(self.width) {
                *value = self.scaled(number(self.component, bytes));
            }
            element.into()
        })
    }

    /// The first three numbers of the element.
    pub fn point(&self, index: usize) -> Option<DVec3> {
        self.get(index).map(DVec4::truncate)
    }

    fn scaled(&self, value: f64) -> f64 {
        let full = match self.component {
            ComponentType::I8 if self.normalized => 127.0,
            ComponentType::U8 if self.normalized => 255.0,
            ComponentType::I16 if self.normalized => 32767.0,
            ComponentType::U16 if self.normalized => 65535.0,
            _ => return value,
        };
        (value / full).max(-1.0)
    }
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
