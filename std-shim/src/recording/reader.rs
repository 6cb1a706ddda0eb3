//! Reads a recording, an entry at a time.

use std::io::Read;

use dollygrip_core::Fault;
use dollygrip_core::internal::{Wire, Words};

use super::chunk::{self, FORMAT};
use super::{Entry, Header, ReplayError};

/// The entries of a recording of any length, in order. It ends at the first error, or where the bytes do.
///
/// It reads a chunk at a time, so give it a [`BufReader`](std::io::BufReader) over a file.
#[derive(Debug)]
pub struct Reader<R> {
    source: R,
    header: Header,
    bytes: Vec<u8>,
    offset: u64,
    chunks: u32,
    ticks: u64,
    has_rig: bool,
    has_state: bool,
    ended: bool,
    whole: bool,
}

impl<R: Read> Reader<R> {
    /// Reads the header.
    pub fn open(mut source: R) -> Result<Self, ReplayError> {
        let (mut bytes, refuse) = (Vec::new(), refusal(0, 0));
        let (kind, body) = chunk::read(&mut source, &mut bytes, 0, refuse)?.ok_or(refuse(Fault::Truncated))?;
        let (behaviour_version, capacities) = exactly(body)
            .filter(|_| kind == chunk::HEADER)
            .ok_or(refuse(Fault::Malformed("it does not start with a header")))?;
        Ok(Self {
            source,
            header: Header { behaviour_version, capacities },
            offset: bytes.len() as u64,
            bytes,
            chunks: 1,
            ticks: 0,
            has_rig: false,
            has_state: false,
            ended: false,
            whole: false,
        })
    }

    /// What made it.
    pub fn header(&self) -> Header {
        self.header
    }

    /// How many ticks have been read.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Whether its end mark has been read. If not once the entries run out, it was cut short, as by a crash.
    pub fn is_whole(&self) -> bool {
        self.whole
    }

    fn entry(&mut self) -> Result<Option<Entry>, ReplayError> {
        let refuse = refusal(self.offset, self.ticks);
        let malformed = |part| refuse(Fault::Malformed(part));
        let Some((kind, body)) = chunk::read(&mut self.source, &mut self.bytes, self.chunks, refuse)? else {
            return Ok(None);
        };
        let entry = match kind {
            chunk::RIG => Entry::Rig(body.into()),
            chunk::RESTORE => Entry::Restore(body.into()),
            chunk::TICK | chunk::CHECKPOINT if !(self.has_rig && self.has_state) => {
                return Err(malformed("a tick comes before the rig or the snapshot"));
            }
            chunk::CHECKPOINT => Entry::Checkpoint(body.into()),
            chunk::TICK => Entry::Tick(Box::new(
                exactly(body).ok_or(malformed("a tick has a field or a command that this build does not know"))?,
            )),
            chunk::END => {
                self.whole = self.source.by_ref().take(1).read_to_end(&mut self.bytes)? == 0;
                return if self.whole { Ok(None) } else { Err(malformed("other bytes follow it")) };
            }
            _ => return Err(malformed("a chunk is of an unknown kind")),
        };
        self.has_rig |= kind == chunk::RIG;
        self.has_state |= kind == chunk::RESTORE;
        self.ticks += u64::from(kind == chunk::TICK);
        (self.offset, self.chunks) = (self.offset + self.bytes.len() as u64, self.chunks.wrapping_add(1));
        Ok(Some(entry))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReplayError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = if self.ended { None } else { self.entry().transpose() };
        self.ended = !matches!(next, Some(Ok(_)));
        next
    }
}

fn refusal(offset: u64, ticks: u64) -> impl Fn(Fault) -> ReplayError + Copy {
    move |fault| ReplayError::Bytes { error: FORMAT.error(fault), offset, ticks }
}

/// The value that takes up all of `body`.
fn exactly<T: Wire>(body: &[u8]) -> Option<T> {
    let mut words = Words::new(body);
    let value = words.read();
    (!words.failed() && words.remaining() == 0 && body.len().is_multiple_of(4)).then_some(value)
}
