//! The latest commands' ids, so that one delivered twice gets no second reply. The database catches older moves.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use crate::game::EventId;

/// As many as fit a table of 4,096 slots.
const GENERATION: usize = 3584;

/// The newer generation, and the one before it.
#[derive(Default)]
pub struct Seen(Mutex<[HashSet<EventId>; 2]>);

impl Seen {
    pub fn is_new(&self, id: EventId) -> bool {
        let [newer, older] = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if newer.len() == GENERATION {
            std::mem::swap(newer, older);
            newer.clear();
        }
        !older.contains(&id) && newer.insert(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_ids_are_remembered_and_the_oldest_let_go() {
        let (seen, count) = (Seen::default(), 3 * GENERATION as u64 + 5);
        assert!((0..count).all(|id| seen.is_new(EventId(id))));
        assert!((count - GENERATION as u64..count).all(|id| !seen.is_new(EventId(id))));
        assert!(seen.is_new(EventId(0)));
    }
}
