//! One gateway session, from its identify (login) to its end. serenity runs it, and a [`Watchdog`] monitors
//! it.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::task::Poll;
use std::time::{Duration, Instant};

use serenity::all::{ActivityData, GatewayIntents, Http, OnlineStatus, ShardInfo};
use serenity::gateway::{
    CollectorCallback, ConnectionStage, GatewayError, PresenceData, Shard, ShardManager, ShardManagerOptions,
    ShardMessenger, ShardRunner, ShardRunnerInfo, ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::sync::{Mutex, Notify, oneshot};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::event::{self, Event};
use super::health::Health;
use super::watchdog::{Liveness, Watchdog};
use crate::console::pluralize;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);
/// The timeout of a probe, a test connection to the gateway. It is no longer than the watchdog's longest
/// pause, so that a probe that hangs does not hold up the next one for longer than that.
const PROBE_TIMEOUT: Duration = Duration::from_secs(8);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// How often the watchdog checks the session. It is also the longest that a resume waits once the backoff
/// allows it.
const TICK: Duration = Duration::from_millis(250);

/// If the watchdog has not ticked for this long, the session's thread is assumed to be in a busy loop.
const STALL: Duration = Duration::from_millis(750);

/// The callback for each event. It is called in order, on the session's thread, and must not block.
pub type EventHandler = dyn Fn(&Event, ShardInfo) + Send + Sync;

/// Why a session ended.
pub enum Ending {
    TokenRejected,
    /// Discord denied the Message Content intent.
    IntentDenied,
    /// Discord closed the connection with a code that serenity does not report: 4003 (not authenticated),
    /// 4010 (invalid shard) or 4011 (sharding required).
    Refused,
    /// Any other cause, described for the log.
    Lost(String),
}

/// All that one shard needs to run one session.
pub struct Session {
    pub shard: ShardInfo,
    pub url: String,
    pub intents: GatewayIntents,
    pub status: String,
    pub http: Arc<Http>,
    pub on_event: Arc<EventHandler>,
    pub health: Arc<Health>,
    pub stop: CancellationToken,
}

/// The state shared by serenity's runner, the watchdog and the supervising thread.
#[derive(Default)]
struct Signals {
    messenger: OnceLock<ShardMessenger>,
    /// Set by READY, with its `resume_gateway_url`.
    ready: OnceLock<Option<String>>,
    /// Wakes the watchdog on READY, so that the shard counts as connected without waiting for the next tick.
    has_connected: Notify,
    /// Set by each event, and cleared by the watchdog.
    has_event: AtomicBool,
    /// Set by each tick of the watchdog, and cleared by `break_busy_loop`.
    has_ticked: AtomicBool,
    /// Whether the last check by `break_busy_loop` found no tick.
    is_stalled: AtomicBool,
}

impl Session {
    /// Runs the session. Returns why it ended, and whether Discord had accepted it with READY.
    ///
    /// The session has its own thread and runtime, so that no other work delays its heartbeat. Shutting that
    /// runtime down also stops serenity's shard queuer, before the queuer can start another session.
    pub async fn run(self) -> (Ending, bool) {
        let signals = Arc::<Signals>::default();
        let stop = self.stop.clone();
        let shared = Arc::clone(&signals);
        let (report, ended) = oneshot::channel();
        let work = move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            let outcome = runtime.block_on(self.drive(&shared));
            // Do not wait for the runtime's tasks: a DNS look-up of the gateway may still hang.
            runtime.shutdown_background();
            outcome
        };
        if let Err(error) = std::thread::Builder::new().spawn(move || drop(report.send(Box::new(work())))) {
            return (Ending::Lost(error.to_string()), false);
        }
        let outcome = tokio::select! {
            outcome = ended => outcome.map_or(Ok(()), |outcome| *outcome),
            never = break_busy_loop(&signals) => never,
            // A session that is stuck in serenity must not hold up the exit.
            () = async { stop.cancelled().await; sleep(2 * CLOSE_TIMEOUT).await } => Ok(()),
        };
        let ending = match outcome {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Ending::TokenRejected,
            Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents)) => Ending::IntentDenied,
            Err(error) => Ending::Lost(error.to_string()),
            Ok(()) if signals.is_stalled.load(Ordering::Relaxed) => Ending::Refused,
            Ok(()) => Ending::Lost("it cannot be resumed".into()),
        };
        (ending, signals.ready.get().is_some())
    }

    /// Connects, and runs serenity's shard runner beside the watchdog until either ends or `stop` is
    /// cancelled.
    async fn drive(&self, signals: &Arc<Signals>) -> serenity::Result<()> {
        let id = self.shard.id;
        let watchdog = RefCell::new(Watchdog::new(Instant::now()));
        let url = Arc::new(Mutex::new(self.url.clone()));
        let presence =
            PresenceData { activity: Some(ActivityData::custom(&self.status)), ..PresenceData::default() };
        let connecting =
            Shard::new(Arc::clone(&url), self.http.token(), self.shard, self.intents, Some(presence));
        let shard = timeout(CONNECT_TIMEOUT, connecting).await.map_err(std::io::Error::from)??;
        let (manager, _errors) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: id.0,
            shard_init: 0,
            shard_total: self.shard.total,
            ws_url: Arc::default(),
            http: Arc::clone(&self.http),
            intents: self.intents,
            presence: None,
        });
        // Report the shutdown in advance. Otherwise a runner that wants a new session waits five seconds for
        // confirmation of its own shutdown.
        manager.shutdown_finished(id);
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            manager: Arc::clone(&manager),
            shard,
            http: Arc::clone(&self.http),
        });
        let messenger = ShardMessenger::new(&runner);
        messenger.add_collector(self.collector(Arc::clone(signals)));
        let status = ShardRunnerInfo {
            latency: None,
            runner_tx: messenger.clone(),
            stage: ConnectionStage::Connecting,
        };
        manager.runners.lock().await.insert(id, status);
        signals.has_ticked.store(true, Ordering::Relaxed);
        signals.messenger.get_or_init(|| messenger.clone());

        let close = async {
            self.stop.cancelled().await;
            messenger.send_to_shard(ShardRunnerMessage::Shutdown(id, 1000));
            sleep(CLOSE_TIMEOUT).await;
        };
        let is_paused = Cell::new(false);
        let mut running = Box::pin(runner.run());
        let run = poll_fn(|task| if is_paused.get() { Poll::Pending } else { running.as_mut().poll(task) });
        tokio::select! {
            biased;
            () = self.watch(&watchdog, &manager, signals) => Err(std::io::Error::other("Discord does not answer").into()),
            never = self.pace_resumes(&watchdog, &url, &is_paused, signals) => never,
            () = close => Ok(()),
            ended = run => ended,
        }
    }

    /// Delays each resume until the backoff allows it and the gateway accepts connections. Otherwise serenity
    /// would abandon the session after two failed connection attempts.
    ///
    /// serenity locks `url` before each resume. So this function delays resumes by holding that lock, and
    /// redirects them by writing READY's resume URL into `url`. The only way to learn that a resume is
    /// waiting is to release the lock to it. `is_paused` then stops the runner from being polled until a
    /// probe has connected.
    async fn pace_resumes(
        &self,
        watchdog: &RefCell<Watchdog>,
        url: &Mutex<String>,
        is_paused: &Cell<bool>,
        signals: &Signals,
    ) -> ! {
        let mut gate = url.lock().await;
        loop {
            backoff(watchdog).await;
            if let Some(Some(resume_url)) = signals.ready.get() {
                gate.clone_from(resume_url);
            }
            let address = gate.clone();
            // The lock is fair: it can be taken straight back only if no resume was waiting for it.
            drop(gate);
            gate = match url.try_lock() {
                Ok(gate) => gate,
                Err(_) => {
                    is_paused.set(true);
                    self.wait_for_gateway(&address, watchdog).await;
                    is_paused.set(false);
                    url.lock().await
                }
            };
        }
    }

    /// Probes `url` until a connection opens. A probe sends nothing, so it does not use up an identify.
    async fn wait_for_gateway(&self, url: &str, watchdog: &RefCell<Watchdog>) {
        loop {
            watchdog.borrow_mut().record_attempt(Instant::now());
            let probe = Shard::new(Arc::new(Mutex::new(url.to_owned())), "", self.shard, self.intents, None);
            if let Ok(Ok(_)) = timeout(PROBE_TIMEOUT, Box::pin(probe)).await {
                return;
            }
            backoff(watchdog).await;
        }
    }

    /// Reports events and heartbeats to the watchdog, and keeps `health` up to date. Returns when the session
    /// is dead.
    async fn watch(&self, watchdog: &RefCell<Watchdog>, manager: &ShardManager, signals: &Signals) {
        let mut connected = None;
        loop {
            let _ = timeout(TICK, signals.has_connected.notified()).await;
            let now = Instant::now();
            signals.has_ticked.store(true, Ordering::Relaxed);
            // serenity sets the latency on each acknowledged heartbeat, so a value here means a new one.
            let latency =
                manager.runners.lock().await.get_mut(&self.shard.id).and_then(|it| it.latency.take());
            let mut watchdog = watchdog.borrow_mut();
            if latency.is_some() {
                watchdog.record_heartbeat(now);
            }
            if signals.has_event.swap(false, Ordering::Relaxed) {
                watchdog.record_event(now);
            }
            connected = match watchdog.liveness(now) {
                Liveness::Alive => connected.or_else(|| Some(self.health.connect())),
                Liveness::Unresponsive => None,
                Liveness::Dead => return,
            };
        }
    }

    /// The callback that passes each event to the handler. A collector is the only hook that serenity calls
    /// in event order, and this one is installed before the first event.
    fn collector(&self, signals: Arc<Signals>) -> CollectorCallback {
        let on_event = Arc::clone(&self.on_event);
        let shard = self.shard;
        CollectorCallback(Box::new(move |event| {
            signals.has_event.store(true, Ordering::Relaxed);
            let receive = |event: &Event| {
                if let Event::Ready(ready) = event {
                    signals.ready.get_or_init(|| ready.resume_gateway_url.map(str::to_owned));
                    signals.has_connected.notify_one();
                    let name = ready.user.username.unwrap_or_default();
                    let servers = pluralize(ready.guilds.len() as u64, "server");
                    tracing::info!(
                        "Shard {} of {} is connected as {name:?}, in {servers}",
                        shard.id,
                        shard.total
                    );
                }
                on_event(event, shard);
            };
            let _ = std::panic::catch_unwind(AssertUnwindSafe(|| event::read(event, receive)));
            true
        }))
    }
}

/// Waits for the next tick at which the watchdog allows a connection.
async fn backoff(watchdog: &RefCell<Watchdog>) {
    sleep(TICK).await;
    while !watchdog.borrow().may_connect(Instant::now()) {
        sleep(TICK).await;
    }
}

/// Ends serenity's busy loop after the close codes 4003, 4010 and 4011. It runs outside the session's thread.
///
/// After those codes serenity's runner keeps reading the closed socket and never yields, so nothing on its
/// thread can stop it. The runner does still read its message channel, and exits when it fails to send to
/// Discord. So this function asks it to send a presence update. A runner that was merely busy repeats its
/// presence, which does no harm.
async fn break_busy_loop(signals: &Signals) -> ! {
    loop {
        sleep(STALL).await;
        let Some(messenger) = signals.messenger.get() else { continue };
        let is_stalled = !signals.has_ticked.swap(false, Ordering::Relaxed);
        signals.is_stalled.store(is_stalled, Ordering::Relaxed);
        if is_stalled {
            messenger.set_status(OnlineStatus::Online);
        }
    }
}
