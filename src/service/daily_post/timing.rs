//! When a scheduled daily post is due, and for how long an interrupted post may be retried.

use std::time::Duration;

use crate::command::PostSchedule;
use crate::game::{Calendar, Day, GuildId, PostRecord, PostState, Time};
use crate::store::{PostWrite, Write};

/// How long after its claim an interrupted post may be retried. After that, Discord has forgotten the nonce
/// by which it detects duplicates, and could show the post twice.
pub(super) const RESEND_WITHIN: Duration = Duration::from_secs(120);

/// The day whose post is due at `now`, if its time has come.
///
/// Where daylight saving time skips the last hour of a day, a time scheduled in that hour is shifted into the
/// next day. The post is then due in the last minute of its own day. If that minute is missed, the post is
/// due again for an hour, starting at the shifted time.
pub(super) fn due_day(schedule: PostSchedule, calendar: &Calendar, now: Time) -> Option<Day> {
    const MINUTE: Duration = Duration::from_secs(60);
    let today = calendar.day(now);
    let last_minute = calendar.start(today.next()).minus(MINUTE);
    if calendar.at(today, schedule.minutes).min(last_minute) <= now {
        return Some(today);
    }
    let yesterdays = calendar.at(today.minus(1), schedule.minutes);
    let is_shifted = yesterdays >= calendar.at(today, 0);
    (is_shifted && (yesterdays..yesterdays.plus(60 * MINUTE)).contains(&now)).then_some(today.minus(1))
}

/// Whether an interrupted post that was claimed at `claimed` can still be retried without the risk of a
/// duplicate.
pub(super) fn may_resend(claimed: Time, now: Time) -> bool {
    now.since(claimed) < RESEND_WITHIN
}

/// The write to commit with a new `schedule`. If the new time has already passed today, it records today's
/// post as skipped, so that the post is not sent at once.
pub fn reschedule(guild: GuildId, schedule: Option<PostSchedule>, calendar: &Calendar, now: Time) -> Write {
    let skipped = schedule.and_then(|schedule| {
        let day = due_day(schedule, calendar, now)?;
        Some(PostRecord { day, channel: schedule.channel, claimed: now, state: PostState::Skipped, nonce: 0 })
    });
    Write::Post(PostWrite::Reschedule(guild, skipped))
}

/// The state of `post`, or `None` if it may still be in flight. So `Some(Sending)` means that it was
/// interrupted and can no longer be retried.
pub fn last_outcome(post: PostRecord, now: Time) -> Option<PostState> {
    (post.state != PostState::Sending || !may_resend(post.claimed, now)).then_some(post.state)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use jiff::tz::TimeZone;

    use super::*;
    use crate::game::ChannelId;

    #[test]
    fn every_day_of_a_year_has_its_post_on_that_day_whatever_summer_time_skips() {
        for (zone, minutes) in
            [("America/Nuuk", 23 * 60 + 30), ("America/Santiago", 30), ("Europe/Berlin", 150)]
        {
            let calendar = Calendar::new(TimeZone::get(zone).unwrap(), Vec::new());
            let schedule = PostSchedule { channel: ChannelId(1), minutes };
            let mut late = BTreeSet::new();
            for day in (20_100..20_465).map(Day) {
                let next = calendar.start(day.next());
                assert_eq!(due_day(schedule, &calendar, calendar.start(day)), None);
                assert_eq!(due_day(schedule, &calendar, Time(next.0 - 60_000)), Some(day));
                late.extend(
                    due_day(schedule, &calendar, Time(next.0 + 45 * 60_000)).filter(|&due| due == day),
                );
            }
            // Nuuk's clocks went from 23:00 to midnight on 29 March 2025.
            assert_eq!(Vec::from_iter(late), if zone == "America/Nuuk" { vec![Day(20_176)] } else { vec![] });
        }
    }
}
