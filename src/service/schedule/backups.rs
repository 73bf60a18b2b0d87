//! Starts each day's backup, and keeps the file copy of the deletion list up to date. Both run in the
//! background, so that no move waits for them.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use crate::console::pluralize;
use crate::game::{Day, Time};
use crate::service::Service;
use crate::service::state::State;
use crate::store::{Backups, Write};
use crate::tasks::{TaskGroup, on_own_thread};

/// The delay before a retry after a failure, such as a full disk.
const RETRY_AFTER: Duration = Duration::from_secs(3600);

/// The scheduler's job of making backups.
pub struct BackupJob {
    next_due: Arc<Mutex<Time>>,
    pub tasks: TaskGroup,
    pub deletion_file_tasks: TaskGroup,
}

impl BackupJob {
    pub fn new() -> Self {
        let next_due = Arc::new(Mutex::new(Time(0)));
        Self { next_due, tasks: TaskGroup::new(), deletion_file_tasks: TaskGroup::new() }
    }

    /// Starts the work that is due at `now`.
    pub fn start_due(&self, service: &Service, now: Time) {
        let Some(backups) = &service.state.store.backups else { return };
        // Each tick retries a failed write, and picks up the players whom other processes have forgotten.
        if !self.deletion_file_tasks.is_running() {
            let state = Arc::clone(&service.state);
            service.tasks.spawn(self.deletion_file_tasks.track(async move {
                delete_again(&state, &state.store.save_deletion_list().await).await;
            }));
        }
        if !self.tasks.is_running() && now >= *self.next_due.lock() {
            self.start_daily(service, Arc::clone(backups), now);
        }
    }

    /// Starts today's backup in the background, and schedules the next attempt when it ends.
    fn start_daily(&self, service: &Service, backups: Arc<Backups>, now: Time) {
        let state = Arc::clone(&service.state);
        let next_due = Arc::clone(&self.next_due);
        let backup = self.tasks.track(async move {
            let today = state.calendar().day(now);
            *next_due.lock() = match make_daily(backups, today).await {
                Ok(()) => {
                    delete_again(&state, &state.store.trim_deletion_list(today).await).await;
                    state.calendar().start(today.next())
                }
                Err(error) => {
                    tracing::warn!("Failed to make the daily backup, will retry in an hour. {error}");
                    now.plus(RETRY_AFTER)
                }
            };
        });
        let state = Arc::clone(&service.state);
        service.tasks.spawn(async move {
            backup.await;
            // A scrub may be waiting for the backup to finish.
            state.wake_scheduler.notify_one();
        });
    }
}

/// Commits the `deletions` of forgotten players whom a restore has brought back.
async fn delete_again(state: &State, deletions: &[Write]) {
    if deletions.is_empty() {
        return;
    }
    let players = pluralize(deletions.len() as u64, "forgotten player");
    match state.commit(deletions).await {
        Ok(()) => tracing::info!(
            "Found {players} in the backup folder's deletion list, and made sure that their data is deleted"
        ),
        Err(error) => tracing::warn!("Failed to delete {players}, will retry: {error}"),
    }
}

/// Retires a SQLite file that PostgreSQL has overtaken, and makes the backup. That runs on a thread of its
/// own, since copying blocks.
async fn make_daily(backups: Arc<Backups>, today: Day) -> anyhow::Result<()> {
    match backups.retire_outdated_file().await {
        Some(Ok(path)) => tracing::warn!(
            "The games have moved to PostgreSQL. The old SQLite file is kept as {}, for as long as a backup.",
            path.display()
        ),
        Some(Err(error)) => {
            tracing::warn!("{}. It is out of date now, so delete it and its backups.", error.cause())
        }
        None => {}
    }
    if let Some(path) = on_own_thread(async move || backups.make_daily(today).await).await?? {
        tracing::info!("Wrote the daily backup {}", path.display());
    }
    Ok(())
}
