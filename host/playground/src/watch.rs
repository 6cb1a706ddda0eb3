//! Notices when files are written again.

use std::path::PathBuf;
use std::time::SystemTime;

/// Some files, each with its time and length at the last look, if it was there.
#[derive(Clone, Default)]
pub struct Watch(Vec<(PathBuf, Option<(SystemTime, u64)>)>);

impl Watch {
    pub fn new(files: &[PathBuf]) -> Self {
        let mut watch = Self(files.iter().map(|file| (file.clone(), None)).collect());
        watch.has_changed();
        watch
    }

    /// Whether any has changed since the last look.
    pub fn has_changed(&mut self) -> bool {
        let look = |(path, last): &mut (PathBuf, _)| {
            let now = path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len())));
            std::mem::replace(last, now) != now
        };
        self.0.iter_mut().map(look).filter(|changed| *changed).count() > 0
    }
}
