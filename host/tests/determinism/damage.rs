//! Truncated and altered bytes of every stored format.

use dollygrip::Rig;
use dollygrip::collision::Mesh;
use dollygrip::core::Fault;
use dollygrip::core::internal::HEADER_LEN;
use dollygrip::recording::{Reader, ReplayError, verify};

use crate::game::Game;
use crate::studio::Set;

/// The bytes with one bit changed, for each byte in turn.
fn alterations(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..bytes.len()).map(|at| {
        let mut altered = bytes.to_vec();
        altered[at] ^= 1 << ((at + at / 4) % 8);
        altered
    })
}

fn damaged(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    alterations(bytes).chain((0..bytes.len()).map(|length| bytes[..length].to_vec()))
}

/// Where each chunk starts, and where the last ends.
fn boundaries(recording: &[u8]) -> Vec<usize> {
    let length = |at: usize| Some(u32::from_le_bytes(*recording.get(at + 8..)?.first_chunk()?) as usize);
    std::iter::successors(Some(0), |&at| Some(at + HEADER_LEN + length(at)?)).collect()
}

/// Its chunks are the header, the rig, the snapshot, three ticks, a checkpoint and the end mark.
fn short_recording() -> (Vec<u8>, Vec<usize>) {
    let recording = Game::plain(3).recording(60);
    let boundaries = boundaries(&recording);
    assert_eq!(boundaries.len(), 9);
    (recording, boundaries)
}

#[test]
fn a_damaged_snapshot_is_refused_and_changes_nothing() {
    let game = Game::plain(30);
    let mut camera = game.camera();
    game.play(&mut camera, &game.ticks[..10]);
    let snapshot = camera.snapshot();
    game.play(&mut camera, &game.ticks[10..20]);
    camera.snap();
    camera.add_mouse([5.0, 0.0]).unwrap();
    let mut untouched = camera.clone();
    damaged(&snapshot).for_each(|bytes| assert!(camera.restore(&bytes).is_err()));
    assert_eq!(camera.restore(game.rig.bytes()).unwrap_err().fault, Fault::Foreign);
    assert_eq!(game.play(&mut camera, &game.ticks[20..]), game.play(&mut untouched, &game.ticks[20..]));
}

#[test]
fn a_damaged_rig_or_level_is_refused() {
    let (rig, level) =
        (Rig::third_person(), dollygrip_host_lib::simulation::world::bake(&Set::floor().level()).unwrap());
    assert!(Rig::from_bytes(rig.bytes()).is_ok() && Mesh::load(level.bytes()).is_ok());
    damaged(rig.bytes()).for_each(|bytes| assert!(Rig::from_bytes(&bytes).is_err()));
    damaged(level.bytes()).for_each(|bytes| assert!(Mesh::load(&bytes).is_err()));
}

#[test]
fn a_recording_cut_anywhere_replays_up_to_its_last_whole_tick() {
    let (recording, boundaries) = short_recording();
    for length in 0..recording.len() {
        let whole_ticks = boundaries[4..7].iter().filter(|end| **end <= length).count() as u64;
        match verify(&recording[..length], &()) {
            Ok(verdict) => assert_eq!((verdict.ticks, verdict.whole, verdict.difference), (whole_ticks, false, None)),
            Err(error) => assert!(length < boundaries[1] && error.to_string() == "the recording is cut short"),
        }
    }
}

#[test]
fn an_altered_recording_is_refused_with_the_place() {
    let (recording, boundaries) = short_recording();
    for (at, altered) in alterations(&recording).enumerate() {
        let chunk = boundaries.iter().rposition(|start| *start <= at).unwrap();
        let error = Reader::open(&altered[..]).and_then(Iterator::collect::<Result<Vec<_>, _>>).unwrap_err();
        let ReplayError::Bytes { offset, ticks, .. } = error else { panic!("{error}") };
        assert_eq!((offset as usize, ticks as usize), (boundaries[chunk], chunk.clamp(3, 6) - 3), "byte {at}");
    }
}

#[test]
fn a_lost_chunk_and_bytes_after_the_end_are_refused() {
    let (recording, boundaries) = short_recording();
    let told = |parts: [&[u8]; 2]| verify(&parts.concat()[..], &()).unwrap_err().to_string();
    assert!(told([&recording[..boundaries[4]], &recording[boundaries[5]..]]).contains("a chunk is missing"));
    assert!(told([&recording, &recording]).contains("other bytes follow it"));
}
