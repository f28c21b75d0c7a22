//! Two devices go through random games with named friends, rematches, changes to players, backups,
//! restores and failing writes. After each step everyone must have what the model says.

mod model;
mod steps;

use crate::device::*;
use crate::interrupted::{Failure, Interrupted};
use model::{Human, Item, Model, Shown, sorted};
use parlour::engine::Stream;
use parlour::testing::site::*;
use std::collections::BTreeSet;
use std::rc::Rc;

const RUNS: u64 = 48;
const STEPS: usize = 40;
const FIXTURES: [(&str, &str); 4] = [
    ("release-1/storage.json", "release-1/backup.json"),
    ("release-2/storage.json", "release-2/backup.json"),
    ("release-2/upgraded-storage.json", "release-2/upgraded-backup.json"),
    ("release-3/storage.json", "release-3/backup.json"),
];

fn texts(player: &Player) -> [String; 3] {
    player.details.texts().map(str::to_owned)
}

/// The items that the pages would show for `player`, who may have a seat in any of the `games`.
fn items(store: &Store, games: &[Listing], player: &Player) -> BTreeSet<Item> {
    let mut items = BTreeSet::new();
    for game in games {
        let own = game.seats.iter().enumerate().filter(|(_, seat)| seat.holds(player));
        items.extend(own.map(|(index, _)| format!("game {} {index}", game.id)));
    }
    let days = (1..=31).map(december).filter(|&day| first_try(store, player, day).is_some());
    items.extend(days.map(|day| format!("daily {day}")));
    let rivals = rivals_of(store, player).into_iter().filter(|it| it.sender.starts_with("rival"));
    items.extend(rivals.map(|rival| format!("rival {}", rival.sender)));
    items
}

/// What the pages would show from `store`.
fn shown(store: &Store) -> Vec<Shown> {
    let (games, rows) = (store.listings(), read_scoreboard(store));
    sorted(store.roster().everyone().map(|player| {
        let mut items = items(store, &games, player);
        let own = rows.iter().filter(|row| row.winner.details() == player.details.texts());
        items.extend(own.map(|row| format!("win {}", row.game)));
        (texts(player), !player.is_active(), items)
    }))
}

/// The model of a fixture's `device`. `migration.rs` checks that its owners are the right ones.
fn model_of(device: &Memory) -> Model {
    let (store, mut model) = (device.tab(), Model::default());
    for key in device.keys().iter().filter(|key| key.starts_with(Player::PREFIX)) {
        let value = device.get(key).unwrap();
        let fields: Vec<&str> = value.split('\t').collect();
        let ids: BTreeSet<String> = fields[6].split(' ').map(str::to_owned).collect();
        let player = store.roster().find(ids.first().unwrap()).unwrap().clone();
        let mut items = items(&store, &store.listings(), &player);
        let wins = device.keys().into_iter().filter_map(|key| {
            let (game, id) = key.strip_prefix(Win::PREFIX)?.split_once('.')?;
            ids.contains(id).then(|| format!("win {game}"))
        });
        items.extend(wins);
        let (named_at, removed) = (fields[5].parse().unwrap(), !player.is_active());
        model.add([Human { details: texts(&player), named_at, removed, ids, items }]);
    }
    model
}

struct Device {
    memory: Memory,
    model: Model,
}

/// What has to hold of a step whose writes stop part-way.
enum Recovery {
    /// It has happened whole or not at all.
    Atomic,
    /// It has taken nothing from anyone, and is finished by this once there is room.
    Repeat(Box<dyn Fn(&Services)>),
}

struct Run {
    random: Stream,
    backups: Vec<(Entries, Model)>,
    log: Vec<String>,
}

impl Run {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.random.below(choices.len() as u32) as usize).cloned()
    }

    /// An unused device, or one whose conversion from a release's format was interrupted.
    fn new_device(&mut self, fixture_index: Option<usize>) -> Device {
        let Some((storage, backup)) = fixture_index.map(|index| FIXTURES[index]) else {
            return Device { memory: Memory::default(), model: Model::default() };
        };
        self.log.push(format!("start from {storage}"));
        let (memory, restored) = (device_of(entries_of(&fixture(storage))), Memory::default());
        let writes = self.random.below(90) as usize;
        let _ = repair(&Interrupted::after(writes, Failure::Closed, &memory).tab());
        started(&memory);
        let backup = entries_of(&fixture(backup));
        restore(&restored, &backup).unwrap();
        // The guest in a backup has the ids that they had in the release, if any were theirs alone.
        let (mut in_backup, model) = (model_of(&restored), model_of(&memory));
        let is_old = |id: &&String| backup.iter().any(|(_, value)| value.contains(id.as_str()));
        let guests = model.humans.iter().filter(|human| human.is_guest());
        let ids: BTreeSet<String> = guests.flat_map(|it| &it.ids).filter(is_old).cloned().collect();
        in_backup.humans.iter_mut().filter(|it| it.is_guest()).for_each(|it| it.ids = ids.clone());
        self.backups.push((backup, in_backup));
        Device { memory, model }
    }

    /// Does one random thing on `device`. One time in three its writes fail part-way.
    fn step(&mut self, device: &mut Device) {
        // The guest gets an id first, so that the model can refer to them.
        let store = device.memory.tab();
        let guest = store.with_id(store.roster().guest().clone()).id().to_owned();
        device.model.add([Human { ids: [guest].into(), ..Human::default() }]);
        store.player_with_id();

        let failure = self.pick(&[Failure::Full, Failure::Closed]).unwrap();
        let writes =
            if self.random.below(3) == 0 { self.random.below(7) as usize } else { usize::MAX };
        self.log.push(format!("  {failure:?} after {writes} writes"));
        let backend = Interrupted::after(writes, failure, &device.memory);
        let tab = Services { store: Rc::new(backend.tab()), ..open_tab(&device.memory) };
        let mut after = device.model.clone();
        let recovery = match self.random.below(20) {
            0..=2 => self.play_alone(&tab, &mut after),
            3..=5 => self.play_with_a_friend(&tab, &mut after),
            6 | 7 => self.rematch(&tab, &mut after),
            8 => self.clear(&tab, &mut after),
            9..=14 => self.change_players(&tab, &mut after),
            15 | 16 => {
                self.log.push("back up".into());
                self.backups.push((export(&device.memory.tab()), device.model.clone()));
                None
            }
            _ => self.restore(&tab, &mut after),
        };
        match recovery {
            None => {}
            Some(Recovery::Repeat(repeat)) if backend.writes_left.get() == 0 => {
                let all = |shown: Vec<Shown>| shown.into_iter().flat_map(|it| it.2);
                let [before, later] = [&device.model, &after].map(|it| all(it.shown()).collect());
                let kept: BTreeSet<Item> =
                    BTreeSet::intersection(&before, &later).cloned().collect();
                let found: BTreeSet<Item> = all(shown(&started(&device.memory))).collect();
                assert!(found.is_superset(&kept), "{:#?}", self.log);
                backend.writes_left.set(usize::MAX);
                tab.store.refresh();
                repeat(&tab);
                device.model = after;
            }
            Some(Recovery::Atomic) if backend.writes_left.get() == 0 => {
                started(&device.memory);
                let players = |model: &Model| {
                    let named = model.humans.iter().filter(|human| !human.is_guest());
                    named
                        .map(|it| (it.ids.clone(), it.named_at, it.removed))
                        .collect::<BTreeSet<_>>()
                };
                if players(&model_of(&device.memory)) == players(&after) {
                    device.model = after;
                }
            }
            Some(_) => device.model = after,
        }
        self.check(device);
    }

    fn check(&self, device: &Device) {
        let store = started(&device.memory);
        assert_eq!(shown(&store), device.model.shown(), "{:#?}", self.log);
        let is_kept = |game: &Listing| game.players().next().is_some();
        assert!(store.listings().iter().all(is_kept), "{:#?}", self.log);
        assert_eq!(store.problems(), StorageProblems::default());
    }
}

/// Checks that copies of the `devices` agree once they have swapped backups twice.
fn assert_swapping_makes_them_agree(devices: &[Device; 2], log: &[String]) {
    let copies = devices
        .each_ref()
        .map(|it| device_of(it.memory.entries.borrow().clone().into_iter().collect()));
    // A guest is someone else on each device, so each takes a name first.
    for (copy, name) in copies.iter().zip(["First", "Second"]) {
        let store = copy.tab();
        store.set_details(&[named(&store, "Guest")], details(name), 1).unwrap();
    }
    swap_backups(copies.each_ref());
    let [one, other] = copies.each_ref().map(|device| {
        let (store, roster) = (device.tab(), device.tab().roster());
        let results = |it: &Player| (days_at(&store, it, 25, 12), rivals_of(&store, it));
        let results: BTreeSet<_> =
            roster.everyone().map(|it| format!("{:?}", results(it))).collect();
        let games: BTreeSet<_> =
            store.listings().into_iter().map(|it| (it.id, it.record.text)).collect();
        (shown(&store), games, results)
    });
    assert_eq!(one, other, "{log:#?}");
}

#[test]
fn everyone_keeps_their_own_play_through_any_sequence_of_changes_and_failures() {
    for seed in 0..RUNS {
        let log = vec![format!("seed {seed}")];
        let mut run = Run { random: Stream::new(seed), backups: Vec::new(), log };
        let fixture = (seed % 3 == 0).then_some(seed as usize % FIXTURES.len());
        let mut devices = [run.new_device(fixture), run.new_device(None)];
        for step in 1..=STEPS {
            let index = run.random.below(2) as usize;
            run.log.push(format!("device {index}"));
            run.step(&mut devices[index]);
            if step % 4 == 0 {
                assert_swapping_makes_them_agree(&devices, &run.log);
            }
        }
    }
}
