//! The tables, and the migrations that make them. A released migration is never edited: add the next one.

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, Row, SqlStr};

use super::problem::Problem;

const MIGRATIONS: [(&str, &str); 1] = [("initial", include_str!("migrations/0001_initial.sql"))];

pub struct Table {
    pub name: &'static str,
    pub ints: &'static str,
    pub texts: &'static str,
}

/// Each table comes after those that it refers to.
pub const TABLES: [Table; 7] = [
    Table {
        name: "games",
        ints: "id channel guild owner digits colors rounds repeats hard race card settled",
        texts: "mode secret",
    },
    Table { name: "moves", ints: "game number event player", texts: "action" },
    Table { name: "results", ints: "game player day won guesses", texts: "category" },
    Table { name: "members", ints: "community player", texts: "" },
    Table { name: "daily_codes", ints: "day", texts: "secret" },
    Table { name: "daily_attempts", ints: "day player", texts: "" },
    Table {
        name: "settings",
        ints: "guild digits colors rounds repeats hard solo",
        texts: "prefix channels",
    },
];

impl Table {
    pub fn columns(&self) -> String {
        self.ints.split(' ').chain(self.texts.split_whitespace()).collect::<Vec<_>>().join(", ")
    }

    pub async fn has_rows(&self, connection: &mut AnyConnection) -> sqlx::Result<bool> {
        let sql = format!("SELECT {} FROM {} LIMIT 1", self.columns(), self.name);
        Ok(sqlx::query(AssertSqlSafe(sql)).persistent(false).fetch_optional(connection).await?.is_some())
    }
}

pub fn migrator() -> Migrator {
    let migration = |((name, sql), version): ((&'static str, _), _)| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    Migrator::with_migrations(MIGRATIONS.into_iter().zip(1..).map(migration).collect())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Version {
    /// It has no tables yet.
    Blank,
    Older,
    Current,
}

/// Only reads, and takes the same time however much the database holds.
pub async fn check(connection: &mut AnyConnection) -> Result<Version, Problem> {
    let listing = match connection.backend_name() {
        "SQLite" => "SELECT name FROM sqlite_master WHERE type = 'table'",
        _ => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()",
    };
    let rows = sqlx::query(listing).fetch_all(&mut *connection).await?;
    let tables = rows.iter().map(|row| row.try_get(0)).collect::<sqlx::Result<Vec<String>>>()?;
    let mut applied = Vec::new();
    if tables.iter().any(|table| table == "_sqlx_migrations") {
        let sql = "SELECT description FROM _sqlx_migrations ORDER BY version";
        applied = sqlx::query_scalar::<_, String>(sql).fetch_all(&mut *connection).await?;
    }
    match applied.len() {
        0 if tables.iter().all(|table| table == "_sqlx_migrations") => Ok(Version::Blank),
        0 => Err(Problem::Foreign),
        _ if applied[0] != MIGRATIONS[0].0 => Err(Problem::Foreign),
        count if count > MIGRATIONS.len() => Err(Problem::Newer),
        count if count < MIGRATIONS.len() => Ok(Version::Older),
        _ => {
            for table in &TABLES {
                table.has_rows(connection).await.map_err(|error| match error.into() {
                    Problem::Unusable(cause) => Problem::Damaged(cause),
                    other => other,
                })?;
            }
            Ok(Version::Current)
        }
    }
}
