//! The manual's command lines, links, index and pictures.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn pages() -> Vec<(PathBuf, String)> {
    let root = root();
    let entries = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = entries(root.join("docs")).flat_map(|it| if it.is_dir() { entries(it).collect() } else { vec![it] });
    let front = ["README.md", "CHANGELOG.md"].map(|page| root.join(page));
    let paths = paths.filter(|path| path.extension() == Some("md".as_ref())).chain(front);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
#[cfg(feature = "play")]
fn every_command_line_is_one_that_the_program_takes() {
    use clap::Parser;
    use dollygrip_host::cli::Cli;

    let pages = pages();
    let blocks = pages.iter().flat_map(|page| page.1.split("```").skip(1).step_by(2));
    let blocks = blocks.filter(|block| !block.starts_with("toml"));
    let lines = Vec::from_iter(blocks.flat_map(str::lines).filter(|it| it.starts_with("dollygrip ")));
    assert!(lines.len() > 15);
    for line in lines {
        assert_eq!(Cli::try_parse_from(shlex::split(line).unwrap()).err().map(|it| it.to_string()), None, "{line}");
    }
}

#[test]
fn every_link_leads_to_a_file_or_a_heading() {
    let anchor = |heading: &str| {
        let kept = heading.trim_start_matches(['#', ' ']).chars().filter(|c| c.is_alphanumeric() || " -_".contains(*c));
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    };
    let (mut followed, mut broken) = (0, Vec::new());
    for (page, text) in pages() {
        for link in text.split("](").skip(1).filter_map(|rest| rest.split(')').next()).filter(|it| !it.contains("://"))
        {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let path = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has = |text: String| text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted);
            if !(path.exists() && (wanted.is_empty() || has(fs::read_to_string(path).unwrap()))) {
                broken.push(format!("{page:?}: {link}"));
            }
            followed += 1;
        }
    }
    assert!(followed > 100);
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_index_lists_every_page() {
    let docs = root().join("docs");
    let index = fs::read_to_string(docs.join("README.md")).unwrap();
    let pages = pages();
    let parts = pages.iter().filter_map(|page| page.0.strip_prefix(&docs).ok()).filter(|it| it.iter().count() > 1);
    let links = Vec::from_iter(parts.map(|page| format!("]({})", page.to_str().unwrap().replace('\\', "/"))));
    assert!(links.len() > 30);
    assert_eq!(Vec::from_iter(links.iter().filter(|link| !index.contains(*link))), [""; 0]);
}

#[test]
fn every_picture_is_shown_and_all_fit_in_5_mb() {
    let (pages, mut bytes) = (pages(), 0);
    for picture in fs::read_dir(root().join("docs/pictures")).unwrap().map(Result::unwrap) {
        let link = format!("pictures/{}", picture.file_name().display());
        assert!(pages.iter().any(|page| page.1.contains(&link)), "no page shows {link}");
        bytes += picture.metadata().unwrap().len();
    }
    assert!((1..5_000_000).contains(&bytes), "{bytes} bytes");
}
