//! The manual's command lines and links.

use std::fs;
use std::path::{Path, PathBuf};

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let entries = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = entries(root.join("docs")).flat_map(|it| if it.is_dir() { entries(it).collect() } else { vec![it] });
    let paths = paths.filter(|path| path.extension() == Some("md".as_ref())).chain([root.join("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
#[cfg(feature = "play")]
fn every_command_line_is_one_that_the_program_takes() {
    use clap::Parser;
    use dollygrip_host::cli::Cli;

    let pages = pages();
    let lines = Vec::from_iter(pages.iter().flat_map(|page| page.1.lines()).filter(|it| it.starts_with("dollygrip ")));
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
    let mut followed = 0;
    for (page, text) in pages() {
        for link in text.split("](").skip(1).filter_map(|rest| rest.split(')').next()).filter(|it| !it.contains("://"))
        {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let path = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(path.exists(), "{page:?}: {link}");
            let has = |text: String| text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted);
            assert!(wanted.is_empty() || has(fs::read_to_string(path).unwrap()), "{page:?}: {link}");
            followed += 1;
        }
    }
    assert!(followed > 100);
}
