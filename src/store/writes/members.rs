//! The SQL that changes who is a member of a community (a server or a group chat), and for how long its
//! leaderboards list them.

use crate::game::{CommunityId, Day, LISTED_FOR_DAYS, Name, Person, UserId};
use crate::store::posts;
use crate::store::statement::{Statement, sql};

pub fn add(community: CommunityId, player: &Person, today: Day, out: &mut Vec<Statement>) {
    let upsert = "INSERT INTO members (community, player, name, listed_until) VALUES ($1, $2, $3, $4) \
        ON CONFLICT (community, player) DO UPDATE SET name = COALESCE($3, members.name), listed_until = $4 \
        WHERE COALESCE(members.name, '') <> $3 OR members.listed_until < $4";
    record_use(upsert, community, player, today, out);
}

pub fn renew(community: CommunityId, player: &Person, today: Day, out: &mut Vec<Statement>) {
    let update = "UPDATE members SET name = COALESCE($3, name), listed_until = $4 WHERE community = $1 AND player = $2";
    record_use(update, community, player, today, out);
}

/// Runs `sql` with the community, the player's id and name, and the last day on which the player is listed.
fn record_use(
    sql: &'static str,
    community: CommunityId,
    player: &Person,
    today: Day,
    out: &mut Vec<Statement>,
) {
    let name = player.name.as_ref().map(Name::to_string);
    out.push(posts::mark_if_new_or_renamed(community, player, today));
    out.push(sql!(sql, community, player.id, name, today.plus(LISTED_FOR_DAYS)));
}

/// The row stays, since the member's earlier wins are part of the server's streak.
pub fn unlist(community: CommunityId, player: UserId, today: Day, out: &mut Vec<Statement>) {
    out.push(posts::mark_those_of(player, today.minus(1)));
    out.push(sql!(
        "UPDATE members SET listed_until = $3 - 1 WHERE community = $1 AND player = $2 AND listed_until >= $3",
        community,
        player,
        today
    ));
}
