//! Dispatches each command to its handler, and each `Lookup` to the function that performs it.

use super::decision::{Decision, Lookup, Then};
use super::members::{listing, players, top};
use super::play::{bare_guess, coaching, crack, moves, start};
use super::reply::{Audience, Refusal, Reply};
use super::request::{Request, Venue};
use super::situation::Situation;
use super::solver_job::Solved;
use super::state::State;
use super::{compare, daily, expiry, race, settings};
use crate::command::{Command, Topic};
use crate::store::StoreError;

/// Runs the checks that apply to every command, and then calls the command's handler.
pub fn decide(situation: &Situation, command: &Command) -> Result<Decision, Refusal> {
    if situation.request.place.venue == Venue::Terminal && !works_in_the_terminal(command) {
        return Err(Refusal::NeedsDiscord);
    }
    if situation.request.place.is_read_only && !can_stay_private(situation, command) {
        return Err(Refusal::ReadOnly);
    }
    let expired = expiry::expire_loaded_games(situation);
    if !expired.is_empty() {
        return Ok(Decision { writes: expired, then: Then::DecideAgain });
    }
    if let Some(Solved::Advice(advised)) = situation.solved {
        return coaching::apply_advice(situation, advised);
    }
    match *command {
        Command::Start(options) => start::game(situation, options),
        Command::Puzzle(wanted) => start::puzzle(situation, wanted),
        Command::Crack(options) => start::crack(situation, options),
        Command::SetCode(options) => start::offer_code_form(situation, options),
        Command::SubmitCode(ref entry, options) => start::with_player_code(situation, entry, options),
        Command::StartAnew(next) => start::give_up_and_start(situation, next),

        Command::Guess(ref entry) => moves::guess(situation, entry),
        Command::BareGuess(ref entry) => bare_guess::decide(situation, entry),
        Command::ConfirmGuess(ref entry, asked) => bare_guess::confirm(situation, entry, asked),
        Command::Tap(tapped, key) => moves::tap(situation, tapped, key),
        Command::BoardForForm => moves::open_form(situation),
        Command::Board(page) => moves::board(situation, page),
        Command::Hint => coaching::hint(situation),
        Command::Review(page) => coaching::review(situation, page),
        Command::GiveUp => moves::give_up(situation),
        Command::AskToGiveUp(tapped) => moves::ask_to_give_up(situation, tapped),
        Command::GiveUpOrAsk { always_asks } => moves::give_up_or_ask(situation, always_asks),

        Command::Score(score) => crack::score(situation, score),
        Command::Undo => crack::undo(situation),
        Command::Reveal(ref entry) => crack::reveal(situation, entry),

        Command::Daily => daily::open(situation),
        Command::Share => daily::share(situation),
        Command::Compare(_) => compare::queue_comparison(situation),
        Command::AnswerNotPosted => moves::record_failed_post(situation),

        Command::Race(ref players, options) => race::host(situation, players, options),
        Command::Join => race::join(situation),
        Command::EndRace => race::end(situation),

        Command::Stats(player) => {
            Ok(Then::Read(Lookup::Stats(player.unwrap_or(situation.request.who))).into())
        }
        Command::Top(period) => Ok(Then::Read(Lookup::Top(situation.community()?, period)).into()),
        Command::Remove(player) => listing::remove(situation, player),
        Command::Restore(player) => listing::restore(situation, player),
        Command::Forget => Ok(Reply::ConfirmForget(situation.request.who).into()),
        Command::ConfirmForget => Ok(players::forget(situation)),

        Command::Settings(ref changes) => settings::configure(situation, changes),
        Command::Help(topic) => Ok(Reply::Help(topic).into()),
        Command::Greet => Ok(Reply::Greeting.into()),
    }
}

/// Runs the database read that completes a reply.
pub async fn read(state: &State, request: &Request, lookup: Lookup) -> Result<Reply, StoreError> {
    match lookup {
        Lookup::Earned { event, game, day, skill } => {
            Ok(daily::earned::board(state, request, event, game, day, skill).await)
        }
        Lookup::Share(game, day) => daily::earned::share(state, request, &game, day).await,
        Lookup::RaceResult(race, board) => Ok(race::result(state, request, race, board).await),
        Lookup::Stats(player) => players::stats(state, request, player).await,
        Lookup::Top(community, period) => top::top(state, request, community, period).await,
    }
}

/// Who will see the answer if the command succeeds. A deferred slash command must declare that in advance.
pub fn expected_audience(command: &Command) -> Audience {
    use Command::*;
    match command {
        Daily | Compare(_) | Join | Board(2..) | Forget | Help(_) => Audience::Sender,
        Start(_) | Puzzle(_) | Crack(_) | SetCode(_) | SubmitCode(..) | StartAnew(_) => Audience::Channel,
        Guess(_)
        | BareGuess(_)
        | ConfirmGuess(..)
        | Tap(..)
        | BoardForForm
        | Board(_)
        | Hint
        | Review(_)
        | GiveUp
        | AskToGiveUp(_)
        | GiveUpOrAsk { .. } => Audience::Channel,
        Score(_) | Undo | Reveal(_) => Audience::Channel,
        Share | AnswerNotPosted => Audience::Channel,
        Race(..) | EndRace => Audience::Channel,
        Stats(_) | Top(_) | Remove(_) | Restore(_) | ConfirmForget => Audience::Channel,
        Settings(_) | Greet => Audience::Channel,
    }
}

/// Whether the command changes nothing that the channel sees, so that its answer can go to the sender alone.
fn can_stay_private(situation: &Situation, command: &Command) -> bool {
    use Command::*;
    match command {
        Daily | Join | Review(_) | Compare(_) | Stats(_) | Top(_) | Forget | ConfirmForget | Help(_)
        | Greet => true,
        Guess(_) | Tap(..) | BoardForForm | Board(_) | GiveUp | AskToGiveUp(_) => {
            situation.targeted().is_ok_and(|game| game.mode().is_private())
        }
        Start(_) | Puzzle(_) | Crack(_) | SetCode(_) | SubmitCode(..) | StartAnew(_) => false,
        BareGuess(_) | ConfirmGuess(..) | Hint | GiveUpOrAsk { .. } => false,
        Score(_) | Undo | Reveal(_) => false,
        Share | AnswerNotPosted => false,
        Race(..) | EndRace => false,
        Remove(_) | Restore(_) => false,
        Settings(_) => false,
    }
}

/// Whether the command makes sense in the terminal, which has one player and saves nothing.
fn works_in_the_terminal(command: &Command) -> bool {
    use Command::*;
    match command {
        Start(_) | Puzzle(_) | Guess(_) | Board(_) | Hint | Review(_) | GiveUp | GiveUpOrAsk { .. } => true,
        Crack(_) | Score(_) | Undo | Reveal(_) => true,
        Help(topic) => topic.is_none_or(Topic::applies_in_terminal),
        SetCode(_) | SubmitCode(..) | StartAnew(_) => false,
        BareGuess(_) | ConfirmGuess(..) | Tap(..) | BoardForForm | AskToGiveUp(_) => false,
        Daily | Share | Compare(_) | AnswerNotPosted => false,
        Race(..) | Join | EndRace => false,
        Stats(_) | Top(_) | Remove(_) | Restore(_) | Forget | ConfirmForget => false,
        Settings(_) | Greet => false,
    }
}
