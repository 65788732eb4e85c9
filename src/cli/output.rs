//! Where a command writes: standard output, or a file that takes its name only when it is whole.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

use super::outcome::Failure;
use super::watch;
use crate::text::{Lang, command as words, quoted};

/// What people may hope for from a file's name, and no command writes.
const UNWRITTEN: [&str; 9] = ["pdf", "png", "jpg", "jpeg", "doc", "docx", "xls", "xlsx", "parquet"];

pub(super) enum Output {
    Standard(io::Stdout),
    /// A device or a pipe, which cannot be replaced.
    Stream(File),
    /// A file beside the one at this path. It is deleted if it is dropped unfinished.
    Draft(NamedTempFile, PathBuf),
}

/// The extension of `path`, in lower case.
pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) fn names_standard_output(path: &Path) -> bool {
    ["-", "/dev/stdout"].map(Path::new).contains(&path)
}

/// Whether `path` is a device or a descriptor, which is written where it stands and never replaced.
pub(super) fn names_a_stream(path: &Path) -> bool {
    ["/dev", "/dev/fd", "/proc/self/fd"].iter().any(|folder| path.parent() == Some(Path::new(folder)))
}

fn open(path: &Path) -> io::Result<Output> {
    let existing = fs::metadata(path).ok();
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    if existing.as_ref().is_some_and(|found| names_a_stream(path) || !found.is_file()) {
        return File::options().append(true).open(path).map(Output::Stream);
    }
    if existing.as_ref().is_some_and(|found| found.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // A link stays a link, and the file behind it is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    // Ctrl-C must leave time to delete the draft.
    watch::catch_interrupts();
    let draft = Builder::new()
        .prefix(".make24-")
        .make_in(path.parent().unwrap_or(&path), |name| File::create_new(name))?;
    existing.map_or(Ok(()), |found| draft.as_file().set_permissions(found.permissions()))?;
    Ok(Output::Draft(draft, path))
}

impl Output {
    /// The file at `path`, or standard output if there is none or it is `-`. It will hold `kind` of text.
    pub(super) fn create(path: Option<&Path>, kind: &str, lang: Lang) -> Result<Output, Failure> {
        let Some(path) = path.filter(|&path| !names_standard_output(path)) else {
            return Ok(Output::Standard(io::stdout()));
        };
        let (name, extension) = (quoted(&path.to_string_lossy(), lang), extension(path));
        let refusal = |cause: String| Failure::Input(words::cannot_write(&name, cause, lang));
        if UNWRITTEN.contains(&extension.as_str()) {
            return Err(refusal(words::other_format(kind, extension, lang)));
        }
        open(path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => refusal(words::no_folder(lang)),
            _ => refusal(words::cause(&error, lang)),
        })
    }

    pub(super) fn is_standard(&self) -> bool {
        matches!(self, Output::Standard(_))
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.is_standard() && io::stdout().is_terminal()
    }

    /// Gives a file its name.
    pub(super) fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        if let Output::Draft(draft, path) = self {
            draft.as_file().sync_all()?;
            draft.persist(path)?;
        }
        Ok(())
    }

    /// Writes `text` as all that there is.
    pub(super) fn finish_with(mut self, text: &str) -> io::Result<()> {
        self.write_all(text.as_bytes())?;
        self.finish()
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Output::Standard(out) => out,
            Output::Stream(file) => file,
            Output::Draft(draft, _) => draft.as_file_mut(),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}
