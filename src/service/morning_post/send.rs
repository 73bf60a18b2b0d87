//! Finds the morning posts that are due, and sends them.
//!
//! A post is claimed, by inserting its record in the database, before it is sent. The record's primary key
//! keeps the post from being sent twice.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::{FutureExt, StreamExt, stream};
use parking_lot::Mutex;

use super::content;
use super::sender::{MorningPost, PostSender, SEND_SLOTS};
use super::timing::{due_day, may_resend};
use crate::command::PostSchedule;
use crate::game::{Day, GuildId, LivePost, PostRecord, PostState, Time};
use crate::service::Service;
use crate::service::reply::MorningPostView;
use crate::service::state::State;
use crate::store::{PostWrite, StoreError, Write};
use crate::tasks::UnderWay;

/// The scheduler's job of sending morning posts.
pub struct SendJob<S> {
    service: Arc<Service>,
    sender: Arc<S>,
    /// The day and schedule of each server's last post that is being sent or needs no retry. This cache saves
    /// a database read at every tick.
    handled: Mutex<HashMap<GuildId, (Day, PostSchedule)>>,
    /// The tasks that are sending posts, one for each tick that found any due.
    pub under_way: UnderWay,
    /// Whether the database is failing. An outage is logged once, and not for each server.
    is_failing: AtomicBool,
}

impl<S: PostSender> SendJob<S> {
    pub fn new(service: Arc<Service>, sender: Arc<S>) -> Self {
        Self {
            service,
            sender,
            handled: Mutex::default(),
            under_way: UnderWay::new(),
            is_failing: AtomicBool::new(false),
        }
    }

    /// Starts sending the posts that are due at `now`, in the background.
    pub fn start_due(self: &Arc<Self>, now: Time) {
        let due = self.take_due(now);
        if due.is_empty() {
            return;
        }
        let this = Arc::clone(self);
        self.service.tasks.spawn(self.under_way.track(async move {
            stream::iter(due).for_each_concurrent(SEND_SLOTS, |guild| this.try_to_deliver(guild, now)).await
        }));
    }

    /// Returns the servers whose post is due, and marks them as handled.
    fn take_due(&self, now: Time) -> Vec<GuildId> {
        let state = &self.service.state;
        let mut handled = self.handled.lock();
        let yesterday = state.calendar().day(now).minus(1);
        handled.retain(|_, (day, _)| *day >= yesterday);
        // Cache `due_day` by time of day, since thousands of servers share a few times.
        let mut due_days = HashMap::new();
        let mut due = Vec::new();
        for (guild, schedule) in state.settings.post_schedules() {
            let day =
                *due_days.entry(schedule.minutes).or_insert_with(|| due_day(schedule, state.calendar(), now));
            if let Some(day) = day
                && handled.get(&guild) != Some(&(day, schedule))
                && self.sender.serves(guild)
            {
                handled.insert(guild, (day, schedule));
                due.push(guild);
            }
        }
        due
    }

    /// Delivers one server's post. After a failure that may be temporary, a later tick retries it.
    async fn try_to_deliver(&self, guild: GuildId, now: Time) {
        // A bot that is stopping leaves the rest to its next start.
        if self.service.tasks.is_finishing() {
            return;
        }
        // A panic is logged where it happens. Catch it, so that the other servers' posts are still sent.
        let Ok(outcome) = AssertUnwindSafe(self.deliver(guild, now)).catch_unwind().await else { return };
        match &outcome {
            Ok(_) => self.is_failing.store(false, Ordering::Relaxed),
            Err(StoreError::Conflict) => {}
            Err(error) => {
                let was_failing = self.is_failing.swap(true, Ordering::Relaxed);
                if !was_failing {
                    tracing::warn!("Morning posts wait for the database: {error}");
                }
            }
        }
        if matches!(outcome, Err(_) | Ok(PostState::Sending)) {
            self.handled.lock().remove(&guild);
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
        // The tick's `now` chose the post. The claim takes the current time instead, since `may_resend`
        // counts from the moment of sending.
        let now = state.clock.now().unwrap_or(now);
        if !claim(state, &post, now).await? {
            return Ok(PostState::Skipped);
        }
        let sent = match permit {
            Ok(permit) => {
                // A change that this read misses marks the claim, and so brings an edit.
                let view = content::read(state, guild, post.day, now).await?;
                self.send(&post, &view, permit).await
            }
            Err(failure) => Err(failure),
        };
        let outcome = sent.err().unwrap_or(PostState::Sent);
        let mut writes = vec![PostWrite::Finish(guild, post.day, outcome)];
        if let Ok(Some(live)) = sent {
            writes.push(PostWrite::Shows(live, now));
        }
        // Do not retry over this error: that would repeat the request to Discord.
        if let Err(error) = state.store.commit(writes.into_iter().map(Write::Post)).await {
            tracing::warn!("How the morning post of server {guild} went could not be stored: {error}");
        }
        Ok(outcome)
    }

    /// Sends the post, and returns what it takes to edit it, if Discord named its message.
    async fn send(
        &self,
        post: &MorningPost,
        view: &MorningPostView,
        permit: S::Permit,
    ) -> Result<Option<LivePost>, PostState> {
        let &MorningPost { guild, channel, day, claimed, .. } = post;
        let message = self.sender.send(post, view, permit).await?;
        // If an interrupted attempt had arrived, Discord has kept that one's text.
        let fingerprint = claimed.is_none().then(|| self.sender.fingerprint(guild, channel, view));
        Ok(message.map(|message| LivePost { guild, day, channel, message, fingerprint }))
    }
}

/// The server's post. `None` if none is due after all.
async fn due_post(state: &State, guild: GuildId, now: Time) -> Result<Option<MorningPost>, StoreError> {
    let Some(schedule) = state.settings.get(Some(guild)).and_then(|it| it.daily) else { return Ok(None) };
    let Some(day) = due_day(schedule, state.calendar(), now) else { return Ok(None) };
    let channel = schedule.channel;
    let last = state.store.last_post(guild).await?;
    let claimed = match last.filter(|last| last.day >= day) {
        None => None,
        Some(last) if last.state != PostState::Sending => return Ok(None),
        Some(last) if last.channel == channel && may_resend(last.claimed, now) => Some(last.claimed),
        Some(_) => {
            tracing::warn!(
                "The morning post of server {guild} was cut off, and it is too late to send it again"
            );
            return Ok(None);
        }
    };
    let knows_channel = last.is_some_and(|last| last.channel == channel && last.state == PostState::Sent);
    Ok(Some(MorningPost { guild, channel, knows_channel, day, claimed }))
}

/// Claims the post, and returns whether it may be sent. Fails with `Conflict` if another process claimed it
/// first.
async fn claim(state: &State, post: &MorningPost, now: Time) -> Result<bool, StoreError> {
    if let Some(claimed) = post.claimed {
        return Ok(may_resend(claimed, now));
    }
    let record = PostRecord { day: post.day, channel: post.channel, claimed: now, state: PostState::Sending };
    let claim =
        PostWrite::Claim { guild: post.guild, record, stale_at: state.calendar().final_at(post.day, now) };
    state.store.commit([Write::Post(claim)]).await.map(|()| true)
}
