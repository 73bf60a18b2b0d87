//! The `settings` command.

use super::daily_post;
use super::decision::{Decision, Then};
use super::reply::{Refusal, Reply};
use super::request::Restriction;
use super::situation::Situation;
use crate::command::{DailyPostSetting, Mistake, PostHome, Setting, Settings};
use crate::store::Write;

/// Applies `changes`, if any, and shows the settings of the server or the DM.
pub fn configure(situation: &Situation, changes: &[Setting]) -> Result<Decision, Refusal> {
    let request = situation.request;
    let owner = request.settings_owner().ok_or(Refusal::NeedsServer)?;
    let guild = request.place.guild();
    let changed = !changes.is_empty();
    if guild.is_some() && changed && !request.is_manager {
        return Err(Refusal::NeedsManager);
    }
    if guild.is_none() && !changes.iter().all(Setting::applies_in_a_dm) {
        return Err(Refusal::ServerSetting);
    }
    let mut settings = situation.settings.clone();
    let mut writes = Vec::new();
    for change in changes {
        validate_post_schedule(situation, change)?;
        if let Some((key, value)) = change.stored_form(request.place.channel) {
            settings.load(key, &value);
            writes.push(Write::Setting(owner, key, value));
        } else {
            settings = Settings::default();
            writes.push(Write::ResetSettings(owner));
        }
    }
    if let Some(guild) = guild.filter(|_| changed) {
        // The bot, not a manager, chooses the home channel of the automatic daily post, so a reset keeps it.
        // The home is cleared if play is no longer allowed in that channel.
        let home = situation.settings.post_home;
        let are_channels_changed = settings.channels != situation.settings.channels;
        let is_allowed = |home: &PostHome| {
            let covers_home =
                |&allowed| allowed == home.channel || Some(allowed) == request.post_home_category;
            settings.channels.is_empty() || settings.channels.iter().any(covers_home)
        };
        let kept = home.filter(|home| !are_channels_changed || is_allowed(home));
        if kept != settings.post_home {
            settings.post_home = kept;
            writes.push(daily_post::set_home(guild, kept));
        }
    }
    let mut last_post = None;
    if let Some(guild) = guild.filter(|_| settings.daily != situation.settings.daily) {
        writes.push(daily_post::reschedule(
            guild,
            settings.daily.schedule(),
            situation.calendar,
            request.at(),
        ));
    } else if settings.daily != DailyPostSetting::Off {
        last_post = situation.facts.last_post.and_then(|post| daily_post::last_outcome(post, request.at()));
    }
    Ok(Decision { writes, then: Then::Reply(Reply::Settings { settings, changed, last_post }) })
}

/// Refuses a schedule for the daily post if it names a time zone other than the host's, or a channel where
/// the bot is known to be unable to post.
fn validate_post_schedule(situation: &Situation, change: &Setting) -> Result<(), Refusal> {
    let Setting::Daily(DailyPostSetting::Scheduled(schedule)) = change else { return Ok(()) };
    let place = situation.request.place;
    if !schedule.is_in_zone(situation.calendar.zone_name()) {
        return Err(Mistake::OtherTimeZone.into());
    }
    match place.restriction {
        Some(Restriction::CommandsOnly) => Err(Refusal::PostNeedsBot),
        Some(Restriction::HiddenChannel) if schedule.typed_in(place.channel).channel == place.channel => {
            Err(Refusal::PostNeedsView)
        }
        _ => Ok(()),
    }
}
