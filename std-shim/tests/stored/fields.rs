//! State, input and views are only appended to: what a release recorded is read back into the same fields.

use std::collections::BTreeMap;

use dollygrip::core::Director;
use dollygrip::core::internal::{Hasher, Sink, Wire};
use dollygrip::recording::{Entry, Reader};

use crate::releases;

/// For each field that has no fields inside, a hash of its values and of the entries that they were in.
///
/// Zeros are left out, since a struct with no fields is stored as one, and may gain some.
#[derive(Default)]
struct Values {
    entry: u32,
    path: Vec<&'static str>,
    /// Those of the innermost field, until another opens in it.
    words: Option<Vec<u32>>,
    hashes: BTreeMap<String, Hasher>,
}

impl Sink for Values {
    fn word(&mut self, word: u32) {
        self.words.iter_mut().for_each(|words| words.push(word));
    }

    fn enter(&mut self, field: &'static str) {
        self.path.push(field);
        self.words = Some(Vec::new());
    }

    fn leave(&mut self) {
        if let Some(words) = self.words.take().filter(|words| words.iter().any(|word| *word != 0)) {
            let hasher = self.hashes.entry(self.path.join(".")).or_default();
            [self.entry].into_iter().chain(words).for_each(|word| hasher.word(word));
        }
        self.path.pop();
    }
}

impl Values {
    fn add<'a, T: Wire + 'a>(&mut self, name: &'static str, items: impl IntoIterator<Item = &'a T>) {
        for item in items {
            self.enter(name);
            item.write(self);
            self.leave();
        }
    }
}

/// A line for each field that the recording has a value in, as this build reads it.
pub fn listing(recording: &[u8]) -> String {
    let mut values = Values::default();
    for entry in Reader::open(recording).unwrap() {
        values.entry += 1;
        match entry.unwrap() {
            Entry::Restore(bytes) | Entry::Checkpoint(bytes) => values.add("state", [&Director::load(&bytes).unwrap()]),
            Entry::Tick(tick) => {
                values.add("input", [&tick.reading]);
                values.add("target", &tick.targets);
                values.add("pose", &tick.poses);
                values.add("modifier", &tick.modifiers);
                values.add("command", &tick.commands);
                values.add("query", tick.queries.iter().map(|(query, _)| query));
                values.add("answer", tick.queries.iter().map(|(_, answer)| answer));
                values.add("view", [&tick.view]);
            }
            _ => {}
        }
    }
    values.hashes.iter().map(|(path, hasher)| format!("{path} {:08x}\n", hasher.0 as u32)).collect()
}

/// Fields that have another name than in some release, and the same place.
const RENAMED: [(&str, &str); 6] = [
    ("state.span.", "state.last."),
    ("state.heading.", "state.basis."),
    ("state.focus.", "state.lock_and_zoom."),
    ("state.wishes.", "state.intent."),
    (".muzzle.", ".recoil."),
    (".rota.", ".schedule."),
];

/// A line of a release's listing, with today's names.
fn renamed(line: &str) -> String {
    RENAMED.iter().fold(line.to_owned(), |line, (old, new)| line.replace(old, new))
}

#[test]
fn every_recorded_value_is_read_into_the_field_that_it_came_from() {
    for release in releases() {
        let (earlier, now) = (release.text("fields.txt"), listing(&release.bytes("recording.dgp")));
        assert!(earlier.lines().count() > 300);
        let lost = Vec::from_iter(earlier.lines().filter(|line| !now.lines().any(|own| own == renamed(line))));
        assert_eq!(lost, [""; 0], "{:?}; see docs/maintenance/changing-formats.md", release.0);
    }
}
