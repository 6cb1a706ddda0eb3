//! Sets `cfg(gba)`, since no stable `cfg` tells an ARMv4T from a Cortex-M0.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(gba)");
    if std::env::var("TARGET").is_ok_and(|target| target == "armv4t-none-eabi") {
        println!("cargo::rustc-cfg=gba");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
