//! Gateway events, cut down to what the bot reads.
//!
//! serenity refuses a whole event over any field that is not as it expects. So the bot has types of its own, which
//! are filled from serenity's models or, where it gave up, from the JSON itself.

mod decoded;
mod fields;

use std::collections::BTreeSet;

use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::Value;
use serde_path_to_error::{Error, Segment};

pub use fields::{Channel, Data, Event, Field, Guild, Interaction, Message, RepliedTo, Role, User};

/// `None` if the event is of no use to the bot.
pub fn read(event: &serenity::all::Event) -> Option<Event<'_>> {
    match event {
        serenity::all::Event::Unknown(event) => recover(&event.kind, &event.value),
        _ => decoded::convert(event),
    }
}

/// Reads an event that serenity has refused.
fn recover<'a>(kind: &str, data: &'a Value) -> Option<Event<'a>> {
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

/// Names the field alone, since serde's own message quotes its value.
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
