//! The errors of reads and writes, and retrying after a conflict.

use super::admin::problem::{self, DatabaseRole, Problem};

/// PostgreSQL's code for a deadlock.
const DEADLOCK: &str = "40P01";

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// A unique or foreign key was violated: the write was based on stale data, or its Discord event has
    /// already been applied. This also covers a transaction that deadlocked with one in another process, and
    /// was rolled back.
    #[error("another change came first")]
    Conflict,
    /// A stored value cannot be decoded. The text says what kind of value.
    #[error("the database holds {0} that cannot be read")]
    Unreadable(&'static str),
    /// The database was asked to commit, and gave no answer. The write may or may not be stored.
    #[error("a commit was not confirmed: {0}")]
    Unconfirmed(String),
    /// The database answered with an error, such as a lock timeout or a full disk, and stored nothing.
    #[error("{0}")]
    Rejected(String),
    /// Any other failure, such as a timeout or a lost connection.
    #[error("{0}")]
    Unavailable(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error() {
            Some(cause) if cause.is_unique_violation() || cause.is_foreign_key_violation() => Self::Conflict,
            Some(cause) if cause.code().as_deref() == Some(DEADLOCK) => Self::Conflict,
            Some(cause) if problem::is_from_a_pooler(cause) => {
                let problem = Problem::TransactionPooler;
                Self::Unavailable(format!("the database {problem}. {}", problem.advice(DatabaseRole::Live)))
            }
            Some(_) => Self::Rejected(error.to_string()),
            None => Self::Unavailable(error.to_string()),
        }
    }
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

/// The most attempts at a write that keeps conflicting. A conflict means that another write succeeded, so a
/// few attempts are enough.
const CONFLICT_TRIES: usize = 4;

/// Runs `attempt`, which reads and then commits, and retries it after a conflict, up to `CONFLICT_TRIES`
/// attempts in all.
pub async fn retry_conflicts<T, F: Future<Output = Result<T>>>(attempt: impl Fn() -> F) -> Result<T> {
    for _ in 1..CONFLICT_TRIES {
        match attempt().await {
            Err(StoreError::Conflict) => {}
            outcome => return outcome,
        }
    }
    attempt().await
}
