//! Reads `.env`. An error names a line and never quotes it, since any line may hold the token.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::tidy;

/// The settings among `names` that the file gives a value.
pub fn read(path: &Path, names: &[&'static str]) -> Result<HashMap<&'static str, String>> {
    match std::fs::read(path) {
        Ok(bytes) => parse(&bytes, names),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(HashMap::new()),
        Err(error) => bail!(".env cannot be read: {error}. Make it a file that this user may read."),
    }
}

pub fn parse(bytes: &[u8], names: &[&'static str]) -> Result<HashMap<&'static str, String>> {
    if bytes.contains(&0) {
        bail!(".env seems to be saved as UTF-16. Save it as UTF-8.");
    }
    let text = str::from_utf8(bytes).ok().context(".env is not in the UTF-8 encoding. Save it as UTF-8.")?;
    let mut values = HashMap::new();
    // One line at a time, because dotenvy's errors have no line number.
    for (line, number) in
        text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')).zip(1..)
    {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let Some((key, raw)) = line.split_once('=') else {
            bail!(".env, line {number}: write NAME=value, or start the line with # to make it a comment.");
        };
        // Another program's settings may share the file.
        let key = key.trim_start_matches("export ").trim();
        let Some(&name) = names.iter().find(|name| name.eq_ignore_ascii_case(key)) else { continue };
        let value = value(raw).with_context(|| {
            format!(
                ".env, line {number}: put the value of {name} in single quotes. \
                 Without them, a space, $, # or \\ changes its meaning."
            )
        })?;
        if let Some(value) = tidy(&value)
            && values.insert(name, value.clone()).is_some_and(|earlier| earlier != value)
        {
            bail!(".env, line {number}: {name} already has another value on an earlier line. Keep one.");
        }
    }
    Ok(values)
}

/// `None` where dotenvy would fail, or would quietly read something else than was written.
fn value(raw: &str) -> Option<String> {
    let value = raw.trim();
    let before_comment = value.split(" #").next().unwrap_or_default();
    if raw.starts_with('#') || value == "#" || (before_comment.contains('$') && !value.starts_with('\'')) {
        return None;
    }
    let value = value.strip_prefix("Bot ").unwrap_or(value);
    let (_, value) = dotenvy::from_read_iter(format!("NAME={value}\n").as_bytes()).next()?.ok()?;
    Some(value)
}
