//! Warnings about settings that are valid, but do not do what they seem to.

use jiff::tz::TimeZone;
use tracing::level_filters::LevelFilter;

/// Zones that look like a region's and have no summer time, each with the region that it is mistaken for.
const WITHOUT_SUMMER_TIME: [(&str, &str); 3] =
    [("EST", "America/New_York"), ("MST", "America/Denver"), ("GMT", "Europe/London")];

/// The warning for `TIME_ZONE`, if any. `tz` is the value of the standard `TZ` variable, which has no effect
/// on the bot's time zone.
pub fn time_zone(name: Option<&str>, tz: Option<&str>) -> Option<String> {
    let Some(name) = name else {
        let is_utc = |tz: &str| ["UTC", "UTC0", "Etc/UTC"].contains(&tz.trim_start_matches(':'));
        return tz.filter(|tz| !is_utc(tz)).map(|_| {
            "TZ is set, but the bot reads TIME_ZONE, so its day turns at midnight in UTC. Set TIME_ZONE too.".into()
        });
    };
    let zone = TimeZone::get(name).ok()?;
    let name = zone.iana_name()?;
    if let Some((_, region)) = WITHOUT_SUMMER_TIME.iter().find(|(fixed, _)| *fixed == name) {
        return Some(format!(
            "TIME_ZONE={name} has no summer time. To follow it, name a city, such as {region}."
        ));
    }
    let hours = name.strip_prefix("Etc/GMT")?.parse::<i8>().ok().filter(|&hours| hours != 0)?;
    let side = if hours < 0 { "east" } else { "west" };
    Some(format!(
        "TIME_ZONE={name} is UTC{:+}, {side} of Greenwich: such names have the opposite sign. If that is not what \
         you meant, name your nearest city, as in Europe/Berlin.",
        -hours
    ))
}

/// The warning for `RUST_LOG`, if any. A lone word that is not a log level is parsed as a module's name, and
/// so causes no error.
pub fn log_level(setting: &str) -> Option<String> {
    let is_understood = |part: &&str| {
        part.contains('=')
            || part.starts_with(env!("CARGO_CRATE_NAME"))
            || part.parse::<LevelFilter>().is_ok()
    };
    let word = setting.split(',').find(|part| !is_understood(part))?;
    Some(format!(
        "RUST_LOG has {word:?}, which is no level and has no effect. Use error, warn, info, debug or trace."
    ))
}
