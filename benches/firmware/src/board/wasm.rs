//! A WebAssembly module, which `run-wasm.mjs` runs.

mod host {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        pub fn read(start: *mut u8, length: usize) -> usize;
        pub fn write(start: *const u8, length: usize);
        pub safe fn exit(code: i32) -> !;
    }
}

pub use host::exit;

pub fn load(room: &mut [u8]) -> usize {
    // SAFETY: the host writes within `room`.
    super::streams::fill(room, |room| unsafe { host::read(room.as_mut_ptr(), room.len()) })
}

pub fn print(text: &[u8]) {
    // SAFETY: the host reads within `text`.
    unsafe { host::write(text.as_ptr(), text.len()) }
}

#[unsafe(no_mangle)]
extern "C" fn start() -> ! {
    crate::run(&mut ())
}
