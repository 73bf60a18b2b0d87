//! Races: one code, and a private board for each racer.

use super::{Change, Decision, IDLE, Next, Ruling, Table};
use crate::command::Mistake;
use crate::game::{Action, Game, Guesser, Kind, MessageId, Move, Options, Outcome, Secret, UserId};
use crate::reply::{News, Progress, RaceView, Racer, Refusal, Reply};
use crate::service::Via;

impl Table<'_> {
    pub(super) fn host(&self, players: &[UserId], options: Options) -> Ruling {
        self.check_company()?;
        let rules = self.rules(options)?;
        let guests: Vec<_> = players.iter().filter(|&&player| player != self.request.who).collect();
        if guests.len() >= RaceView::MAX_RACERS {
            return Err(Refusal::TooManyRacers);
        }
        if let Some(race) = self.room.race_hosted_by(self.request.who) {
            return Err(Refusal::AlreadyHosting(race.id));
        }
        let mut race = self.new_game(Kind::Lobby((self.dealer)(&rules)), rules);
        for &guest in guests {
            race.game.play(Move { event: self.request.id, player: Some(guest), action: Action::Invite });
        }
        Ok(Decision { next: Next::Reply(Reply::Race(view(&race.game, []))), changes: vec![race] })
    }

    pub(super) fn join(&self) -> Ruling {
        let (race, secret) = self.open_race()?;
        if let Some(board) = self.room.racers(race.id).find(|board| self.owns(board)) {
            return Ok(Decision { changes: Vec::new(), next: self.look(News::Shown(1), board) });
        }
        match named_racers(race) {
            Some(named) if !named.contains(&self.request.who) => return Err(Refusal::NotInvited),
            None if race.is_sealed() => return Err(Refusal::RaceSealed),
            _ => {}
        }
        if self.room.racers(race.id).count() >= RaceView::MAX_RACERS {
            return Err(Refusal::TooManyRacers);
        }
        let racer = Guesser::Racer { race: race.id, card: self.pressed_card() };
        Ok(self.show(News::Started, self.new_game(Kind::Guessing(secret, racer), *race.rules())))
    }

    pub(super) fn end_race(&self) -> Ruling {
        let (race, _) = self.open_race()?;
        let boards = || self.room.racers(race.id);
        let anyone_may_end_at = boards().map(Game::last_event).fold(race.id, Ord::max).time().plus(IDLE);
        let nobody_else_plays = boards().all(|board| !board.is_open() || self.owns(board));
        if !(self.owns(race) && nobody_else_plays || self.request.at() >= anyone_may_end_at) {
            return Err(Refusal::RaceNotIdle { anyone_may_end_at });
        }
        let closed = self.make(Action::Close, race);
        let (changes, result) = self.close(closed, boards().map(Change::of).collect());
        Ok(Decision {
            changes,
            next: Next::Reply(Reply::Race(RaceView { card: result.card.or(self.pressed_card()), ..result })),
        })
    }

    /// Shows a racer's changed board, and ends the race if theirs was the last to finish.
    pub(super) fn show_racer(&self, news: News, change: Change, race: &Game) -> Decision {
        let others = || self.room.racers(race.id).filter(|board| board.id != change.game.id);
        let boards = || others().chain([&change.game]);
        let has_finished =
            |&player: &UserId| boards().any(|board| board.owner == Some(player) && !board.is_open());
        let (changes, race) = if named_racers(race).is_some_and(|named| named.iter().all(has_finished)) {
            let (mut closed, mut boards) = (Change::of(race), others().map(Change::of).collect::<Vec<_>>());
            self.follow_with(Action::Close, &mut closed);
            boards.insert(0, change);
            self.close(closed, boards)
        } else {
            let progress = view(race, boards());
            (vec![change], progress)
        };
        Decision {
            next: Next::Reply(Reply::Board { news, game: (&changes[0].game).into(), race: Some(race) }),
            changes,
        }
    }

    /// Closes the `boards` of a closed `race`. They come first in the changes, in their own order.
    fn close(&self, race: Change, mut boards: Vec<Change>) -> (Vec<Change>, RaceView) {
        boards.iter_mut().for_each(|board| self.follow_with(Action::Close, board));
        let result = view(&race.game, boards.iter().map(|board| &board.game));
        boards.push(race);
        (boards, result)
    }

    /// Only a member of the server can edit a message once its interaction has passed.
    fn pressed_card(&self) -> Option<MessageId> {
        match self.request.via {
            Via::Interaction { message } => message.filter(|_| self.request.place.guild().is_some()),
            Via::Text => None,
        }
    }

    fn open_race(&self) -> Ruling<(&Game, Secret)> {
        let game = self.targeted()?;
        match game.kind() {
            Kind::Lobby(secret) if game.is_open() => Ok((game, secret)),
            Kind::Lobby(_) => Err(Refusal::RaceOver),
            _ => Err(Mistake::UnknownButton.into()),
        }
    }
}

/// The host and those invited. `None` if anyone may join.
fn named_racers(race: &Game) -> Option<Vec<UserId>> {
    race.invited().next().map(|_| race.owner.into_iter().chain(race.invited().flatten()).collect())
}

pub(super) fn view<'a>(race: &Game, boards: impl IntoIterator<Item = &'a Game>) -> RaceView {
    let (mut racers, mut card) = (Vec::new(), None);
    for board in boards {
        let guesses = board.board().clues().len();
        let progress = match board.outcome() {
            None => Progress::Playing { guesses },
            Some(Outcome::Cracked) => {
                Progress::Cracked { guesses, time: board.last_guess_at().since(board.id.time()) }
            }
            Some(_) => Progress::Failed,
        };
        racers.extend(board.owner.map(|player| Racer { player, progress }));
        card = card.or(board.card());
    }
    for player in named_racers(race).unwrap_or_default() {
        if racers.iter().all(|racer| racer.player != player) {
            racers.push(Racer { player, progress: Progress::Absent });
        }
    }
    // Those still playing keep their places, so that the card's lines do not jump about.
    racers.sort_by_key(|racer| match racer.progress {
        Progress::Playing { .. } => Progress::Playing { guesses: 0 },
        other => other,
    });
    let invited = race.invited().flatten().collect();
    RaceView {
        id: race.id,
        host: race.owner,
        rules: *race.rules(),
        invited,
        racers,
        card,
        code: race.disclosed_code(),
    }
}
