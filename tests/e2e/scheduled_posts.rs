//! Scheduled daily posts. An unexpected post is left unread, which fails the test.

use std::time::Duration;

use serde_json::json;

use crate::support::Kind::{Edit, Message};
use crate::support::{
    BINARY, Discord, Failure, HOME, Process, Seat, TICKS, execute, fresh_postgres, guild_json, numbers,
};

const DAY: Duration = Duration::from_secs(86_400);

/// Starts a bot at ten o'clock on a Saturday, with the post scheduled for nine in the channel of the second
/// seat.
async fn with_scheduled_post(env: &[(&str, &str)]) -> (Discord, Process, Seat, Seat) {
    let discord = Discord::new().await;
    discord.world().skip_to(10 * 60);
    while discord.world().today() % 7 != 2 {
        discord.world().skipped += DAY;
    }
    let bot = discord.start(&[env, &[TICKS]].concat()).await;
    let ada = discord.seat("ada", discord.channel()).manager();
    let hall = discord.seat("ben", discord.channel());
    ada.say(&format!("!settings daily <#{}> 9am", hall.channel.id)).await.says("at 09:00 (");
    (discord, bot, ada, hall)
}

/// Moves the clock to nine, and sends a chat message, from which the bot learns the time.
fn go_to_nine(discord: &Discord, ada: &Seat) {
    discord.world().skipped += Duration::from_secs(60);
    discord.world().skip_to(9 * 60);
    ada.send("good morning");
}

#[tokio::test]
async fn it_tells_of_yesterday_the_streak_and_the_week() {
    let (discord, bot, mut ada, mut hall) = with_scheduled_post(&[]).await;
    let database = discord.sqlite_url();
    let mut ben = discord.seat("ben", ada.channel);
    (ada.nick, ben.nick, hall.nick) = (Some("Ada"), Some("@everyone"), Some("@everyone"));
    ada.say(&format!("!settings channels <#{}>", ada.channel.id)).await;
    ben.crack_the_daily(&database, 3).await;
    ada.crack_the_daily(&database, 2).await;
    discord.tick(&bot).await;

    go_to_nine(&discord, &ada);
    let post = hall.next().await.publicly(Message).says("1 day streak");
    let post = post.says("Yesterday · 2 players\n👑 Ada · 2/10 · ").says("%\n2 \\@everyone · 3/10 · ");
    let post = post.says("The week so far\n1 Ada · 9 points\n2 \\@everyone · 8 points");
    let board = hall.click(&post, "Play").await.privately(Message).says("10 rounds left");
    hall.click(&board, "1").await.privately(Edit);
    hall.slash("top", serde_json::json!({})).await.refuses("is played in");
    ben.crack_the_daily(&database, 1).await;

    go_to_nine(&discord, &ada);
    let monday = hall.next().await.says("2 day streak").text();
    assert!(monday.ends_with("Last week's winner\n🏆 \\@everyone · 18 points"), "{monday}");

    go_to_nine(&discord, &ada);
    let quiet = hall.next().await;
    assert_eq!((quiet.text().lines().count(), quiet.buttons().count()), (1, 1));

    ada.say("!settings daily off").await.says("Daily post: off");
    go_to_nine(&discord, &ada);
    discord.tick(&bot).await;
}

#[tokio::test]
async fn a_daily_in_a_channel_that_allows_no_games_offers_no_public_button() {
    let (discord, _bot, ada, hall) = with_scheduled_post(&[]).await;
    hall.crack_the_daily(&discord.sqlite_url(), 2).await;
    let invitation = hall.say("!daily").await;
    ada.say(&format!("!settings channels <#{}>", ada.channel.id)).await;
    let finished = hall.click_and_wait(&invitation, "Play").await.says("cracked it");
    assert_eq!(Vec::from_iter(finished.buttons().map(|button| &button["label"])), ["Compare", "Review"]);
}

#[tokio::test]
async fn it_fits_a_phone_with_thousands_of_players_and_makes_up_only_the_current_day() {
    let (discord, bot, _, hall) = with_scheduled_post(&[]).await;
    drop(bot);
    discord.world().skipped += 9 * DAY;
    let yesterday = discord.world().today() - 1;
    let fill = format!(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 36000) \
         INSERT INTO results (game, player, category, day, won, guesses, points) SELECT i, 1 + i % 3000, 'daily', {yesterday} - (i - 1) / 3000, 1, 4, 7 FROM n; \
         INSERT INTO members (community, player, name, listed_until) SELECT DISTINCT {HOME}, player, 'player ' || player, {yesterday} + 30 FROM results; \
         INSERT INTO won_days SELECT DISTINCT {HOME}, day FROM results"
    );
    execute(&discord.sqlite_url(), &fill).await;
    let bot = discord.start(&[TICKS]).await;
    let post = hall.next().await.says("12 day streak").says("3,000 players");
    let text = post.says("Last week's winners").says("and 2,997 more").text();
    assert!(text.lines().count() <= 20 && text.lines().all(|line| line.chars().count() <= 40), "{text}");
    discord.tick(&bot).await;
}

#[tokio::test]
async fn it_comes_at_the_hosts_time_in_a_silent_server() {
    let tokyo = [("TIME_ZONE", "Asia/Tokyo"), TICKS];
    let (discord, bot, ada, hall) = with_scheduled_post(&tokyo).await;
    drop(bot);
    discord.world().skip_to(0);
    discord.world().skipped -= Duration::from_secs(2);
    let bot = discord.start(&tokyo).await;
    let post = hall.next().await;
    let second_of_the_day = ((post.id >> 22) + 1_420_070_400_000) / 1000 % 86_400;
    assert!(second_of_the_day < 60, "{second_of_the_day}");

    // A later time on the same day brings no second post.
    ada.say(&format!("!settings daily <#{}> 10", hall.channel.id)).await;
    discord.world().skip_to(61);
    ada.say("!help").await;
    discord.tick(&bot).await;
}

#[tokio::test]
async fn kills_around_the_hour_leave_one_post_or_after_two_minutes_none() {
    let (discord, mut bot, ada, hall) = with_scheduled_post(&[]).await;
    for (failure, downtime, posts) in
        [(Failure::Hang, 0, 1), (Failure::Stall, 0, 1), (Failure::Hang, 125, 1), (Failure::Stall, 125, 0)]
    {
        discord.world().skipped += Duration::from_secs(600);
        discord.world().skip_to(8 * 60 + 59);
        ada.say("!help").await;
        drop(bot);
        discord.world().skip_to(9 * 60);
        discord.world().post_failures.push_back(failure);
        bot = discord.start(&[TICKS]).await;
        discord.until("the post to be on the wire", |world| world.post_failures.is_empty()).await;
        drop(bot);
        if downtime > 0 {
            discord.world().skipped += Duration::from_secs(downtime);
            discord.world().nonces.clear();
        }
        bot = discord.start(&[TICKS]).await;
        for _ in 0..posts {
            hall.next().await.says("The daily");
        }
        discord.tick(&bot).await;
        assert_eq!(discord.world().take_unread(), [""; 0]);
        assert_eq!(ada.say("!settings").await.text().contains("cut off"), downtime > 0);
    }
}

#[tokio::test]
async fn a_post_at_midnight_says_that_its_results_can_change_until_they_cannot() {
    let (discord, bot, ada, hall) = with_scheduled_post(&[]).await;
    ada.say(&format!("!settings daily <#{}> midnight", hall.channel.id)).await;
    ada.crack_the_daily(&discord.sqlite_url(), 1).await;
    discord.world().skip_to(0);
    ada.send("good night");
    let post = hall.next().await.says("can still change");
    discord.tick(&bot).await;
    discord.world().skip_to(60);
    discord.tick(&bot).await;
    let edit = discord.world().post_edits[&post.id][0].clone();
    assert!(!edit.says("1 day streak").text().contains("can still change"));
}

#[tokio::test]
async fn a_channel_that_is_forbidden_gone_or_foreign_is_shown_and_left_alone() {
    let (discord, bot, ada, hall) = with_scheduled_post(&[]).await;
    let fails = async |logged: &str, shown: &str| {
        go_to_nine(&discord, &ada);
        bot.logs(logged).await;
        let requests = discord.world().requests;
        discord.tick(&bot).await;
        assert_eq!(discord.world().requests, requests);
        ada.say("!settings").await.says(shown);
    };
    discord.world().post_failures.push_back(Failure::Refuse(403, 50_013));
    fails("403 Forbidden", "Discord did not let me").await;

    go_to_nine(&discord, &ada);
    hall.next().await;
    assert!(!ada.say("!settings").await.text().contains("failed"));

    discord.world().channels.remove(&hall.channel.id);
    fails("404 Not Found", "is gone").await;

    let foreign = discord.world().channel(Some(3 << 22), true);
    assert!(!ada.say(&format!("!settings daily <#{}>", foreign.id)).await.text().contains("failed"));
    fails("belongs to another server", "is gone").await;
}

#[tokio::test]
async fn a_late_event_costs_no_server_the_post_that_is_under_way() {
    let discord = Discord::new().await;
    let halls: Vec<_> = (1..=20)
        .map(|number| HOME + (number << 22))
        .map(|guild| {
            discord.world().guilds.push(guild);
            let channel = discord.world().channel(Some(guild), true);
            discord.seat("ada", channel).manager()
        })
        .collect();
    let _bot = discord.start(&[]).await;
    for hall in &halls {
        hall.say(&format!("!settings daily <#{}> 13:00", hall.channel.id)).await;
    }
    let late = halls[0].draft("an hour ago");
    discord.world().holds_messages = true;
    discord.world().skip_to(13 * 60);
    discord.tell_the_time();
    discord.until("the first post", |world| world.held > 0).await;
    halls[0].deliver(&late);
    halls[0].slash("help", serde_json::json!({})).await;
    discord.world().holds_messages = false;
    for hall in &halls {
        hall.next().await.says("The daily");
    }
}

#[tokio::test]
async fn it_counts_every_overdue_daily_and_all_are_closed() {
    let (discord, bot, ada, hall) = with_scheduled_post(&[]).await;
    let database = discord.sqlite_url();
    ada.slash("daily", serde_json::json!({})).await;
    let secret = numbers(&database, "SELECT CAST(secret AS BIGINT) FROM daily_codes").await[0];
    ada.slash("guess", serde_json::json!({ "code": if secret == 1111 { "2222" } else { "1111" } })).await;
    drop(bot);
    let strangers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 250) \
        INSERT INTO games (id, mode, owner, digits, colors, rounds, repeats, hard, secret, day) \
        SELECT id - i, mode, i, digits, colors, rounds, repeats, hard, secret, day FROM games, n";
    execute(&database, strangers).await;
    discord.world().skip_to(9 * 60);
    let _bot = discord.start(&[]).await;
    hall.next().await.says("1 player").says("Not cracked: 1");
    assert_eq!(numbers(&database, "SELECT COUNT(*) FROM results WHERE won = 0").await, [1]);
    assert_eq!(numbers(&database, "SELECT COUNT(*) FROM games WHERE settled IS NULL").await, [0]);
    assert_eq!(numbers(&database, "SELECT DISTINCT skill FROM results").await, [0]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_processes_post_once() {
    let url = fresh_postgres().await;
    let (discord, bot, ada, hall) = with_scheduled_post(&[("DATABASE_URL", &url)]).await;
    ada.crack_the_daily(&url, 1).await;
    drop(bot);
    discord.world().skipped += DAY;
    let start = async |id| {
        discord.start(&[("DATABASE_URL", &url), ("SHARD_COUNT", "2"), ("SHARD_IDS", id), TICKS]).await
    };
    let (one, other) = tokio::join!(start("0"), start("1"));
    hall.next().await.says("The daily");
    // Only one of them hears events, so the other's tick comes in its own time.
    let later = discord.world().now() + Duration::from_secs(10);
    tokio::join!(one.wait_for_tick_after(later), other.wait_for_tick_after(later));
    assert_eq!(discord.world().take_unread(), [""; 0]);

    // A process that takes over the server's shard does not post again.
    let successor = discord.spawn(&[BINARY], &[("DATABASE_URL", &url), TICKS]);
    drop((one, other));
    successor.logs("is connected").await;
    discord.tick(&successor).await;
    assert_eq!(discord.world().take_unread(), [""; 0]);
}

#[tokio::test]
async fn it_goes_here_unless_a_channel_is_named_and_never_to_a_forum_or_a_category() {
    let (discord, _bot, ada, hall) = with_scheduled_post(&[]).await;
    for kind in [4, 15, 16] {
        let mut channel = discord.channel().json();
        channel["type"] = kind.into();
        discord.dispatch("CHANNEL_CREATE", &channel);
        let mention = format!("<#{}>", channel["id"].as_str().unwrap());
        ada.say(&format!("!settings prefix ? daily {mention}")).await.refuses("a text channel");
    }
    ada.say("!settings daily here 9am (Asia/Tokyo)").await.refuses("which is UTC");
    ada.say("!settings").await.says(&format!("<#{}> at 09:00", hall.channel.id));

    ada.say("!settings daily 9 Uhr").await.says(&format!("<#{}> at 09:00", ada.channel.id));
    go_to_nine(&discord, &ada);
    ada.next().await.says("The daily");
}

#[tokio::test]
async fn a_server_in_an_outage_gets_its_post_late_however_that_was_announced() {
    for event in ["GUILD_DELETE", "GUILD_CREATE"] {
        let discord = Discord::new().await;
        let bot = discord.start(&[TICKS]).await;
        let ada = discord.seat("ada", discord.channel()).manager();
        ada.say("!settings daily 9am").await;
        discord.dispatch(event, &json!({ "id": HOME.to_string(), "unavailable": true }));
        discord.dispatch("CHANNEL_UPDATE", &ada.channel.json());
        discord.tick(&bot).await;
        discord.world().skip_to(9 * 60);
        discord.tick(&bot).await;
        assert!(!ada.has_unread(), "{event}");
        discord.dispatch("GUILD_CREATE", &guild_json(HOME));
        ada.next().await.says("The daily");
    }
}
