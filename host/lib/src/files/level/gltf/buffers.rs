//! Finds the bytes behind buffers and buffer views.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;

use super::{entry, json, meshopt, slice};
use crate::files::fault::{self, quoted};
use crate::files::level::limits;

#[derive(Default)]
pub struct Buffers {
    /// Empty for a buffer with no source, such as the stand-in for compressed views.
    stored: Vec<Vec<u8>>,
    /// By the index of the view.
    decompressed: HashMap<usize, Vec<u8>>,
}

impl Buffers {
    /// Adds each file that it reads to `files`.
    pub fn load(root: &json::Root, mut blob: Option<Vec<u8>>, folder: &Path, files: &mut Vec<PathBuf>) -> Result<Self> {
        let mut room = limits::FILE_BYTES;
        let mut stored = Vec::new();
        for (index, buffer) in root.buffers.iter().enumerate() {
            let bytes = match &buffer.uri {
                _ if meshopt::is_fallback(buffer) => Ok(vec![]),
                None => Ok(blob.take().unwrap_or_default()),
                Some(uri) if uri.starts_with("data:") => embedded(uri),
                Some(uri) => beside(folder, uri, room, files).with_context(|| quoted(uri)),
            };
            let bytes = bytes.map_err(|error| fault::at(format!("buffers[{index}]"), error))?;
            room = room.saturating_sub(bytes.len());
            stored.push(bytes);
        }
        let mut decompressed = HashMap::new();
        for (index, view) in root.buffer_views.iter().enumerate() {
            let bytes = meshopt::decompress(view, &stored, room);
            if let Some(bytes) = bytes.map_err(|error| fault::at(format!("bufferViews[{index}]"), error))? {
                room -= bytes.len();
                decompressed.insert(index, bytes);
            }
        }
        Ok(Self { stored, decompressed })
    }

    /// A view's bytes, and its stride if it states one.
    pub fn view(&self, root: &json::Root, index: usize) -> Result<(&[u8], Option<usize>)> {
        let view = entry(&root.buffer_views, "bufferViews", index)?;
        let bytes = match self.decompressed.get(&index) {
            Some(bytes) => bytes,
            None => {
                let buffer = entry(&self.stored, "buffers", view.buffer.value())?;
                slice(buffer, view.byte_offset.map_or(0, |offset| offset.0), view.byte_length.0)
                    .with_context(|| format!("bufferViews[{index}] runs past the end of buffers[{}]", view.buffer))?
            }
        };
        Ok((bytes, view.byte_stride.map(|stride| stride.0).filter(|&stride| stride > 0)))
    }
}

fn embedded(uri: &str) -> Result<Vec<u8>> {
    let (_, data) = uri.split_once(";base64,").context("a data URI must be base64")?;
    STANDARD_NO_PAD.decode(data.trim_end_matches('=')).context("its base64 data is damaged")
}

fn beside(folder: &Path, uri: &str, room: usize, files: &mut Vec<PathBuf>) -> Result<Vec<u8>> {
    let decoded = percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
    // This shuts out URLs, and `//host/share`, which Windows would open over the network.
    let has_scheme = decoded.split('/').next().is_some_and(|first| first.contains(':'));
    ensure!(
        !has_scheme && !decoded.starts_with('/'),
        "only relative paths are read, never URLs or absolute paths; put the buffer beside the level, or export a GLB"
    );
    // Some exporters do not escape a percent sign.
    let path = [folder.join(decoded), folder.join(uri)].into_iter().find(|path| path.is_file());
    let path = path.context("no such file beside the level")?;
    let fits = path.metadata()?.len() <= room as u64;
    ensure!(fits, "the buffers together are larger than the limit of {} MiB", limits::FILE_BYTES >> 20);
    let bytes = limits::read(&path, room)?;
    files.push(path);
    Ok(bytes)
}
