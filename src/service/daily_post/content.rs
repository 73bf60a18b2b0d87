//! Reads the content of a daily post.

use crate::game::{Day, GuildId, Period, Time};
use crate::service::reply::{DailyPostView, LeaderboardView};
use crate::service::state::State;
use crate::store::StoreError;

/// The number of leaderboard rows for today and yesterday together, chosen to fit a phone's screen. Today's
/// rows have priority, but at least one row is left for yesterday.
const LINES_OF_RESULTS: usize = 8;
const LINES_OF_THE_WEEK: usize = 3;

/// The server's post of `day`, as it stands at `now`.
pub async fn read(state: &State, guild: GuildId, day: Day, now: Time) -> Result<DailyPostView, StoreError> {
    let store = &state.store;
    let community = guild.into();
    let as_of = state.calendar().as_of(now);
    let streak = store.server_streak(guild, day, state.calendar()).await?;
    let roster = &store.roster(community, as_of).await?;
    // The leaderboards bypass the cache, which may lack the very change that caused this read.
    let leaderboard = |period: Period, last_day: Day, lines: usize| async move {
        let points = roster.points(&period.days(last_day)).await?;
        Ok::<_, StoreError>(LeaderboardView::of(period, &points, lines, None))
    };
    let today = leaderboard(Period::Today, day, LINES_OF_RESULTS - 1).await?;
    let yesterday = leaderboard(
        Period::Yesterday,
        day,
        LINES_OF_RESULTS - today.points.iter().filter(|it| it.total > 0).count(),
    )
    .await?;
    let week = match yesterday.players {
        0 => None,
        _ if day.is_monday() => Some(leaderboard(Period::Week, day.minus(1), LINES_OF_THE_WEEK).await?),
        _ => Some(leaderboard(Period::Week, day, LINES_OF_THE_WEEK).await?),
    };
    let still_playing = roster.still_playing(day).await?;
    let mut view = DailyPostView {
        day,
        streak,
        today,
        still_playing,
        yesterday,
        may_change: as_of.first_open_day < day,
        week,
        is_first_in_home: state.settings.post_home(guild).is_some_and(|home| home.first_post == Some(day)),
    };
    let leaderboards = [&mut view.today, &mut view.yesterday].into_iter().chain(&mut view.week);
    store.fill_in_names(community, leaderboards.flat_map(LeaderboardView::people).collect()).await?;
    Ok(view)
}
