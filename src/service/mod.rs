//! The path that every request takes, from any front end: queue, load, decide, commit, reply.

mod clock;
mod compare;
mod daily;
pub mod daily_post;
mod decision;
mod expiry;
mod focus;
mod load;
mod members;
mod play;
mod race;
pub mod reply;
pub mod request;
mod rooms;
mod route;
pub mod schedule;
mod settings;
mod settings_cache;
mod situation;
mod solver_job;
mod solver_pool;
mod state;
mod worker;

use std::sync::Arc;

use crate::game::{Rules, Secret, gen_code};
use crate::metrics::Metrics;
use crate::store::{Store, StoreError};
use crate::tasks::Tasks;
pub use clock::Clock;
use reply::Reply;
use request::Request;
use rooms::{Job, QueueId};
pub use route::expected_audience;
pub use schedule::server_list::ServerEvent;
use schedule::server_list::ServerList;
use situation::SecretSource;
use state::State;
use worker::Workers;

pub fn random_secret(rules: &Rules) -> Secret {
    gen_code(rules, &mut rand::rng())
}

/// The game service. A front end (Discord or the terminal) gives it a `Request`, and gets a `Reply`.
pub struct Service {
    pub state: Arc<State>,
    pub metrics: Metrics,
    workers: Arc<Workers>,
    server_list: Arc<ServerList>,
    tasks: Tasks,
}

impl Service {
    /// Loads the service's state from `store`. `shares_store` says that other processes write to the same
    /// database, so games must not be cached.
    pub async fn start(
        store: Store,
        secret_source: Box<SecretSource>,
        shares_store: bool,
    ) -> Result<Arc<Self>, StoreError> {
        let state = Arc::new(State::load(store).await?);
        let tasks = Tasks::on_this_runtime();
        let metrics = Metrics::default();
        let server_list = Arc::new(ServerList::new(Arc::clone(&state)));
        let workers = Arc::new(Workers {
            state: Arc::clone(&state),
            secret_source,
            shares_store,
            metrics: metrics.clone(),
            tasks: tasks.clone(),
        });
        Ok(Arc::new(Self { state, metrics, workers, server_list, tasks }))
    }

    /// Adds a request to its channel's queue. This never blocks, so requests are handled in the order of the
    /// calls. `respond` is dropped without being called if the event is a duplicate, or turns out to be
    /// ordinary chat.
    pub fn submit(&self, request: Request, respond: impl FnOnce(Reply) + Send + Sync + 'static) {
        self.state.clock.advance_to(request.at());
        self.workers.enqueue(Box::new(Job {
            queue: QueueId::Channel(request.place.channel),
            request,
            solved: None,
            ticket: None,
            respond: Box::new(respond),
        }));
    }

    /// Submits a request and waits for its reply. `None` if the request gets no reply.
    pub async fn ask(&self, request: Request) -> Option<Reply> {
        let (answer, answered) = tokio::sync::oneshot::channel();
        self.submit(request, |reply| drop(answer.send(reply)));
        answered.await.ok()
    }

    /// Queues an update to the list of the bot's servers. This never blocks, and updates are applied in the
    /// order of the calls.
    pub fn report_server_event(&self, event: ServerEvent) {
        let server_list = Arc::clone(&self.server_list);
        self.tasks.spawn(async move { server_list.apply(event).await });
        // Wake the scheduler, since the daily post of a server that is available again may be due.
        self.state.wake_scheduler.notify_one();
    }

    /// For shutdown: waits until every request so far is answered, and the service's other tasks have ended.
    /// From then on, daily posts are neither sent nor edited.
    pub async fn finish(&self) {
        self.tasks.finish().await;
    }
}

#[cfg(test)]
mod tests;
