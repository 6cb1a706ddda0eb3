//! How large a level may be. Each limit is checked before the memory is asked for.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};

/// Triangles in a level, counting every instance.
pub const TRIANGLES: usize = 8_000_000;
/// Vertices in an OBJ file, and elements in a glTF accessor.
pub const VERTICES: usize = 3 * TRIANGLES;
/// Corners of one OBJ polygon. Cutting a concave one into triangles can take quadratic time.
pub const POLYGON_CORNERS: usize = 10_000;
/// Depth of a glTF node tree.
pub const NESTING: usize = 256;
/// Bytes in a level file; also in a glTF file's buffers together, once decompressed.
pub const FILE_BYTES: usize = 1 << 30;
/// Bytes of JSON in a glTF or GLB file.
pub const JSON_BYTES: usize = 1 << 28;
/// Metres from the origin along any axis, for levels and walks alike.
pub const REACH: f64 = 1e7;

/// The bytes of a file that has no more than `limit` of them.
pub(crate) fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    let stated = file.metadata()?.len();
    let mut bytes = Vec::new();
    if stated <= limit as u64 {
        bytes.reserve_exact(stated as usize);
        // A pipe states no length.
        file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    }
    ensure!(stated.max(bytes.len() as u64) <= limit as u64, "larger than the limit of {} MiB", limit >> 20);
    ensure!(!bytes.is_empty(), "the file is empty");
    ensure!(!bytes.starts_with(b"version https://git-lfs"), "this is a Git LFS pointer; run `git lfs pull`");
    Ok(bytes)
}

pub(super) fn check_triangles(count: usize) -> Result<()> {
    ensure!(count <= TRIANGLES, "more than the limit of {TRIANGLES} triangles, counting every instance");
    Ok(())
}
