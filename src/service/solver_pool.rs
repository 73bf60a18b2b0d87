//! Runs the solver away from the rooms' queues and the runtime's thread, a bounded amount at a time.

use std::sync::Arc;

use dashmap::DashSet;
use tokio::sync::Semaphore;
use tokio::task::JoinError;

use crate::game::UserId;

const MAX_WAITING: usize = 32;

pub struct SolverPool {
    players: Arc<DashSet<UserId>>,
    cores: Semaphore,
}

/// A player's place in the solver's queue.
pub struct Ticket(Arc<DashSet<UserId>>, UserId);

impl Drop for Ticket {
    fn drop(&mut self) {
        self.0.remove(&self.1);
    }
}

impl SolverPool {
    /// Half the cores are left for play.
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).clamp(1, 4));
        Self { players: Arc::default(), cores: Semaphore::new(cores) }
    }

    /// `None` if the player has a job already, or the queue is full.
    pub fn admit(&self, player: UserId) -> Option<Ticket> {
        (self.players.len() < MAX_WAITING && self.players.insert(player))
            .then(|| Ticket(self.players.clone(), player))
    }

    pub async fn run<T: Send + 'static>(
        &self,
        _: Ticket,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let _core = self.cores.acquire().await;
        tokio::task::spawn_blocking(job).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_player_has_one_job_at_a_time_in_a_bounded_queue() {
        let pool = Arc::new(SolverPool::new());
        let (finish, finished) = std::sync::mpsc::channel::<()>();
        let ticket = pool.admit(UserId(0)).unwrap();
        let runner = pool.clone();
        let job = tokio::spawn(async move { runner.run(ticket, move || finished.recv().is_ok()).await });
        tokio::task::yield_now().await;
        assert!(pool.admit(UserId(0)).is_none());

        let others: Vec<_> = (1..100).filter_map(|player| pool.admit(UserId(player))).collect();
        assert_eq!(others.len(), MAX_WAITING - 1);
        finish.send(()).unwrap();
        assert!(job.await.unwrap().unwrap() && pool.admit(UserId(0)).is_some());
    }
}
