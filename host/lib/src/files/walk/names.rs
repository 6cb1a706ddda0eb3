//! Matches the names of a walk's tracks, which may be in any letter case, with a rig's, in which case matters.

use anyhow::Result;
use dollygrip::core::Command;
use dollygrip::core::shots::Camera;
use dollygrip::{Name, Rig, rig_file};

use super::{Columns, Track};

/// What the camera is told that each track is called.
pub struct TrackNames {
    targets: Vec<TargetName>,
    /// The checksum of the rig that the targets' names were chosen for.
    rig: Option<u32>,
}

/// A baked rig keeps only the hash of a target's name, so likely spellings are tried against it.
struct TargetName {
    /// In lower case, as the header writes it, with a capital first letter, and in capitals.
    spellings: [Name; 4],
    /// The first of those that the rig uses, or else the first of all.
    chosen: Name,
}

impl TrackNames {
    /// For a walk with these columns.
    pub fn of(columns: &Columns) -> Self {
        let target = |track: &Track| {
            let (first, rest) = track.name.split_at(track.name.ceil_char_boundary(1));
            let (capitalised, capitals) = (first.to_uppercase() + rest, track.name.to_uppercase());
            let spellings = [&track.name, columns.spelling(track), &capitalised, &capitals].map(Name::of);
            TargetName { spellings, chosen: spellings[0] }
        };
        Self { targets: columns.tracks.iter().filter(|track| track.kind == "target").map(target).collect(), rig: None }
    }

    /// Spells the targets' names from now on as this rig does.
    pub fn follow(&mut self, rig: &Rig) {
        let checksum = rig.fixed().checksum();
        if self.rig.replace(checksum) != Some(checksum) {
            let is_used = |name: &Name| rig.bytes().as_chunks().0.contains(&name.0.to_le_bytes());
            for TargetName { spellings, chosen } in &mut self.targets {
                *chosen = spellings.iter().copied().find(is_used).unwrap_or(spellings[0]);
            }
        }
    }

    /// The track's name as the rig has it, or else in lower case.
    pub fn name(&self, track: &Track, rig: &Rig) -> Name {
        let (lower, fixed) = (Name::of(&track.name), rig.fixed());
        match track.kind.as_str() {
            "target" => self.target(lower).unwrap_or(lower),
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
            *target = target_of(&mut folded).and_then(|lower| self.target(*lower)).unwrap_or(*target);
        }
        Ok(command)
    }

    /// `None` if the walk has no such target.
    fn target(&self, lower: Name) -> Option<Name> {
        self.targets.iter().find(|target| target.spellings[0] == lower).map(|target| target.chosen)
    }
}

fn target_of(command: &mut Command) -> Option<&mut Name> {
    match command {
        Command::Lock(lock) => lock.target.as_mut(),
        Command::LookHint(hint) => hint.target.as_mut(),
        _ => None,
    }
}
