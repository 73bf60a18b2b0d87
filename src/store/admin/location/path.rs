//! Parses the path of a SQLite file.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

const NOT_A_PATH_OR_URL: &str = "is neither a plain path nor a database URL that the bot knows. \
                     Write a path such as data/mastermind.db, or postgres://user:password@host/database";

/// Characters that suggest a connection string or an unfilled placeholder, and not a path.
const NOT_PLAIN: [char; 12] = ['=', '@', ';', '?', '#', '"', '$', '%', '<', '>', '{', '}'];

/// Parses the path of an existing file, a plain path, or a `sqlite:`, `sqlite3:` or `file:` URL. Anything
/// else is a mistake, which must not become an empty database. No error quotes `text`, which may hold a
/// password.
pub fn parse(text: &str) -> Result<PathBuf, &'static str> {
    // A database's path is logged, so it must not hold a password.
    let may_hold_a_password = text.contains('=') || (text.contains(':') && text.contains('@'));
    if Path::new(text).is_file() && !may_hold_a_password {
        return Ok(text.into());
    }
    let (scheme, rest) = text.split_once(':').unwrap_or_default();
    let path = match scheme.to_ascii_lowercase().as_str() {
        "sqlite" | "sqlite3" | "file" => from_url(rest),
        _ => text.to_owned(),
    };
    if ["", ":memory:"].contains(&&*path) {
        return Err("must name a file, such as data/mastermind.db, or games would be lost on restart");
    }
    let path = to_native_path(&path)?;
    if is_plain(&path) { Ok(path) } else { Err(NOT_A_PATH_OR_URL) }
}

/// Whether the part of `path` below its existing folders has only ordinary names. A name may contain a colon
/// only in a time of day, as in `backup-10:00.db`.
fn is_plain(path: &Path) -> bool {
    let existing = path.ancestors().find(|folder| folder.is_dir());
    let rest = existing.and_then(|folder| path.strip_prefix(folder).ok()).unwrap_or(path).to_string_lossy();
    let starts_with_minutes = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count() == 2;
    !rest.contains(NOT_PLAIN) && rest.split(':').skip(1).all(starts_with_minutes)
}

/// The path in the part of a URL after its scheme. Empty if the URL asks for an in-memory database.
fn from_url(rest: &str) -> String {
    if rest.split_once('?').is_some_and(|(_, query)| query.contains("mode=memory")) {
        return String::new();
    }
    let local = rest.strip_prefix("//localhost").filter(|path| path.starts_with('/'));
    let path_and_query = local.or(rest.strip_prefix("//")).unwrap_or(rest);
    let path = percent_decode_str(path_and_query.split('?').next().unwrap_or_default()).decode_utf8_lossy();
    path.strip_prefix('/').filter(|path| has_drive(path)).unwrap_or(&path).to_owned()
}

/// Expands a leading `~/`. Outside Windows, also turns backslashes into slashes, and rejects drives and
/// network shares.
fn to_native_path(path: &str) -> Result<PathBuf, &'static str> {
    if !cfg!(windows) && (has_drive(path) || path.starts_with(r"\\")) {
        return Err(
            "names a Windows drive or share, and this is not Windows. Write a path such as data/mastermind.db",
        );
    }
    let path = if cfg!(windows) { path.to_owned() } else { path.replace('\\', "/") };
    let Some(inside) = path.strip_prefix("~/").or(path.strip_prefix("~\\")) else { return Ok(path.into()) };
    let home =
        std::env::home_dir().ok_or("starts with ~, and this user has no home folder. Write the full path")?;
    Ok(home.join(inside))
}

/// Whether the path starts with a Windows drive letter.
fn has_drive(path: &str) -> bool {
    matches!(path.as_bytes(), [letter, b':', b'\\' | b'/', ..] if letter.is_ascii_alphabetic())
}
