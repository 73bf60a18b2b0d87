//! The SQL of morning posts: their records, and the changes that a sent post has yet to show.

use crate::game::{CommunityId, Day, GuildId, LivePost, Name, Person, PostRecord, PostState, Time, UserId};
use crate::store::statement::{Statement, sql};

/// One change to the record of a server's morning post.
#[derive(Clone, Copy)]
pub enum PostWrite {
    /// Claims a day's post before it is sent, and deletes the server's records of earlier days, unless they
    /// await an edit. Conflicts if the server already has a record for that day.
    Claim(GuildId, PostRecord),
    /// Records the outcome of sending a claimed post.
    Finish(GuildId, Day, PostState),
    /// Resets a server's records after the post's channel or time has changed. Deletes all but those that are sent
    /// or being sent. The given record marks a post as skipped because its new time has already passed, and is
    /// added unless a record remains for the same day.
    Reschedule(GuildId, Option<PostRecord>),
    /// Starts keeping a sent post up to date. The post counts as changed, since a player may have finished while it
    /// was on its way.
    StartEditing(LivePost),
    /// Marks the post's changes so far as taken by an edit, and allows no other edit before the given time. Until
    /// `FinishEdit`, what the post shows is unknown, since an edit that fails or is cut off may still have arrived.
    BeginEdit(LivePost, Time),
    /// Records what the post now shows, and when it may next be edited. Deletes the changes that were taken.
    FinishEdit(LivePost, Time),
    /// Notes a change in each post up to this day that says that yesterday's results can still change.
    YesterdayIsFinal(Day),
    /// Stops keeping a post up to date.
    StopEditing(LivePost),
}

impl PostWrite {
    pub(super) fn to_sql(self, out: &mut Vec<Statement>) {
        match self {
            Self::Claim(guild, record) => out.extend([
                sql!(
                    "DELETE FROM posts WHERE guild = $1 AND day < $2 AND day NOT IN (SELECT day FROM post_changes WHERE guild = $1)",
                    guild,
                    record.day
                ),
                insert("INSERT INTO posts (guild, day, channel, claimed, state) VALUES ($1, $2, $3, $4, $5)", guild, record),
            ]),
            Self::Finish(guild, day, state) => {
                out.push(sql!("UPDATE posts SET state = $3 WHERE guild = $1 AND day = $2", guild, day, <&str>::from(state)))
            }
            Self::Reschedule(guild, record) => {
                let unless_present =
                    "INSERT INTO posts (guild, day, channel, claimed, state) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
                out.push(sql!("DELETE FROM posts WHERE guild = $1 AND state NOT IN ('sending', 'sent')", guild));
                out.extend(record.map(|record| insert(unless_present, guild, record)));
            }
            Self::StartEditing(LivePost { guild, day, message, streak, fingerprint, .. }) => out.extend([
                sql!(
                    "UPDATE posts SET message = $3, streak = $4, fingerprint = $5, next_edit = 0 WHERE guild = $1 AND day = $2",
                    guild,
                    day,
                    message,
                    streak,
                    fingerprint
                ),
                sql!("INSERT INTO post_changes (guild, day, taken) VALUES ($1, $2, 0)", guild, day),
            ]),
            Self::BeginEdit(LivePost { guild, day, .. }, next_edit) => out.extend([
                sql!("UPDATE posts SET fingerprint = NULL, next_edit = $3 WHERE guild = $1 AND day = $2", guild, day, next_edit),
                sql!("UPDATE post_changes SET taken = 1 WHERE guild = $1 AND day = $2", guild, day),
            ]),
            Self::FinishEdit(LivePost { guild, day, streak, fingerprint, .. }, next_edit) => out.extend([
                sql!(
                    "UPDATE posts SET streak = $3, fingerprint = $4, next_edit = $5 WHERE guild = $1 AND day = $2",
                    guild,
                    day,
                    streak,
                    fingerprint,
                    next_edit
                ),
                sql!("DELETE FROM post_changes WHERE guild = $1 AND day = $2 AND taken = 1", guild, day),
            ]),
            Self::YesterdayIsFinal(day) => out.push(sql!(
                "INSERT INTO post_changes (guild, day, taken) SELECT guild, day, 0 FROM posts p \
                 WHERE message IS NOT NULL AND streak IS NULL AND day <= $1 \
                 AND NOT EXISTS (SELECT 1 FROM post_changes WHERE guild = p.guild AND day = p.day AND taken = 0)",
                day
            )),
            Self::StopEditing(LivePost { guild, day, .. }) => out.extend([
                sql!("UPDATE posts SET message = NULL WHERE guild = $1 AND day = $2", guild, day),
                sql!("DELETE FROM post_changes WHERE guild = $1 AND day = $2", guild, day),
            ]),
        }
    }
}

fn insert(
    sql: &'static str,
    guild: GuildId,
    PostRecord { day, channel, claimed, state }: PostRecord,
) -> Statement {
    sql!(sql, guild, day, channel, claimed, <&str>::from(state))
}

/// Notes a change in each live post of `day` or later that can list `player`.
pub fn note_change_of_player(player: Option<UserId>, day: Day) -> Statement {
    sql!(
        "INSERT INTO post_changes (guild, day, taken) SELECT p.guild, p.day, 0 FROM members m CROSS JOIN posts p \
         WHERE m.player = $1 AND m.listed_until >= $2 \
         AND p.guild = m.community AND p.day >= $2 AND p.message IS NOT NULL",
        player,
        day
    )
}

/// Notes a change in the community's live post, unless `player` is already listed under the same name.
pub fn note_if_new_or_renamed(community: CommunityId, player: &Person, today: Day) -> Statement {
    sql!(
        "INSERT INTO post_changes (guild, day, taken) SELECT guild, day, 0 FROM posts \
         WHERE guild = $1 AND day >= $4 - 1 AND message IS NOT NULL AND NOT EXISTS (SELECT 1 FROM members \
         WHERE community = $1 AND player = $2 AND COALESCE(name, '') = COALESCE($3, name, '') \
         AND listed_until >= $4)",
        community,
        player.id,
        player.name.as_ref().map(Name::to_string),
        today
    )
}
