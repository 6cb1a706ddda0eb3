//! Handing the hero's part from one actor to another.

use anyhow::{Context, Result, ensure};

use super::actor::{Actor, MovingActor};
use super::ground::Ground;
use super::script::row_at;
use crate::files::fault::quoted;
use crate::files::walk::Row;

/// What a switch calls the script's own hero.
const FIRST: &str = "hero";

/// Makes the rows follow each named target from its time on. A switch is two rows with one time, so that no tick, at
/// any rate, finds the hero between two actors.
pub fn switch_heroes<'a>(
    rows: &mut Vec<Row>,
    switches: &[(f64, String)],
    target: impl Fn(&str) -> Option<&'a Actor>,
    ground: &'a Ground<'a>,
) -> Result<()> {
    ensure!(switches.is_sorted_by(|a, b| row_at(a.0) < row_at(b.0)), "they must be in order of time, and a row apart");
    let scripted = rows.clone();
    for (made, (t, name)) in switches.iter().enumerate() {
        let first = row_at(*t);
        ensure!(first < scripted.len(), "the switch at {t} s comes after the end");
        let mut played = scripted.clone();
        if name != FIRST {
            let mut actor =
                MovingActor::new(target(name).with_context(|| format!("no target is named {}", quoted(name)))?)?;
            for row in &mut played {
                let stance = actor.step(row.t, ground)?;
                (row.feet, row.facing, row.grounded) = (stance.feet, Some(stance.facing), Some(stance.grounded));
            }
        }
        let command = if name == FIRST { "hero".into() } else { format!("hero {name}") };
        (played[first].command, played[first].mouse) = (Some(command), Default::default());
        rows.truncate(first + made + 1);
        rows.extend(played.drain(first..));
    }
    rows.iter_mut().zip(2..).for_each(|(row, line)| row.line = line);
    Ok(())
}
