//! How cost grows with ten times the triangles, zones, targets and walk. Each `growth NAME VALUE` is the larger's cost
//! over the smaller's.

#[path = "../course/mod.rs"]
mod course;
mod crowds;
mod tiles;
mod walks;

/// How many times two sizes take turns.
const TURNS: usize = 21;

type Part = fn(&course::Course) -> anyhow::Result<()>;

fn main() -> anyhow::Result<()> {
    let parts: [(&str, Part); 4] =
        [("triangles", tiles::rows), ("zones", crowds::zones), ("targets", crowds::targets), ("walk", walks::rows)];
    // Cargo passes `--bench` unless this is built as a test, and after it the same filter as to Criterion.
    let (flags, filters): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|word| word.starts_with('-'));
    if flags.iter().any(|flag| flag == "--bench") {
        let course = course::Course::from_env()?;
        for (name, part) in parts {
            if filters.is_empty() || filters.iter().any(|filter| name.contains(filter.as_str())) {
                part(&course)?;
            }
        }
    }
    Ok(())
}
