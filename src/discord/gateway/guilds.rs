//! A small cache of each server (guild). Gateway events fill it, so that handling chat needs no REST request.

use std::collections::HashMap;

use dashmap::DashMap;
use serenity::all::{ChannelId, GuildId, RoleId, ShardInfo, UserId};

use super::event::{self, Channel, Event, Role};
use crate::language::Language;

#[derive(Default)]
struct Guild {
    /// Whether Discord has described the server in this session, and announced no outage of it since.
    is_available: bool,
    owner: Option<UserId>,
    /// The roles that have Manage Server or Administrator.
    manager_roles: Vec<RoleId>,
    /// The role that Discord created for the bot when the bot was invited.
    own_role: Option<RoleId>,
    /// The language of the server's preferred locale, which only a Community server can choose.
    language: Option<Language>,
    /// Each channel and category. Empty until Discord has listed them.
    channels: HashMap<ChannelId, KnownChannel>,
    /// Maps each thread that has been active in this gateway session to its parent channel.
    threads: HashMap<ChannelId, ChannelId>,
}

struct KnownChannel {
    category: Option<ChannelId>,
    holds_only_channels: bool,
}

impl From<&Channel> for KnownChannel {
    fn from(channel: &Channel) -> Self {
        Self { category: channel.parent_id, holds_only_channels: channel.holds_only_channels() }
    }
}

impl Guild {
    /// Applies a server's create or update event. Fields that the event omits keep their values.
    fn update(&mut self, fresh: &event::Guild, me: Option<UserId>) {
        self.owner = fresh.owner_id.or(self.owner);
        if fresh.preferred_locale.is_some() {
            self.language = fresh.chosen_locale().and_then(Language::of_locale);
        }
        if let Some(roles) = &fresh.roles {
            self.manager_roles.clear();
            roles.iter().for_each(|role| self.set_role(role, me));
        }
        if let Some(threads) = &fresh.threads {
            self.threads.clear();
            threads.iter().for_each(|thread| self.set_channel(thread));
        }
        if let Some(channels) = &fresh.channels {
            self.channels = channels.iter().map(|channel| (channel.id, channel.into())).collect();
        }
    }

    /// Adds or updates a role, recording whether it grants Manage Server and whether it is the bot's own.
    fn set_role(&mut self, role: &Role, me: Option<UserId>) {
        if me.is_some() && role.tags.as_ref().and_then(|tags| tags.bot_id) == me {
            self.own_role = Some(role.id);
        }
        self.remove_manager_role(role.id);
        if role.permissions.may_manage() {
            self.manager_roles.push(role.id);
        }
    }

    fn remove_manager_role(&mut self, id: RoleId) {
        self.manager_roles.retain(|&role| role != id);
    }

    /// Adds or updates a channel or thread. A thread that was archived before this session is unknown at
    /// first, but Discord announces it again when someone posts in it.
    fn set_channel(&mut self, channel: &Channel) {
        if channel.thread_metadata.is_some()
            && let Some(parent) = channel.parent_id
        {
            self.threads.insert(channel.id, parent);
        } else {
            self.channels.insert(channel.id, channel.into());
        }
    }

    fn remove_channel(&mut self, id: ChannelId) {
        self.channels.remove(&id);
        self.threads.retain(|&thread, &mut parent| thread != id && parent != id);
    }
}

/// The cache of the servers on this process's shards.
#[derive(Default)]
pub struct Guilds(DashMap<GuildId, Guild>);

impl Guilds {
    /// Applies an event of `shard` to the cache. `me` is the bot's user id.
    pub fn update(&self, event: &Event, shard: ShardInfo, me: Option<UserId>) {
        let guild = |id| self.0.entry(id).or_default();
        match event {
            // Drop this shard's servers, which Discord's sharding formula identifies. The new session sends
            // each one again, except those that removed the bot between sessions.
            Event::Ready(_) => {
                self.0.retain(|id, _| (id.get() >> 22) % u64::from(shard.total) != u64::from(shard.id.0))
            }
            Event::GuildCreate(fresh) => {
                let mut guild = guild(fresh.id);
                guild.update(fresh, me);
                guild.is_available = fresh.unavailable != Some(true);
            }
            Event::GuildUpdate(fresh) => guild(fresh.id).update(fresh, me),
            Event::GuildDelete(gone) => drop(self.0.remove(&gone.id)),
            Event::Role(change) => guild(change.guild_id).set_role(&change.role, me),
            Event::RoleDelete(gone) => guild(gone.guild_id).remove_manager_role(gone.role_id),
            Event::Channel(channel @ Channel { guild_id: Some(id), .. }) => guild(*id).set_channel(channel),
            Event::ChannelDelete(Channel { id, guild_id: Some(home), .. }) => {
                guild(*home).remove_channel(*id)
            }
            Event::Threads(list) => {
                list.threads.iter().for_each(|thread| guild(list.guild_id).set_channel(thread))
            }
            _ => {}
        }
    }

    /// Whether the server is on one of this process's shards, and available.
    pub fn is_available(&self, id: GuildId) -> bool {
        self.0.get(&id).is_some_and(|guild| guild.is_available)
    }

    /// Whether `user`, who has `roles`, owns the server or may manage it.
    pub fn is_manager(&self, id: GuildId, user: UserId, roles: &[RoleId]) -> bool {
        // Every member has the `@everyone` role, whose id is the server's id.
        let is_held = |role: &RoleId| role.get() == id.get() || roles.contains(role);
        self.0
            .get(&id)
            .is_some_and(|guild| guild.owner == Some(user) || guild.manager_roles.iter().any(is_held))
    }

    pub fn language(&self, id: GuildId) -> Option<Language> {
        self.0.get(&id)?.language
    }

    pub fn own_role(&self, id: GuildId) -> Option<RoleId> {
        self.0.get(&id)?.own_role
    }

    /// The channel that a thread is in, or the category that a channel is in.
    pub fn parent(&self, id: GuildId, channel: ChannelId) -> Option<ChannelId> {
        let guild = self.0.get(&id)?;
        guild.threads.get(&channel).copied().or_else(|| guild.channels.get(&channel)?.category)
    }

    pub fn is_thread(&self, id: GuildId, channel: ChannelId) -> bool {
        self.0.get(&id).is_some_and(|guild| guild.threads.contains_key(&channel))
    }

    /// Whether `channel` is known to be a category or a forum, in which no message can be posted.
    pub fn holds_only_channels(&self, id: GuildId, channel: ChannelId) -> bool {
        self.0
            .get(&id)
            .is_some_and(|guild| guild.channels.get(&channel).is_some_and(|it| it.holds_only_channels))
    }

    /// Whether Discord has listed the server's channels, and `channel` is not among them or the cached
    /// threads. This is also true of a thread that was archived before this session.
    pub fn is_channel_unlisted(&self, id: GuildId, channel: ChannelId) -> bool {
        self.0.get(&id).is_some_and(|guild| {
            !guild.channels.is_empty()
                && !guild.channels.contains_key(&channel)
                && !guild.threads.contains_key(&channel)
        })
    }
}
