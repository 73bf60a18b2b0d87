//! SQL statements that own their parameters, so that they can be queued, merged and retried.

use std::time::Duration;

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AssertSqlSafe, Row, SqlSafeStr};

use super::error::{Result, StoreError};
use crate::game::{ChannelId, CommunityId, Day, EventId, GuildId, MessageId, SettingsOwner, Time, UserId};

/// The timeout of a query or a batch of writes. A database that has stopped answering must not block a
/// channel's queue for ever.
const TIMEOUT: Duration = Duration::from_secs(10);

/// A statement's parameter. `None` is NULL, which has a type because PostgreSQL requires one.
#[derive(Clone)]
pub enum Value {
    Int(Option<i64>),
    Text(Option<String>),
}

/// A type that is stored as a BIGINT.
pub trait Int: Sized {
    fn to_int(self) -> i64;
    fn from_int(int: i64) -> Option<Self>;
}

macro_rules! ints {
    (ids: $($id:ident),*; numbers: $($number:ty),*) => {
        $(impl Int for $id {
            fn to_int(self) -> i64 {
                self.0.cast_signed()
            }

            fn from_int(int: i64) -> Option<Self> {
                Some(Self(int.cast_unsigned()))
            }
        })*
        $(impl Int for $number {
            fn to_int(self) -> i64 {
                self as i64
            }

            fn from_int(int: i64) -> Option<Self> {
                int.try_into().ok()
            }
        })*
    };
}

ints!(ids: ChannelId, CommunityId, Day, EventId, GuildId, MessageId, SettingsOwner, Time, UserId; numbers: u8, u64, usize);

impl Int for bool {
    fn to_int(self) -> i64 {
        self.into()
    }

    fn from_int(int: i64) -> Option<Self> {
        Some(int != 0)
    }
}

impl<T: Int> From<T> for Value {
    fn from(value: T) -> Self {
        Some(value).into()
    }
}

impl<T: Int> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        Self::Int(value.map(Int::to_int))
    }
}

impl From<Option<String>> for Value {
    fn from(text: Option<String>) -> Self {
        Self::Text(text)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(Some(text))
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(Some(text.to_owned()))
    }
}

/// Reads an integer column that must not be NULL.
pub fn int<T: Int>(row: &AnyRow, column: &str) -> Result<T> {
    optional_int(row, column)?.ok_or(StoreError::Unreadable("a number"))
}

pub fn optional_int<T: Int>(row: &AnyRow, column: &str) -> Result<Option<T>> {
    let stored: Option<i64> = row.try_get(column)?;
    stored.map(|int| T::from_int(int).ok_or(StoreError::Unreadable("a number"))).transpose()
}

pub fn text(row: &AnyRow, column: &str) -> Result<Option<String>> {
    Ok(row.try_get(column)?)
}

pub enum Statement {
    /// SQL text, and the values of its parameters `$1`, `$2` and so on.
    Sql(&'static str, Vec<Value>),
    /// A row for `moves`, as `insert_moves` takes it. Most commits consist of one such row, so the writer
    /// merges those commits into multi-row INSERTs.
    AddMove(Vec<Value>),
}

/// Builds a `Statement` from SQL text and its parameters.
macro_rules! sql {
    ($sql:expr $(, $value:expr)* $(,)?) => {
        $crate::store::statement::Statement::Sql($sql, vec![$($value.into()),*])
    };
}
pub(super) use sql;

impl Statement {
    /// The statement as a sqlx query, with its parameters bound.
    pub fn query(&self) -> Query<'_, Any, AnyArguments> {
        match self {
            Self::Sql(text, values) => bind_all(*text, values),
            Self::AddMove(row) => insert_moves(&[row]),
        }
    }
}

/// One statement that inserts all of `rows` into `moves`. A row is the game, the move's number, the event,
/// the player and the action.
pub fn insert_moves<'a>(rows: &[&'a [Value]]) -> Query<'a, Any, AnyArguments> {
    insert_all("INSERT INTO moves (game, number, event, player, action)", rows)
}

/// One statement that inserts all of `rows`. `head` is the text before `VALUES`.
pub fn insert_all<'a>(head: &str, rows: &[&'a [Value]]) -> Query<'a, Any, AnyArguments> {
    let mut numbers = 1..;
    let mut placeholders = |row: &&[Value]| {
        row.iter().zip(&mut numbers).map(|(_, number)| format!("${number}")).collect::<Vec<_>>().join(", ")
    };
    let tuples = rows.iter().map(&mut placeholders).collect::<Vec<_>>().join("), (");
    bind_all(AssertSqlSafe(format!("{head} VALUES ({tuples})")), rows.iter().copied().flatten())
}

fn bind_all<'a>(
    sql: impl SqlSafeStr,
    values: impl IntoIterator<Item = &'a Value>,
) -> Query<'a, Any, AnyArguments> {
    values.into_iter().fold(sqlx::query(sql), |query, value| match value {
        Value::Int(int) => query.bind(*int),
        Value::Text(text) => query.bind(text.clone()),
    })
}

/// Runs a database operation, and fails if it takes longer than `TIMEOUT`.
pub async fn with_timeout<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    let late =
        |_| StoreError::Unavailable(format!("the database did not answer in {} seconds", TIMEOUT.as_secs()));
    Ok(tokio::time::timeout(TIMEOUT, work).await.map_err(late)??)
}
