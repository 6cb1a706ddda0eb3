//! A recording is a row of chunks, each in the envelope of all stored bytes.
//!
//! A chunk's payload starts with three words. The first is its length with every bit flipped, which tells a damaged
//! length from a file that ends early. The second is its number, which shows a chunk lost or repeated. The third is
//! its kind.

use std::io::{self, Read};

use dollygrip_core::Fault;
use dollygrip_core::internal::{Format, HEADER_LEN};

use super::ReplayError;

/// The format of a recording.
pub const FORMAT: Format = Format { magic: *b"DGRP", version: 2, name: "recording" };

pub(super) const HEADER: u32 = 0;
pub(super) const RIG: u32 = 1;
pub(super) const RESTORE: u32 = 2;
pub(super) const CHECKPOINT: u32 = 3;
pub(super) const TICK: u32 = 4;
pub(super) const END: u32 = 5;

/// The bytes before a chunk's body.
const LEAD: usize = HEADER_LEN + 12;

/// Makes `bytes` a whole chunk, whose body `fill` appends.
pub(super) fn seal(bytes: &mut Vec<u8>, number: u32, kind: u32, fill: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
    bytes.clear();
    bytes.resize(LEAD, 0);
    fill(bytes);
    let (header, payload) = bytes.split_at_mut(HEADER_LEN);
    let length = u32::try_from(payload.len()).map_err(|_| io::Error::other("a chunk of a recording is over 4 GiB"))?;
    payload[..LEAD - HEADER_LEN].copy_from_slice([!length, number, kind].map(u32::to_le_bytes).as_flattened());
    header.copy_from_slice(&FORMAT.header(payload));
    Ok(())
}

/// Reads the next chunk into `bytes`, and gives its kind and body. `None` if the source ends first.
pub(super) fn read<'a>(
    source: &mut impl Read,
    bytes: &'a mut Vec<u8>,
    number: u32,
    refuse: impl Fn(Fault) -> ReplayError,
) -> Result<Option<(u32, &'a [u8])>, ReplayError> {
    bytes.clear();
    source.take(LEAD as u64).read_to_end(bytes)?;
    match FORMAT.open(bytes).map_err(|error| error.fault) {
        Ok(_) | Err(Fault::Truncated) => {}
        Err(fault) if number == 0 => return Err(refuse(fault)),
        Err(_) => return Err(refuse(Fault::Altered)),
    }
    let &[_, _, length, _, flipped, found, kind] = bytes.as_chunks().0 else { return Ok(None) };
    let [length, flipped, found, kind] = [length, flipped, found, kind].map(u32::from_le_bytes);
    let body = length.checked_sub((LEAD - HEADER_LEN) as u32).filter(|_| flipped == !length);
    // The buffer grows with what arrives, not with what the length claims.
    source.take(body.ok_or_else(|| refuse(Fault::Altered))?.into()).read_to_end(bytes)?;
    match FORMAT.open(bytes).map_err(|error| error.fault) {
        Ok(_) if found == number => Ok(Some((kind, &bytes[LEAD..]))),
        Ok(_) => Err(refuse(Fault::Malformed("a chunk is missing or out of order"))),
        Err(Fault::Truncated) => Ok(None),
        Err(fault) => Err(refuse(fault)),
    }
}
