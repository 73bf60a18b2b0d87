//! Morning posts, the scheduled messages that announce the daily. `send` sends each one once, `edit` keeps it up
//! to date through its day, and `content` works out what it says.

mod automatic;
pub mod content;
mod edit;
mod send;
mod sender;
mod timing;

pub use automatic::{automatic_post_writes, set_home};
pub(super) use edit::EditJob;
pub(super) use send::SendJob;
pub use sender::{EditError, MorningPost, PostSender};
pub use timing::{last_outcome, reschedule};
