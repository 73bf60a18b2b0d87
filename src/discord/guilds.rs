//! The little that the bot must know about each server, kept from gateway events so that chat costs no request.

use dashmap::DashMap;
use serenity::all::{ChannelId, Event, GuildChannel, GuildId, Permissions, Role, RoleId, UserId};

pub fn may_manage(permissions: Permissions) -> bool {
    permissions.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR)
}

#[derive(Default)]
struct Guild {
    owner: Option<UserId>,
    manager_roles: Vec<RoleId>,
    /// Each active thread and its parent. Discord allows a server 1,000.
    threads: Vec<(ChannelId, ChannelId)>,
}

impl Guild {
    fn set_roles<'a>(&mut self, owner: UserId, roles: impl Iterator<Item = &'a Role>) {
        self.owner = Some(owner);
        self.manager_roles = roles.filter(|role| may_manage(role.permissions)).map(|role| role.id).collect();
    }

    fn set_role(&mut self, id: RoleId, permissions: Permissions) {
        self.manager_roles.retain(|&role| role != id);
        self.manager_roles.extend(may_manage(permissions).then_some(id));
    }

    fn set_thread(&mut self, id: ChannelId, parent: Option<ChannelId>) {
        self.threads.retain(|&(thread, _)| thread != id);
        self.threads.extend(parent.map(|parent| (id, parent)));
    }

    /// An archived thread is announced again when someone posts in it.
    fn note_thread(&mut self, thread: &GuildChannel) {
        let is_active = !thread.thread_metadata.is_some_and(|metadata| metadata.archived);
        self.set_thread(thread.id, thread.parent_id.filter(|_| is_active));
    }
}

#[derive(Default)]
pub struct Guilds(DashMap<GuildId, Guild>);

impl Guilds {
    pub fn update(&self, event: &Event) {
        let guild = |id| self.0.entry(id).or_default();
        match event {
            Event::GuildCreate(event) => {
                let mut fresh = Guild::default();
                fresh.set_roles(event.guild.owner_id, event.guild.roles.values());
                event.guild.threads.iter().for_each(|thread| fresh.note_thread(thread));
                self.0.insert(event.guild.id, fresh);
            }
            Event::GuildUpdate(event) => {
                guild(event.guild.id).set_roles(event.guild.owner_id, event.guild.roles.values())
            }
            Event::GuildDelete(event) => drop(self.0.remove(&event.guild.id)),
            Event::GuildRoleCreate(event) => {
                guild(event.role.guild_id).set_role(event.role.id, event.role.permissions)
            }
            Event::GuildRoleUpdate(event) => {
                guild(event.role.guild_id).set_role(event.role.id, event.role.permissions)
            }
            Event::GuildRoleDelete(event) => {
                guild(event.guild_id).set_role(event.role_id, Permissions::empty())
            }
            Event::ThreadCreate(event) => guild(event.thread.guild_id).note_thread(&event.thread),
            Event::ThreadUpdate(event) => guild(event.thread.guild_id).note_thread(&event.thread),
            Event::ThreadDelete(event) => guild(event.thread.guild_id).set_thread(event.thread.id, None),
            Event::ThreadListSync(event) => {
                event.threads.iter().for_each(|thread| guild(event.guild_id).note_thread(thread))
            }
            _ => {}
        }
    }

    pub fn is_manager(&self, id: GuildId, user: UserId, roles: &[RoleId]) -> bool {
        // Everyone has the role whose id is the server's.
        let is_held = |role: &RoleId| role.get() == id.get() || roles.contains(role);
        self.0
            .get(&id)
            .is_some_and(|guild| guild.owner == Some(user) || guild.manager_roles.iter().any(is_held))
    }

    pub fn parent(&self, id: GuildId, channel: ChannelId) -> Option<ChannelId> {
        self.0.get(&id)?.threads.iter().find(|&&(thread, _)| thread == channel).map(|&(_, parent)| parent)
    }
}
