//! Committed files that follow from the declarations.

use std::fs;
use std::path::{Path, PathBuf};

use dollygrip::{Rig, rig_file};

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(repository().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}

#[test]
fn generated_files_are_current() {
    let mut wanted = vec![(repository().join("docs/rig-reference.md"), rig_file::reference().into_bytes())];
    for source in files("core/presets", "toml") {
        let rig = Rig::from_file(&source).unwrap_or_else(|error| panic!("{error}"));
        wanted.push((source.with_extension("dgr"), rig.bytes().into()));
    }
    assert!(wanted.len() > 1, "no preset was found");
    wanted.retain(|(path, bytes)| fs::read(path).ok().as_ref() != Some(bytes));
    if std::env::var_os("DOLLYGRIP_BLESS").is_some_and(|value| value == "1") {
        wanted.drain(..).for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
    }
    assert!(
        wanted.is_empty(),
        "stale: {:?}. To rewrite them, run\n\
         DOLLYGRIP_BLESS=1 cargo test -p dollygrip --test rig_files generated_files_are_current",
        Vec::from_iter(wanted.iter().map(|(path, _)| path))
    );
}
