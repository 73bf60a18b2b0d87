//! The rules of Mastermind. Nothing here reads a clock, a file or the network.

mod board;
mod calendar;
mod change;
mod code;
mod daily_post;
mod ids;
mod leaderboard;
mod legality;
mod limits;
mod mode;
mod moves;
mod name;
mod options;
mod play;
mod puzzle;
mod reason;
mod results;
mod room;
mod secret;

pub use board::{Board, Clue};
pub use calendar::{AsOf, Calendar, Day, ZoneChange};
pub use change::Change;
pub use code::{Code, CodeError, Rules, Score};
pub use daily_post::{LivePost, PostRecord, PostState};
pub use ids::{ChannelId, CommunityId, EventId, GameId, GuildId, MessageId, SettingsOwner, Time, UserId};
pub use leaderboard::{ALL_TIME, LISTED_FOR_DAYS, Leaderboard, Period, Standing, Tally};
pub use legality::IllegalMove;
pub use limits::{Dimension, MAX_COLORS, MAX_DIGITS, RulesError};
pub use mode::{BotTurn, Guesser, Kind, Mode};
pub use moves::{Action, Move};
pub use name::{Name, Person, disambiguate};
pub use options::{Options, Scope};
pub use play::{Category, Game, Origin, Outcome, Tombstone};
pub use puzzle::{Level, Puzzle};
pub use reason::{Fact, Reason};
pub use results::{FULL_POINTS, GameResult, Skills, Stats, Streak};
pub use room::Room;
pub use secret::{Secret, gen_code};

#[cfg(test)]
pub mod testing;
