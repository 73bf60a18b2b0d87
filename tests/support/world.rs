//! The state of the fake Discord.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::Notify;

use super::gateway::Session;

/// The fake's time when every test begins: Wednesday, 7 January 2026, 12:01 UTC. No test reaches the next
/// quarter of an hour unless it moves the clock.
pub const START: Duration = Duration::from_secs(1_767_787_260);

pub const TOKEN: &str = "fake.token.kept-out-of-logs";
/// The id of both the bot's user and its application.
pub const BOT: u64 = 1000;
/// The id of the server that tests use by default.
pub const HOME: u64 = 2 << 22;
/// The id of the first emoji that the app uploads.
pub const FIRST_EMOJI: usize = 1 << 60;
pub const MANAGER_ROLE: u64 = 3000;
pub const BOT_ROLE: u64 = 3001;

#[derive(Clone, Copy, Debug)]
pub struct Channel {
    pub id: u64,
    pub guild: Option<u64>,
    /// For a thread, the channel that it is in.
    pub parent: Option<u64>,
    /// False where the app is only user-installed, as in a group chat.
    pub has_bot: bool,
    /// The app is installed, and the bot cannot view the channel.
    pub is_hidden: bool,
    /// Whether members lack Use External Apps, so that answers to interactions are forced to be private.
    pub forces_private: bool,
}

/// How the bot showed a `Post`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Message,
    Edit,
    Form,
    Deferral,
    Deletion,
}

/// Something that the bot showed: a message, an edit, a form (modal), a deferral or a deletion.
#[derive(Clone, Debug)]
pub struct Post {
    pub kind: Kind,
    pub id: u64,
    pub private: bool,
    pub body: Value,
    /// For a form, the message whose button opened it.
    pub source: Option<Box<Post>>,
}

impl Post {
    /// The content, without backticks and asterisks, and with ordinary spaces in place of no-break ones.
    pub fn text(&self) -> String {
        self.body["content"].as_str().unwrap_or_default().replace(['`', '*'], "").replace('\u{a0}', " ")
    }

    /// The size of the attached picture, in bytes.
    pub fn picture(&self) -> Option<u64> {
        self.body["attachments"][0]["size"].as_u64()
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Value> {
        let rows = self.body["components"].as_array().into_iter().flatten();
        rows.filter_map(|row| row["components"].as_array()).flatten()
    }

    /// What a form shows above its field.
    pub fn form_text(&self) -> Option<String> {
        Some(self.body["components"][0]["content"].as_str()?.replace(['`', '*'], ""))
    }

    /// Asserts that the text contains `phrase`.
    #[track_caller]
    pub fn says(self, phrase: &str) -> Self {
        assert!(self.text().contains(phrase), "{phrase:?} is not in:\n{}", self.text());
        self
    }

    /// Asserts that the post is a refusal that contains `phrase`.
    #[track_caller]
    pub fn refuses(self, phrase: &str) -> Self {
        assert!(self.text().starts_with('⚠'), "this is no refusal:\n{}", self.text());
        self.says(phrase)
    }

    /// Asserts that the post is public and of this `kind`.
    #[track_caller]
    pub fn publicly(self, kind: Kind) -> Self {
        assert_eq!((self.kind, self.private), (kind, false), "{}", self.text());
        self
    }

    /// Asserts that the post is private (ephemeral) and of this `kind`.
    #[track_caller]
    pub fn privately(self, kind: Kind) -> Self {
        assert_eq!((self.kind, self.private), (kind, true), "{}", self.text());
        self
    }
}

/// A failure to inject into one request other than a GET.
#[derive(Clone, Copy)]
pub enum Failure {
    /// An error response with this HTTP status and Discord error code.
    Refuse(u16, u32),
    /// A 429 that asks for a wait of this many seconds.
    Limit(f64),
    /// The request takes effect, but the response is a 502.
    LoseResponse,
    /// The request takes effect, but gets no response.
    Hang,
    /// The request has no effect and gets no response, as on a dead connection.
    Stall,
}

/// An interaction that the fake has sent to the bot.
pub struct Interaction {
    pub channel: Channel,
    /// The message whose button was pressed, if any.
    pub source: Option<Post>,
    pub sent: Instant,
    /// Set by the first response: the id of the `@original` message, and whether that message is private.
    pub original: Option<(u64, bool)>,
    /// Whether the bot has shown its answer. Any later edit with this interaction's token counts as a
    /// collapse, which shrinks an old board to a short text.
    pub has_shown: bool,
}

/// A channel's posts that the test has not read yet.
#[derive(Default)]
pub struct Inbox {
    pub posts: VecDeque<Post>,
    pub arrived: Arc<Notify>,
}

/// The fake Discord's state: first the settings that tests change, then records of what the bot did, and then
/// the fake's own bookkeeping.
#[derive(Default)]
pub struct World {
    pub gateway_url: String,
    pub token: String,
    /// Fields that are merged into the application object.
    pub application: Value,
    /// Changes each event before it is sent.
    pub tamper: Option<fn(&str, &mut Value)>,
    pub guilds: Vec<u64>,
    pub recommended_shards: u32,
    /// An identify with fewer shards than this is closed with 4011 (sharding required).
    pub required_shards: u64,
    pub max_concurrency: u64,
    /// The close codes that the next resumes get, taken from the end.
    pub resume_refusals: Vec<u16>,
    /// If set, new connections to the gateway are accepted but never answered.
    pub gateway_hangs: bool,
    /// What the next connections to the gateway get in place of a handshake, taken from the end.
    pub handshake_refusals: Vec<&'static str>,
    pub identifies_left: u32,
    /// If false, new connections to the REST API are dropped.
    pub is_reachable: bool,
    /// If set, every request gets a 429 with no rate-limit data, as from a banned IP address.
    pub is_banned: bool,
    /// Every request gets a 429 until this time.
    pub limited_until: Option<Instant>,
    /// Each channel's rate limit: how many messages, in how long a window.
    pub channel_limit: Option<(u32, Duration)>,
    /// How long each request takes.
    pub latency: Duration,
    /// While this is set, requests to channel routes wait unanswered.
    pub holds_messages: bool,
    /// How many requests, other than edits, `holds_messages` has made wait.
    pub held: u64,
    /// Whether automatic daily posts reach the inboxes. Otherwise they are dropped, since they come at the
    /// tick after a finished daily, and would cut into most tests at random.
    pub shows_automatic_posts: bool,
    /// Whether interactions say that the bot lacks the Send Messages permission.
    pub forbids_sending: bool,
    /// Whether the bot lacks the Attach Files permission.
    pub forbids_files: bool,
    /// How many emoji the app may have.
    pub max_emojis: usize,
    /// The failures to inject into the next requests, one each. GETs, emoji uploads, collapses with the bot's
    /// token and daily posts take none.
    pub failures: VecDeque<Failure>,
    /// Like `failures`, for daily posts alone.
    pub post_failures: VecDeque<Failure>,
    /// Like `failures`, for the edits of daily posts alone.
    pub post_edit_failures: VecDeque<Failure>,
    /// How far the fake's clock has been moved forward.
    pub skipped: Duration,

    /// The slash commands that the bot has registered.
    pub commands: Value,
    /// The names of the app's emoji. An emoji's id is its index here plus `FIRST_EMOJI`.
    pub emojis: Vec<String>,
    /// The current text of each collapsed board, by message id. Collapses bypass the inboxes, so no test has
    /// to read them.
    pub collapses: HashMap<u64, String>,
    /// Each edit of each daily post, by message id. Like collapses, they bypass the inboxes.
    pub post_edits: HashMap<u64, Vec<Post>>,
    /// The number of REST requests, except those for emoji and collapses with the bot's token.
    pub requests: u64,
    /// How many connections to the REST API are still being served.
    pub open_connections: usize,
    /// How many messages `channel_limit` has refused.
    pub rate_limited: u64,
    pub identifies: u32,
    /// When each connection to the gateway was opened, and its URL path.
    pub connections: Vec<(Instant, String)>,
    /// When each shard last identified.
    pub last_identifies: HashMap<u64, Instant>,
    /// The messages that the bot has deleted with its own token, in order.
    pub deleted: Vec<u64>,
    /// The bot's breaches of Discord's rules. Any entry fails the test.
    pub violations: Vec<String>,

    pub sessions: HashMap<u64, Session>,
    /// Sessions that get every event too, as those of a second process with the same token do.
    pub rival_sessions: HashMap<u64, Session>,
    pub interactions: HashMap<u64, Interaction>,
    pub inboxes: HashMap<u64, Inbox>,
    pub channels: HashMap<u64, Channel>,
    pub nonces: HashSet<String>,
    /// For each channel, the messages counted in its rate-limit window, and when that window resets.
    pub buckets: HashMap<u64, (u32, Instant)>,
    users: HashMap<&'static str, u64>,
    last_id: u64,
    started: Option<Instant>,
}

impl World {
    pub fn new(gateway_url: String) -> Self {
        Self {
            gateway_url,
            token: TOKEN.into(),
            application: json!({ "flags": 1 << 19, "integration_types_config": { "0": {}, "1": {} } }),
            commands: json!([]),
            guilds: vec![HOME],
            recommended_shards: 1,
            max_concurrency: 1,
            identifies_left: 1000,
            is_reachable: true,
            started: Some(Instant::now()),
            ..Self::default()
        }
    }

    /// The fake's time, since the Unix epoch.
    pub fn now(&self) -> Duration {
        START + self.started.unwrap().elapsed() + self.skipped
    }

    /// A new snowflake id, which encodes the current time.
    pub fn id(&mut self) -> u64 {
        let now = self.now().as_millis() as u64;
        self.last_id = (self.last_id + 1).max((now - 1_420_070_400_000) << 22);
        self.last_id
    }

    /// Days since 1970, in UTC.
    pub fn today(&self) -> u64 {
        self.now().as_secs() / 86_400
    }

    /// Moves the clock on to the next time that it is this many minutes after midnight in UTC.
    pub fn skip_to(&mut self, minutes: u64) {
        let now = self.now().as_secs();
        self.skipped += Duration::from_secs((minutes * 60 + 86_400 - now % 86_400) % 86_400);
    }

    /// The id of the user called `name`, who is created on first use.
    pub fn user(&mut self, name: &'static str) -> u64 {
        let fresh = self.id();
        *self.users.entry(name).or_insert(fresh)
    }

    pub fn channel(&mut self, guild: Option<u64>, has_bot: bool) -> Channel {
        let channel =
            Channel { id: self.id(), guild, parent: None, has_bot, is_hidden: false, forces_private: false };
        self.channels.insert(channel.id, channel);
        channel
    }

    /// Creates a channel in `guild`, and applies `change` to it.
    pub fn special_channel(&mut self, guild: u64, change: impl FnOnce(&mut Channel)) -> Channel {
        let id = self.channel(Some(guild), true).id;
        let channel = self.channels.get_mut(&id).unwrap();
        change(channel);
        *channel
    }

    /// Records each of Discord's rules that `post` breaks.
    pub fn check(&mut self, post: &Post) {
        let content = post.body["content"].as_str().unwrap_or_default();
        let ids: HashSet<_> = post.buttons().map(|button| button["custom_id"].to_string()).collect();
        let rows = post.body["components"].as_array().map_or(&[][..], Vec::as_slice);
        let rules = [
            (content.chars().count() <= 2000, "is over 2000 characters"),
            (
                ids.len() == post.buttons().count() && ids.iter().all(|id| id.len() <= 100),
                "has bad ids of buttons",
            ),
            (
                rows.len() <= 5
                    && rows.iter().all(|row| {
                        row["components"].as_array().is_none_or(|row| (1..=5).contains(&row.len()))
                    }),
                "has a bad row of buttons",
            ),
            (content.is_empty() || post.body["allowed_mentions"]["parse"] == json!([]), "could ping anyone"),
            (post.kind != Kind::Message || !content.is_empty(), "is empty"),
        ];
        self.violations.extend(
            rules.iter().filter(|(holds, _)| !holds).map(|(_, fault)| format!("{content:?} {fault}")),
        );
    }

    /// Checks `post`, and puts it in the channel's inbox. A new public message also goes back to the bot as
    /// an event, if the bot can see the channel.
    pub fn show(&mut self, channel: u64, post: Post) {
        self.check(&post);
        let content = post.body["content"].as_str().unwrap_or_default();
        let place = self.channels[&channel];
        if post.kind == Kind::Message && !post.private && place.is_reachable() {
            let mut message = message_json(post.id, place, BOT, content);
            message["components"] = post.body["components"].clone();
            message["nonce"] = post.body["nonce"].clone();
            self.dispatch(place.guild, "MESSAGE_CREATE", &message);
        }
        let inbox = self.inboxes.entry(channel).or_default();
        inbox.posts.push_back(post);
        inbox.arrived.notify_one();
    }

    /// Empties every inbox, and returns the text of the posts.
    pub fn take_unread(&mut self) -> Vec<String> {
        self.inboxes.values_mut().flat_map(|inbox| inbox.posts.drain(..)).map(|post| post.text()).collect()
    }
}

pub fn user_json(id: u64) -> Value {
    json!({ "id": id.to_string(), "username": "player", "bot": id == BOT })
}

pub fn message_json(id: u64, channel: Channel, author: u64, content: &str) -> Value {
    json!({
        "id": id.to_string(), "channel_id": channel.id.to_string(), "guild_id": channel.guild.map(|id| id.to_string()),
        "author": user_json(author), "content": content, "timestamp": "2026-01-01T00:00:00Z", "tts": false, "type": 0,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [], "pinned": false,
    })
}

pub fn guild_json(id: u64) -> Value {
    let role = json!({
        "id": MANAGER_ROLE.to_string(), "name": "managers", "permissions": "32", "position": 1, "color": 0,
        "colors": { "primary_color": 0 }, "hoist": false, "managed": false, "mentionable": false, "flags": 0,
    });
    let mut own_role = role.clone();
    own_role["id"] = BOT_ROLE.to_string().into();
    own_role["tags"] = json!({ "bot_id": BOT.to_string() });
    json!({
        "id": id.to_string(), "name": "server", "owner_id": "1", "roles": [role, own_role], "verification_level": 0,
        "default_message_notifications": 0, "explicit_content_filter": 0, "emojis": [], "stickers": [], "features": [],
        "mfa_level": 0, "system_channel_flags": 0, "premium_tier": 0, "preferred_locale": "en-US", "nsfw_level": 0,
        "premium_progress_bar_enabled": false, "joined_at": "2026-01-01T00:00:00Z", "large": false, "member_count": 2,
        "members": [], "channels": [], "threads": [], "voice_states": [], "presences": [], "stage_instances": [],
        "guild_scheduled_events": [], "afk_timeout": 300,
    })
}

impl Channel {
    pub fn is_reachable(&self) -> bool {
        self.has_bot && !self.is_hidden
    }

    pub fn json(&self) -> Value {
        let thread =
            self.parent.map(|_| json!({ "archived": false, "locked": false, "auto_archive_duration": 60 }));
        let kind = match (self.guild, self.parent, self.has_bot) {
            (_, Some(_), _) => 11,
            (Some(_), ..) => 0,
            (None, _, true) => 1,
            (None, _, false) => 3,
        };
        json!({
            "id": self.id.to_string(), "type": kind, "name": "room", "guild_id": self.guild.map(|id| id.to_string()),
            "parent_id": self.parent.map(|id| id.to_string()), "thread_metadata": thread,
        })
    }
}
