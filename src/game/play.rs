//! The state of one game in any mode, and how each move changes it.

use super::{
    Action, Board, BotTurn, ChannelId, Clue, Code, Day, EventId, GameId, Guesser, GuildId, Kind, Level,
    MessageId, Mode, Move, Rules, Secret, Time, UserId,
};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Cracked,
    OutOfRounds,
    GaveUp,
    /// The game's race ended, or the game expired.
    Stopped,
    /// The player told the bot the code.
    Revealed,
}

/// How a finished game counts in statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Daily,
    /// A solo game with the standard rules, unless it was won with a hint.
    Ranked,
    Unranked,
}

/// Where a game is played. `guild` is the Discord server, and is set only if that server has added the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub channel: ChannelId,
    pub guild: Option<GuildId>,
}

/// What an open game remembers of a forgotten player, so that they cannot guess a code that they know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tombstone {
    pub player: UserId,
    /// In a race, whether they had made a guess.
    pub has_guessed: bool,
}

/// A game in any mode. Its board and outcome are derived from its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    /// `None` for a daily, which follows its player everywhere.
    pub origin: Option<Origin>,
    /// The player who started the game, or `None` once they have been forgotten.
    pub owner: Option<UserId>,
    /// The forgotten players who set this open game's code, or have had a board in this open race.
    pub tombstones: Vec<Tombstone>,
    kind: Kind,
    moves: Vec<Move>,
    board: Board,
    outcome: Option<Outcome>,
}

impl Game {
    pub fn new(id: GameId, kind: Kind, origin: Option<Origin>, owner: Option<UserId>, rules: Rules) -> Self {
        Self {
            id,
            origin,
            owner,
            tombstones: Vec::new(),
            kind,
            moves: Vec::new(),
            board: Board::new(rules),
            outcome: None,
        }
    }

    /// Applies a move without checking that it is legal. This is for stored moves and for the bot's own. A
    /// player's new move goes through [`Game::play`].
    pub fn play_unchecked(&mut self, next: Move) {
        match (self.kind, next.action) {
            (_, Action::GiveUp) => self.end(Outcome::GaveUp),
            (_, Action::Close | Action::Expire) => self.end(Outcome::Stopped),
            (Kind::Guessing(secret, _), Action::Guess(guess) | Action::Given(guess)) => {
                self.apply_guess(guess, secret)
            }
            (Kind::Cracking(bot_turn), action) => {
                self.kind = Kind::Cracking(self.apply_crack_move(bot_turn, action))
            }
            // Any other move is only recorded.
            (Kind::Guessing(..) | Kind::Lobby(_), _) => {}
        }
        // Thousands of games are cached, so avoid spare capacity.
        self.moves.reserve_exact(1);
        self.moves.push(next);
    }

    /// Scores a guess, adds it to the board, and ends the game if it has won or used the last round.
    fn apply_guess(&mut self, guess: Code, secret: Secret) {
        let score = secret.score(&guess);
        self.board.push(Clue { guess, score });
        if score.wins(self.rules()) {
            self.end(Outcome::Cracked);
        } else if self.board.rounds_left() == 0 {
            self.end(Outcome::OutOfRounds);
        }
    }

    /// Applies `action` in a game where the bot guesses, and returns the bot's new state.
    fn apply_crack_move(&mut self, bot_turn: BotTurn, action: Action) -> BotTurn {
        match (bot_turn, action) {
            (_, Action::Propose { guess, possible }) => return BotTurn::Asking { guess, possible },
            (BotTurn::Asking { guess, .. }, Action::Score(score)) => {
                return self.apply_score(Clue { guess, score });
            }
            (_, Action::Undo) => return self.undo_score(),
            (_, Action::Stump) => return BotTurn::Stumped,
            (_, Action::Concede) => self.end(Outcome::OutOfRounds),
            (_, Action::Reveal(_)) => self.end(Outcome::Revealed),
            _ => {}
        }
        bot_turn
    }

    /// Adds the player's score for the bot's guess, and returns the bot's new state.
    fn apply_score(&mut self, clue: Clue) -> BotTurn {
        self.board.push(clue);
        if clue.score.wins(self.rules()) {
            if self.board.first_broken_clue(&clue.guess).is_some() {
                return BotTurn::Stumped;
            }
            self.end(Outcome::Cracked);
        }
        BotTurn::Thinking
    }

    /// Removes the last score, so that the bot asks about that guess again.
    fn undo_score(&mut self) -> BotTurn {
        let undone = self.board.pop().map(|clue| clue.guess);
        let asked = self.moves.iter().rev().find_map(|earlier| match earlier.action {
            Action::Propose { guess, possible } if Some(guess) == undone => {
                Some(BotTurn::Asking { guess, possible })
            }
            _ => None,
        });
        asked.unwrap_or(BotTurn::Thinking)
    }

    /// Sets the outcome, unless the game already has one.
    fn end(&mut self, outcome: Outcome) {
        self.outcome.get_or_insert(outcome);
    }

    pub fn rules(&self) -> &Rules {
        self.board.rules()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn mode(&self) -> Mode {
        self.kind.mode()
    }

    pub fn secret(&self) -> Option<Secret> {
        match self.kind {
            Kind::Guessing(secret, _) | Kind::Lobby(secret) => Some(secret),
            Kind::Cracking(_) => None,
        }
    }

    /// The race that a racer's board is part of.
    pub fn race(&self) -> Option<GameId> {
        match self.kind {
            Kind::Guessing(_, Guesser::Racer { race, .. }) => Some(race),
            _ => None,
        }
    }

    /// A daily's date.
    pub fn day(&self) -> Option<Day> {
        match self.kind {
            Kind::Guessing(_, Guesser::Daily(day)) => Some(day),
            _ => None,
        }
    }

    /// The level, if the game is a puzzle.
    pub fn puzzle(&self) -> Option<Level> {
        match self.moves.first()?.action {
            Action::StartPuzzle(level) => Some(level),
            _ => None,
        }
    }

    /// The rules to offer for an ordinary game like this one. A puzzle has too few rounds for an ordinary
    /// game, so the standard number replaces them.
    pub fn ordinary_rules(&self) -> Rules {
        match self.puzzle() {
            Some(_) => self.rules().with_rounds(Rules::STANDARD.rounds()),
            None => *self.rules(),
        }
    }

    /// For a racer's board, the race's public message, if the bot can edit it.
    pub fn card(&self) -> Option<MessageId> {
        match self.kind {
            Kind::Guessing(_, Guesser::Racer { card, .. }) => card,
            _ => None,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the game is still being played.
    pub fn is_open(&self) -> bool {
        self.outcome.is_none()
    }

    /// Whether this is a daily that is still open, although its day can no longer be played.
    pub fn is_overdue(&self, first_open_day: Day) -> bool {
        self.is_open() && self.day().is_some_and(|day| day < first_open_day)
    }

    /// Whether the game is final: it can no longer change, and its results count. A racer's finished board is
    /// not settled until the race ends.
    pub fn is_settled(&self) -> bool {
        match self.mode() {
            Mode::Racer => self.has_action(|action| matches!(action, Action::Close | Action::Expire)),
            _ => !self.is_open(),
        }
    }

    /// Whether the last move has settled the game.
    pub fn has_just_settled(&self) -> bool {
        self.is_settled() && !self.moves.last().is_some_and(|last| last.action.is_post_game())
    }

    /// Whether a hint was used.
    pub fn is_assisted(&self) -> bool {
        self.hints() > 0
    }

    /// How many hints were taken.
    pub fn hints(&self) -> usize {
        self.moves.iter().filter(|made| made.action == Action::Hint).count()
    }

    /// The rows that a puzzle began with.
    pub fn given_rows(&self) -> &[Clue] {
        &self.board.clues()
            [..self.moves.iter().filter(|made| matches!(made.action, Action::Given(_))).count()]
    }

    /// Whether a hint was taken since the last guess.
    pub fn has_hint_this_round(&self) -> bool {
        let mut this_round =
            self.moves.iter().rev().take_while(|made| !matches!(made.action, Action::Guess(_)));
        this_round.any(|made| made.action == Action::Hint)
    }

    /// How many rows the board had at each hint of an earlier round.
    pub fn earlier_hints(&self) -> Vec<usize> {
        let mut rows = 0;
        let mut hinted_at = Vec::new();
        for made in &self.moves {
            match made.action {
                Action::Guess(_) | Action::Given(_) => rows += 1,
                Action::Hint if rows < self.board.clues().len() => hinted_at.push(rows),
                _ => {}
            }
        }
        hinted_at
    }

    /// Whether `post`, which is a `Share` or a `PostReview`, has been made and has not failed.
    pub fn has_posted(&self, post: Action) -> bool {
        let has_failed = |event| {
            self.moves.iter().any(|made| made.action == Action::AnswerNotPosted && made.event == event)
        };
        self.moves.iter().any(|made| made.action == post && !has_failed(made.event))
    }

    /// Whether any move's action matches `wanted`.
    pub fn has_action(&self, wanted: impl Fn(Action) -> bool) -> bool {
        self.moves.iter().any(|made| wanted(made.action))
    }

    /// The bot's state, if this is an open game where the bot guesses.
    pub fn bot_turn(&self) -> Option<BotTurn> {
        match self.kind {
            Kind::Cracking(bot_turn) if self.is_open() => Some(bot_turn),
            _ => None,
        }
    }

    /// The code, once this board's players may know it.
    pub fn disclosed_code(&self) -> Option<Code> {
        match (self.outcome?, self.moves.last().map(|last| last.action)) {
            (Outcome::Cracked, _) => self.board.clues().last().map(|clue| clue.guess),
            (_, Some(Action::Reveal(code))) => Some(code),
            _ if self.is_settled() => self.secret().map(|secret| secret.expose()),
            _ => None,
        }
    }

    /// The moves that are guesses. In a game where people guess, there is one for each clue that was not
    /// given.
    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.moves.iter().filter(|made| matches!(made.action, Action::Guess(_)))
    }

    /// The players invited to a race, with `None` for each who has since been forgotten.
    pub fn invited(&self) -> impl Iterator<Item = Option<UserId>> {
        self.moves.iter().filter(|made| made.action == Action::Invite).map(|made| made.player)
    }

    pub fn has_tombstone_of(&self, player: UserId) -> bool {
        self.tombstones.iter().any(|tombstone| tombstone.player == player)
    }

    /// Whether the player owns the game or has made a move in it.
    pub fn involves(&self, player: UserId) -> bool {
        self.owner == Some(player) || self.moves.iter().any(|made| made.player == Some(player))
    }

    /// The event of the last move, or else the one that started the game. `UnusedQuestion` and post-game
    /// moves, such as `Share`, are ignored.
    pub fn last_event(&self) -> EventId {
        let counts = |made: &&Move| made.action != Action::UnusedQuestion && !made.action.is_post_game();
        self.moves.iter().rfind(counts).map_or(self.id, |last| last.event)
    }

    /// The event of the last move by `player`, or else the one that started the game, if `player` owns it.
    pub fn last_event_of(&self, player: UserId) -> Option<EventId> {
        let last = self.moves.iter().rfind(|made| made.player == Some(player));
        last.map(|made| made.event).or((self.owner == Some(player)).then_some(self.id))
    }

    /// When the last guess was made, or else when the game began.
    pub fn last_guess_at(&self) -> Time {
        self.guesses().next_back().map_or(self.id, |last| last.event).time()
    }

    /// How the game counts in statistics. `None` if it is nobody's win or loss.
    pub fn category(&self) -> Option<Category> {
        match self.mode() {
            mode if !mode.is_guessed_by_people() => None,
            Mode::Daily => Some(Category::Daily),
            // A hint makes only a win unranked. Otherwise a player could take a hint to hide a loss.
            Mode::Solo
                if *self.rules() == Rules::STANDARD
                    && self.puzzle().is_none()
                    && !(self.is_assisted() && self.outcome == Some(Outcome::Cracked)) =>
            {
                Some(Category::Ranked)
            }
            _ => Some(Category::Unranked),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Score;
    use crate::game::testing::{code, kind};

    fn played(mode: Mode, rounds: u8, actions: &[Action]) -> Game {
        let rules = Rules::new(4, 9, rounds).unwrap();
        let mut game = Game::new(EventId(1), kind(mode, EventId(0)), None, None, rules);
        actions
            .iter()
            .for_each(|&action| game.play_unchecked(Move { event: EventId(2), player: None, action }));
        game
    }

    #[test]
    fn a_right_guess_in_the_last_round_wins() {
        let [wrong, right] = ["1111", "1225"].map(|digits| Action::Guess(code(digits)));
        assert_eq!(played(Mode::Solo, 2, &[wrong]).disclosed_code(), None);
        assert_eq!(played(Mode::Solo, 2, &[wrong, right]).outcome(), Some(Outcome::Cracked));
        assert_eq!(played(Mode::Solo, 2, &[wrong, wrong]).outcome(), Some(Outcome::OutOfRounds));
    }

    #[test]
    fn a_racer_who_fails_learns_the_code_only_when_the_race_ends() {
        assert_eq!(played(Mode::Racer, 10, &[Action::GiveUp]).disclosed_code(), None);
        let closed = played(Mode::Racer, 10, &[Action::GiveUp, Action::Close]);
        assert_eq!((closed.disclosed_code(), closed.outcome()), (Some(code("1225")), Some(Outcome::GaveUp)));
    }

    #[test]
    fn the_bot_does_not_accept_a_win_that_contradicts_an_answer() {
        let ask = |digits| Action::Propose { guess: code(digits), possible: 9 };
        let score = |in_place| Action::Score(Score { in_place, out_of_place: 0 });
        let mut actions = vec![ask("1234"), score(0), ask("1567"), score(4)];
        assert_eq!(played(Mode::Crack, 10, &actions).bot_turn(), Some(BotTurn::Stumped));
        actions.extend([Action::Undo, Action::Undo]);
        let asking = BotTurn::Asking { guess: code("1234"), possible: 9 };
        assert_eq!(played(Mode::Crack, 10, &actions).bot_turn(), Some(asking));
    }

    #[test]
    fn standard_solo_games_are_ranked_unless_won_with_a_hint() {
        assert_eq!(played(Mode::Solo, 10, &[]).category(), Some(Category::Ranked));
        assert_eq!(
            played(Mode::Solo, 10, &[Action::Hint, Action::GiveUp]).category(),
            Some(Category::Ranked)
        );
        assert_eq!(
            played(Mode::Solo, 10, &[Action::Hint, Action::Guess(code("1225"))]).category(),
            Some(Category::Unranked)
        );
        assert_eq!(played(Mode::Solo, 11, &[]).category(), Some(Category::Unranked));
        assert_eq!(played(Mode::Shared, 10, &[]).category(), Some(Category::Unranked));
    }
}
