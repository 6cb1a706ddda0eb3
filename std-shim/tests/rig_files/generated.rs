//! Committed files that follow from the declarations.

use std::fs;
use std::path::{Path, PathBuf};

use dollygrip::{Rig, internal, rig_file};

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(repository().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}

/// The manual's pages, as paths from the repository's root.
fn manual() -> Vec<PathBuf> {
    let parts = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = parts.filter(|part| part.is_dir()).flat_map(|part| files(part.to_str().unwrap(), "md"));
    pages.map(|page| page.strip_prefix(repository()).unwrap().into()).collect()
}

#[test]
fn generated_files_are_current() {
    let mut wanted = vec![(repository().join("docs/reference/rig-reference.md"), internal::reference().into_bytes())];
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

/// Stands in for the levels that the manual's rigs name.
struct NoLevel;

impl rig_file::Import for NoLevel {
    fn node(&self, _: &str, _: rig_file::Filling<'_>) -> Result<Vec<(String, rig_file::Value)>, String> {
        Ok(Vec::new())
    }
}

#[test]
fn every_rig_in_the_manual_loads() {
    let mut loaded = 0;
    for page in manual().into_iter().chain(["README.md".into()]) {
        let text = fs::read_to_string(repository().join(&page)).unwrap();
        let blocks = text.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next());
        let is_rig = |block: &&str| {
            let mut code = block.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
            code.next().is_some_and(|line| line.starts_with("version = "))
        };
        for block in blocks.filter(is_rig) {
            if let Err(error) = Rig::from_toml_with(block, &NoLevel) {
                // What only the level could supply may be missing, but all that is typed must be right.
                let mistyped = ["is not", "cannot be", ", but "].iter().any(|it| error.to_string().contains(it));
                assert!(!mistyped && matches!(internal::level_of(block), Ok(Some(_))), "{page:?}: {error}\n{block}");
            }
            loaded += 1;
        }
    }
    assert!(loaded > 0, "no rig was found");
}

#[test]
fn every_page_with_rust_in_it_is_a_doctest() {
    let listed = ["docs/manual.rs", "std-shim/bevy/Cargo.toml"].map(|list| repository().join(list));
    let listed: String = listed.iter().filter_map(|list| fs::read_to_string(list).ok()).collect();
    for page in manual().iter().filter(|page| fs::read_to_string(repository().join(page)).unwrap().contains("```rust"))
    {
        assert!(listed.contains(page.to_str().unwrap()), "{page:?}");
    }
}

#[test]
fn the_reference_gives_ranges_and_defaults_as_they_were_declared() {
    let page = internal::reference();
    assert!(page.contains("| `fov` | number | 1 to 170 degrees | `60` | The field of view."));
    assert!(page.contains("| `near` | number | 0.005 to 10 m | `0.1` |"));
    assert!(page.contains("### `command`: `shift_origin`"));
}

#[test]
fn every_link_in_the_reference_leads_to_one_heading() {
    let page = internal::reference();
    let headings = page.lines().filter(|line| line.starts_with('#')).map(|line| line.trim_start_matches(['#', ' ']));
    let anchors = Vec::from_iter(headings.map(|it| it.to_lowercase().replace(['`', '.', ':'], "").replace(' ', "-")));
    let targets = Vec::from_iter(page.split("](#").skip(1).filter_map(|rest| rest.split(')').next()));
    assert!(targets.contains(&"camerabehaviour-follow"));
    for target in targets {
        assert_eq!(anchors.iter().filter(|anchor| *anchor == target).count(), 1, "#{target}");
    }
}
