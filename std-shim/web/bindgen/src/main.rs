//! Does what `wasm-bindgen --target web` does. That program also has a test runner and a web server, and so takes
//! several times as long to build.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let [module, folder] = arguments.as_slice() else { bail!("usage: dollygrip-web-bindgen MODULE.wasm FOLDER") };
    Bindgen::new()
        .input_path(module)
        .out_name("dollygrip")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
