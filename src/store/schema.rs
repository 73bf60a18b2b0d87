//! The tables, and the migrations that make them. A released migration is never edited: add the next one.

use std::ops::RangeInclusive;

use futures_util::TryStreamExt;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, Row, SqlStr};

use super::admin::problem::Problem;

const MIGRATIONS: &[(&str, &str)] = &[
    ("initial", include_str!("migrations/0001_initial.sql")),
    ("servers and scrubs", include_str!("migrations/0002_servers_and_scrubs.sql")),
    ("settings by key", include_str!("migrations/0003_settings_by_key.sql")),
    ("days, names and posts", include_str!("migrations/0004_days_names_and_posts.sql")),
    ("skill and live posts", include_str!("migrations/0005_skill_and_live_posts.sql")),
    ("facts", include_str!("migrations/0006_facts.sql")),
    ("backups", include_str!("migrations/0007_backups.sql")),
    ("questions", include_str!("migrations/0008_questions.sql")),
    ("fair results", include_str!("migrations/0009_fair_results.sql")),
    ("post homes", include_str!("migrations/0010_post_homes.sql")),
    ("database id", include_str!("migrations/0011_database_id.sql")),
];

/// A schema version: the number of migrations that have been applied. An empty database has version 0.
pub type Version = usize;

pub const CURRENT: Version = MIGRATIONS.len();

/// A table's columns in a range of schema versions, for backups and the check on opening.
pub struct Table {
    pub name: &'static str,
    /// The schema versions in which the table has these columns.
    versions: RangeInclusive<Version>,
    /// The BIGINT columns, separated by spaces.
    pub ints: &'static str,
    /// The TEXT columns, separated by spaces.
    texts: &'static str,
}

const fn table(
    name: &'static str,
    versions: RangeInclusive<Version>,
    ints: &'static str,
    texts: &'static str,
) -> Table {
    Table { name, versions, ints, texts }
}

/// Every table of every version. Each comes after the tables that its foreign keys refer to.
static TABLES: &[Table] = &[
    table(
        "games",
        4..=CURRENT,
        "id channel guild owner digits colors rounds repeats hard race card settled turns day",
        "mode secret",
    ),
    table(
        "games",
        1..=3,
        "id channel guild owner digits colors rounds repeats hard race card settled",
        "mode secret",
    ),
    table("moves", 1..=CURRENT, "game number event player", "action"),
    table("results", 6..=CURRENT, "game player day won guesses skill points", "category"),
    table("results", 5..=5, "game player day won guesses skill", "category"),
    table("results", 1..=4, "game player day won guesses", "category"),
    table("lifetime_points", 5..=CURRENT, "player points", ""),
    table("members", 9..=CURRENT, "community player listed_until first_day", "name"),
    table("members", 5..=8, "community player listed_until", "name"),
    table("members", 4..=4, "community player", "name"),
    table("members", 1..=3, "community player", ""),
    table("daily_codes", 1..=CURRENT, "day", "secret"),
    table("daily_attempts", 1..=CURRENT, "day player", ""),
    table("settings", 3..=CURRENT, "guild", "key value"),
    table("settings", 1..=2, "guild digits colors rounds repeats hard solo", "prefix channels"),
    table("servers", 2..=CURRENT, "guild missing_since", ""),
    table("scrubs", 2..=CURRENT, "owed", ""),
    table("zones", 4..=CURRENT, "since first_day last_day", "name"),
    table("race_wins", 4..=CURRENT, "race community player", ""),
    table(
        "posts",
        7..=CURRENT,
        "guild day channel claimed message fingerprint next_edit stale_at nonce",
        "state",
    ),
    table("posts", 6..=6, "guild day channel claimed message fingerprint next_edit stale_at", "state"),
    table("posts", 5..=5, "guild day channel claimed message streak fingerprint next_edit", "state"),
    table("posts", 4..=4, "guild day channel claimed", "state"),
    table("post_changes", 5..=5, "guild day taken", ""),
    table("removals", 6..=CURRENT, "community player", ""),
    table("won_days", 6..=CURRENT, "guild day", ""),
    table("marks", 9..=CURRENT, "game player has_guessed", ""),
    table("marks", 6..=8, "game player", ""),
    table("app", 6..=CURRENT, "id", ""),
    table("uptime", 9..=CURRENT, "first_day last_day", ""),
    table("deletion_list", 7..=CURRENT, "event day", "player_hash"),
    table("database_id", 11..=CURRENT, "id", ""),
];

/// The tables of a schema version, each after those that it refers to.
pub fn tables(version: Version) -> impl DoubleEndedIterator<Item = &'static Table> {
    TABLES.iter().filter(move |table| table.versions.contains(&version))
}

pub fn has_table(version: Version, name: &str) -> bool {
    tables(version).any(|table| table.name == name)
}

impl Table {
    /// The column names as an SQL list, with the integer columns first.
    pub fn columns(&self) -> String {
        self.ints.split(' ').chain(self.texts.split_whitespace()).collect::<Vec<_>>().join(", ")
    }

    /// Reads every distinct text in the table, which fails if damage has made one invalid UTF-8.
    pub async fn check_texts(&self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        for column in self.texts.split_whitespace() {
            let query = sqlx::query(AssertSqlSafe(format!("SELECT DISTINCT {column} FROM {}", self.name)));
            query.persistent(false).fetch(&mut *connection).try_for_each(async |_| Ok(())).await?;
        }
        Ok(())
    }

    /// Whether the table has any row. Fails if one of its columns is missing.
    pub async fn has_rows(&self, connection: &mut AnyConnection) -> sqlx::Result<bool> {
        let sql = format!("SELECT {} FROM {} LIMIT 1", self.columns(), self.name);
        Ok(sqlx::query(AssertSqlSafe(sql)).persistent(false).fetch_optional(connection).await?.is_some())
    }
}

/// A sqlx migrator for `MIGRATIONS`, which it numbers from 1.
pub fn migrator() -> Migrator {
    let migration = |((name, sql), version): ((&'static str, _), _)| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    Migrator::with_migrations(MIGRATIONS.iter().copied().zip(1..).map(migration).collect())
}

/// Returns the database's schema version, after checking that the database is this bot's and has that
/// version's tables. It only reads, and takes the same time however much data there is.
pub async fn check(connection: &mut AnyConnection) -> Result<Version, Problem> {
    loop {
        let version = stored_version(connection).await?;
        match check_tables(connection, version).await {
            // Another process has migrated the database meanwhile, so its tables are those of a later
            // version.
            Err(_) if stored_version(connection).await.is_ok_and(|now| now != version) => {}
            outcome => return outcome.map(|()| version),
        }
    }
}

/// The names of all tables. On SQLite, this also fails if damage has made a table's definition invalid UTF-8.
/// sqlx would panic on any query of that table, so call this first.
pub async fn table_names(connection: &mut AnyConnection) -> sqlx::Result<Vec<String>> {
    let listing = match connection.backend_name() {
        "SQLite" => "SELECT name, sql FROM sqlite_master WHERE type = 'table'",
        _ => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()",
    };
    sqlx::query(listing).fetch_all(connection).await?.iter().map(|row| row.try_get(0)).collect()
}

/// The schema version according to the table of applied migrations.
async fn stored_version(connection: &mut AnyConnection) -> Result<Version, Problem> {
    let names = table_names(connection).await?;
    let mut applied = Vec::new();
    if names.iter().any(|table| table == "_sqlx_migrations") {
        let sql = "SELECT description FROM _sqlx_migrations ORDER BY version";
        applied = sqlx::query_scalar::<_, String>(sql).fetch_all(&mut *connection).await?;
    }
    match applied.len() {
        0 if names.iter().all(|table| table == "_sqlx_migrations") => Ok(0),
        0 => Err(Problem::Foreign),
        _ if applied[0] != MIGRATIONS[0].0 => Err(Problem::Foreign),
        version if version > CURRENT => Err(Problem::Newer),
        version => Ok(version),
    }
}

/// Fails if a table or a column of this schema version is missing.
async fn check_tables(connection: &mut AnyConnection, version: Version) -> Result<(), Problem> {
    for table in tables(version) {
        table.has_rows(connection).await.map_err(|error| match error.into() {
            Problem::Unusable(cause) => Problem::Damaged(cause),
            other => other,
        })?;
    }
    Ok(())
}
