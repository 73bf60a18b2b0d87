//! All work that the clock sets off.

pub mod clock;
pub mod morning_posts;
pub mod server_list;
pub mod sweep;
