//! Gateway events, cut down to what the bot reads.
//!
//! serenity fails to decode a whole event if any one field is not as it expects. So the bot has its own
//! types, and parses them from JSON: Discord's raw JSON if serenity failed, and otherwise serenity's model
//! serialised again. `decoded` is a fast path without JSON for the two commonest events.

mod decoded;
mod fields;

use std::collections::BTreeSet;

use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::{Value, json};
use serde_path_to_error::{Error, Segment};
use serenity::all::{GuildRoleCreateEvent, GuildRoleUpdateEvent};

pub use fields::{Channel, Component, Data, Event, Guild, Interaction, Message, Role, User};

/// Converts serenity's event to the bot's, and calls `receive` with it. Events that the bot does not use are
/// skipped.
pub fn read(event: &serenity::all::Event, receive: impl FnOnce(&Event)) {
    use serenity::all::Event as Decoded;
    let pass_on = |converted: Option<Event<'_>>| {
        if let Some(converted) = converted {
            receive(&converted);
        }
    };
    let (kind, json) = match event {
        Decoded::Unknown(it) => return pass_on(from_json(&it.kind, &it.value)),
        Decoded::Ready(it) => ("READY", json!(it)),
        Decoded::GuildCreate(it) => ("GUILD_CREATE", json!(it)),
        Decoded::GuildUpdate(it) => ("GUILD_UPDATE", json!(it)),
        Decoded::GuildDelete(it) => ("GUILD_DELETE", json!(it)),
        Decoded::GuildRoleCreate(GuildRoleCreateEvent { role, .. })
        | Decoded::GuildRoleUpdate(GuildRoleUpdateEvent { role, .. }) => {
            ("GUILD_ROLE_UPDATE", json!({ "guild_id": role.guild_id, "role": role }))
        }
        Decoded::GuildRoleDelete(it) => ("GUILD_ROLE_DELETE", json!(it)),
        Decoded::ChannelCreate(it) => ("CHANNEL_CREATE", json!(it)),
        Decoded::ChannelUpdate(it) => ("CHANNEL_UPDATE", json!(it)),
        Decoded::ChannelDelete(it) => ("CHANNEL_DELETE", json!(it)),
        Decoded::ThreadCreate(it) => ("THREAD_CREATE", json!(it)),
        Decoded::ThreadUpdate(it) => ("THREAD_UPDATE", json!(it)),
        Decoded::ThreadDelete(it) => ("THREAD_DELETE", json!(it)),
        Decoded::ThreadListSync(it) => ("THREAD_LIST_SYNC", json!(it)),
        _ => return pass_on(decoded::convert(event)),
    };
    pass_on(from_json(kind, &json));
}

/// Parses an event of this `kind` from JSON. `None` if the bot does not use it, or it cannot be parsed.
fn from_json<'a>(kind: &str, data: &'a Value) -> Option<Event<'a>> {
    let event = match kind {
        "READY" => parse(data).map(Event::Ready),
        "MESSAGE_CREATE" => parse(data).map(Event::Message),
        "INTERACTION_CREATE" => parse(data).map(Event::Interaction),
        "GUILD_CREATE" => parse(data).map(Event::GuildCreate),
        "GUILD_UPDATE" => parse(data).map(Event::GuildUpdate),
        "GUILD_DELETE" => parse(data).map(Event::GuildDelete),
        "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE" => parse(data).map(Event::Role),
        "GUILD_ROLE_DELETE" => parse(data).map(Event::RoleDelete),
        "CHANNEL_CREATE" | "CHANNEL_UPDATE" | "THREAD_CREATE" | "THREAD_UPDATE" => {
            parse(data).map(Event::Channel)
        }
        "CHANNEL_DELETE" | "THREAD_DELETE" => parse(data).map(Event::ChannelDelete),
        "THREAD_LIST_SYNC" => parse(data).map(Event::Threads),
        _ => return None,
    };
    event.inspect_err(|error| log_once(kind, error)).ok()
}

fn parse<'a, T: Deserialize<'a>>(data: &'a Value) -> Result<T, Error<serde_json::Error>> {
    serde_path_to_error::deserialize(data)
}

/// Logs a parse failure, once for each kind of event and field. It logs only the field's name, since serde's
/// own message quotes the value.
fn log_once(kind: &str, error: &Error<serde_json::Error>) {
    static LOGGED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let message = error.inner().to_string();
    let missing = message.strip_prefix("missing field `").and_then(|rest| rest.strip_suffix('`'));
    let keys = error.path().iter().filter_map(|segment| match segment {
        Segment::Map { key } => Some(key.as_str()),
        _ => None,
    });
    let field = keys.chain(missing).collect::<Vec<_>>().join(".");
    let line = format!("A {kind} event was skipped, since its field `{field}` cannot be read");
    if LOGGED.lock().insert(line.clone()) {
        tracing::warn!("{line}. More of the same will not be logged.");
    }
}
