//! The Discord front end. Events come from `gateway`, and `inbound` turns them into requests for the service.
//! The service's replies go through `render` and `send` to `rest`, the HTTP client.

mod activity;
mod admission;
mod allowed_channels;
mod context;
mod gateway;
mod inbound;
mod nonce;
pub mod plan;
pub mod render;
mod rest;
mod send;

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result};
use hashlink::LruCache;
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::config::Config;
use crate::console::print;
use crate::service::Service;
use crate::service::schedule::Scheduler;
use crate::tasks::Tasks;
use crate::{store, view};
use activity::Activity;
use admission::Admission;
use context::BotContext;
use gateway::Gateway;
pub use gateway::Health;
use gateway::guilds::Guilds;
use inbound::EventRouter;
use inbound::chat::Chat;
use inbound::interaction::Interactions;
pub use rest::Rest;
pub use rest::application::{Application, ENDPOINT_ADVICE, PortalSetting};
pub use rest::response::RestError;
use rest::response::TOKEN_ADVICE;
use send::daily_post::DailyPostSender;
use send::emoji_uploader::EmojiUploader;
use send::outbox::Outbox;

/// Runs the bot until `stop` is cancelled, or until an error that the host must fix, such as a rejected
/// token. Answers that are still being sent stay in `deliveries`, for the caller to await.
pub async fn run(
    config: &Config,
    service: Arc<Service>,
    health: Arc<Health>,
    deliveries: Tasks,
    stop: CancellationToken,
) -> Result<()> {
    let rest = Arc::new(Rest::new(config, service.metrics.clone())?);
    let Some(application) = stop.run_until_cancelled(Application::fetch_with_retry(&rest)).await else {
        return Ok(());
    };
    let application = application?;
    if !store::check_app(&config.database, application.id().get()).await? {
        store::assign_to_app(&config.database, application.id().get()).await?;
    }
    // The bot can play without its invite links.
    if let Err(error) = print(application.links()) {
        tracing::warn!("{error:#}");
    }
    application.warnings().for_each(|warning| tracing::warn!("{warning}"));

    if let Some(now) = application.fetched_at {
        service.state.clock.advance_to(now);
    }
    service
        .state
        .set_time_zone(&config.zone)
        .await
        .context("The time zone cannot be set. Run `mastermind doctor`")?;

    let has_message_content_intent = Arc::new(AtomicBool::new(application.has(PortalSetting::ContentIntent)));
    let emojis = Arc::<EmojiUploader>::default();
    let bot = Arc::new(BotContext {
        admission: Arc::new(Admission::new(service.metrics.waiting.clone())),
        service: Arc::clone(&service),
        outbox: Outbox::new(&rest, application.id(), &emojis, &deliveries),
        emojis: Arc::clone(&emojis),
        seen: Mutex::new(LruCache::new(context::CACHED_EVENTS)),
        guilds: Guilds::default(),
        activity: Activity::new(),
        board_in_forms: Default::default(),
        me: OnceLock::new(),
        invite_link: application.invite_link(),
        privacy_policy: application.privacy_policy().map(String::from),
        default_prefix: config.prefix.clone(),
        default_language: config.language,
    });
    let router = EventRouter {
        chat: Arc::new(Chat {
            bot: Arc::clone(&bot),
            has_message_content_intent: Arc::clone(&has_message_content_intent),
        }),
        interactions: Interactions {
            bot: Arc::clone(&bot),
            rest: Arc::clone(&rest),
            application: application.id(),
            deliveries: deliveries.clone(),
        },
        bot,
    };
    let posts = DailyPostSender {
        bot: Arc::clone(&router.bot),
        rest: Arc::clone(&rest),
        health: Arc::clone(&health),
    };
    let prefix = config.prefix.clone();
    let language = config.language;
    let gateway = Gateway {
        rest: Arc::clone(&rest),
        on_event: Arc::new(move |event, shard| router.receive(event, shard)),
        health: Arc::clone(&health),
        has_message_content_intent,
        status: Box::new(move |has_message_content_intent| {
            view::status(has_message_content_intent.then_some(&prefix), language)
        }),
    };
    let upload = async {
        // Uploading the emoji is not urgent, so it waits until a shard is connected.
        while health.connected() == 0 {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        emojis.run(&rest, application.id(), &service.state.clock).await
    };
    let register = async {
        inbound::slash::register(&rest, &application).await;
        std::future::pending().await
    };
    tokio::select! {
        ended = gateway.run(config.shards.clone(), &stop) => ended,
        () = rest.token_rejected() => Err(anyhow::anyhow!(TOKEN_ADVICE)),
        never = register => never,
        never = upload => never,
        never = Scheduler::new(Arc::clone(&service), posts).run() => never,
    }
}
