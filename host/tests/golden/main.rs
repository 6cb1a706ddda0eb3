//! One hash for each built-in scene, chained over every tick, so that no change of behaviour goes unannounced.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::{env, fs};

use dollygrip::core::director::BEHAVIOUR_VERSION;
use dollygrip_host::scenes;
use dollygrip_host_lib::simulation::{self, Chain, Settings};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/determinism/golden.txt");
const BLESS: &str = "run `DOLLYGRIP_BLESS=1 cargo test -p dollygrip-host --test golden`";

#[derive(Clone, Debug, Default, PartialEq)]
struct Table {
    version: u32,
    hashes: BTreeMap<String, u64>,
}

impl Table {
    fn parse(text: &str) -> Option<Self> {
        let mut rows = text.lines().map(|line| line.split_once(' '));
        let ("behaviour_version", version) = rows.next()?? else { return None };
        let hashes =
            rows.map(|row| row.and_then(|(name, hash)| Some((name.into(), u64::from_str_radix(hash, 16).ok()?))));
        Some(Self { version: version.parse().ok()?, hashes: hashes.collect::<Option<_>>()? })
    }

    fn text(&self) -> String {
        let mut text = format!("behaviour_version {}\n", self.version);
        self.hashes.iter().for_each(|(name, hash)| writeln!(text, "{name} {hash:016x}").unwrap());
        text
    }

    /// Why this table may not take the place of `stored`.
    fn objection(&self, stored: &Self) -> Option<String> {
        let changed =
            self.hashes.iter().filter(|(name, hash)| stored.hashes.get(*name).is_some_and(|old| old != *hash));
        let changed = Vec::from_iter(changed.map(|(name, _)| name));
        if self.version < stored.version {
            Some(format!("BEHAVIOUR_VERSION has fallen from {} to {}", stored.version, self.version))
        } else if self.version == stored.version && !changed.is_empty() {
            Some(format!("the bits of {changed:?} have changed; if that is meant, raise BEHAVIOUR_VERSION and {BLESS}"))
        } else {
            None
        }
    }
}

fn chained_hash(name: &str) -> u64 {
    let (scene, mut chain) = (scenes::named(name).unwrap(), Chain::default());
    simulation::run(&scene.level, scene.walk(), &scene.baked_rig().unwrap(), &Settings::default(), &mut chain).unwrap();
    chain.hash()
}

#[test]
fn every_scene_has_its_golden_hash() {
    let hashes = scenes::names().map(|name| (name.into(), chained_hash(name))).collect();
    let found = Table { version: BEHAVIOUR_VERSION, hashes };
    let stored = fs::read_to_string(PATH).map(|text| Table::parse(&text).expect("golden.txt is malformed"));
    let stored = stored.unwrap_or_default();
    if let Some(objection) = found.objection(&stored) {
        panic!("{objection}");
    }
    if env::var_os("DOLLYGRIP_BLESS").is_some_and(|value| value == "1") {
        fs::write(PATH, found.text()).unwrap();
    } else {
        assert_eq!(found, stored, "golden.txt lacks a scene or this behaviour version; {BLESS}");
    }
}

#[test]
fn a_hash_may_change_only_with_a_rise_of_the_behaviour_version() {
    let table = |version, rows| Table::parse(&format!("behaviour_version {version}\n{rows}")).unwrap();
    let stored = table(3, "hall 1f\n");
    assert_eq!(Table::parse(&stored.text()), Some(stored.clone()));
    assert!(table(3, "hall 2f\n").objection(&stored).unwrap().contains("hall"));
    assert!(table(2, "hall 1f\n").objection(&stored).is_some());
    assert_eq!(table(3, "hall 1f\nyard 7\n").objection(&stored), None);
    assert_eq!(table(4, "hall 2f\n").objection(&stored), None);
}
