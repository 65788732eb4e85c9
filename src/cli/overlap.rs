//! A command may not write to a file that it reads, nor write two things to one file.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use same_file::Handle;

use super::outcome::Failure;
use super::output::{names_a_stream, names_standard_output};
use crate::text::{Lang, command as words, quoted};

/// The flags whose path is written. Any other path is read.
const OUTPUT_FLAGS: [&str; 2] = ["output", "plot"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    Read,
    /// Written where it stands. Streams may share a file, as after `2>&1`.
    Stream,
    Replace,
}

/// A file, whatever name or link leads to it.
#[derive(PartialEq, Eq)]
enum Identity {
    Existing(Handle),
    Future { folder: Handle, name: String },
}

struct FileUse {
    name: String,
    access: Access,
    file: Identity,
}

/// Only a regular file has an identity: a terminal, a pipe or `/dev/null` holds nothing to lose.
fn identify_open(handle: io::Result<Handle>) -> Option<Identity> {
    let handle = handle.ok()?;
    handle.as_file().metadata().ok()?.is_file().then_some(Identity::Existing(handle))
}

fn identify(path: &Path) -> Option<Identity> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => identify_open(Handle::from_path(path)),
        // Opening a named pipe would wait for its other end.
        Ok(_) => None,
        Err(_) => {
            let path = std::path::absolute(path).ok()?;
            let folder = Handle::from_path(path.parent().filter(|folder| folder.is_dir())?).ok()?;
            let name = path.file_name()?.to_string_lossy();
            let ignores_case = cfg!(any(windows, target_os = "macos"));
            Some(Identity::Future {
                folder,
                name: if ignores_case { name.to_lowercase() } else { name.into() },
            })
        }
    }
}

/// The files that the flags name, then those that the standard streams are redirected to.
fn files_in_use(flags: &ArgMatches, lang: Lang) -> Vec<FileUse> {
    let mut uses = Vec::new();
    for flag in flags.ids().map(|id| id.as_str()) {
        let Ok(Some(paths)) = flags.try_get_many::<PathBuf>(flag) else { continue };
        for path in paths {
            let access = match OUTPUT_FLAGS.contains(&flag) {
                true if names_standard_output(path) => continue,
                true if names_a_stream(path) => Access::Stream,
                true => Access::Replace,
                false if path == Path::new("-") => continue,
                false => Access::Read,
            };
            let name = format!("--{flag} {}", quoted(&path.to_string_lossy(), lang));
            uses.extend(identify(path).map(|file| FileUse { name, access, file }));
        }
    }
    for (name, access, handle) in [
        (words::standard_input(lang), Access::Read, Handle::stdin()),
        (words::standard_output(lang), Access::Stream, Handle::stdout()),
        (words::standard_error(lang), Access::Stream, Handle::stderr()),
    ] {
        uses.extend(identify_open(handle).map(|file| FileUse { name, access, file }));
    }
    uses
}

/// Refuses a command, before it opens anything, if one of its outputs is also an input or another output.
pub(super) fn refuse_shared_files(flags: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let uses = files_in_use(flags, lang);
    for (place, first) in uses.iter().enumerate() {
        for second in &uses[place + 1..] {
            let may_share = first.access == second.access && first.access != Access::Replace;
            if first.file == second.file && !may_share {
                return Err(Failure::Input(words::same_file(&first.name, &second.name, lang)));
            }
        }
    }
    Ok(())
}
