//! The one way through for every request: queue, decide, commit, reply.

mod coach;
mod decide;
mod facts;
mod records;
mod request;
mod rooms;
mod upkeep;
mod worker;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use dashmap::DashMap;
use tokio::runtime::Handle;
use tokio_util::task::TaskTracker;

use crate::game::{GuildId, Rules, Secret, Settings, Time, gen_code};
use crate::metrics::Metrics;
use crate::reply::Reply;
use crate::store::{Store, StoreError};
use coach::Coach;
pub use request::{Place, Request, Venue, Via};
use rooms::Rooms;
use worker::Job;

/// Where secrets come from.
pub type Dealer = dyn Fn(&Rules) -> Secret + Send + Sync;

pub fn random_secret(rules: &Rules) -> Secret {
    gen_code(rules, &mut rand::rng())
}

pub struct Service {
    pub store: Store,
    pub metrics: Metrics,
    dealer: Box<Dealer>,
    /// Whether other processes write to the same database, so that no room can be kept between requests.
    shares_store: bool,
    rooms: Rooms<Box<Job>>,
    /// Raised when games change from outside their rooms. A room read in an earlier epoch is read again.
    epoch: AtomicU64,
    /// Only the servers that have changed something. Kept in memory, since every chat message needs its prefix.
    settings: DashMap<GuildId, Arc<Settings>>,
    coach: Coach,
    /// Discord's time when it was last heard, and when that was.
    clock: Mutex<Option<(Time, Instant)>>,
    /// The last hour in which old games were cleared out.
    swept: AtomicU64,
    tasks: TaskTracker,
    runtime: Handle,
}

impl Service {
    pub async fn start(
        store: Store,
        dealer: Box<Dealer>,
        shares_store: bool,
    ) -> Result<Arc<Self>, StoreError> {
        let settings =
            store.all_settings().await?.into_iter().map(|(guild, settings)| (guild, Arc::new(settings)));
        Ok(Arc::new(Self {
            settings: settings.collect(),
            store,
            metrics: Metrics::default(),
            dealer,
            shares_store,
            rooms: Rooms::new(),
            epoch: AtomicU64::new(0),
            coach: Coach::new(),
            clock: Mutex::new(None),
            swept: AtomicU64::new(0),
            tasks: TaskTracker::new(),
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

    /// `None` if the server has changed nothing.
    pub fn settings(&self, guild: Option<GuildId>) -> Option<Arc<Settings>> {
        self.settings.get(&guild?).map(|settings| Arc::clone(&settings))
    }

    pub fn rooms_in_memory(&self) -> usize {
        self.rooms.len()
    }

    /// Waits until every request so far is answered.
    pub async fn drain(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }

    fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn_on(task, &self.runtime);
    }

    fn distrust_cached_rooms(&self) {
        self.epoch.fetch_add(1, Ordering::SeqCst);
    }
}

#[cfg(test)]
mod tests;
