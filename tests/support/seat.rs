//! A simulated user, through whom a test talks to the bot.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::world::{BOT, Channel, Interaction, Kind, MANAGER_ROLE, Post, message_json, user_json};
use super::{Shared, TIMEOUT, numbers, until};

const MANAGE_GUILD: u64 = 1 << 5;
const VIEW_CHANNEL: u64 = 1 << 10;
const SEND_MESSAGES: u64 = 1 << 11;
const ATTACH_FILES: u64 = 1 << 15;
const SEND_MESSAGES_IN_THREADS: u64 = 1 << 38;
const USE_EXTERNAL_APPS: u64 = 1 << 50;

/// A simulated user in one channel.
#[derive(Clone)]
pub struct Seat {
    world: Shared,
    pub user: u64,
    pub channel: Channel,
    pub nick: Option<&'static str>,
    pub locale: &'static str,
    /// How long this user's interactions take to reach the bot, as in a gateway outage.
    pub delay: Duration,
    /// Whether the user may send messages in the channel.
    pub may_send: bool,
    is_manager: bool,
}

impl Seat {
    pub(super) fn new(world: Shared, user: u64, channel: Channel) -> Self {
        Self {
            world,
            user,
            channel,
            nick: None,
            locale: "en-US",
            delay: Duration::ZERO,
            may_send: true,
            is_manager: false,
        }
    }

    /// The same user, with the Manage Server permission.
    pub fn manager(self) -> Self {
        Self { is_manager: true, ..self }
    }

    pub fn mention(&self) -> String {
        format!("<@{}>", self.user)
    }

    fn member(&self) -> Value {
        let (roles, manage) =
            if self.is_manager { (vec![MANAGER_ROLE.to_string()], MANAGE_GUILD) } else { (vec![], 0) };
        let send = if self.may_send { SEND_MESSAGES | SEND_MESSAGES_IN_THREADS } else { 0 };
        let permissions = manage | send | if self.channel.forces_private { 0 } else { USE_EXTERNAL_APPS };
        json!({ "user": user_json(self.user), "nick": self.nick, "roles": roles, "permissions": permissions.to_string(), "deaf": false, "mute": false, "flags": 0 })
    }

    /// The JSON of a message from this user, which a test can change before it calls `deliver`.
    pub fn draft(&self, text: &str) -> Value {
        let mut message = message_json(self.world.lock().unwrap().id(), self.channel, self.user, text);
        message["member"] = self.channel.guild.map(|_| self.member()).into();
        message
    }

    pub fn deliver(&self, message: &Value) {
        self.world.lock().unwrap().dispatch(self.channel.guild, "MESSAGE_CREATE", message);
    }

    /// Sends a chat message, and does not wait for an answer.
    pub fn send(&self, text: &str) {
        self.deliver(&self.draft(text));
    }

    /// Replies to one of the bot's messages, and does not wait for an answer.
    pub fn reply(&self, post: &Post, text: &str) {
        let mut message = self.draft(text);
        message["type"] = 19.into();
        message["referenced_message"] = self.current_message_json(post);
        self.deliver(&message);
    }

    /// The JSON of the bot's message `post`, without its buttons if the message has since been collapsed
    /// (edited down to a short text).
    fn current_message_json(&self, post: &Post) -> Value {
        let mut message =
            message_json(post.id, self.channel, BOT, post.body["content"].as_str().unwrap_or_default());
        message["flags"] = (u64::from(post.private) * 64).into();
        let is_collapsed = self.world.lock().unwrap().collapses.contains_key(&post.id);
        message["components"] = if is_collapsed { json!([]) } else { post.body["components"].clone() };
        message
    }

    /// Sends a chat message and returns the answer, which must be a new public message.
    pub async fn say(&self, text: &str) -> Post {
        self.send(text);
        self.next().await.publicly(Kind::Message)
    }

    /// Asserts that the bot does not answer `text`. It sends a second command, whose answer must come next.
    pub async fn is_ignored(&self, text: &str) {
        self.send(text);
        self.say(&format!("<@{BOT}> settings nonsense")).await.refuses("not a setting");
    }

    /// Waits for the next thing that the bot shows in this channel.
    pub async fn next(&self) -> Post {
        loop {
            let arrived = {
                let mut world = self.world.lock().unwrap();
                let inbox = world.inboxes.entry(self.channel.id).or_default();
                match inbox.posts.pop_front() {
                    Some(post) => return post,
                    None => inbox.arrived.clone(),
                }
            };
            tokio::time::timeout(TIMEOUT, arrived.notified()).await.expect("an answer");
        }
    }

    pub fn has_unread(&self) -> bool {
        self.world.lock().unwrap().inboxes.get(&self.channel.id).is_some_and(|inbox| !inbox.posts.is_empty())
    }

    /// Waits until `board` is collapsed, and returns its remaining text.
    pub async fn collapsed(&self, board: &Post) -> String {
        let text = || self.world.lock().unwrap().collapses.get(&board.id).cloned();
        until("the board to be collapsed", || text().is_some()).await;
        text().unwrap()
    }

    /// Runs a slash command, and returns the bot's next post. `options` is a JSON object, whose values must
    /// have the types that the bot registered.
    pub async fn slash(&self, name: &str, options: Value) -> Post {
        let commands = self.world.lock().unwrap().commands.clone();
        let named = |list: &Value, name: &str| {
            list.as_array().unwrap().iter().find(|it| it["name"] == name).expect("a registered name").clone()
        };
        let declared = &named(&commands, name)["options"];
        let given = options.as_object().into_iter().flatten();
        let options: Vec<_> =
            given.map(|(name, value)| json!({ "name": name, "type": named(declared, name)["type"], "value": value })).collect();
        self.interact(2, json!({ "id": "1", "name": name, "type": 1, "options": options }), None).await
    }

    /// Presses the button of `post` that has this label, or the peg emoji of this digit.
    pub async fn click(&self, post: &Post, label: &str) -> Post {
        let button = post
            .buttons()
            .find(|button| button["label"] == label || button["emoji"]["name"] == format!("peg{label}"));
        self.press(
            post,
            button.unwrap_or_else(|| panic!("no {label} on:\n{}", post.text()))["custom_id"].clone(),
        )
        .await
    }

    /// Like `click`, but skips a deferral. It is for answers from the solver, which on a busy machine are
    /// slow enough to be deferred.
    pub async fn click_and_wait(&self, post: &Post, label: &str) -> Post {
        self.skip_deferral(self.click(post, label).await).await
    }

    /// The answer that `shown` is, or that follows it. A private answer first deletes a public placeholder.
    pub async fn skip_deferral(&self, mut shown: Post) -> Post {
        while matches!(shown.kind, Kind::Deferral | Kind::Deletion) {
            shown = self.next().await;
        }
        shown
    }

    /// Presses a button by its custom id, whether or not `post` has that button.
    pub async fn press(&self, post: &Post, id: Value) -> Post {
        self.interact(3, json!({ "custom_id": id, "component_type": 2 }), Some(post.clone())).await
    }

    pub async fn submit(&self, form: &Post, value: &str) -> Post {
        assert_eq!(form.kind, Kind::Form, "{}", form.text());
        let row = json!({ "type": 1, "components": [{ "type": 4, "custom_id": "value", "value": value }] });
        let text = form.form_text().map(|_| json!({ "type": 10, "id": 1 }));
        let data = json!({ "custom_id": form.body["custom_id"], "components": Vec::from_iter(text.into_iter().chain([row])) });
        self.interact(5, data, form.source.as_deref().cloned()).await
    }

    pub async fn guess_by_form(&self, board: &Post, guess: &str) -> Post {
        self.submit(&self.click(board, "Guess").await, guess).await
    }

    /// Plays today's daily game, and wins it in exactly `guesses` guesses. The secret code is read from the
    /// database at the URL `database`.
    pub async fn crack_the_daily(&self, database: &str, guesses: usize) -> Post {
        self.slash("daily", json!({})).await.says("10 rounds left");
        let newest = "SELECT CAST(secret AS BIGINT) FROM daily_codes ORDER BY day DESC";
        let code = numbers(database, newest).await[0];
        for wrong in (1..=9).map(|digit| 1111 * digit).filter(|&wrong| wrong != code).take(guesses - 1) {
            self.guess_by_slash(wrong).await;
        }
        self.guess_by_slash(code).await.says("cracked it")
    }

    /// Skips any deferral, since a daily's last guess waits for the solver.
    pub async fn guess_by_slash(&self, code: i64) -> Post {
        self.skip_deferral(self.slash("guess", json!({ "code": code.to_string() })).await).await
    }

    /// Sends an interaction of Discord's type `kind`, and returns the bot's next post in this channel.
    /// `source` is the message whose button was pressed.
    async fn interact(&self, kind: u8, data: Value, source: Option<Post>) -> Post {
        let channel = self.channel;
        let message = source.as_ref().map(|post| self.current_message_json(post));
        let (owners, context) = match (channel.has_bot, channel.guild) {
            (true, guild) => (json!({ "0": guild.unwrap_or(0).to_string() }), u8::from(guild.is_none())),
            (false, guild) => (json!({ "1": self.user.to_string() }), if guild.is_none() { 2 } else { 0 }),
        };
        {
            let mut world = self.world.lock().unwrap();
            let id = world.id() - ((self.delay.as_millis() as u64) << 22);
            let view = if channel.is_reachable() { VIEW_CHANNEL } else { 0 };
            let send = if world.forbids_sending { 0 } else { SEND_MESSAGES | SEND_MESSAGES_IN_THREADS };
            let attach = if world.forbids_files { 0 } else { ATTACH_FILES };
            let event = json!({
                "id": id.to_string(), "application_id": BOT.to_string(), "type": kind, "data": data, "version": 1,
                "token": format!("interaction-token-{id}"), "channel_id": channel.id.to_string(), "channel": channel.json(),
                "guild_id": channel.guild.map(|id| id.to_string()), "member": channel.guild.map(|_| self.member()),
                "user": user_json(self.user), "message": message, "locale": self.locale, "entitlements": [],
                "attachment_size_limit": 0, "authorizing_integration_owners": owners, "context": context,
                "app_permissions": (view | send | attach).to_string(),
            });
            world.interactions.insert(
                id,
                Interaction { channel, source, sent: Instant::now(), original: None, has_shown: false },
            );
            world.dispatch(channel.guild, "INTERACTION_CREATE", &event);
        }
        self.next().await
    }
}
