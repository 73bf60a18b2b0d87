//! Reads and writes `.env`. An error gives a line's number and never its text, since any line may hold the
//! token.

use std::cell::Cell;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::Path;

use anyhow::{Result, bail};
use encoding_rs::UTF_8;

use crate::files::{self, Owner};

pub const PATH: &str = ".env";

/// A `NAME=value` of the file.
pub struct Assignment {
    /// The number of its first line.
    pub line: usize,
    pub name: String,
    /// The text after the `=`, with its quotes and any trailing comment.
    written: String,
    /// What dotenvy makes of that text, if it accepts it.
    parsed: Option<String>,
}

/// The contents of `.env`, or nothing if there is no such file.
pub fn read() -> Result<Vec<u8>> {
    match std::fs::read(PATH) {
        Ok(bytes) => Ok(bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => bail!(".env cannot be read: {error}. Make it a file that this user may read."),
    }
}

/// Sets a setting in `.env`, and returns whether the file is now closed to other users. `bot` is the user whom the
/// bot runs as, if that is known.
///
/// The file is written in place. A new one could not replace a `.env` that is mounted into a container, and would
/// have another owner under `sudo`.
pub fn save(name: &str, value: &str, bot: Option<Owner>) -> Result<bool> {
    let path = Path::new(PATH);
    let before = read()?;
    let is_private = files::make_private(path, bot);
    let mut file = files::open_or_create(path, bot)?;
    let mut overwrite = |bytes: &[u8]| {
        file.rewind()?;
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)?;
        file.sync_all()
    };
    // The old content needs no new space, so it can be put back even on a full disk.
    overwrite(&with_setting(&before, name, value)).inspect_err(|_| drop(overwrite(&before)))?;
    Ok(is_private)
}

/// Returns `file` with `name=value` in place of each line that gives `name` a value. If there is none, the setting
/// replaces the last line of that name without a `#`, or else is appended.
pub fn with_setting(file: &[u8], name: &str, value: &str) -> Vec<u8> {
    let ours = Vec::from_iter(
        parse(file).into_iter().flatten().filter(|assignment| assignment.name.eq_ignore_ascii_case(name)),
    );
    let has_value = |assignment: &&Assignment| assignment.value().is_ok_and(|value| !value.is_empty());
    let mut replaced = Vec::from_iter(ours.iter().filter(has_value));
    if replaced.is_empty() {
        replaced.extend(ours.iter().rfind(|assignment| !assignment.written.contains('#')));
    }
    // Other programs' lines may be in any encoding, so keep their bytes. Only a UTF-16 file is converted,
    // because a UTF-8 line cannot be added to it.
    let (text, encoding, _) = UTF_8.decode(file);
    let file = if encoding == UTF_8 { file } else { text.as_bytes() };
    let ending = ["\r\n", "\r"].into_iter().find(|ending| text.contains(ending)).unwrap_or("\n");
    let setting = format!("{name}={value}{ending}");
    let mut lines = Vec::from_iter(file.chunk_by(|&byte, &next| !ends_a_line(byte, next)));
    for assignment in &replaced {
        lines[assignment.line - 1] = setting.as_bytes();
    }
    if replaced.is_empty() {
        if !text.is_empty() && !text.ends_with(['\r', '\n']) {
            lines.push(ending.as_bytes());
        }
        lines.push(setting.as_bytes());
    }
    lines.concat()
}

fn ends_a_line(byte: u8, next: u8) -> bool {
    byte == b'\n' || (byte == b'\r' && next != b'\n')
}

/// The file's assignments. One is an error only where its name or its end is unclear, since another program's values
/// need not be valid here.
pub fn parse(bytes: &[u8]) -> Vec<Result<Assignment>> {
    let text = UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n") + "\n";
    let text = with_single_blanks_before_comments(&text);
    let position = Cell::new(0);
    let mut start = 0;
    let mut assignments = Vec::new();
    for parsed in dotenvy::from_read_iter(Tracked { text: text.as_bytes(), position: &position }) {
        let is_skipped = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with('#');
        start += text[start..].split_inclusive('\n').take_while(is_skipped).map(str::len).sum::<usize>();
        let line = 1 + text[..start].matches('\n').count();
        let source = text[start..position.get()].trim();
        start = position.get();
        assignments.push(Assignment::new(line, source, parsed.ok().map(|(_, value)| value)));
    }
    assignments
}

/// dotenvy overlooks a comment that follows an even number of blanks, and an apostrophe in it then opens a quote.
fn with_single_blanks_before_comments(text: &str) -> String {
    let pieces = text.split('#').map(|piece| match piece.strip_suffix([' ', '\t']) {
        Some(before) => format!("{} ", before.trim_end_matches([' ', '\t'])),
        None => piece.to_owned(),
    });
    Vec::from_iter(pieces).join("#")
}

/// A reader that shows how far it has been read. dotenvy gives no positions, and a message needs the line.
struct Tracked<'a> {
    text: &'a [u8],
    position: &'a Cell<usize>,
}

impl Read for Tracked<'_> {
    /// Reads one byte, so that dotenvy's buffer never runs ahead of its parser.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.text[self.position.get()..].take(1).read(buffer)?;
        self.position.set(self.position.get() + count);
        Ok(count)
    }
}

impl Assignment {
    fn new(line: usize, source: &str, parsed: Option<String>) -> Result<Self> {
        let Some((name, written)) = source.split_once('=') else {
            bail!(".env, line {line}: write NAME=value, or start the line with # to make it a comment.")
        };
        let is_quoted = parsed.is_some() && written.trim_start().starts_with(['"', '\'']);
        if source.contains('\n') && !is_quoted {
            bail!(
                ".env, line {line}: a quote is not closed, and takes in the lines below. Close or remove it."
            );
        }
        Ok(Self {
            line,
            name: name.trim_start_matches("export ").trim().into(),
            written: written.into(),
            parsed,
        })
    }

    /// The value, unquoted. Fails if dotenvy refuses it, or would silently read something other than what was
    /// written.
    pub fn value(&self) -> Result<&str> {
        let Self { line, name, written, parsed } = self;
        let uncommented = written.trim().split(" #").next().unwrap_or_default();
        let is_comment = written.starts_with('#') || written.trim() == "#";
        let is_substituted = uncommented.contains('$') && !uncommented.starts_with('\'');
        match parsed {
            Some(value) if value.contains(char::REPLACEMENT_CHARACTER) => {
                bail!(
                    ".env, line {line}: the value of {name} is not in the UTF-8 encoding. Save the file as UTF-8."
                )
            }
            Some(value) if !is_comment && !is_substituted && !value.contains('\n') => Ok(value),
            _ => bail!(
                ".env, line {line}: put the value of {name} in single quotes, on one line. \
                 Without them, a space, backslash, $ or # changes its meaning."
            ),
        }
    }
}
