//! When digits that do not address the bot are a guess, and when they are chat.

use serde_json::Value;

use crate::support::{Discord, long_guess};

#[tokio::test]
async fn a_reply_to_a_person_is_chat_unless_it_is_a_command() {
    let (discord, _bot) = Discord::with_bot().await;
    let channel = discord.channel();
    let [ann, ben] = ["ann", "ben"].map(|name| discord.seat(name, channel));
    ann.say("!mm -n 12 --solo").await;
    let reply = |text: &str, to: Value| {
        let mut message = ann.draft(text);
        message["type"] = 19.into();
        message["referenced_message"] = to;
        ann.deliver(&message);
    };
    reply(&long_guess(1), ben.draft("what is your account number?"));
    reply(&long_guess(2), Value::Null);
    reply(&format!("!guess {}", long_guess(3)), ben.draft("your turn"));
    ann.next().await.says(&long_guess(3)).says("9 rounds left");
}
