//! Daily posts: each server's message that announces the daily and shows its results. `send` sends each one
//! once, `edit` keeps it up to date during its day, and `content` reads what it says.

mod automatic;
pub mod content;
mod edit;
mod send;
mod sender;
mod timing;

pub use automatic::{automatic_post_writes, set_home};
pub(super) use edit::EditJob;
pub(super) use send::SendJob;
pub use sender::{DuePost, EditError, PostSender};
pub use timing::{last_outcome, reschedule};
