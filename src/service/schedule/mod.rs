//! The scheduler, which runs all timed work. No player's command waits for it, or depends on it having run.
//!
//! ```text
//! Clock ──▶ tick(now) ──▶ record unfinished daily games of past days as lost
//!                      ├▶ due daily posts: claim → read → send → record
//!                      ├▶ edits of the daily posts whose results have changed
//!                      ├▶ expire games, delete departed servers, scrub the SQLite file
//!                      └▶ the day's backup, and a log line of the last day's games
//! ```

mod backups;
mod scrub;
pub mod server_list;
mod sweep;

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Service;
use super::daily_post::{EditJob, PostSender, SendJob};
use crate::console::{games_and_players, pluralize};
use crate::game::{Day, Time};
use crate::store::{StoreError, Write};
use backups::BackupJob;
use scrub::ScrubJob;

/// The time between ticks. It divides a minute, so a daily post is started on the minute.
const TICK: Duration = Duration::from_secs(10);

/// The time between sweeps for expired games. At a quarter of an hour, a sweep falls on the hour in every
/// time zone.
const SWEEP: Duration = Duration::from_secs(15 * 60);

/// Runs the timed jobs. `S` sends the daily posts.
pub struct Scheduler<S> {
    service: Arc<Service>,
    sender: Arc<S>,
    posts: Arc<SendJob<S>>,
    edits: Arc<EditJob<S>>,
    scrub: ScrubJob,
    backups: BackupJob,
    /// When overdue dailies are next closed.
    next_closing: Time,
    /// When old games, and the data of servers that the bot has left, are next deleted.
    next_sweep: Time,
    /// The day whose games are logged once it has ended. `None` until the first tick.
    unlogged_day: Option<Day>,
    /// The last day for which this process has recorded that the bot was running.
    last_day_up: Option<Day>,
    /// Whether the last tick failed. An outage is logged once, and not at every tick.
    is_failing: bool,
}

impl<S: PostSender> Scheduler<S> {
    pub fn new(service: Arc<Service>, sender: S) -> Self {
        let sender = Arc::new(sender);
        Self {
            posts: Arc::new(SendJob::new(Arc::clone(&service), Arc::clone(&sender))),
            edits: Arc::new(EditJob::new(Arc::clone(&service), Arc::clone(&sender))),
            sender,
            service,
            scrub: ScrubJob::new(),
            backups: BackupJob::new(),
            next_closing: Time(0),
            next_sweep: Time(0),
            unlogged_day: None,
            last_day_up: None,
            is_failing: false,
        }
    }

    /// Ticks every ten seconds by Discord's clock. It ticks at once when that clock jumps past the next tick,
    /// or `wake_scheduler` is notified.
    pub async fn run(mut self) -> ! {
        let state = Arc::clone(&self.service.state);
        let mut next_tick = Time(0);
        let mut is_end_logged = true;
        loop {
            tokio::select! {
                biased;
                () = state.clock.sleep_until(next_tick) => {}
                () = state.wake_scheduler.notified() => {}
                () = self.background_work_finished(), if !is_end_logged => {
                    // The tests wait for this line.
                    tracing::debug!("The next tick is at {}, and all work before it is done", next_tick.0);
                    is_end_logged = true;
                    continue;
                }
            }
            // The clock has no time until the first response from Discord.
            let Some(now) = state.clock.now() else { continue };
            let has_more = self.tick(now).await;
            next_tick = if has_more { now } else { next_multiple(now, TICK) };
            is_end_logged = false;
        }
    }

    /// Does what is due at `now`, and returns whether a backlog is left for the next tick. Daily posts, their
    /// edits, the backup and a scrub are only started here, since they can take minutes.
    pub async fn tick(&mut self, now: Time) -> bool {
        self.service.state.rooms.evict_idle(Instant::now());
        self.service.state.leaderboards.evict_idle();
        let reloaded = self.service.state.reload_caches_after_unconfirmed_commit().await;
        let recorded = self.record_uptime(now).await;
        let closed = self.close_dailies(now).await;
        self.posts.start_due(now);
        self.edits.start_due(now);
        let swept = self.sweep(now).await;
        self.backups.start_due(&self.service, now);
        // A scrub cannot truncate the write-ahead log while a backup reads it.
        let scrubbed = if self.backups.tasks.is_running() {
            Ok(())
        } else {
            self.scrub.start_due(&self.service.state, now).await
        };
        let logged = self.log_usage(now).await;

        let outcome = reloaded.and(recorded).and(closed).and(scrubbed).and(logged).and(swept);
        if let Err(error) = &outcome
            && !self.is_failing
        {
            tracing::warn!("Failed to run the scheduled jobs, will retry: {error}");
        }
        self.is_failing = outcome.is_err();
        outcome.unwrap_or(false)
    }

    /// Waits for all the background tasks that ticks have started.
    async fn background_work_finished(&self) {
        self.posts.tasks.finished().await;
        self.edits.tasks.finished().await;
        self.backups.tasks.finished().await;
        self.backups.deletion_file_tasks.finished().await;
        self.scrub.tasks.finished().await;
    }

    /// Records once a day that the bot is running. A day without such a record does not break a streak.
    async fn record_uptime(&mut self, now: Time) -> Result<(), StoreError> {
        let today = self.service.state.calendar().day(now);
        if self.last_day_up != Some(today) && self.sender.is_connected() {
            self.service.state.commit(&[Write::Uptime(today)]).await?;
            self.last_day_up = Some(today);
        }
        Ok(())
    }

    /// Ends the dailies that are overdue, every quarter of an hour.
    async fn close_dailies(&mut self, now: Time) -> Result<(), StoreError> {
        if now >= self.next_closing {
            sweep::close_overdue_dailies(&self.service.state, now).await?;
            self.next_closing = next_multiple(now, SWEEP);
        }
        Ok(())
    }

    /// Logs how much was played on the day that has just ended.
    async fn log_usage(&mut self, now: Time) -> Result<(), StoreError> {
        let today = self.service.state.calendar().day(now);
        // The usage query is not retried if it fails, since it reads every result.
        let Some(day) = self.unlogged_day.replace(today).filter(|&day| day < today) else { return Ok(()) };
        let usage = self.service.state.store.usage(day).await?;
        let servers = pluralize(usage.servers, "server");
        tracing::info!("Finished on {}: {}. The bot is in {servers}", day.date(), games_and_players(&usage));
        Ok(())
    }

    /// If a sweep is due, deletes one batch of old games, and returns whether there may be more. A tick
    /// deletes only one batch, so that a backlog delays no daily post. After the last batch, this deletes the
    /// data of departed servers.
    async fn sweep(&mut self, now: Time) -> Result<bool, StoreError> {
        if now < self.next_sweep {
            return Ok(false);
        }
        let state = &self.service.state;
        let has_more = sweep::delete_old_games(state, now).await?;
        if !has_more {
            self.service.server_list.delete_departed(now).await;
            self.next_sweep = next_multiple(now, SWEEP);
        }
        Ok(has_more)
    }
}

/// The first time after `now` that is a whole number of periods since 1970.
fn next_multiple(now: Time, period: Duration) -> Time {
    Time((now.0 + 1).next_multiple_of(period.as_millis() as u64))
}
