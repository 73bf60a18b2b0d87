//! Why a database cannot be opened, and what its host can do about it.

use std::io;

use sqlx::migrate::MigrateError;

use super::location::Location;

pub const POOLER_ADVICE: &str = "is behind a pooler in transaction mode, which cannot keep the bot's prepared \
    statements. Put the provider's direct or session-mode address in DATABASE_URL, or set pool_mode = session.";

/// A `Problem`, with the database that has it.
#[derive(Debug, thiserror::Error)]
#[error("The database {location} {problem}")]
pub struct OpenError {
    location: String,
    problem: Problem,
}

/// What is wrong with a database. Each message continues the sentence "The database X ...".
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(
        "cannot be written: {0}. Make its folder writable for this user, free some space on its disk, or point DATABASE_URL elsewhere."
    )]
    Unwritable(io::Error),
    #[error("is in use by another mastermind process. Stop that one, or give this one its own DATABASE_URL.")]
    InUse,
    #[error(
        "is damaged ({0}), and was left untouched. Restore a backup, or point DATABASE_URL at a new file."
    )]
    Damaged(String),
    #[error(
        "is from a newer version of mastermind, and was left untouched. Upgrade, or restore an older backup."
    )]
    Newer,
    #[error("belongs to another program, and was left untouched. Give the bot an empty one in DATABASE_URL.")]
    Foreign,
    #[error("cannot be used: {0}. Check DATABASE_URL, and that the database is running and writable.")]
    Unusable(String),
    #[error("cannot be reached: {0}. Check DATABASE_URL, and that the database is running.")]
    Unreachable(String),
    #[error("{POOLER_ADVICE}")]
    TransactionPooler,
    #[error(
        "is behind a PgBouncer that refuses the bot. Add extra_float_digits to its ignore_startup_parameters and use \
         pool_mode = session, since transaction mode cannot work. Or put the direct address in DATABASE_URL."
    )]
    StrictPooler,
    #[error(
        "refuses this user: {0}. Let it create tables and use them, as by GRANT ALL ON SCHEMA public TO the_user."
    )]
    Forbidden(String),
    #[error("does not exist or holds nothing yet. Check DATABASE_URL.")]
    Missing,
    #[error(
        "already exists or holds data, and a backup never overwrites. Name a new file or an empty database."
    )]
    Occupied,
}

impl OpenError {
    /// Whether a retry may succeed, because the database server may still be starting.
    pub fn is_transient(&self) -> bool {
        matches!(self.problem, Problem::Unreachable(_))
    }
}

impl Problem {
    pub fn at(self, location: &Location) -> OpenError {
        OpenError { location: location.to_string(), problem: self }
    }
}

impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        let Some(cause) = error.as_database_error() else {
            return match error {
                // A bad certificate is an I/O error too (`InvalidData`), but retrying would not fix it.
                sqlx::Error::Io(cause) if cause.kind() != io::ErrorKind::InvalidData => {
                    Self::Unreachable(cause.to_string())
                }
                other => Self::Unusable(other.to_string()),
            };
        };
        let message = cause.message().to_owned();
        match cause.code().as_deref() {
            // SQLite's "corrupt" and "not a database".
            Some("11" | "26") => Self::Damaged(message),
            // PostgreSQL's "starting up" and "insufficient privilege".
            Some("57P03") => Self::Unreachable(message),
            Some("42501") => Self::Forbidden(message),
            _ if is_from_a_pooler(cause) => Self::TransactionPooler,
            _ if message.contains("startup parameter: extra_float_digits") => Self::StrictPooler,
            _ => Self::Unusable(message),
        }
    }
}

impl From<MigrateError> for Problem {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => Self::Damaged(other.to_string()),
        }
    }
}

/// Whether the error says that a prepared statement already exists or is missing. Both mean that a connection
/// pooler has moved the connection to another server process.
pub fn is_from_a_pooler(error: &dyn sqlx::error::DatabaseError) -> bool {
    error.code().is_some_and(|code| ["42P05", "26000"].contains(&&*code))
}
