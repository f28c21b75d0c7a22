//! A position in a run, and what happens between fights.

use super::depth::Depth;
use super::letters::{Letters, WHEEL};
use super::monster::{BOBS_WORDS, FIRST_ROOM, MIDDLE_ROOMS, Monster};
use super::treasure::{Treasure, Treasures};
use crate::engine::random::{Purpose, Stream};

/// The number of fights in a run.
pub const ROOMS: usize = 5;
/// The hearts that a run starts with, which is the most that it can have.
pub const HEARTS: u8 = 3;
pub const OFFERS: usize = 3;
const DICE: usize = 4;
/// The red's size in the first round of each room, behind a plain door and a guarded one.
const FIRST_RED: [[i32; 2]; ROOMS] = [[9, 9], [11, 12], [12, 13], [13, 14], [10, 10]];
const ICE_MELTS: i32 = 3;

/// Which way round the wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Towards A.
    Back = -1,
    /// Towards Z.
    Forward = 1,
}

/// A step of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Goes on where there is nothing to choose: into the first room, or after a fight's last round.
    Next,
    /// Plays the dice at these two places, counting from 0 and the lower first, and moves this way.
    Go([u8; 2], Way),
    /// Takes the treasure at this place among those offered.
    Take(u8),
    /// Takes a heart instead.
    Rest,
    /// Opens the door at this place.
    Fight(u8),
}

/// What a run is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It has not begun.
    Outside,
    /// A move in a fight.
    Fight,
    /// The last round of a fight has been played.
    FightOver,
    /// The choice of a treasure.
    Treasure,
    /// The choice of a door.
    Door,
    /// Nothing: Bob has fallen.
    Won,
    /// Nothing: the last heart is gone.
    Lost,
}

/// A way into a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    /// Who is behind it.
    pub monster: Monster,
    /// What beating it gives, besides the usual choice.
    pub guards: Option<Treasure>,
}

/// What a random number is for. Each room has a stream for each, whatever the player has chosen.
#[derive(Clone, Copy)]
pub(super) enum Draw {
    Start,
    Treasures,
    Doors,
    Anchor,
    FifthDie,
    Dice(u16),
    Red(u16),
}

/// A position in a run. It is small and `Copy`, so that a search can hold many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub(super) seed: u64,
    /// Its depth.
    pub depth: Depth,
    /// What it is waiting for.
    pub phase: Phase,
    /// The room of the present or the latest fight, from 0.
    pub room: usize,
    /// The door of that room.
    pub door: Door,
    /// The rounds played in each room.
    pub rounds: [u16; ROOMS],
    /// The letters of the monster's name.
    pub name: Letters,
    /// Those of them that have not been hit.
    pub left: Letters,
    /// The red of this round and of the next, before any treasure or depth changes it.
    pub(super) aimed: [Letters; 2],
    /// The size of the next round's red.
    pub(super) size: i32,
    /// The player's place on the wheel.
    pub at: u8,
    pub(super) held: [u8; DICE + 1],
    /// The dice that will take the place of the next two played.
    pub coming: [u8; 2],
    /// The player's hearts.
    pub hearts: u8,
    /// The player's treasures.
    pub treasures: Treasures,
    /// Whether Bob has lost his first word.
    pub is_last_word: bool,
    pub(super) is_shield_used: bool,
    /// Where the player has landed in this fight.
    pub trail: Letters,
    /// How many of the latest rounds in a row had a hit, and how many had none.
    pub(super) rounds_hitting: u8,
    pub(super) rounds_missing: u8,
    pub(super) last_hit: Option<u8>,
}

pub(super) fn roll(stream: &mut Stream) -> u8 {
    stream.below(6) as u8 + 1
}

impl Run {
    /// The dungeon with this 40-bit `seed` and `depth`, before its first room.
    pub fn new(seed: u64, depth: Depth) -> Self {
        let mut stream = draw(seed, 0, Draw::Start);
        let door = Door { monster: FIRST_ROOM[stream.index(FIRST_ROOM.len())], guards: None };
        Self {
            seed,
            depth,
            phase: Phase::Outside,
            room: 0,
            door,
            rounds: [0; ROOMS],
            name: Letters::default(),
            left: Letters::default(),
            aimed: Default::default(),
            size: 0,
            at: stream.below(WHEEL as u32) as u8,
            held: std::array::from_fn(|_| roll(&mut stream)),
            coming: [0; 2],
            hearts: HEARTS,
            treasures: Treasures::default(),
            is_last_word: false,
            is_shield_used: false,
            trail: Letters::default(),
            rounds_hitting: 0,
            rounds_missing: 0,
            last_hit: None,
        }
    }

    pub(super) fn draw(&self, what: Draw) -> Stream {
        draw(self.seed, self.room, what)
    }

    /// The dice that the player holds.
    pub fn dice(&self) -> &[u8] {
        &self.held[..DICE + usize::from(self.treasures.has(Treasure::FifthDie))]
    }

    /// The rounds played in all rooms.
    pub fn total_rounds(&self) -> u32 {
        self.rounds.iter().map(|&rounds| u32::from(rounds)).sum()
    }

    /// The word that is the life of `monster`, in capitals.
    pub fn word(&self, monster: Monster) -> String {
        match monster {
            Monster::Bob => {
                let pair = draw(self.seed, ROOMS - 1, Draw::Doors).index(BOBS_WORDS.len());
                BOBS_WORDS[pair][usize::from(self.is_last_word)].to_owned()
            }
            _ => monster.name().to_ascii_uppercase(),
        }
    }

    /// This dungeon's treasures: those offered in each room, and then those that doors guard.
    fn hoard(&self) -> [Treasure; Treasure::ALL.len()] {
        let mut hoard = Treasure::ALL;
        draw(self.seed, 0, Draw::Treasures).shuffle(&mut hoard);
        hoard
    }

    /// The treasures on offer after this room.
    pub fn offers(&self) -> [Treasure; OFFERS] {
        let hoard = self.hoard();
        std::array::from_fn(|index| hoard[self.room * OFFERS + index])
    }

    /// The doors that lead on from this room.
    pub fn doors(&self) -> Vec<Door> {
        let Some([plain, guarded]) = MIDDLE_ROOMS.get(self.room) else {
            return vec![Door { monster: Monster::Bob, guards: None }];
        };
        let mut stream = self.draw(Draw::Doors);
        let guards = Some(self.hoard()[ROOMS * OFFERS + self.room]);
        vec![
            Door { monster: plain[stream.index(plain.len())], guards: None },
            Door { monster: guarded[stream.index(guarded.len())], guards },
        ]
    }

    /// Every move that is allowed now.
    pub fn moves(&self) -> Vec<Move> {
        let dice = self.dice().len() as u8;
        let pairs = (0..dice).flat_map(|one| (one + 1..dice).map(move |other| [one, other]));
        let may_rest = self.hearts < HEARTS && self.depth < Depth::Sleepless;
        match self.phase {
            Phase::Outside | Phase::FightOver => vec![Move::Next],
            Phase::Fight => {
                pairs.flat_map(|it| [Move::Go(it, Way::Back), Move::Go(it, Way::Forward)]).collect()
            }
            Phase::Treasure => {
                (0..OFFERS as u8).map(Move::Take).chain(may_rest.then_some(Move::Rest)).collect()
            }
            Phase::Door => (0..self.doors().len() as u8).map(Move::Fight).collect(),
            Phase::Won | Phase::Lost => Vec::new(),
        }
    }

    /// The position after `step`, which must be one of its [`moves`](Self::moves).
    pub fn after(mut self, step: Move) -> Self {
        match step {
            Move::Go(dice, way) => return self.round(dice, way).after,
            Move::Next if self.phase == Phase::Outside => self.enter(self.door),
            Move::Next if self.hearts == 0 => self.phase = Phase::Lost,
            Move::Next if self.is_last_word => self.phase = Phase::Won,
            Move::Next if self.door.monster == Monster::Bob => {
                self.is_last_word = true;
                self.enter(self.door);
            }
            Move::Next => {
                self.door.guards.into_iter().for_each(|treasure| self.gain(treasure));
                self.phase = Phase::Treasure;
            }
            Move::Take(index) => {
                self.gain(self.offers()[usize::from(index)]);
                self.phase = Phase::Door;
            }
            Move::Rest => (self.hearts, self.phase) = (self.hearts + 1, Phase::Door),
            Move::Fight(index) => {
                let door = self.doors()[usize::from(index)];
                self.room += 1;
                self.enter(door);
            }
        }
        self
    }

    /// Gives the player `treasure`.
    pub fn gain(&mut self, treasure: Treasure) {
        self.treasures.add(treasure);
        if treasure == Treasure::FifthDie {
            self.held[DICE] = roll(&mut self.draw(Draw::FifthDie));
        }
    }

    fn enter(&mut self, door: Door) {
        (self.door, self.phase, self.last_hit) = (door, Phase::Fight, None);
        (self.trail, self.rounds_missing, self.is_shield_used) = Default::default();
        self.name = Letters::of(&self.word(door.monster));
        self.left = self.name;
        self.size = FIRST_RED[self.room][usize::from(door.guards.is_some())];
        self.size -= if self.treasures.has(Treasure::Ice) { ICE_MELTS } else { 0 };
        let round = self.rounds[self.room];
        let first = self.aim(round, self.at);
        self.grow();
        self.aimed = [first, self.aim(round.saturating_add(1), self.at)];
        let mut stream = self.draw(Draw::Dice(round));
        self.coming = [roll(&mut stream), roll(&mut stream)];
        // Nobody can plan for a room's first red, so it is turned until some move is safe.
        for _ in 0..WHEEL {
            if self.options().iter().any(|it| !it.1.is_hurt) {
                break;
            }
            self.aimed[0] = self.aimed[0].shifted(1);
        }
    }
}

fn draw(seed: u64, room: usize, what: Draw) -> Stream {
    let (kind, round) = match what {
        Draw::Start => (0, 0),
        Draw::Treasures => (1, 0),
        Draw::Doors => (2, 0),
        Draw::Anchor => (3, 0),
        Draw::FifthDie => (4, 0),
        Draw::Dice(round) => (5, round),
        Draw::Red(round) => (6, round),
    };
    // An index has 20 bits.
    Stream::of(seed, Purpose::Dungeon, (usize::from(round) << 6 | room << 3 | kind) & 0xf_ffff)
}
