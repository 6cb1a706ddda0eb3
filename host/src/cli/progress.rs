//! A progress bar on standard error, if that is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::Instant;

const WIDTH: u32 = 30;

/// Counts finished jobs from any thread. Dropping it wipes its line.
pub struct Progress {
    what: &'static str,
    total: u32,
    done: Mutex<u32>,
    began: Instant,
}

impl Progress {
    pub fn start(total: u32, what: &'static str) -> Self {
        let progress = Self { what, total, done: Mutex::new(0), began: Instant::now() };
        show(&progress.line(0));
        progress
    }

    pub fn advance(&self) {
        if let Ok(mut done) = self.done.lock() {
            *done += 1;
            show(&self.line(*done));
        }
    }

    fn line(&self, done: u32) -> String {
        let bar: String = (0..WIDTH).map(|cell| if cell * self.total < done * WIDTH { '#' } else { '-' }).collect();
        let left = (self.began.elapsed() * self.total.saturating_sub(done)).checked_div(done);
        let left = left.map(|left| format!(", {} s left", left.as_secs())).unwrap_or_default();
        format!("[{bar}] {done}/{} {}{left}", self.total, self.what)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        show("");
    }
}

fn show(line: &str) {
    if io::stderr().is_terminal() {
        // A bar that cannot be drawn is no reason to stop the work.
        let _ = write!(io::stderr(), "{line:70}\r");
    }
}
