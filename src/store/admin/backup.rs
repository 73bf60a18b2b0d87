//! Copies a consistent snapshot of a database into a new one. Either may be SQLite or PostgreSQL. The copy
//! has the schema version of its source.

use std::fs;
use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

use super::open::{WAL, connect, inspect};
use super::problem::{Problem, Role};
use crate::files::{self, Owner, with_suffix};
use crate::store::schema::{self, Table, Version};
use crate::store::statement::{Value, insert_all};
use crate::store::{Location, OpenError};

const ROWS_IN_AN_INSERT: usize = 100;

/// Copies every row of `from` into `to`, or none on failure. Returns the number of rows copied.
pub async fn backup(from: &Location, to: &Location) -> Result<u64, OpenError> {
    let mut source = snapshot(from).await.map_err(|problem| problem.at(from))?;
    let Some(path) = to.file() else { return copy(&mut source, from, to, to).await };

    // Refuse a leftover write-ahead log of this name too: SQLite would replay it into the copy.
    if path.symlink_metadata().is_ok() || with_suffix(path, WAL).exists() {
        return Err(Problem::Occupied.of(Role::Destination, to));
    }
    // Write to a temporary file, and rename that only once the copy is complete.
    let draft = with_suffix(path, &format!(".{}.partial", std::process::id()));
    let owner = Owner::near(path).or_else(|| from.owner());
    files::create_new(&draft, owner).map_err(|error| Problem::Unwritable(error).of(Role::Destination, to))?;
    let copied = copy(&mut source, from, &Location::File(draft.clone()), to).await;
    let named = copied.and_then(|rows| {
        publish(&draft, path).map(|()| rows).map_err(|problem| problem.of(Role::Destination, to))
    });
    let _ = fs::remove_file(&draft);
    named
}

/// Renames `draft` to `path`. Creating `path` first fails if another file has appeared there, which a plain
/// rename would overwrite.
fn publish(draft: &Path, path: &Path) -> Result<(), Problem> {
    files::create_new(path, None)
        .map(drop)
        .and_then(|()| fs::rename(draft, path))
        .map_err(Problem::Unwritable)
}

/// Connects to the source and begins the read transaction in which all of it is copied.
async fn snapshot(location: &Location) -> Result<(AnyConnection, Version), Problem> {
    if location.file().is_some_and(|path| !path.exists()) {
        return Err(Problem::Missing);
    }
    let (mut connection, version @ 1..) = inspect(location).await? else { return Err(Problem::Missing) };
    let begin =
        if location.is_sqlite() { "BEGIN" } else { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" };
    sqlx::raw_sql(begin).execute(&mut connection).await?;
    Ok((connection, version))
}

/// Copies all tables into `draft` in one transaction. Errors name `to`, the final destination, instead.
async fn copy(
    (source, version): &mut (AnyConnection, Version),
    from: &Location,
    draft: &Location,
    to: &Location,
) -> Result<u64, OpenError> {
    let reading = |error: sqlx::Error| Problem::from(error).at(from);
    let writing = |error: sqlx::Error| Problem::from(error).of(Role::Destination, to);
    let mut target =
        empty_target(draft, *version).await.map_err(|problem| problem.of(Role::Destination, to))?;
    let mut transaction = target.begin().await.map_err(writing)?;
    let mut copied = 0;
    for table in schema::tables(*version) {
        let columns = table.columns();
        let head = format!("INSERT INTO {} ({columns})", table.name);
        // Insert races before the racers' boards, which have a foreign key to them.
        let order = if table.name == "games" { "ORDER BY race IS NOT NULL" } else { "" };
        let select = sqlx::query(AssertSqlSafe(format!("SELECT {columns} FROM {} {order}", table.name)));
        let mut chunks =
            select.try_map(|row| values(table, &row)).fetch(&mut *source).try_chunks(ROWS_IN_AN_INSERT);
        while let Some(rows) = chunks.try_next().await.map_err(|error| reading(error.1))? {
            let rows: Vec<_> = rows.iter().map(Vec::as_slice).collect();
            copied +=
                insert_all(&head, &rows).execute(&mut *transaction).await.map_err(writing)?.rows_affected();
        }
    }
    transaction.commit().await.map_err(writing)?;
    target.close().await.map_err(writing)?;
    Ok(copied)
}

/// Connects to the destination, checks that it holds no data, and gives it the schema of `version`.
async fn empty_target(location: &Location, version: Version) -> Result<AnyConnection, Problem> {
    let mut connection = connect(location, true).await?;
    let found = schema::check(&mut connection).await.map_err(|problem| match problem {
        Problem::Foreign | Problem::Newer => Problem::Occupied,
        other => other,
    })?;
    for table in schema::tables(found) {
        if table.has_rows(&mut connection).await? {
            return Err(Problem::Occupied);
        }
    }
    if found > version {
        let names = schema::tables(found).rev().map(|table| table.name).chain(["_sqlx_migrations"]);
        let drops: String = names.map(|name| format!("DROP TABLE {name};")).collect();
        sqlx::raw_sql(AssertSqlSafe(drops)).execute(&mut connection).await?;
    }
    schema::migrator().run_direct(Some(version as i64), &mut connection, false).await?;
    Ok(connection)
}

fn values(table: &Table, row: &AnyRow) -> sqlx::Result<Vec<Value>> {
    let ints = table.ints.split(' ').count();
    let value =
        |at| if at < ints { row.try_get(at).map(Value::Int) } else { row.try_get(at).map(Value::Text) };
    (0..row.len()).map(value).collect()
}
