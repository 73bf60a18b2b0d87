//! Takes each command to the function that decides it, and each lookup to the one that reads it.

use super::decision::{Decision, Lookup, Then};
use super::members::{listing, players, tables};
use super::play::{bare_guess, coaching, crack, moves, start};
use super::reply::{Audience, Refusal, Reply};
use super::request::{Request, Venue};
use super::situation::Situation;
use super::solver_job::Solved;
use super::state::State;
use super::{daily, expiry, race, settings};
use crate::command::{Command, Topic};
use crate::store::StoreError;

pub fn decide(here: &Situation, command: &Command) -> Result<Decision, Refusal> {
    if here.request.place.venue == Venue::Terminal && !works_in_the_terminal(command) {
        return Err(Refusal::NeedsDiscord);
    }
    let expired = expiry::of_loaded_games(here);
    if !expired.is_empty() {
        return Ok(Decision { writes: expired, then: Then::DecideAgain });
    }
    if let Some(Solved::Advice(advised)) = here.solved {
        return coaching::take_advice(here, advised);
    }
    match *command {
        Command::Start(options) => start::game(here, options),
        Command::Puzzle(wanted) => start::puzzle(here, wanted),
        Command::Crack(options) => start::crack(here, options),
        Command::SetCode(options) => start::offer_code_form(here, options),
        Command::SubmitCode(ref entry, options) => start::with_player_code(here, entry, options),
        Command::StartAnew(next) => start::anew(here, next),

        Command::Guess(ref entry) => moves::guess(here, entry),
        Command::BareGuess(ref entry) => bare_guess::decide(here, entry),
        Command::Tap(tapped, key) => moves::tap(here, tapped, key),
        Command::OpenForm => moves::open_form(here),
        Command::Board(page) => moves::board(here, page),
        Command::Hint => coaching::hint(here),
        Command::Review(page) => coaching::review(here, page),
        Command::GiveUp => moves::give_up(here),
        Command::AskToGiveUp(tapped) => moves::ask_to_give_up(here, tapped),
        Command::Stop => moves::stop(here),

        Command::Score(score) => crack::score(here, score),
        Command::Undo => crack::undo(here),
        Command::Reveal(ref entry) => crack::reveal(here, entry),

        Command::Daily => daily::open(here),
        Command::Share => daily::share(here),

        Command::Race(ref players, options) => race::host(here, players, options),
        Command::Join => race::join(here),
        Command::EndRace => race::end(here),

        Command::Stats(player) => Ok(Then::Read(Lookup::Stats(player.unwrap_or(here.request.who))).into()),
        Command::Top(period) => Ok(Then::Read(Lookup::Top(here.community()?, period)).into()),
        Command::Remove(player) => listing::remove(here, player),
        Command::Restore(player) => listing::restore(here, player),
        Command::Forget => Ok(Reply::ConfirmForget(here.request.who).into()),
        Command::ConfirmForget => Ok(players::forget(here)),

        Command::Settings(ref changes) => settings::configure(here, changes),
        Command::Help(topic) => Ok(Reply::Help(topic).into()),
        Command::Greet => Ok(Reply::Greeting.into()),
    }
}

pub async fn read(state: &State, request: &Request, lookup: Lookup) -> Result<Reply, StoreError> {
    match lookup {
        Lookup::Earned(news, game, day) => Ok(daily::earned::board(state, request, news, game, day).await),
        Lookup::Share(game, day) => daily::earned::share(state, request, &game, day).await,
        Lookup::RaceResult(race, board) => Ok(race::result(state, request, race, board).await),
        Lookup::Stats(player) => players::stats(state, request, player).await,
        Lookup::Top(community, period) => tables::top(state, request, community, period).await,
    }
}

/// Who will see the answer if the command succeeds. A deferred slash command must declare that in advance.
pub fn expected_audience(command: &Command) -> Audience {
    match command {
        Command::Daily | Command::Board(2..) | Command::Forget | Command::Help(_) => Audience::Sender,
        _ => Audience::Channel,
    }
}

/// The terminal has one player, and saves nothing.
fn works_in_the_terminal(command: &Command) -> bool {
    match command {
        Command::Start(_) | Command::Puzzle(_) | Command::Guess(_) | Command::Board(_) => true,
        Command::Hint | Command::Review(_) | Command::GiveUp | Command::Stop => true,
        Command::Crack(_) | Command::Score(_) | Command::Undo | Command::Reveal(_) => true,
        Command::Help(topic) => topic.is_none_or(Topic::applies_in_terminal),
        _ => false,
    }
}
