//! The little that the bot must know about each server, kept from gateway events so that chat costs no request.

use dashmap::DashMap;
use serenity::all::{ChannelId, GuildId, RoleId, UserId};

use super::event::{self, Event, Role, Thread};
use crate::language::Language;

#[derive(Default)]
struct Guild {
    owner: Option<UserId>,
    manager_roles: Vec<RoleId>,
    /// The one that Discord made when the bot was invited.
    own_role: Option<RoleId>,
    /// That of a Community's own locale.
    language: Option<Language>,
    /// Each active thread and its parent. Discord allows a server 1,000.
    threads: Vec<(ChannelId, ChannelId)>,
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
            threads.iter().for_each(|thread| self.set_thread(thread));
        }
    }

    fn set_role(&mut self, role: &Role, me: Option<UserId>) {
        if me.is_some() && role.tags.as_ref().and_then(|tags| tags.bot_id) == me {
            self.own_role = Some(role.id);
        }
        self.remove_role(role.id);
        self.manager_roles.extend(role.permissions.may_manage().then_some(role.id));
    }

    fn remove_role(&mut self, id: RoleId) {
        self.manager_roles.retain(|&role| role != id);
    }

    /// An archived thread is announced again when someone posts in it.
    fn set_thread(&mut self, thread: &Thread) {
        self.remove_thread(thread.id);
        let is_active = thread.thread_metadata.is_none_or(|state| state.archived != Some(true));
        self.threads.extend(thread.parent_id.filter(|_| is_active).map(|parent| (thread.id, parent)));
    }

    fn remove_thread(&mut self, id: ChannelId) {
        self.threads.retain(|&(thread, _)| thread != id);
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
            Event::Thread(thread @ Thread { guild_id: Some(id), .. }) => guild(*id).set_thread(thread),
            Event::ThreadDelete(Thread { id, guild_id: Some(home), .. }) => guild(*home).remove_thread(*id),
            Event::Threads(list) => {
                list.threads.iter().for_each(|thread| guild(list.guild_id).set_thread(thread))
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

    pub fn parent(&self, id: GuildId, channel: ChannelId) -> Option<ChannelId> {
        self.0.get(&id)?.threads.iter().find(|&&(thread, _)| thread == channel).map(|&(_, parent)| parent)
    }
}
