//! `dollygrip run` with a trace and a recording, on longer and longer walks.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;

use anyhow::Result;
use clap::Parser;
use dollygrip_host::cli::Cli;
use dollygrip_host_lib::files::walk::{Columns, Row, Writer};

use crate::course::{Course, DT, seconds};

/// The course there and back again, for so long.
fn write_walk(course: &Course, minutes: usize, path: &Path) -> Result<()> {
    let mut writer = Writer::new(File::create(path)?, &Columns { stick: true, ..Columns::default() })?;
    let rows = course.rows.iter().chain(course.rows.iter().rev()).cycle();
    for (tick, row) in rows.take(minutes * 3600).enumerate() {
        writer.write(&Row { t: tick as f64 * f64::from(DT), ..row.clone() })?;
    }
    writer.finish()?;
    Ok(())
}

pub fn rows(course: &Course) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let files = [("--level", "level.obj"), ("--walk", "walk.csv"), ("--trace", "out.csv"), ("--record", "out.dgp")];
    let files @ [(_, level), (_, walk), ..] = &files.map(|(flag, name)| (flag, folder.path().join(name)));
    course.level.write_obj(&mut BufWriter::new(File::create(level)?))?;
    let mut words = vec!["dollygrip".as_ref(), "run".as_ref()];
    words.extend(files.iter().flat_map(|(flag, path)| [Path::new(flag), path]));

    let measure = |minutes| {
        write_walk(course, minutes, walk)?;
        let (mut outcome, mut heap) = (Ok(()), 0);
        let time = seconds(|| {
            heap = allocation_counter::measure(|| outcome = Cli::parse_from(&words).run(&mut io::sink())).bytes_max;
        });
        outcome?;
        println!("run: {minutes} min of walk in {time:.2} s, with at most {:.2} MB of heap", heap as f64 / 1e6);
        anyhow::Ok((time, heap as f64))
    };
    let (short, long) = (measure(2)?, measure(20)?);
    println!("growth walk_time {:.2}\ngrowth walk_memory {:.2}", long.0 / short.0, long.1 / short.1);
    Ok(())
}
