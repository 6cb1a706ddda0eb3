//! A rig, a level of boxes and some input, all from a seed.

use dollygrip::core::View;
use dollygrip::internal::Writer;
use dollygrip::recording::{Entry, Header, Reader, Recorder, Tick};
use dollygrip::{Camera, Rig};
use dollygrip_host_lib::simulation::world::LevelWorld;

use crate::draw::{self, Dice};
use crate::studio::Set;

pub struct Game {
    pub rig: Rig,
    pub stage: LevelWorld,
    pub ticks: Vec<Tick>,
}

impl Game {
    pub fn new(seed: u64, ticks: usize) -> Self {
        let dice = &mut Dice::seeded(seed);
        let rig = draw::rig(dice);
        let set = (0..12).fold(Set::floor(), |set, index| {
            let [x, z, width, depth] =
                [(-9.0, 9.0), (-9.0, 9.0), (0.1, 3.0), (0.1, 3.0)].map(|(a, b)| dice.between(a, b));
            [Set::block, Set::block, Set::thin, Set::character][index % 4](
                set,
                [x, 0.0, z],
                [x + width, 4.0, z + depth],
            )
        });
        let ticks = std::iter::successors(Some(Tick::default()), |last| Some(draw::tick(dice, last))).take(ticks);
        Self { rig, stage: set.stage(), ticks: ticks.collect() }
    }

    /// With the default rig, which always makes queries.
    pub fn plain(ticks: usize) -> Self {
        let mut game = Self { rig: Rig::third_person(), ..Self::new(1, ticks) };
        game.ticks.iter_mut().for_each(|tick| tick.commands.clear());
        game
    }

    pub fn camera(&self) -> Camera {
        Camera::new(self.rig.clone())
    }

    pub fn step(&self, camera: &mut Camera, tick: &Tick) -> (View, u64) {
        let view = self.stage.with(|world| camera.update_fixed(&tick.input(), world, &())).unwrap();
        (view.fixed().clone(), camera.state_hash())
    }

    pub fn play(&self, camera: &mut Camera, ticks: &[Tick]) -> Vec<(View, u64)> {
        ticks.iter().map(|tick| self.step(camera, tick)).collect()
    }

    pub fn film(&self, recorder: &mut Recorder<impl std::io::Write>, camera: &mut Camera, ticks: &[Tick]) {
        for tick in ticks {
            self.stage.with(|world| recorder.update_fixed(camera, &tick.input(), world, &())).unwrap();
        }
    }

    pub fn recording(&self, checkpoint_every: u32) -> Vec<u8> {
        let mut camera = self.camera();
        let mut recorder = Recorder::start(&camera, Vec::new()).checkpoint_every(checkpoint_every);
        self.film(&mut recorder, &mut camera, &self.ticks);
        recorder.finish().unwrap()
    }
}

pub fn entries(recording: &[u8]) -> Vec<Entry> {
    Reader::open(recording).unwrap().map(Result::unwrap).collect()
}

pub fn ticks(recording: &[u8]) -> Vec<Tick> {
    entries(recording)
        .into_iter()
        .filter_map(|entry| if let Entry::Tick(tick) = entry { Some(*tick) } else { None })
        .collect()
}

pub fn written(header: Header, entries: &[Entry]) -> Vec<u8> {
    let mut writer = Writer::new(Vec::new(), header).unwrap();
    entries.iter().for_each(|entry| writer.write(entry).unwrap());
    writer.finish().unwrap()
}

/// The recording with a change to one tick, counted from 1, and its checksums made good.
pub fn planted(recording: &[u8], number: usize, change: impl FnOnce(&mut Tick)) -> Vec<u8> {
    let mut entries = entries(recording);
    let mut ticks =
        entries.iter_mut().filter_map(|entry| if let Entry::Tick(tick) = entry { Some(tick) } else { None });
    change(ticks.nth(number - 1).unwrap());
    written(Header::current(), &entries)
}

/// The recording as the build before this one would have labelled it.
pub fn aged(recording: &[u8]) -> Vec<u8> {
    let mut header = Header::current();
    header.behaviour_version -= 1;
    written(header, &entries(recording))
}
