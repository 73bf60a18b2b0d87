//! The fake Discord's REST API, behind an HTTPS proxy that answers as discord.com and forwards nothing.

use std::convert::Infallible;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use futures_util::stream;
use http_body_util::BodyExt;
use hyper::body::{Bytes, Incoming};
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;

use super::Shared;
use super::world::{BOT, FIRST_EMOJI, Failure, Kind, Post, World, message_json};

/// Makes a certificate for discord.com, and writes it to `roots` for the bot to trust.
#[allow(deprecated, reason = "ring lacks post-quantum keys, which loopback can do without")]
pub fn certify(roots: &Path) -> TlsAcceptor {
    let site = rcgen::generate_simple_self_signed(["discord.com".into()]).unwrap();
    std::fs::write(roots, site.cert.pem()).unwrap();
    let key = site.signing_key.serialize_der().try_into().unwrap();
    let config = ServerConfig::builder_with_provider(ring::default_provider().into());
    let config = config
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![site.cert.der().clone()], key);
    Arc::new(config.unwrap()).into()
}

pub async fn serve(listener: TcpListener, tls: TlsAcceptor, world: Shared) {
    while let Ok((stream, _)) = listener.accept().await {
        if world.lock().unwrap().is_reachable {
            let (tls, world) = (tls.clone(), world.clone());
            world.lock().unwrap().open_connections += 1;
            tokio::spawn(async move {
                let _ = tunnel(stream, tls, world.clone()).await;
                world.lock().unwrap().open_connections -= 1;
            });
        }
    }
}

/// Serves one proxy connection: accepts a CONNECT to discord.com, and then answers the HTTPS requests itself.
async fn tunnel(stream: TcpStream, tls: TlsAcceptor, world: Shared) -> std::io::Result<()> {
    stream.set_nodelay(true)?;
    let mut stream = BufReader::new(stream);
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") && stream.read_line(&mut head).await? > 0 {}
    if head.starts_with("CONNECT discord.com:443 ") {
        stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
        let service = hyper::service::service_fn(|request| respond(request, world.clone()));
        let stream = TokioIo::new(tls.accept(stream.into_inner()).await?);
        let _ = hyper::server::conn::http1::Builder::new().serve_connection(stream, service).await;
    }
    Ok(())
}

fn answer(status: u16, body: &Value) -> Response<String> {
    Response::builder().status(status).body(body.to_string()).unwrap()
}

fn refusal(status: u16, code: u32) -> Response<String> {
    let field = json!({ "_errors": [{ "code": "TOO_LONG", "message": "quotes the field" }] });
    let errors = (code == 50_035).then(|| json!({ "components": { "0": { "content": field } } }));
    answer(status, &json!({ "code": code, "message": "refused", "errors": errors }))
}

/// A 429 that asks for a wait of `seconds`.
fn too_soon(seconds: f64) -> Response<String> {
    answer(429, &json!({ "retry_after": seconds, "global": false }))
}

/// Parses a multipart body with a PNG. Returns its JSON, with the PNG's size in bytes added to the
/// attachment.
async fn upload(form: Bytes, boundary: String) -> Value {
    let mut form = multer::Multipart::new(stream::once(async { Ok::<_, Infallible>(form) }), boundary);
    let mut next = async |name: &str| {
        let field = form.next_field().await.unwrap().unwrap();
        assert_eq!(field.name(), Some(name));
        field.bytes().await.unwrap()
    };
    let png = next("files[0]").await;
    assert!(png.starts_with(b"\x89PNG"));
    let mut body: Value = serde_json::from_slice(&next("payload_json").await).unwrap();
    let message = if body.get("data").is_some() { &mut body["data"] } else { &mut body };
    message["attachments"][0]["size"] = png.len().into();
    body
}

/// Answers one request, applying any delay or failure that the test has set up.
async fn respond(request: Request<Incoming>, world: Shared) -> Result<Response<String>, Infallible> {
    let (head, body) = request.into_parts();
    let bytes = body.collect().await.map(|body| body.to_bytes()).unwrap_or_default();
    let body = match head
        .headers
        .get("content-type")
        .and_then(|it| multer::parse_boundary(it.to_str().ok()?).ok())
    {
        Some(boundary) => upload(bytes, boundary).await,
        None => serde_json::from_slice(&bytes).unwrap_or_default(),
    };
    let path: Vec<_> = head.uri.path().split('/').skip(3).collect();
    let latency = world.lock().unwrap().latency;
    if !latency.is_zero() {
        tokio::time::sleep(latency).await;
    }
    if body["flags"] == SILENT && !world.lock().unwrap().shows_automatic_posts {
        return Ok(answer(200, &json!({})));
    }
    let is_held = || path[0] == "channels" && world.lock().unwrap().holds_messages;
    if is_held() && head.method != "PATCH" {
        world.lock().unwrap().held += 1;
    }
    while is_held() {
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
    let (response, failure) = {
        let mut world = world.lock().unwrap();
        // Emoji requests and collapses (edits that shrink an old board) run in the background. They must not
        // consume a failure that a test has queued for an answer.
        let is_foreground = path.last() != Some(&"emojis")
            && !(path[0] == "channels"
                && (head.method == "DELETE" || head.method == "PATCH" && is_collapse(&body)));
        world.requests += u64::from(is_foreground);
        let failure = match head.method.as_str() {
            method if method == "GET" || !is_foreground => None,
            "POST" if is_daily_post(&body) => world.post_failures.pop_front(),
            "PATCH" if is_daily_post(&body) => world.post_edit_failures.pop_front(),
            _ => world.failures.pop_front(),
        };
        let limited_for = world.limited_until.map_or(Duration::ZERO, |until| until - Instant::now());
        let mut response = match failure {
            _ if head.headers["authorization"] != format!("Bot {}", world.token) => refusal(401, 0),
            _ if world.is_banned => answer(429, &"<html>Access denied</html>".into()),
            _ if limited_for > Duration::ZERO => too_soon(limited_for.as_secs_f64()),
            Some(Failure::Limit(seconds)) => too_soon(seconds),
            Some(Failure::Refuse(status, code)) => refusal(status, code),
            Some(Failure::Stall) => refusal(504, 0),
            _ => world.route(head.method.as_str(), &path, body),
        };
        let date = httpdate::fmt_http_date(SystemTime::UNIX_EPOCH + world.now());
        response.headers_mut().insert("date", date.parse().unwrap());
        (response, failure)
    };
    Ok(match failure {
        Some(Failure::LoseResponse) => refusal(502, 0),
        Some(Failure::Hang | Failure::Stall) => std::future::pending().await,
        _ => response,
    })
}

fn is_private(body: &Value) -> bool {
    body["flags"].as_u64().is_some_and(|flags| flags & 64 != 0)
}

/// The flag of a message that sends no push notification. Only an automatic daily post has it.
pub const SILENT: u64 = 1 << 12;

fn is_daily_post(body: &Value) -> bool {
    body["content"].as_str().is_some_and(|content| content.starts_with('☀'))
}

/// Whether an edit is a collapse: it leaves no buttons, and the message is not a race's card (its public
/// status).
fn is_collapse(body: &Value) -> bool {
    body["components"] == json!([]) && !body["content"].as_str().unwrap().starts_with('🏁')
}

impl World {
    /// Records that a board was collapsed: edited down to a short text without buttons.
    fn collapse(&mut self, board: &Post) {
        assert_eq!(board.body["allowed_mentions"]["parse"], json!([]));
        self.collapses.insert(board.id, board.text());
    }

    fn route(&mut self, method: &str, path: &[&str], body: Value) -> Response<String> {
        let number = |text: &str| text.trim_start_matches("interaction-token-").parse::<u64>().unwrap();
        let post = |kind, id, private, body| Post { kind, id, private, body, source: None };
        match (method, path) {
            ("GET", ["oauth2", "applications", "@me"]) => return self.application(),
            ("PATCH", ["applications", "@me"]) => {
                self.application.as_object_mut().unwrap().extend(body.as_object().unwrap().clone());
                return self.application();
            }
            ("GET", ["gateway", "bot"]) => {
                let limit = json!({ "total": 1000, "remaining": self.identifies_left, "reset_after": 1, "max_concurrency": self.max_concurrency });
                return answer(
                    200,
                    &json!({ "url": self.gateway_url, "shards": self.recommended_shards, "session_start_limit": limit }),
                );
            }
            ("GET", ["applications", _, "emojis"]) => {
                return answer(
                    200,
                    &json!({ "items": Value::from_iter((0..self.emojis.len()).map(|at| self.emoji(at))) }),
                );
            }
            ("POST", ["applications", _, "emojis"]) => return self.create_emoji(&body),
            ("GET", ["applications", _, "commands"]) => return answer(200, &self.commands),
            ("PUT", ["applications", _, "commands"]) => {
                let entry_point =
                    |list: &Value| list.as_array().unwrap().iter().find(|it| it["type"] == 4).cloned();
                if entry_point(&self.commands) != entry_point(&body) {
                    return refusal(400, 50_240);
                }
                self.commands = body;
            }
            (_, ["channels", channel, ..]) if !self.channels.contains_key(&number(channel)) => {
                return refusal(404, 10_003);
            }
            ("GET", ["channels", channel]) => return answer(200, &self.channels[&number(channel)].json()),
            (_, ["channels", channel, ..]) if !self.channels[&number(channel)].is_reachable() => {
                self.violations.push(format!("{method} {path:?} in a chat that the bot is not in"));
            }
            (_, ["channels" | "webhooks", ..]) if self.forbids_files && body.get("attachments").is_some() => {
                return refusal(403, 50_013);
            }
            ("POST", ["channels", channel, "messages"]) => return self.create_message(number(channel), body),
            ("DELETE", ["channels", _, "messages", id]) => self.deleted.push(number(id)),
            ("PATCH", ["channels", _, "messages", id]) if is_collapse(&body) => {
                self.collapse(&post(Kind::Edit, number(id), false, body))
            }
            ("PATCH", ["channels", _, "messages", id]) if is_daily_post(&body) => {
                let edit = post(Kind::Edit, number(id), false, body);
                self.check(&edit);
                self.post_edits.entry(edit.id).or_default().push(edit);
            }
            ("PATCH", ["channels", channel, "messages", id]) => {
                self.show(number(channel), post(Kind::Edit, number(id), false, body))
            }
            ("POST", ["interactions", id, _, "callback"]) => return self.callback(number(id), &body),
            (_, ["webhooks", _, token, ..]) => {
                let interaction = self.interactions.get_mut(&number(token)).unwrap();
                let has_shown = interaction.has_shown;
                interaction.has_shown |= method != "DELETE";
                let is_forced = interaction.channel.forces_private;
                let channel = interaction.channel.id;
                let (id, private) = interaction.original.expect("a first response");
                let post = match method {
                    "POST" => post(Kind::Message, self.id(), is_forced || is_private(&body), body),
                    "PATCH" => post(Kind::Edit, path[path.len() - 1].parse().unwrap_or(id), private, body),
                    _ => post(Kind::Deletion, id, private, body),
                };
                let made = json!({ "id": post.id.to_string() });
                if has_shown && post.kind == Kind::Edit {
                    self.collapse(&post)
                } else {
                    self.show(channel, post)
                }
                return answer(200, &made);
            }
            _ => self.violations.push(format!("{method} {path:?} is no route")),
        }
        answer(200, &json!({}))
    }

    fn application(&self) -> Response<String> {
        let mut application = json!({
            "id": BOT.to_string(), "name": "Mastermind", "description": "", "bot_public": true,
            "bot_require_code_grant": false, "verify_key": "",
        });
        application.as_object_mut().unwrap().extend(self.application.as_object().unwrap().clone());
        answer(200, &application)
    }

    fn emoji(&self, at: usize) -> Value {
        json!({ "id": (FIRST_EMOJI + at).to_string(), "name": self.emojis[at] })
    }

    fn create_emoji(&mut self, body: &Value) -> Response<String> {
        let name = body["name"].as_str().unwrap().to_owned();
        if self.emojis.len() >= self.max_emojis {
            return refusal(400, 30_008);
        } else if self.emojis.contains(&name)
            || !body["image"].as_str().unwrap().starts_with("data:image/png;base64,iVBOR")
        {
            return refusal(400, 50_035);
        }
        self.emojis.push(name);
        answer(201, &self.emoji(self.emojis.len() - 1))
    }

    fn create_message(&mut self, channel: u64, body: Value) -> Response<String> {
        let (limit, window) = self.channel_limit.unwrap_or((u32::MAX, Duration::from_secs(1)));
        let (used, resets) = self.buckets.entry(channel).or_insert((0, Instant::now()));
        if *resets <= Instant::now() {
            (*used, *resets) = (0, Instant::now() + window);
        }
        *used += 1;
        let wait = resets.duration_since(Instant::now()).as_secs_f64() + 0.001;
        let Some(remaining) = limit.checked_sub(*used) else {
            self.rate_limited += 1;
            return too_soon(wait);
        };
        let id = self.id();
        let message = message_json(id, self.channels[&channel], BOT, body["content"].as_str().unwrap());
        if body["enforce_nonce"] != true || self.nonces.insert(body["nonce"].to_string()) {
            self.show(channel, Post { kind: Kind::Message, id, private: false, body, source: None });
        }
        let response = Response::builder().header("x-ratelimit-remaining", remaining);
        response
            .header("x-ratelimit-reset-after", wait.to_string())
            .body(serde_json::to_string(&message).unwrap())
            .unwrap()
    }

    /// Handles the first response to the interaction `id`.
    fn callback(&mut self, id: u64, body: &Value) -> Response<String> {
        let fresh = self.id();
        let data = body["data"].clone();
        let interaction = self.interactions.get_mut(&id).unwrap();
        if interaction.original.is_some() {
            return refusal(400, 40_060);
        }
        let source = interaction.source.clone();
        let pressed = || source.as_ref().map(|post| (post.id, post.private)).expect("a message to update");
        let (kind, (id, private)) = match body["type"].as_u64().unwrap() {
            4 => (Kind::Message, (fresh, interaction.channel.forces_private || is_private(&data))),
            5 => (Kind::Deferral, (fresh, is_private(&data))),
            6 => (Kind::Deferral, pressed()),
            7 => {
                self.collapses.remove(&pressed().0);
                (Kind::Edit, pressed())
            }
            _ => (Kind::Form, (fresh, true)),
        };
        interaction.original = Some((id, private));
        interaction.has_shown = kind != Kind::Deferral;
        let channel = interaction.channel.id;
        let is_late = interaction.sent.elapsed() > Duration::from_secs(3);
        if is_late {
            self.violations.push("a first response came after 3 seconds".into());
        }
        self.show(
            channel,
            Post {
                kind,
                id,
                private,
                body: data,
                source: source.filter(|_| kind == Kind::Form).map(Box::new),
            },
        );
        answer(200, &json!({ "interaction": { "response_message_id": id.to_string() } }))
    }
}
