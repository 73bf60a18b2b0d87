//! The interface through which the scheduler sends and edits daily posts.

use std::time::Duration;

use crate::game::{ChannelId, Day, GuildId, LivePost, MessageId, PostState, Time};
use crate::service::reply::DailyPostView;

/// The maximum number of requests that the send job and the edit job each have in flight. That many use up
/// Discord's whole rate limit when a request takes a third of a second.
pub(super) const MAX_CONCURRENT_REQUESTS: usize = 16;

/// Sends and edits daily posts. The Discord front end implements it.
pub trait PostSender: Send + Sync + 'static {
    /// Permission to send one post without further waiting.
    type Permit: Send;

    /// Whether players can reach this process now.
    fn is_connected(&self) -> bool;

    /// Whether this process can send to the server now.
    fn serves(&self, guild: GuildId) -> bool;

    /// Does all the checking and waiting that can come before the post is claimed (recorded as being sent),
    /// so that killing the process interrupts only the posts already in flight. An error says why the post
    /// cannot be sent, and is [`PostState::Sending`] if a retry may succeed.
    fn prepare(&self, post: &DuePost) -> impl Future<Output = Result<Self::Permit, PostState>> + Send;

    /// Sends the post, and returns its message id if Discord gave one. Errors mean the same as for `prepare`.
    fn send(
        &self,
        post: &DuePost,
        view: &DailyPostView,
        permit: Self::Permit,
    ) -> impl Future<Output = Result<Option<MessageId>, PostState>> + Send;

    /// A hash of the text that `view` has in this channel.
    fn fingerprint(&self, guild: GuildId, channel: ChannelId, view: &DailyPostView) -> u64;

    /// Edits the post to show `view`. The request has low priority.
    fn edit(
        &self,
        post: &LivePost,
        view: &DailyPostView,
    ) -> impl Future<Output = Result<(), EditError>> + Send;
}

/// A post that is due.
pub struct DuePost {
    pub guild: GuildId,
    pub channel: ChannelId,
    /// Whether the channel is known to belong to this server, from a daily or an earlier post there.
    pub knows_channel: bool,
    /// Whether this is the automatic post, rather than one that a manager scheduled. An automatic post is
    /// sent without a push notification.
    pub is_automatic: bool,
    pub day: Day,
    /// See [`crate::game::PostRecord::nonce`].
    pub nonce: u64,
    /// When the post was claimed, if an earlier attempt claimed it and was interrupted.
    pub(super) claimed: Option<Time>,
}

/// Why a post was not edited.
pub enum EditError {
    /// The failure may be temporary. The next attempt should wait at least this long.
    RetryAfter(Duration),
    /// The post may not be edited for now, as in a thread that has archived itself.
    Refused,
    /// The post or its channel was deleted.
    Gone,
}
