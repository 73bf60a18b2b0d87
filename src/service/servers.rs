//! The commands that concern a whole server.

use super::players;
use super::schedule::morning_posts;
use super::state::State;
use crate::command::Settings;
use crate::game::{EventId, Leaderboard, Period, Setting};
use crate::reply::{LeaderboardView, Refusal, Reply};
use crate::request::{Request, Restriction};
use crate::store::StoreError;

const LINES_IN_FULL: usize = 10;
const LINES_IN_BRIEF: usize = 5;
const LINES_OF_RACES: usize = 3;

/// With no `period`, today and this week in brief.
pub async fn top(state: &State, request: &Request, period: Option<Period>) -> Result<Reply, StoreError> {
    let Some(community) = request.place.community() else { return Ok(Reply::Refused(Refusal::NeedsCompany)) };
    let store = &state.store;
    let calendar = state.calendar();
    let asker = Some(request.who);
    players::note_name(state, request).await?;
    let is_in_full = period.is_some();
    let periods = period.map_or_else(|| vec![Period::Today, Period::Week], |period| vec![period]);
    let mut leaderboards = Vec::new();
    for period in periods {
        let days = period.days(calendar.day(request.at()));
        let [from, to] = [*days.start(), days.end().next()].map(|day| EventId::first_at(calendar.start(day)));
        let points = state.leaderboards.points(store, community, days).await?;
        let race_wins = if is_in_full {
            state.leaderboards.race_wins(store, community, from..to).await?
        } else {
            Leaderboard::default()
        };
        leaderboards.push(LeaderboardView {
            period,
            points: points.excerpt(if is_in_full { LINES_IN_FULL } else { LINES_IN_BRIEF }, asker),
            players: points.totals().len(),
            race_wins: race_wins.excerpt(LINES_OF_RACES, asker),
        });
    }
    let shown = leaderboards
        .iter_mut()
        .flat_map(|leaderboard| leaderboard.points.iter_mut().chain(&mut leaderboard.race_wins));
    store.fill_in_names(community, shown.map(|line| &mut line.player).collect()).await?;
    Ok(Reply::Top(leaderboards))
}

pub async fn configure(state: &State, request: &Request, changes: &[Setting]) -> Result<Reply, StoreError> {
    let Some(guild) = request.place.guild() else { return Ok(Reply::Refused(Refusal::NeedsServer)) };
    let changed = !changes.is_empty();
    if changed && !request.is_manager {
        return Ok(Reply::Refused(Refusal::NeedsManager));
    }
    match (Settings::default().after(changes).daily, request.place.restriction) {
        (Some(_), Some(Restriction::CommandsOnly)) => return Ok(Reply::Refused(Refusal::PostNeedsBot)),
        (Some(post), Some(Restriction::HiddenChannel)) if post.channel == request.place.channel => {
            return Ok(Reply::Refused(Refusal::PostNeedsView));
        }
        _ => {}
    }
    let before = state.settings.of(guild);
    let old = before.daily;
    let new = before.after(changes).daily;
    let moved = (new != old).then(|| morning_posts::moved(state, guild, new, request.at()));
    let last_post = match new {
        Some(_) if new == old => morning_posts::last_outcome(&state.store, guild, request.at()).await?,
        _ => None,
    };
    let settings = state.settings.change(&state.store, guild, changes, moved).await?;
    if new != old {
        state.handled_posts.reopen(guild);
    }
    Ok(Reply::Settings { settings, changed, last_post })
}
