//! The `custom_id`s of buttons and forms (modals). An id is a [`Button`] as text, followed by slash-separated
//! suffixes that only the Discord front end reads.

use crate::command::{Button, Form, Mistake};
use crate::game::EventId;

/// The suffix on the buttons of a message that holds several answers. A press must not overwrite such a
/// message.
pub const MERGED: &str = "/merged";

/// The suffix on a form that was opened where the app is only user-installed, so the bot is not in the chat.
/// The id has to record this, since serenity drops the fields of a submitted form that say how the app is
/// installed.
pub const USER_INSTALL: &str = "/guest";

/// The id of a button. `is_merged` says that its message holds several answers.
pub fn of_button(button: Button, is_merged: bool) -> String {
    format!("{button}{}", if is_merged { MERGED } else { "" })
}

/// The id of a form. It includes the interaction that `opened` the form, to be unique: Discord's mobile apps
/// cache typed text by form id, and would show it in the next form with that id.
pub fn of_form(form: Form, is_user_install: bool, opened: EventId) -> String {
    format!("{form}/{opened}{}", if is_user_install { USER_INSTALL } else { "" })
}

pub fn parse_button(id: &str) -> Result<Button, Mistake> {
    Button::parse(id.split('/').next().unwrap_or_default())
}

pub fn parse_form(id: &str) -> Result<Form, Mistake> {
    id.split('/').next().and_then(Form::parse).ok_or(Mistake::UnknownButton)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::{NewGame, parse_options};

    #[test]
    fn the_longest_ids_fit() {
        let options = parse_options("-n 12 -c 9 -r 100 --no-repeats --no-hard --shared --no-turns").unwrap();
        let event = EventId(i64::MAX as u64);
        let form = of_form(Form::SetCode(options), true, event);
        assert!(form.len() <= 100 && parse_form(&form) == Ok(Form::SetCode(options)));
        let anew = Button::StartAnew(event, NewGame::SetByPlayer(options));
        let button = of_button(anew, true);
        assert!(button.len() <= 100 && parse_button(&button) == Ok(anew));
    }
}
