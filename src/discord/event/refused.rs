//! Reads the events that serenity has refused.

use std::collections::BTreeSet;

use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::Value;
use serde_path_to_error::{Error, Segment};

use super::fields::Event;

pub fn recover<'a>(kind: &str, data: &'a Value) -> Option<Event<'a>> {
    let event = match kind {
        "READY" => read(data).map(Event::Ready),
        "MESSAGE_CREATE" => read(data).map(Event::Message),
        "INTERACTION_CREATE" => read(data).map(Event::Interaction),
        "GUILD_CREATE" => read(data).map(Event::GuildCreate),
        "GUILD_UPDATE" => read(data).map(Event::GuildUpdate),
        "GUILD_DELETE" => read(data).map(Event::GuildDelete),
        "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE" => read(data).map(Event::Role),
        "GUILD_ROLE_DELETE" => read(data).map(Event::RoleDelete),
        "CHANNEL_CREATE" | "CHANNEL_UPDATE" | "THREAD_CREATE" | "THREAD_UPDATE" => {
            read(data).map(Event::Channel)
        }
        "CHANNEL_DELETE" | "THREAD_DELETE" => read(data).map(Event::ChannelDelete),
        "THREAD_LIST_SYNC" => read(data).map(Event::Threads),
        _ => return None,
    };
    event.inspect_err(|error| log_once(kind, error)).ok()
}

fn read<'a, T: Deserialize<'a>>(data: &'a Value) -> Result<T, Error<serde_json::Error>> {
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
