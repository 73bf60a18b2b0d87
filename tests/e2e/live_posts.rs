//! The edits that keep a morning post up to date.

use std::time::Duration;

use serde_json::json;

use crate::support::{Discord, Failure, HOME, Post, Process, Seat, TICKS, execute, fresh_postgres};

/// A server whose morning post has just come.
struct Morning {
    discord: Discord,
    ada: Seat,
    post: Post,
}

impl Morning {
    async fn new(env: &[(&str, &str)]) -> (Self, Process) {
        let discord = Discord::new().await;
        let bot = discord.start(&[env, &[TICKS]].concat()).await;
        let ada = discord.seat("ada", discord.channel()).manager();
        ada.say("!settings daily 9am").await;
        discord.world().skip_to(9 * 60);
        discord.tell_the_time();
        let post = ada.next().await.says("The daily");
        discord.tick(&bot).await;
        (Self { discord, ada, post }, bot)
    }

    fn player(&self, name: &'static str) -> Seat {
        let mut seat = self.discord.seat(name, self.ada.channel);
        seat.nick = Some(name);
        seat
    }

    /// The post's edits in the next so many seconds.
    async fn edits_within(&self, bot: &Process, seconds: u64) -> Vec<Post> {
        for _ in 0..seconds / 10 {
            self.discord.tick(bot).await;
        }
        self.discord.world().post_edits.remove(&self.post.id).unwrap_or_default()
    }

    /// The one edit that the next minute brings.
    async fn next_edit(&self, bot: &Process) -> Post {
        let mut edits = self.edits_within(bot, 60).await;
        assert_eq!(edits.len(), 1);
        edits.remove(0)
    }
}

#[tokio::test]
async fn it_shows_who_has_finished_and_how_many_are_playing() {
    let (morning, bot) = Morning::new(&[]).await;
    let database = morning.discord.sqlite_url();
    let [ann, ben] = ["ann", "ben"].map(|name| morning.player(name));
    assert!(morning.edits_within(&bot, 40).await.is_empty());

    ben.click(&morning.post, "Play").await;
    let begun = morning.next_edit(&bot).await.says("Today\n⏳ 1 still playing");
    assert_eq!(begun.buttons().count(), 1);
    ann.say("!mm --solo").await;
    assert!(morning.edits_within(&bot, 40).await.is_empty(), "the text is the same");

    // She plays in a DM, and the bot is killed before it can show that.
    morning.discord.seat("ann", morning.discord.dm()).crack_the_daily(&database, 1).await;
    drop(bot);
    let bot = morning.discord.start(&[TICKS]).await;
    morning.next_edit(&bot).await.says("1 finished\n👑 ann · 1/10 · ").says("%\n⏳ 1 still playing");

    morning.ada.say(&format!("!top remove {}", ann.mention())).await;
    assert!(!morning.next_edit(&bot).await.text().contains("ann"));
    morning.ada.say(&format!("!top restore {}", ann.mention())).await;
    morning.next_edit(&bot).await.says("ann");
    ann.say("!forget confirm").await;
    assert!(!morning.next_edit(&bot).await.text().contains("ann"));

    morning.discord.world().skip_to(60);
    let closed = morning.next_edit(&bot).await;
    assert!(!closed.text().contains("playing") && !closed.text().contains("ben"));
}

#[tokio::test]
async fn its_edits_are_30_seconds_apart_even_across_a_restart() {
    let (morning, bot) = Morning::new(&[]).await;
    morning.player("ann").slash("daily", json!({})).await;
    assert_eq!(morning.edits_within(&bot, 10).await.len(), 1);
    for name in ["ben", "cy"] {
        morning.player(name).slash("daily", json!({})).await;
    }
    drop(bot);
    let bot = morning.discord.start(&[TICKS]).await;
    assert!(morning.edits_within(&bot, 10).await.is_empty());
    morning.next_edit(&bot).await.says("3 still playing");
}

#[tokio::test]
async fn a_failed_or_refused_edit_is_made_later_unless_the_post_is_gone() {
    let refusals = [(404, 10_008), (404, 10_003), (403, 50_001), (400, 50_083), (429, 30_046)];
    for (status, code) in refusals {
        let (morning, bot) = Morning::new(&[]).await;
        let fail = |failure| morning.discord.world().post_edit_failures.push_back(failure);
        fail(Failure::Refuse(502, 0));
        morning.player("ann").slash("daily", json!({})).await;
        morning.next_edit(&bot).await.says("1 still playing");

        fail(Failure::Refuse(status, code));
        for name in ["ben", "cy"] {
            morning.player(name).slash("daily", json!({})).await;
            assert!(morning.edits_within(&bot, 60).await.is_empty());
        }
        morning.discord.world().skipped += Duration::from_secs(5 * 60);
        if status == 404 {
            assert!(morning.edits_within(&bot, 60).await.is_empty());
        } else {
            morning.next_edit(&bot).await.says("3 still playing");
        }
    }
}

#[tokio::test]
async fn a_refused_edit_still_takes_a_forgotten_name_out_after_the_next_post() {
    let (morning, bot) = Morning::new(&[]).await;
    let ann = morning.player("ann");
    ann.crack_the_daily(&morning.discord.sqlite_url(), 1).await;
    morning.edits_within(&bot, 60).await.pop().unwrap().says("ann");
    morning.discord.world().post_edit_failures.extend([Failure::Refuse(400, 50_083); 9]);
    ann.say("!forget confirm").await;
    assert!(morning.edits_within(&bot, 60).await.is_empty());
    morning.discord.world().skip_to(9 * 60);
    morning.discord.tell_the_time();
    ann.next().await.says("The daily");
    morning.discord.tick(&bot).await;

    morning.discord.world().post_edit_failures.clear();
    morning.discord.world().skipped += Duration::from_secs(5 * 60);
    assert!(!morning.next_edit(&bot).await.text().contains("ann"));
}

#[tokio::test]
async fn an_edit_that_was_cut_off_is_undone_for_a_player_who_is_then_forgotten() {
    let (morning, bot) = Morning::new(&[]).await;
    let ann = morning.player("ann");
    morning.discord.world().post_edit_failures.push_back(Failure::Hang);
    ann.slash("daily", json!({})).await;
    morning.discord.world().skipped += Duration::from_secs(10);
    morning.discord.tell_the_time();
    morning.discord.until("the edit", |world| world.post_edits.remove(&morning.post.id).is_some()).await;
    drop(bot);
    let bot = morning.discord.start(&[TICKS]).await;
    ann.say("!forget confirm").await;
    assert_eq!(morning.next_edit(&bot).await.text(), morning.post.text());
}

#[tokio::test]
async fn a_removed_players_wins_keep_the_streak_so_far_and_do_not_mend_it_later() {
    let (morning, bot) = Morning::new(&[]).await;
    let Morning { discord, ada, .. } = &morning;
    let [ann, alone] = [ada.channel, discord.dm()].map(|channel| discord.seat("ann", channel));
    let next_post = async || {
        discord.tick(&bot).await;
        discord.world().skip_to(9 * 60);
        discord.tell_the_time();
        ada.next().await
    };
    ann.crack_the_daily(&discord.sqlite_url(), 1).await;
    next_post().await.says("1 day streak");
    ada.say(&format!("!top remove {}", ann.mention())).await;
    alone.crack_the_daily(&discord.sqlite_url(), 1).await;
    assert!(!next_post().await.text().contains("streak"));
    ada.say(&format!("!top restore {}", ann.mention())).await;
    ann.crack_the_daily(&discord.sqlite_url(), 1).await;
    next_post().await.says("1 day streak");
}

#[tokio::test]
async fn it_fits_a_phone_with_thousands_of_players() {
    let (morning, bot) = Morning::new(&[]).await;
    let database = morning.discord.sqlite_url();
    let today = morning.discord.world().today();
    let fill = format!(
        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 8999) \
         INSERT INTO results SELECT i, 1 + i % 3000, 'daily', {today} - i / 3000, 1, 4, 100, 7 FROM n; \
         INSERT INTO members (community, player, name, listed_until) SELECT DISTINCT {HOME}, player, 'player ' || player, {today} FROM results"
    );
    execute(&database, &fill).await;
    morning.ada.say("!top").await.says("3,000 players");
    morning.player("ann").crack_the_daily(&database, 1).await.says("#1 of 3,001");
    morning.player("ben").slash("daily", json!({})).await;
    morning.discord.world().skipped += Duration::from_secs(60);
    let text = morning
        .edits_within(&bot, 60)
        .await
        .pop()
        .unwrap()
        .says("3,001 finished\n👑 ann")
        .says("1 still")
        .text();
    assert!(text.lines().count() <= 22 && text.lines().all(|line| line.chars().count() <= 40), "{text}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn it_shows_a_daily_that_was_played_through_another_process() {
    const AWAY: u64 = 3 << 22;
    let url = fresh_postgres().await;
    let shard = |id| [("DATABASE_URL", url.as_str()), ("SHARD_COUNT", "2"), ("SHARD_IDS", id)];
    let (morning, bot) = Morning::new(&shard("0")).await;
    morning.discord.world().guilds.push(AWAY);
    let _other = morning.discord.start(&shard("1")).await;
    morning.player("ann").say("!mm --solo").await;
    let elsewhere = morning.discord.world().channel(Some(AWAY), true);
    morning.discord.seat("ann", elsewhere).crack_the_daily(&url, 1).await;
    morning.edits_within(&bot, 60).await.pop().unwrap().says("👑 ann · 1/10");
}
