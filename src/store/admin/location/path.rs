//! Parses the path of a SQLite file, and rejects text that is clearly something else.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

const FORMS: &str = "is neither a file's path nor a database URL that the bot knows. \
                     Write a path such as data/mastermind.db, or postgres://user:password@host/database";

const UNRESOLVED: &str = "holds a placeholder that nothing has filled in. Correct the reference, or write the value \
                          itself: a path such as data/mastermind.db, or postgres://user:password@host/database";

/// Parses a plain path, or a `sqlite:`, `sqlite3:` or `file:` URL. No error quotes `text`, which may hold a
/// password.
pub fn parse(text: &str) -> Result<PathBuf, &'static str> {
    if is_placeholder(text) {
        return Err(UNRESOLVED);
    }
    let (scheme, rest) = text.split_once(':').unwrap_or_default();
    let path = match scheme.to_ascii_lowercase().as_str() {
        "sqlite" | "sqlite3" | "file" => from_url(rest),
        _ if is_connection_string(text) => return Err(FORMS),
        _ => text.to_owned(),
    };
    if ["", ":memory:"].contains(&&*path) {
        return Err("must name a file, such as data/mastermind.db, or games would be lost on restart");
    }
    on_this_system(&path)
}

/// The paths that version 1.0, which parsed `text` more literally, may have created a database at.
pub fn legacy_paths(text: &str) -> [PathBuf; 2] {
    let path = match text.split_once(':') {
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("sqlite") => {
            decode(rest.strip_prefix("//").unwrap_or(rest))
        }
        _ => text.to_owned(),
    };
    // Version 1.0 read `\n` in `.env` as a newline.
    [path.replace("\\n", "\n").into(), path.into()]
}

/// The path in the part of a URL after its scheme. Empty if the URL asks for an in-memory database.
fn from_url(rest: &str) -> String {
    if rest.split_once('?').is_some_and(|(_, query)| query.contains("mode=memory")) {
        return String::new();
    }
    let local = rest.strip_prefix("//localhost").filter(|path| path.starts_with('/'));
    let path = decode(local.or(rest.strip_prefix("//")).unwrap_or(rest));
    path.strip_prefix('/').filter(|path| has_drive(path)).unwrap_or(&path).to_owned()
}

fn decode(path_and_query: &str) -> String {
    percent_decode_str(path_and_query.split('?').next().unwrap_or_default()).decode_utf8_lossy().into_owned()
}

/// Expands `~`. Outside Windows, also turns backslashes into slashes, and rejects drives and network shares.
fn on_this_system(path: &str) -> Result<PathBuf, &'static str> {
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

fn has_drive(path: &str) -> bool {
    matches!(path.as_bytes(), [letter, b':', b'\\' | b'/', ..] if letter.is_ascii_alphabetic())
}

/// Whether `text` has an unexpanded placeholder, such as `${{Db.URL}}`, `$URL`, `{{ url }}`, `%URL%` or
/// `<your url>`.
fn is_placeholder(text: &str) -> bool {
    let is_name = |name: &str| name.len() > 2 && name.chars().all(|c| c.is_ascii_alphabetic() || c == '_');
    let is_for_windows =
        text.strip_prefix('%').and_then(|rest| rest.split_once('%')).is_some_and(|it| is_name(it.0));
    ["${", "$(", "{{"].iter().any(|mark| text.contains(mark))
        || text.starts_with(['$', '<'])
        || is_for_windows
}

/// Whether `text` looks like a database server's connection string. A colon or an `@` alone is not enough,
/// since a file may be named `backup-10:00.db`.
fn is_connection_string(text: &str) -> bool {
    const SCHEMES: [&str; 10] =
        ["jdbc", "odbc", "r2dbc", "pg", "pgsql", "mysql", "mariadb", "mssql", "sqlserver", "libsql"];
    const KEYS: [&str; 14] = [
        "host",
        "hostaddr",
        "port",
        "dbname",
        "database",
        "user",
        "username",
        "password",
        "pwd",
        "server",
        "source",
        "service",
        "sslmode",
        "database_url",
    ];
    let text = text.to_ascii_lowercase();
    let (first_folder, below) = text.split_once(['/', '\\']).unwrap_or((&text, ""));
    let (before_colon, after_colon) = first_folder.split_once(':').unwrap_or_default();
    let has_key = |word: &str| word.split_once('=').is_some_and(|(key, _)| KEYS.contains(&key));
    let has_password =
        !before_colon.is_empty() && !has_drive(&text) && text[before_colon.len()..].contains('@');
    let has_user = first_folder.contains('@') && !below.is_empty() && !below.contains('.');
    let has_port = after_colon.parse::<u16>().is_ok_and(|port| port > 1000);
    (text.contains("://") && !has_drive(&text))
        || SCHEMES.contains(&before_colon)
        || text.replace(" =", "=").split([' ', ';', '&', '?']).any(has_key)
        || has_password
        // A PostgreSQL URL that has lost its colon.
        || (first_folder.starts_with("postgres") && below.starts_with('/'))
        || has_user
        || has_port
}
