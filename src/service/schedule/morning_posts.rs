//! Which servers are owed their morning post, and what it says.
//!
//! A post is claimed in the database before it is sent. The claim's primary key keeps it from coming twice.

use std::time::Duration;

use dashmap::DashMap;

use crate::command::PostSchedule;
use crate::game::{Calendar, ChannelId, Day, GuildId, Period, PostRecord, PostState, Time};
use crate::reply::MorningPostView;
use crate::service::state::State;
use crate::store::{Store, StoreError, Write};

/// Discord remembers a nonce for a few minutes. After that, a post that was cut off could show twice.
const RESEND_WITHIN: Duration = Duration::from_secs(120);

const LINES_OF_YESTERDAY: usize = 8;
const LINES_OF_THE_WEEK: usize = 3;

/// A post that is ready to go.
pub struct MorningPost {
    pub guild: GuildId,
    pub channel: ChannelId,
    /// Whether an earlier post has shown that the channel is this server's own.
    pub knows_channel: bool,
    pub view: MorningPostView,
    /// When it was claimed, if it has been and was cut off.
    claimed: Option<Time>,
}

fn has_come(schedule: PostSchedule, calendar: &Calendar, now: Time) -> bool {
    calendar.at(calendar.day(now), schedule.minutes) <= now
}

fn may_resend(claimed: Time, now: Time) -> bool {
    now.since(claimed) < RESEND_WITHIN
}

/// What keeps a new `schedule` from applying to a time that has passed.
pub fn moved(state: &State, guild: GuildId, schedule: Option<PostSchedule>, now: Time) -> Write<'static> {
    let passed = schedule.filter(|&it| has_come(it, state.calendar(), now));
    let day = state.calendar().day(now);
    let skipped =
        |it: PostSchedule| PostRecord { day, channel: it.channel, claimed: now, state: PostState::Skipped };
    Write::MovePost(guild, passed.map(skipped))
}

/// How the server's last post went. `None` while it may still be on its way.
pub async fn last_outcome(store: &Store, guild: GuildId, now: Time) -> Result<Option<PostState>, StoreError> {
    let is_settled = |post: &PostRecord| post.state != PostState::Sending || !may_resend(post.claimed, now);
    Ok(store.last_post(guild).await?.filter(is_settled).map(|post| post.state))
}

/// Those of our servers whose time has come. Each is named once a day, unless it is reopened.
pub fn take_due(state: &State, now: Time, is_ours: impl Fn(GuildId) -> bool) -> Vec<GuildId> {
    let calendar = state.calendar();
    let handled_posts = &state.handled_posts;
    let today = calendar.day(now);
    let due = state.settings.servers_where(|guild, settings| {
        settings.daily.is_some_and(|schedule| {
            handled_posts.is_open(guild, today) && has_come(schedule, calendar, now) && is_ours(guild)
        })
    });
    due.iter().for_each(|&guild| handled_posts.mark_handled(guild, today));
    due
}

impl MorningPost {
    /// `None` if the server is not owed a post after all.
    pub async fn draft(state: &State, guild: GuildId, now: Time) -> Result<Option<Self>, StoreError> {
        let calendar = state.calendar();
        let schedule = state.settings.get(Some(guild)).and_then(|it| it.daily);
        let Some(PostSchedule { channel, .. }) = schedule.filter(|&it| has_come(it, calendar, now)) else {
            return Ok(None);
        };
        let today = calendar.day(now);
        let last = state.store.last_post(guild).await?;
        let claimed = match last.filter(|last| last.day >= today) {
            None => None,
            Some(last @ PostRecord { state: PostState::Sending, claimed, .. })
                if last.channel == channel && may_resend(claimed, now) =>
            {
                Some(claimed)
            }
            Some(PostRecord { state: PostState::Sending, .. }) => {
                tracing::warn!(
                    "The morning post of server {guild} was cut off, and it is too late to send it again"
                );
                return Ok(None);
            }
            Some(_) => return Ok(None),
        };
        let knows_channel = last.is_some_and(|last| last.channel == channel && last.state == PostState::Sent);
        Ok(Some(Self { guild, channel, knows_channel, view: view(state, guild, now).await?, claimed }))
    }

    /// Comes right before sending, and returns whether to. It conflicts if another process came first.
    pub async fn claim(&self, store: &Store, now: Time) -> Result<bool, StoreError> {
        if let Some(claimed) = self.claimed {
            return Ok(may_resend(claimed, now));
        }
        let record =
            PostRecord { day: self.view.day, channel: self.channel, claimed: now, state: PostState::Sending };
        store.commit([Write::ClaimPost(self.guild, record)]).await.map(|()| true)
    }

    pub async fn finish(&self, store: &Store, outcome: PostState) -> Result<(), StoreError> {
        store.commit([Write::FinishPost(self.guild, self.view.day, outcome)]).await
    }
}

async fn view(state: &State, guild: GuildId, now: Time) -> Result<MorningPostView, StoreError> {
    let store = &state.store;
    let community = guild.into();
    let day = state.calendar().day(now);
    let first_open_day = state.calendar().first_open_day(now);
    let mut leaderboards = state.leaderboards.of(community).await;
    let yesterday = leaderboards.points(store, Period::Yesterday.days(day), first_open_day).await?;
    let mut view = MorningPostView {
        day,
        yesterday: yesterday.excerpt(LINES_OF_YESTERDAY, None),
        players: yesterday.totals().len(),
        may_change: state.calendar().first_open_day(now) < day,
        streak: 0,
        week: Vec::new(),
        in_the_lead: 0,
    };
    if view.players > 0 {
        let week = Period::Week.days(if day.begins_a_week() { day.minus(1) } else { day });
        let week = leaderboards.points(store, week, first_open_day).await?;
        (view.week, view.in_the_lead) = (week.excerpt(LINES_OF_THE_WEEK, None), week.in_the_lead());
        view.week.retain(|line| line.total > 0);
        view.streak = store.server_streak(community, day, state.calendar()).await?;
        let shown = view.yesterday.iter_mut().chain(&mut view.week).map(|line| &mut line.player);
        store.fill_in_names(community, shown.collect()).await?;
    }
    Ok(view)
}

#[derive(Default)]
pub struct HandledDays(DashMap<GuildId, Day>);

impl HandledDays {
    pub fn is_open(&self, guild: GuildId, today: Day) -> bool {
        self.0.get(&guild).is_none_or(|last| *last < today)
    }

    pub fn mark_handled(&self, guild: GuildId, today: Day) {
        self.0.insert(guild, today);
    }

    pub fn reopen(&self, guild: GuildId) {
        self.0.remove(&guild);
    }
}
