//! A map that keeps only its latest entries.

use std::collections::HashMap;
use std::hash::Hash;

/// As many as fit a table of 4,096 slots.
const GENERATION: usize = 3584;

pub struct Recent<K, V> {
    newer: HashMap<K, V>,
    older: HashMap<K, V>,
}

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        Self { newer: HashMap::new(), older: HashMap::new() }
    }
}

impl<K: Eq + Hash, V> Recent<K, V> {
    pub fn get(&self, key: &K) -> Option<&V> {
        self.newer.get(key).or_else(|| self.older.get(key))
    }

    /// Returns the value that it replaces.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        if self.newer.len() == GENERATION {
            std::mem::swap(&mut self.newer, &mut self.older);
            self.newer.clear();
        }
        let older = self.older.remove(&key);
        self.newer.insert(key, value).or(older)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_entries_are_kept_and_the_oldest_let_go() {
        let (mut recent, count) = (Recent::default(), 3 * GENERATION + 5);
        assert!((0..count).all(|key| recent.insert(key, key).is_none()));
        assert!((count - GENERATION..count).all(|key| recent.get(&key) == Some(&key)));
        assert_eq!(
            [0, count - 9, count - 1].map(|key| recent.insert(key, 0)),
            [None, Some(count - 9), Some(count - 1)]
        );
    }
}
