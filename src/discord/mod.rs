//! The Discord front end: events in, requests to the service, and answers out.

mod admission;
mod application;
mod ban;
mod event;
mod gateway;
mod guilds;
mod intake;
mod interaction;
pub mod markdown;
mod merge;
mod outbox;
mod payload;
mod responder;
mod response;
mod rest;
mod seen;
mod slash;

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::config::Config;
use crate::console::say;
use crate::game::UserId;
use crate::service::Service;
use crate::view;
use admission::Admission;
pub use application::{Application, ENDPOINT_ADVICE, Switch};
use gateway::Gateway;
pub use gateway::Health;
use guilds::Guilds;
use outbox::Outbox;
pub use response::RestError;
use response::TOKEN_ADVICE;
pub use rest::Rest;
use seen::Seen;

/// What the gateway's threads and the runtime's tasks share.
struct Bot {
    service: Arc<Service>,
    rest: Arc<Rest>,
    application: Application,
    /// Whether the gateway has granted the Message Content intent.
    hears_content: Arc<AtomicBool>,
    default_prefix: String,
    me: OnceLock<UserId>,
    guilds: Guilds,
    seen: Seen,
    admission: Arc<Admission>,
    outbox: Outbox,
    /// Answers that are on their way out.
    deliveries: TaskTracker,
    runtime: Handle,
}

impl Bot {
    fn deliver(&self, delivery: impl Future<Output = ()> + Send + 'static) {
        self.deliveries.spawn_on(delivery, &self.runtime);
    }
}

/// Plays until `stop`, or until Discord rejects the token. Answers still on their way are left in `deliveries`.
pub async fn run(
    config: &Config,
    service: Arc<Service>,
    health: Arc<Health>,
    deliveries: TaskTracker,
    stop: CancellationToken,
) -> Result<()> {
    let rest = Arc::new(Rest::new(config, service.metrics.clone())?);
    let Some(application) = stop.run_until_cancelled(Application::wait_for(&rest)).await else {
        return Ok(());
    };
    let application = application?;
    say(application.links());
    application.warnings().for_each(|warning| tracing::warn!("{warning}"));

    if let Some(now) = application.fetched_at {
        service.state.clock.set(now);
    }

    let bot = Arc::new(Bot {
        hears_content: Arc::new(application.has(Switch::ContentIntent).into()),
        admission: Arc::new(Admission::new(service.metrics.waiting.clone())),
        service,
        rest,
        application,
        default_prefix: config.prefix.clone(),
        me: OnceLock::new(),
        guilds: Guilds::default(),
        seen: Seen::default(),
        outbox: Outbox::default(),
        deliveries,
        runtime: Handle::current(),
    });
    let (listener, prefix) = (Arc::clone(&bot), config.prefix.clone());
    let gateway = Gateway {
        rest: Arc::clone(&bot.rest),
        listener: Arc::new(move |event, shard| listener.receive(event, shard)),
        health,
        hears_content: Arc::clone(&bot.hears_content),
        status: Box::new(move |hears_content| view::status(hears_content.then_some(&prefix))),
    };
    let register = async {
        slash::register(&bot.rest, &bot.application).await;
        std::future::pending().await
    };
    tokio::select! {
        ended = gateway.run(config.shards.clone(), &stop) => ended,
        () = bot.rest.token_rejected() => Err(anyhow::anyhow!(TOKEN_ADVICE)),
        never = register => never,
    }
}
