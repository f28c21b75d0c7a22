//! Prizes: four players choose their cards for one round, as in Tactics. What differs is all here:
//! each hand scores its prize, the opponents have known styles, and the coach knows about traps.

mod mistake;
mod playout;
mod style;
mod table;

pub use mistake::PrizeMistake;
pub use style::Style;
pub use table::PrizeTable;

use super::coach::Reason;
use super::players::{Simulation, bits};
use super::variant::Variant;
use super::{Card, Event, HighCard, Play, Settings, Thinker, View, who_wins};
use crate::engine::Stream;
use crate::engine::coach::Mistake;
use crate::engine::prize::{PRIZES, row_line};
use crate::engine::random::Purpose;
use playout::{Aim, PrizePlayout};
use style::Stake;

pub(super) struct Prizes;

/// The coins that each seat has after these `plays`.
fn coins(plays: &[Play], prizes: &[i8]) -> [i32; 4] {
    let mut coins = [0; 4];
    for (winner, &prize) in plays.chunks_exact(coins.len()).filter_map(who_wins).zip(prizes) {
        coins[winner.seat()] += i32::from(prize);
    }
    coins
}

/// The table of opponents of a game of Prizes with these `settings`.
pub(crate) fn table_of(settings: &Settings) -> PrizeTable {
    settings.mode().table().unwrap_or_default()
}

/// How the player in `seat` plays. A person is expected to match their cards to the prizes.
fn style(game: &HighCard, seat: usize) -> Style {
    let opponents = table_of(&game.settings).opponents();
    game.computer_in(seat).map_or(Style::Matches, |index| opponents[index].1)
}

/// The player who has this `style`, about to choose a card from `view`.
pub(crate) fn thinker(style: Style, view: &View, stream: Stream) -> Thinker {
    let (hand, stake) = (bits::hand(view), Stake::of(view.prizes_left()));
    if style == Style::Searches && bits::distinct(view).count_ones() > 1 {
        let simulation = Box::new(PrizePlayout::new(view, Aim::Winning));
        return Thinker::searching(view, simulation, stream, bits::lowest(hand));
    }
    Thinker::decided(bits::card(style.choose(hand, bits::top(view), stake, view.still_to_play())))
}

impl Variant for Prizes {
    fn prizes(&self, settings: &Settings) -> Vec<i8> {
        let mut prizes = PRIZES.to_vec();
        settings.stream(Purpose::Prizes, 0).shuffle(&mut prizes);
        prizes
    }

    fn points(&self, game: &HighCard, seat: usize) -> i32 {
        coins(&game.plays, &game.prizes).get(seat).copied().unwrap_or(0)
    }

    fn round_points(&self, game: &HighCard, _: usize, seat: usize) -> i32 {
        self.points(game, seat)
    }

    fn points_in_a_round(&self, _: &HighCard) -> i32 {
        PRIZES.into_iter().map(i32::from).sum()
    }

    fn computer_name(&self, settings: &Settings, index: usize) -> String {
        table_of(settings).names()[index].to_owned()
    }

    fn computer(&self, game: &HighCard, seat: usize) -> Option<Thinker> {
        Some(thinker(style(game, seat), &game.view(seat), game.search_stream()))
    }

    fn known_styles(&self, game: &HighCard) -> Option<[Style; 4]> {
        Some(std::array::from_fn(|seat| style(game, seat)))
    }

    fn simulation(&self, view: &View) -> Box<dyn Simulation> {
        Box::new(PrizePlayout::new(view, Aim::Coins))
    }

    fn reason(&self, view: &View, card: Card) -> Option<Reason> {
        view.prizes_left().first().filter(|&&prize| prize < 0)?;
        Some(match view.best_on_table().map(Play::card) {
            Some(top) if card < top => Reason::StaysUnder(top),
            _ => Reason::RisksTrap { lowest: view.cards().first() == Some(&card) },
        })
    }

    fn least_noise(&self) -> f64 {
        0.3
    }

    fn mistake(&self, view: &View, played: Card, best: Card) -> Option<Mistake> {
        PrizeMistake::find(view, played, best).map(Mistake::Prize)
    }

    fn transcript(&self, game: &HighCard, event: Event) -> String {
        match event {
            Event::Dealt => row_line(&game.prizes),
            Event::HandWon(_) => format!("{:+}\n", i32::from(game.prizes[game.hand_number() - 1])),
            Event::GameOver => {
                let each = game.names.iter().zip(game.points());
                let each: Vec<_> = each.map(|(name, coins)| format!("{name} {coins}")).collect();
                format!("Coins: {}\n", each.join(", "))
            }
            Event::Hinted | Event::Played(_) | Event::RoundOver => String::new(),
        }
    }
}
