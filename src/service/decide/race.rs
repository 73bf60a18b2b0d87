//! Races: one code, and a private board for each racer. The race itself is a game of the kind `Lobby`, which
//! holds the code and the invitations. Its card is the public message with the standings and buttons.

use super::decision::{Decision, IDLE, Next, Ruling};
use super::show::{close_race, show, show_unchanged};
use super::situation::Situation;
use super::standings::{self, named_racers};
use crate::command::Mistake;
use crate::game::{Action, Change, Game, Guesser, Kind, MessageId, Move, Options, Secret, UserId};
use crate::reply::{Audience, News, RaceView, Refusal, Reply};
use crate::request::Via;

/// Starts a race for the sender and `players`, or for anyone if no other player is named.
pub fn host(here: &Situation, players: &[UserId], options: Options) -> Ruling {
    here.require_community()?;
    let rules = here.rules(options)?;
    let guests: Vec<_> = players.iter().filter(|&&player| player != here.request.who).collect();
    if guests.len() >= RaceView::MAX_RACERS {
        return Err(Refusal::TooManyRacers);
    }
    if let Some(race) = here.room.race_hosted_by(here.request.who) {
        return Err(Refusal::AlreadyHosting(race.id));
    }
    let mut race = here.new_game(Kind::Lobby((here.secret_source)(&rules)), rules);
    for &guest in guests {
        race.game.play(Move { event: here.request.id, player: Some(guest), action: Action::Invite });
    }
    Ok(Decision { next: Next::Reply(Reply::Race(standings::view(&race.game, []))), changes: vec![race] })
}

/// Shows the sender's board in the race, and creates it if they have none yet.
pub fn join(here: &Situation) -> Ruling {
    let (race, secret) = open_race(here)?;
    if let Some(board) = here.room.racers(race.id).find(|board| here.owns(board)) {
        return Ok(Decision {
            changes: here.switch_to(board),
            next: show_unchanged(here, News::Shown(1), board),
        });
    }
    if race.marked.contains(&here.request.who) {
        return Err(Refusal::RaceTaken(*race.rules()));
    }
    if named_racers(race).is_some_and(|named| !named.contains(&here.request.who)) {
        return Err(Refusal::NotInvited(*race.rules()));
    }
    if here.room.racers(race.id).count() >= RaceView::MAX_RACERS {
        return Err(Refusal::TooManyRacers);
    }
    let racer = Guesser::Racer { race: race.id, card: pressed_card(here) };
    Ok(show(here, News::Started, here.new_game(Kind::Guessing(secret, racer), *race.rules())))
}

/// Ends the race, if the sender may. A manager always may. The host may once the race is `IDLE` old, or while
/// nobody else is playing. Anyone else may after `IDLE` without a guess.
pub fn end(here: &Situation) -> Ruling {
    let (race, _) = open_race(here)?;
    let boards = || here.room.racers(race.id);
    let host_may_end_at = race.id.time().plus(IDLE);
    let anyone_may_end_at = boards().map(Game::last_guess_at).fold(race.id.time(), Ord::max).plus(IDLE);
    let others_play = boards().any(|board| board.is_open() && !here.owns(board));
    if !here.request.is_manager {
        let is_host = here.owns(race);
        if is_host && others_play && here.request.at() < host_may_end_at {
            return Err(Refusal::RaceIsYoung { host_may_end_at });
        }
        if !is_host && here.request.at() < anyone_may_end_at {
            return Err(Refusal::RaceNotIdle { anyone_may_end_at });
        }
    }
    let (changes, result) =
        close_race(here, here.play_as_sender(Action::Close, race), boards().map(Change::of).collect());
    Ok(Decision { changes, next: Next::Reply(Reply::Race(result)) })
}

/// The public message whose button was pressed, to remember as the card. `None` where the bot could not edit
/// that message after the interaction expires.
fn pressed_card(here: &Situation) -> Option<MessageId> {
    match here.request.via {
        Via::Press { message, audience: Audience::Channel } if here.request.place.is_reachable() => {
            Some(message)
        }
        _ => None,
    }
}

/// The race that the button names, and its code. Refuses if the race is over.
fn open_race<'a>(here: &'a Situation) -> Ruling<(&'a Game, Secret)> {
    let game = here.targeted()?;
    match game.kind() {
        Kind::Lobby(secret) if game.is_open() => Ok((game, secret)),
        Kind::Lobby(_) => Err(Refusal::RaceOver),
        _ => Err(Mistake::UnknownButton.into()),
    }
}
