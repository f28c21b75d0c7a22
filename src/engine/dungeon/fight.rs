//! One round of a fight. [`Run::round`] serves the preview, the move and the computer alike.

use super::depth::Depth;
use super::letters::{Letters, WHEEL, wrap};
use super::monster::{Aim, Monster};
use super::run::{Draw, HEARTS, Move, Phase, ROOMS, Run, Way, roll};
use super::treasure::Treasure::{self, *};

/// The red grows by this many letters a round.
const GROWTH: i32 = 2;
/// It stops growing at this size in each room, so that a slow start can be made good.
const MOST_RED: [i32; ROOMS] = [19, 23, 25, 25, 25];
const GRUDGE_ROUNDS: u8 = 3;
const LEECH_ROUNDS: u8 = 4;
/// The longest name.
const MOST_HITS: usize = 9;

/// What one move in a fight does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// The position before it.
    pub before: Run,
    /// The position after it.
    pub after: Run,
    /// The two dice played.
    pub dice: [u8; 2],
    /// The direction.
    pub way: Way,
    /// How many places the player moved in all, which treasures may make more or less than the sum.
    pub distance: i32,
    hit: [u8; MOST_HITS],
    hit_count: usize,
    /// Whether it cost a heart.
    pub is_hurt: bool,
    /// Whether Leech gave one back.
    pub is_healed: bool,
    /// The letter that grew back.
    pub regrown: Option<u8>,
}

impl Round {
    /// The letters hit, in order.
    pub fn hits(&self) -> &[u8] {
        &self.hit[..self.hit_count]
    }

    /// How many hits came before the one on `place`, if that was hit.
    pub fn order_of_hit(&self, place: u8) -> Option<usize> {
        self.hits().iter().position(|&it| it == place)
    }

    /// Whether the shield took the place of a heart.
    pub fn uses_shield(&self) -> bool {
        self.after.is_shield_used != self.before.is_shield_used
    }

    /// The sum of the dice.
    pub fn sum(&self) -> i32 {
        (self.dice[0] + self.dice[1]).into()
    }

    fn holds(&self, treasure: Treasure) -> bool {
        self.before.treasures.has(treasure)
    }

    /// The place that is this many `steps` from the start, in the direction of the move.
    fn ahead(&self, steps: i32) -> i32 {
        i32::from(self.before.at) + self.way as i32 * steps
    }

    /// Hits `place`, and returns whether a letter of the name was there.
    fn strike(&mut self, place: i32) -> bool {
        let is_there = self.after.left.has(place);
        if is_there {
            self.after.left = self.after.left.without(Letters::run(place, 1, 1));
            self.hit[self.hit_count] = wrap(place);
            self.hit_count += 1;
            if self.holds(Fuse) {
                self.strike_around(place, 1);
            }
        }
        is_there
    }

    fn strike_around(&mut self, centre: i32, reach: i32) {
        (centre - reach..=centre + reach).for_each(|place| _ = self.strike(place));
    }

    /// How far the first jump goes.
    fn first_jump(&self) -> i32 {
        let (sum, red) = (self.sum(), self.before.red());
        let is_letter = |steps: &i32| self.before.left.has(self.ahead(*steps));
        let is_red = |steps| red.has(self.ahead(steps));
        let is_safe_hit = |steps: &i32| is_letter(steps) && !is_red(*steps);
        let stop = match sum {
            7 if self.holds(Rope) => (1..sum).find(is_safe_hit),
            10.. if self.holds(Wings) => (sum..sum + WHEEL).find(|&steps| !is_red(steps)),
            _ => None,
        };
        let steps = stop.unwrap_or(sum);
        let drawn =
            [steps + 1, steps - 1].into_iter().find(is_safe_hit).filter(|_| self.holds(Magnet));
        let slid = (steps..=steps + 2).find(|&it| !is_red(it)).filter(|_| self.holds(Skates));
        if is_letter(&steps) { steps } else { drawn.or(slid).unwrap_or(steps) }
    }

    /// Moves the player, and makes every hit that does not depend on the red.
    fn travel(&mut self) {
        let (sum, [one, other]) = (self.sum(), self.dice.map(i32::from));
        self.distance = self.first_jump();
        if self.holds(Plough) && sum <= 5 {
            (1..sum).for_each(|steps| _ = self.strike(self.ahead(steps)));
        }
        let extras = [
            (Stone, Some(one.min(other))),
            (Sling, Some(-one.max(other))),
            (Boomerang, (6..=8).contains(&sum).then_some(-sum)),
        ];
        for (treasure, steps) in extras {
            if let Some(steps) = steps.filter(|_| self.holds(treasure)) {
                self.strike(self.ahead(steps));
            }
        }
        while self.strike(self.ahead(self.distance)) {
            if self.holds(Mirror) {
                self.strike_around(self.ahead(self.distance) + WHEEL / 2, 1);
            }
            if self.holds(Spear) {
                (1..=3).any(|steps| self.strike(self.ahead(self.distance + steps)));
            }
            if !self.holds(Spring) || self.after.hits_needed() == 0 {
                break;
            }
            self.distance += sum;
        }
        let is_first = self.before.rounds[self.before.room] == 0;
        let is_wide = self.holds(Hammer) && sum >= 10 || self.holds(Bomb) && is_first;
        let reach = if is_wide { 2 } else { i32::from(self.holds(Axe) && one == other) };
        self.strike_around(self.ahead(self.distance), reach);
        self.after.at = wrap(self.ahead(self.distance));
    }

    /// Settles what landing there costs or gives back.
    fn land(&mut self) {
        let at = i32::from(self.after.at);
        let is_red = self.before.red().has(at);
        let is_shielded =
            is_red && self.holds(Shield) && !self.before.is_shield_used && self.hit_count > 0;
        self.is_hurt = is_red && !is_shielded;
        self.after.is_shield_used |= is_shielded;
        if self.is_hurt && self.holds(Thorns) {
            for _ in 0..2 {
                (1..=WHEEL / 2).any(|steps| self.strike(at + steps) || self.strike(at - steps));
            }
        }
        let (last, after) = (self.hits().last().copied(), &mut self.after);
        after.hearts -= u8::from(self.is_hurt);
        after.last_hit = last.or(after.last_hit);
        after.trail = after.trail.with(Letters::run(at, 1, 1));
        after.rounds_missing = last.map_or(after.rounds_missing.saturating_add(1), |_| 0);
        if after.rounds_missing >= GRUDGE_ROUNDS && after.depth >= Depth::Grudge {
            self.regrown = after.last_hit.take();
            after.left = after.left.with(self.regrown.map(i32::from).into_iter().collect());
        }
        after.rounds_hitting = last.map_or(0, |_| after.rounds_hitting.saturating_add(1));
        self.is_healed = after.treasures.has(Leech)
            && after.rounds_hitting >= LEECH_ROUNDS
            && (1..HEARTS).contains(&after.hearts);
        if self.is_healed {
            (after.hearts, after.rounds_hitting) = (after.hearts + 1, 0);
        }
    }
}

impl Run {
    /// The letters that cost a heart in this round.
    pub fn red(&self) -> Letters {
        self.as_felt(self.aimed[0])
    }

    /// Those of the next round, unless this one's hits change them.
    pub fn next_red(&self) -> Letters {
        self.as_felt(self.aimed[1])
    }

    fn as_felt(&self, mut red: Letters) -> Letters {
        if self.depth >= Depth::Embers {
            red = red.with(self.trail);
        }
        if self.treasures.has(Chalk) {
            red = red.without(self.name.without(self.left));
        }
        if self.treasures.has(Cloak) { red.without(Letters::of("AO")) } else { red }
    }

    /// How many letters of the word of `monster` need not be hit.
    pub fn spared(&self, monster: Monster) -> i32 {
        let is_stubborn = monster == Monster::Bob || self.depth == Depth::Stubborn;
        2 - i32::from(is_stubborn) + i32::from(self.treasures.has(Crown))
    }

    /// How many more hits make the monster fall.
    pub fn hits_needed(&self) -> i32 {
        (self.left.len() - self.spared(self.door.monster)).max(0)
    }

    /// The monster's red for `round` of this room, if the player `stood` there a round before.
    pub(super) fn aim(&self, round: u16, stood: u8) -> Letters {
        self.door.monster.red(Aim {
            size: self.size,
            round: round.into(),
            anchor: self.draw(Draw::Anchor).below(WHEEL as u32) as i32,
            stood: stood.into(),
            name: self.name,
            hit: self.name.without(self.left),
            stream: self.draw(Draw::Red(round)),
        })
    }

    pub(super) fn grow(&mut self) {
        self.size = MOST_RED[self.room].min(self.size + GROWTH);
    }

    /// What playing the dice at these two `places`, this `way`, does. The run must be in a fight.
    pub fn round(&self, places: [u8; 2], way: Way) -> Round {
        let places = places.map(usize::from);
        let mut round = Round {
            before: *self,
            after: *self,
            dice: places.map(|place| self.held[place]),
            way,
            distance: 0,
            hit: [0; MOST_HITS],
            hit_count: 0,
            is_hurt: false,
            is_healed: false,
            regrown: None,
        };
        round.travel();
        round.land();
        let is_doused = round.holds(Bucket) && !round.hits().is_empty() && !round.is_hurt;
        let after = &mut round.after;
        let number = self.rounds[self.room].saturating_add(1);
        after.rounds[self.room] = number;
        (after.held[places[0]], after.held[places[1]]) = self.coming.into();
        if after.hearts == 0 || after.hits_needed() == 0 {
            after.phase = Phase::FightOver;
            return round;
        }
        if !is_doused {
            after.grow();
        }
        after.aimed = [self.aimed[1], after.aim(number.saturating_add(1), after.at)];
        let mut stream = after.draw(Draw::Dice(number));
        after.coming = [roll(&mut stream), roll(&mut stream)];
        round
    }

    /// The treasures without which the move with these `places` and `way` would hit less or end elsewhere.
    pub fn treasures_at_work(&self, places: [u8; 2], way: Way) -> Vec<Treasure> {
        let result = |run: Self| {
            let round = run.round(places, way);
            (round.after.at, round.after.left)
        };
        let matters = |&treasure: &Treasure| {
            let mut without = *self;
            without.treasures.remove(treasure);
            result(without) != result(*self)
        };
        self.treasures.iter().filter(matters).collect()
    }

    /// Every round that can be played now, with the places of its dice.
    pub fn options(&self) -> Vec<([u8; 2], Round)> {
        let round = |step| match step {
            Move::Go(places, way) => Some((places, self.round(places, way))),
            _ => None,
        };
        self.moves().into_iter().filter_map(round).collect()
    }
}
