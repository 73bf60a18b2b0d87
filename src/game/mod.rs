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
mod code;
mod ids;
mod kind;
mod limits;
mod mode;
mod moves;
mod name;
mod options;
mod play;
mod post;
mod results;
mod room;
mod secret;
mod settings;
mod table;

pub use board::{Board, Clue};
pub use code::{Code, CodeError, Rules, Score};
pub use ids::{ChannelId, UserId};
pub use limits::{Dimension, RulesError};
pub use options::{Options, Scope};
pub use secret::{Secret, gen_code};
pub use settings::{OtherSetting, Setting};

pub(crate) use calendar::{Calendar, Day, ZoneChange};
pub(crate) use ids::{EventId, GameId, GuildId, MessageId, Time};
pub(crate) use kind::{Cracker, Guesser, Kind};
pub(crate) use limits::{MAX_COLORS, MAX_DIGITS};
pub(crate) use mode::Mode;
pub(crate) use moves::{Action, Move};
pub(crate) use name::{Name, Person};
pub(crate) use play::{Category, Game, Home, Outcome};
pub(crate) use post::{PostRecord, PostState};
pub(crate) use results::{Stats, Streak};
pub(crate) use room::Room;
pub(crate) use table::{FULL_POINTS, Period, Standing, Table};

#[cfg(test)]
pub(crate) mod testing;
