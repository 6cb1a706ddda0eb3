//! Matches the names of a walk's tracks, which may be in any letter case, with a rig's, in which case matters.

use anyhow::Result;
use dollygrip::core::Command;
use dollygrip::core::shots::Camera;
use dollygrip::{Name, Rig, rig_file};

use super::{Columns, Track};

/// What the camera is told that each track is called.
pub struct TrackNames {
    /// Each target's name in lower case, and as the header writes it.
    targets: Vec<[Name; 2]>,
}

impl TrackNames {
    /// For a walk with these columns.
    pub fn of(columns: &Columns) -> Self {
        let targets = columns.tracks.iter().filter(|track| track.kind == "target");
        Self { targets: targets.map(|track| [&track.name, columns.spelling(track)].map(Name::of)).collect() }
    }

    /// The track's name as the rig has it, or else in lower case.
    pub fn name(&self, track: &Track, rig: &Rig) -> Name {
        let (lower, fixed) = (Name::of(&track.name), rig.fixed());
        match track.kind.as_str() {
            "target" => self.target(lower, rig).unwrap_or(lower),
            "camera" if fixed.position::<Camera>(lower).is_none() => {
                let is_it = |label: &_| fixed.text(*label).is_some_and(|text| text.to_lowercase() == track.name);
                fixed.labels::<Camera>().find(is_it).map_or(lower, |label| label.name())
            }
            _ => lower,
        }
    }

    /// Reads one of the camera's commands, which may name a target in any letter case.
    pub fn command(&self, text: &str, rig: &Rig) -> Result<Option<Command>> {
        let mut command = rig_file::parse_commands_for(text, rig)?.pop();
        if let Some(target) = command.as_mut().and_then(target_of) {
            let mut folded = rig_file::parse_command(&text.to_lowercase())?;
            *target = target_of(&mut folded).and_then(|lower| self.target(*lower, rig)).unwrap_or(*target);
        }
        Ok(command)
    }

    /// `None` if the walk has no such target.
    fn target(&self, lower: Name, rig: &Rig) -> Option<Name> {
        let [_, spelt] = *self.targets.iter().find(|[own, _]| *own == lower)?;
        Some(if spelt != lower && !mentions(rig, lower) && mentions(rig, spelt) { spelt } else { lower })
    }
}

fn target_of(command: &mut Command) -> Option<&mut Name> {
    match command {
        Command::Lock(lock) => lock.target.as_mut(),
        Command::LookHint(hint) => hint.target.as_mut(),
        _ => None,
    }
}

/// A baked rig keeps no text for a target's name, only its hash, which is one of the rig's words.
fn mentions(rig: &Rig, name: Name) -> bool {
    rig.bytes().as_chunks().0.contains(&name.0.to_le_bytes())
}
