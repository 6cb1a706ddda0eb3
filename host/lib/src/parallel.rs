//! Spreads jobs over the machine's cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::Result;

/// The results of jobs `0..count`, in order. After an error no more are started.
///
/// Each thread makes its own tools, and lends them to each job that it takes.
pub fn map<Tools, T: Send>(
    count: usize,
    tools: impl Fn() -> Result<Tools> + Sync,
    job: impl Fn(&mut Tools, usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut tools = tools()?;
        let indices =
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|index| *index < count);
        let done: Result<Vec<_>> = indices.map(|index| Ok((index, job(&mut tools, index)?))).collect();
        done.inspect_err(|_| next.store(count, Ordering::Relaxed))
    };
    let shares = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let threads: Vec<_> = (0..cores.min(count)).map(|_| scope.spawn(work)).collect();
        let joined = threads.into_iter().map(|thread| thread.join());
        joined.map(|share| share.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect::<Result<Vec<_>>>()
    })?;
    let mut results: Vec<_> = shares.into_iter().flatten().collect();
    results.sort_by_key(|(index, _)| *index);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}
