//! Runs solver jobs on blocking threads, a limited number at a time, so that they delay neither a channel's
//! queue nor the async runtime.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use strum::EnumCount;
use tokio::sync::Semaphore;
use tokio::task::JoinError;

use super::solver_job::{Effort, Solved};
use crate::game::{Board, UserId};
use crate::solver;

/// The most jobs that may be waiting or running in one queue.
const MAX_IN_A_QUEUE: usize = 32;

/// The players who have a job, each with the `Effort` that identifies the job's queue.
type Players = Arc<Mutex<HashMap<UserId, Effort>>>;

/// A queue for each [`Effort`], with threads of its own, so that a quick job never waits behind slow ones.
pub struct SolverPool {
    players: Players,
    threads: [Semaphore; Effort::COUNT],
    /// The threads that compute the skill of finished dailies. The winning guess waits for its skill, so
    /// these threads are not shared with hints and reviews.
    skill_threads: Semaphore,
}

/// A player's place in one of the solver's queues, which they hold until their job is done.
pub struct Ticket {
    players: Players,
    player: UserId,
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.players.lock().remove(&self.player);
    }
}

impl SolverPool {
    /// Gives each queue half the cores, but at least one and at most four, to leave the rest for other
    /// requests.
    pub fn new() -> Self {
        let threads = std::thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).clamp(1, 4));
        Self {
            players: Arc::default(),
            threads: std::array::from_fn(|_| Semaphore::new(threads)),
            skill_threads: Semaphore::new(threads),
        }
    }

    /// Reserves a place in the queue for `effort`. `None` if the player already has a job, or the queue is
    /// full.
    pub fn admit(&self, player: UserId, effort: Effort) -> Option<Ticket> {
        let mut players = self.players.lock();
        let queued = players.values().filter(|&&other| other == effort).count();
        if queued >= MAX_IN_A_QUEUE || players.contains_key(&player) {
            return None;
        }
        players.insert(player, effort);
        Some(Ticket { players: Arc::clone(&self.players), player })
    }

    /// Waits for a free thread of the queue for `effort`, and runs `job` on it. The caller must hold a
    /// ticket. Fails if `job` panics.
    pub async fn run<T: Send + 'static>(
        &self,
        effort: Effort,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let _thread = self.threads[effort as usize].acquire().await;
        tokio::task::spawn_blocking(job).await
    }

    /// Computes the skill of a cracked daily's board. If the solver fails, the game has no skill, but the
    /// winning guess is still stored.
    pub async fn compute_skill(&self, board: Board) -> Solved {
        let graded = board.clone();
        let _thread = self.skill_threads.acquire().await;
        let percent = tokio::task::spawn_blocking(move || solver::review(&graded).skill_percent()).await;
        Solved::Skill(board, percent.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_has_one_job_at_a_time_in_a_bounded_queue() {
        let pool = SolverPool::new();
        let ticket = pool.admit(UserId(0), Effort::Small).unwrap();
        assert!(pool.admit(UserId(0), Effort::Large).is_none());

        let others: Vec<_> =
            (1..100).filter_map(|player| pool.admit(UserId(player), Effort::Small)).collect();
        assert_eq!(others.len(), MAX_IN_A_QUEUE - 1);
        drop(ticket);
        assert!(pool.admit(UserId(0), Effort::Small).is_some());
    }

    #[tokio::test]
    async fn a_quick_job_is_done_while_slow_ones_fill_their_queue() {
        let pool = SolverPool::new();
        // Each slow job lasts until its sender is dropped.
        let mut senders = Vec::new();
        let mut slow = Vec::new();
        for _ in 0..MAX_IN_A_QUEUE {
            let (sender, receiver) = std::sync::mpsc::channel::<()>();
            senders.push(sender);
            slow.push(pool.run(Effort::Large, move || receiver.recv()));
        }
        let quick = async {
            for effort in [Effort::Small, Effort::Medium] {
                pool.run(effort, || ()).await.unwrap();
            }
        };
        tokio::select! {
            biased;
            _ = futures_util::future::join_all(slow) => panic!("the slow jobs cannot have ended"),
            outcome = tokio::time::timeout(std::time::Duration::from_secs(30), quick) => outcome.unwrap(),
        }
    }
}
