//! From a moment of a walk to the camera's input.

use std::borrow::Cow;

use anyhow::{Context, Result, bail};
use dollygrip::core::input::{CameraPose, ModifierWeight, Platform, Reading};
use dollygrip::core::math::{Quat, Rigid, Turn};
use dollygrip::core::subjects::Target;
use dollygrip::core::{Command, Name};
use dollygrip::{Input, Rig, Space, internal};
use glam::DVec3;

use super::LoadedChunks;
use crate::files::fault::quoted;
use crate::files::level::Level;
use crate::files::walk::{ChunkFiles, Columns, Sample, Track, TrackNames, TrackPoint};
use crate::simulation::world::pose;
use crate::yaw::turned;

/// Where a part that moves is: its index, its origin's position and its yaw in degrees.
pub type Placing = (usize, DVec3, f64);

/// What a walk says in one tick.
#[derive(Clone, Debug, Default)]
pub struct Cues {
    reading: Reading,
    targets: Vec<Target>,
    poses: Vec<CameraPose>,
    commands: Vec<Command>,
    modifiers: Vec<ModifierWeight>,
    /// The chunks that are loaded, if a command has just changed them.
    chunks: Option<LoadedChunks>,
    /// The movers that the walk places.
    pub movers: Vec<Placing>,
    /// How long the next tick should last, in seconds, if that is longer than usual.
    pub hitch: f64,
}

/// The longest hitch, in seconds.
const LONGEST_HITCH: f64 = 10.0;

/// A name of the rig's as a walk's commands take it. A semicolon would end the command.
pub fn quoted_name(name: &str) -> String {
    serde_json::Value::from(name).to_string().replace(';', "\\u003B")
}

impl Cues {
    /// Those of a recorded tick.
    pub fn of(input: &dollygrip::core::Input<'_>) -> Self {
        let (targets, poses) = (input.targets.into(), input.poses.into());
        let (commands, modifiers) = (input.commands.into(), input.modifiers.into());
        Self { reading: input.reading, targets, poses, commands, modifiers, ..Self::default() }
    }

    /// Whether this tick loads or unloads a chunk.
    pub fn changes_chunks(&self) -> bool {
        self.chunks.is_some()
    }

    pub(super) fn warps(&self) -> bool {
        self.commands.iter().any(|command| matches!(command, Command::Warp(_)))
    }

    /// Gives the camera's rig the chunks that this tick has loaded, and takes those that it has unloaded.
    pub fn change_chunks(&self, camera: &mut dollygrip::Camera) -> Result<()> {
        if let Some(chunks) = &self.chunks {
            camera.set_rig(chunks.joined_to(camera.rig())?);
        }
        Ok(())
    }

    /// As the core takes them.
    pub fn input(&self) -> dollygrip::core::Input<'_> {
        let mut input = dollygrip::core::Input::default();
        (input.reading, input.targets, input.poses, input.commands) =
            (self.reading, &self.targets, &self.poses, &self.commands);
        input.modifiers = &self.modifiers;
        input
    }
}

/// Reads a walk's samples. Besides the camera's commands it knows `hero NAME`, which changes who the hero is,
/// `ride NAME` and `ride`, which step on and off a mover, `hitch SECONDS`, which makes the next tick that long,
/// and `load NAME FILE X Y Z` and `unload NAME` for chunks.
pub struct CueReader {
    tracks: Vec<(Track, TrackRole)>,
    names: TrackNames,
    modifiers: Vec<String>,
    aspect: f64,
    hero: Name,
    riding: Option<usize>,
    chunk_files: ChunkFiles,
    chunks: LoadedChunks,
}

#[derive(Clone, Copy, PartialEq)]
enum TrackRole {
    Target,
    Camera,
    Mover(usize),
}

/// A walk's columns may be in any letter case, and a rig's names may not.
fn modifier_named(name: &str, rig: &Rig) -> Result<Name> {
    let rig = rig.fixed();
    let mut labels = rig.items(rig.contents().modifier).map(|modifier| modifier.name);
    let found =
        labels.find(|label| rig.text(*label).is_some_and(|text| text.to_lowercase() == name)).map(|label| label.name());
    found.with_context(|| format!("column modifier.{name}.weight: the rig has no modifier named {}", quoted(name)))
}

impl CueReader {
    /// Checks that each track means something.
    pub fn new(columns: &Columns, level: &Level, aspect: f64) -> Result<Self> {
        let role = |track: &Track| {
            let (role, known) = match track.kind.as_str() {
                "target" => return Ok(TrackRole::Target),
                "camera" => (TrackRole::Camera, ["yaw", "pitch", "roll", "fov"].as_slice()),
                "mover" => {
                    let part = level.parts.iter().position(|part| part.mover && part.name.to_lowercase() == track.name);
                    let missing =
                        || format!("the level has no mover named {}; mark one with --mover", quoted(&track.name));
                    (TrackRole::Mover(part.with_context(missing)?), ["yaw"].as_slice())
                }
                other => bail!("a track is a target, a camera or a mover, not {}", quoted(other)),
            };
            match track.fields.iter().find(|field| !known.contains(&field.as_str())) {
                Some(field) => {
                    bail!("a {} has no field {}; it has x, y, z, {}", track.kind, quoted(field), known.join(", "))
                }
                None => Ok(role),
            }
        };
        let tracks = columns.tracks.iter().map(|track| Ok((track.clone(), role(track)?))).collect::<Result<_>>()?;
        let (chunk_files, chunks) = Default::default();
        Ok(Self {
            tracks,
            names: TrackNames::of(columns),
            modifiers: columns.modifiers.clone(),
            aspect,
            hero: Name::NONE,
            riding: None,
            chunk_files,
            chunks,
        })
    }

    /// Looks for the rig files of chunks there.
    #[must_use]
    pub fn finding(self, chunk_files: ChunkFiles) -> Self {
        Self { chunk_files, ..self }
    }

    /// Goes on in another export of the level, in which the movers may be other parts. A failure changes nothing.
    pub fn move_to(&mut self, columns: &Columns, level: &Level) -> Result<()> {
        let tracks = Self::new(columns, level, self.aspect)?.tracks;
        let ridden = self.tracks.iter().position(|(_, role)| Some(*role) == self.riding.map(TrackRole::Mover));
        self.riding =
            ridden.and_then(|index| if let TrackRole::Mover(part) = tracks[index].1 { Some(part) } else { None });
        self.tracks = tracks;
        Ok(())
    }

    /// The chunks that are loaded so far.
    pub fn chunks(&self) -> &LoadedChunks {
        &self.chunks
    }

    /// The input of a tick of `dt` seconds that ends at `sample`.
    pub fn cues(&mut self, sample: &Sample, dt: f64, rig: &Rig) -> Result<Cues> {
        let (mut cues, mut rig) = (Cues::default(), Cow::Borrowed(rig));
        self.names.follow(&rig);
        for command in &sample.commands {
            for text in command.text.split(';').map(str::trim).filter(|text| !text.is_empty()) {
                let read = self
                    .command(text, &mut rig, &mut cues)
                    .map_err(|cause| crate::files::fault::at(command.line, format!("column command: {cause:#}")));
                cues.commands.extend(read?);
            }
        }
        let mut input = internal::with_input_values(Input::new(sample.feet), sample.inputs);
        input = input.stick(sample.stick).mouse(sample.mouse).movement(sample.movement);
        input = input.aspect(self.aspect).hero(self.hero).airborne(sample.grounded == Some(false));
        input = input.state(sample.state.as_deref().unwrap_or_default());
        if sample.tilt.is_some() {
            input = input.facing(sample.orientation() * DVec3::NEG_Z).up(sample.orientation() * DVec3::Y);
        } else if let Some(facing) = sample.facing {
            input = input.facing(turned(DVec3::NEG_Z, facing));
        }
        for (name, weight) in self.modifiers.iter().zip(&sample.modifiers) {
            cues.modifiers.push(dollygrip::ModifierWeight::new(modifier_named(name, &rig)?, *weight).fixed()?);
        }
        cues.reading = input.reading(dt, &Space::GLTF)?;
        for ((track, role), point) in self.tracks.iter().zip(&sample.tracks) {
            let Some(point) = point else { continue };
            self.track(track, self.names.name(track, &rig), *role, point, &mut cues)
                .with_context(|| format!("at {:.3} s, {}.{}", sample.t, track.kind, track.name))?;
        }
        Ok(cues)
    }

    fn command(&mut self, text: &str, rig: &mut Cow<'_, Rig>, cues: &mut Cues) -> Result<Option<Command>> {
        let (word, name) = text.split_once(char::is_whitespace).map_or((text, ""), |(word, name)| (word, name.trim()));
        match word.to_lowercase().as_str() {
            "hero" => self.hero = Name::of(name),
            "hitch" => {
                let seconds = name.parse().ok().filter(|seconds| (0.0..=LONGEST_HITCH).contains(seconds));
                let refusal = || format!("a hitch is 0 to {LONGEST_HITCH} seconds, not {}", quoted(name));
                cues.hitch = cues.hitch.max(seconds.with_context(refusal)?);
            }
            word @ ("load" | "unload") => {
                if word == "load" { self.chunks.load(name, &self.chunk_files) } else { self.chunks.unload(name) }?;
                (*rig, cues.chunks) = (Cow::Owned(self.chunks.joined_to(rig)?), Some(self.chunks.clone()));
            }
            "ride" if name.is_empty() => self.riding = None,
            "ride" => {
                let part = self.tracks.iter().find_map(|(track, role)| match role {
                    TrackRole::Mover(part) if track.name == name.to_lowercase() => Some(*part),
                    _ => None,
                });
                self.riding = Some(part.with_context(|| format!("the walk has no mover named {}", quoted(name)))?);
            }
            _ => return self.names.command(text, rig),
        }
        Ok(None)
    }

    fn track(&self, track: &Track, name: Name, role: TrackRole, point: &TrackPoint, cues: &mut Cues) -> Result<()> {
        let yaw = track.field(point, "yaw").unwrap_or(0.0);
        let placed = pose(point.position, yaw)?;
        let turn =
            |field| track.field(point, field).map(|degrees| Turn::from_bits((degrees / 360.0 * 2f64.powi(32)) as i64));
        match role {
            TrackRole::Target => {
                let mut target = Target::new().name(name).position(placed.position).rotation(placed.rotation);
                for (field, value) in track.fields.iter().zip(&point.fields).filter(|(field, _)| *field != "yaw") {
                    // Cells are interpolated, so a whole number may be caught between two rows.
                    let set = |value: f64| internal::with_number(target, field, value);
                    target = value
                        .map_or(Ok(target), |value| set(value).or_else(|error| set(value.round()).or(Err(error))))?;
                }
                cues.targets.push(target);
            }
            TrackRole::Camera => {
                let [yaw, pitch, roll] = ["yaw", "pitch", "roll"].map(|field| turn(field).unwrap_or_default());
                let pose = Rigid { rotation: Quat::from_angles(yaw.angle(), pitch, roll), ..placed };
                cues.poses.push(CameraPose::new(name, pose).fov_y(turn("fov")));
            }
            TrackRole::Mover(part) => {
                cues.movers.push((part, point.position, yaw));
                if self.riding == Some(part) {
                    cues.reading.platform = Some(Platform::new(name, placed));
                }
            }
        }
        Ok(())
    }
}
