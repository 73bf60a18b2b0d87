//! Reads lines of input: from a person, with editing and history, or unedited from a script.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::time::Duration;

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};
use tokio::sync::mpsc;

const PROMPT: &str = "> ";

/// The maximum length of an unedited line. The rest of a longer line is dropped. No valid command is nearly
/// this long.
const MAX_LINE_BYTES: u64 = 4096;

/// How long to wait for a script to ask for a review, if it keeps its pipe open after the game.
const SCRIPT_TIMEOUT: Duration = Duration::from_millis(500);

pub enum Input {
    Editor(Box<DefaultEditor>),
    Plain(mpsc::Receiver<String>),
}

impl Input {
    /// Uses the line editor only on a terminal and if `may_be_styled`, since the editor writes escape codes.
    pub fn open(may_be_styled: bool) -> io::Result<Self> {
        if !(may_be_styled && io::stdin().is_terminal()) {
            return Ok(Self::Plain(read_lines()));
        }
        // Without bracketed paste, each pasted line is a separate guess.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        DefaultEditor::with_config(config).map(|editor| Self::Editor(editor.into())).map_err(io::Error::other)
    }

    /// Shows the prompt and reads a line. `None` at the end of the input.
    pub async fn prompt(&mut self) -> io::Result<Option<String>> {
        let lines = match self {
            Self::Editor(editor) => return edit_line(editor),
            Self::Plain(lines) => lines,
        };
        let mut out = io::stdout();
        out.write_all(PROMPT.as_bytes()).and_then(|()| out.flush())?;
        let line = lines.recv().await;
        // A terminal echoes the newline of a typed line. In any other case, write one.
        if line.is_none() || !io::stdin().is_terminal() {
            writeln!(out)?;
        }
        Ok(line)
    }

    pub fn is_typed_by_a_person(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// The line that a script sends after its game, if one comes within `SCRIPT_TIMEOUT`.
    pub async fn line_after_game(&mut self) -> Option<String> {
        let Self::Plain(lines) = self else { return None };
        tokio::time::timeout(SCRIPT_TIMEOUT, lines.recv()).await.ok()?
    }
}

/// Reads a line with the editor. Blocking the runtime is harmless, since there is only one player.
fn edit_line(editor: &mut DefaultEditor) -> io::Result<Option<String>> {
    match editor.readline(PROMPT) {
        Ok(line) => Ok(Some(line)),
        Err(ReadlineError::Eof) => Ok(None),
        Err(ReadlineError::Interrupted) => Err(io::ErrorKind::Interrupted.into()),
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => Ok(Some("�".into())),
        Err(error) => Err(io::Error::other(error)),
    }
}

/// Reads standard input on its own thread, since such a read cannot be cancelled.
fn read_lines() -> mpsc::Receiver<String> {
    let (sender, lines) = mpsc::channel(1);
    std::thread::spawn(move || -> io::Result<()> {
        let mut input = io::stdin().lock();
        loop {
            let mut line = Vec::new();
            if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
                return Ok(());
            }
            // Mark a truncated line so that it fails to parse, even if the part that is kept looks like a
            // guess.
            if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") && input.skip_until(b'\n')? > 1 {
                line.extend("‹cut›".bytes());
            }
            if sender.blocking_send(String::from_utf8_lossy(&line).into_owned()).is_err() {
                return Ok(());
            }
        }
    });
    lines
}
