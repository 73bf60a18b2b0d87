//! The request queues, and each active channel's cached room (its games that can still change).
//!
//! Nothing here is `async`: a DashMap guard is `Send`, so one held across an await would compile, and
//! deadlock.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use dashmap::{DashMap, Entry};

use super::solver_job::Solved;
use super::solver_pool::Ticket;
use crate::game::{ChannelId, Game, Room, UserId};
use crate::service::reply::Reply;
use crate::service::request::Request;

/// An idle room is dropped from memory after this long, and read back when it is next needed.
const EVICT_AFTER: Duration = Duration::from_secs(10 * 60);
/// The most rooms to cache. Beyond that, a room is dropped when its worker ends.
const MAX_ROOMS: usize = 50_000;

/// A queue of requests, which one worker takes in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum QueueId {
    /// Every request starts in its channel's queue.
    Channel(ChannelId),
    /// A move in a daily, or a comparison, is forwarded to its player's own queue. It changes none of the
    /// channel's games, so nobody else needs to wait for it.
    Player(UserId),
}

/// One queue's entry. `Idle` holds the cached room, if any, and the time when it became idle.
enum Slot<T> {
    /// A worker has taken the room, and `queue` holds the jobs that wait for that worker. `is_stale` tells
    /// the worker to drop its copy of the room before the next job.
    Busy {
        queue: VecDeque<T>,
        is_stale: bool,
    },
    Idle(Option<Room>, Instant),
}

/// The queues and cached rooms. `T` is the type of a job.
pub struct Rooms<T>(DashMap<QueueId, Slot<T>>);

impl<T> Rooms<T> {
    pub fn new() -> Self {
        Self(DashMap::new())
    }

    /// Queues `job` if the queue has a worker. Otherwise returns `job` with the cached room, if any, and the
    /// caller must start a worker.
    pub fn push(&self, id: QueueId, job: T) -> Option<(T, Option<Room>)> {
        let mut slot = self.0.entry(id).or_insert_with(|| Slot::Idle(None, Instant::now()));
        let cached = match &mut *slot {
            Slot::Busy { queue, .. } => {
                queue.push_back(job);
                return None;
            }
            Slot::Idle(cached, _) => cached.take(),
        };
        *slot = Slot::Busy { queue: VecDeque::new(), is_stale: false };
        Some((job, cached))
    }

    /// Takes the worker's next job. If there is none, `cached` goes back into the map and the worker must
    /// end.
    pub fn next(&self, id: QueueId, cached: &mut Option<Room>) -> Option<T> {
        let has_space = self.0.len() <= MAX_ROOMS;
        let Entry::Occupied(mut slot) = self.0.entry(id) else { return None };
        if let Slot::Busy { queue, is_stale } = slot.get_mut() {
            if *is_stale {
                *cached = None;
                *is_stale = false;
            }
            if let Some(job) = queue.pop_front() {
                return Some(job);
            }
        }
        if has_space && cached.is_some() {
            slot.insert(Slot::Idle(cached.take(), Instant::now()));
        } else {
            slot.remove();
        }
        None
    }

    /// Invalidates each cached room that has a game for which `has_changed` is true. Call this after changing
    /// games outside their channel's queue. The few rooms that workers hold cannot be searched, so all of
    /// those are flagged as stale.
    pub fn invalidate(&self, has_changed: impl Fn(&Game) -> bool) {
        self.0.retain(|_, slot| match slot {
            Slot::Idle(room, _) => !room.iter().flat_map(Room::games).any(&has_changed),
            Slot::Busy { is_stale, .. } => {
                *is_stale = true;
                true
            }
        });
    }

    pub fn evict_idle(&self, now: Instant) {
        self.0.retain(
            |_, slot| !matches!(slot, Slot::Idle(_, since) if now.duration_since(*since) >= EVICT_AFTER),
        );
        self.0.shrink_to_fit();
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

/// A queued request.
pub struct Job {
    pub queue: QueueId,
    pub request: Request,
    /// What the solver has found for the request, once a decision has asked for that.
    pub solved: Option<Solved>,
    /// The request's place in the solver's queue, while it has one.
    pub ticket: Option<Ticket>,
    pub respond: Box<dyn FnOnce(Reply) + Send + Sync>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_worker_takes_a_channels_jobs_in_order_and_only_idle_rooms_are_evicted() {
        let rooms = Rooms::new();
        let channel = QueueId::Channel(ChannelId(1));
        let later = Instant::now() + 2 * EVICT_AFTER;
        assert!(matches!(rooms.push(channel, 'a'), Some(('a', None))));
        assert!(rooms.push(channel, 'b').is_none() && rooms.push(channel, 'c').is_none());
        rooms.evict_idle(later);
        let mut cached = Some(Room::default());
        assert_eq!(std::iter::from_fn(|| rooms.next(channel, &mut cached)).collect::<String>(), "bc");

        rooms.evict_idle(Instant::now());
        assert_eq!(rooms.len(), 1);
        rooms.evict_idle(later);
        assert!(matches!(rooms.push(channel, 'd'), Some(('d', None))));
    }
}
