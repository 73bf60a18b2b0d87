//! Slash commands, both ways: registered from the table of commands, and spelled out as text for the one parser.

use serenity::all::{
    CommandData, CommandDataOptionValue as Value, CommandOptionType as Kind, CreateCommand,
    CreateCommandOption, InstallationContext, InteractionContext,
};
use serenity::http::{LightMethod, Request, Route};

use super::rest::persist;
use super::{Application, Rest, payload};
use crate::command::{COMMANDS, Command, Input, Mistake, Spec, Topic};

pub async fn register(rest: &Rest, application: &Application) {
    let commands: Vec<_> =
        COMMANDS.iter().map(|spec| definition(spec, application.has_user_install)).collect();
    let route = Route::Commands { application_id: application.id };
    let request = Request::new(route, LightMethod::Put).body(payload::json(&commands));
    drop(commands);
    let attempt = || rest.call_once(request.clone());
    if persist("Could not register the slash commands", attempt).await.is_ok() {
        tracing::info!("The slash commands are registered");
    }
}

fn definition(spec: &Spec, has_user_install: bool) -> CreateCommand {
    let mut installs = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    if has_user_install {
        installs.push(InstallationContext::User);
        contexts.push(InteractionContext::PrivateChannel);
    }
    let options = spec.params.iter().map(|param| {
        let option =
            |kind| CreateCommandOption::new(kind, param.name, param.summary).required(param.required);
        let one_of = |names: &[&str]| {
            names.iter().fold(option(Kind::String), |option, &name| option.add_string_choice(name, name))
        };
        match param.input {
            Input::Text => option(Kind::String),
            Input::Size(dimension) => {
                let (least, most) = dimension.range().into_inner();
                option(Kind::Integer).min_int_value(least.into()).max_int_value(most.into())
            }
            Input::Count => option(Kind::Integer).min_int_value(0),
            Input::Player => option(Kind::User),
            Input::Switch(..) => option(Kind::Boolean),
            Input::Scope => one_of(&["solo", "shared"]),
            Input::Topic => one_of(&Topic::ALL.map(|(_, name)| name)),
        }
    });
    let command = CreateCommand::new(spec.name).description(spec.summary);
    command.integration_types(installs).contexts(contexts).set_options(options.collect())
}

pub fn parse(data: &CommandData) -> Result<Command, Mistake> {
    let spec = Spec::named(&data.name).ok_or(Mistake::UnknownButton)?;
    // In the table's order, whatever order they were filled in.
    let spelled = spec.params.iter().filter_map(|param| {
        let value = match (&data.options.iter().find(|option| option.name == param.name)?.value, param.input)
        {
            (Value::Boolean(on), Input::Switch(yes, no)) => if *on { yes } else { no }.to_owned(),
            (Value::Integer(number), _) => number.to_string(),
            (Value::User(user), _) => format!("<@{user}>"),
            (Value::String(text), _) => text.clone(),
            _ => return None,
        };
        Some(format!("{}{value}", param.lead))
    });
    spec.parse(&spelled.collect::<Vec<_>>().join(" "))
}
