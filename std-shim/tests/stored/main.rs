//! Every release's stored formats still load, whole. Each folder of `releases` was written once, by that release.

mod appending;
mod fields;
mod formats;
mod sample;
mod settings;

use std::fs;
use std::path::{Path, PathBuf};

const RELEASE: &str = env!("CARGO_PKG_VERSION");
const BLESS: &str = "DOLLYGRIP_BLESS=1 cargo test -p dollygrip --test stored";

/// The folder of one release.
struct Release(PathBuf);

impl Release {
    fn is_first(&self) -> bool {
        self.0.ends_with("0.1")
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.join(name)).unwrap_or_else(|error| panic!("{:?}: {name}: {error}", self.0))
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }
}

fn write(folder: &Path, files: Vec<(&'static str, Vec<u8>)>) {
    fs::create_dir_all(folder).unwrap();
    files.into_iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
}

/// Writes a new folder. One that exists is left as it is.
fn write_once(folder: &Path, files: impl FnOnce() -> Vec<(&'static str, Vec<u8>)>) {
    if !folder.exists() {
        write(folder, files());
    }
}

fn releases() -> Vec<Release> {
    static BLESSING: std::sync::Once = std::sync::Once::new();
    let all = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/releases");
    BLESSING.call_once(|| match std::env::var("DOLLYGRIP_BLESS").as_deref() {
        Ok("1") => write_once(&all.join(RELEASE), sample::files),
        // For a version that has not been released yet.
        Ok("again") => write(&all.join(RELEASE), sample::files()),
        _ => {}
    });
    assert!(all.join(RELEASE).is_dir(), "release {RELEASE} has no fixtures; to make them, run `{BLESS}`");
    let folders = fs::read_dir(all).unwrap().map(|entry| entry.unwrap().path());
    folders.filter(|folder| folder.is_dir()).map(Release).collect()
}

#[test]
fn fixtures_are_never_written_again() {
    let release = &releases()[0];
    write_once(&release.0, || panic!("the files were made again"));
}
