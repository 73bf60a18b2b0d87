//! Reads and writes `.env`. An error gives a line's number and never its text, since any line may hold the
//! token.

use std::io::{ErrorKind, Seek, Write};
use std::path::Path;

use anyhow::{Result, bail};
use encoding_rs::UTF_8;

use crate::files::{self, Owner};

pub const PATH: &str = ".env";

/// A `NAME=value` line of the file.
pub struct Line {
    pub number: usize,
    pub name: String,
    /// The text after the `=`, with its quotes and any trailing comment.
    raw: String,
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
    // Other programs' lines may be in any encoding, so keep their bytes. Only a UTF-16 file is converted,
    // because a UTF-8 line cannot be added to it.
    let (text, encoding, _) = UTF_8.decode(file);
    let file = if encoding == UTF_8 { file } else { text.as_bytes() };
    let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let mut lines: Vec<_> = file.split_inclusive(|byte| b"\r\n".contains(byte)).map(<[u8]>::to_vec).collect();
    let lines_where = |is_wanted: fn(&Line) -> bool| {
        let is_ours = |line: &Line| line.name.eq_ignore_ascii_case(name) && is_wanted(line);
        (0..lines.len()).filter(|&at| parse(&lines[at]).iter().flatten().any(is_ours)).collect::<Vec<_>>()
    };
    let mut replaced = lines_where(|line| line.value().is_ok_and(|value| !value.is_empty()));
    if replaced.is_empty() {
        replaced.extend(lines_where(|line| !line.raw.contains('#')).pop());
    }
    if replaced.is_empty() {
        let unfinished_line = if text.is_empty() || text.ends_with('\n') { "" } else { ending };
        lines.push(format!("{unfinished_line}{name}={value}{ending}").into());
    }
    for at in replaced {
        // After a `\r`, any `\n` is a piece of its own.
        let ending = if lines[at].ends_with(b"\r") { "\r" } else { ending };
        lines[at] = format!("{name}={value}{ending}").into();
    }
    lines.concat()
}

/// Splits the file into its settings, skipping blank lines and comments. Each line is parsed separately,
/// because dotenvy's errors have no line number.
pub fn parse(bytes: &[u8]) -> Vec<Result<Line>> {
    let (text, ..) = UTF_8.decode(bytes);
    let lines = text.lines().flat_map(|line| line.split('\r')).map(str::trim).zip(1..);
    let parse = |(line, number): (&str, _)| match line.split_once('=') {
        Some((name, raw)) => {
            Ok(Line { number, name: name.trim_start_matches("export ").trim().into(), raw: raw.into() })
        }
        None => {
            bail!(".env, line {number}: write NAME=value, or start the line with # to make it a comment.")
        }
    };
    lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')).map(parse).collect()
}

impl Line {
    /// The line's value, unquoted. Fails if dotenvy cannot parse it, or would silently read something other
    /// than what was written.
    pub fn value(&self) -> Result<String> {
        let Self { number, name, raw } = self;
        let value = raw.trim();
        let bare = value.split(" #").next().unwrap_or_default();
        if bare.contains(char::REPLACEMENT_CHARACTER) {
            bail!(
                ".env, line {number}: the value of {name} is not in the UTF-8 encoding. Save the file as UTF-8."
            );
        }
        let is_misread =
            raw.starts_with('#') || value == "#" || (bare.contains('$') && !value.starts_with('\''));
        // A token is often pasted with `Bot ` before it, and dotenvy would refuse the space.
        let pasted = if *name == "DISCORD_TOKEN" { value.trim_start_matches("Bot ") } else { value };
        let line = format!("NAME={pasted}\n");
        match dotenvy::from_read_iter(line.as_bytes()).next() {
            Some(Ok((_, read))) if !is_misread && !read.contains('\n') => Ok(read),
            // Treat the backslashes as those of a Windows path, as in `data\new.db`, and not as escapes.
            _ if !is_misread && bare.contains('\\') => Ok(bare.to_owned()),
            _ => bail!(
                ".env, line {number}: put the value of {name} in single quotes. \
                 Without them, a space, $ or # changes its meaning."
            ),
        }
    }
}
