//! Lines typed in a terminal, with editing and history.

use rustyline::error::ReadlineError;
use rustyline::{Behavior, Cmd, Config, DefaultEditor, KeyEvent};

use super::outcome::Failure;
use super::watch;
use crate::core::Stopped;
use crate::text::{Lang, command as words};

pub(super) struct Prompt {
    editor: DefaultEditor,
    lang: Lang,
}

fn failure(error: &ReadlineError, lang: Lang) -> Failure {
    Failure::Input(words::cannot_read_terminal(error, lang))
}

impl Prompt {
    pub(super) fn new(lang: Lang) -> Result<Prompt, Failure> {
        // The prompt goes to the terminal even if the answers go to a file.
        let config = Config::builder().auto_add_history(true).behavior(Behavior::PreferTerm).build();
        let mut editor = DefaultEditor::with_config(config).map_err(|error| failure(&error, lang))?;
        // A Ctrl-D typed before the prompt is ready arrives as a NUL.
        editor.bind_sequence(KeyEvent::from('\0'), Cmd::EndOfFile);
        Ok(Prompt { editor, lang })
    }

    /// What was typed, which is several lines if they were pasted, or `None` once the user leaves.
    pub(super) fn ask(&mut self, question: &str) -> Result<Option<String>, Failure> {
        // A Ctrl-C that stopped the last search has done its work.
        watch::reset();
        match self.editor.readline(question) {
            Ok(line) if words::is_quit(&line) => Ok(None),
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => Err(Stopped::Cancelled.into()),
            Err(error) => Err(failure(&error, self.lang)),
        }
    }
}
