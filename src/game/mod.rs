//! The rules of Mastermind. Nothing here reads a clock, a file or the network.
//!
//! ```
//! use mastermind::game::{Code, Rules, Score};
//!
//! let rules = Rules::STANDARD;
//! let secret = Code::new(&[1, 2, 2, 5], &rules)?;
//! let guess = Code::new(&[3, 1, 2, 2], &rules)?;
//! assert_eq!(secret.score(&guess), Score { in_place: 1, out_of_place: 2 });
//! # Ok::<(), mastermind::game::CodeError>(())
//! ```

mod board;
mod calendar;
mod change;
mod code;
mod ids;
mod leaderboard;
mod limits;
mod mode;
mod morning_post;
mod name;
mod options;
mod play;
mod puzzle;
mod reason;
mod results;
mod room;
mod secret;

pub use board::{Board, Clue};
pub(crate) use calendar::{AsOf, Calendar, Day, ZoneChange};
pub(crate) use change::Change;
pub use code::{Code, CodeError, Rules, Score};
pub use ids::{ChannelId, UserId};
pub(crate) use ids::{CommunityId, EventId, GameId, GuildId, MessageId, Time};
pub(crate) use leaderboard::{ALL_TIME, LISTED_FOR_DAYS, Leaderboard, Period, Skills, Standing, Tally};
pub use limits::{Dimension, RulesError};
pub(crate) use limits::{MAX_COLORS, MAX_DIGITS};
pub(crate) use mode::{BotTurn, Guesser, Kind, Mode};
pub(crate) use morning_post::{LivePost, PostRecord, PostState};
pub(crate) use name::{Name, Person};
pub use options::{Options, OtherSetting, Scope, Setting};
pub(crate) use play::{Action, Category, Game, Home, Move, Outcome};
pub(crate) use puzzle::{Level, Puzzle};
pub(crate) use reason::{Fact, Reason};
pub(crate) use results::{FULL_POINTS, GameResult, Stats, Streak};
pub(crate) use room::Room;
pub use secret::{Secret, gen_code};

#[cfg(test)]
pub(crate) mod testing;
