//! Races: one code, and a private board for each racer. The race itself is a game of the kind `Lobby`, which
//! holds the code and the invitations.

pub mod standings;

use super::decision::{Decision, IDLE, Then};
use super::play::show::{show_without_move, store_and_show};
use super::reply::{Audience, BoardEvent, GameView, Progress, RaceView, Refusal, Reply};
use super::request::{Request, Via};
use super::situation::Situation;
use super::state::State;
use crate::command::Mistake;
use crate::game::{Action, Change, Game, Guesser, Kind, MessageId, Mode, Move, Options, Secret, UserId};
use standings::named_racers;

/// Starts a race for the sender and `players`, or for anyone if no other player is named.
pub fn host(situation: &Situation, players: &[UserId], options: Options) -> Result<Decision, Refusal> {
    situation.community()?;
    let rules = situation.rules(options)?;
    let guests: Vec<_> = players.iter().filter(|&&player| player != situation.request.who).collect();
    if guests.len() >= RaceView::MAX_RACERS {
        return Err(Refusal::TooManyRacers);
    }
    if let Some(race) = situation.room.race_hosted_by(situation.request.who) {
        return Ok(repost_card(situation, race, true));
    }
    let mut race = situation.new_game(Kind::Lobby((situation.secret_source)(&rules)), rules);
    for &guest in guests {
        race.game.play_unchecked(Move {
            event: situation.request.id,
            player: Some(guest),
            action: Action::Invite,
        });
    }
    let card = Reply::Race(standings::view(&race.game, []));
    Ok(situation.decision_to_store(vec![race], Then::Reply(card)))
}

/// Posts an open race's card (its public message) again, since the first may have been deleted.
/// `blocks_new_race` says that the sender has just tried to start another race.
pub fn repost_card(situation: &Situation, race: &Game, blocks_new_race: bool) -> Decision {
    Reply::RaceCard { race: standings::view(race, situation.room.racers(race.id)), blocks_new_race }.into()
}

/// Decides whether the `board` command should show the card of an open race, and returns that race. `game` is
/// the game that the command would show otherwise. A race takes priority over that game only if the sender is
/// invited and has not joined yet. After the race's first `IDLE`, the sender must also not have used that
/// game since the invitation, so that an ignored race does not hide it.
pub fn race_for_board_command<'a>(situation: &'a Situation, game: Option<&Game>) -> Option<&'a Game> {
    let who = situation.request.who;
    let has_board = |race: &Game| situation.room.racers(race.id).any(|board| situation.owns(board));
    let is_wanted = |race: &&Game| match (named_racers(race), game) {
        (named, None) => named.is_none_or(|named| named.contains(&who)),
        (Some(named), Some(game)) => {
            let is_news = situation.is_recent(race.id) || game.last_event_of(who) < Some(race.id);
            named.contains(&who) && !has_board(race) && is_news
        }
        (None, Some(_)) => false,
    };
    let races = situation.room.games().iter().filter(|game| game.mode() == Mode::Race);
    races.filter(is_wanted).max_by_key(|race| (named_racers(race).is_some() || has_board(race), race.id))
}

/// Shows the sender's board in the race, and creates it if they have none yet.
pub fn join(situation: &Situation) -> Result<Decision, Refusal> {
    let (race, secret) = open_race(situation)?;
    if let Some(board) = situation.room.racers(race.id).find(|board| situation.owns(board)) {
        return Ok(show_without_move(situation, BoardEvent::Shown(1), board));
    }
    if race.has_tombstone_of(situation.request.who) {
        return Err(Refusal::RaceAlreadyPlayed(*race.rules()));
    }
    if named_racers(race).is_some_and(|named| !named.contains(&situation.request.who)) {
        return Err(Refusal::NotInvited(*race.rules()));
    }
    if situation.room.racers(race.id).count() >= RaceView::MAX_RACERS {
        return Err(Refusal::TooManyRacers);
    }
    let racer = Guesser::Racer { race: race.id, card: pressed_card(situation) };
    Ok(store_and_show(
        situation,
        BoardEvent::Started,
        situation.new_game(Kind::Guessing(secret, racer), *race.rules()),
    ))
}

/// Ends the race, if the sender may. A manager always may, and so does a racer once all have finished. The
/// host may end it once `IDLE` has passed since it began, or if nobody else is playing or still expected.
/// Anyone else may end it after `IDLE` without a guess.
pub fn end(situation: &Situation) -> Result<Decision, Refusal> {
    let (race, _) = open_race(situation)?;
    let boards = || situation.room.racers(race.id);
    let host_may_end_at = race.id.time().plus(IDLE);
    let anyone_may_end_at = boards().map(Game::last_guess_at).fold(race.id.time(), Ord::max).plus(IDLE);
    let view = standings::view(race, boards());
    let mut others = view.racers.iter().filter(|racer| racer.player.id != situation.request.who);
    let waits_for_others =
        others.any(|racer| matches!(racer.progress, Progress::Playing { .. } | Progress::Absent));
    let is_done = view.is_ready_to_end() && boards().any(|board| situation.owns(board));
    if !situation.request.is_manager && !is_done {
        let is_host = situation.owns(race);
        if is_host && waits_for_others && situation.request.at() < host_may_end_at {
            return Err(Refusal::TooEarlyToEndRace { host_may_end_at });
        }
        if !is_host && situation.request.at() < anyone_may_end_at {
            return Err(Refusal::RaceNotIdle { anyone_may_end_at });
        }
    }
    Ok(standings::close(
        situation,
        situation.play_as_sender(Action::Close, race)?,
        boards().map(Change::of).collect(),
        None,
    ))
}

/// Builds the reply for a race that has just ended. If the racers' names cannot be read, the reply shows
/// mentions instead.
pub async fn result(
    state: &State,
    request: &Request,
    mut race: RaceView,
    board: Option<(BoardEvent, GameView)>,
) -> Reply {
    if let Some(community) = request.place.community() {
        let racers = race.racers.iter_mut().map(|racer| &mut racer.player).collect();
        let _ = state.store.fill_in_names(community, racers).await;
    }
    match board {
        Some((event, game)) => Reply::Board { event, game, race: Some(race) },
        None => Reply::Race(race),
    }
}

/// The id of the message whose button was pressed, which is the race's card. `None` if the bot will be unable
/// to edit that message later.
fn pressed_card(situation: &Situation) -> Option<MessageId> {
    match situation.request.via {
        Via::Press { message, audience: Audience::Channel } if situation.request.place.is_reachable() => {
            Some(message)
        }
        _ => None,
    }
}

/// The race that the button names, and its code. Refuses if the race is over.
fn open_race<'a>(situation: &'a Situation) -> Result<(&'a Game, Secret), Refusal> {
    let game = situation.targeted()?;
    match game.kind() {
        Kind::Lobby(secret) if game.is_open() => Ok((game, secret)),
        Kind::Lobby(_) => Err(Refusal::RaceOver(*game.rules())),
        _ => Err(Mistake::UnknownButton.into()),
    }
}
