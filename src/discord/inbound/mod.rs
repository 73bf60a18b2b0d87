//! Turns gateway events into requests for the service. This code runs on the shard's thread, in event order,
//! and never blocks.

pub mod chat;
pub mod interaction;
pub mod slash;

use std::sync::Arc;

use serenity::all::ShardInfo;

use super::context::BotContext;
use super::gateway::event::Event;
use crate::game::{EventId, GuildId, UserId};
use crate::service::ServerEvent;
use chat::Chat;
use interaction::Interactions;

/// Dispatches each gateway event to its handler.
pub struct EventRouter {
    pub bot: Arc<BotContext>,
    pub chat: Arc<Chat>,
    pub interactions: Interactions,
}

impl EventRouter {
    pub fn receive(&self, event: &Event, shard: ShardInfo) {
        let service = &self.bot.service;
        self.bot.guilds.update(event, shard, self.bot.me.get().map(|me| me.0.into()));
        match event {
            Event::Message(message) => {
                // A message's id holds its time, which corrects the clock after the machine has been
                // suspended.
                service.state.clock.advance_to(EventId(message.id.get()).time());
                self.chat.receive(message)
            }
            Event::Interaction(interaction) => self.interactions.receive(interaction),
            Event::Ready(ready) => {
                self.bot.me.get_or_init(|| UserId(ready.user.id.get()));
                let present = ready.guilds.iter().map(|guild| GuildId(guild.id.get())).collect();
                service.report_server_event(ServerEvent::Login {
                    shard: shard.id.0,
                    shards: shard.total,
                    present,
                });
            }
            Event::GuildCreate(guild) => {
                service.report_server_event(ServerEvent::Present(GuildId(guild.id.get())))
            }
            // An `unavailable` server is in an outage and will be back. Otherwise the bot was removed.
            Event::GuildDelete(guild) if guild.unavailable != Some(true) => {
                service.report_server_event(ServerEvent::Removed(GuildId(guild.id.get())))
            }
            _ => {}
        }
    }
}
