//! Runs a director through a tape.

use core::fmt;

use dollygrip_collision::{Group, Mesh, Placed};
use dollygrip_core::internal::{Hasher, Sink, Wire};
use dollygrip_core::math::{Ratio, Rigid, Turn};
use dollygrip_core::query::OpenSpace;
use dollygrip_core::{Director, Rig, World, degrees};
use heapless::Vec;

use crate::Meter;
use crate::tape::{Error, MOST_MESHES, Tape};

const SAMPLE_EVERY: u32 = 7;
const SNAPSHOT_EVERY: u32 = 97;

#[derive(Default)]
pub struct Hashes {
    ticks: u32,
    /// Each tick's view and state hash: for a scene, its golden hash.
    chain: Hasher,
    /// Views sampled between ticks, and the bytes of snapshots.
    between: Hasher,
}

impl fmt::Display for Hashes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "ticks {}\nchain {:016x}\nbetween {:016x}", self.ticks, self.chain.0, self.between.0)
    }
}

pub fn play(bytes: &[u8], director: &mut Director, meter: &mut dyn Meter) -> Result<Hashes, Error> {
    let mut tape = Tape::open(bytes).ok_or(Error::Tape)?;
    let features = tape.features;
    let mut rig = metered(meter, || Rig::load_with(tape.rig, &features).map_err(Error::Rig))?;
    let mut placed = Vec::<_, MOST_MESHES>::new();
    for bytes in &tape.meshes {
        let mesh = metered(meter, || Mesh::load(bytes)).map_err(Error::Stored)?;
        placed.push(Placed::new(mesh, Rigid::IDENTITY)).map_err(|_| Error::Tape)?;
    }

    let mut hashes = Hashes { ticks: tape.ticks, ..Hashes::default() };
    for count in 1..=tape.ticks {
        if let Some(&(_, bytes)) = tape.later_rigs.iter().find(|(after, _)| after + 1 == count) {
            rig = metered(meter, || Rig::load_with(bytes, &features).map_err(Error::Rig))?;
        }
        let tick = tape.next_tick().ok_or(Error::Tape)?;
        placed.iter_mut().zip(&tick.places).for_each(|(placed, pose)| placed.pose = *pose);
        let world: &dyn World = match &placed[..] {
            [] => &OpenSpace,
            [still] => &still.mesh,
            all => &Group(all),
        };
        let input = tick.input();
        let view = meter.tick(&mut || director.tick(&rig, &input, world));
        view.write(&mut hashes.chain);
        director.state_hash().write(&mut hashes.chain);

        if count % SAMPLE_EVERY == 0 {
            let mouse = if count % 2 == 0 { [degrees!(3), degrees!(1)] } else { [Turn::ZERO; 2] };
            metered(meter, || director.sample(&rig, Ratio::HALF, mouse, world)).write(&mut hashes.between);
        }
        if count % SNAPSHOT_EVERY == 0 {
            *director = saved_and_loaded(director, &mut hashes.between, meter)?;
        }
    }
    Ok(hashes)
}

/// The run goes on from the result, so the chain shows whatever a snapshot loses.
fn saved_and_loaded(director: &Director, hasher: &mut Hasher, meter: &mut dyn Meter) -> Result<Director, Error> {
    let mut room = [0; 32 << 10];
    let length =
        metered(meter, || director.snapshot_into(&mut room).map(<[u8]>::len)).expect("a snapshot is over 32 KiB");
    room[..length].iter().for_each(|byte| hasher.word((*byte).into()));
    metered(meter, || Director::load(&room[..length])).map_err(Error::Stored)
}

fn metered<T>(meter: &mut dyn Meter, mut call: impl FnMut() -> T) -> T {
    let mut result = None;
    meter.other(&mut || result = Some(call()));
    result.expect("a meter runs its work")
}
