//! Output files, which appear whole or not at all, and never in the place of an input.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;
use tempfile::TempPath;

/// A file being written. Dropping it without [`commit`](Self::commit) leaves what was there before.
pub struct Output {
    path: PathBuf,
    writer: BufWriter<Box<dyn Write>>,
    /// `None` for a device or a pipe, which cannot be replaced and is written directly.
    draft: Option<Draft>,
}

struct Draft {
    file: File,
    path: TempPath,
    destination: PathBuf,
}

impl Output {
    /// Starts the file at `path`, unless it is one of `inputs` under any name. `-` is standard output.
    pub fn create(path: &Path, inputs: &[PathBuf]) -> Result<Self> {
        let (writer, draft) = open(path, inputs).with_context(|| path.display().to_string())?;
        Ok(Self { path: path.to_owned(), writer: BufWriter::with_capacity(1 << 16, writer), draft })
    }

    /// Puts the finished file in its place.
    pub fn commit(mut self) -> Result<()> {
        self.flush()?;
        let Self { path, writer, draft } = self;
        drop(writer);
        let Some(draft) = draft else { return Ok(()) };
        let synced = draft.file.sync_all();
        drop(draft.file);
        synced.and_then(|()| Ok(draft.path.persist(draft.destination)?)).with_context(|| path.display().to_string())
    }

    fn named(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{}: {error}", self.path.display()))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| self.named(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| self.named(error))
    }
}

/// Whether two outputs would end up as one file, which need not exist yet.
pub fn is_same_place(a: &Path, b: &Path) -> bool {
    let place = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        fs::canonicalize(&path).ok().or_else(|| Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?)))
    };
    a == b || place(a).is_some_and(|own| Some(own) == place(b))
}

/// Writes a whole file through an [`Output`].
pub fn write(path: &Path, inputs: &[PathBuf], fill: impl FnOnce(&mut Output) -> Result<()>) -> Result<()> {
    let mut output = Output::create(path, inputs)?;
    fill(&mut output)?;
    output.commit()
}

fn open(path: &Path, inputs: &[PathBuf]) -> Result<(Box<dyn Write>, Option<Draft>)> {
    let existing = fs::metadata(path).ok();
    // Only regular files are compared: the comparison opens them, which would block on a named pipe.
    let handle = path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let is = |other: io::Result<Handle>| handle.is_some() && other.ok() == handle;
    for input in inputs.iter().filter(|input| input.is_file()) {
        ensure!(!is(Handle::from_path(input)), "this is the input {}; write to another file", input.display());
    }
    if path == Path::new("-") || path == Path::new("/dev/stdout") || is(Handle::stdout()) {
        return Ok((Box::new(io::stdout()), None));
    }
    if path == Path::new("/dev/stderr") || is(Handle::stderr()) {
        return Ok((Box::new(io::stderr()), None));
    }
    if let Some(existing) = &existing {
        ensure!(!existing.is_dir(), "this is a folder, not a file");
        if !existing.is_file() || path.starts_with("/dev/fd") {
            return Ok((Box::new(OpenOptions::new().append(true).open(path)?), None));
        }
        ensure!(!existing.permissions().readonly(), "the file is read-only");
    }
    // Through a symbolic link, it is the target that is replaced.
    let destination = if existing.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let draft = start_draft(destination, existing.map(|file| file.permissions()))?;
    Ok((Box::new(draft.file.try_clone()?), Some(draft)))
}

fn start_draft(destination: PathBuf, permissions: Option<Permissions>) -> Result<Draft> {
    let folder = destination.parent().filter(|folder| folder.is_dir()).context("its folder does not exist")?;
    // Creating the file ourselves gives it ordinary permissions, where a temporary file is private to its owner.
    let draft = tempfile::Builder::new().prefix(".dollygrip-").make_in(folder, |path| File::create_new(path));
    let (file, path) = draft.context("cannot write in its folder")?.into_parts();
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    Ok(Draft { file, path, destination })
}
