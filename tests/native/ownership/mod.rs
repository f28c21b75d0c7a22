//! Two devices go through random plays, changes to people, backups, restores and failing writes.
//! After each step every game and result must belong to whoever the model says.

mod model;

use crate::device::*;
use crate::interrupted::{Failure, Interrupted};
use crate::portable::{card_settings, friends};
use crate::rivals::challenge_from;
use model::{GUEST, Human, Item, Model};
use parlour::engine::high_card::{Mode, declare_winner};
use parlour::engine::{AnyGame, Stream};
use parlour::testing::site::*;
use std::collections::BTreeSet;
use std::rc::Rc;

const RUNS: u64 = 48;
const STEPS: usize = 40;
/// Few names, so that people often share one.
const NAMES: [&str; 4] = ["Ada", "Ben", "Cy", "Di"];
const FIXTURES: [(&str, &str); 3] = [
    ("release-1/storage.json", "release-1/backup.json"),
    ("release-2/storage.json", "release-2/backup.json"),
    ("release-2/upgraded-storage.json", "release-2/upgraded-backup.json"),
];

fn name_of(player: &Player) -> String {
    let details = player.person.as_ref().map(|person| person.details().join("/"));
    details.map_or(GUEST.to_owned(), |details| details.replace("/Moreno/Chile", ""))
}

/// Everything in `store` that can be owned, with the id that it carries.
fn items(store: &Store) -> BTreeSet<(Item, String)> {
    let mut items = BTreeSet::new();
    for game in store.listings() {
        let seats = game.owners.iter().enumerate().filter(|(_, id)| !id.is_empty());
        items.extend(seats.map(|(seat, id)| (format!("game {} {seat}", game.id), id.clone())));
    }
    items
}

/// Each item that the pages would show from `store`, with the name of its owner.
fn ownership(store: &Store) -> BTreeSet<(Item, String)> {
    let roster = store.roster();
    let owned = |(item, id): (Item, String)| Some((item, name_of(roster.owner(&id)?)));
    let mut shown: BTreeSet<_> = items(store).into_iter().filter_map(owned).collect();
    for row in read_scoreboard(store) {
        shown.insert((
            format!("win {}", row.game),
            name_of(roster.with_details(&row.winner).unwrap()),
        ));
    }
    for player in roster.everyone() {
        let results = DailyResults::of(store, player);
        let days = (1..=31).map(december).filter(|&day| results.on(day).is_some());
        shown.extend(days.map(|day| (format!("daily {day}"), name_of(player))));
        let rivals =
            rivals_of(store, player).into_iter().filter(|it| it.sender.starts_with("rival"));
        shown.extend(rivals.map(|rival| (format!("rival {}", rival.sender), name_of(player))));
    }
    shown
}

/// The model of a fixture's device. `migration.rs` checks that its owners are the right ones.
fn model_of(device: &Memory) -> Model {
    let store = started(device);
    let mut model = Model { items: items(&store), ..Model::default() };
    for key in device.keys() {
        match key.split('.').collect::<Vec<_>>()[1..] {
            ["scoreboard", game, id] => model.items.insert((format!("win {game}"), id.to_owned())),
            ["daily", date, id] => model.items.insert((format!("daily {date}"), id.to_owned())),
            _ => false,
        };
    }
    for player in store.roster().everyone() {
        let registrations = player.registered_id().map(str::to_owned).into_iter().collect();
        let ids = model.items.iter().map(|(_, id)| id).filter(|id| player.owns(id));
        let played_as = ids.map(|id| (id.clone(), true)).collect();
        model.add(
            &name_of(player),
            Human { named_at: 0, removed: !player.is_active(), registrations, played_as },
        );
    }
    model
}

struct Device {
    memory: Memory,
    model: Model,
}

type Backup = (Entries, Model);

struct Run {
    random: Stream,
    backups: Vec<Backup>,
    log: Vec<String>,
}

impl Run {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.random.below(choices.len() as u32) as usize).cloned()
    }

    fn new_device(&mut self) -> Device {
        let Some((storage, backup)) = self.pick(&FIXTURES).filter(|_| self.random.below(2) == 0)
        else {
            return Device { memory: Memory::default(), model: Model::default() };
        };
        self.log.push(format!("start from {storage}"));
        let memory = device_of(entries_of(&fixture(storage)));
        let model = model_of(&device_of(entries_of(&fixture(storage))));
        self.backups.push((entries_of(&fixture(backup)), model.clone()));
        let _ = repair(
            &Interrupted::after(self.random.below(90) as usize, Failure::Closed, &memory).tab(),
        );
        started(&memory);
        Device { memory, model }
    }

    /// Does one random thing on `device`. One time in three its writes fail part-way.
    fn step(&mut self, device: &mut Device) {
        let failure = self.pick(&[Failure::Full, Failure::Closed]).unwrap();
        let writes =
            if self.random.below(3) == 0 { self.random.below(7) as usize } else { usize::MAX };
        self.log.push(format!("  {failure:?} after {writes} writes"));
        let backend = Interrupted::after(writes, failure, &device.memory);
        let tab = Services { store: Rc::new(backend.tab()), ..open_tab(&device.memory) };
        let mut after = device.model.clone();
        let repeat = match self.random.below(16) {
            0..=5 => self.play(&tab, &mut after),
            6 => self.clear(&tab, &mut after),
            7..=11 => self.change_people(&tab, &mut after),
            12 => {
                self.log.push("back up".into());
                self.backups.push((export(&device.memory.tab()), device.model.clone()));
                None
            }
            _ => self.restore(&tab, &mut after),
        };
        let before = device.model.ownership();
        match repeat {
            _ if backend.writes_left.get() > 0 => device.model = after,
            // A change to people happens whole or not at all.
            None => {
                let store = started(&device.memory);
                if people(&store) == people_in(&after)
                    && ownership(&store) == after.ownership()
                    && has_registrations(&store, &after)
                {
                    device.model = after;
                }
            }
            // Anything else may stop half-way, but takes nothing from anyone, and can be done again.
            Some(repeat) => {
                let items = |owned: BTreeSet<(Item, String)>| {
                    owned.into_iter().map(|it| it.0).collect::<BTreeSet<_>>()
                };
                let kept = &items(before) & &items(after.ownership());
                assert!(
                    items(ownership(&started(&device.memory))).is_superset(&kept),
                    "{:#?}",
                    self.log
                );
                backend.writes_left.set(usize::MAX);
                tab.store.refresh();
                repeat(&tab);
                device.model = after;
            }
        }
        self.check(device);
    }

    fn check(&self, device: &Device) {
        let store = started(&device.memory);
        let (shown, expected) = (ownership(&store), device.model.ownership());
        assert!(
            shown == expected,
            "extra {:?}, missing {:?} after {:#?}",
            &shown - &expected,
            &expected - &shown,
            self.log
        );
        assert_eq!(people(&store), people_in(&device.model), "{:#?}", self.log);
        assert_eq!(
            items(&store),
            device.model.items.iter().filter(|it| it.0.starts_with("game")).cloned().collect(),
            "{:#?}",
            self.log
        );
        assert_eq!(store.problems(), StorageProblems::default());
    }

    fn play(&mut self, tab: &Services, model: &mut Model) -> Option<Repeat> {
        let (roster, id) = (tab.store.roster(), tab.owner_id());
        let host = name_of(roster.current());
        if host == GUEST {
            let is_known = |backup: &Backup| backup.1.owner(&id).is_some();
            assert!(!self.backups.iter().any(is_known), "a guest plays on under an id in a backup");
            model.add(GUEST, Human { played_as: [(id.clone(), true)].into(), ..Human::default() });
        }
        let settings = card_settings(tick(), 2, 1, Mode::Classic);
        let game = match self.random.below(5) {
            0 => {
                let sender = format!("rival{}", tick());
                let rival = challenge_from(&sender, &sender, 1);
                self.log.push(format!("{host} opens a link"));
                model.items.insert((format!("rival {}", rival.sender), id.clone()));
                add_rival(&tab.store, &id, &rival);
                return Some(Box::new(|_| {}));
            }
            1 => {
                let day = 10 + self.random.below(3);
                if first_try(&tab.store, roster.current(), december(day)).is_none() {
                    model.items.insert((format!("daily {}", december(day)), id.clone()));
                }
                tab.new_game(daily(day))
            }
            2 => tab.new_game(settings.into()),
            _ => {
                let others = roster.active().filter(|it| *it != roster.current());
                let friend =
                    self.pick(&others.map(Player::registered_id).collect::<Vec<_>>()).flatten();
                let mut game =
                    tab.new_game(settings.with_friends(friends(&["Friend"])).unwrap().into());
                game.owners.push(friend.map_or(format!("friend{}", tick()), str::to_owned));
                game
            }
        };
        let game = finish(tab, SavedGame { counts: true, ..game });
        self.log.push(format!("{host} plays {} with {:?}", game.id, game.owners));
        let AnyGame::HighCard(cards) = game.record.game() else { unreachable!() };
        for (seat, id) in game.owners.iter().enumerate() {
            model.items.insert((format!("game {} {seat}", game.id), id.clone()));
            if game.slot().0 == "high-card"
                && declare_winner(cards.totals()).contains(&cards.humans()[seat])
            {
                model.items.insert((format!("win {}", game.id), id.clone()));
            }
        }
        // What did not fit is saved when there is room, with nothing more to do.
        Some(Box::new(|_| {}))
    }

    fn clear(&mut self, tab: &Services, model: &mut Model) -> Option<Repeat> {
        let (player, mut games) = (tab.store.player(), tab.store.listings());
        games.retain(|game| game.seat_of(&player).is_some() && self.random.below(2) == 0);
        self.log.push(format!("{} clears {} games", name_of(&player), games.len()));
        model.remove_from_history(&name_of(&player), |id| games.iter().any(|game| game.id == id));
        tab.store.remove_from_history(&player, &games);
        Some(Box::new(move |tab| tab.store.remove_from_history(&player, &games)))
    }

    fn change_people(&mut self, tab: &Services, model: &mut Model) -> Option<Repeat> {
        let (store, now, roster) = (&tab.store, tick(), tab.store.roster());
        let (name, new_id) = (self.pick(&NAMES)?, format!("person{now}"));
        let registration =
            Human { named_at: now, registrations: [new_id.clone()].into(), ..Human::default() };
        let chosen = self.pick(&roster.active().collect::<Vec<_>>())?;
        let unowned = items(store)
            .into_iter()
            .map(|(_, id)| id)
            .find(|id| id.starts_with("friend") && roster.owner(id).is_none());
        let _ = match (self.random.below(8), chosen.registered_id(), unowned) {
            (0 | 1, Some(id), _) => {
                self.log.push(format!("rename {} to {name}", name_of(chosen)));
                model.rename(&name_of(chosen), name, now);
                store.correct(id, &person(name), now.into())
            }
            (2, Some(id), _) => {
                self.log.push(format!("remove {}, keeping their games", name_of(chosen)));
                model.humans.get_mut(&name_of(chosen))?.removed = true;
                store.remove_person(id, false)
            }
            (3, Some(id), _) => {
                self.log.push(format!("remove {} with their games", name_of(chosen)));
                model.delete(&name_of(chosen));
                store.remove_person(id, true)
            }
            (4, _, Some(friend)) => {
                self.log.push(format!("{friend} registers as {name}"));
                model.add(
                    name,
                    Human { played_as: [(friend.clone(), true)].into(), ..registration },
                );
                store.register_friend(&new_id, &[friend], &person(name), now.into())
            }
            (5 | 6, ..) => {
                self.log.push(format!("switch to {}", name_of(chosen)));
                store.switch_player(chosen);
                Ok(())
            }
            _ => {
                self.log.push(format!("{} registers {name}", name_of(roster.current())));
                if roster.current().person.is_none() {
                    model.rename(GUEST, name, now);
                }
                model.add(name, registration);
                store.register(&new_id, &person(name), now.into())
            }
        };
        None
    }

    fn restore(&mut self, tab: &Services, model: &mut Model) -> Option<Repeat> {
        let index = self.random.below(self.backups.len() as u32) as usize;
        let (entries, backup) = self.backups.get(index)?.clone();
        self.log.push(format!("restore backup {index}"));
        model.restore(&backup);
        let restore = move |tab: &Services| {
            let mut restore = Restore::new(entries.clone());
            while restore.work(&tab.store, Room::ForAll).is_none() {}
        };
        restore(tab);
        Some(Box::new(restore))
    }
}

/// Does an interrupted step again.
type Repeat = Box<dyn Fn(&Services)>;

/// The name of each registered person, and whether they can be chosen.
fn people(store: &Store) -> Vec<(String, bool)> {
    let roster = store.roster();
    let people = roster.everyone().filter(|player| player.person.is_some());
    let mut people: Vec<_> = people.map(|player| (name_of(player), player.is_active())).collect();
    people.sort();
    people
}

fn people_in(model: &Model) -> Vec<(String, bool)> {
    let people = model.humans.iter().filter(|(name, _)| *name != GUEST);
    people.map(|(name, human)| (name.clone(), !human.removed)).collect()
}

fn has_registrations(store: &Store, model: &Model) -> bool {
    let roster = store.roster();
    model
        .humans
        .values()
        .flat_map(|human| &human.registrations)
        .all(|id| roster.owner(id).is_some())
}

/// Checks that copies of the `devices` agree once they have swapped backups twice.
fn assert_swapping_makes_them_agree(devices: &[Device; 2], log: &[String]) {
    let copies = devices
        .each_ref()
        .map(|it| device_of(it.memory.entries.borrow().clone().into_iter().collect()));
    // A guest keeps their games even if someone has registered with a copy of them elsewhere. The
    // devices can't know whether that is the same person until the guest registers too.
    for (own, other, name) in [(0, 1, "First"), (1, 0, "Second")] {
        let guest = devices[own].model.humans.get(GUEST).cloned().unwrap_or_default();
        let is_copied = |id| devices[other].model.owner(id).is_some_and(|name| name != GUEST);
        if guest.played_as.iter().any(|(id, &in_person)| in_person && is_copied(id)) {
            let tab = open_tab(&copies[own]);
            tab.store.switch_player(tab.store.roster().guest());
            register(&tab, name, name);
        }
    }
    swap_backups(copies.each_ref());
    let [one, other] = copies.each_ref().map(|device| {
        let store = device.tab();
        let results = |it: &Player| (DailyResults::of(&store, it), rivals_of(&store, it));
        let games: BTreeSet<_> =
            store.listings().into_iter().map(|it| (it.id, it.counts, it.record)).collect();
        (
            people(&store),
            ownership(&store),
            games,
            store.roster().everyone().map(results).collect::<Vec<_>>(),
        )
    });
    assert!(one == other, "{log:#?}");
}

#[test]
fn everyone_keeps_their_own_play_through_any_sequence_of_changes_and_failures() {
    for seed in 0..RUNS {
        let mut run = Run {
            random: Stream::new(seed),
            backups: Vec::new(),
            log: vec![format!("seed {seed}")],
        };
        let mut devices = [run.new_device(), run.new_device()];
        for _ in 0..STEPS {
            let index = run.random.below(2) as usize;
            run.log.push(format!("device {index}"));
            run.step(&mut devices[index]);
            assert_swapping_makes_them_agree(&devices, &run.log);
        }
    }
}
