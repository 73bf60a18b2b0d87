//! The `top` command, which shows leaderboards.

use crate::game::{CommunityId, Period};
use crate::service::reply::{LeaderboardView, Reply};
use crate::service::request::Request;
use crate::service::state::State;
use crate::store::StoreError;

// How many top players are listed: by points in full, by points in brief, and by race wins.
const LINES_IN_FULL: usize = 10;
const LINES_IN_BRIEF: usize = 5;
const LINES_OF_RACES: usize = 3;

/// Reads the full leaderboard of `period`. If that is `None`, reads short ones for today and this week.
pub async fn top(
    state: &State,
    request: &Request,
    community: CommunityId,
    period: Option<Period>,
) -> Result<Reply, StoreError> {
    let mut leaderboards = state.leaderboards.lock(community).await;
    let store = &state.store;
    let as_of = state.calendar().as_of(request.at());
    let asker = Some(request.who);
    let is_in_full = period.is_some();
    let periods = match period {
        Some(period) => vec![period],
        None => vec![Period::Today, Period::Week],
    };
    let mut views = Vec::new();
    for period in periods {
        let days = period.days(as_of.today);
        let points = leaderboards.points(store, days.clone(), as_of).await?;
        let mut view = LeaderboardView::of(
            period,
            &points,
            if is_in_full { LINES_IN_FULL } else { LINES_IN_BRIEF },
            asker,
        );
        if is_in_full {
            let wins = leaderboards.race_wins(store, state.calendar(), days, as_of.today).await?;
            view.race_wins = wins.excerpt(LINES_OF_RACES, asker);
        }
        views.push(view);
    }
    store.fill_in_names(community, views.iter_mut().flat_map(LeaderboardView::people).collect()).await?;
    Ok(Reply::Top(views))
}
