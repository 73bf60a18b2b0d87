//! Scrubbing: rewriting a SQLite file, so that nothing remains of a player who asked to be forgotten.
//!
//! Deleting is not enough, even with `secure_delete`: the write-ahead log keeps old pages, and a page that
//! was rebalanced keeps stale copies of its rows.

use super::statement::{int, sql};
use super::{Result, Store};
use crate::game::Time;

/// A pending scrub, which a deletion has made necessary.
pub struct OwedScrub {
    /// When the first deletion since the last rewrite was made. Earlier releases stored 1.
    pub since: Time,
    /// The size of the database, in bytes.
    pub file_size: u64,
}

impl Store {
    /// The pending scrub, if any. Always `None` on PostgreSQL, whose files the bot cannot rewrite.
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

    /// Rewrites the file. All writes wait until that is done.
    pub async fn scrub(&self) -> Result<()> {
        self.writer.rewrite_file().await
    }
}
