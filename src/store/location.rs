//! Where the database is.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use sqlx::ConnectOptions;
use sqlx::any::AnyConnectOptions;

/// It displays without its password.
#[derive(Clone)]
pub enum Location {
    File(PathBuf),
    Postgres(Box<AnyConnectOptions>),
    /// For the terminal, which writes no file.
    Memory,
}

impl FromStr for Location {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (scheme, rest) = text.split_once(':').unwrap_or_default();
        let path = match scheme.to_ascii_lowercase().as_str() {
            "postgres" | "postgresql" => {
                let bad = "is not a valid PostgreSQL URL. Write postgres://user:password@host/database, \
                           with any symbols in the password percent-encoded";
                return text.parse().map(|options| Self::Postgres(Box::new(options))).map_err(|_| bad);
            }
            "sqlite" => {
                let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
                let path =
                    if query.contains("mode=memory") { "" } else { path.strip_prefix("//").unwrap_or(path) };
                percent_decode_str(path).decode_utf8_lossy().into_owned()
            }
            _ if rest.starts_with("//") => {
                return Err("must be a file's path, a sqlite: URL or a postgres:// URL");
            }
            _ => text.to_owned(),
        };
        match path.as_str() {
            "" | ":memory:" => {
                Err("must name a file, such as data/mastermind.db, or games would be lost on restart")
            }
            _ => Ok(Self::File(path.into())),
        }
    }
}

impl Location {
    pub(super) fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            _ => None,
        }
    }

    pub fn is_sqlite(&self) -> bool {
        !matches!(self, Self::Postgres(_))
    }

    pub(super) fn options(&self, writable: bool) -> sqlx::Result<AnyConnectOptions> {
        sqlx::any::install_default_drivers();
        let options = match self {
            Self::Postgres(options) => (**options).clone(),
            // A name lets the pool's connections share it.
            Self::Memory => format!("sqlite:file:game{}?mode=memory", rand::random::<u64>()).parse()?,
            Self::File(path) => {
                let path = std::path::absolute(path)?;
                let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
                format!("sqlite:{path}?mode={}", if writable { "rw" } else { "ro" }).parse()?
            }
        };
        Ok(AnyConnectOptions::disable_statement_logging(options))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Memory => f.write_str("in memory"),
            Self::Postgres(options) => {
                let url = &options.database_url;
                write!(f, "postgres://{}{}", url.host_str().unwrap_or_default(), url.path())
            }
        }
    }
}
