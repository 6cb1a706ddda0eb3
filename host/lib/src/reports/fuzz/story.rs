//! A case as a sentence, a walk and a recording.

use std::io::Write;

use anyhow::Result;
use dollygrip::check::{Action, Step};
use dollygrip::core::Command;
use dollygrip::core::math::{Seconds, Turn};
use dollygrip::recording::Recorder;
use dollygrip::{Camera, Name};
use glam::DVec2;

use super::{Fuzz, RATE};
use crate::files::walk::{Columns, Row, Writer};
use crate::layout::place;
use crate::reports::html::coordinates;
use crate::simulation::quoted_name;
use crate::simulation::world::float;

fn degrees(turn: Turn) -> f64 {
    float(turn.to_bits()) * 360.0
}

fn seconds(time: Seconds) -> String {
    format!("{:.3}", float(time.to_number().to_bits()))
}

impl Fuzz<'_> {
    fn quoted(&self, name: Name) -> String {
        quoted_name(self.rig.text_of(name).unwrap_or_default())
    }

    /// As text that reads back as the same command, for those that steps have.
    fn command(&self, command: &Command) -> String {
        match command {
            Command::Request(it) => {
                let duration = it.duration.map(|time| format!(" duration={}", seconds(time))).unwrap_or_default();
                format!(
                    "request {}{duration}{}",
                    self.quoted(it.camera.name()),
                    if it.combat { " combat=true" } else { "" }
                )
            }
            Command::Release(it) => format!("release {}", self.quoted(it.camera.name())),
            Command::NextBlend(it) => format!("next_blend {}", seconds(it.time)),
            Command::SwitchZone(it) => format!("switch_zone {} on={}", self.quoted(it.zone.name()), it.on),
            Command::Play(it) => format!("play {}", self.quoted(it.sequence.name())),
            Command::Stop(_) => "stop".into(),
            Command::Snap(_) => "snap".into(),
            other => format!("{other:?}"),
        }
    }

    /// What the game does in each step, and for how many ticks.
    pub fn tell(&self, steps: &[Step]) -> Vec<String> {
        let told = |step: &Step| match &step.action {
            Action::Run(goal) => format!("run toward {}", coordinates(place(*goal))),
            Action::Teleport(feet) => format!("teleport to {}", coordinates(place(*feet))),
            Action::State(state) => format!("enter the state {:?}", self.states[state]),
            Action::Command(command) => self.command(command),
            Action::Mouse(mouse) => format!("move the mouse by {:.2?}° a tick", mouse.map(degrees)),
            Action::Stick(stick) => format!("hold the stick at [{:.2}, {:.2}]", stick.x.0, stick.y.0),
            _ => "wait".into(),
        };
        steps
            .iter()
            .map(|step| format!("{} ({} tick{})", told(step), step.ticks, if step.ticks == 1 { "" } else { "s" }))
            .collect()
    }

    /// Writes a walk with a row for each tick.
    pub fn write_walk(&self, steps: &[Step], out: impl Write) -> Result<()> {
        let columns = Columns { stick: true, mouse: true, state: true, command: true, ..Columns::default() };
        let (mut writer, mut ticks) = (Writer::new(out, &columns)?, 0..);
        self.fuzzer.play(steps, self.world(), |_, input| {
            let (hero, controls) = (input.reading.hero, input.reading.controls);
            writer.write(&Row {
                // Rounded as `run` rounds a tick's time, or a command could fall due a tick late.
                t: f64::from(ticks.next().unwrap_or(0u32)) * (1.0 / f64::from(RATE)),
                feet: place(hero.feet),
                stick: DVec2::new(controls.stick.x.0.to_num(), controls.stick.y.0.to_num()),
                mouse: controls.mouse.map(degrees).into(),
                state: self.states.get(&hero.state).filter(|_| hero.state != Name::NONE).cloned(),
                command: input.commands.first().map(|command| self.command(command)),
                ..Row::default()
            })
        })?;
        writer.finish()?;
        Ok(())
    }

    /// Writes a recording of exactly those ticks.
    pub fn write_recording(&self, steps: &[Step], out: impl Write) -> Result<()> {
        let mut camera = Camera::new(self.rig.clone());
        let mut recorder = Recorder::start(&camera, out);
        self.fuzzer.play(steps, self.world(), |_, input| {
            recorder.update_fixed(&mut camera, input, self.world(), &()).map(drop)
        })?;
        recorder.finish()?;
        Ok(())
    }
}
