//! Gateway events, cut down to what the bot reads.
//!
//! serenity refuses a whole event over any field that is not as it expects. So the bot has types of its own, which
//! are filled from serenity's models or, where it gave up, from the JSON itself.

mod decoded;
mod fields;
mod refused;

pub use fields::{Channel, Data, Event, Field, Guild, Interaction, Message, RepliedTo, Role, User};

/// `None` if the event is of no use to the bot.
pub fn read(event: &serenity::all::Event) -> Option<Event<'_>> {
    match event {
        serenity::all::Event::Unknown(event) => refused::recover(&event.kind, &event.value),
        _ => decoded::convert(event),
    }
}
