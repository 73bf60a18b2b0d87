//! Copies a consistent snapshot of a database into another. Either may be SQLite or PostgreSQL. The copy has
//! the schema version of its source.

use std::path::Path;

use futures_util::TryStreamExt;
use jiff::tz::TimeZone;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

use super::header;
use super::partial_file::PartialFile;
use crate::game::{Calendar, Day, EventId};
use crate::store::admin::health::check_integrity;
use crate::store::admin::open::inspect;
use crate::store::admin::problem::{DatabaseRole, Problem};
use crate::store::schema::{self, Table, Version};
use crate::store::statement::{Statement, Value, insert_all};
use crate::store::{Location, OpenError};

/// The rows in one INSERT on PostgreSQL, where each statement is a round trip over the network.
const ROWS_IN_A_POSTGRES_INSERT: usize = 100;
/// The rows in one INSERT on SQLite, where the time to bind parameters grows with the square of their number.
const ROWS_IN_A_SQLITE_INSERT: usize = 12;

/// What `Snapshot::copy_into` does if its target already holds data.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Refuse,
    Replace,
}

/// A database as it was at one moment: a connection with an open read transaction. A SQLite database has
/// passed its integrity check, so that damage never reaches a copy.
pub struct Snapshot<'a> {
    role: DatabaseRole,
    location: &'a Location,
    pub connection: AnyConnection,
    pub version: Version,
}

impl<'a> Snapshot<'a> {
    /// Opens a snapshot of the database at `location`.
    pub async fn of(role: DatabaseRole, location: &'a Location) -> Result<Self, OpenError> {
        let begin = async {
            if location.file().is_some_and(|path| !path.exists()) {
                return Err(Problem::Missing);
            }
            let (mut connection, version) = inspect(location).await?;
            if version == 0 {
                return Err(Problem::Missing);
            }
            let begin = if location.is_sqlite() {
                "BEGIN"
            } else {
                "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
            };
            sqlx::raw_sql(begin).execute(&mut connection).await?;
            if location.is_sqlite() {
                check_integrity(&mut connection, version).await?;
            }
            Ok(Self { role, location, connection, version })
        };
        begin.await.map_err(|problem| problem.of(role, location))
    }

    /// Opens a backup for restoring. This is also the check that every new copy must pass.
    pub async fn of_backup(location: &'a Location) -> Result<Self, OpenError> {
        if let Some(path) = location.file() {
            header::check_restorable(path).map_err(|problem| problem.of(DatabaseRole::Backup, location))?;
        }
        Self::of(DatabaseRole::Backup, location).await
    }

    /// Copies the snapshot into `file`, and verifies the copy. Every backup and every restored SQLite
    /// database is written this way. `user_version` is stored in the file's header. The other arguments and
    /// the result are as in `copy_into`.
    pub async fn write_to(
        self,
        file: &PartialFile,
        corrections: &[Statement],
        user_version: i32,
        failed: impl Fn(Problem) -> OpenError,
    ) -> Result<u64, OpenError> {
        let mut copy = file.connect().await.map_err(&failed)?;
        let rows = self.copy_into(&mut copy, Existing::Refuse, corrections, &failed).await?;
        // Rows that the corrections have deleted would stay in the unused parts of the file.
        let vacuum = if corrections.is_empty() { "" } else { "VACUUM" };
        let finish = format!("PRAGMA user_version = {user_version}; {vacuum}");
        sqlx::raw_sql(AssertSqlSafe(finish))
            .execute(&mut copy)
            .await
            .map_err(|error| failed(error.into()))?;
        copy.close().await.map_err(|error| failed(error.into()))?;
        verify(&file.path).await.map_err(|error| failed(Problem::BadCopy(error.into_problem().into())))?;
        Ok(rows)
    }

    /// The day in `zone` on which the newest game began.
    pub async fn last_played(&mut self, zone: &TimeZone) -> Result<Option<Day>, OpenError> {
        let newest = newest_game(&mut self.connection).await;
        let newest = newest.map_err(|error| Problem::from(error).of(self.role, self.location))?;
        Ok(newest.map(|game| Calendar::new(zone.clone(), Vec::new()).day(game.time())))
    }

    /// Closes the connection, so that the file can be renamed.
    pub async fn close(self) -> Result<(), OpenError> {
        self.connection.close().await.map_err(|error| Problem::from(error).of(self.role, self.location))
    }

    /// Creates and fills all tables in `target`, and runs `corrections` there, all in one transaction.
    /// `failed` turns a problem with the target into an error. Returns the number of rows copied.
    ///
    /// The snapshot is closed as soon as it has been read. While it is open, SQLite's write-ahead log grows,
    /// and PostgreSQL ends the connection if it is idle for too long.
    pub async fn copy_into(
        mut self,
        target: &mut AnyConnection,
        existing: Existing,
        corrections: &[Statement],
        failed: impl Fn(Problem) -> OpenError,
    ) -> Result<u64, OpenError> {
        let reading = |error: sqlx::Error| Problem::from(error).of(self.role, self.location);
        let writing = |error: sqlx::Error| failed(error.into());
        let rows_in_an_insert = match target.backend_name() {
            "SQLite" => ROWS_IN_A_SQLITE_INSERT,
            _ => ROWS_IN_A_POSTGRES_INSERT,
        };
        let mut transaction = target.begin().await.map_err(writing)?;
        create_empty_tables(&mut transaction, self.version, existing).await.map_err(&failed)?;
        let mut copied = 0;
        for table in schema::tables(self.version) {
            let columns = table.columns();
            let head = format!("INSERT INTO {} ({columns})", table.name);
            // Insert races before the racers' boards, which have a foreign key to them.
            let order = if table.name == "games" { "ORDER BY race IS NOT NULL" } else { "" };
            let select = sqlx::query(AssertSqlSafe(format!("SELECT {columns} FROM {} {order}", table.name)));
            let rows = select.try_map(|row| values(table, &row)).fetch(&mut self.connection);
            let mut chunks = rows.try_chunks(rows_in_an_insert);
            while let Some(rows) = chunks.try_next().await.map_err(|error| reading(error.1))? {
                let rows: Vec<_> = rows.iter().map(Vec::as_slice).collect();
                let inserted = insert_all(&head, &rows).execute(&mut *transaction).await.map_err(writing)?;
                copied += inserted.rows_affected();
            }
        }
        self.close().await?;
        for statement in corrections {
            statement.query().execute(&mut *transaction).await.map_err(writing)?;
        }
        transaction.commit().await.map_err(writing)?;
        Ok(copied)
    }
}

/// Checks that `restore` would accept the backup at `path`.
pub async fn verify(path: &Path) -> Result<(), OpenError> {
    Snapshot::of_backup(&Location::File(path.into())).await?.close().await
}

/// The id of the newest game, which may have been deleted since and left only its results.
pub async fn newest_game(connection: &mut AnyConnection) -> sqlx::Result<Option<EventId>> {
    let query = "SELECT MAX(id) FROM (SELECT MAX(id) AS id FROM games UNION ALL SELECT MAX(game) FROM results) AS ids";
    let newest: Option<i64> = sqlx::query_scalar(query).fetch_one(connection).await?;
    Ok(newest.map(|id| EventId(id.cast_unsigned())))
}

/// Whether a database of this schema version holds any data worth keeping. The ids and the uptime do not
/// count, since just starting the bot writes them.
pub async fn holds_data(connection: &mut AnyConnection, version: Version) -> sqlx::Result<bool> {
    for table in
        schema::tables(version).filter(|table| !["app", "database_id", "uptime"].contains(&table.name))
    {
        if table.has_rows(connection).await? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Drops the bot's tables, if there are any, and creates those of schema `version`. Fails if the database is
/// another program's or a newer release's, or if it holds data and `existing` is `Refuse`.
async fn create_empty_tables(
    connection: &mut AnyConnection,
    version: Version,
    existing: Existing,
) -> Result<(), Problem> {
    let found = schema::check(connection).await.map_err(|problem| match problem {
        Problem::Foreign | Problem::Newer => Problem::Occupied,
        other => other,
    })?;
    if existing == Existing::Refuse && holds_data(connection, found).await? {
        return Err(Problem::Occupied);
    }
    if found > 0 {
        let names = schema::tables(found).rev().map(|table| table.name).chain(["_sqlx_migrations"]);
        let drops: String = names.map(|name| format!("DROP TABLE {name};")).collect();
        sqlx::raw_sql(AssertSqlSafe(drops)).execute(&mut *connection).await?;
    }
    Ok(schema::migrator().run_direct(Some(version as i64), connection, false).await?)
}

/// A row's values, in the order of the table's columns.
fn values(table: &Table, row: &AnyRow) -> sqlx::Result<Vec<Value>> {
    let ints = table.ints.split(' ').count();
    let value =
        |at| if at < ints { row.try_get(at).map(Value::Int) } else { row.try_get(at).map(Value::Text) };
    (0..row.len()).map(value).collect()
}
