//! Turns gateway events into requests. It runs on the gateway's thread, in order, and never waits.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use serenity::all::ShardInfo;

use super::Bot;
use super::admission::{Busy, Line};
use super::event::{Event, Message, Ready};
use super::merge::Post;
use crate::command::{Command, Listener, Mistake, Settings, Topic};
use crate::game::{ChannelId, EventId, GuildId, UserId};
use crate::reply::{Refusal, Reply};
use crate::request::{Place, Request, Venue, Via};
use crate::service::Report;
use crate::view::{self, Invocation, Voice};

impl Bot {
    pub(super) fn receive(self: &Arc<Self>, event: &Event, shard: ShardInfo) {
        self.guilds.update(event);
        match event {
            Event::Message(message) => self.hear(message),
            Event::Interaction(interaction) => self.interact(interaction),
            Event::Ready(ready) => self.note_login(ready, shard),
            Event::GuildCreate(guild) => self.service.report(Report::Present(GuildId(guild.id.get()))),
            // With `unavailable` it is an outage, and the server will be back.
            Event::GuildDelete(guild) if guild.unavailable != Some(true) => {
                self.service.report(Report::Removed(GuildId(guild.id.get())))
            }
            _ => {}
        }
    }

    fn note_login(&self, ready: &Ready, shard: ShardInfo) {
        self.me.get_or_init(|| UserId(ready.user.id.get()));
        let present = ready.guilds.iter().map(|guild| GuildId(guild.id.get())).collect();
        self.service.report(Report::Login { shard: shard.id.0, shards: shard.total, present });
    }

    fn hear(self: &Arc<Self>, message: &Message) {
        if !message.is_typed_by_a_person() {
            return;
        }
        let venue = message.guild_id.map_or(Venue::Direct, |guild| Venue::Server(GuildId(guild.get())));
        let place = Place { channel: ChannelId(message.channel_id.get()), venue };
        let settings = self.service.state.settings.get(place.guild());
        let mut listener = Listener::new(self.prefix(settings.as_deref()));
        listener = self.me.get().map_or(listener, |&me| listener.or_mention(me));
        listener = if venue == Venue::Direct { listener.one_to_one() } else { listener };
        let Some(command) = listener.parse(message.content) else { return };

        let id = EventId(message.id.get());
        let parent = message.guild_id.and_then(|guild| self.guilds.parent(guild, message.channel_id));
        let is_allowed = is_allowed(settings.as_deref(), place.channel, parent, &command);
        // Where no answer can be shown, a guess would cost a round unseen.
        if !is_allowed || self.outbox.is_resting(place.channel, id.time()) || !self.seen.is_new(id) {
            return;
        }
        let roles = message.member.as_ref().map_or(&[][..], |member| &member.roles);
        let is_manager =
            message.guild_id.is_some_and(|guild| self.guilds.is_manager(guild, message.author.id, roles));
        let who = UserId(message.author.id.get());
        let bot = Arc::clone(self);
        let answer = move |reply: Reply, pass| {
            // Without the intent, a prefix is heard only in DMs.
            let hears_prefix = bot.hears_content.load(Ordering::Relaxed) || venue == Venue::Direct;
            let invocation = if hears_prefix {
                Invocation::Prefix(bot.prefix(settings.as_deref()))
            } else {
                Invocation::Slash
            };
            let screen = view::answer(&reply, Voice { invocation, ..bot.voice(venue, Via::Text) });
            bot.post(place.channel, Post { screen, answers: id, asker: who, pass });
        };
        match self.admission.admit(Line::Messages(place.channel)) {
            Ok(pass) => {
                let command = self.without_me(command);
                let request = Request { id, who, is_manager, place, via: Via::Text, command, target: None };
                self.service.submit(request, move |reply| answer(reply, Some(pass)));
            }
            Err(Busy { first: true }) => answer(Reply::Refused(Refusal::ChannelBusy), None),
            Err(Busy { first: false }) => {}
        }
    }

    /// A race that names the bot would wait for it for ever.
    pub(super) fn without_me(&self, mut command: Result<Command, Mistake>) -> Result<Command, Mistake> {
        if let Ok(Command::Race(players, _)) = &mut command {
            players.retain(|player| Some(player) != self.me.get());
        }
        command
    }

    fn prefix<'a>(&'a self, settings: Option<&'a Settings>) -> &'a str {
        settings.and_then(|settings| settings.prefix.as_deref()).unwrap_or(&self.default_prefix)
    }

    pub(super) fn voice(&self, venue: Venue, via: Via) -> Voice<'_> {
        Voice { invocation: Invocation::Slash, default_prefix: &self.default_prefix, venue, via }
    }
}

/// `settings` works in every channel, even when it is mistyped, so that a server cannot lock itself out.
pub fn is_allowed(
    settings: Option<&Settings>,
    channel: ChannelId,
    parent: Option<serenity::all::ChannelId>,
    command: &Result<Command, Mistake>,
) -> bool {
    let is_about_settings = matches!(
        command,
        Ok(Command::Settings(_) | Command::Help(Some(Topic::Settings))) | Err(Mistake::InSettings(_))
    );
    is_about_settings
        || settings.is_none_or(|settings| settings.allows(channel, parent.map(|id| ChannelId(id.get()))))
}
