//! Races: one code, and a private board for each racer.

use super::decision::{Change, Decision, IDLE, Next, Ruling};
use super::show::{close_race, look, show};
use super::situation::Situation;
use super::standings::{self, named_racers};
use crate::command::Mistake;
use crate::game::{Action, Game, Guesser, Kind, MessageId, Move, Options, Secret, UserId};
use crate::reply::{Audience, News, RaceView, Refusal, Reply};
use crate::request::Via;

pub fn host(here: &Situation, players: &[UserId], options: Options) -> Ruling {
    here.check_company()?;
    let rules = here.rules(options)?;
    let guests: Vec<_> = players.iter().filter(|&&player| player != here.request.who).collect();
    if guests.len() >= RaceView::MAX_RACERS {
        return Err(Refusal::TooManyRacers);
    }
    if let Some(race) = here.room.race_hosted_by(here.request.who) {
        return Err(Refusal::AlreadyHosting(race.id));
    }
    let mut race = here.new_game(Kind::Lobby((here.dealer)(&rules)), rules);
    for &guest in guests {
        race.game.play(Move { event: here.request.id, player: Some(guest), action: Action::Invite });
    }
    Ok(Decision { next: Next::Reply(Reply::Race(standings::view(&race.game, []))), changes: vec![race] })
}

pub fn join(here: &Situation) -> Ruling {
    let (race, secret) = open_race(here)?;
    if let Some(board) = here.room.racers(race.id).find(|board| here.owns(board)) {
        return Ok(Decision { changes: Vec::new(), next: look(here, News::Shown(1), board) });
    }
    match named_racers(race) {
        Some(named) if !named.contains(&here.request.who) => return Err(Refusal::NotInvited(*race.rules())),
        None if race.is_sealed() => return Err(Refusal::RaceSealed(*race.rules())),
        _ => {}
    }
    if here.room.racers(race.id).count() >= RaceView::MAX_RACERS {
        return Err(Refusal::TooManyRacers);
    }
    let racer = Guesser::Racer { race: race.id, card: pressed_card(here) };
    Ok(show(here, News::Started, here.new_game(Kind::Guessing(secret, racer), *race.rules())))
}

pub fn end(here: &Situation) -> Ruling {
    let (race, _) = open_race(here)?;
    let boards = || here.room.racers(race.id);
    let anyone_may_end_at = boards().map(Game::last_event).fold(race.id, Ord::max).time().plus(IDLE);
    let nobody_else_plays = boards().all(|board| !board.is_open() || here.owns(board));
    if !(here.owns(race) && nobody_else_plays || here.request.at() >= anyone_may_end_at) {
        return Err(Refusal::RaceNotIdle { anyone_may_end_at });
    }
    let closed = here.make(Action::Close, race);
    let (changes, result) = close_race(here, closed, boards().map(Change::of).collect());
    Ok(Decision {
        changes,
        next: Next::Reply(Reply::Race(RaceView { card: result.card.or(pressed_card(here)), ..result })),
    })
}

/// Only a member of the server can edit a message once its interaction has passed.
fn pressed_card(here: &Situation) -> Option<MessageId> {
    match here.request.via {
        Via::Press { message, audience: Audience::Channel } => here.request.place.guild().and(Some(message)),
        _ => None,
    }
}

fn open_race<'a>(here: &'a Situation) -> Ruling<(&'a Game, Secret)> {
    let game = here.targeted()?;
    match game.kind() {
        Kind::Lobby(secret) if game.is_open() => Ok((game, secret)),
        Kind::Lobby(_) => Err(Refusal::RaceOver),
        _ => Err(Mistake::UnknownButton.into()),
    }
}
