//! The people registered on this device, and which of them is playing.

use super::Store;
use super::seal::fields;
use crate::engine::high_card::Person;

pub(super) const PERSON: &str = "parlour.person.";
const CURRENT: &str = "parlour.player";

pub(super) fn decode(body: &str) -> Option<Person> {
    let [first, last, country] = fields(body)?;
    Person::new(first, last, country).ok()
}

impl Store {
    fn person(&self, id: &str) -> Option<(String, Person)> {
        Some((id.to_owned(), self.read(&[PERSON, id].concat(), decode)?))
    }

    /// Everyone with their id, roughly by name, in an order that does not change.
    pub fn people(&self) -> Vec<(String, Person)> {
        let keys = self.keys(PERSON);
        let person = |key: &String| self.person(key.strip_prefix(PERSON)?);
        crate::order::sorted(keys.iter().filter_map(person).collect(), |(id, person)| {
            let letters = person.details()[0].bytes().chain([0; 8]).take(8);
            let name = letters.fold(0, |key, letter| key << 8 | u64::from(letter));
            (name, super::checksum(&[id]).into())
        })
    }

    /// The id and information of whoever is playing, or `None` for a guest.
    pub fn player(&self) -> Option<(String, Person)> {
        self.person(&self.body(CURRENT)?)
    }

    /// Makes the person with this `id` the player, or with `None` a guest.
    pub fn switch_player(&self, id: Option<&str>) {
        match id {
            Some(id) => self.write(CURRENT, id),
            None => self.remove(CURRENT),
        }
    }

    /// Saves `person` under `id`, and makes them the player.
    pub fn save_person(&self, id: &str, person: &Person) {
        self.write(&[PERSON, id].concat(), &person.details().join("\t"));
        self.switch_player(Some(id));
    }

    /// Forgets the person with this `id`. Their games and scoreboard rows stay.
    pub fn remove_person(&self, id: &str) {
        self.remove(&[PERSON, id].concat());
        if self.body(CURRENT).is_some_and(|current| current == id) {
            self.switch_player(None);
        }
    }
}
