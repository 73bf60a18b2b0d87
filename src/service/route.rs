//! The routing table: what each command does, who sees its answer, and where it works.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use super::decide::{Ruling, Situation, bare_guess, coaching, crack, daily, play, race, start};
use super::facts::Needs;
use super::state::State;
use super::{members, players, servers};
use crate::command::{Command, Topic};
use crate::game::Period;
use crate::reply::{Audience, Reply};
use crate::request::Request;
use crate::store::StoreError;

/// How one command is handled.
pub struct Route<'a> {
    /// Who sees the answer when the slash command succeeds. A deferred response must declare that in advance.
    pub audience: Audience,
    pub reach: Reach,
    pub handler: Handler<'a>,
}

/// Where a command is available.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// On Discord and in the terminal, which has a single player and saves nothing.
    Anywhere,
    Discord,
}

/// How a command's reply is produced.
pub enum Handler<'a> {
    /// A constant reply.
    Fixed(Box<Reply>),
    /// A function that uses the store directly, for a command about a player or a server and not a channel's
    /// games.
    Store(Box<dyn FnOnce(&'a State, &'a Request) -> BoxFuture<'a, Answer> + Send + 'a>),
    /// The leaderboards. They can be slow, so they are computed outside the channel's queue.
    Top(Option<Period>),
    /// A pure decision about the channel's games (its room), with the other data that must be read for it
    /// first.
    Room(Needs, Box<Decide<'a>>),
}

/// A function from the `decide` module, with the command's arguments bound.
pub type Decide<'a> = dyn Fn(&Situation) -> Ruling + Send + Sync + 'a;
type Answer = Result<Reply, StoreError>;

pub fn route(command: &Command) -> Route<'_> {
    use Audience::{Channel, Sender};
    use Needs::{
        BoardsInUse, Dailies, DailyResult, GameUsedLast, LastGame, Nothing, OpenGame, PrivateBoards,
        TodaysDaily,
    };
    use Reach::{Anywhere, Discord};

    let (audience, reach, handler) = match command {
        Command::Start(options) => (Channel, Anywhere, room(Nothing, |here| start::game(here, *options))),
        Command::Puzzle(wanted) => (Channel, Anywhere, room(Nothing, |here| start::puzzle(here, *wanted))),
        Command::StartAnew(next) => (Channel, Discord, room(Nothing, |here| start::restart(here, *next))),
        Command::Guess(entry) => (Channel, Anywhere, room(GameUsedLast, |here| play::guess(here, entry))),
        Command::Board(page) => {
            let audience = if *page > 1 { Sender } else { Channel };
            (audience, Anywhere, room(OpenGame, |here| play::board(here, *page)))
        }
        Command::GiveUp => (Channel, Anywhere, room(OpenGame, play::give_up)),
        Command::Stop => (Channel, Anywhere, room(BoardsInUse, play::stop)),
        Command::Hint => (Channel, Anywhere, room(OpenGame, coaching::hint)),
        Command::Review(page) => (Channel, Anywhere, room(LastGame, |here| coaching::review(here, *page))),
        Command::Crack(options) => {
            (Channel, Anywhere, room(PrivateBoards, |here| start::crack(here, *options)))
        }
        Command::Score(score) => (Channel, Anywhere, room(Nothing, |here| crack::score(here, *score))),
        Command::Undo => (Channel, Anywhere, room(Nothing, crack::undo)),
        Command::Reveal(entry) => (Channel, Anywhere, room(Nothing, |here| crack::reveal(here, entry))),
        Command::Daily => (Sender, Discord, room(TodaysDaily, daily::open)),
        Command::Share => (Channel, Discord, room(DailyResult, daily::share)),
        Command::Race(players, options) => {
            (Channel, Discord, room(Nothing, |here| race::host(here, players, *options)))
        }
        Command::Join => (Sender, Discord, room(Dailies, race::join)),
        Command::EndRace => (Channel, Discord, room(Nothing, race::end)),
        Command::SetCode(options) => {
            (Channel, Discord, room(Nothing, |here| start::offer_code_form(here, *options)))
        }
        Command::SubmitCode(entry, options) => {
            (Channel, Discord, room(Nothing, |here| start::with_player_code(here, entry, *options)))
        }
        Command::Stats(player) => {
            (Channel, Discord, store(|state, request| players::stats(state, request, *player)))
        }
        Command::Top(period) => (Channel, Discord, Handler::Top(*period)),
        Command::OpenForm => (Sender, Discord, room(Nothing, play::open_form)),
        Command::Remove(player) => {
            (Channel, Discord, store(|state, request| members::remove(state, request, *player)))
        }
        Command::Restore(player) => {
            (Channel, Discord, store(|state, request| members::restore(state, request, *player)))
        }
        Command::Forget => (Sender, Discord, store(async |_, request| Ok(Reply::ConfirmForget(request.who)))),
        Command::ConfirmForget => (Sender, Discord, store(players::forget)),
        Command::Settings(changes) => {
            (Channel, Discord, store(|state, request| servers::configure(state, request, changes)))
        }
        Command::Tap(tapped, key) => (Channel, Discord, room(Nothing, |here| play::tap(here, *tapped, *key))),
        Command::AskToGiveUp(tapped) => {
            (Sender, Discord, room(Nothing, |here| play::ask_to_give_up(here, *tapped)))
        }
        Command::BareGuess(entry) => {
            (Channel, Discord, room(BoardsInUse, |here| bare_guess::overhear(here, entry)))
        }
        Command::Greet => (Channel, Discord, Handler::Fixed(Reply::Greeting.into())),
        Command::Help(topic) => {
            let reach = if topic.is_none_or(Topic::applies_in_terminal) { Anywhere } else { Discord };
            (Sender, reach, Handler::Fixed(Reply::Help(*topic).into()))
        }
    };
    Route { audience, reach, handler }
}

fn room<'a>(needs: Needs, decide: impl Fn(&Situation) -> Ruling + Send + Sync + 'a) -> Handler<'a> {
    Handler::Room(needs, Box::new(decide))
}

fn store<'a, F>(answer: impl FnOnce(&'a State, &'a Request) -> F + Send + 'a) -> Handler<'a>
where
    F: Future<Output = Answer> + Send + 'a,
{
    Handler::Store(Box::new(|state, request| answer(state, request).boxed()))
}
