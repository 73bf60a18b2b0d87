//! Lines from a person, with editing and history, or from a script, as they come.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::time::Duration;

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};
use tokio::sync::mpsc;

const PROMPT: &str = "> ";

/// The rest of a longer line is dropped. No command comes near it.
const MAX_LINE_BYTES: u64 = 4096;

/// A script that holds its pipe open after the game gets this long to ask for a review.
const SCRIPT_PATIENCE: Duration = Duration::from_millis(500);

pub enum Input {
    Editor(Box<DefaultEditor>),
    Plain(mpsc::Receiver<String>),
}

impl Input {
    /// The editor draws with escape codes, which a script that asks for plain output does not expect.
    pub fn open(may_be_styled: bool) -> io::Result<Self> {
        if !(may_be_styled && io::stdin().is_terminal()) {
            return Ok(Self::Plain(read_lines()));
        }
        // Each line of a paste is then a guess of its own.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        DefaultEditor::with_config(config).map(|editor| Self::Editor(editor.into())).map_err(io::Error::other)
    }

    /// `None` at the end of the input.
    pub async fn prompt(&mut self) -> io::Result<Option<String>> {
        let lines = match self {
            Self::Editor(editor) => return edit_line(editor),
            Self::Plain(lines) => lines,
        };
        let mut out = io::stdout();
        out.write_all(PROMPT.as_bytes()).and_then(|()| out.flush())?;
        let line = lines.recv().await;
        // Only a person's Enter moves to a new line by itself.
        if line.is_none() || !io::stdin().is_terminal() {
            writeln!(out)?;
        }
        Ok(line)
    }

    /// A person is asked the `question`. A script is not, and may have no more to say.
    pub async fn offer(&mut self, question: &str) -> io::Result<Option<String>> {
        match self {
            Self::Plain(lines) if !io::stdin().is_terminal() => {
                Ok(tokio::time::timeout(SCRIPT_PATIENCE, lines.recv()).await.ok().flatten())
            }
            _ => {
                writeln!(io::stdout(), "{question}")?;
                self.prompt().await
            }
        }
    }
}

/// It blocks, which holds up nothing: the game has only this player.
fn edit_line(editor: &mut DefaultEditor) -> io::Result<Option<String>> {
    match editor.readline(PROMPT) {
        Ok(line) => Ok(Some(line)),
        Err(ReadlineError::Eof) => Ok(None),
        Err(ReadlineError::Interrupted) => Err(io::ErrorKind::Interrupted.into()),
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => Ok(Some("�".into())),
        Err(error) => Err(io::Error::other(error)),
    }
}

/// On a thread of its own, since a read of standard input cannot be cancelled.
fn read_lines() -> mpsc::Receiver<String> {
    let (sender, lines) = mpsc::channel(1);
    std::thread::spawn(move || -> io::Result<()> {
        let mut input = io::stdin().lock();
        loop {
            let mut line = Vec::new();
            if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
                return Ok(());
            }
            // The mark makes a cut line a mistake, even if what is left of it looks like a guess.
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
