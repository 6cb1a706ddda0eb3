//! `dollygrip bake`.

use std::io::Write;

use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args, _: &mut dyn Write) -> Result<()> {
    anyhow::bail!("nothing to bake")
}
