//! Starts solo and shared games, including puzzles, and those in which the bot guesses or a player sets the
//! code.

use super::crack;
use super::show::store_and_show;
use crate::command::{Entry, Mistake, NewGame, PuzzleOptions};
use crate::game::{Action, BotTurn, Guesser, Kind, Options, Rules, Scope, Secret};
use crate::service::decision::{Decision, Then};
use crate::service::reply::{BoardEvent, Refusal, Reply};
use crate::service::request::Venue;
use crate::service::situation::Situation;
use crate::service::solver_job::{Solved, SolverJob};

/// Starts a game with a random code.
pub fn game(situation: &Situation, options: Options) -> Result<Decision, Refusal> {
    let rules = situation.rules(options)?;
    let guesser = guesser(situation, options, NewGame::Random(options))?;
    Ok(begin(situation, Kind::Guessing((situation.secret_source)(&rules), guesser), rules))
}

/// Starts a puzzle. The request is decided twice: first to have the solver make the puzzle, and then to start
/// the game with it.
pub fn puzzle(situation: &Situation, wanted: PuzzleOptions) -> Result<Decision, Refusal> {
    let rules = wanted.rules(situation.settings.defaults)?;
    let guesser = guesser(situation, wanted.options, NewGame::Puzzle(wanted))?;
    let Some(Solved::Puzzle(puzzle)) = situation.solved else {
        let job = SolverJob::MakePuzzle { rules, level: wanted.level, seed: random_seed(situation) };
        return Ok(Then::Solve(job).into());
    };
    let mut change = situation.new_game(Kind::Guessing(puzzle.secret, guesser), puzzle.rules);
    situation.play_as_bot(Action::StartPuzzle(wanted.level), &mut change);
    for &guess in &puzzle.given {
        situation.play_as_bot(Action::Given(guess), &mut change);
    }
    Ok(store_and_show(situation, BoardEvent::Started, change))
}

/// A random seed. It comes from the source of secrets, which is the only randomness that a handler has.
fn random_seed(situation: &Situation) -> u64 {
    let mut seed = situation.request.id.0;
    for _ in 0..4 {
        let code = (situation.secret_source)(&Rules::STANDARD).expose();
        for &digit in code.digits() {
            seed = seed.wrapping_mul(9).wrapping_add(u64::from(digit));
        }
    }
    seed
}

/// Decides whether the new game `wanted` is shared or solo. By default it is shared in a server that has
/// added the bot, and solo elsewhere. Refuses if an open game blocks it.
fn guesser(situation: &Situation, options: Options, wanted: NewGame) -> Result<Guesser, Refusal> {
    match (situation.request.place.venue, options.or(situation.settings.defaults).scope) {
        (Venue::Server(_), None) | (Venue::Server(_) | Venue::UserInstall(_), Some(Scope::Shared)) => {
            check_no_shared_game(situation, wanted).map(|()| Guesser::Channel)
        }
        _ => check_no_solo_game(situation, wanted).map(|()| Guesser::Owner),
    }
}

/// Starts a game in which the bot guesses the sender's code.
pub fn crack(situation: &Situation, options: Options) -> Result<Decision, Refusal> {
    let rules = situation.rules(options)?;
    crack::reject_if_daily_or_race_open(situation, &rules)?;
    check_no_solo_game(situation, NewGame::Crack(options))?;
    Ok(begin(situation, Kind::Cracking(BotTurn::Thinking), rules))
}

/// Gives up the game that the button names, if it is still open and the sender may end it, and starts `next`.
pub fn give_up_and_start(situation: &Situation, next: NewGame) -> Result<Decision, Refusal> {
    let named = situation.request.target.and_then(|target| situation.room.game(target.game));
    if let Some(game) = named.filter(|game| !game.mode().is_shared() && !situation.owns(game)) {
        return Err(Refusal::NotYourGame(game.ordinary_rules()));
    }
    let in_the_way = situation.room.public_games(situation.request.who);
    let mut endable = in_the_way.filter(|game| situation.must_wait_until(game).is_none());
    let Some(open) = endable.find(|&game| Some(game) == named) else { return start_by_kind(situation, next) };
    let ended = situation.play_as_sender(Action::GiveUp, open)?;
    let mut room = situation.room.clone();
    room.update(ended.game.clone());
    let started = start_by_kind(&Situation { room: &room, ..*situation }, next)?;
    // The old game is not given up until the solver has made the puzzle and the request is decided again.
    if matches!(started.then, Then::Solve(SolverJob::MakePuzzle { .. })) {
        return Ok(started);
    }
    let then = started.then.after_giving_up(Box::new((&ended.game).into()));
    let mut decision = situation.decision_to_store(vec![ended], then);
    decision.writes.extend(started.writes);
    Ok(decision)
}

/// Calls the handler that starts the `wanted` kind of game.
fn start_by_kind(situation: &Situation, wanted: NewGame) -> Result<Decision, Refusal> {
    match wanted {
        NewGame::Random(options) => game(situation, options),
        NewGame::SetByPlayer(options) => offer_code_form(situation, options),
        NewGame::Puzzle(wanted) => puzzle(situation, wanted),
        NewGame::Crack(options) => crack(situation, options),
    }
}

/// Stores a new game and shows its board.
fn begin(situation: &Situation, kind: Kind, rules: Rules) -> Decision {
    store_and_show(situation, BoardEvent::Started, situation.new_game(kind, rules))
}

/// Refuses if the sender already has an open solo game in this channel.
fn check_no_solo_game(situation: &Situation, wanted: NewGame) -> Result<(), Refusal> {
    match situation.room.solo(situation.request.who) {
        Some(open) => Err(Refusal::SoloGameOpen(open.id, wanted.with_scope(Scope::Solo))),
        None => Ok(()),
    }
}

/// Refuses if the channel already has an open shared game.
fn check_no_shared_game(situation: &Situation, wanted: NewGame) -> Result<(), Refusal> {
    let Some(open) = situation.room.shared() else { return Ok(()) };
    let (NewGame::Random(options)
    | NewGame::SetByPlayer(options)
    | NewGame::Crack(options)
    | NewGame::Puzzle(PuzzleOptions { options, .. })) = wanted;
    Err(Refusal::SharedGameOpen {
        game: open.id,
        wanted: wanted.with_scope(Scope::Shared),
        own_rules: situation.rules(options).unwrap_or(Rules::STANDARD),
        must_wait_until: situation.must_wait_until(open),
    })
}

/// Replies with the button that opens the form for setting a code.
pub fn offer_code_form(situation: &Situation, options: Options) -> Result<Decision, Refusal> {
    situation.community()?;
    check_no_shared_game(situation, NewGame::SetByPlayer(options))?;
    Ok(Reply::SetCodeInvitation(options).into())
}

/// Starts a shared game in which the others guess the code that the sender entered.
pub fn with_player_code(situation: &Situation, entry: &Entry, options: Options) -> Result<Decision, Refusal> {
    situation.community()?;
    let sized = Options {
        digits: Some(entry.length()),
        rounds: situation.settings.defaults.rounds,
        turns: situation.settings.defaults.turns,
        ..Options::default()
    };
    let rules = options.or(sized).rules()?;
    let code = entry.code(&rules).map_err(|mistake| match mistake {
        Mistake::Length { .. } if options.digits.is_none() => Refusal::CodeLength,
        other => other.into(),
    })?;
    check_no_shared_game(situation, NewGame::SetByPlayer(options))?;
    Ok(begin(situation, Kind::Guessing(Secret::new(code), Guesser::Others), rules))
}
