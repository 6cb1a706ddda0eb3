//! Saving, restoring and hashing a director.

use super::DirectorOf;
use crate::schema::{Hasher, SliceSink, Wire, Words, word_count};
use crate::stored::{Fault, Format, HEADER_LEN, LoadError};

/// Rises whenever the same rig and input give other bits. Stored bytes of an older one still open.
pub const BEHAVIOUR_VERSION: u32 = 8;

/// The format of a snapshot.
pub const SNAPSHOT_FORMAT: Format = Format { magic: *b"DGSN", version: 2, name: "snapshot" };

impl<const C: usize, const T: usize, const K: usize, const B: usize, const O: usize, const R: usize, const H: usize>
    DirectorOf<C, T, K, B, O, R, H>
{
    /// A hash of all its state, the same on every CPU. Compare it at each tick: a damped camera converges, so a final
    /// hash can hide an earlier difference.
    pub fn state_hash(&self) -> u64 {
        let mut hasher = Hasher::default();
        self.write(&mut hasher);
        hasher.0
    }

    /// How many bytes [`Self::snapshot_into`] needs now.
    pub fn snapshot_len(&self) -> usize {
        word_count(|sink| self.write(sink)).saturating_mul(4).saturating_add(HEADER_LEN)
    }

    /// Writes a snapshot at the start of `bytes`, unless they are too few.
    pub fn snapshot_into<'a>(&self, bytes: &'a mut [u8]) -> Option<&'a [u8]> {
        let (header, rest) = bytes.split_first_chunk_mut()?;
        let mut sink = SliceSink::new(rest);
        self.write(&mut sink);
        let payload = sink.written()?;
        let length = payload.len().saturating_add(HEADER_LEN);
        *header = SNAPSHOT_FORMAT.header(payload);
        bytes.get(..length)
    }

    /// The director that a snapshot was taken of.
    pub fn load(bytes: &[u8]) -> Result<Self, LoadError> {
        let opened = SNAPSHOT_FORMAT.open(bytes)?;
        let mut words = Words::over(opened.payload.as_chunks().0, None);
        let mut director = Self::default();
        director.fill(&mut words);
        let malformed = |part| Err(SNAPSHOT_FORMAT.error(Fault::Malformed(part)));
        match (words.failed(), words.remaining() == 0 && opened.rest.is_empty()) {
            (true, _) => malformed("a field makes no sense, or a list is longer than this director's"),
            (false, false) => malformed("other bytes follow it"),
            (false, true) => Ok(director),
        }
    }
}
