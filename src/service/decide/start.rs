//! Starts solo and shared games, including puzzles, and those in which the bot guesses or a player sets the code.

use super::crack;
use super::decision::{Decision, Next, Ruling};
use super::show::show;
use super::situation::Situation;
use super::solver_job::SolverJob;
use crate::command::{Entry, Mistake, NewGame, PuzzleOptions};
use crate::game::{Action, BotTurn, Game, Guesser, Kind, Options, Rules, Scope, Secret};
use crate::reply::{News, Refusal, Reply};
use crate::request::Venue;

/// Starts a game with a random code.
pub fn game(here: &Situation, options: Options) -> Ruling {
    let rules = here.rules(options)?;
    let guesser = guesser(here, options, NewGame::Random(options))?;
    begin(here, Kind::Guessing((here.secret_source)(&rules), guesser), rules)
}

/// Starts a puzzle. The request is decided twice: first to have the solver make the puzzle, and then with it.
pub fn puzzle(here: &Situation, wanted: PuzzleOptions) -> Ruling {
    let rules = wanted.rules(here.facts.defaults)?;
    let guesser = guesser(here, wanted.options, NewGame::Puzzle(wanted))?;
    if guesser == Guesser::Owner
        && let Some(refusal) = refuse_a_second_solo_game(here)
    {
        return refusal;
    }
    let Some(puzzle) = &here.facts.puzzle else {
        let job = SolverJob::MakePuzzle { rules, level: wanted.level, seed: random_seed(here) };
        return Ok(Decision { changes: Vec::new(), next: Next::Solve(job) });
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
/// elsewhere. Refuses a second shared game.
fn guesser(here: &Situation, options: Options, wanted: NewGame) -> Ruling<Guesser> {
    match (here.request.place.venue, options.or(here.facts.defaults).scope) {
        (Venue::Server(_), None) | (Venue::Server(_) | Venue::UserInstall(_), Some(Scope::Shared)) => {
            check_no_shared_game(here, wanted).map(|()| Guesser::Channel)
        }
        _ => Ok(Guesser::Owner),
    }
}

/// Starts a game in which the bot guesses the sender's code.
pub fn crack(here: &Situation, options: Options) -> Ruling {
    let rules = here.rules(options)?;
    crack::check_is_no_relay(here, &rules)?;
    begin(here, Kind::Cracking(BotTurn::Thinking), rules)
}

/// Gives up the shared game that the button names, and starts `next`. A newer shared game is never ended.
pub fn restart(here: &Situation, next: NewGame) -> Ruling {
    let named = |game: &&Game| here.request.target.is_some_and(|target| target.game == game.id);
    let open = here.room.shared().filter(named).filter(|game| here.may_end_at(game).is_none());
    let ended = open.map(|game| here.play_as_sender(Action::GiveUp, game));
    let mut room = here.room.clone();
    if let Some(ended) = &ended {
        room.update(ended.game.clone());
    }
    let afterwards = Situation { room: &room, ..*here };
    let started = match next {
        NewGame::Random(options) => game(&afterwards, Options { scope: Some(Scope::Shared), ..options })?,
        NewGame::SetByAsker(options) => offer_code_form(&afterwards, options)?,
        NewGame::Crack(options) => crack(&afterwards, options)?,
        NewGame::Puzzle(wanted) => puzzle(&afterwards, wanted.with_scope(Scope::Shared))?,
    };
    Ok(match (ended, started) {
        (Some(ended), Decision { changes, next: Next::Reply(reply) }) => Decision {
            next: Next::Reply(Reply::Restarted { ended: Box::new((&ended.game).into()), next: reply.into() }),
            changes: [ended].into_iter().chain(changes).collect(),
        },
        (_, started) => started,
    })
}

/// Starts a game of `kind`. A one-player game is refused if the sender already has one open in this channel.
fn begin(here: &Situation, kind: Kind, rules: Rules) -> Ruling {
    if !kind.mode().is_shared()
        && let Some(refusal) = refuse_a_second_solo_game(here)
    {
        return refusal;
    }
    Ok(show(here, News::Started, here.new_game(kind, rules)))
}

/// The refusal, if the sender has a one-player game open in this channel.
fn refuse_a_second_solo_game(here: &Situation) -> Option<Ruling> {
    let own = here.room.solo(here.request.who)?;
    let refusal = Refusal::SoloGameOpen(own.id);
    // The refusal suggests `giveup`. In a DM, switch to this game, so that the command does not end a daily instead.
    let changes = here.switch_to(own);
    if changes.is_empty() || !here.is_alone() {
        return Some(Err(refusal));
    }
    Some(Ok(Decision { changes, next: Next::Reply(Reply::Refused(refusal)) }))
}

fn check_no_shared_game(here: &Situation, wanted: NewGame) -> Ruling<()> {
    let Some(open) = here.room.shared() else { return Ok(()) };
    let (NewGame::Random(options)
    | NewGame::SetByAsker(options)
    | NewGame::Crack(options)
    | NewGame::Puzzle(PuzzleOptions { options, .. })) = wanted;
    Err(Refusal::SharedGameOpen {
        game: open.id,
        wanted,
        own_rules: here.rules(options).unwrap_or(Rules::STANDARD),
        may_end_at: here.may_end_at(open),
    })
}

/// Replies with the button that opens the form for setting a code.
pub fn offer_code_form(here: &Situation, options: Options) -> Ruling {
    here.require_community()?;
    check_no_shared_game(here, NewGame::SetByAsker(options))?;
    Ok(Reply::SetCodeInvitation(options).into())
}

/// Starts a shared game in which the others guess the code that the sender entered.
pub fn with_player_code(here: &Situation, entry: &Entry, options: Options) -> Ruling {
    here.require_community()?;
    let sized = Options {
        digits: Some(entry.length()),
        rounds: here.facts.defaults.rounds,
        turns: here.facts.defaults.turns,
        ..Options::default()
    };
    let rules = options.or(sized).rules()?;
    let code = entry.code(&rules).map_err(|mistake| match mistake {
        Mistake::Length { .. } if options.digits.is_none() => Refusal::CodeLength,
        other => other.into(),
    })?;
    check_no_shared_game(here, NewGame::SetByAsker(options))?;
    begin(here, Kind::Guessing(Secret::new(code), Guesser::Others), rules)
}
