//! Buffer views compressed with `EXT_meshopt_compression` or `KHR_meshopt_compression`.

use anyhow::{Result, anyhow, bail, ensure};
use optimesh::{indexcodec, vertexcodec, vertexfilter};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{entry, json, slice};
use crate::files::level::limits;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Compressed {
    buffer: usize,
    #[serde(default)]
    byte_offset: u64,
    byte_length: u64,
    byte_stride: usize,
    count: usize,
    mode: String,
    filter: Option<String>,
}

fn extension(all: &Map<String, Value>) -> Option<&Value> {
    all.get("EXT_meshopt_compression").or_else(|| all.get("KHR_meshopt_compression"))
}

/// Whether only readers that cannot decompress need this buffer.
pub fn is_fallback(buffer: &json::Buffer) -> bool {
    buffer.extensions.as_ref().and_then(|all| extension(&all.others)).is_some_and(|found| found["fallback"] == true)
}

/// The view's bytes, at most `room` of them, or `None` if it is not compressed.
pub fn decompress(view: &json::buffer::View, buffers: &[Vec<u8>], room: usize) -> Result<Option<Vec<u8>>> {
    let Some(found) = view.extensions.as_ref().and_then(|all| extension(&all.others)) else { return Ok(None) };
    let Compressed { buffer, byte_offset, byte_length, byte_stride: stride, count, mode, filter } =
        Compressed::deserialize(found)?;
    let source = slice(entry(buffers, "buffers", buffer)?, byte_offset, byte_length)?;
    ensure!(count.saturating_mul(stride) <= room, "decompresses past the limit of {} MiB", limits::FILE_BYTES >> 20);
    let damaged = |error: &dyn std::fmt::Debug| anyhow!("its meshopt data is damaged ({error:?})");
    match (mode.as_str(), stride) {
        ("ATTRIBUTES", 4..=256) if stride % 4 == 0 => {
            let mut bytes = vec![0; count * stride];
            vertexcodec::decode_vertex_buffer(&mut bytes, count, stride, source).map_err(|e| damaged(&e))?;
            unfilter(&mut bytes, filter.as_deref().unwrap_or("NONE"), stride)?;
            Ok(Some(bytes))
        }
        ("TRIANGLES" | "INDICES", 2 | 4) => {
            let mut indices = vec![0u32; count];
            if mode == "TRIANGLES" {
                ensure!(count % 3 == 0, "{count} indices do not make whole triangles");
                indexcodec::decode_index_buffer(&mut indices, source).map_err(|e| damaged(&e))?;
            } else {
                indexcodec::decode_index_sequence(&mut indices, source).map_err(|e| damaged(&e))?;
            }
            Ok(Some(indices.iter().flat_map(|index| index.to_le_bytes().into_iter().take(stride)).collect()))
        }
        _ => bail!("meshopt has no mode {mode} with a stride of {stride}"),
    }
}

fn unfilter(bytes: &mut [u8], filter: &str, stride: usize) -> Result<()> {
    match (filter, stride) {
        // The last two hold normals, tangents and colours, which nothing here reads.
        ("NONE" | "OCTAHEDRAL" | "COLOR", _) => {}
        ("EXPONENTIAL", _) => as_words(bytes, u32::from_le_bytes, vertexfilter::decode_filter_exp, u32::to_le_bytes),
        ("QUATERNION", 8) => as_words(bytes, i16::from_le_bytes, vertexfilter::decode_filter_quat, i16::to_le_bytes),
        _ => bail!("meshopt has no filter {filter} with a stride of {stride}"),
    }
    Ok(())
}

fn as_words<T, const N: usize>(
    bytes: &mut [u8],
    read: fn([u8; N]) -> T,
    change: fn(&mut [T]),
    write: fn(T) -> [u8; N],
) {
    let (chunks, _) = bytes.as_chunks_mut::<N>();
    let mut words: Vec<T> = chunks.iter().map(|&chunk| read(chunk)).collect();
    change(&mut words);
    chunks.iter_mut().zip(words).for_each(|(chunk, word)| *chunk = write(word));
}
