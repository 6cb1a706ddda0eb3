//! Matches words as people type them, and suggests the nearest when none matches.

/// More would bury the rest of the message.
const MOST_LISTED: usize = 12;

fn plain(word: &str) -> String {
    word.trim().to_lowercase().replace(['-', ' '], "_")
}

/// Whether they differ only in letter case, or in what stands between words.
pub(super) fn same(typed: &str, word: &str) -> bool {
    plain(typed) == plain(word)
}

/// The end of a message about `typed`: the nearest of `known`, or else what there is.
pub(super) fn hint<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let (typed, known) = (plain(typed), Vec::from_iter(known));
    let likeness = |word: &str| {
        let word = plain(word);
        let contained = typed.len().min(word.len()) >= 3 && (word.contains(&typed) || typed.contains(&word));
        strsim::normalized_damerau_levenshtein(&typed, &word) + if contained { 0.4 } else { 0.0 }
    };
    match known.iter().rev().map(|word| (likeness(word), word)).max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((0.5.., word)) => format!("did you mean `{word}`?"),
        _ => choices(known),
    }
}

/// The end of a message that lists what there is.
pub(super) fn choices<'a>(known: impl IntoIterator<Item = &'a str>) -> String {
    let known = Vec::from_iter(known);
    let listed = Vec::from_iter(known.iter().take(MOST_LISTED).map(|word| format!("`{word}`"))).join(", ");
    match known.len() {
        0 => "there are none".into(),
        1 => format!("there is only {listed}"),
        2..=MOST_LISTED => format!("there are {listed}"),
        count => format!("there are {listed} and {} more", count - MOST_LISTED),
    }
}
