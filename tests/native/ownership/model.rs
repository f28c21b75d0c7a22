//! Who should have what on one device, kept as plain sets with no storage behind them.

use std::collections::BTreeSet;

/// Something that a player can have: `game ID SEAT`, `win ID`, `daily DATE` or `rival SENDER`.
pub type Item = String;

/// A player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Human {
    /// Their first name, last name and country. The guest's are empty.
    pub details: [String; 3],
    /// When they were given those.
    pub named_at: u64,
    pub removed: bool,
    /// What tells them apart across devices. Two humans who share one are the same.
    pub ids: BTreeSet<String>,
    pub items: BTreeSet<Item>,
}

impl Human {
    pub fn is_guest(&self) -> bool {
        self.details[0].is_empty()
    }

    pub fn is_registered(&self) -> bool {
        self.details.iter().all(|detail| !detail.is_empty())
    }

    pub fn has_details(&self, details: &[String; 3]) -> bool {
        self.details.join("/").eq_ignore_ascii_case(&details.join("/"))
    }

    pub fn join(&mut self, other: Self) {
        if (other.named_at, &other.details) > (self.named_at, &self.details) {
            (self.named_at, self.details) = (other.named_at, other.details);
        }
        self.removed &= other.removed;
        self.ids.extend(other.ids);
        self.items.extend(other.items);
    }
}

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub humans: Vec<Human>,
}

impl Model {
    pub fn find(&self, id: &str) -> Option<&Human> {
        self.humans.iter().find(|human| human.ids.contains(id))
    }

    /// Takes out whoever has this `id`.
    pub fn take(&mut self, id: &str) -> Human {
        self.humans.extract_if(.., |human| human.ids.contains(id)).next().unwrap_or_default()
    }

    /// Adds `humans`, joining those who share an id, and then those with the same three details.
    pub fn add(&mut self, humans: impl IntoIterator<Item = Human>) {
        self.humans.extend(humans);
        self.join_where(|one, other| !one.ids.is_disjoint(&other.ids));
        self.join_where(|one, other| {
            (one.is_registered() || one.is_guest()) && one.has_details(&other.details)
        });
    }

    fn join_where(&mut self, is_same: fn(&Human, &Human) -> bool) {
        for mut human in std::mem::take(&mut self.humans) {
            while let Some(index) = self.humans.iter().position(|it| is_same(it, &human)) {
                human.join(self.humans.remove(index));
            }
            self.humans.push(human);
        }
    }

    /// Gives `item` to whoever has this `id`.
    pub fn give(&mut self, id: &str, item: Item) {
        self.humans.iter_mut().find(|it| it.ids.contains(id)).expect(id).items.insert(item);
    }

    /// The players who can be chosen and have this first `name`.
    pub fn called(&self, name: &str) -> Vec<&Human> {
        let is_called = |it: &&Human| !it.removed && it.details[0].eq_ignore_ascii_case(name);
        self.humans.iter().filter(is_called).collect()
    }

    /// Adds a `backup`. Its guest's items go to `heir`, unless that guest is known here.
    pub fn restore(&mut self, backup: &Self, heir: &str) {
        let (guests, named): (Vec<_>, Vec<_>) =
            backup.humans.iter().cloned().partition(Human::is_guest);
        for guest in guests {
            let known = guest.ids.iter().find(|id| self.find(id).is_some());
            guest.items.into_iter().for_each(|it| self.give(known.map_or(heir, |id| id), it));
        }
        self.add(named);
    }

    /// What the pages should show. A win is shown only for someone who has registered.
    pub fn shown(&self) -> Vec<Shown> {
        let shown = self.humans.iter().filter(|it| !it.is_guest() || !it.items.is_empty());
        sorted(shown.map(|human| {
            let is_shown = |item: &&Item| human.is_registered() || !item.starts_with("win");
            (
                human.details.clone(),
                human.removed,
                human.items.iter().filter(is_shown).cloned().collect(),
            )
        }))
    }
}

/// A player's details, whether they were removed, and their items.
pub type Shown = ([String; 3], bool, BTreeSet<Item>);

/// `players` in order, without a guest who has nothing to show.
pub fn sorted(players: impl Iterator<Item = Shown>) -> Vec<Shown> {
    let mut players: Vec<_> =
        players.filter(|it| !it.0[0].is_empty() || !it.2.is_empty()).collect();
    players.sort();
    players
}
