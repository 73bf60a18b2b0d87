//! The little that the bot must know about each server, kept from gateway events so that chat costs no request.

use std::collections::HashMap;

use dashmap::DashMap;
use serenity::all::{ChannelId, GuildId, RoleId, UserId};

use super::event::{self, Channel, Event, Role};
use crate::language::Language;

#[derive(Default)]
struct Guild {
    owner: Option<UserId>,
    manager_roles: Vec<RoleId>,
    /// The one that Discord made when the bot was invited.
    own_role: Option<RoleId>,
    /// That of a Community's own locale.
    language: Option<Language>,
    /// Each channel and category, with the category that it is in. Empty until Discord has listed them.
    channels: HashMap<ChannelId, Option<ChannelId>>,
    /// Each thread that has been active in this session, with its channel.
    threads: HashMap<ChannelId, ChannelId>,
}

impl Guild {
    /// What the event leaves out stays as it was.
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
            self.channels = channels.iter().map(|channel| (channel.id, channel.parent_id)).collect();
        }
    }

    fn set_role(&mut self, role: &Role, me: Option<UserId>) {
        if me.is_some() && role.tags.as_ref().and_then(|tags| tags.bot_id) == me {
            self.own_role = Some(role.id);
        }
        self.remove_role(role.id);
        if role.permissions.may_manage() {
            self.manager_roles.push(role.id);
        }
    }

    fn remove_role(&mut self, id: RoleId) {
        self.manager_roles.retain(|&role| role != id);
    }

    /// A thread that was archived before this session is announced again when someone posts in it.
    fn set_channel(&mut self, channel: &Channel) {
        match (channel.thread_metadata, channel.parent_id) {
            (Some(_), Some(parent)) => drop(self.threads.insert(channel.id, parent)),
            _ => drop(self.channels.insert(channel.id, channel.parent_id)),
        }
    }

    fn remove_channel(&mut self, id: ChannelId) {
        self.channels.remove(&id);
        self.threads.retain(|&thread, &mut parent| thread != id && parent != id);
    }
}

#[derive(Default)]
pub struct Guilds(DashMap<GuildId, Guild>);

impl Guilds {
    pub fn update(&self, event: &Event, me: Option<UserId>) {
        let guild = |id| self.0.entry(id).or_default();
        match event {
            Event::GuildCreate(fresh) | Event::GuildUpdate(fresh) => guild(fresh.id).update(fresh, me),
            Event::GuildDelete(gone) => drop(self.0.remove(&gone.id)),
            Event::Role(change) => guild(change.guild_id).set_role(&change.role, me),
            Event::RoleDelete(gone) => guild(gone.guild_id).remove_role(gone.role_id),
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

    /// Whether it is on one of this process's shards, and available.
    pub fn has(&self, id: GuildId) -> bool {
        self.0.contains_key(&id)
    }

    pub fn is_manager(&self, id: GuildId, user: UserId, roles: &[RoleId]) -> bool {
        // Everyone has the role whose id is the server's.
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

    /// A thread's channel, or a channel's category.
    pub fn parent(&self, id: GuildId, channel: ChannelId) -> Option<ChannelId> {
        let guild = self.0.get(&id)?;
        guild.threads.get(&channel).copied().or_else(|| *guild.channels.get(&channel)?)
    }

    /// Whether it is known that the server has no such channel.
    pub fn lacks(&self, id: GuildId, channel: ChannelId) -> bool {
        self.0.get(&id).is_some_and(|guild| {
            !guild.channels.is_empty()
                && !guild.channels.contains_key(&channel)
                && !guild.threads.contains_key(&channel)
        })
    }
}
