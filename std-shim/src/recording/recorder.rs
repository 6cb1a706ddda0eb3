//! Records a running camera.

use std::cell::RefCell;
use std::io::{self, Write};

use dollygrip_core::shots::Extensions;
use dollygrip_core::{Director, World};

use super::query::QueryLogger;
use super::writer::Writer;
use super::{Entry, Header, Tick, snapshot};
use crate::{Camera, Error, Input, Rig, Scalar, View};

/// Records a camera, whose ticks it runs: call its `update` in the place of the camera's.
///
/// It is a value apart, so a clone of the camera is still a plain save. Before each tick it looks at the camera that it
/// is handed, and records a new rig, a restore, a clone put back or ticks that it missed.
///
/// A write error ends the recording and never disturbs the camera. What was written by then replays, as does a
/// recording that is dropped without [`Self::finish`].
#[derive(Debug)]
pub struct Recorder<W> {
    writer: io::Result<Writer<W>>,
    /// The rig and the state that a replay has at this point.
    rig: Rig,
    director: Box<Director>,
    /// Kept for its buffers.
    tick: Box<Tick>,
    checkpoint_every: u32,
    since_checkpoint: u32,
}

impl<W: Write> Recorder<W> {
    /// Starts from the camera as it is now. `out` gets one write a tick, so wrap a file in a
    /// [`BufWriter`](io::BufWriter) unless every tick must outlive a crash.
    pub fn start(camera: &Camera, out: W) -> Self {
        let mut recorder = Self {
            writer: Writer::new(out, Header::current()),
            rig: camera.rig().clone(),
            director: Box::new(camera.director().clone()),
            tick: Box::default(),
            checkpoint_every: 60,
            since_checkpoint: 0,
        };
        recorder.write(Entry::Rig(camera.rig().bytes().into()));
        recorder.write(Entry::Restore(camera.snapshot()));
        recorder
    }

    /// Stores the whole state after every so many ticks, 60 by default. At 1, a difference in state is always traced to
    /// its field in the tick where it arose, for a file several times the size.
    #[must_use]
    pub fn checkpoint_every(self, ticks: u32) -> Self {
        Self { checkpoint_every: ticks, ..self }
    }

    /// [`Camera::update`], recorded.
    pub fn update(
        &mut self,
        camera: &mut Camera,
        dt: impl Scalar,
        input: &Input<'_>,
        world: &dyn World,
    ) -> Result<View, Error> {
        self.update_with(camera, dt, input, world, &())
    }

    /// [`Camera::update_with`], recorded.
    pub fn update_with(
        &mut self,
        camera: &mut Camera,
        dt: impl Scalar,
        input: &Input<'_>,
        world: &dyn World,
        extensions: &dyn Extensions,
    ) -> Result<View, Error> {
        camera.with_fixed(dt, input, |camera, fixed| self.update_fixed(camera, fixed, world, extensions))
    }

    /// [`Camera::update_fixed`], recorded.
    pub fn update_fixed(
        &mut self,
        camera: &mut Camera,
        input: &dollygrip_core::Input<'_>,
        world: &dyn World,
        extensions: &dyn Extensions,
    ) -> Result<View, Error> {
        if self.writer.is_err() {
            return camera.update_fixed(input, world, extensions);
        }
        camera.with_queued(input, |director, rig, input| {
            self.catch_up(director, rig);
            let tick = &mut *self.tick;
            tick.reading = input.reading;
            input.targets.clone_into(&mut tick.targets);
            input.poses.clone_into(&mut tick.poses);
            input.modifiers.clone_into(&mut tick.modifiers);
            input.commands.clone_into(&mut tick.commands);
            tick.queries.clear();
            let logger = QueryLogger { world, heard: RefCell::new(&mut tick.queries) };
            tick.view = director.tick_with(&rig.fixed(), input, &logger, extensions);
            tick.hash = director.state_hash();
            (*self.director).clone_from(director);

            attempt(&mut self.writer, |writer| writer.tick(tick));
            self.since_checkpoint += 1;
            if self.since_checkpoint >= self.checkpoint_every {
                self.checkpoint();
            }
            self.tick.view.clone()
        })
    }

    /// Flushes the output, so that the ticks so far outlive a crash.
    pub fn flush(&mut self) {
        attempt(&mut self.writer, Writer::flush);
    }

    /// The write error that ended the recording, if there was one.
    pub fn error(&self) -> Option<&io::Error> {
        self.writer.as_ref().err()
    }

    /// Marks the recording as whole, and gives back the output, or the write error that ended it.
    pub fn finish(mut self) -> io::Result<W> {
        if self.since_checkpoint > 0 {
            self.checkpoint();
        }
        self.writer?.finish()
    }

    /// Records whatever has become of the camera since the last recorded tick.
    fn catch_up(&mut self, director: &Director, rig: &Rig) {
        if !std::ptr::eq(rig.bytes(), self.rig.bytes()) {
            if rig.bytes() != self.rig.bytes() {
                self.write(Entry::Rig(rig.bytes().into()));
            }
            self.rig = rig.clone();
        }
        if *director != *self.director {
            self.write(Entry::Restore(snapshot(director)));
        }
    }

    fn checkpoint(&mut self) {
        self.since_checkpoint = 0;
        self.write(Entry::Checkpoint(snapshot(&self.director)));
    }

    fn write(&mut self, entry: Entry) {
        attempt(&mut self.writer, |writer| writer.write(&entry));
    }
}

/// The first error takes the writer's place.
fn attempt<W>(writer: &mut io::Result<Writer<W>>, write: impl FnOnce(&mut Writer<W>) -> io::Result<()>) {
    if let Ok(Err(error)) = writer.as_mut().map(write) {
        *writer = Err(error);
    }
}
