//! Mutates stored bytes and makes their checksums good, so that the fuzzer gets past the envelope. An input is a real
//! file of its format, which the program can open.

use dollygrip::core::internal::{Format, HEADER_LEN};
use dollygrip::internal;
use libfuzzer_sys::fuzzer_mutate;

use crate::draw::Dice;

/// A recording's chunk starts with its flipped length, its number and its kind.
const LEAD: usize = 12;

/// Changes the first `size` bytes of `room`, and gives their new number. Now and then it starts again from a valid
/// `specimen`, so no corpus need be kept in step with the formats.
pub fn mutate(room: &mut [u8], size: usize, most: usize, seed: u32, specimen: fn(u64) -> Vec<u8>) -> usize {
    let dice = &mut Dice::seeded(seed.into());
    let bytes = match envelopes(&room[..size]) {
        _ if dice.one_in(32) => return fuzzer_mutate(room, size, most),
        found if found.is_empty() || dice.one_in(64) => specimen(seed.into()),
        found => changed(found, dice),
    };
    let size = bytes.len().min(most);
    room[..size].copy_from_slice(&bytes[..size]);
    size
}

/// The whole envelopes at the start of `bytes`, whatever their checksums.
fn envelopes(mut bytes: &[u8]) -> Vec<(Format, Vec<u8>)> {
    let mut found = Vec::new();
    while let &[magic @ [b'D', b'G', ..], version, length, _, ..] = bytes.as_chunks::<4>().0
        && let Some((payload, rest)) = bytes[HEADER_LEN..].split_at_checked(u32::from_le_bytes(length) as usize)
    {
        found.push((Format { magic, version: u32::from_le_bytes(version), name: "" }, payload.into()));
        bytes = rest;
    }
    found
}

fn changed(mut envelopes: Vec<(Format, Vec<u8>)>, dice: &mut Dice<'_>) -> Vec<u8> {
    let [at, other] = [(); 2].map(|()| dice.below(envelopes.len() as u32) as usize);
    if at != other && dice.one_in(16) {
        envelopes[at] = envelopes[other].clone();
    } else {
        change(&mut envelopes[at].1, dice);
    }
    let mut bytes = Vec::new();
    for (number, (format, mut payload)) in (0..).zip(envelopes) {
        if format.magic == internal::RECORDING_FORMAT.magic && payload.len() >= LEAD {
            let lead = [!(payload.len() as u32), number].map(u32::to_le_bytes);
            payload[..8].copy_from_slice(lead.as_flattened());
        }
        bytes.extend(format.header(&payload));
        bytes.extend(payload);
    }
    bytes
}

/// Fields go by position, so most changes keep the length.
fn change(payload: &mut Vec<u8>, dice: &mut Dice<'_>) {
    // The rig or the snapshot in a recording's chunk has an envelope of its own.
    let inner = envelopes(payload.get(LEAD..).unwrap_or_default());
    let size = payload.len();
    if !inner.is_empty() && !dice.one_in(16) {
        payload.splice(LEAD.., changed(inner, dice));
    } else if size < 4 || dice.one_in(8) {
        payload.resize(size + 64, 0);
        let size = fuzzer_mutate(payload, size, size + 64);
        payload.truncate(size);
    } else {
        for _ in 0..=dice.below(3) {
            let word = &mut payload.as_chunks_mut::<4>().0[dice.below(size as u32 / 4) as usize];
            if dice.one_in(2) {
                fuzzer_mutate(word, 4, 4);
            } else {
                *word = dice.garble(u32::from_le_bytes(*word)).to_le_bytes();
            }
        }
    }
}
