//! Files that a test writes for itself.

use std::io::Cursor;
use std::path::PathBuf;

use anyhow::Result;
use dollygrip_host_lib::files::level::{Level, LoadOptions};
use dollygrip_host_lib::files::walk::{Row, Walk};

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        std::fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }

    pub fn file_count(&self) -> usize {
        std::fs::read_dir(self.0.path()).unwrap().count()
    }
}

pub fn load(name: &str, bytes: impl AsRef<[u8]>, options: &LoadOptions) -> Result<Level> {
    Level::load(&Folder::new().file(name, bytes), options)
}

pub fn walk(bytes: impl AsRef<[u8]>) -> Result<Walk> {
    Walk::read("w.csv", Cursor::new(bytes.as_ref().to_vec()))
}

pub fn rows(bytes: impl AsRef<[u8]>) -> Result<Vec<Row>> {
    walk(bytes)?.rows.collect()
}

#[track_caller]
pub fn assert_refused<T>(result: Result<T>, expected: &str) {
    let message = format!("{:#}", result.err().unwrap_or_else(|| panic!("accepted, instead of: {expected}")));
    assert!(message.contains(expected), "{message:?} does not say {expected:?}");
}
