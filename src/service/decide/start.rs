//! Starting a game that is played in its channel.

use super::decision::{Decision, IDLE, Next, Ruling};
use super::show::show;
use super::situation::Situation;
use crate::command::{Entry, Mistake};
use crate::game::{Cracker, Game, Guesser, Kind, Options, Rules, Scope, Secret};
use crate::reply::{News, Refusal, Reply};
use crate::request::Venue;

pub fn game(here: &Situation, options: Options) -> Ruling {
    let rules = here.rules(options)?;
    let scope = options.or(here.facts.defaults).scope;
    let guesser = match (here.request.place.venue, scope) {
        (Venue::Server(_), None) | (Venue::Server(_) | Venue::Guest(_), Some(Scope::Shared)) => {
            Guesser::Channel
        }
        _ => Guesser::Owner,
    };
    begin(here, Kind::Guessing((here.dealer)(&rules), guesser), rules)
}

pub fn crack(here: &Situation, options: Options) -> Ruling {
    begin(here, Kind::Cracking(Cracker::Thinking), here.rules(options)?)
}

/// Never replaces an open game.
fn begin(here: &Situation, kind: Kind, rules: Rules) -> Ruling {
    let mode = kind.mode();
    if mode.is_shared() {
        check_no_shared_game(here)?;
    }
    if let Some(own) = here.room.solo(here.request.who).filter(|_| !mode.is_shared()) {
        // The refusal points to `giveup`, which must then reach this game and not a daily.
        return match here.turn_to(own) {
            changes if changes.is_empty() || !here.is_alone() => Err(Refusal::SoloGameOpen(own.id)),
            changes => {
                Ok(Decision { changes, next: Next::Reply(Reply::Refused(Refusal::SoloGameOpen(own.id))) })
            }
        };
    }
    Ok(show(here, News::Started, here.new_game(kind, rules)))
}

fn check_no_shared_game(here: &Situation) -> Ruling<()> {
    let open = |game: &Game| {
        Err(Refusal::SharedGameOpen { game: game.id, anyone_may_end_at: game.last_guess_at().plus(IDLE) })
    };
    here.room.shared().map_or(Ok(()), open)
}

pub fn invite(here: &Situation, options: Options) -> Ruling {
    here.check_company()?;
    check_no_shared_game(here)?;
    Ok(Reply::SetCodeInvitation(options).into())
}

pub fn hide(here: &Situation, entry: &Entry, options: Options) -> Ruling {
    here.check_company()?;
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
    begin(here, Kind::Guessing(Secret::new(code), Guesser::Others), rules)
}
