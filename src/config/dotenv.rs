//! Reads and writes `.env`. An error gives a line's number and never its text, since any line may hold the
//! token.

use std::io::{ErrorKind, Seek, Write};
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use encoding_rs::UTF_8;

use crate::files::{self, FileOwner};

pub const PATH: &str = ".env";

/// One `NAME=value` entry in `.env`.
pub struct Assignment {
    /// The number of its first line.
    pub line: usize,
    pub name: String,
    /// The text after the `=`, with its quotes and any trailing comment.
    written: String,
    /// The value as dotenvy has parsed it.
    parsed: String,
}

/// The contents of `.env`, or nothing if there is no such file.
pub fn read() -> Result<Vec<u8>> {
    match std::fs::read(PATH) {
        Ok(bytes) => Ok(bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => bail!(".env cannot be read: {error}. Make it a file that this user may read."),
    }
}

/// Sets a setting in `.env`, and returns whether the file is now unreadable to other users. `bot` is the user
/// whom the bot runs as, if that is known.
///
/// The file is written in place. A new one could not replace a `.env` that is mounted into a container, and
/// would have another owner under `sudo`.
pub fn save(name: &str, value: &str, bot: Option<FileOwner>) -> Result<bool> {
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

/// Returns `file` with `name=value` in place of each line that gives `name` a value. If there is none, the
/// setting replaces the last empty `name=` line that has no trailing comment, or else is appended.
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

/// Whether `byte` is the last byte of a line ending, given the byte after it.
fn ends_a_line(byte: u8, next: u8) -> bool {
    byte == b'\n' || (byte == b'\r' && next != b'\n')
}

/// Parses the file's assignments. Fails if dotenvy rejects the file, or wrongly treats a line as a
/// continuation of the previous one.
pub fn parse(bytes: &[u8]) -> Result<Vec<Assignment>> {
    let text = UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n") + "\n";
    // dotenvy reports no line numbers, so each of its results is matched to the next line that is not blank
    // or a comment.
    let mut lines = text.lines().map(str::trim).zip(1..);
    let is_assignment = |(source, _): &(&str, usize)| !source.is_empty() && !source.starts_with('#');
    let mut assignments = Vec::<Assignment>::new();
    for parsed in dotenvy::from_read_iter(text.as_bytes()) {
        let (source, line) = lines.find(is_assignment).unwrap_or_default();
        let Ok((name, parsed)) = parsed else { return Err(invalid_line(line)) };
        let (written_name, written) = source.split_once('=').unwrap_or_default();
        if written_name.split_whitespace().next_back() != Some(&name) {
            return Err(invalid_line(assignments.last().map_or(line, |previous| previous.line)));
        }
        if written.trim_start().starts_with(['"', '\'']) && !written.contains("\\n") {
            // A quoted value may go on over several lines.
            lines.by_ref().take(parsed.matches('\n').count()).for_each(drop);
        }
        assignments.push(Assignment { line, name, written: written.into(), parsed });
    }
    match assignments.last() {
        Some(last) if lines.any(|line| is_assignment(&line)) => Err(invalid_line(last.line)),
        _ => Ok(assignments),
    }
}

fn invalid_line(line: usize) -> anyhow::Error {
    anyhow!(
        "Failed to read .env, line {line}. Write NAME=value, and put the value in single quotes if it has a space, a \
         backslash, $ or #. Close every quote, and put a comment on a line of its own that starts with #."
    )
}

impl Assignment {
    /// The value, unquoted. Fails if dotenvy has silently read something other than what was written.
    pub fn value(&self) -> Result<&str> {
        let Self { line, name, written, parsed } = self;
        let uncommented = written.trim().split(" #").next().unwrap_or_default();
        let is_comment = written.starts_with('#') || written.trim() == "#";
        let is_substituted = uncommented.contains('$') && !uncommented.starts_with('\'');
        ensure!(
            !parsed.contains(char::REPLACEMENT_CHARACTER),
            ".env, line {line}: the value of {name} is not in the UTF-8 encoding. Save the file as UTF-8."
        );
        ensure!(
            !is_comment && !is_substituted && !parsed.contains('\n'),
            ".env, line {line}: put the value of {name} in single quotes, on one line. \
             Without them, a space, backslash, $ or # changes its meaning."
        );
        Ok(parsed)
    }
}
