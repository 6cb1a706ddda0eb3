//! File names.

use std::path::{Path, PathBuf};

/// Whether it ends in one of these, in any letter case.
pub fn has_extension(path: &Path, any_of: &[&str]) -> bool {
    any_of.iter().any(|extension| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)))
}

/// The first of `STEM-1.EXTENSION`, `STEM-2.EXTENSION` and so on that is not in the folder.
pub fn unused_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut paths = (1..).map(|count| folder.join(format!("{stem}-{count}.{extension}")));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}
