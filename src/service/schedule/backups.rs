//! Starts each day's backup of a SQLite database. It runs in the background, so that no move waits for it.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use crate::game::Time;
use crate::service::Service;
use crate::tasks::UnderWay;

/// The wait after a failure, such as a full disk.
const RETRY_AFTER: Duration = Duration::from_secs(3600);

/// The scheduler's job of making backups.
pub struct BackupJob {
    next_due: Arc<Mutex<Time>>,
    pub under_way: UnderWay,
}

impl BackupJob {
    pub fn new() -> Self {
        Self { next_due: Arc::new(Mutex::new(Time(0))), under_way: UnderWay::new() }
    }

    /// Starts the backup of the day of `now`, if it is due.
    pub fn start_due(&self, service: &Service, now: Time) {
        if self.under_way.is_running() || now < *self.next_due.lock() {
            return;
        }
        let Some(folder) = service.state.store.backups.clone() else {
            return;
        };
        let state = Arc::clone(&service.state);
        let next_due = Arc::clone(&self.next_due);
        let backup = self.under_way.track(async move {
            let today = state.calendar().day(now);
            // This puts a code from before an upgrade into the ledger.
            let _ = state.store.daily_code(today).await;
            *next_due.lock() = match folder.make_daily(today).await {
                Ok(made) => {
                    if let Some(path) = made {
                        tracing::info!("The day's backup is {path}");
                    }
                    state.calendar().start(today.next())
                }
                Err(problem) => {
                    tracing::warn!(
                        "The day's backup has failed, and is tried again in an hour. It {problem}. The last good \
                         one is kept. Run `mastermind doctor`."
                    );
                    now.plus(RETRY_AFTER)
                }
            };
        });
        let state = Arc::clone(&service.state);
        service.tasks.spawn(async move {
            backup.await;
            // A scrub may have waited for the backup.
            state.has_timed_work.notify_one();
        });
    }
}
