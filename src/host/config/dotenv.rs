//! Reads and writes `.env`. An error gives a line's number and never its text, since any line may hold the
//! token.

use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Result, bail};
use encoding_rs::UTF_8;
use tempfile::NamedTempFile;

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

/// Adds a setting to `.env`. The file is replaced atomically, by one that only its owner may read.
pub fn save(name: &str, value: &str) -> Result<()> {
    // If `.env` is a symlink, replace its target and keep the link.
    let path = std::fs::canonicalize(PATH).unwrap_or(Path::new(".").join(PATH));
    let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    draft.write_all(&with_setting(&read()?, name, value))?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// Returns `file` with `name=value` in it, for a setting that has no value yet. The new line replaces the
/// last line of that name without a `#`, or else is appended.
pub fn with_setting(file: &[u8], name: &str, value: &str) -> Vec<u8> {
    // Other programs' lines may be in any encoding, so keep their bytes. Only a UTF-16 file is converted,
    // because a UTF-8 line cannot be added to it.
    let (text, encoding, _) = UTF_8.decode(file);
    let file = if encoding == UTF_8 { file } else { text.as_bytes() };
    let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let setting = format!("{name}={value}{ending}");
    let mut lines: Vec<_> = file.split_inclusive(|&byte| byte == b'\n').collect();
    let is_blank_one = |line: &[u8]| matches!(&parse(line)[..], [Ok(only)] if only.name.eq_ignore_ascii_case(name) && !only.raw.contains('#'));
    match lines.iter().rposition(|line| is_blank_one(line)) {
        Some(at) => lines[at] = setting.as_bytes(),
        None if text.is_empty() || text.ends_with('\n') => lines.push(setting.as_bytes()),
        None => lines.extend([ending, &setting].map(str::as_bytes)),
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
        let line = format!("NAME={}\n", value.strip_prefix("Bot ").unwrap_or(value));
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
