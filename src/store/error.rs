//! Why a read or a change has failed.

use super::admin::problem;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// The change was made from a state that is out of date, or its event has been counted already.
    #[error("another change came first")]
    Conflict,
    #[error("the database holds {0} that cannot be read")]
    Unreadable(&'static str),
    #[error("{0}")]
    Unavailable(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error() {
            Some(cause) if cause.is_unique_violation() || cause.is_foreign_key_violation() => Self::Conflict,
            Some(cause) if problem::is_from_a_pooler(cause) => {
                Self::Unavailable(format!("the database {}", problem::POOLER_ADVICE))
            }
            _ => Self::Unavailable(error.to_string()),
        }
    }
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

/// How often a change is tried. A conflict means that someone else got a move in, so a few tries are enough.
pub const CONFLICT_TRIES: usize = 4;

/// Runs `attempt`, which reads and then commits, again while it meets a conflict.
pub async fn retry_conflicts<T, F: Future<Output = Result<T>>>(attempt: impl Fn() -> F) -> Result<T> {
    for _ in 1..CONFLICT_TRIES {
        match attempt().await {
            Err(StoreError::Conflict) => {}
            outcome => return outcome,
        }
    }
    attempt().await
}
