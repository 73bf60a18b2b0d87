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

use super::sender::{MorningPost, PostSender, SEND_SLOTS};
use super::timing::{RESEND_WITHIN, due_day, may_resend};
use super::{content, set_home};
use crate::command::{DailyPost, PostHome, PostSchedule};
use crate::game::{Day, GuildId, LivePost, PostRecord, PostState, Time};
use crate::service::Service;
use crate::service::reply::MorningPostView;
use crate::service::state::State;
use crate::store::{PostWrite, StoreError, Write};
use crate::tasks::UnderWay;

/// Why a post is due.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Occasion {
    Schedule(PostSchedule),
    /// The day's first daily was finished.
    FirstDaily,
}

/// The scheduler's job of sending morning posts.
pub struct SendJob<S> {
    service: Arc<Service>,
    sender: Arc<S>,
    /// The day and occasion of each server's post that is being sent. A scheduled post stays here once it needs no
    /// retry, which saves a database read at every tick. For an automatic post, the database says whether it is due.
    handled: Mutex<HashMap<GuildId, (Day, Occasion)>>,
    /// The tasks that are sending posts, one for each tick.
    pub under_way: UnderWay,
    /// Held while the posts that dailies have called for are read.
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
            under_way: UnderWay::new(),
            reading: tokio::sync::Mutex::default(),
            is_failing: AtomicBool::new(false),
        }
    }

    /// Starts sending the posts that are due at `now`, in the background.
    pub fn start_due(self: &Arc<Self>, now: Time) {
        let this = Arc::clone(self);
        self.service.tasks.spawn(self.under_way.track(async move {
            let due = this.take_unhandled(this.scheduled(now).chain(this.called_for(now).await), now);
            stream::iter(due).for_each_concurrent(SEND_SLOTS, |guild| this.try_to_deliver(guild, now)).await
        }));
    }

    /// The posts whose time has come.
    fn scheduled(&self, now: Time) -> impl Iterator<Item = (GuildId, Day, Occasion)> {
        let state = &self.service.state;
        // Cache `due_day` by time of day, since thousands of servers share a few times.
        let mut due_days = HashMap::new();
        state.settings.post_schedules().into_iter().filter_map(move |(guild, schedule)| {
            let day =
                due_days.entry(schedule.minutes).or_insert_with(|| due_day(schedule, state.calendar(), now));
            Some((guild, (*day)?, Occasion::Schedule(schedule)))
        })
    }

    /// The posts that a finished daily has called for today.
    async fn called_for(&self, now: Time) -> Vec<(GuildId, Day, Occasion)> {
        // At a login, each server brings a tick. A read for each would queue up ahead of the posts' own.
        let Ok(_reading) = self.reading.try_lock() else { return Vec::new() };
        let state = &self.service.state;
        let today = state.calendar().day(now);
        let unsent = state.store.unsent_posts(today, now.minus(RESEND_WITHIN)).await;
        let unsent = unsent.inspect_err(|error| self.note_failure(error)).unwrap_or_default();
        let automatic =
            unsent.into_iter().filter(|&guild| state.settings.daily_post(guild) == DailyPost::Auto);
        automatic.map(|guild| (guild, today, Occasion::FirstDaily)).collect()
    }

    /// Returns the servers of those `due` posts that this process has yet to send, and marks them as handled.
    fn take_unhandled(&self, due: impl Iterator<Item = (GuildId, Day, Occasion)>, now: Time) -> Vec<GuildId> {
        let mut handled = self.handled.lock();
        let yesterday = self.service.state.calendar().day(now).minus(1);
        handled.retain(|_, (day, _)| *day >= yesterday);
        let mut unhandled = Vec::new();
        for (guild, day, occasion) in due {
            if handled.get(&guild) != Some(&(day, occasion)) && self.sender.serves(guild) {
                handled.insert(guild, (day, occasion));
                unhandled.push(guild);
            }
        }
        unhandled
    }

    fn note_failure(&self, error: &StoreError) {
        if !self.is_failing.swap(true, Ordering::Relaxed) {
            tracing::warn!("Morning posts wait for the database: {error}");
        }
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
            Err(error) => self.note_failure(error),
        }
        let needs_retry = matches!(outcome, Err(_) | Ok(PostState::Sending));
        let mut handled = self.handled.lock();
        if needs_retry || matches!(handled.get(&guild), Some((_, Occasion::FirstDaily))) {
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
        let mut writes = vec![Write::Post(PostWrite::Finish(guild, post.day, outcome))];
        if let Ok(Some(live)) = sent {
            writes.push(Write::Post(PostWrite::Shows(live, now)));
        }
        if matches!(outcome, PostState::Gone | PostState::Forbidden | PostState::Refused)
            && home_of(state, &post).is_some()
        {
            writes.push(set_home(guild, None));
        }
        // Do not retry over this error: that would repeat the request to Discord.
        if let Err(error) = state.commit(&writes).await {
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
    let last = state.store.last_post(guild).await?;
    let setting = state.settings.daily_post(guild);
    let due = match setting {
        DailyPost::Auto => {
            last.filter(|it| it.day == state.calendar().day(now)).map(|it| (it.day, it.channel))
        }
        DailyPost::Scheduled(schedule) => {
            due_day(schedule, state.calendar(), now).zip(Some(schedule.channel))
        }
        DailyPost::Off => None,
    };
    let Some((day, channel)) = due else { return Ok(None) };
    let interrupted = match last.filter(|last| last.day >= day && last.state != PostState::Due) {
        None => None,
        Some(last) if last.state != PostState::Sending => return Ok(None),
        Some(last) if last.channel == channel && may_resend(last.claimed, now) => Some(last),
        Some(_) => {
            tracing::warn!(
                "The morning post of server {guild} was cut off, and it is too late to send it again"
            );
            return Ok(None);
        }
    };
    let is_automatic = setting == DailyPost::Auto;
    let knows_channel =
        is_automatic || last.is_some_and(|last| last.channel == channel && last.state == PostState::Sent);
    let nonce = interrupted.map_or_else(|| rand::random::<u64>() >> 1, |post| post.nonce);
    let claimed = interrupted.map(|post| post.claimed);
    Ok(Some(MorningPost { guild, channel, knows_channel, is_automatic, day, nonce, claimed }))
}

/// Claims the post, and returns whether it may be sent. Fails with `Conflict` if another process claimed it
/// first.
async fn claim(state: &State, post: &MorningPost, now: Time) -> Result<bool, StoreError> {
    if let Some(claimed) = post.claimed {
        return Ok(may_resend(claimed, now));
    }
    let &MorningPost { day, channel, nonce, .. } = post;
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
fn home_of(state: &State, post: &MorningPost) -> Option<PostHome> {
    state.settings.post_home(post.guild).filter(|home| post.is_automatic && home.channel == post.channel)
}
