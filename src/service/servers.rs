//! The commands that concern a whole server.

use std::sync::Arc;

use super::state::State;
use super::{mornings, players};
use crate::game::{EventId, Period, Setting};
use crate::reply::{Refusal, Reply, TableView};
use crate::request::Request;
use crate::store::StoreError;

/// With no `period`, today and this week in brief.
pub async fn top(state: &State, request: &Request, period: Option<Period>) -> Result<Reply, StoreError> {
    let Some(community) = request.place.community() else { return Ok(Reply::Refused(Refusal::NeedsCompany)) };
    let (store, calendar, asker) = (&state.store, state.calendar(), Some(request.who));
    players::note_name(state, request).await?;
    let (periods, lines, lines_of_races) = match period {
        Some(period) => (vec![period], 10, 3),
        None => (vec![Period::Today, Period::Week], 5, 0),
    };
    let mut tables = Vec::new();
    for period in periods {
        let days = period.days(calendar.day(request.at()));
        let [from, to] = [*days.start(), days.end().next()].map(|day| EventId::first_at(calendar.start(day)));
        let points = state.tables.points(store, community, days).await?;
        let race_wins = match lines_of_races {
            0 => Vec::new(),
            _ => state.tables.race_wins(store, community, from..to).await?.excerpt(lines_of_races, asker),
        };
        tables.push(TableView {
            period,
            points: points.excerpt(lines, asker),
            players: points.totals().len(),
            race_wins,
        });
    }
    let shown = tables.iter_mut().flat_map(|table| table.points.iter_mut().chain(&mut table.race_wins));
    store.names.fill_in(community, shown.map(|line| &mut line.player).collect()).await?;
    Ok(Reply::Top(tables))
}

pub async fn configure(state: &State, request: &Request, changes: &[Setting]) -> Result<Reply, StoreError> {
    let Some(guild) = request.place.guild() else { return Ok(Reply::Refused(Refusal::NeedsServer)) };
    let changed = !changes.is_empty();
    if changed && !request.is_manager {
        return Ok(Reply::Refused(Refusal::NeedsManager));
    }
    let before = Arc::unwrap_or_clone(state.settings.get(Some(guild)).unwrap_or_default());
    let (old, new) = (before.daily, before.after(changes).daily);
    let moved = (new != old).then(|| mornings::moved(state, guild, new, request.at()));
    let last_post = match new {
        Some(_) if new == old => state.store.servers.last_post(guild).await?.map(|post| post.state),
        _ => None,
    };
    let settings = state.settings.change(&state.store, guild, changes, moved).await?;
    if new != old {
        state.agenda.reopen(guild);
    }
    Ok(Reply::Settings { settings, changed, last_post })
}
