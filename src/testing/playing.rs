use super::explorers::Explorer;
use crate::engine::high_card::{self, Level};
use crate::engine::point_match::{self, Bet, Phase};
use crate::engine::puzzle::{self, solver::Solution, swap::best_swap};
use crate::engine::{AnyGame, AnyMove, Game, Record, Stream};

/// Makes moves in `record` until `stop` returns true or the game ends.
///
/// In Tactics and Prizes, human seats play like [`Level::Steady`]. In Point Match, each bet is `stake` or as
/// much as you can afford, and the sitting ends after `games` games. A puzzle is solved, and
/// the dungeon is played by looking one round ahead.
pub fn play_out(record: &mut Record, stake: Bet, games: usize, stop: impl Fn(&Record) -> bool) {
    while !stop(record) && record.play(next_move(record.game(), stake, games)).is_ok() {}
}

fn next_move(game: &AnyGame, stake: Bet, games: usize) -> AnyMove {
    use point_match::Move::{Another, Finish, Roll};
    match game {
        AnyGame::PointMatch(sitting) => match sitting.phase() {
            Phase::Betting => point_match::Move::Bet(stake.min(Bet::most(sitting.money()))),
            Phase::Rolling => Roll,
            _ if sitting.games().len() < games && sitting.allows(Another) => Another,
            _ => Finish,
        }
        .into(),
        AnyGame::HighCard(cards) => {
            let thinker = cards.computer().or_else(|| cards.thinker(Level::Steady));
            let card = thinker.map(|mut thinker| thinker.decide());
            card.map_or(high_card::Move::Next, high_card::Move::Play).into()
        }
        AnyGame::Puzzle(puzzle) if puzzle.awaits_swap() => {
            let [given, taken] = best_swap(puzzle.deal()).unwrap_or_default();
            puzzle::Move::Swap(given, taken).into()
        }
        AnyGame::Puzzle(puzzle) => {
            let answer = Solution::of(puzzle.deal()).simplest().order;
            let played = puzzle.hands().iter().map(|hand| hand.cards[0]);
            match played.eq(answer.into_iter().take(puzzle.hands().len())) {
                true => puzzle::Move::Play(answer[puzzle.hands().len() % answer.len()]),
                false => puzzle::Move::Undo,
            }
            .into()
        }
        AnyGame::Dungeon(dungeon) if dungeon.outcome().is_none() => {
            Explorer::OneRoundAhead.choose(dungeon.run(), &mut Stream::new(0)).into()
        }
        _ => game.setup().no_choice_move(),
    }
}
