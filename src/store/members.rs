//! Who has played in a community, under which name, and whether its leaderboards list them.

use std::collections::HashMap;

use sqlx::any::AnyRow;

use super::statement::{Statement, Value, int, sql, text};
use super::{Result, Store};
use crate::game::{CommunityId, Day, LISTED_FOR_DAYS, Name, Person, Time, UserId, disambiguate};

/// The SQL condition that the leaderboards list the row `m` of `members` on a day.
macro_rules! is_listed {
    ($day:literal) => {
        concat!(
            "m.listed_until >= ",
            $day,
            " AND NOT EXISTS (SELECT 1 FROM removals x WHERE x.community = m.community AND x.player = m.player)"
        )
    };
}
pub(super) use is_listed;

/// One player's membership of a community.
#[derive(Debug, PartialEq, Eq)]
pub struct Member {
    pub person: Person,
    /// The last day on which the community's leaderboards list the member, unless a manager has removed them.
    pub listed_until: Day,
}

/// Makes the player a member, or renews their membership and updates their name.
pub fn add(community: CommunityId, player: &Person, today: Day) -> Statement {
    sql!(
        "INSERT INTO members (community, player, name, listed_until, first_day) VALUES ($1, $2, $3, $4, $5) \
         ON CONFLICT (community, player) DO UPDATE SET name = COALESCE($3, members.name), listed_until = $4 \
         WHERE COALESCE(members.name, '') <> $3 OR members.listed_until < $4",
        community,
        player.id,
        player.name.as_ref().map(Name::to_string),
        today.plus(LISTED_FOR_DAYS),
        today
    )
}

/// Like `add`, but does nothing for a player who is not a member.
pub fn renew(community: CommunityId, player: &Person, today: Day) -> Statement {
    sql!(
        "UPDATE members SET name = COALESCE($3, name), listed_until = $4 WHERE community = $1 AND player = $2",
        community,
        player.id,
        player.name.as_ref().map(Name::to_string),
        today.plus(LISTED_FOR_DAYS)
    )
}

/// Takes a player off the community's leaderboards.
pub fn remove(community: CommunityId, player: UserId) -> Statement {
    sql!("INSERT INTO removals (community, player) VALUES ($1, $2) ON CONFLICT DO NOTHING", community, player)
}

/// Undoes `remove`.
pub fn restore(community: CommunityId, player: UserId) -> Statement {
    sql!("DELETE FROM removals WHERE community = $1 AND player = $2", community, player)
}

/// Requests a scrub if a removal that is about to be deleted is a forgotten player's last trace. With no
/// `player`, this applies to all of the community's removals.
pub fn request_scrub_if_last_trace(community: CommunityId, player: Option<UserId>, now: Time) -> Statement {
    sql!(
        "INSERT INTO scrubs (owed) SELECT $3 WHERE EXISTS (SELECT 1 FROM removals x WHERE community = $1 \
         AND player = COALESCE($2, player) AND NOT EXISTS (SELECT 1 FROM members WHERE player = x.player)) \
         ON CONFLICT DO NOTHING",
        community,
        player,
        now
    )
}

/// Deletes a player's memberships. Their removals stay, or a player whom a manager has taken off the
/// leaderboards could get back on with the `forget` command.
pub fn forget(player: UserId) -> Statement {
    sql!("DELETE FROM members WHERE player = $1", player)
}

impl Store {
    /// `None` if the player is not a member of `community`.
    pub async fn member(&self, community: CommunityId, id: UserId) -> Result<Option<Member>> {
        let query = sql!(
            "SELECT name, listed_until FROM members WHERE community = $1 AND player = $2",
            community,
            id
        );
        let Some(row) = self.rows(query).await?.pop() else { return Ok(None) };
        Ok(Some(Member {
            person: Person { id, name: name(&row)? },
            listed_until: int(&row, "listed_until")?,
        }))
    }

    /// The players whom a manager has taken off the community's leaderboards.
    pub async fn removed_players(&self, community: CommunityId) -> Result<Vec<UserId>> {
        let rows = self.rows(sql!("SELECT player FROM removals WHERE community = $1", community)).await?;
        rows.iter().map(|row| int(row, "player")).collect()
    }

    /// Sets each person's name to the one stored for `community`, and adds a suffix to names that several
    /// people share.
    pub async fn fill_in_names(&self, community: CommunityId, mut people: Vec<&mut Person>) -> Result<()> {
        // Every query has the same number of ids, so that one prepared statement serves them all.
        const AT_ONCE: usize = 12;
        const QUERY: &str = "SELECT player, name FROM members WHERE community = $1 \
            AND player IN ($2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)";
        for people in people.chunks_mut(AT_ONCE) {
            let ids = (0..AT_ONCE).map(|at| Value::from(people.get(at).map(|person| person.id)));
            let query = Statement::Sql(QUERY, [community.into()].into_iter().chain(ids).collect());
            let mut names = HashMap::<UserId, _>::new();
            for row in self.rows(query).await? {
                names.insert(int(&row, "player")?, name(&row)?);
            }
            for person in people {
                person.name = names.get(&person.id).cloned().flatten();
            }
        }
        disambiguate(&mut people);
        Ok(())
    }
}

fn name(row: &AnyRow) -> Result<Option<Name>> {
    Ok(text(row, "name")?.as_deref().and_then(Name::new))
}
