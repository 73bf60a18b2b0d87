//! The ids of buttons and forms on Discord: a [`Button`], and after slashes what only this front end needs to know.

use crate::command::{Button, Form, Mistake};
use crate::game::EventId;

/// On the buttons of a message that holds several answers, which a press must not overwrite.
pub const MERGED: &str = "/merged";

/// serenity drops the fields of a form's submit that tell whether the bot is in the chat, so its id carries that.
pub const GUEST: &str = "/guest";

pub fn of_button(button: Button, is_merged: bool) -> String {
    format!("{button}{}", if is_merged { MERGED } else { "" })
}

/// A phone keeps what was typed under a form's id, and shows it in the next form of that id. So each id has the
/// interaction that `opened` it.
pub fn of_form(form: Form, is_guest: bool, opened: EventId) -> String {
    format!("{}/{opened}{}", Button::Open(form), if is_guest { GUEST } else { "" })
}

pub fn parse_button(id: &str) -> Result<Button, Mistake> {
    Button::parse(id.split('/').next().unwrap_or_default())
}

pub fn parse_form(id: &str) -> Result<Form, Mistake> {
    match parse_button(id)? {
        Button::Open(form) => Ok(form),
        _ => Err(Mistake::UnknownButton),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::{NewGame, parse_options};

    #[test]
    fn the_longest_ids_fit_and_released_ones_keep_their_meaning() {
        let options = parse_options("-n 12 -c 9 -r 100 --no-repeats --no-hard --shared --no-turns").unwrap();
        let event = EventId(i64::MAX as u64);
        let form = of_form(Form::SetCode(options), true, event);
        assert!(form.len() <= 100 && parse_form(&form) == Ok(Form::SetCode(options)));
        let anew = Button::StartAnew(event, NewGame::SetByAsker(options));
        let button = of_button(anew, true);
        assert!(button.len() <= 100 && parse_button(&button) == Ok(anew));
        for id in ["guess:7:2", "guess:7:2/guest"] {
            assert_eq!(parse_form(id), Ok(Form::Guess(EventId(7), 2)));
        }
    }
}
