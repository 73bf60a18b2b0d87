//! Finds the daily posts that are due, and sends them.
//!
//! A post is claimed, by inserting its record in the database, before it is sent. The record's primary key
//! keeps the post from being sent twice.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::{FutureExt, StreamExt, stream};
use parking_lot::Mutex;

use super::sender::{DuePost, MAX_CONCURRENT_REQUESTS, PostSender};
use super::timing::{RESEND_WITHIN, due_day, may_resend};
use super::{content, set_home};
use crate::command::{DailyPostSetting, PostHome, PostSchedule};
use crate::game::{Day, GuildId, LivePost, PostRecord, PostState, Time};
use crate::service::Service;
use crate::service::reply::DailyPostView;
use crate::service::state::State;
use crate::store::{PostWrite, StoreError, Write};
use crate::tasks::TaskGroup;

/// Why a post is due.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trigger {
    Schedule(PostSchedule),
    /// The day's first daily was finished.
    FirstDaily,
}

/// The scheduler's job of sending daily posts.
pub struct SendJob<S> {
    service: Arc<Service>,
    sender: Arc<S>,
    /// The day and trigger of each server's post that is being sent. A scheduled post stays here once it
    /// needs no retry, which saves a database read at every tick. For an automatic post, the database says
    /// whether it is due.
    handled: Mutex<HashMap<GuildId, (Day, Trigger)>>,
    /// The tasks that are sending posts, one for each tick.
    pub tasks: TaskGroup,
    /// Held while the due automatic posts are read, so that only one such read runs at a time.
    reading: tokio::sync::Mutex<()>,
    /// Whether the database is failing. An outage is logged once, and not for each server.
    is_failing: AtomicBool,
}

impl<S: PostSender> SendJob<S> {
    pub fn new(service: Arc<Service>, sender: Arc<S>) -> Self {
        Self {
            service,
            sender,
            handled: Mutex::default(),
            tasks: TaskGroup::new(),
            reading: tokio::sync::Mutex::default(),
            is_failing: AtomicBool::new(false),
        }
    }

    /// Starts sending the posts that are due at `now`, in the background.
    pub fn start_due(self: &Arc<Self>, now: Time) {
        let this = Arc::clone(self);
        self.service.tasks.spawn(self.tasks.track(async move {
            let due = this.take_unhandled(this.scheduled(now).chain(this.automatic(now).await), now);
            stream::iter(due)
                .for_each_concurrent(MAX_CONCURRENT_REQUESTS, |guild| this.try_to_deliver(guild, now))
                .await
        }));
    }

    /// The scheduled posts whose time has come.
    fn scheduled(&self, now: Time) -> impl Iterator<Item = (GuildId, Day, Trigger)> {
        let state = &self.service.state;
        // Cache `due_day` by time of day, since thousands of servers share a few times.
        let mut due_days = HashMap::new();
        state.settings.post_schedules().into_iter().filter_map(move |(guild, schedule)| {
            let day =
                due_days.entry(schedule.minutes).or_insert_with(|| due_day(schedule, state.calendar(), now));
            Some((guild, (*day)?, Trigger::Schedule(schedule)))
        })
    }

    /// The automatic posts that are due today.
    async fn automatic(&self, now: Time) -> Vec<(GuildId, Day, Trigger)> {
        // At login, every server causes a tick. A read for each would delay the queries of the posts
        // themselves.
        let Ok(_reading) = self.reading.try_lock() else { return Vec::new() };
        let state = &self.service.state;
        let today = state.calendar().day(now);
        let unsent = state.store.unsent_posts(today, now.minus(RESEND_WITHIN)).await;
        let unsent = unsent.inspect_err(|error| self.log_failure_once(error)).unwrap_or_default();
        let automatic =
            unsent.into_iter().filter(|&guild| state.settings.daily_post(guild) == DailyPostSetting::Auto);
        automatic.map(|guild| (guild, today, Trigger::FirstDaily)).collect()
    }

    /// Returns the servers of those `due` posts that this process has yet to send, and adds them to
    /// `handled`.
    fn take_unhandled(&self, due: impl Iterator<Item = (GuildId, Day, Trigger)>, now: Time) -> Vec<GuildId> {
        let mut handled = self.handled.lock();
        let yesterday = self.service.state.calendar().day(now).minus(1);
        handled.retain(|_, (day, _)| *day >= yesterday);
        let mut unhandled = Vec::new();
        for (guild, day, trigger) in due {
            if handled.get(&guild) != Some(&(day, trigger)) && self.sender.serves(guild) {
                handled.insert(guild, (day, trigger));
                unhandled.push(guild);
            }
        }
        unhandled
    }

    /// Logs a database error, unless the outage has been logged already.
    fn log_failure_once(&self, error: &StoreError) {
        if !self.is_failing.swap(true, Ordering::Relaxed) {
            tracing::warn!("Failed to send daily posts: {error}");
        }
    }

    /// Delivers one server's post. After a failure that may be temporary, a later tick retries it.
    async fn try_to_deliver(&self, guild: GuildId, now: Time) {
        // During shutdown, the remaining posts are left for the next start.
        if self.service.tasks.is_finishing() {
            return;
        }
        // A panic is logged where it happens. Catch it, so that the other servers' posts are still sent.
        let Ok(outcome) = AssertUnwindSafe(self.deliver(guild, now)).catch_unwind().await else { return };
        match &outcome {
            Ok(_) => self.is_failing.store(false, Ordering::Relaxed),
            Err(StoreError::Conflict) => {}
            Err(error) => self.log_failure_once(error),
        }
        let needs_retry = matches!(outcome, Err(_) | Ok(PostState::Sending));
        let mut handled = self.handled.lock();
        if needs_retry || matches!(handled.get(&guild), Some((_, Trigger::FirstDaily))) {
            handled.remove(&guild);
        }
    }

    /// Claims, reads, sends and records one post, and returns how it went.
    async fn deliver(&self, guild: GuildId, now: Time) -> Result<PostState, StoreError> {
        let state = &self.service.state;
        let Some(post) = due_post(state, guild, now).await? else { return Ok(PostState::Skipped) };
        let permit = self.sender.prepare(&post).await;
        if matches!(permit, Err(PostState::Sending)) {
            return Ok(PostState::Sending);
        }
        // The tick's `now` chose the post. The claim uses the current time instead, since `may_resend` counts
        // from the moment of sending.
        let now = state.clock.now().unwrap_or(now);
        if !claim(state, &post, now).await? {
            return Ok(PostState::Skipped);
        }
        let sent = match permit {
            Ok(permit) => {
                // A change that this read misses sets the claimed post's dirty flag, and so causes an edit.
                let view = content::read(state, guild, post.day, now).await?;
                self.send(&post, &view, permit).await
            }
            Err(failure) => Err(failure),
        };
        let outcome = sent.err().unwrap_or(PostState::Sent);
        let mut writes = vec![Write::Post(PostWrite::Finish(guild, post.day, outcome))];
        if let Ok(Some(live)) = sent {
            writes.push(Write::Post(PostWrite::RecordContent(live, now)));
        }
        if matches!(outcome, PostState::Gone | PostState::Forbidden | PostState::Refused)
            && home_of(state, &post).is_some()
        {
            writes.push(set_home(guild, None));
        }
        // This error is only logged. Returning it would cause a retry, which would repeat the request to
        // Discord.
        if let Err(error) = state.commit(&writes).await {
            tracing::warn!("Failed to record the outcome of the daily post of server {guild}: {error}");
        }
        Ok(outcome)
    }

    /// Sends the post. Returns what is needed to edit it later, if Discord returned its message id.
    async fn send(
        &self,
        post: &DuePost,
        view: &DailyPostView,
        permit: S::Permit,
    ) -> Result<Option<LivePost>, PostState> {
        let &DuePost { guild, channel, day, claimed, .. } = post;
        let message = self.sender.send(post, view, permit).await?;
        // After a retry the post's text is unknown: if the interrupted attempt reached Discord, the post has
        // that attempt's text.
        let fingerprint = claimed.is_none().then(|| self.sender.fingerprint(guild, channel, view));
        Ok(message.map(|message| LivePost { guild, day, channel, message, fingerprint }))
    }
}

/// Checks in the database whether the server's post is due, and returns it if so.
async fn due_post(state: &State, guild: GuildId, now: Time) -> Result<Option<DuePost>, StoreError> {
    let last = state.store.last_post(guild).await?;
    let setting = state.settings.daily_post(guild);
    let due = match setting {
        DailyPostSetting::Auto => {
            last.filter(|it| it.day == state.calendar().day(now)).map(|it| (it.day, it.channel))
        }
        DailyPostSetting::Scheduled(schedule) => {
            due_day(schedule, state.calendar(), now).zip(Some(schedule.channel))
        }
        DailyPostSetting::Off => None,
    };
    let Some((day, channel)) = due else { return Ok(None) };
    let interrupted = match last.filter(|last| last.day >= day && last.state != PostState::Due) {
        None => None,
        Some(last) if last.state != PostState::Sending => return Ok(None),
        Some(last) if last.channel == channel && may_resend(last.claimed, now) => Some(last),
        Some(_) => {
            tracing::warn!(
                "The daily post of server {guild} was interrupted, and a retry could post it twice"
            );
            return Ok(None);
        }
    };
    let is_automatic = setting == DailyPostSetting::Auto;
    let knows_channel =
        is_automatic || last.is_some_and(|last| last.channel == channel && last.state == PostState::Sent);
    let nonce = interrupted.map_or_else(|| rand::random::<u64>() >> 1, |post| post.nonce);
    let claimed = interrupted.map(|post| post.claimed);
    Ok(Some(DuePost { guild, channel, knows_channel, is_automatic, day, nonce, claimed }))
}

/// Claims the post, and returns whether it may be sent. Fails with `Conflict` if another process claimed it
/// first.
async fn claim(state: &State, post: &DuePost, now: Time) -> Result<bool, StoreError> {
    if let Some(claimed) = post.claimed {
        return Ok(may_resend(claimed, now));
    }
    let &DuePost { day, channel, nonce, .. } = post;
    let record = PostRecord { day, channel, claimed: now, state: PostState::Sending, nonce };
    let claim =
        PostWrite::Claim { guild: post.guild, record, stale_at: state.calendar().final_at(post.day, now) };
    let mut writes = vec![Write::Post(claim)];
    if let Some(home) = home_of(state, post).filter(|home| home.first_post.is_none()) {
        writes.push(set_home(post.guild, Some(PostHome { first_post: Some(day), ..home })));
    }
    state.commit(&writes).await.map(|()| true)
}

/// The server's home channel, if `post` is the automatic post that goes there.
fn home_of(state: &State, post: &DuePost) -> Option<PostHome> {
    state.settings.post_home(post.guild).filter(|home| post.is_automatic && home.channel == post.channel)
}
