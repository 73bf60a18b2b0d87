//! The last day on which each server's morning post was taken up, which spares the database a look at every round.

use dashmap::DashMap;

use crate::game::{Day, GuildId};

#[derive(Default)]
pub struct Agenda(DashMap<GuildId, Day>);

impl Agenda {
    pub fn is_open(&self, guild: GuildId, today: Day) -> bool {
        self.0.get(&guild).is_none_or(|last| *last < today)
    }

    pub fn take_up(&self, guild: GuildId, today: Day) {
        self.0.insert(guild, today);
    }

    pub fn reopen(&self, guild: GuildId) {
        self.0.remove(&guild);
    }
}
