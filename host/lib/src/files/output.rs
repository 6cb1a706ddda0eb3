//! Output files, which appear whole or not at all, and never in the place of an input.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

/// A file being written. Dropping it without [`commit`](Self::commit) leaves what was there before.
pub struct Output {
    path: PathBuf,
    writer: BufWriter<Box<dyn Write>>,
    /// `None` for a device or a pipe, which cannot be replaced and is written directly.
    draft: Option<Draft>,
}

/// What has been written so far. The file has no name, so the system removes it however the program ends.
struct Draft {
    file: File,
    folder: PathBuf,
    destination: PathBuf,
    /// Those of the file that it will replace.
    permissions: Option<Permissions>,
}

/// Drops what is written once the reader of a pipe has gone. So after `| head` a command still writes its other
/// outputs, and its exit status still gives its verdict.
pub struct IgnoreClosedPipe<W>(pub W);

impl<W: Write> Write for IgnoreClosedPipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}

fn unless_closed<T>(result: io::Result<T>, instead: T) -> io::Result<T> {
    result.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(instead) } else { Err(error) })
}

impl Output {
    /// Starts the file at `path`, unless it is one of `inputs` under any name. `-` is standard output.
    pub fn create(path: &Path, inputs: &[PathBuf]) -> Result<Self> {
        let (writer, draft) = open(path, inputs).with_context(|| path.display().to_string())?;
        Ok(Self::new(path, Box::new(IgnoreClosedPipe(writer)), draft))
    }

    /// Standard output, for a command that has nothing else to do: a closed pipe is an error, which ends it early.
    pub fn while_read() -> Self {
        Self::new(Path::new("-"), Box::new(io::stdout()), None)
    }

    fn new(path: &Path, writer: Box<dyn Write>, draft: Option<Draft>) -> Self {
        Self { path: path.to_owned(), writer: BufWriter::with_capacity(1 << 16, writer), draft }
    }

    /// Puts the finished file in its place.
    pub fn commit(mut self) -> Result<()> {
        self.flush()?;
        let Self { path, writer, draft } = self;
        drop(writer);
        draft.map_or(Ok(()), Draft::put_in_place).with_context(|| path.display().to_string())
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
    let draft = Draft::start(destination, existing.map(|file| file.permissions()))?;
    Ok((Box::new(draft.file.try_clone()?), Some(draft)))
}

impl Draft {
    fn start(destination: PathBuf, permissions: Option<Permissions>) -> Result<Self> {
        let folder = destination.parent().filter(|folder| folder.is_dir()).context("its folder does not exist")?;
        let file = tempfile::tempfile_in(folder).context("cannot write in its folder")?;
        Ok(Self { file, folder: folder.into(), destination, permissions })
    }

    /// A file with no name cannot be renamed, so it is copied to one that has a name for that moment only.
    fn put_in_place(mut self) -> io::Result<()> {
        // Creating the file ourselves gives it ordinary permissions, where a temporary file is private to its owner.
        let mut builder = tempfile::Builder::new();
        let copy = builder.prefix("dollygrip-").suffix(".part").make_in(&self.folder, |path| File::create_new(path))?;
        let (mut copy, path) = copy.into_parts();
        if let Some(permissions) = self.permissions {
            copy.set_permissions(permissions)?;
        }
        self.file.rewind()?;
        io::copy(&mut self.file, &mut copy)?;
        copy.sync_all()?;
        drop(copy);
        Ok(path.persist(self.destination)?)
    }
}
