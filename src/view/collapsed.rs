//! What outdated messages are replaced with: usually one line, or a game's ending or final board.

use super::board;
use super::context::RenderContext;
use super::document::Line;
use super::screen::Screen;
use super::words::say;
use crate::service::reply::{BoardEvent, GameView};

/// The collapsed form of an outdated board that had `turn` rows.
pub fn old_board(game: &GameView, turn: Option<u8>, context: RenderContext) -> Screen {
    one_line(board::collapsed(game, turn, context), context)
}

/// The whole board of a game that has ended.
pub fn last_board(game: &GameView, context: RenderContext) -> Screen {
    board::screen(BoardEvent::Scored, game, None, context).written_in(context.language)
}

/// The lines that say how a game ended.
pub fn ending(game: &GameView, context: RenderContext) -> Vec<Line> {
    board::status(game, context)
}

/// Replaces the confirmation question once the game has been given up.
pub fn given_up(context: RenderContext) -> Screen {
    one_line(say!(context, "given-up"), context)
}

/// Replaces the card of a race that has ended.
pub fn race_over(context: RenderContext) -> Screen {
    one_line(say!(context, "result-title"), context)
}

fn one_line(line: Line, context: RenderContext) -> Screen {
    Screen::of([line]).written_in(context.language)
}
