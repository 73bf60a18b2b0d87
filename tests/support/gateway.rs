//! The fake Discord's gateway: identify, heartbeats, shards, and resume with replay.

use std::collections::VecDeque;
use std::time::Instant;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::Shared;
use super::world::{BOT, World, guild_json, user_json};

/// How many events a session keeps to replay on a resume.
const REPLAYABLE: usize = 1000;

/// One shard's gateway session. It outlives its connection, so that it can be resumed.
pub struct Session {
    shard_count: u64,
    pub intents: u64,
    pub presence: Value,
    /// If set, the connection stays open, but no more events or heartbeat acknowledgements are sent.
    pub is_silent: bool,
    sequence: u64,
    sent: VecDeque<(u64, String)>,
    socket: Option<UnboundedSender<Message>>,
}

fn close(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code: code.into(), reason: "".into() }))
}

impl Session {
    fn send(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let data = serde_json::to_string(data).unwrap();
        let frame = format!(r#"{{"op":0,"s":{},"t":"{event}","d":{data}}}"#, self.sequence);
        if self.sent.len() == REPLAYABLE {
            self.sent.pop_front();
        }
        self.sent.push_back((self.sequence, frame.clone()));
        self.send_raw(frame.into());
    }

    pub fn is_connected(&self) -> bool {
        self.socket.is_some()
    }

    pub fn send_raw(&self, message: Message) {
        self.socket.as_ref().filter(|_| !self.is_silent).map(|socket| socket.send(message));
    }
}

impl World {
    /// Sends an event to the shard of `guild`, or to shard 0 if there is no guild.
    pub fn dispatch(&mut self, guild: Option<u64>, event: &str, data: &Value) {
        let tampered = self.tamper.is_some().then(|| self.tampered(event, data.clone()));
        let data = tampered.as_ref().unwrap_or(data);
        let is_for =
            |shard: u64, session: &Session| (guild.unwrap_or(0) >> 22) % session.shard_count == shard;
        self.sessions
            .iter_mut()
            .chain(&mut self.rival_sessions)
            .filter(|(shard, session)| is_for(**shard, session))
            .for_each(|(_, it)| it.send(event, data));
    }

    fn tampered(&self, event: &str, mut data: Value) -> Value {
        self.tamper.inspect(|tamper| tamper(event, &mut data));
        data
    }

    /// Closes every connection with `code`. The sessions remain, and keep their events for a resume.
    pub fn drop_connections(&mut self, code: u16) {
        self.sessions
            .values_mut()
            .filter_map(|session| session.socket.take())
            .for_each(|socket| drop(socket.send(close(code))));
    }

    /// Ends every session with Invalid Session (op 9), so that the bot must identify again.
    pub fn invalidate_sessions(&mut self) {
        self.sessions
            .drain()
            .for_each(|(_, session)| session.send_raw(json!({ "op": 9, "d": false }).to_string().into()));
    }

    fn identify(&mut self, data: &Value, socket: &UnboundedSender<Message>) {
        self.identifies += 1;
        let [shard, shard_count] = [0, 1].map(|at| data["shard"][at].as_u64().unwrap());
        if shard_count < self.required_shards {
            return drop(socket.send(close(4011)));
        }
        self.last_identifies.insert(shard, Instant::now());
        let intents = data["intents"].as_u64().unwrap();
        let mut session = Session {
            shard_count,
            intents,
            presence: data["presence"].clone(),
            is_silent: false,
            sequence: 0,
            sent: VecDeque::new(),
            socket: Some(socket.clone()),
        };
        let guilds = || self.guilds.iter().filter(|&guild| (guild >> 22) % shard_count == shard);
        let listed: Vec<_> =
            guilds().map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect();
        let ready = json!({
            "v": 10, "user": user_json(BOT), "guilds": listed, "session_id": shard.to_string(),
            "resume_gateway_url": format!("{}/resume", self.gateway_url), "application": { "id": BOT.to_string(), "flags": 0 },
        });
        session.send("READY", &self.tampered("READY", ready));
        guilds().for_each(|&guild| {
            session.send("GUILD_CREATE", &self.tampered("GUILD_CREATE", guild_json(guild)))
        });
        self.sessions.insert(shard, session);
    }

    fn resume(&mut self, data: &Value, socket: &UnboundedSender<Message>) {
        if let Some(code) = self.resume_refusals.pop() {
            return drop(socket.send(close(code)));
        }
        let Some(session) = self.sessions.get_mut(&data["session_id"].as_str().unwrap().parse().unwrap())
        else {
            return drop(socket.send(json!({ "op": 9, "d": false }).to_string().into()));
        };
        session.socket = Some(socket.clone());
        let missed = session.sent.iter().filter(|(sequence, _)| Some(*sequence) > data["seq"].as_u64());
        missed.for_each(|(_, frame)| session.send_raw(frame.clone().into()));
        session.send("RESUMED", &json!({}));
    }
}

pub async fn serve(listener: TcpListener, world: Shared) {
    while let Ok((stream, _)) = listener.accept().await {
        tokio::spawn(connection(stream, world.clone()));
    }
}

async fn connection(mut stream: TcpStream, world: Shared) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let mut head = [0; 64];
    stream.peek(&mut head).await.ok()?;
    let path = String::from_utf8_lossy(&head).split([' ', '?']).nth(1)?.to_owned();
    world.lock().unwrap().connections.push((Instant::now(), path));
    if world.lock().unwrap().gateway_hangs {
        std::future::pending::<()>().await;
    }
    let refusal = world.lock().unwrap().handshake_refusals.pop();
    if let Some(refusal) = refusal {
        return stream.write_all(refusal.as_bytes()).await.ok();
    }
    let mut websocket = tokio_tungstenite::accept_async(stream).await.ok()?;
    let (socket, mut outgoing) = unbounded_channel();
    socket.send(json!({ "op": 10, "d": { "heartbeat_interval": 41250 } }).to_string().into()).ok()?;
    let mut batch = Vec::new();
    loop {
        let frame: Value = tokio::select! {
            _ = outgoing.recv_many(&mut batch, 64) => {
                websocket.send_all(&mut futures_util::stream::iter(batch.drain(..).map(Ok))).await.ok()?;
                continue;
            }
            frame = websocket.next() => serde_json::from_slice(&frame?.ok()?.into_data()).unwrap_or_default(),
        };
        let mut world = world.lock().unwrap();
        match frame["op"].as_u64() {
            Some(1) if world.sessions.values().any(|session| session.is_silent) => {}
            Some(1) => socket.send(json!({ "op": 11 }).to_string().into()).ok()?,
            Some(2 | 6) if frame["d"]["token"] != format!("Bot {}", world.token) => {
                socket.send(close(4004)).ok()?
            }
            Some(2) => world.identify(&frame["d"], &socket),
            Some(6) => world.resume(&frame["d"], &socket),
            _ => {}
        }
    }
}
