//! Memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use dollygrip_host::scenes;
use dollygrip_host_lib::files::walk::Playhead;
use dollygrip_host_lib::simulation::CueReader;

use crate::studio::*;

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static COUNTING: Counting = Counting;

fn allocations<T>(work: impl FnOnce() -> T) -> u64 {
    let before = ALLOCATIONS.get();
    std::hint::black_box(work());
    ALLOCATIONS.get() - before
}

#[test]
fn ticking_and_sampling_allocate_nothing_in_any_scene() {
    assert_eq!(allocations(|| Box::new(1)), 1);
    for scene in scenes::names().map(|name| scenes::named(name).unwrap()) {
        let (rig, mesh) =
            (scene.baked_rig().unwrap(), dollygrip_host_lib::simulation::world::bake(&scene.level).unwrap());
        let mut playhead = Playhead::new(scene.walk()).unwrap();
        let mut cue_reader =
            CueReader::new(playhead.columns(), &scene.level, 1.778).unwrap().finding(scene.walk().chunk_files);
        let (mut camera, mut t) = (Camera::new(rig), playhead.start());
        while playhead.end().is_none() {
            let sample = playhead.advance_to(t).unwrap();
            let cues = cue_reader.cues(&sample, 1.0 / 60.0, camera.rig()).unwrap();
            cues.change_chunks(&mut camera).unwrap();
            let count = allocations(|| (camera.update_fixed(&cues.input(), &mesh, &()), camera.sample(0.5, &mesh)));
            assert_eq!(count, 0, "{} at {t} s", scene.name);
            t += 1.0 / 60.0;
        }
        let targets = [Target::new("grunt", [1.0, 1.0, 1.0])];
        assert_eq!(
            allocations(|| (camera.snap(), camera.update(0.016, &Input::new([0.0; 3]).targets(&targets), &mesh))),
            0
        );
    }
}

#[test]
fn a_director_fits_in_12_kib() {
    assert!(size_of::<dollygrip::core::Director>() <= 12 * 1024, "{} bytes", size_of::<dollygrip::core::Director>());
}
