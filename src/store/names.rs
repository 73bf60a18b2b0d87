//! Reads the names that were last seen in a server or group chat.

use super::Result;
use super::reader::Reader;
use super::statement::{sql, text};
use crate::game::{Name, Person, UserId};

pub struct Names(pub(super) Reader);

impl Names {
    /// `None` for one who is no member there.
    pub async fn member(&self, community: u64, id: UserId) -> Result<Option<Person>> {
        let rows = self
            .0
            .rows(sql!("SELECT name FROM members WHERE community = $1 AND player = $2", community, id))
            .await?;
        let person = |row| Ok(Person { id, name: text(row, "name")?.as_deref().and_then(Name::new) });
        rows.first().map(person).transpose()
    }

    /// One query at a time, so that a long list holds up no other read.
    pub async fn fill_in(&self, community: u64, people: Vec<&mut Person>) -> Result<()> {
        for person in people {
            person.name = self.member(community, person.id).await?.and_then(|member| member.name);
        }
        Ok(())
    }
}
