//! Keeps each daily post up to date during its day.
//!
//! Every write that could change a post also sets its dirty flag, in the same commit. So no change is lost to
//! a restart, or missed because another process made it. This job rereads the dirty posts, and edits those
//! whose text has changed.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::{FutureExt, StreamExt, stream};

use super::content;
use super::sender::{EditError, MAX_CONCURRENT_REQUESTS, PostSender};
use crate::game::{LivePost, Time};
use crate::service::Service;
use crate::store::{PostWrite, StoreError, Write};
use crate::tasks::TaskGroup;

/// The minimum interval between two edits of one post.
const EDIT_INTERVAL: Duration = Duration::from_secs(30);

/// The delay before a refused edit is retried. It is long because Discord bans an IP address that sends too
/// many refused requests.
const RETRY_AFTER_REFUSAL: Duration = Duration::from_secs(5 * 60);

/// For how many days after a post's date a refused edit is retried.
const DAYS_OF_RETRIES: u64 = 7;

/// The scheduler's job of editing daily posts.
pub struct EditJob<S> {
    service: Arc<Service>,
    sender: Arc<S>,
    pub tasks: TaskGroup,
    /// Whether the last round failed. An outage of the database is logged once.
    is_failing: AtomicBool,
}

impl<S: PostSender> EditJob<S> {
    pub fn new(service: Arc<Service>, sender: Arc<S>) -> Self {
        Self { service, sender, tasks: TaskGroup::new(), is_failing: AtomicBool::new(false) }
    }

    /// Starts a round of the edits that are due at `now`, in the background, unless the last round is still
    /// running.
    pub fn start_due(self: &Arc<Self>, now: Time) {
        if self.tasks.is_running() {
            return;
        }
        let this = Arc::clone(self);
        self.service.tasks.spawn(self.tasks.track(async move {
            let outcome = this.update_all(now).await;
            let was_failing = this.is_failing.swap(outcome.is_err(), Ordering::Relaxed);
            if let Err(error) = outcome
                && !was_failing
            {
                tracing::warn!("Failed to update daily posts: {error}");
            }
        }));
    }

    /// Updates every dirty post, and returns the first error.
    async fn update_all(&self, now: Time) -> Result<(), StoreError> {
        let stale = self.service.state.store.dirty_posts(now).await?;
        // A panic is logged where it happens. Catch it, so that the other servers' posts are still edited.
        let update = |post| AssertUnwindSafe(self.update(post)).catch_unwind();
        let mut outcomes = stream::iter(stale).map(update).buffer_unordered(MAX_CONCURRENT_REQUESTS);
        let mut first_error = Ok(());
        while let Some(outcome) = outcomes.next().await {
            first_error = first_error.and(outcome.unwrap_or(Ok(())));
        }
        first_error
    }

    /// Edits one post, if that changes its text.
    async fn update(&self, post: LivePost) -> Result<(), StoreError> {
        // During shutdown, the remaining posts are left for the next start.
        if self.service.tasks.is_finishing() || !self.sender.serves(post.guild) {
            return Ok(());
        }
        let state = &self.service.state;
        let now = || state.clock.now().unwrap_or(Time(0));
        let record = |write| state.store.commit([Write::Post(write)]);
        let stale_at = state.calendar().final_at(post.day, now());
        let retry_after = |wait| PostWrite::BeginEdit { post, next_edit: now().plus(wait), stale_at };
        // The dirty flag is cleared before the read, so that a later change causes another edit.
        record(retry_after(EDIT_INTERVAL)).await?;
        let view = content::read(state, post.guild, post.day, now()).await?;
        let fingerprint = Some(self.sender.fingerprint(post.guild, post.channel, &view));
        let edited =
            if fingerprint == post.fingerprint { Ok(()) } else { self.sender.edit(&post, &view).await };
        record(match edited {
            Ok(()) => PostWrite::RecordContent(LivePost { fingerprint, ..post }, now().plus(EDIT_INTERVAL)),
            Err(EditError::RetryAfter(wait)) => retry_after(wait.max(EDIT_INTERVAL)),
            Err(EditError::Refused) if state.calendar().day(now()) <= post.day.plus(DAYS_OF_RETRIES) => {
                retry_after(RETRY_AFTER_REFUSAL)
            }
            Err(EditError::Refused | EditError::Gone) => PostWrite::StopEditing(post),
        })
        .await
    }
}
