//! The one way through for every request: queue, decide, commit, reply.

mod clock;
mod coach;
mod decide;
mod facts;
mod job;
mod records;
mod request;
mod rooms;
mod roster;
mod settings_cache;
mod state;
mod sweeper;
mod worker;

use std::sync::Arc;

use tokio::runtime::Handle;
use tokio_util::task::TaskTracker;

use crate::game::{Rules, Secret, gen_code};
use crate::metrics::Metrics;
use crate::reply::Reply;
use crate::store::{Store, StoreError};
use coach::Coach;
use job::Job;
pub use request::{Place, Request, Venue, Via};
pub use roster::Report;
use roster::Roster;
use state::State;
use sweeper::Sweeper;

/// Where secrets come from.
pub type Dealer = dyn Fn(&Rules) -> Secret + Send + Sync;

pub fn random_secret(rules: &Rules) -> Secret {
    gen_code(rules, &mut rand::rng())
}

pub struct Service {
    pub state: Arc<State>,
    pub sweeper: Arc<Sweeper>,
    pub metrics: Metrics,
    dealer: Box<Dealer>,
    /// Whether other processes write to the same database, so that no room can be kept between requests.
    shares_store: bool,
    roster: Arc<Roster>,
    coach: Coach,
    tasks: TaskTracker,
    runtime: Handle,
}

impl Service {
    pub async fn start(
        store: Store,
        dealer: Box<Dealer>,
        shares_store: bool,
    ) -> Result<Arc<Self>, StoreError> {
        let (state, tasks) = (Arc::new(State::load(store).await?), TaskTracker::new());
        let roster = Arc::new(Roster::new(Arc::clone(&state)));
        Ok(Arc::new(Self {
            sweeper: Arc::new(Sweeper::new(Arc::clone(&state), Arc::clone(&roster), tasks.clone())),
            state,
            metrics: Metrics::default(),
            dealer,
            shares_store,
            roster,
            coach: Coach::new(),
            tasks,
            runtime: Handle::current(),
        }))
    }

    /// Queues a request behind its channel's others. It never waits, so the order of calls is the order of play.
    /// `respond` is dropped uncalled if the event has been counted before.
    pub fn submit(self: &Arc<Self>, request: Request, respond: impl FnOnce(Reply) + Send + Sync + 'static) {
        self.enqueue(Box::new(Job { request, advised: None, respond: Box::new(respond) }));
    }

    pub async fn ask(self: &Arc<Self>, request: Request) -> Option<Reply> {
        let (answer, answered) = tokio::sync::oneshot::channel();
        self.submit(request, |reply| drop(answer.send(reply)));
        answered.await.ok()
    }

    /// It never waits, and reports take effect in the order of the calls.
    pub fn report(&self, report: Report) {
        let roster = Arc::clone(&self.roster);
        self.spawn(async move { roster.note(report).await });
    }

    /// Waits until every request so far is answered.
    pub async fn drain(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }

    fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn_on(task, &self.runtime);
    }
}

#[cfg(test)]
mod tests;
