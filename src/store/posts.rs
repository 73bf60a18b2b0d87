//! Stores the state of daily posts, including each post's dirty flag.
//!
//! The dirty flag is the column `stale_at`, set to 0. Every write that could change a post sets it in the
//! same commit, in any process. The job that edits posts clears the flag before reading the content, so no
//! change is missed. A write sets the flag even if it is set already, because the row lock is what makes that
//! job wait for the commit.

use sqlx::any::AnyRow;

use super::members::is_listed;
use super::statement::{Statement, int, optional_int, sql, text};
use super::{Result, Store, StoreError};
use crate::game::{
    ChannelId, CommunityId, Day, GuildId, LivePost, Name, Person, PostRecord, PostState, Time, UserId,
};

/// One change to the record of a server's daily post. `stale_at` is the time, if any, at which the post
/// becomes dirty even without a write.
#[derive(Clone, Copy)]
pub enum PostWrite {
    /// Makes the automatic post of `day` due in `channel`. It does nothing if the day already has a record,
    /// or if `player`, whose daily triggers the post, is not on the server's leaderboards.
    MakeDue { guild: GuildId, day: Day, channel: ChannelId, player: UserId, at: Time },
    /// Claims a day's post before its content is read and sent. Also deletes the server's records of earlier
    /// days, except those that await an edit. Conflicts if the server already has a record for that day in
    /// any state other than `Due`.
    Claim { guild: GuildId, record: PostRecord, stale_at: Option<Time> },
    /// Records the outcome of sending a claimed post.
    Finish(GuildId, Day, PostState),
    /// Resets a server's records after the post's channel or time has changed. Deletes all but those that are
    /// sent or being sent. The optional record is that of a post that is skipped because its new time has
    /// already passed. It is inserted unless a record remains for the same day.
    Reschedule(GuildId, Option<PostRecord>),
    /// Clears the post's dirty flag, and allows no other edit before `next_edit`. The post's content is
    /// unknown until `RecordContent`, since an edit that fails or is interrupted may still have arrived.
    BeginEdit { post: LivePost, next_edit: Time, stale_at: Option<Time> },
    /// Records what a post shows now that it is sent or edited, and when it may next be edited.
    RecordContent(LivePost, Time),
    /// Stops keeping a post up to date.
    StopEditing(LivePost),
}

impl PostWrite {
    pub(super) fn statements(self) -> Vec<Statement> {
        match self {
            Self::MakeDue { guild, day, channel, player, at } => vec![sql!(
                concat!(
                    "INSERT INTO posts (guild, day, channel, claimed, state) SELECT $1, $2, $3, $4, 'due' \
                     FROM members m WHERE m.community = $1 AND m.player = $5 AND ",
                    is_listed!("$2"),
                    " ON CONFLICT DO NOTHING"
                ),
                guild,
                day,
                channel,
                at,
                player
            )],
            Self::Claim { guild, record: PostRecord { day, channel, claimed, state, nonce }, stale_at } => {
                vec![
                    sql!(
                        "DELETE FROM posts WHERE guild = $1 AND (day = $2 AND state = 'due' OR day < $2 \
                     AND (message IS NULL OR stale_at IS NULL AND fingerprint IS NOT NULL))",
                        guild,
                        day
                    ),
                    sql!(
                        "INSERT INTO posts (guild, day, channel, claimed, state, stale_at, nonce) \
                     VALUES ($1, $2, $3, $4, $5, $6, $7)",
                        guild,
                        day,
                        channel,
                        claimed,
                        <&str>::from(state),
                        stale_at,
                        nonce
                    ),
                ]
            }
            Self::Finish(guild, day, state) => {
                vec![sql!(
                    "UPDATE posts SET state = $3 WHERE guild = $1 AND day = $2",
                    guild,
                    day,
                    <&str>::from(state)
                )]
            }
            Self::Reschedule(guild, skipped) => {
                let reset =
                    sql!("DELETE FROM posts WHERE guild = $1 AND state NOT IN ('sending', 'sent')", guild);
                let add = |PostRecord { day, channel, claimed, state, .. }| {
                    sql!(
                        "INSERT INTO posts (guild, day, channel, claimed, state) VALUES ($1, $2, $3, $4, $5) \
                     ON CONFLICT DO NOTHING",
                        guild,
                        day,
                        channel,
                        claimed,
                        <&str>::from(state)
                    )
                };
                [reset].into_iter().chain(skipped.map(add)).collect()
            }
            Self::BeginEdit { post, next_edit, stale_at } => vec![sql!(
                "UPDATE posts SET fingerprint = NULL, next_edit = $3, stale_at = $4 WHERE guild = $1 AND day = $2",
                post.guild,
                post.day,
                next_edit,
                stale_at
            )],
            Self::RecordContent(LivePost { guild, day, message, fingerprint, .. }, next_edit) => vec![sql!(
                "UPDATE posts SET message = $3, fingerprint = $4, next_edit = $5 WHERE guild = $1 AND day = $2",
                guild,
                day,
                message,
                fingerprint,
                next_edit
            )],
            Self::StopEditing(post) => {
                vec![sql!(
                    "UPDATE posts SET message = NULL WHERE guild = $1 AND day = $2",
                    post.guild,
                    post.day
                )]
            }
        }
    }
}

/// Sets the dirty flag of each post of `day` or later that may list `player`.
pub fn set_dirty_for_player(player: UserId, day: Day) -> Statement {
    sql!(
        "UPDATE posts SET stale_at = 0 WHERE day >= $2 \
         AND guild IN (SELECT community FROM members WHERE player = $1 AND listed_until >= $2)",
        player,
        day
    )
}

/// Sets the dirty flag of the community's posts from yesterday on, unless `player` is already listed under
/// the same name.
pub fn set_dirty_if_new_or_renamed(community: CommunityId, player: &Person, today: Day) -> Statement {
    sql!(
        "UPDATE posts SET stale_at = 0 WHERE guild = $1 AND day >= $4 - 1 AND NOT EXISTS (SELECT 1 FROM members \
         WHERE community = $1 AND player = $2 AND COALESCE(name, '') = COALESCE($3, name, '') AND listed_until >= $4)",
        community,
        player.id,
        player.name.as_ref().map(Name::to_string),
        today
    )
}

impl Store {
    /// The record of the server's most recent post.
    pub async fn last_post(&self, guild: GuildId) -> Result<Option<PostRecord>> {
        let rows =
            self.rows(sql!("SELECT * FROM posts WHERE guild = $1 ORDER BY day DESC LIMIT 1", guild)).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        let state = text(row, "state")?.and_then(|state| state.parse().ok());
        Ok(Some(PostRecord {
            day: int(row, "day")?,
            channel: int(row, "channel")?,
            claimed: int(row, "claimed")?,
            state: state.ok_or(StoreError::Unreadable("a post's state"))?,
            nonce: int(row, "nonce")?,
        }))
    }

    /// The servers whose post of `day` is due, or is still being sent and was claimed at `claimed_since` or
    /// later.
    pub async fn unsent_posts(&self, day: Day, claimed_since: Time) -> Result<Vec<GuildId>> {
        let query = sql!(
            "SELECT guild FROM posts WHERE day = $1 AND (state = 'due' OR state = 'sending' AND claimed >= $2)",
            day,
            claimed_since
        );
        self.slow_query_rows(query).await?.iter().map(|row| int(row, "guild")).collect()
    }

    /// The dirty posts that may be edited at `now`, starting with those that have waited longest.
    pub async fn dirty_posts(&self, now: Time) -> Result<Vec<LivePost>> {
        let query = sql!(
            "SELECT * FROM posts WHERE message IS NOT NULL AND (stale_at <= $1 OR fingerprint IS NULL) \
             AND next_edit <= $1 ORDER BY next_edit",
            now
        );
        let post = |row: &AnyRow| {
            Ok(LivePost {
                guild: int(row, "guild")?,
                day: int(row, "day")?,
                channel: int(row, "channel")?,
                message: int(row, "message")?,
                fingerprint: optional_int(row, "fingerprint")?,
            })
        };
        self.slow_query_rows(query).await?.iter().map(post).collect()
    }
}
