use std::fmt;

/// Declares the rules. Each rule's text is used both as its documentation and for `Display`.
macro_rules! rules {
    ($($rule:ident: $words:literal,)*) => {
        /// A rule, or an edge case of one, that a game can exercise. `Display` describes it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Rule {
            $(#[doc = $words] $rule,)*
        }

        impl fmt::Display for Rule {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self { $(Self::$rule => $words,)* })
            }
        }
    };
}

rules! {
    RoundsCounted: "Rounds are counted one by one",
    FiveLetters: "The word is five lower-case letters, a to z",
    RoundOrder: "The player rolls, then Bob, and then both words are shown",
    SumWithinDice: "A sum is one that the dice can roll",
    LowerTakes: "The lower sum takes the next letter, and the higher takes nothing",
    Tie: "A tie takes nothing",
    TopSheds: "The highest possible sum gives back a letter",
    TopWithNoLetter: "The highest possible sum changes nothing for a side with no letter",
    BothTop: "When both roll the highest possible sum, both give back a letter",
    ShedFromFour: "The highest possible sum gives back a fourth letter too",
    PlayerLoses: "The player loses on taking the fifth letter",
    BobLoses: "Bob loses on taking the fifth letter",
    Cipher: "The word is shifted by the total of the loser's sums",
    CipherWraps: "The cipher wraps from z to a",
    NewDeck: "A new deck runs from 2s to As, then hearts, diamonds and clubs",
    WholeDeck: "A shuffled deck holds each of the 52 cards once",
    Shuffled: "The deck is really shuffled",
    ShuffledAgain: "Each round has a shuffle of its own",
    SameSeats: "The players keep their seats",
    DealtInTurn: "Cards are dealt one at a time, from the first seat",
    DealtEvenly: "Everyone gets as many cards, and the rest stay unused",
    HandOrder: "In a hand everyone turns up their next card, and its winner leads the next",
    HighestCard: "The highest card of each hand scores 1",
    SuitOrder: "Between equal ranks spades beat hearts, hearts diamonds, and diamonds clubs",
    Totals: "The final scores add up the rounds",
    Winner: "The highest total wins",
    TiedWinners: "Equal totals all win, and are all named",
    SeedEntered: "The word is drawn from the seed that was entered",
    DiceEntered: "The dice have the sides that were entered",
    PlayersEntered: "As many players sit as were entered",
    RoundsEntered: "As many rounds are played as were entered",
}

/// The rules on entries are in neither list. Whether they were checked depends on what is known of
/// the entries, and not on the game.
impl Rule {
    pub(super) const CAESAR: &[Self] = &[
        Self::FiveLetters,
        Self::RoundsCounted,
        Self::RoundOrder,
        Self::SumWithinDice,
        Self::LowerTakes,
        Self::Tie,
        Self::TopSheds,
        Self::TopWithNoLetter,
        Self::BothTop,
        Self::ShedFromFour,
        Self::PlayerLoses,
        Self::BobLoses,
        Self::Cipher,
        Self::CipherWraps,
    ];
    pub(super) const HIGH_CARD: &[Self] = &[
        Self::NewDeck,
        Self::RoundsCounted,
        Self::WholeDeck,
        Self::Shuffled,
        Self::ShuffledAgain,
        Self::SameSeats,
        Self::DealtInTurn,
        Self::DealtEvenly,
        Self::HandOrder,
        Self::HighestCard,
        Self::SuitOrder,
        Self::Totals,
        Self::Winner,
        Self::TiedWinners,
    ];
}

/// A set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rules(u64);

impl Rules {
    pub(super) fn add(&mut self, rule: Rule) {
        self.0 |= 1 << rule as u8;
    }

    pub(super) fn add_if(&mut self, applies: bool, rule: Rule) {
        self.0 |= u64::from(applies) << rule as u8;
    }

    pub(super) fn has(self, rule: Rule) -> bool {
        self.0 >> rule as u8 & 1 == 1
    }

    pub(super) fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub(super) fn len(self) -> u32 {
        self.0.count_ones()
    }
}
