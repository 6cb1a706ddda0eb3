//! Lets a program link with `-Tgba.ld`.

fn main() {
    println!("cargo::rustc-link-search={}/link", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rerun-if-changed=link");
}
