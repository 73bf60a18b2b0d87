//! The workers that handle requests. Each takes one channel's requests in order: it reads what a request
//! needs, decides, commits, and only then replies. A room is a channel's games that can still change.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;

use super::decide::{Decision, Facts, Next, SecretSource, Situation, Solved, SolverJob, coaching};
use super::facts::{self, Needs};
use super::rooms::Job;
use super::route::{Decide, Handler, Reach, Route, route};
use super::schedule::expiry;
use super::solver_pool::Ticket;
use super::state::State;
use super::{dailies, leaderboards, members};
use crate::game::{Change, CommunityId, Mode, Move, Period, Room, UserId};
use crate::host::metrics::Metrics;
use crate::reply::{Counted, Refusal, Reply};
use crate::request::{Request, Venue};
use crate::store::{CONFLICT_TRIES, StoreError, Write};
use crate::tasks::Tasks;

/// What a worker does next with a request that it has handled.
enum Step {
    Reply(Reply),
    /// Reply with a refusal. Nothing was changed.
    Refuse(Refusal),
    /// Run the solver, outside the channel's queue. The ticket is the job's place in the solver's queue.
    Solve(Ticket, SolverJob),
    /// Compute the leaderboards, outside the channel's queue.
    Top(Option<Period>),
    /// Send no reply: the event is a duplicate, or was ordinary chat.
    Silence,
}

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
    /// Queues `job` in its channel, and spawns a worker if the channel has none.
    pub fn enqueue(self: &Arc<Self>, job: Box<Job>) {
        if let Some((job, cached)) = self.state.rooms.push(job.request.place.channel, job) {
            self.tasks.spawn(Arc::clone(self).work(job, cached));
        }
    }

    /// One worker's loop: handles `job`, and then the rest of its channel's queue.
    async fn work(self: Arc<Self>, mut job: Box<Job>, mut cached: Option<Room>) {
        let channel = job.request.place.channel;
        loop {
            let step = match AssertUnwindSafe(self.handle(&job, &mut cached)).catch_unwind().await {
                Ok(Ok(step)) => step,
                Ok(Err(error)) => {
                    tracing::error!("A command in channel {channel} failed: {error}");
                    Step::Reply(Reply::Fault(match error {
                        _ if self.is_event_stored(&job.request).await => Counted::Yes,
                        StoreError::Unconfirmed(_) => Counted::Unknown,
                        _ => Counted::No,
                    }))
                }
                Err(_panic) => Step::Reply(Reply::Fault(Counted::No)),
            };
            match step {
                Step::Reply(reply) if reply.shows_a_finished_daily() => {
                    self.tasks.spawn(Arc::clone(&self).finish_daily(job, reply))
                }
                Step::Reply(reply) => self.respond(*job, reply),
                Step::Refuse(refusal) => self.respond(*job, Reply::Refused(refusal)),
                Step::Solve(ticket, work) => self.tasks.spawn(Arc::clone(&self).solve(job, ticket, work)),
                Step::Top(period) => self.tasks.spawn(Arc::clone(&self).top(job, period)),
                Step::Silence => {}
            }
            match self.state.rooms.next(channel, &mut cached) {
                Some(next) => job = next,
                None => return,
            }
        }
    }

    fn respond(&self, job: Job, reply: Reply) {
        self.metrics.count_reply(&reply);
        // A panic in the callback is logged where it happens. Catch it, so that the channel's queue keeps
        // running.
        let _ = std::panic::catch_unwind(AssertUnwindSafe(|| (job.respond)(reply)));
    }

    /// Runs a solver job. The review of a finished game is sent at once. Advice (a hint, or the bot's next
    /// guess) and a new puzzle go back into the channel's queue, since its games may have changed meanwhile.
    async fn solve(self: Arc<Self>, mut job: Box<Job>, ticket: Ticket, work: SolverJob) {
        match self.state.solver.run(ticket, || work.solve()).await {
            Ok(Solved::Reply(reply)) => self.respond(*job, *reply),
            Ok(Solved::Advised(advised)) => {
                job.advised = Some(advised);
                self.enqueue(job);
            }
            Ok(Solved::Puzzle(puzzle)) => {
                job.puzzle = Some(puzzle);
                self.enqueue(job);
            }
            Err(_panic) => self.respond(*job, Reply::Fault(Counted::No)),
        }
    }

    /// Adds what a finished daily has earned to its board, outside the channel's queue, since finding the
    /// player's rank can be slow. The move is stored by now, so the board is shown even if that fails.
    async fn finish_daily(self: Arc<Self>, job: Box<Job>, mut reply: Reply) {
        if let Reply::Board { game, .. } = &mut reply
            && let Some(day) = game.day
        {
            match dailies::earned(&self.state, &job.request, game, day).await {
                Ok(earned) => game.earned = Some(earned),
                Err(error) => tracing::warn!("What a daily has earned could not be read: {error}"),
            }
        }
        self.respond(*job, reply);
    }

    async fn top(self: Arc<Self>, job: Box<Job>, period: Option<Period>) {
        let reply = leaderboards::top(&self.state, &job.request, period).await.unwrap_or_else(|error| {
            tracing::error!("A command in channel {} failed: {error}", job.request.place.channel);
            Reply::Fault(Counted::No)
        });
        self.respond(*job, reply);
    }

    /// Routes a request to its handler. A handler that uses the room is retried after a conflict, which means
    /// that the data it read is stale, or that the event is already stored.
    async fn handle(&self, job: &Job, cached: &mut Option<Room>) -> Result<Step, StoreError> {
        let request = &job.request;
        members::note_use(&self.state, request).await;
        let command = match &request.command {
            Ok(command) => command,
            Err(mistake) => return Ok(Step::Refuse(mistake.clone().into())),
        };
        let Route { reach, handler, .. } = route(command);
        if reach == Reach::Discord && request.place.venue == Venue::Terminal {
            return Ok(Step::Refuse(Refusal::NeedsDiscord));
        }
        let (needs, decide) = match handler {
            Handler::Fixed(reply) => return Ok(Step::Reply(*reply)),
            Handler::Store(answer) => return answer(&self.state, request).await.map(Step::Reply),
            Handler::Top(period) => return Ok(Step::Top(period)),
            Handler::Room(needs, decide) => (needs, decide),
        };
        for _ in 0..CONFLICT_TRIES {
            let step = match self.play(job, needs, &decide, cached).await {
                Ok(refusal @ Step::Refuse(_)) => Some(refusal),
                Err(StoreError::Conflict) => None,
                other => return other,
            };
            // An event that is delivered again after a restart ends in a refusal or a conflict. If it is
            // already stored, it is a duplicate and gets no reply.
            if job.advised.is_none() && self.is_event_stored(request).await {
                return Ok(Step::Silence);
            }
            if let Some(step) = step {
                return Ok(step);
            }
        }
        Err(StoreError::Conflict)
    }

    /// Whether the request is already stored, as a move or a new game. A commit can succeed although its
    /// confirmation is lost. The timeout keeps a database that is down from delaying the reply.
    async fn is_event_stored(&self, request: &Request) -> bool {
        let is_stored = self.state.store.is_event_stored(request.id, request.who);
        matches!(tokio::time::timeout(Duration::from_secs(1), is_stored).await, Ok(Ok(true)))
    }

    /// Makes one attempt at a request: loads the room, decides and commits. Leaves `cached` empty unless the
    /// room is known to match the database.
    async fn play(
        &self,
        job: &Job,
        needs: Needs,
        decide: &Decide<'_>,
        cached: &mut Option<Room>,
    ) -> Result<Step, StoreError> {
        let request = &job.request;
        let mut room = match cached.take() {
            Some(room) => room,
            None => self.state.store.room(request.place.channel).await?,
        };
        if expiry::end_expired(&self.state, room.games(), request.at()).await? {
            return Err(StoreError::Conflict);
        }
        let mut facts = match job.advised {
            Some(_) => Facts::default(),
            None => facts::gather(&self.state, &self.secret_source, request, needs, &room).await?,
        };
        facts.puzzle = job.puzzle.clone();
        let here = Situation {
            room: &room,
            facts: &facts,
            request,
            secret_source: &self.secret_source,
            calendar: self.state.calendar(),
        };
        let decision = match job.advised {
            Some(advised) => coaching::take_advice(&here, advised),
            None => decide(&here),
        };
        let (changes, mut step) = match decision.and_then(|decision| self.admit(decision, request)) {
            Ok(allowed) => allowed,
            Err(refusal) => (Vec::new(), Step::Refuse(refusal)),
        };
        let shown = if let Step::Reply(Reply::Board { game, .. }) = &step { Some(game.id) } else { None };
        if let Some(game) = shown.or(request.target.map(|target| target.game))
            && changes.is_empty()
        {
            self.state.viewed.lock().insert((request.who, game), request.id);
        }
        // Opening the daily here makes the player a member of this server or group chat, so that a daily
        // finished elsewhere counts on its leaderboards too.
        let opens_daily = needs == Needs::TodaysDaily && matches!(step, Step::Reply(Reply::Board { .. }));
        let joins = opens_daily || changes.iter().any(|change| makes_member(change, request.who));
        let joined = if joins { request.place.community() } else { None };
        let finished_race = if let Step::Reply(reply) = &mut step { reply.finished_race() } else { None };
        let finished_race = finished_race.zip(request.place.community());
        let win = finished_race.as_ref().and_then(|(race, community)| {
            Some(Write::RaceWin {
                race: race.id,
                community: *community,
                winner: race.winner(&facts.removed)?,
            })
        });
        if !changes.is_empty() || joined.is_some() {
            self.commit(request, &changes, joined, win).await?;
        }
        if let Some((race, community)) = finished_race {
            // Ignore a failure to read the names: the result then shows mentions instead.
            let racers = race.racers.iter_mut().map(|racer| &mut racer.player).collect();
            let _ = self.state.store.fill_in_names(community, racers).await;
        }
        for change in changes {
            room.update(change.game);
        }
        *cached = (!self.shares_store).then_some(room);
        Ok(step)
    }

    /// Commits a request's `changes`, with the sender's membership of the community that they have `joined`, and
    /// the `win` of a race that has ended.
    async fn commit(
        &self,
        request: &Request,
        changes: &[Change],
        joined: Option<CommunityId>,
        win: Option<Write>,
    ) -> Result<(), StoreError> {
        let sender = request.sender();
        let today = self.state.calendar().day(request.at());
        // The membership comes first, since a daily's result counts for the servers that list its player.
        let mut writes = Vec::from_iter(joined.map(|community| Write::Member(community, sender, today)));
        writes.extend(dailies::with_results(&self.state, changes).await);
        writes.extend(win);
        let began = Instant::now();
        self.state.store.commit(writes).await?;
        self.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
        for change in changes.iter().filter(|change| change.is_new()) {
            self.metrics.count_game(change.game.mode());
        }
        Ok(())
    }

    /// Splits a decision into its changes and its next step, and reserves a place in the solver's queue if
    /// one is needed. That happens before the commit, so that a `SolverBusy` refusal changes nothing.
    fn admit(&self, decision: Decision, request: &Request) -> Result<(Vec<Change>, Step), Refusal> {
        let step = match decision.next {
            Next::Reply(reply) => Step::Reply(reply),
            Next::Silence => Step::Silence,
            Next::Solve(work) => Step::Solve(
                self.state.solver.admit(request.who, work.effort()).ok_or(Refusal::SolverBusy)?,
                work,
            ),
        };
        Ok((decision.changes, step))
    }
}

/// Whether this change makes `player` a member of the server or group chat, and so puts them on its
/// leaderboards. Starting a game does, and so does their first move in a shared game that someone else started.
/// So does any move in a daily, which can be continued anywhere.
fn makes_member(Change { game, stored }: &Change, player: UserId) -> bool {
    let earlier = &game.moves()[..stored.unwrap_or(0)];
    let has_moved = |moves: &[Move]| moves.iter().any(|made| made.player == Some(player));
    let is_guest = game.mode().is_shared() && game.owner != Some(player);
    let is_newcomer = || is_guest && !has_moved(earlier) && has_moved(game.moves());
    stored.is_none() || game.mode() == Mode::Daily || is_newcomer()
}
