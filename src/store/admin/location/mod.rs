//! Parses a database's location, such as the value of `DATABASE_URL`.

mod path;
mod postgres;

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::ConnectOptions;
use sqlx::any::AnyConnectOptions;

use super::companions;
use crate::files::FileOwner;

/// The database's file if `DATABASE_URL` is not set.
pub const DEFAULT_FILE: &str = "data/mastermind.db";

/// Where a database is: in a SQLite file, on a PostgreSQL server, or in memory. `Display` omits any password.
#[derive(Clone)]
pub enum Location {
    File(PathBuf),
    Postgres(Box<postgres::Server>),
    /// An in-memory SQLite database, for the terminal game, which writes no file.
    Memory,
}

/// What a connection may do to a SQLite file. It makes no difference on PostgreSQL.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

impl FromStr for Location {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once(':').unwrap_or_default().0.to_ascii_lowercase().as_str() {
            "postgres" | "postgresql" => postgres::parse(text).map(|server| Self::Postgres(server.into())),
            _ => path::parse(text).map(Self::File),
        }
    }
}

impl Location {
    /// A warning to show the host once, about a problem that does not stop the bot from running.
    pub fn warning(&self) -> Option<String> {
        match self {
            Self::Postgres(server) if !server.ignored.is_empty() => Some(format!(
                "These parameters of DATABASE_URL are not supported, and have no effect: {}",
                server.ignored.join(", ")
            )),
            _ => None,
        }
    }

    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Postgres(_) | Self::Memory => None,
        }
    }

    /// The user whom the bot runs as, if its files show that.
    pub fn owner(&self) -> Option<FileOwner> {
        self.file().and_then(companions::owner_of)
    }

    /// Whether the database file exists, or a lock file shows that it once did.
    pub fn exists_or_existed(&self) -> bool {
        self.file().is_some_and(|path| path.exists() || companions::has_lock_file(path))
    }

    pub fn is_sqlite(&self) -> bool {
        !matches!(self, Self::Postgres(_))
    }

    /// The options for connecting to the database with sqlx.
    pub fn options(&self, access: Access) -> sqlx::Result<AnyConnectOptions> {
        sqlx::any::install_default_drivers();
        let options = match self {
            Self::Postgres(server) => AnyConnectOptions::from_url(&server.url)?,
            // Naming the in-memory database lets the pool's connections share it.
            Self::Memory => format!("sqlite:file:game{}?mode=memory", rand::random::<u64>()).parse()?,
            Self::File(path) => {
                let path = std::path::absolute(path)?;
                let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
                format!("sqlite:{path}?mode={}", if access == Access::Write { "rw" } else { "ro" }).parse()?
            }
        };
        Ok(options.disable_statement_logging())
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // Show the absolute path, since a relative one names another database if the command runs in the
            // wrong folder.
            Self::File(path) => std::path::absolute(path).as_ref().unwrap_or(path).display().fmt(f),
            Self::Memory => f.write_str("in memory"),
            Self::Postgres(server) => {
                write!(f, "postgres://{}{}", server.url.host_str().unwrap_or_default(), server.url.path())
            }
        }
    }
}

#[cfg(test)]
mod tests;
