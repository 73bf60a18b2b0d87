//! The deletion file: a copy of the deletion list that is kept among the backups, in case the database is
//! lost. Its name ends in `ledger.jsonl`, and it has one line of JSON for each forgotten player.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::Backups;
use super::corrections::PLAYERS;
use super::folder::Folder;
use super::partial_file::PartialFile;
use crate::files::{self, FileOwner};
use crate::game::{Day, EventId};
use crate::store::deletion_list::{self, Deletion, DeletionList, PlayerHash};
use crate::store::statement::{int, sql};
use crate::store::{Store, StoreError, Write};

const ENDING: &str = "ledger.jsonl";

#[derive(Serialize, Deserialize)]
struct Line {
    day: u64,
    forgotten: Forgotten,
}

#[derive(Serialize, Deserialize)]
struct Forgotten {
    player: PlayerHash,
    event: u64,
}

/// What the running bot knows about its deletion file.
#[derive(Default)]
pub struct SyncState {
    /// The list that the deletion file is known to hold.
    saved: Option<DeletionList>,
    /// Whether the last attempt failed. A failure is logged once, and not at every retry.
    is_failing: bool,
}

impl Store {
    /// Copies the deletion list to the deletion file if it has changed. A failure is only logged, since the
    /// list is safe in the database and the scheduler calls this again at each tick.
    ///
    /// The file may list players who are still in the database, if that was restored without the file. The
    /// result is the writes that delete them, and it is returned again until they are committed.
    pub async fn save_deletion_list(&self) -> Vec<Write> {
        self.sync_deletion_file(None).await
    }

    /// Like `save_deletion_list`, and also removes the entries that no copy needs any more.
    pub async fn trim_deletion_list(&self, today: Day) -> Vec<Write> {
        self.sync_deletion_file(Some(today)).await
    }

    /// Merges the deletion list with its file, and logs the first failure of a series. With `trim_on`, also
    /// removes the entries that are no longer needed on that day.
    async fn sync_deletion_file(&self, trim_on: Option<Day>) -> Vec<Write> {
        let Some(backups) = &self.backups else { return Vec::new() };
        let mut state = backups.deletion_file.lock().await;
        let outcome = self.try_sync_deletion_file(backups, &mut state.saved, trim_on).await;
        if let Err(error) = &outcome
            && !state.is_failing
        {
            tracing::warn!("Failed to copy the deletion list to the backup folder, and will retry: {error}");
        }
        state.is_failing = outcome.is_err();
        outcome.unwrap_or_default()
    }

    /// Does the work of `sync_deletion_file`. `saved` is what the file is known to hold, which lets an
    /// unchanged list be skipped.
    async fn try_sync_deletion_file(
        &self,
        backups: &Arc<Backups>,
        saved: &mut Option<DeletionList>,
        trim_on: Option<Day>,
    ) -> anyhow::Result<Vec<Write>> {
        let stored = DeletionList::from_rows(&self.rows(DeletionList::query()).await?)?;
        if trim_on.is_none() && saved.as_ref() == Some(&stored) {
            return Ok(Vec::new());
        }
        *saved = None;
        // Another database's list must not delete anybody here.
        backups.reject_if_folder_is_foreign().await?;
        let (backups, mut list) = (Arc::clone(backups), stored.clone());
        let (list, cutoff) = files::in_background(move || {
            let cutoff = trim_on.and_then(|today| backups.oldest_needed_deletion(today)).unwrap_or(Day(0));
            backups.update_deletion_files(&mut list, cutoff)?;
            if backups.days > 0 && !list.is_empty() {
                // Fail if the backup folder is unavailable, so that the next tick tries again.
                backups.folder().map_err(io::Error::other)?;
            }
            Ok((list, cutoff))
        })
        .await?;
        let mut only_in_file = list.missing_from(&stored);
        let pending_deletions = self.take_pending_deletions(&mut only_in_file).await?;
        if list != stored {
            // Update the table: add the entries that only the file has, as after an upgrade from a release
            // without the table, and remove the trimmed ones.
            let mut statements = only_in_file.statements();
            statements.push(deletion_list::remove_before(cutoff));
            self.writer.commit(statements).await?;
        }
        *saved = Some(list);
        Ok(pending_deletions)
    }

    /// Takes the players who are still in the database off `list`, and returns the writes that delete them.
    /// Those writes add them to the table, where an entry means that its player has been deleted.
    async fn take_pending_deletions(&self, list: &mut DeletionList) -> Result<Vec<Write>, StoreError> {
        let mut writes = Vec::new();
        if list.is_empty() {
            return Ok(writes);
        }
        for row in self.slow_query_rows(sql!(PLAYERS)).await? {
            let player = int(&row, "player")?;
            if let Some(Deletion { event, day }) = list.applying_to(player, int(&row, "last_event")?) {
                writes.push(Write::Forget { player, today: day, event });
                list.remove(player);
            }
        }
        Ok(writes)
    }
}

impl Backups {
    /// Adds the deletion files' entries to `list`, and removes those before `cutoff`. Writes the result to
    /// each folder that has backups or is about to get one, and deletes the file in any other folder. While
    /// `BACKUP_DIR` is unavailable, the default folder takes its place.
    pub(super) fn update_deletion_files(&self, list: &mut DeletionList, cutoff: Day) -> io::Result<()> {
        let folders = self.folders();
        for folder in &folders {
            list.merge(read(&folder.deletion_file())?);
        }
        list.remove_before(cutoff);
        let current = Some(self.folder_or_default()).filter(|_| self.days > 0 || !self.copies().is_empty());
        let no_entries = DeletionList::default();
        for folder in &folders {
            let is_current =
                current.as_ref().is_some_and(|current| current.deletion_file() == folder.deletion_file());
            let is_needed = is_current || folder.backups().next().is_some();
            write(&folder.deletion_file(), if is_needed { list } else { &no_entries }, self.owner())?;
        }
        Ok(())
    }

    /// The first day whose deletions a restore may need. Entries are kept for `days` even if the bot has no
    /// copy that old, because the host may have made one. `None` if the backup folder is unavailable, since
    /// the backups' dates are then unknown.
    fn oldest_needed_deletion(&self, today: Day) -> Option<Day> {
        self.folder().ok()?;
        let days = self.copies().into_iter().map(|(_, day)| day);
        days.chain([today.minus(self.days.saturating_sub(1).into())]).min()
    }
}

impl Folder {
    pub fn deletion_file(&self) -> PathBuf {
        self.file(ENDING)
    }
}

/// The list in the deletion file at `path`, which may be missing. Lines of any other form are skipped.
pub fn read(path: &Path) -> io::Result<DeletionList> {
    let mut list = DeletionList::default();
    for line in read_bytes(path)?.split(|&byte| byte == b'\n') {
        if let Ok(Line { day, forgotten }) = serde_json::from_slice(line) {
            list.insert(forgotten.player, Deletion { event: EventId(forgotten.event), day: Day(day) });
        }
    }
    Ok(list)
}

/// Makes the deletion file at `path` hold `list`. An empty list has no file.
fn write(path: &Path, list: &DeletionList, owner: Option<FileOwner>) -> io::Result<()> {
    let mut bytes = Vec::new();
    for (player, Deletion { event, day }) in list.iter() {
        let forgotten = Forgotten { player: player.clone(), event: event.0 };
        serde_json::to_writer(&mut bytes, &Line { day: day.0, forgotten })?;
        bytes.push(b'\n');
    }
    if bytes == read_bytes(path)? {
        return Ok(());
    }
    PartialFile::delete_leftovers(path);
    if bytes.is_empty() {
        return fs::remove_file(path).map_err(|error| with_path(path, error));
    }
    let replace = || {
        let partial = PartialFile::new(path, owner)?;
        fs::write(&partial.path, bytes)?;
        partial.persist(path)
    };
    replace().map_err(|error| with_path(path, error))
}

/// The content of a file, or nothing if it does not exist.
fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    match fs::read(path) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(Vec::new())
        }
        outcome => outcome.map_err(|error| with_path(path, error)),
    }
}

/// Adds the file's path to the error's message.
fn with_path(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
