//! Times each piece of work beside a peer, and ends with a line `ratio NAME VALUE` for each. Above 1, ours is faster.

mod contest;
mod course;
mod queries;
mod ticks;

fn main() -> anyhow::Result<()> {
    let (course, mut contest) = (course::Course::from_env()?, contest::Contest::new());
    ticks::rows(&mut contest, &course)?;
    queries::rows(&mut contest, &course);
    contest.finish();
    Ok(())
}
