//! A cache of the players whose membership has already been renewed today.

use std::collections::HashMap;

use parking_lot::Mutex;

use crate::game::{CommunityId, Day, UserId};

/// The most entries in `Renewals`. The cache is cleared when full, which costs each player one more database
/// read.
const CAPACITY: usize = 14_000;

/// The day on which each recent player's membership was last renewed, so that most commands need no database
/// read to check the membership.
#[derive(Default)]
pub struct Renewals(Mutex<HashMap<(CommunityId, UserId), Day>>);

impl Renewals {
    pub fn contains(&self, community: CommunityId, player: UserId, today: Day) -> bool {
        self.0.lock().get(&(community, player)) == Some(&today)
    }

    pub fn insert(&self, community: CommunityId, player: UserId, today: Day) {
        let mut days = self.0.lock();
        if days.len() >= CAPACITY {
            days.clear();
        }
        days.insert((community, player), today);
    }
}
