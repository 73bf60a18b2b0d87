//! Registers the slash commands from their definitions, and parses incoming ones. Their options are converted
//! to text, so that the parser for chat commands can read them.

use serde_json::{Value, json};
use serenity::all::{
    CommandOptionType as Kind, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
};
use serenity::http::{LightMethod, Request, Route};

use crate::command::settings::AUTOMATIC_LANGUAGE;
use crate::command::{COMMANDS, Command, Input, Mistake, Spec, Topic, parse_slash};
use crate::discord::gateway::event::Data;
use crate::discord::rest::{json_body, retry_until_ok};
use crate::discord::{Application, PortalSetting, Rest};
use crate::language::Language;
use crate::view;

/// Discord's command type for the command that launches an app's Activity.
const ENTRY_POINT: u8 = 4;

/// Overwrites the app's global slash commands. Retries until it succeeds or the token is rejected.
pub async fn register(rest: &Rest, application: &Application) {
    let route = Route::Commands { application_id: application.id() };
    let attempt = || async {
        let listing =
            Request::new(route, LightMethod::Get).params(Some(vec![("with_localizations", "true".into())]));
        // An app with Activities has an Entry Point command, and an overwrite that leaves it out is refused.
        let mut commands: Vec<Value> = rest.call_once(listing).await?.json()?;
        commands.retain(|command| command["type"] == ENTRY_POINT);
        commands.extend(
            COMMANDS.iter().map(|spec| json!(definition(spec, application.has(PortalSetting::UserInstalls)))),
        );
        rest.call_once(Request::new(route, LightMethod::Put).body(json_body(&commands))).await
    };
    if retry_until_ok("Failed to register the slash commands", attempt).await.is_ok() {
        tracing::info!("The slash commands are registered");
    }
}

/// A command's definition in Discord's format, with its options and translated descriptions.
fn definition(spec: &Spec, has_user_install: bool) -> CreateCommand {
    let mut installs = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    if has_user_install {
        installs.push(InstallationContext::User);
        contexts.push(InteractionContext::PrivateChannel);
    }
    let options = spec.params.iter().map(|param| {
        let option = |kind| {
            let summary = |language| view::option_summary(param, language);
            let option = CreateCommandOption::new(kind, param.name, summary(Language::ENGLISH))
                .required(param.required);
            translations().fold(option, |option, it| option.description_localized(it.locale(), summary(it)))
        };
        let one_of = |names: &[&str]| {
            names.iter().fold(option(Kind::String), |option, &name| option.add_string_choice(name, name))
        };
        match param.input {
            Input::Text | Input::Players => option(Kind::String),
            Input::Size(dimension) => {
                let (least, most) = dimension.range().into_inner();
                option(Kind::Integer).min_int_value(least.into()).max_int_value(most.into())
            }
            Input::Count => option(Kind::Integer).min_int_value(0),
            Input::Player => option(Kind::User),
            Input::Switch(..) => option(Kind::Boolean),
            Input::OneOf(names) => one_of(names),
            Input::Topic => one_of(&Topic::ALL.map(|(_, name)| name)),
            Input::Language => Language::all().fold(one_of(&[AUTOMATIC_LANGUAGE]), |option, it| {
                option.add_string_choice(it.name(), it.code())
            }),
        }
    });
    let summary = |language| view::command_summary(spec, language);
    let command = CreateCommand::new(spec.name).description(summary(Language::ENGLISH));
    let command =
        translations().fold(command, |command, it| command.description_localized(it.locale(), summary(it)));
    command.integration_types(installs).contexts(contexts).set_options(options.collect())
}

/// Every language but English.
fn translations() -> impl Iterator<Item = Language> {
    Language::all().filter(|&language| language != Language::ENGLISH)
}

/// Parses an incoming slash command.
pub fn parse(data: &Data) -> Result<Command, Mistake> {
    let spec = data.name.and_then(Spec::named).ok_or(Mistake::UnknownButton)?;
    parse_slash(spec, |param| {
        let given = data.options.iter().flatten().find(|option| option.name == param.name)?;
        Some(match (&given.value, param.input) {
            (Value::Bool(on), Input::Switch(yes, no)) => if *on { yes } else { no }.to_owned(),
            (Value::Number(number), _) => number.to_string(),
            (Value::String(user), Input::Player) => format!("<@{user}>"),
            (Value::String(text), _) => text.clone(),
            _ => return None,
        })
    })
}
