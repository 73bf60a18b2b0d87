//! The workers. Each handles one queue's requests in order: it loads the data, calls the handler, commits its
//! writes, and only then replies. The rules of the game are not here.

use std::ops::ControlFlow;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;

use super::decision::{Decision, Lookup, Then};
use super::members::listing;
use super::reply::{Refusal, Reply, WasSaved};
use super::request::{Request, Venue};
use super::rooms::{Job, QueueId};
use super::situation::{SecretSource, Situation};
use super::solver_job::{Solved, SolverJob};
use super::state::State;
use super::{load, route};
use crate::command::Command;
use crate::game::Room;
use crate::metrics::{CommandOutcome, Metrics};
use crate::store::{StoreError, Write};
use crate::tasks::Tasks;

/// The maximum number of times that one request is decided in a row. A retry follows only a successful write
/// (this request's or a conflicting one) or the computation of a skill, so a few attempts are enough.
const MAX_ATTEMPTS: usize = 8;

/// What all channels' workers share. A worker is a task that runs while its channel has requests queued.
pub struct Workers {
    pub state: Arc<State>,
    pub secret_source: Box<SecretSource>,
    /// Whether other processes write to the same database, so that no room can be cached between requests.
    pub shares_store: bool,
    pub metrics: Metrics,
    pub tasks: Tasks,
}

impl Workers {
    /// Adds `job` to its queue, and spawns a worker if the queue has none.
    pub fn enqueue(self: &Arc<Self>, job: Box<Job>) {
        if let Some((job, cached)) = self.state.rooms.push(job.queue, job) {
            self.tasks.spawn(Arc::clone(self).work(job, cached));
        }
    }

    /// One worker's loop: handles `first`, and then the rest of its queue.
    async fn work(self: Arc<Self>, first: Box<Job>, mut cached: Option<Room>) {
        let queue = first.queue;
        let mut next = Some(first);
        while let Some(job) = next {
            self.handle(job, &mut cached).await;
            next = self.state.rooms.next(queue, &mut cached);
        }
    }

    /// Handles one request: decides it, commits, and takes the next step. Retries after a conflict.
    async fn handle(self: &Arc<Self>, mut job: Box<Job>, cached: &mut Option<Room>) {
        if self.belongs_in_player_queue(&job, cached).await {
            job.queue = QueueId::Player(job.request.who);
            return self.enqueue(job);
        }
        for _ in 0..MAX_ATTEMPTS {
            let then = match AssertUnwindSafe(self.decide_and_commit(&mut job, cached)).catch_unwind().await {
                Ok(Ok(then)) => then,
                Ok(Err(StoreError::Conflict)) if self.is_duplicate(&job).await => Then::Nothing,
                Ok(Err(StoreError::Conflict)) => Then::DecideAgain,
                Ok(Err(error)) => Then::Reply(self.fault(&job.request, error).await),
                Err(_panic) => Then::Reply(Reply::Fault(WasSaved::No)),
            };
            match then {
                Then::Reply(reply) => return self.respond(*job, reply),
                Then::Read(lookup) if lookup.is_slow() => {
                    return self.tasks.spawn(Arc::clone(self).read(job, lookup));
                }
                Then::Read(lookup) => return Box::pin(Arc::clone(self).read(job, lookup)).await,
                Then::Solve(work) => return self.tasks.spawn(Arc::clone(self).solve(job, work)),
                Then::ComputeSkill(board) => job.solved = Some(self.state.solver.compute_skill(board).await),
                Then::DecideAgain => {}
                Then::Nothing => return,
            }
        }
        let fault = self.fault(&job.request, StoreError::Conflict).await;
        self.respond(*job, fault);
    }

    /// Whether the job should move from its channel's queue to its player's, because it opens a daily, asks
    /// for a comparison, or makes a move in a game that is not the channel's. A DM keeps all of its requests
    /// in one queue, where nobody else waits and typed commands must stay in order.
    async fn belongs_in_player_queue(&self, job: &Job, cached: &mut Option<Room>) -> bool {
        let Request { place, target, ref command, .. } = job.request;
        if job.queue != QueueId::Channel(place.channel)
            || place.community().is_none()
            || !job.request.can_be_private()
        {
            return false;
        }
        match (command, target) {
            (Ok(Command::Daily | Command::Compare(_)), _) => true,
            (Ok(Command::Guess(_) | Command::GiveUp), Some(target)) => {
                if cached.is_none() {
                    // A failure is reported when the room is read again for the decision.
                    *cached = self.state.store.room(place.channel).await.ok();
                }
                let is_elsewhere = cached.as_ref().is_some_and(|room| room.game(target.game).is_none());
                cached.take_if(|_| is_elsewhere && self.shares_store);
                is_elsewhere
            }
            _ => false,
        }
    }

    /// Makes one attempt at a request. It leaves `cached` empty unless the room is known to match the
    /// database.
    async fn decide_and_commit(&self, job: &mut Job, cached: &mut Option<Room>) -> Result<Then, StoreError> {
        let state = &*self.state;
        let uses_room = matches!(job.queue, QueueId::Channel(_))
            && job.request.command.as_ref().is_ok_and(load::needs_room);
        let mut room = match cached.take_if(|_| uses_room) {
            Some(room) => room,
            None if uses_room => state.store.room(job.request.place.channel).await?,
            None => Room::default(),
        };
        let mut decision = self.decide(job, &room).await?;

        // Even a refused command renews its sender's membership. The renewal is committed in the same
        // transaction as the decision's writes.
        let request = &job.request;
        let has_own_writes = !decision.writes.is_empty();
        let mut renewed_in = listing::community_to_renew(state, request);
        let log_failure = |error| {
            tracing::warn!("Failed to renew a membership in channel {}: {error}", request.place.channel)
        };
        if let Some(community) = renewed_in {
            let renewal = listing::renewal(state, request, community).await.map_err(log_failure).ok();
            renewed_in = renewed_in.filter(|_| renewal.is_some());
            decision.writes.splice(..0, renewal.unwrap_or_default());
        }
        match self.commit(decision.writes, &mut room).await {
            // A command that stores nothing itself, such as `help`, must work even if the database is down.
            Err(error) if !has_own_writes => {
                log_failure(error);
                renewed_in = None;
            }
            outcome => outcome?,
        }
        if let Some(community) = renewed_in {
            state.renewals.insert(community, request.who, state.calendar().day(request.at()));
        }
        if uses_room && !self.shares_store {
            *cached = Some(room);
        }
        Ok(decision.then)
    }

    /// Loads what the request needs besides its room, and calls its handler. This writes nothing.
    async fn decide(&self, job: &mut Job, room: &Room) -> Result<Decision, StoreError> {
        let state = &*self.state;
        let request = &job.request;
        if self.shares_store && request.place.venue == Venue::Direct {
            state.settings.evict_if_deleted(&state.store, request.who.into()).await?;
        }
        let command = match &request.command {
            Ok(command) => command,
            Err(mistake) => return Ok(Reply::Refused(mistake.clone().into()).into()),
        };
        let is_about_games = load::needs_room(command);
        let facts = load::facts(state, request, command, room).await?;
        let settings = state.settings.get(request.settings_owner()).unwrap_or_default();
        let situation = Situation {
            request,
            room,
            facts: &facts,
            settings: &settings,
            solved: job.solved.as_ref(),
            secret_source: &self.secret_source,
            calendar: state.calendar(),
        };
        let decided = route::decide(&situation, command);
        Ok(match decided.and_then(|decision| self.reserve_solver(job, decision)) {
            Ok(decision) => decision,
            Err(_) if is_about_games && self.is_duplicate(job).await => Then::Nothing.into(),
            Err(refusal) => Reply::Refused(refusal).into(),
        })
    }

    /// Reserves a place in the solver's queue, if `decision` needs one. This happens before the commit, so
    /// that a refusal changes nothing.
    fn reserve_solver(&self, job: &mut Job, decision: Decision) -> Result<Decision, Refusal> {
        job.ticket = None;
        if let Then::Solve(work) = &decision.then {
            job.ticket =
                Some(self.state.solver.admit(job.request.who, work.effort()).ok_or(Refusal::SolverBusy)?);
        }
        Ok(decision)
    }

    /// Commits `writes`, and applies them to `room`.
    async fn commit(&self, writes: Vec<Write>, room: &mut Room) -> Result<(), StoreError> {
        if writes.is_empty() {
            return Ok(());
        }
        let began = Instant::now();
        self.state.commit(&writes).await?;
        self.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
        for write in writes {
            if let Write::Game(change) = write {
                if change.is_new() {
                    self.metrics.count_game(change.game.mode());
                }
                room.update(change.game);
            }
        }
        Ok(())
    }

    /// Runs a solver job, and sends the reply if the job produces one. Otherwise the request is queued again
    /// with the job's result, since the games may have changed meanwhile.
    async fn solve(self: Arc<Self>, mut job: Box<Job>, work: SolverJob) {
        let outcome = self.state.solver.run(work.effort(), || work.solve()).await;
        job.ticket = None;
        match outcome {
            Ok(ControlFlow::Continue(solved)) => {
                job.solved = Some(solved);
                self.enqueue(job);
            }
            Ok(ControlFlow::Break(reply)) => self.respond(*job, reply),
            // The move that needed the solver, such as a hint, may have been committed already.
            Err(_panic) => self.respond(*job, Reply::Fault(WasSaved::Unknown)),
        }
    }

    /// Runs the database read that completes a reply, and sends the reply.
    async fn read(self: Arc<Self>, job: Box<Job>, lookup: Lookup) {
        let reply =
            match AssertUnwindSafe(route::read(&self.state, &job.request, lookup)).catch_unwind().await {
                Ok(Ok(reply)) => reply,
                Ok(Err(error)) => self.fault(&job.request, error).await,
                Err(_panic) => Reply::Fault(WasSaved::Unknown),
            };
        self.respond(*job, reply);
    }

    /// Counts the reply in the metrics, and passes it to the front end.
    fn respond(&self, job: Job, reply: Reply) {
        self.metrics.count_command(match reply {
            Reply::Fault(_) => CommandOutcome::Fault,
            Reply::Refused(_) => CommandOutcome::Refused,
            _ => CommandOutcome::Ok,
        });
        // A panic in the callback is logged where it happens. Catch it, so that the channel's queue keeps
        // running.
        let _ = std::panic::catch_unwind(AssertUnwindSafe(|| (job.respond)(reply)));
    }

    /// Logs `error`, and builds the reply that says whether the request was saved. A commit can succeed
    /// although its confirmation is lost.
    async fn fault(&self, request: &Request, error: StoreError) -> Reply {
        tracing::error!("Failed to handle a command in channel {}: {error}", request.place.channel);
        Reply::Fault(match error {
            _ if self.is_stored(request).await => WasSaved::Yes,
            StoreError::Unconfirmed(_) => WasSaved::Unknown,
            _ => WasSaved::No,
        })
    }

    /// Whether the request's event is already stored, because Discord has delivered it twice. This is checked
    /// only after a refusal or a conflict, since a duplicate causes one or the other. A job that has come
    /// back from the solver with advice is not a duplicate: it stored the event itself.
    async fn is_duplicate(&self, job: &Job) -> bool {
        !matches!(job.solved, Some(Solved::Advice(_))) && self.is_stored(&job.request).await
    }

    /// Whether the request is stored, as a move or a new game. The timeout keeps a database that is down from
    /// delaying the reply.
    async fn is_stored(&self, request: &Request) -> bool {
        let is_stored = self.state.store.is_event_stored(request.id, request.who);
        matches!(tokio::time::timeout(Duration::from_secs(1), is_stored).await, Ok(Ok(true)))
    }
}
