//! Copies a consistent snapshot of a database into a new one. Either may be SQLite or PostgreSQL. The copy
//! has the schema version of its source.

use std::fs;
use std::path::{Path, PathBuf};

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

use super::location::Access;
use super::open::{JOURNAL, WAL, connect, inspect};
use super::problem::{Problem, Role};
use crate::files::{self, Owner, with_suffix};
use crate::store::schema::{self, Table, Version};
use crate::store::statement::{Value, insert_all};
use crate::store::{Location, OpenError};

const ROWS_IN_AN_INSERT: usize = 100;

/// Copies every row of `from` into `to`, or none on failure. Returns the number of rows copied.
pub async fn backup(from: &Location, to: &Location) -> Result<u64, OpenError> {
    let mut source = Snapshot::of(Role::Live, from).await?;
    let failed = |problem: Problem| problem.of(Role::Destination, to);
    let Some(path) = to.file() else { return source.copy_into(to, failed).await };

    // Refuse a leftover write-ahead log of this name too: SQLite would replay it into the copy.
    if path.symlink_metadata().is_ok() || with_suffix(path, WAL).exists() {
        return Err(failed(Problem::Occupied));
    }
    let draft = Draft::beside(path, from.owner().or_else(|| Owner::near(path))).map_err(failed)?;
    let rows = source.copy_into(&draft.location(), failed).await?;
    publish(&draft.path, path).map_err(failed)?;
    Ok(rows)
}

/// A temporary SQLite file, which gets its real name only once it is complete. It is deleted when dropped.
pub struct Draft {
    pub path: PathBuf,
}

impl Draft {
    pub fn beside(path: &Path, owner: Option<Owner>) -> Result<Self, Problem> {
        let path = with_suffix(path, &format!(".{:08x}.partial", rand::random::<u32>()));
        files::create_new(&path, owner).map_err(Problem::Unwritable)?;
        Ok(Self { path })
    }

    pub fn location(&self) -> Location {
        Location::File(self.path.clone())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        for suffix in ["", JOURNAL] {
            let _ = fs::remove_file(with_suffix(&self.path, suffix));
        }
    }
}

/// Renames `draft` to `path`. Creating `path` first fails if another file has appeared there, which a plain
/// rename would overwrite.
fn publish(draft: &Path, path: &Path) -> Result<(), Problem> {
    files::create_new(path, None)
        .map(drop)
        .and_then(|()| fs::rename(draft, path))
        .map_err(Problem::Unwritable)
}

/// A database as it was at one moment: a connection with an open read transaction.
pub struct Snapshot<'a> {
    role: Role,
    location: &'a Location,
    pub connection: AnyConnection,
    version: Version,
}

impl<'a> Snapshot<'a> {
    pub async fn of(role: Role, location: &'a Location) -> Result<Self, OpenError> {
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
            Ok(Self { role, location, connection, version })
        };
        begin.await.map_err(|problem| problem.of(role, location))
    }

    /// Creates and fills all tables in the empty database `target`, in one transaction. `failed` makes the error for
    /// a problem of the target's. Returns the number of rows.
    pub async fn copy_into(
        &mut self,
        target: &Location,
        failed: impl Fn(Problem) -> OpenError,
    ) -> Result<u64, OpenError> {
        let reading = |error: sqlx::Error| Problem::from(error).of(self.role, self.location);
        let writing = |error: sqlx::Error| failed(error.into());
        let mut target = connect(target, Access::Write).await.map_err(&failed)?;
        let mut transaction = target.begin().await.map_err(writing)?;
        create_empty_tables(&mut transaction, self.version).await.map_err(&failed)?;
        let mut copied = 0;
        for table in schema::tables(self.version) {
            let columns = table.columns();
            let head = format!("INSERT INTO {} ({columns})", table.name);
            // Insert races before the racers' boards, which have a foreign key to them.
            let order = if table.name == "games" { "ORDER BY race IS NOT NULL" } else { "" };
            let select = sqlx::query(AssertSqlSafe(format!("SELECT {columns} FROM {} {order}", table.name)));
            let rows = select.try_map(|row| values(table, &row)).fetch(&mut self.connection);
            let mut chunks = rows.try_chunks(ROWS_IN_AN_INSERT);
            while let Some(rows) = chunks.try_next().await.map_err(|error| reading(error.1))? {
                let rows: Vec<_> = rows.iter().map(Vec::as_slice).collect();
                let inserted = insert_all(&head, &rows).execute(&mut *transaction).await.map_err(writing)?;
                copied += inserted.rows_affected();
            }
        }
        transaction.commit().await.map_err(writing)?;
        target.close().await.map_err(writing)?;
        Ok(copied)
    }
}

/// Checks that the database holds no data, and gives it the schema of `version`.
async fn create_empty_tables(connection: &mut AnyConnection, version: Version) -> Result<(), Problem> {
    let found = schema::check(connection).await.map_err(|problem| match problem {
        Problem::Foreign | Problem::Newer => Problem::Occupied,
        other => other,
    })?;
    for table in schema::tables(found) {
        if table.has_rows(connection).await? {
            return Err(Problem::Occupied);
        }
    }
    if found > version {
        let names = schema::tables(found).rev().map(|table| table.name).chain(["_sqlx_migrations"]);
        let drops: String = names.map(|name| format!("DROP TABLE {name};")).collect();
        sqlx::raw_sql(AssertSqlSafe(drops)).execute(&mut *connection).await?;
    }
    Ok(schema::migrator().run_direct(Some(version as i64), connection, false).await?)
}

fn values(table: &Table, row: &AnyRow) -> sqlx::Result<Vec<Value>> {
    let ints = table.ints.split(' ').count();
    let value =
        |at| if at < ints { row.try_get(at).map(Value::Int) } else { row.try_get(at).map(Value::Text) };
    (0..row.len()).map(value).collect()
}
