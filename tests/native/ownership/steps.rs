//! The things that people do. Each is done through the code behind the screens, and to the model.

use super::model::{Human, Model};
use super::{Recovery, Run, texts};
use crate::device::*;
use crate::people::seated;
use crate::rivals::challenge_from;
use parlour::engine::high_card::declare_winner;
use parlour::engine::{AnyGame, EntryError};
use parlour::testing::site::*;

/// Few names, so that people often share one.
const NAMES: [&str; 4] = ["Ada", "Ben", "ben", "Cy"];
const SURNAMES: [[&str; 2]; 4] =
    [["", ""], ["Moreno", "Chile"], ["MORENO", "chile"], ["Ito", "Japan"]];

/// What did not fit is saved when there is room, with nothing more to do.
fn saved_later() -> Option<Recovery> {
    Some(Recovery::Repeat(Box::new(|_| {})))
}

fn id_of(human: &Human) -> String {
    human.ids.first().unwrap().clone()
}

/// Adds to `model` someone new who sits at the seat of `game` with this `index`, and returns their id.
fn newcomer(model: &mut Model, game: &SavedGame, index: usize, name: &str) -> String {
    let id = game.seats[index].player.as_ref().unwrap().id().to_owned();
    assert!(model.find(&id).is_none(), "{name} should be someone new");
    let (first, last) = name.split_once(' ').unwrap_or((name, ""));
    let details = [first, last, ""].map(str::to_owned);
    model.add([Human { details, ids: [id.clone()].into(), ..Human::default() }]);
    id
}

impl Run {
    /// Finishes `game`, which the players with these `ids` should get.
    fn finish(&mut self, tab: &Services, model: &mut Model, game: SavedGame, ids: &[String]) {
        let game = finish(tab, SavedGame { counts: true, ..game });
        self.log.push(format!("{ids:?} play {}", game.id));
        let AnyGame::HighCard(cards) = game.record.game() else { unreachable!() };
        for (seat, id) in ids.iter().enumerate() {
            model.give(id, format!("game {} {seat}", game.id));
            let has_won = declare_winner(cards.totals()).contains(&cards.humans()[seat]);
            if has_won && game.slot().name() == "high-card" {
                model.give(id, format!("win {}", game.id));
            }
        }
    }

    pub(super) fn play_alone(&mut self, tab: &Services, model: &mut Model) -> Option<Recovery> {
        let player = tab.store.player();
        let (id, day) = (player.id().to_owned(), 10 + self.random.below(3));
        match self.random.below(3) {
            0 => {
                let sender = format!("rival{}", tick());
                self.log.push(format!("{id} opens a link"));
                model.give(&id, format!("rival {sender}"));
                add_rival(&tab.store, &player, &challenge_from(&sender, &sender, 1));
            }
            1 => {
                model.give(&id, format!("daily {}", december(day)));
                self.finish(tab, model, tab.new_game(daily(day)), &[id]);
            }
            _ => self.finish(tab, model, seated(tab, "").unwrap(), &[id]),
        }
        saved_later()
    }

    pub(super) fn play_with_a_friend(
        &mut self,
        tab: &Services,
        model: &mut Model,
    ) -> Option<Recovery> {
        let (host, name) = (tab.store.player().id().to_owned(), self.pick(&NAMES)?);
        self.log.push(format!("{host} types {name}"));
        let called = model.called(name);
        let free: Vec<String> =
            called.iter().filter(|it| !it.ids.contains(&host)).map(|it| id_of(it)).collect();
        let (mut game, mut friend) =
            (seated(tab, &format!("friend-1={name}")), free.first().cloned());
        if free.len() > 1 {
            assert_eq!(game.err(), Some(EntryError::NameShared), "{:#?}", self.log);
            friend = self.pick(&free);
            game = seated(tab, &format!("friend-1={name}&friend-1-id={}", friend.as_ref()?));
        } else if free.is_empty() && !called.is_empty() {
            assert_eq!(game.err(), Some(EntryError::NameTaken), "{:#?}", self.log);
            return None;
        }
        let game = game.unwrap();
        let friend = friend.unwrap_or_else(|| newcomer(model, &game, 1, name));
        self.finish(tab, model, game, &[host, friend]);
        saved_later()
    }

    pub(super) fn rematch(&mut self, tab: &Services, model: &mut Model) -> Option<Recovery> {
        let (player, mut games) = (tab.store.player(), tab.store.listings());
        games.retain(|it| {
            it.text.starts_with("1.H") && it.seats.len() == 2 && it.seat_of(&player).is_some()
        });
        let earlier = tab.store.game(&self.pick(&games)?.id)?;
        self.log.push(format!("{} has a rematch of {}", player.id(), earlier.id));
        let AnyGame::HighCard(cards) = earlier.record.game() else { unreachable!() };
        let holders = [0, 1].map(|seat| {
            let item = format!("game {} {seat}", earlier.id);
            model.humans.iter().filter(|it| it.items.contains(&item)).map(id_of).collect::<Vec<_>>()
        });
        if holders.iter().any(|ids| ids.len() > 1) || holders[0] == holders[1] {
            return None;
        }
        let (game, mut ids) = (games::high_card_rematch(tab, &earlier), Vec::new());
        for (seat, holder) in holders.iter().enumerate() {
            // The name in the seat of someone who has deleted the game means what a typed one would.
            let name = &cards.names()[cards.humans()[seat]];
            let is_called = |it: &&Human| {
                let first = if it.is_guest() { "Guest" } else { &it.details[0] };
                let names = [first, &it.details[..2].join(" ")].map(str::to_lowercase);
                names.contains(&name.to_lowercase())
                    && !it.removed
                    && holders[1 - seat] != [id_of(it)]
            };
            let called: Vec<String> = model.humans.iter().filter(is_called).map(id_of).collect();
            let id = holder.first().or(called.first().filter(|_| called.len() == 1)).cloned();
            let id = id.unwrap_or_else(|| newcomer(model, &game, seat, name));
            let human = Human { removed: false, ..model.take(&id) };
            model.add([human]);
            ids.push(id);
        }
        self.finish(tab, model, game, &ids);
        saved_later()
    }

    pub(super) fn clear(&mut self, tab: &Services, model: &mut Model) -> Option<Recovery> {
        let (player, mut games) = (tab.store.player(), tab.store.listings());
        games.retain(|game| game.seat_of(&player).is_some() && self.random.below(2) == 0);
        self.log.push(format!("{} clears {} games", player.id(), games.len()));
        let mut human = model.take(player.id());
        human
            .items
            .retain(|it| games.iter().all(|game| !it.starts_with(&format!("game {}", game.id))));
        model.add([human]);
        tab.store.remove_from_history(&player, &games);
        Some(Recovery::Repeat(Box::new(move |tab| tab.store.remove_from_history(&player, &games))))
    }

    pub(super) fn change_players(&mut self, tab: &Services, model: &mut Model) -> Option<Recovery> {
        let (store, roster) = (&tab.store, tab.store.roster());
        let player = self.pick(&roster.active().cloned().collect::<Vec<_>>())?;
        match self.random.below(10) {
            0..=2 => {
                self.log.push(format!("switch to {}", player.id()));
                store.choose(&player);
            }
            choice @ (3 | 4) if !player.is_guest() => {
                let with_games = choice == 4;
                self.log.push(format!("remove {}, with games: {with_games}", player.id()));
                let human = Human { removed: true, ..model.take(player.id()) };
                model.add((!with_games).then_some(human));
                let _ = store.remove_player(&player, with_games);
            }
            5 => self.enter_details(tab, model, Subject::New)?,
            6 | 7 => self.enter_details(tab, model, Subject::Register(roster.current().clone()))?,
            _ => self.enter_details(tab, model, Subject::Correct(player))?,
        }
        Some(Recovery::Atomic)
    }

    /// Fills in the form, and gives a random answer if it asks who else is the same person.
    fn enter_details(&mut self, tab: &Services, model: &mut Model, subject: Subject) -> Option<()> {
        let ([last, country], now) = (self.pick(&SURNAMES)?, (tab.now)());
        let details = Details::new([self.pick(&NAMES)?, last, country]).unwrap();
        let asked = subject.possibly_same(&tab.store.roster(), &details);
        let is_certain = asked.iter().any(|other| other.details.is_same(&details));
        let same = self.pick(&asked).filter(|_| is_certain || self.random.below(3) > 0);
        let own = match &subject {
            Subject::New => None,
            Subject::Register(player) | Subject::Correct(player) => Some(player),
        };
        self.log.push(format!("{details:?} for {own:?}, the same as {same:?}"));
        let mut human = Human::default();
        own.into_iter().chain(&same).for_each(|player| human.join(model.take(player.id())));
        for (index, typed) in details.texts().into_iter().enumerate() {
            let known = same.as_ref().map(|it| texts(it)[index].clone()).unwrap_or_default();
            human.details[index] = if typed.is_empty() { known } else { typed.to_owned() };
        }
        human.named_at = now.max(human.named_at + 1);
        let before = tab.store.roster();
        let _ = subject.save(
            &Services { now: std::rc::Rc::new(move || now), ..tab.clone() },
            details,
            same,
        );
        if human.ids.is_empty() {
            let after = tab.store.roster();
            human.ids.insert(
                after
                    .everyone()
                    .find(|it| !it.is_guest() && before.find(it.id()).is_none())?
                    .id()
                    .to_owned(),
            );
        }
        model.add([human]);
        Some(())
    }

    pub(super) fn restore(&mut self, tab: &Services, model: &mut Model) -> Option<Recovery> {
        let index = self.random.below(self.backups.len() as u32) as usize;
        let (entries, backup) = self.backups.get(index)?.clone();
        let heir = self.pick(&tab.store.roster().active().cloned().collect::<Vec<_>>())?;
        self.log.push(format!("restore backup {index} for {}", heir.id()));
        model.restore(&backup, heir.id());
        let restore = move |tab: &Services| {
            let mut restore = Restore::new(entries.clone());
            if finish_restore(&mut restore, &tab.store, Room::ForAll)
                == Err(BackupError::WhoseGames)
            {
                restore.give_to(heir.clone());
                let _ = finish_restore(&mut restore, &tab.store, Room::ForAll);
            }
        };
        restore(tab);
        Some(Recovery::Repeat(Box::new(restore)))
    }
}
