//! The people registered on this device, the guest, and which of them is playing.
//!
//! What a player owns carries an id, and a player answers to several: their own, the guest's that
//! they registered from, and theirs on another device. So a change of hands is one small write.

use super::kind::Kind;
use super::seal::{Unreadable, fields};
use super::{Store, released};
use crate::engine::Person;

pub(super) static PERSON: Kind = Kind {
    check: |body| decode(body).map(drop),
    noun: "player",
    own: "details of a player",
    ..Kind::plain("parlour.person.")
};

/// A further id of the person whose id it holds, or of the guest if it is empty.
pub(super) static ALIAS: Kind = Kind {
    place: |kind, backend, key, person| {
        let here = kind.stored(backend, key);
        let is_news = here.is_none_or(|here| here.is_empty() && !person.is_empty());
        is_news.then(|| key.to_owned())
    },
    ..Kind::plain("parlour.alias.")
};

pub(super) static PLAYER: Kind = Kind { own: "choice of player", ..Kind::plain("parlour.player") };

fn decode(body: &str) -> Result<Person, Unreadable> {
    let [first, last, country] = fields(body)?;
    Ok(Person::new(first, last, country)?)
}

/// Someone whom games belong to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Their details; `None` for the guest, and for someone who has been removed.
    pub person: Option<Person>,
    ids: Vec<String>,
}

impl Player {
    /// The id to give to what they begin now. It is empty for a guest who has never played.
    pub fn id(&self) -> &str {
        let is_own = |id: &&String| ![released::GUEST, released::ANYONE].contains(&id.as_str());
        self.ids.iter().find(is_own).map_or("", String::as_str)
    }

    /// Whether they answer to `id`.
    pub fn is(&self, id: &str) -> bool {
        self.ids.iter().any(|own| own == id)
    }

    /// Their first name, or "Guest".
    pub fn first_name(&self) -> &str {
        self.person.as_ref().map_or("Guest", |it| it.details()[0])
    }

    pub(super) fn ids(&self) -> &[String] {
        &self.ids
    }
}

impl Store {
    /// Everyone who is registered, by name, and last the guest. Equal details make one person.
    pub fn people(&self) -> Vec<Player> {
        let keys = self.keys();
        let mut people: Vec<Player> = Vec::new();
        for id in keys.iter().filter_map(|key| PERSON.name(key)) {
            let person = self.read(&PERSON, id, decode);
            let Some(details) = person.as_ref().map(Person::details) else {
                continue;
            };
            let place = people
                .partition_point(|it| it.person.as_ref().map(Person::details) < Some(details));
            if people.get(place).is_none_or(|it| it.person != person) {
                people.insert(place, Player { person, ids: Vec::new() });
            }
            people[place].ids.push(id.to_owned());
        }
        let guest = people.len();
        people.push(Player { person: None, ids: Vec::new() });
        for alias in keys.iter().filter_map(|key| ALIAS.name(key)) {
            let id = self.text(&ALIAS, alias).unwrap_or_default();
            let place = people.iter().position(|player| player.is(&id));
            people[place.unwrap_or(guest)].ids.push(alias.to_owned());
        }
        for place in 0..people.len() {
            let implied = match &people[place].person {
                Some(person) => vec![released::id_of(&person.details())],
                None => vec![released::GUEST.to_owned(), released::ANYONE.to_owned()],
            };
            for id in implied {
                if people.iter().all(|player| !player.is(&id)) {
                    people[place].ids.push(id);
                }
            }
        }
        people
    }

    /// Whoever is playing.
    pub fn player(&self) -> Player {
        let (id, mut people) = (self.text(&PLAYER, "").unwrap_or_default(), self.people());
        let place = people.iter().position(|player| player.is(&id));
        people.swap_remove(place.unwrap_or(people.len() - 1))
    }

    /// Whoever is playing, ready to own something: a guest who has no id gets the `new_id`.
    pub fn enrolled_player(&self, new_id: &dyn Fn() -> String) -> Player {
        let mut player = self.player();
        if player.id().is_empty() {
            player.ids.push(new_id());
            self.write(&ALIAS, player.id(), "");
        }
        player
    }

    /// Whoever answers to `id`, or else someone nameless who answers to it alone.
    pub fn owner(&self, id: &str) -> Player {
        let known = self.people().into_iter().find(|player| player.is(id));
        known.unwrap_or_else(|| Player { person: None, ids: vec![id.to_owned()] })
    }

    /// Has `player` be the one who is playing.
    pub fn switch_player(&self, player: &Player) {
        self.choose(player.person.is_some().then(|| player.id()));
    }

    /// Leaves the first release's unclaimed games to the guest. Otherwise a migration would take
    /// whoever is playing by then for their player.
    pub(super) fn close_claims(&self) {
        if self.text(&ALIAS, released::ANYONE).is_none() {
            self.write(&ALIAS, released::ANYONE, "");
        }
    }

    fn choose(&self, id: Option<&str>) {
        self.close_claims();
        match id {
            Some(id) => self.write(&PLAYER, "", id),
            None => self.remove(&PLAYER, ""),
        }
    }

    /// Registers `person` under `id`, and has them play. A guest takes their games with them.
    pub fn register(&self, id: &str, person: &Person) {
        let before = self.player();
        self.write(&PERSON, id, &person.details().join("\t"));
        for alias in before.ids.iter().filter(|_| before.person.is_none()) {
            self.write(&ALIAS, alias, id);
        }
        self.choose(Some(id));
    }

    /// Gives `player` the details of `person`.
    pub fn correct(&self, player: &Player, person: &Person) {
        // What the first release stored under the old details stays theirs.
        let by_name = player.person.as_ref().map(|old| released::id_of(&old.details()));
        if let Some(alias) = by_name.filter(|alias| player.is(alias)) {
            self.write(&ALIAS, &alias, player.id());
        }
        for id in player.ids.iter().filter(|id| self.text(&PERSON, id).is_some()) {
            self.write(&PERSON, id, &person.details().join("\t"));
        }
    }

    /// Whether someone was chosen under the first release, and has yet to be given its games.
    pub(super) fn is_migration_due(&self) -> bool {
        self.text(&ALIAS, released::ANYONE).is_none() && self.text(&PLAYER, "").is_some()
    }

    /// Gives the first release's games that name nobody to whoever was playing then. Those played
    /// as a guest go too if nobody else is registered.
    pub(super) fn migrate_guest(&self) {
        if !self.is_migration_due() {
            return;
        }
        let player = self.player();
        let is_alone = self.people().iter().filter(|it| it.person.is_some()).count() == 1;
        if player.person.is_some() {
            if is_alone {
                self.write(&ALIAS, released::GUEST, player.id());
            }
            self.write(&ALIAS, released::ANYONE, player.id());
        }
    }
}
