//! A game's board: what has just happened, the rows so far, and what comes next.

use super::context::RenderContext;
use super::document::{DraftRow, Line, Marks, Span};
use super::label::Label;
use super::screen::{Panel, Screen};
use super::words::say;
use super::{buttons, hint, phrases, race, results, solution};
use crate::command::{BareGuesses, BoardStyle, Button, Key, KeypadState};
use crate::game::{BotTurn, Clue, Mode, Outcome, Score};
use crate::service::reply::{Audience, BoardEvent, GameView, Page, RaceView};
use crate::service::request::Venue;

/// The number of rows on one page. Even with 12 digits and a name on each row, a message still has room for a
/// hint.
const ROWS: usize = 20;

/// The maximum length of the name of a peg's or a tile's emoji.
pub const EMOJI_NAME_LENGTH: usize = 4;

/// Builds the message that shows a game's board, with its buttons. `race` is set for a racer's board. A
/// request to give up a shared game gets a private confirmation instead.
pub fn screen(event: BoardEvent, game: &GameView, race: Option<&RaceView>, context: RenderContext) -> Screen {
    let pad = buttons::pad(game, keypad_state(event));
    let give_up = Label::ConfirmGiveUp.on(Button::Pad(pad, Key::GiveUp));
    let keep_playing = Label::KeepPlaying.on(Button::Pad(pad, Key::KeepPlaying));
    let asks_to_give_up = matches!(event, BoardEvent::AskedToGiveUp(_));
    let is_user_install = matches!(context.venue, Venue::UserInstall(_));
    // Giving up a shared game is confirmed in private. In a user install or a restricted channel, the
    // question goes on the board instead, because only a press on the board itself lets the bot edit it
    // there.
    if asks_to_give_up && game.mode.is_shared() && !is_user_install && context.restriction.is_none() {
        return Screen::of([say!(context, "give-up-shared")])
            .with_buttons([give_up])
            .shown_to(Audience::Sender)
            .alone();
    }
    let wanted = if let BoardEvent::Shown(page) = event { page } else { 1 };
    let Page { number: page, count: pages, .. } = Page::new(game.board.clues().len(), ROWS, wanted);
    let mut lines = panel(event, game, page, context);
    // While a race is open and has no public message that the bot can edit, its standings go under the board.
    if let Some(race) = race.filter(|race| race.race_message.is_none() && race.code.is_none()) {
        lines.push(Line::default());
        lines.extend(race::progress_in_brief(race, context));
    }

    let older = (page < pages).then_some(Label::Older.on(Button::Board(game.id, page as u8 + 1)));
    if page > 1 {
        return Screen::of(lines).with_buttons(older).shown_to(Audience::Sender);
    }
    let headline = headline(event, game, context);
    let collapsed = match event {
        BoardEvent::Scored | BoardEvent::Undone => headline.clone(),
        BoardEvent::Step { asker } => solution::newest_hint(game, context)
            .into_iter()
            .chain(hint::credit(asker, game, context))
            .collect(),
        BoardEvent::Hint { hint, asker } => [hint::in_brief(hint.advice.guess, context)]
            .into_iter()
            .chain(hint::credit(asker, game, context))
            .collect(),
        BoardEvent::Tapped(_) | BoardEvent::AskedToGiveUp(_) => {
            vec![collapsed(game, Some(pad.turn), context)]
        }
        BoardEvent::Started | BoardEvent::Shown(_) | BoardEvent::Ended => {
            vec![collapsed(game, None, context)]
        }
    };
    let screen = Screen {
        panel: Some(Panel { game: game.id, moves: game.moves, lines, collapsed }),
        audience: game.audience(),
        ..Screen::of(headline)
    };
    if asks_to_give_up {
        // Use separate rows, so that an accidental second tap lands on the harmless button.
        return screen.with_buttons([give_up]).with_buttons([keep_playing]);
    }
    Screen { buttons: buttons::of_board(game, pad, older, context), ..screen }
}

/// The rows that a form shows above its field, so that the player need not remember them. Empty if there is
/// nothing to show.
pub fn rows_for_form(game: &GameView, context: RenderContext) -> Vec<Line> {
    let row_count = game.board.clues().len();
    let mut lines: Vec<_> = (row_count.saturating_sub(ROWS)..row_count)
        .map(|index| row(game, index, row_count, context))
        .collect();
    if let Some(BotTurn::Asking { guess, .. }) = game.bot_turn {
        lines.push(say!(context, "hint-in-brief", guess = guess));
    }
    if !lines.is_empty() && game.outcome.is_none() {
        lines.push(say!(context, "rounds-left", rounds = game.board.rounds_left()));
    }
    lines
}

/// The line that an outdated board of `turn` rows is collapsed to: that board's newest score, or else the
/// title.
pub fn collapsed(game: &GameView, turn: Option<u8>, context: RenderContext) -> Line {
    let newest = turn.and_then(|turn| game.played().get(usize::from(turn).checked_sub(game.given + 1)?));
    newest.map_or_else(|| phrases::title(game, context), |clue| scored(clue, context))
}

/// The keypad state that the board shows after `event`.
fn keypad_state(event: BoardEvent) -> KeypadState {
    match event {
        BoardEvent::Tapped(tapped) | BoardEvent::AskedToGiveUp(tapped) => tapped,
        BoardEvent::Hint { hint, .. } => {
            KeypadState { hint: hint.advice.guess.into(), reason: hint.reason, ..KeypadState::default() }
        }
        _ => KeypadState::default(),
    }
}

/// The lines above the board, which say what just happened. A tap on the keypad keeps the earlier lines, so
/// that the keys do not move on the screen.
fn headline(event: BoardEvent, game: &GameView, context: RenderContext) -> Vec<Line> {
    match (event, game.played().last()) {
        (BoardEvent::Tapped(_), _) if game.steps.is_some() => solution::hints_so_far(game, context),
        (BoardEvent::Step { asker }, _) => solution::hints_so_far(game, context)
            .into_iter()
            .chain(hint::credit(asker, game, context))
            .collect(),
        (BoardEvent::Tapped(tapped), _) if !tapped.hint.is_empty() => {
            hint::on_the_keypad(tapped, &game.board, context)
        }
        (BoardEvent::Started | BoardEvent::Tapped(_), None) => how_to_start(game, context),
        (BoardEvent::Scored | BoardEvent::Tapped(_), Some(clue)) => vec![scored(clue, context)],
        (BoardEvent::Undone, _) => vec![say!(context, "undone")],
        (BoardEvent::AskedToGiveUp(_), _) => vec![give_up_question(game.mode, context)],
        (BoardEvent::Hint { hint, asker }, _) => {
            let mut lines = hint::lines(&hint, &game.board, context);
            lines.extend(hint::credit(asker, game, context));
            lines
        }
        _ => Vec::new(),
    }
}

/// The question that asks a player to confirm giving up.
pub fn give_up_question(mode: Mode, context: RenderContext) -> Line {
    match mode {
        Mode::Daily => say!(context, "give-up-daily"),
        Mode::Racer => say!(context, "give-up-race"),
        mode if mode.is_shared() => say!(context, "give-up-shared"),
        _ => say!(context, "give-up"),
    }
}

/// The lines that tell the player how to make the first move.
fn how_to_start(game: &GameView, context: RenderContext) -> Vec<Line> {
    let digits = game.board.rules().length();
    match game.mode {
        Mode::Crack => vec![say!(context, "started-crack")],
        _ if game.puzzle.is_some() => vec![say!(context, "started-puzzle")],
        _ if buttons::has_keypad(game, context) => {
            vec![say!(context, "started-tap", digits = digits), say!(context, "started-tap-or-type").small()]
        }
        _ if context.is_slash() || context.bare_guesses == BareGuesses::Off => {
            vec![say!(context, "started-press")]
        }
        _ => vec![say!(context, "started-type", digits = digits)],
    }
}

/// The line that states a guess and its score in words.
fn scored(&Clue { guess, score: Score { in_place, out_of_place } }: &Clue, context: RenderContext) -> Line {
    say!(context, "scored", guess = guess, in_place = in_place, out_of_place = out_of_place)
}

/// The board itself: the title, the rows on `page`, any partly entered guess, and the status.
fn panel(event: BoardEvent, game: &GameView, page: usize, context: RenderContext) -> Vec<Line> {
    let row_count = game.board.clues().len();
    let draft = (page == 1 && buttons::has_keypad(game, context)).then(|| DraftRow {
        round: row_count as u8 + 1,
        draft: keypad_state(event).draft,
        digits: game.board.rules().length(),
    });
    let title = phrases::title(game, context);
    let mut lines = vec![if game.played().is_empty() { title } else { title.small() }];
    lines.extend(rows(game, page, row_count + usize::from(draft.is_some()), context));
    lines.extend(draft.map(|row| with_pegs(Span::Draft(row).into(), game, context)));
    // Show the legend at the first score, when someone asks for the board, and when a shared game starts. A
    // terminal has room to show it after every score.
    let needs_legend = matches!(event, BoardEvent::Started | BoardEvent::Scored | BoardEvent::Tapped(_))
        && row_count == game.given.max(1)
        || matches!(event, BoardEvent::Shown(_));
    let opens_to_all = event == BoardEvent::Started && game.mode.is_shared();
    if opens_to_all || row_count > 0 && (needs_legend || context.venue == Venue::Terminal) {
        let legend = say!(context, "legend", in_place = Marks::IN_PLACE, out_of_place = Marks::OUT_OF_PLACE);
        lines.push(with_pegs(legend, game, context).small());
    }
    lines.extend(rules_for_newcomers(game, context));
    lines.extend(status(game, context));
    lines
}

/// The two rules that newcomers get wrong, for a daily or solo board that has no rows yet.
fn rules_for_newcomers(game: &GameView, context: RenderContext) -> Vec<Line> {
    let rules = game.board.rules();
    let is_empty = game.outcome.is_none() && game.board.clues().is_empty();
    if !is_empty || !matches!(game.mode, Mode::Daily | Mode::Solo) || rules.length() == 1 {
        return Vec::new();
    }
    let repeats = rules.repeats().then(|| say!(context, "digits-can-repeat"));
    repeats.into_iter().chain([say!(context, "marks-show-no-positions")]).map(Line::small).collect()
}

/// The rows on `page`, where page 1 has the newest. `last_round` is the board's highest row number, which
/// sets the width of the row numbers.
fn rows(game: &GameView, page: usize, last_round: usize, context: RenderContext) -> Vec<Line> {
    let end = game.board.clues().len() - (page - 1) * ROWS;
    let older = end.saturating_sub(ROWS);
    let can_page_by_command = game.outcome.is_none() && !game.mode.is_private();
    let mut lines = match older {
        0 => Vec::new(),
        _ if can_page_by_command => {
            vec![say!(context, "older-rows-by-command", rows = older, page = page + 1)]
        }
        _ => vec![say!(context, "older-rows", rows = older)],
    };
    lines.extend((older..end).map(|index| row(game, index, last_round, context)));
    lines
}

/// One row of the board. On a shared board, it names who made the guess.
fn row(game: &GameView, index: usize, last_round: usize, context: RenderContext) -> Line {
    let row = with_pegs(phrases::row(&game.board, index, last_round), game, context);
    match index.checked_sub(game.given).and_then(|guess| game.guessers.get(guess)) {
        Some(&guesser) => row.then(" ").then(phrases::name(guesser, context)),
        None => row,
    }
}

/// Wraps `line` so that the front end draws it with peg emoji, if this game uses them.
fn with_pegs(line: Line, game: &GameView, context: RenderContext) -> Line {
    if has_pegs(game, context) { Span::Pegs(game.board.rules().length(), line).into() } else { line }
}

/// Whether to draw the board with peg emoji, which must fit in a message. This depends on the rules and not
/// on the rows so far, so that a game never changes style halfway.
fn has_pegs(game: &GameView, context: RenderContext) -> bool {
    // The length in characters of a Discord id, and of the markup for an emoji and for a mention.
    const ID: usize = 19;
    const EMOJI: usize = "<::>".len() + EMOJI_NAME_LENGTH + ID;
    const MENTION: usize = " <@>".len() + ID;
    // The rest of the message's limit is for the lines around the rows, in the wordiest language.
    const ROOM_FOR_ROWS: usize = 1600;
    let rules = game.board.rules();
    let row = EMOJI * usize::from(rules.length() + 1) + 2 + if game.mode.is_shared() { MENTION } else { 0 };
    let most_rows = usize::from(rules.rounds()).min(ROWS + 1);
    context.board_style == BoardStyle::Pegs && row * most_rows <= ROOM_FOR_ROWS
}

/// The rounds left, or how the game ended.
pub fn status(game: &GameView, context: RenderContext) -> Vec<Line> {
    let Some(outcome) = game.outcome else {
        let left = if game.assisted {
            say!(context, "rounds-left-assisted", rounds = game.board.rounds_left())
        } else {
            say!(context, "rounds-left", rounds = game.board.rounds_left())
        };
        return game
            .bot_turn
            .map(|bot_turn| bot_prompt(bot_turn, context))
            .into_iter()
            .chain([left])
            .collect();
    };
    let mut lines = vec![ending(outcome, game, context)];
    match (game.code, game.mode) {
        (Some(code), _) => lines.push(say!(context, "code-was", code = code)),
        (None, Mode::Racer) => lines.push(say!(context, "code-after-race")),
        (None, _) => {}
    }
    if let Some(day) = game.day {
        lines.extend(results::earned(game, context));
        let next = context.calendar.start(day.next());
        lines.push(if game.last_move < next {
            say!(context, "next-daily", when = next)
        } else {
            say!(context, "next-daily-is-out", when = next)
        });
    }
    lines
}

/// The sentence that says how the game ended.
fn ending(outcome: Outcome, game: &GameView, context: RenderContext) -> Line {
    let guesses = game.played().len();
    // Say "you" only if the board has one reader. Otherwise name the winner.
    let is_public = !context.is_alone() && !game.mode.is_private();
    let winner =
        is_public.then(|| phrases::name(game.guessers.last().copied().unwrap_or(game.owner), context));
    match (outcome, game.mode) {
        (Outcome::Revealed, _) => wrong_answers(game, context),
        (Outcome::Cracked, Mode::Crack) => say!(context, "bot-cracked-it", guesses = guesses),
        (Outcome::OutOfRounds, Mode::Crack) => match winner {
            Some(winner) => say!(context, "player-beat-the-bot", player = winner),
            None => say!(context, "bot-out-of-rounds"),
        },
        (Outcome::Cracked, _) => match (winner, game.assisted) {
            (Some(winner), true) => {
                say!(context, "player-cracked-it-assisted", player = winner, guesses = guesses)
            }
            (Some(winner), false) => say!(context, "player-cracked-it", player = winner, guesses = guesses),
            (None, true) => say!(context, "you-cracked-it-assisted", guesses = guesses),
            (None, false) => say!(context, "you-cracked-it", guesses = guesses),
        },
        (Outcome::OutOfRounds, _) => say!(context, "out-of-rounds"),
        (Outcome::GaveUp, _) => say!(context, "given-up"),
        (Outcome::Stopped, Mode::Daily) => say!(context, "daily-overdue"),
        (Outcome::Stopped, _) => say!(context, "stopped"),
    }
}

/// What the bot says when it is the one guessing.
fn bot_prompt(bot_turn: BotTurn, context: RenderContext) -> Line {
    match bot_turn {
        BotTurn::Thinking => say!(context, "bot-thinking"),
        BotTurn::Asking { guess, possible } => say!(context, "bot-asking", codes = possible, guess = guess),
        BotTurn::Stumped => say!(context, "bot-stumped"),
    }
}

/// Lists the player's answers that are wrong for the code that the player has revealed.
fn wrong_answers(game: &GameView, context: RenderContext) -> Line {
    const SHOWN: usize = 4;
    let wrong = |(index, clue): (usize, &Clue)| {
        let Score { in_place, out_of_place } =
            game.code.filter(|code| !clue.allows(code))?.score(&clue.guess);
        Some(say!(
            context,
            "answer-wrong",
            row = index + 1,
            guess = clue.guess,
            in_place = in_place,
            out_of_place = out_of_place
        ))
    };
    let mut lines: Vec<_> = game.board.clues().iter().enumerate().filter_map(wrong).collect();
    if lines.len() > SHOWN {
        let more = lines.len() - SHOWN;
        lines.truncate(SHOWN);
        lines.push(say!(context, "answers-wrong-more", count = more));
    }
    if lines.is_empty() { say!(context, "answers-right") } else { Line::joined(lines, "\n") }
}
