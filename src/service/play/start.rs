//! Starts solo and shared games, including puzzles, and those in which the bot guesses or a player sets the code.

use super::crack;
use super::show::show;
use crate::command::{Entry, Mistake, NewGame, PuzzleOptions};
use crate::game::{Action, BotTurn, Guesser, Kind, Options, Rules, Scope, Secret};
use crate::service::decision::{Decision, Then};
use crate::service::reply::{News, Refusal, Reply};
use crate::service::request::Venue;
use crate::service::situation::Situation;
use crate::service::solver_job::{Solved, SolverJob};

/// Starts a game with a random code.
pub fn game(here: &Situation, options: Options) -> Result<Decision, Refusal> {
    let rules = here.rules(options)?;
    let guesser = guesser(here, options, NewGame::Random(options))?;
    Ok(begin(here, Kind::Guessing((here.secret_source)(&rules), guesser), rules))
}

/// Starts a puzzle. The request is decided twice: first to have the solver make the puzzle, and then with it.
pub fn puzzle(here: &Situation, wanted: PuzzleOptions) -> Result<Decision, Refusal> {
    let rules = wanted.rules(here.settings.defaults)?;
    let guesser = guesser(here, wanted.options, NewGame::Puzzle(wanted))?;
    let Some(Solved::Puzzle(puzzle)) = here.solved else {
        let job = SolverJob::MakePuzzle { rules, level: wanted.level, seed: random_seed(here) };
        return Ok(Then::Solve(job).into());
    };
    let mut change = here.new_game(Kind::Guessing(puzzle.secret, guesser), puzzle.rules);
    here.play_as_bot(Action::Pose(wanted.level), &mut change);
    for &guess in &puzzle.given {
        here.play_as_bot(Action::Given(guess), &mut change);
    }
    Ok(show(here, News::Started, change))
}

/// A seed from the source of secrets, which is a decision's only source of chance.
fn random_seed(here: &Situation) -> u64 {
    let mut seed = here.request.id.0;
    for _ in 0..4 {
        let code = (here.secret_source)(&Rules::STANDARD).expose();
        for &digit in code.digits() {
            seed = seed.wrapping_mul(9).wrapping_add(u64::from(digit));
        }
    }
    seed
}

/// Who guesses in the new game `wanted`. By default it is shared in a server that has added the bot, and solo
/// elsewhere. Refuses if another game is in its way.
fn guesser(here: &Situation, options: Options, wanted: NewGame) -> Result<Guesser, Refusal> {
    match (here.request.place.venue, options.or(here.settings.defaults).scope) {
        (Venue::Server(_), None) | (Venue::Server(_) | Venue::UserInstall(_), Some(Scope::Shared)) => {
            check_no_shared_game(here, wanted).map(|()| Guesser::Channel)
        }
        _ => check_no_solo_game(here, wanted).map(|()| Guesser::Owner),
    }
}

/// Starts a game in which the bot guesses the sender's code.
pub fn crack(here: &Situation, options: Options) -> Result<Decision, Refusal> {
    let rules = here.rules(options)?;
    crack::check_is_no_relay(here, &rules)?;
    check_no_solo_game(here, NewGame::Crack(options))?;
    Ok(begin(here, Kind::Cracking(BotTurn::Thinking), rules))
}

/// Gives up the game that the button names, if it is still open and the sender may, and starts `next`.
pub fn anew(here: &Situation, next: NewGame) -> Result<Decision, Refusal> {
    let named = here.request.target.and_then(|target| here.room.game(target.game));
    if let Some(game) = named.filter(|game| !game.mode().is_shared() && !here.owns(game)) {
        return Err(Refusal::NotYourGame(game.ordinary_rules()));
    }
    let in_the_way = here.room.solo(here.request.who).into_iter().chain(here.room.shared());
    let mut endable = in_the_way.filter(|game| here.may_end_at(game).is_none());
    let Some(open) = endable.find(|&game| Some(game) == named) else { return any(here, next) };
    let ended = here.play_as_sender(Action::GiveUp, open);
    let mut room = here.room.clone();
    room.update(ended.game.clone());
    let started = any(&Situation { room: &room, ..*here }, next)?;
    // The old game stays until the new one is ready.
    if matches!(started.then, Then::Solve(SolverJob::MakePuzzle { .. })) {
        return Ok(started);
    }
    let then = started.then.after_giving_up(Box::new((&ended.game).into()));
    let mut decision = here.store(vec![ended], then);
    decision.writes.extend(started.writes);
    Ok(decision)
}

fn any(here: &Situation, wanted: NewGame) -> Result<Decision, Refusal> {
    match wanted {
        NewGame::Random(options) => game(here, options),
        NewGame::SetByAsker(options) => offer_code_form(here, options),
        NewGame::Puzzle(wanted) => puzzle(here, wanted),
        NewGame::Crack(options) => crack(here, options),
    }
}

fn begin(here: &Situation, kind: Kind, rules: Rules) -> Decision {
    show(here, News::Started, here.new_game(kind, rules))
}

fn check_no_solo_game(here: &Situation, wanted: NewGame) -> Result<(), Refusal> {
    match here.room.solo(here.request.who) {
        Some(open) => Err(Refusal::SoloGameOpen(open.id, wanted.with_scope(Scope::Solo))),
        None => Ok(()),
    }
}

fn check_no_shared_game(here: &Situation, wanted: NewGame) -> Result<(), Refusal> {
    let Some(open) = here.room.shared() else { return Ok(()) };
    let (NewGame::Random(options)
    | NewGame::SetByAsker(options)
    | NewGame::Crack(options)
    | NewGame::Puzzle(PuzzleOptions { options, .. })) = wanted;
    Err(Refusal::SharedGameOpen {
        game: open.id,
        wanted: wanted.with_scope(Scope::Shared),
        own_rules: here.rules(options).unwrap_or(Rules::STANDARD),
        may_end_at: here.may_end_at(open),
    })
}

/// Replies with the button that opens the form for setting a code.
pub fn offer_code_form(here: &Situation, options: Options) -> Result<Decision, Refusal> {
    here.community()?;
    check_no_shared_game(here, NewGame::SetByAsker(options))?;
    Ok(Reply::SetCodeInvitation(options).into())
}

/// Starts a shared game in which the others guess the code that the sender entered.
pub fn with_player_code(here: &Situation, entry: &Entry, options: Options) -> Result<Decision, Refusal> {
    here.community()?;
    let sized = Options {
        digits: Some(entry.length()),
        rounds: here.settings.defaults.rounds,
        turns: here.settings.defaults.turns,
        ..Options::default()
    };
    let rules = options.or(sized).rules()?;
    let code = entry.code(&rules).map_err(|mistake| match mistake {
        Mistake::Length { .. } if options.digits.is_none() => Refusal::CodeLength,
        other => other.into(),
    })?;
    check_no_shared_game(here, NewGame::SetByAsker(options))?;
    Ok(begin(here, Kind::Guessing(Secret::new(code), Guesser::Others), rules))
}
