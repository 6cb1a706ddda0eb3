//! The `dollygrip` program.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use dollygrip_host::cli::{Cli, LimitsBroken};
use dollygrip_host_lib::files::fault::one_line;
use dollygrip_host_lib::files::output::IgnoreClosedPipe;

fn main() -> ExitCode {
    match Cli::parse().run(&mut IgnoreClosedPipe(io::stdout())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed too, the exit status is all that is left to say it with.
            let _ = writeln!(io::stderr(), "dollygrip: {}", one_line(&format!("{error:#}")));
            if error.is::<LimitsBroken>() { ExitCode::from(3) } else { ExitCode::FAILURE }
        }
    }
}

/// `dollygrip run --trace - | head` is no failure. Only a command with nothing else to do lets a closed pipe end it.
fn reader_left(error: &anyhow::Error) -> bool {
    error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>()).any(|e| e.kind() == io::ErrorKind::BrokenPipe)
}
