//! The deletion list: the players who have been forgotten. Backups are never modified, so a restore applies
//! this list to leave those players out. A player is on it only as a hash.

use std::collections::BTreeMap;

use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;

use super::Result;
use super::statement::{Statement, int, sql, text};
use crate::game::{Day, EventId, UserId};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerHash(String);

impl PlayerHash {
    pub fn of(player: UserId) -> Self {
        let hash = digest(&SHA256, format!("mastermind has forgotten {player}").as_bytes());
        Self(hash.as_ref().iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

/// When a player asked to be forgotten.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deletion {
    pub event: EventId,
    pub day: Day,
}

/// Each forgotten player's latest deletion.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct DeletionList(BTreeMap<PlayerHash, Deletion>);

impl DeletionList {
    /// The query whose rows `from_rows` takes.
    pub fn query() -> Statement {
        sql!("SELECT player_hash, event, day FROM deletion_list")
    }

    pub fn from_rows(rows: &[AnyRow]) -> Result<Self> {
        let mut list = Self::default();
        for row in rows {
            let player = PlayerHash(text(row, "player_hash")?.unwrap_or_default());
            list.insert(player, Deletion { event: int(row, "event")?, day: int(row, "day")? });
        }
        Ok(list)
    }

    /// Adds a deletion, unless the list has a later one of the same player.
    pub fn insert(&mut self, player: PlayerHash, deletion: Deletion) {
        let latest = self.0.entry(player).or_insert(deletion);
        *latest = deletion.max(*latest);
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(player, deletion)| self.insert(player, deletion));
    }

    /// The deletions of this list that `other` does not have.
    pub fn missing_from(&self, other: &Self) -> Self {
        let missing = self.iter().filter(|&(player, deletion)| other.get(player) < Some(deletion));
        Self(missing.map(|(player, deletion)| (player.clone(), deletion)).collect())
    }

    pub fn remove_before(&mut self, day: Day) {
        self.0.retain(|_, deletion| deletion.day >= day);
    }

    fn get(&self, player: &PlayerHash) -> Option<Deletion> {
        self.0.get(player).copied()
    }

    /// The deletion that applies to the data of `player`, whose newest event is `last_event`. An event after
    /// the deletion shows that the data is newer, and that the player has come back.
    pub fn applying_to(&self, player: UserId, last_event: EventId) -> Option<Deletion> {
        self.get(&PlayerHash::of(player)).filter(|deletion| last_event < deletion.event)
    }

    pub fn remove(&mut self, player: UserId) {
        self.0.remove(&PlayerHash::of(player));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&PlayerHash, Deletion)> {
        self.0.iter().map(|(player, &deletion)| (player, deletion))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The statements that add this list to the table.
    pub fn statements(&self) -> Vec<Statement> {
        self.iter().map(|(player, deletion)| add(player, deletion)).collect()
    }
}

/// Adds a deletion to the table, unless it has a later one of the same player.
pub fn add(player: &PlayerHash, deletion: Deletion) -> Statement {
    sql!(
        "INSERT INTO deletion_list (player_hash, event, day) VALUES ($1, $2, $3) ON CONFLICT (player_hash) \
         DO UPDATE SET event = excluded.event, day = excluded.day WHERE deletion_list.event < excluded.event",
        &*player.0,
        deletion.event,
        deletion.day
    )
}

pub fn remove_before(day: Day) -> Statement {
    sql!("DELETE FROM deletion_list WHERE day < $1", day)
}
