//! Writes a recording, an entry at a time.

use std::io::{self, Write};

use dollygrip_core::internal::Wire;

use super::{Entry, Header, Tick, chunk};
use crate::words::Append;

/// Writes a recording, an entry at a time. A game uses a [`Recorder`](super::Recorder).
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
    chunks: u32,
    bytes: Vec<u8>,
}

impl<W: Write> Writer<W> {
    /// Writes the header.
    pub fn new(out: W, header: Header) -> io::Result<Self> {
        let mut writer = Self { out, chunks: 0, bytes: Vec::new() };
        writer.chunk(chunk::HEADER, |bytes| (header.behaviour_version, header.capacities).write(&mut Append(bytes)))?;
        Ok(writer)
    }

    /// Writes an entry, in one call of `write_all`.
    pub fn write(&mut self, entry: &Entry) -> io::Result<()> {
        let (kind, body) = match entry {
            Entry::Rig(body) => (chunk::RIG, body),
            Entry::Restore(body) => (chunk::RESTORE, body),
            Entry::Checkpoint(body) => (chunk::CHECKPOINT, body),
            Entry::Tick(tick) => return self.tick(tick),
        };
        self.chunk(kind, |bytes| bytes.extend_from_slice(body))
    }

    /// Flushes the output.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Marks the recording as whole, flushes it and gives the output back.
    pub fn finish(mut self) -> io::Result<W> {
        self.chunk(chunk::END, |_| {})?;
        self.flush()?;
        Ok(self.out)
    }

    pub(super) fn tick(&mut self, tick: &Tick) -> io::Result<()> {
        self.chunk(chunk::TICK, |bytes| tick.write(&mut Append(bytes)))
    }

    fn chunk(&mut self, kind: u32, fill: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
        chunk::seal(&mut self.bytes, self.chunks, kind, fill)?;
        self.chunks = self.chunks.wrapping_add(1);
        self.out.write_all(&self.bytes)
    }
}
