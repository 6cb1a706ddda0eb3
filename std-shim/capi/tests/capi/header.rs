//! The generated header.

use std::collections::BTreeMap;
use std::path::Path;

use dollygrip::core::Command;
use dollygrip::core::internal::{Setting, Type};
use dollygrip::core::rig::Features;
use dollygrip::core::select::Source;
use dollygrip::debug::{Tone, Topic, Verdict};
use dollygrip::{Happening, Layers, Warnings};

const HEADER: &str = include_str!("../../include/dollygrip.h");

#[test]
fn header_is_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let bindings = cbindgen::Builder::new().with_config(config).with_src(root.join("src/lib.rs")).generate().unwrap();
    let (path, mut fresh) = (root.join("include/dollygrip.h"), Vec::new());
    bindings.write(&mut fresh);
    // A macro defines these, so cbindgen does not see them.
    let links = String::from_iter(
        Features::names().map(|name| format!("dg_status dg_link_{name}(struct dg_features *features);\n")),
    );
    let before = "// As `dg_rig_load`, for a program that links only";
    let fresh = String::from_utf8(fresh).unwrap().replacen(before, &format!("{links}\n{before}"), 1).into_bytes();
    if std::env::var_os("DOLLYGRIP_BLESS").is_some() {
        std::fs::write(&path, &fresh).unwrap();
    }
    assert!(std::fs::read(path).unwrap() == fresh, "dollygrip.h is stale: run this test with DOLLYGRIP_BLESS=1");
}

/// The header's constants that start with `prefix`, by the rest of their names in lower case.
fn defined(prefix: &str) -> BTreeMap<String, u32> {
    let lines = HEADER.lines().filter_map(|line| line.strip_prefix("#define ")?.strip_prefix(prefix)?.split_once(' '));
    lines.map(|(name, value)| (name.to_lowercase(), value.parse().unwrap())).collect()
}

#[test]
fn constants_have_the_names_and_numbers_of_the_core() {
    macro_rules! choices {
        ($($prefix:literal $choice:ty),*) => {$(
            assert_eq!(defined($prefix), <$choice>::ALL.iter().map(|it| (it.word().into(), *it as u32)).collect());
        )*};
    }
    choices!("DG_TOPIC_" Topic, "DG_TONE_" Tone, "DG_VERDICT_" Verdict, "DG_SOURCE_" Source, "DG_HAPPENING_" Happening);
    let flags = (0..32).filter_map(|bit| Some((Warnings(1 << bit).names().next()?.to_lowercase(), 1 << bit)));
    assert_eq!(defined("DG_WARNING_"), flags.collect());
    let layers = [("solid", Layers::SOLID), ("thin", Layers::THIN), ("character", Layers::CHARACTER)];
    assert_eq!(defined("DG_LAYER_"), layers.map(|(name, layer)| (name.into(), layer.0)).into());
}

#[test]
fn every_command_has_a_function_of_its_name() {
    let Type::Kinds(kinds) = Command::TYPE else { panic!("commands are kinds") };
    for kind in kinds {
        assert!(HEADER.contains(&format!(" dg_camera_{}(", kind.name)), "{} has no function", kind.name);
    }
}

#[test]
fn every_feature_has_a_function_that_links_it() {
    let defined = include_str!("../../src/features.rs").split_once("link_functions! {").unwrap().1;
    assert!(defined.split_once('}').unwrap().0.split_whitespace().eq(Features::names()));
    assert!(Features::names().all(|name| HEADER.contains(&format!(" dg_link_{name}("))));
}
