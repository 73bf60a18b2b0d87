//! Scrubbing: overwriting what a SQLite file still holds of a player who asked to be forgotten.
//!
//! `secure_delete` zeroes deleted rows and freed pages. But a page that was rebalanced keeps stale copies of its rows in
//! its unused space, and the write-ahead log keeps old pages. `VACUUM` would clear the first, and hold every move for
//! seconds. So that space is zeroed a few pages at a time, in ordinary transactions on the table `sqlite_dbpage`.

use std::time::Duration;

use sqlx::{AnyConnection, Connection};
use tokio::time::sleep;

use super::page::zero_unused_space;
use super::pool::acquire;
use super::statement::{int, sql};
use super::{Result, Store, StoreError};
use crate::game::Time;

/// The pages of one transaction, which takes a few milliseconds.
const PAGES_AT_ONCE: i64 = 64;

/// The pause between transactions, in which the moves that have waited are written.
const PAUSE: Duration = Duration::from_millis(15);

/// How often to try to empty the log, which any reader prevents.
const TRIES_OF_THE_LOG: usize = 100;

/// Whether this build has `sqlite_dbpage`, and the file has no page that could pass for a b-tree's: neither the pointer
/// maps of `auto_vacuum`, nor a page number that needs its first byte.
const CAN_EDIT_PAGES: &str = "SELECT sqlite_compileoption_used('ENABLE_DBPAGE_VTAB') AND auto_vacuum = 0 \
    AND page_count < 1 << 24 FROM pragma_auto_vacuum(), pragma_page_count()";

/// `sqlite_dbpage` can look up a page, and not a range.
const READ_PAGES: &str = "WITH RECURSIVE wanted(page) AS (SELECT $1 UNION ALL SELECT page + 1 FROM wanted WHERE page < $2) \
    SELECT page, data FROM wanted CROSS JOIN sqlite_dbpage ON pgno = page";

/// A pending scrub, which a deletion has made necessary.
pub struct OwedScrub {
    /// When the first deletion since the last scrub was made, or 0 for a scrub that has begun.
    pub since: Time,
    /// The size of the database, in bytes.
    pub file_size: u64,
}

impl Store {
    /// The pending scrub, if any. Always `None` on PostgreSQL, whose files the bot cannot reach.
    pub async fn owed_scrub(&self) -> Result<Option<OwedScrub>> {
        if self.file_lock.is_none() {
            return Ok(None);
        }
        let query = sql!(
            "SELECT owed, page_count * page_size AS size FROM scrubs, pragma_page_count(), pragma_page_size() ORDER BY owed"
        );
        let owed = |row| Ok(OwedScrub { since: int(row, "owed")?, file_size: int(row, "size")? });
        self.rows(query).await?.first().map(owed).transpose()
    }

    /// Scrubs the file, while other writes go on. A deletion among them owes another scrub.
    pub async fn scrub(&self) -> Result<()> {
        self.writer
            .commit(vec![sql!("DELETE FROM scrubs"), sql!("INSERT INTO scrubs (owed) VALUES (0)")])
            .await?;
        // A connection of its own, so that no read waits for it.
        let mut connection = acquire(&self.pool).await?.detach();
        if sqlx::query_scalar::<_, i64>(CAN_EDIT_PAGES).fetch_one(&mut connection).await? == 1 {
            // A write can renumber a page, and so move it behind the scrub. A second pass finds it there.
            scrub_every_page(&mut connection).await?;
            scrub_every_page(&mut connection).await?;
        } else {
            sqlx::raw_sql("VACUUM").execute(&mut connection).await?;
        }
        empty_the_log(&mut connection).await?;
        connection.close().await?;
        self.writer.commit(vec![sql!("DELETE FROM scrubs WHERE owed = 0")]).await
    }
}

async fn scrub_every_page(connection: &mut AnyConnection) -> Result<()> {
    // The first page holds the schema.
    let mut first = 2;
    while scrub_pages(connection, first).await? {
        first += PAGES_AT_ONCE;
        sleep(PAUSE).await;
    }
    Ok(())
}

/// Scrubs one batch of pages, and returns whether more may follow.
async fn scrub_pages(connection: &mut AnyConnection, first: i64) -> Result<bool> {
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    let read = sqlx::query_as(READ_PAGES).bind(first).bind(first + PAGES_AT_ONCE - 1);
    let pages: Vec<(i64, Vec<u8>)> = read.fetch_all(&mut *transaction).await?;
    for (number, page) in &pages {
        if let Some(clean) = zero_unused_space(page).filter(|clean| clean != page) {
            let write = sqlx::query("UPDATE sqlite_dbpage SET data = $2 WHERE pgno = $1");
            write.bind(number).bind(clean).execute(&mut *transaction).await?;
        }
    }
    transaction.commit().await?;
    Ok(pages.len() as i64 == PAGES_AT_ONCE)
}

async fn empty_the_log(connection: &mut AnyConnection) -> Result<()> {
    // Moves wait for as long as this waits for a reader.
    sqlx::raw_sql("PRAGMA busy_timeout = 20").execute(&mut *connection).await?;
    for _ in 0..TRIES_OF_THE_LOG {
        let busy: i64 =
            sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *connection).await?;
        if busy == 0 {
            return Ok(());
        }
        sleep(PAUSE).await;
    }
    Err(StoreError::Unavailable("another program is reading the database".into()))
}
