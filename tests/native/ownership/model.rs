//! Who should own what on one device, kept as plain sets with no storage behind them.

use std::collections::{BTreeMap, BTreeSet};

pub const GUEST: &str = "Guest";

/// A person, or the guest.
#[derive(Clone, Debug, Default)]
pub struct Human {
    /// When they were given their present name.
    pub named_at: u32,
    pub removed: bool,
    /// The ids that they registered with. Two humans who share one are the same.
    pub registrations: BTreeSet<String>,
    /// The ids that they played under as a guest or a friend, and whether they did so in person
    /// rather than finding the id in a guest's backup.
    pub played_as: BTreeMap<String, bool>,
}

impl Human {
    fn join(&mut self, other: Self) {
        self.named_at = self.named_at.max(other.named_at);
        self.removed &= other.removed;
        self.registrations.extend(other.registrations);
        for (id, in_person) in other.played_as {
            *self.played_as.entry(id).or_default() |= in_person;
        }
    }
}

/// Something that can be owned: `game ID SEAT`, `win ID`, `daily DATE` or `rival NAME`.
pub type Item = String;

#[derive(Clone, Debug, Default)]
pub struct Model {
    /// Everyone by name. Equal names are one person.
    pub humans: BTreeMap<String, Human>,
    /// Each item, with the id that it was earned under.
    pub items: BTreeSet<(Item, String)>,
}

impl Model {
    pub fn add(&mut self, name: &str, human: Human) {
        self.humans.entry(name.to_owned()).or_insert_with(|| human.clone()).join(human);
    }

    /// Whoever has the best right to `id`: the one who registered with it, then a person who played
    /// under it, the guest who did, a person who restored it, and the guest who did.
    pub fn owner(&self, id: &str) -> Option<&str> {
        let right = |(name, human): (&'_ String, &'_ Human)| match human.played_as.get(id) {
            _ if human.registrations.contains(id) => Some(0),
            Some(in_person) => Some(if *in_person { 1 } else { 3 } + usize::from(name == GUEST)),
            None => None,
        };
        let claims = self
            .humans
            .iter()
            .filter_map(|it| Some((right(it)?, it.1.registrations.first(), it.0)));
        claims.min().map(|(_, _, name)| name.as_str())
    }

    /// Each item with the name of its owner. A guest's win is not shown, so it is left out.
    pub fn ownership(&self) -> BTreeSet<(Item, String)> {
        let owned =
            self.items.iter().filter_map(|(item, id)| Some((item.clone(), self.owner(id)?)));
        let shown = owned.filter(|(item, name)| !(item.starts_with("win") && *name == GUEST));
        shown.map(|(item, name)| (item, name.to_owned())).collect()
    }

    /// Has each human forget the ids that someone else has a better right to.
    pub fn settle(&mut self) {
        let before = self.clone();
        for (name, human) in &mut self.humans {
            human.played_as.retain(|id, _| before.owner(id) == Some(name));
        }
    }

    pub fn rename(&mut self, from: &str, to: &str, now: u32) {
        let human = self.humans.remove(from).unwrap_or_default();
        self.add(to, Human { named_at: now, ..human });
    }

    /// Takes the games that `is_meant` picks from the player called `name`.
    pub fn remove_from_history(&mut self, name: &str, is_meant: impl Fn(&str) -> bool) {
        let game_of = |item: &str| item.strip_prefix("game ")?.split(' ').next().map(str::to_owned);
        let before = self.clone();
        let is_theirs = |(item, id): &(Item, String)| {
            game_of(item).is_some_and(|game| is_meant(&game)) && before.owner(id) == Some(name)
        };
        let dropped: Vec<_> = before.items.iter().filter(|it| is_theirs(it)).collect();
        self.items.retain(|it| !is_theirs(it));
        for game in dropped.iter().map(|(item, _)| game_of(item)) {
            let is_kept =
                |(item, id): &(Item, String)| game_of(item) == game && before.owner(id).is_some();
            if !self.items.iter().any(is_kept) {
                self.items.retain(|(item, _)| game_of(item) != game);
            }
        }
    }

    pub fn delete(&mut self, name: &str) {
        self.remove_from_history(name, |_| true);
        let before = self.clone();
        self.items.retain(|(_, id)| before.owner(id) != Some(name));
        self.humans.remove(name);
    }

    pub fn restore(&mut self, backup: &Self) {
        let mut all: Vec<_> = std::mem::take(&mut self.humans).into_iter().collect();
        for (mut name, mut human) in backup.humans.clone() {
            if name == GUEST {
                human.played_as.values_mut().for_each(|in_person| *in_person = false);
            }
            while let Some(index) =
                all.iter().position(|(_, it)| !it.registrations.is_disjoint(&human.registrations))
            {
                let (own_name, own) = all.remove(index);
                if (own.named_at, &own_name) > (human.named_at, &name) {
                    name = own_name;
                }
                human.join(own);
            }
            all.push((name, human));
        }
        all.into_iter().for_each(|(name, human)| self.add(&name, human));
        self.items.extend(backup.items.iter().cloned());
        self.settle();
    }
}
