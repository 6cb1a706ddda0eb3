//! Rigs as editors save them.

use std::fs;
use std::path::{Path, PathBuf};

use dollygrip::Rig;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{file, rig};

const REST: &str = "fov = 70.0 # 70°\nfov_axis = 'horizontal'\nbehaviour = { kind = 'fixed', look_at = [1, 2, 3] }";

fn save(name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, bytes).unwrap();
    path
}

#[test]
fn every_encoding_and_line_end_gives_the_same_rig() {
    let (text, clean) = (file(REST), rig(REST));
    let marked = format!("\u{feff}{text}");
    let wide = |text: &str, unit: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(unit));
    for (name, bytes) in [
        ("marked.toml", marked.clone().into_bytes()),
        ("crlf.toml", text.replace('\n', "\r\n").into()),
        ("cr.toml", text.replace('\n', "\r").into()),
        ("little.toml", wide(&marked, u16::to_le_bytes)),
        ("big.toml", wide(&marked, u16::to_be_bytes)),
        ("baked.dgr", clean.bytes().into()),
    ] {
        assert_eq!(Rig::from_file(save(name, bytes)).unwrap().bytes(), clean.bytes(), "{name}");
    }
}

#[test]
fn letter_case_and_the_form_of_a_number_do_not_matter() {
    let text = "Version = 1.0\n[[CAMERA]]\nName = 'main'\nFOV = 70\nfov-axis = 'Horizontal'\npriority = 0.0\n\
                Behaviour = { KIND = 'Fixed', Look_At = [1.0, 2e0, 0x3] }";
    assert_eq!(Rig::from_toml(text).unwrap().bytes(), rig(REST).bytes());
}

#[test]
fn an_error_names_the_file_and_the_line() {
    let path = save("wrong.toml", file("fov = 0").replace('\n', "\r\n"));
    let error = Rig::from_file(&path).unwrap_err();
    assert_eq!((error.file(), error.line(), error.field()), (Some(&*path), Some(4), "camera[0].fov"));
    assert!(error.to_string().starts_with(&format!("{}:4: camera[0].fov must be", path.display())));
}

#[test]
fn a_file_that_is_not_text_says_why() {
    for (path, expected) in [
        (save("latin.toml", b"version = 1\n# 70\xb0\n"), "latin.toml:2: this is not UTF-8"),
        (save("cut.toml", b"\xff\xfev\0e"), "cut.toml:1: this is not UTF-16LE text"),
        (save("unmarked.toml", b"v\0e\0"), "unmarked.toml:1: this is not UTF-8 text; save the file as UTF-8"),
        (save("huge.toml", vec![b' '; 17 << 20]), "huge.toml: is larger than the 16 MiB"),
        ("absent.toml".into(), "absent.toml: cannot be read"),
    ] {
        let message = Rig::from_file(path).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_mistyped_file_loads_or_names_a_line(at in 0..120usize, cut in 0..4usize, typed in "[-+0-9.,e=\\[\\]{}'\"\n°a]{0,3}") {
        let mut text = Vec::from_iter(file(REST).chars());
        text.splice(at..at + cut, typed.chars());
        if let Err(error) = Rig::from_toml(&String::from_iter(text)) {
            prop_assert!(error.line().is_some() && error.to_string().lines().count() == 1, "{error}");
        }
    }
}
