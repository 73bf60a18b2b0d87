//! The state and helpers that the handlers of chat messages and of interactions share.

use std::sync::{Arc, OnceLock};

use hashlink::LruCache;
use parking_lot::Mutex;

use super::activity::Activity;
use super::admission::Admission;
use super::allowed_channels;
use super::gateway::event::User;
use super::gateway::guilds::Guilds;
use super::render::forms::BoardInFormsBackoff;
use super::send::emoji_uploader::EmojiUploader;
use super::send::outbox::Outbox;
use crate::command::{Command, DailyPostSetting, Mistake, Setting};
use crate::game::{ChannelId, EventId, UserId};
use crate::language::Language;
use crate::service::Service;
use crate::service::request::{Place, Request, Via};
use crate::view::{Invocation, RenderContext};

/// How many event ids are cached to detect duplicates.
pub const CACHED_EVENTS: usize = 4096;

/// The Discord front end's shared state. There is one for the process.
pub struct BotContext {
    pub service: Arc<Service>,
    pub outbox: Outbox,
    pub emojis: Arc<EmojiUploader>,
    /// Limits the number of commands in progress.
    pub admission: Arc<Admission>,
    /// The ids of recent commands, to detect duplicates.
    pub seen: Mutex<LruCache<EventId, ()>>,
    pub guilds: Guilds,
    /// The ids of each channel's newest messages.
    pub activity: Activity,
    /// Whether Discord currently accepts forms (modals) that show the board.
    pub board_in_forms: BoardInFormsBackoff,
    /// The bot's own user id, set by the first READY event.
    pub me: OnceLock<UserId>,
    pub invite_link: String,
    pub privacy_policy: Option<String>,
    pub default_prefix: String,
    pub default_language: Language,
}

impl BotContext {
    /// Records the event's id, and returns whether it was unseen. A command that Discord delivers twice thus
    /// gets no second reply. The database catches duplicate moves that are too old for this cache.
    pub fn is_new(&self, id: EventId) -> bool {
        self.seen.lock().insert(id, ()).is_none()
    }

    /// Runs the checks that need Discord's data, which the parser lacks. If one fails, the request's command
    /// is replaced by the mistake. `named` are the users that the command mentions.
    pub fn validated(&self, mut request: Request, named: &[User]) -> Request {
        // A race that invites a bot would wait for that bot for ever, so it is refused. A mention of our own
        // bot only addresses the command, so it is dropped from the players.
        if let Ok(Command::Race(players, _)) = &mut request.command {
            players.retain(|player| Some(player) != self.me.get());
            if named.iter().any(|user| user.bot == Some(true) && players.contains(&UserId(user.id.get()))) {
                request.command = Err(Mistake::BotAsRacer);
            }
        }
        if let Ok(Command::Settings(changes)) = &request.command
            && let Some(mistake) =
                changes.iter().find_map(|change| self.channel_mistake(change, request.place))
        {
            request.command = Err(mistake);
        }
        request
    }

    /// The mistake in a setting that names a channel which the server does not have, or that schedules the
    /// daily post in a forum or a category. `place` is where the setting was typed.
    fn channel_mistake(&self, change: &Setting, place: Place) -> Option<Mistake> {
        let guild = place.guild()?.0.into();
        // The channel that the command came from exists, even if the cache has not heard of it yet.
        let is_unknown = |channel: ChannelId| {
            channel != place.channel && self.guilds.is_channel_unlisted(guild, channel.0.into())
        };
        match change {
            Setting::Channels(channels) => {
                channels.iter().copied().find(|&channel| is_unknown(channel)).map(Mistake::UnknownChannel)
            }
            Setting::Daily(DailyPostSetting::Scheduled(schedule)) => {
                let channel = schedule.typed_in(place.channel).channel;
                if is_unknown(channel) {
                    return Some(Mistake::UnknownChannel(channel));
                }
                self.guilds
                    .holds_only_channels(guild, channel.0.into())
                    .then_some(Mistake::ChannelTakesNoMessages)
            }
            _ => None,
        }
    }

    /// The category of the channel that the server's automatic daily post goes to.
    pub fn post_home_category(&self, place: Place) -> Option<ChannelId> {
        let guild = place.guild()?;
        let home = self.service.state.settings.post_home(guild)?;
        self.guilds.parent(guild.0.into(), home.channel.0.into()).map(|category| ChannelId(category.get()))
    }

    /// Whether the server needs a home for its automatic daily post, and `place` is a channel that could be
    /// one.
    pub fn can_become_post_home(&self, place: Place) -> bool {
        let Some(guild) = place.guild().filter(|_| place.is_reachable()) else { return false };
        let home = self.service.state.settings.post_home(guild);
        home.is_none_or(|home| self.guilds.is_channel_unlisted(guild.0.into(), home.channel.0.into()))
            && !self.guilds.is_thread(guild.0.into(), place.channel.0.into())
    }

    /// The context for rendering a reply at `place`, with commands spelled as slash commands. `own_language`
    /// is that of the user's Discord client, which only interactions report.
    pub fn render_context(
        &self,
        place: Place,
        sender: Option<UserId>,
        via: Via,
        own_language: Option<Language>,
    ) -> RenderContext<'_> {
        let settings = self.service.state.settings.get(place.settings_owner(sender));
        let settings = settings.as_deref();
        let chosen = settings.and_then(|settings| settings.language);
        // What a player has chosen for their DM counts as their own language there.
        let own_language = chosen.filter(|_| place.guild().is_none()).or(own_language);
        let language = match place.guild() {
            Some(guild) => chosen.or_else(|| self.guilds.language(guild.0.into())),
            None => own_language,
        };
        RenderContext {
            invocation: Invocation::Slash,
            default_prefix: &self.default_prefix,
            invite_link: &self.invite_link,
            privacy_policy: self.privacy_policy.as_deref(),
            venue: place.venue,
            restriction: place.restriction,
            is_read_only: place.is_read_only,
            allows_only_the_daily: allowed_channels::allows_only_the_daily(&self.guilds, settings, place),
            via,
            language: language.unwrap_or(self.default_language),
            own_language,
            board_style: settings.map(|settings| settings.board).unwrap_or_default(),
            bare_guesses: settings.map(|settings| settings.bare_guesses).unwrap_or_default(),
            allowed_channels_are_gone: place.guild().zip(settings).is_some_and(|(guild, settings)| {
                !settings.channels.is_empty()
                    && allowed_channels::allowed(&self.guilds, guild, settings).is_empty()
            }),
            post_home_is_gone: place
                .guild()
                .zip(settings.and_then(|settings| settings.post_home))
                .is_some_and(|(guild, home)| {
                    self.guilds.is_channel_unlisted(guild.0.into(), home.channel.0.into())
                }),
            calendar: self.service.state.calendar(),
        }
    }
}
