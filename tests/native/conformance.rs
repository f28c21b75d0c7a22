//! Properties that every game must have, checked on seeded random games.

use crate::portable::{caesar_settings, card_settings, friends, mutated, puzzle_settings};
use parlour::engine::caesar::Side::{self, Bob, You};
use parlour::engine::high_card::{self, Level, Mode, create_deck};
use parlour::engine::point_match::{self, Bet, OPENING_MONEY, Outcome};
use parlour::engine::{
    AnyGame, AnyMove, Game, IllegalMove, Playback, Record, RecordError, Setup, Stream, Turn,
    caesar, dungeon, puzzle,
};

fn any_setup(stream: &mut Stream) -> Setup {
    let seed = stream.below(u32::MAX);
    let mut upto = |most| stream.below(most) as usize;
    match upto(11) {
        10 => {
            let deal =
                format!("120102201-040-658-{}", ["s1", "s2", "h1", "m", "l", "p1", "p2"][upto(7)]);
            puzzle::Settings::new(puzzle::Origin::Number(seed), deal.parse().unwrap()).into()
        }
        9 => dungeon::Settings::of_seed(seed, dungeon::Depth::ALL[upto(5)]).into(),
        8 => high_card::Settings::prizes(seed, high_card::PrizeTable::ALL[upto(4)])
            .with_friends(friends(&["Bo", "李"][..upto(3)]))
            .unwrap()
            .into(),
        7 => puzzle_settings(puzzle::Origin::Number(seed)).into(),
        0 => caesar_settings(
            &(seed % 9999 + 1).to_string(),
            &format!("{}x{}", 1 + upto(5), 2 + upto(4)),
        )
        .into(),
        1 => point_match::Settings::new(seed, point_match::Mode::Classic).into(),
        2 => point_match::Settings::new(seed, point_match::Mode::Challenge).into(),
        3 => card_settings(seed, 2 + upto(51), 1 + upto(3), Mode::Classic).into(),
        kind @ (4 | 5) => {
            let mode = [Mode::Classic, Mode::Tactics(Level::Casual)][kind - 4];
            let company = friends(&["Bo", "J. R. ~1", "李", "Bo"][..1 + upto(4)]);
            card_settings(seed, company.len() + 1 + upto(4), 1 + upto(2), mode)
                .with_friends(company)
                .unwrap()
                .into()
        }
        _ => card_settings(seed, 2 + upto(12), 1 + upto(2), Mode::Tactics(Level::Casual))
            .named("A.b. 李".parse().ok())
            .into(),
    }
}

fn every_kind_of_move() -> Vec<AnyMove> {
    use point_match::Move::*;
    let mut moves: Vec<AnyMove> =
        vec![caesar::Move::Roll.into(), high_card::Move::Next.into(), high_card::Move::Hint.into()];
    moves.extend([Roll, Quit, Another, Finish, Hint].map(AnyMove::from));
    moves.extend(
        [0, 1, 10, 11, 40]
            .map(|chips| AnyMove::from(Bet(point_match::Bet::of_chips(chips).unwrap()))),
    );
    moves.extend(
        [puzzle::Move::Undo, puzzle::Move::Restart, puzzle::Move::Retry, puzzle::Move::Hint]
            .map(AnyMove::from),
    );
    moves.extend((0..=10).map(|card| AnyMove::from(puzzle::Move::Play(card))));
    moves.extend((0..=10).map(|card| AnyMove::from(puzzle::Move::Swap(3, card))));
    for place in 0..6 {
        use dungeon::{Move::*, Way};
        let steps = [
            Next,
            Rest,
            Take(place),
            Fight(place),
            Go([0, place], Way::Back),
            Go([place, 4], Way::Forward),
        ];
        moves.extend(steps.map(AnyMove::from));
    }
    moves.extend(create_deck().into_iter().map(|card| AnyMove::from(high_card::Move::Play(card))));
    moves
}

fn legal(game: &AnyGame) -> Vec<AnyMove> {
    game.legal_moves().take(60).collect()
}

/// Plays a random game, and calls `watch` with the record before each move and at the end.
fn random_game(seed: u64, mut watch: impl FnMut(&Record)) -> Record {
    let mut stream = Stream::new(seed);
    let mut record = Record::new(any_setup(&mut stream));
    for _ in 0..5000 {
        watch(&record);
        let moves = legal(record.game());
        if moves.is_empty() {
            return record;
        }
        record.play(moves[stream.below(moves.len() as u32) as usize]).unwrap();
    }
    panic!("game {seed} did not end");
}

#[test]
fn exactly_the_legal_moves_apply_and_the_rest_change_nothing() {
    let candidates = every_kind_of_move();
    for seed in 0..150 {
        random_game(seed, |record| {
            let (game, legal) = (record.game(), legal(record.game()));
            assert_eq!(legal.is_empty(), game.outcome().is_some());
            assert_eq!(legal.is_empty(), game.turn() == Turn::Over);
            if let Turn::Forced(next) = game.turn() {
                assert!(legal.contains(&next));
            }
            let mut tried = record.clone();
            for &next in &candidates {
                assert_eq!(
                    tried.play(next).is_ok(),
                    legal.contains(&next),
                    "{record} then {next:?}"
                );
                if legal.contains(&next) {
                    tried = record.clone();
                }
            }
            assert_eq!(&tried, record);
        });
    }
}

/// The letters that the rules give `side` against `other`, worked out from the dice alone.
fn letters_earned(game: &caesar::Caesar, side: Side, other: Side) -> String {
    let mut letters = String::new();
    for round in game.rounds() {
        if round.dice(side).sum() < round.dice(other).sum() {
            letters.extend(game.word().chars().nth(letters.len()));
        }
        if round.dice(side).faces() == game.settings().sides().get() {
            letters.pop();
        }
    }
    letters
}

#[test]
fn cards_money_and_letters_are_conserved() {
    for seed in 0..300 {
        random_game(seed, |record| match record.game() {
            AnyGame::Caesar(game) => {
                let sums = game.rounds().iter().map(|round| u32::from(round.dice(Bob).sum()));
                assert_eq!(game.total(Bob), sums.sum::<u32>());
                for (side, other) in [(You, Bob), (Bob, You)] {
                    assert_eq!(game.letters(side), letters_earned(game, side, other));
                }
            }
            AnyGame::PointMatch(sitting) => {
                let change = |game: &point_match::Settled| {
                    game.bet().amount().dollars() as i64
                        * if game.outcome() == Outcome::Won { 3 } else { -1 }
                };
                let expected = OPENING_MONEY.dollars() as i64
                    + sitting.games().iter().map(change).sum::<i64>();
                assert_eq!(sitting.money().dollars() as i64, expected);
                assert_eq!(sitting.money().dollars() % Bet::CHIP, 0);
            }
            AnyGame::HighCard(game) if game.round() > 0 => {
                let (players, hands) = (game.names().len(), game.settings().players().hands());
                let mut cards: Vec<_> =
                    game.view(0).plays().iter().map(|play| play.card()).collect();
                let (played, won) = (cards.len(), game.totals().iter().sum::<u32>() as usize);
                assert_eq!(won, (game.round() - 1) * hands + played / players);
                cards.extend((0..players).flat_map(|seat| game.view(seat).cards().to_vec()));
                cards.sort();
                cards.dedup();
                let hidden = game.settings().mode() == Mode::Classic;
                assert_eq!(cards.len(), if hidden { played } else { players * hands });
            }
            _ => {}
        });
    }
}

#[test]
fn a_replay_equals_the_game_at_every_step() {
    for seed in 0..100 {
        let mut history = Vec::new();
        let record = random_game(seed, |record| history.push(record.clone()));
        let mut playback = Playback::new(&record);
        for earlier in history.iter().step_by(7).rev() {
            playback.seek(&record, earlier.steps());
            assert_eq!(playback.game(), earlier.game());
            assert_eq!(&earlier.to_string().parse::<Record>().unwrap(), earlier);
            assert!(
                earlier.is_prefix_of(&record)
                    && record.transcript().starts_with(&earlier.transcript())
            );
            assert_eq!(record.is_prefix_of(earlier), earlier == &record);
        }
    }
}

#[test]
fn a_mutated_record_is_refused_or_is_a_legal_game() {
    let (mut stream, mut accepted, mut refused) = (Stream::new(1), 0, 0);
    for seed in 0..150 {
        let text = random_game(seed, |_| {}).to_string();
        for _ in 0..60 {
            let Ok(record) = mutated(&text, &mut stream).parse::<Record>() else {
                refused += 1;
                continue;
            };
            let mut game = AnyGame::start(record.game().setup());
            for next in record.moves() {
                assert!(game.legal_moves().any(|legal| legal == next));
                game.apply(next).unwrap();
            }
            accepted += 1;
        }
    }
    assert!(accepted > 500 && refused > 5000, "{accepted} accepted, {refused} refused");
}

#[test]
fn an_invalid_record_gives_the_right_error() {
    for (text, why) in [
        ("", RecordError::NotARecord),
        ("2.c.123.3x3..Kled", RecordError::NewerVersion),
        ("1.c.123.3x3.4-", RecordError::CutOff),
        ("1.c.123.3x3.4-q.Kled", RecordError::UnknownMove(5)),
        ("1.c.123.3x3.4294967295-.Kled", RecordError::IllegalMove(25, IllegalMove::GameOver)),
        ("1.p.1.classic.11b.", RecordError::IllegalMove(1, IllegalMove::CannotAfford)),
        ("1.t.1.2.1.sharp.1.1-aa.", RecordError::IllegalMove(3, IllegalMove::CardNotHeld)),
        ("1.g.2.7.1.0.first..", RecordError::NewerVersion),
        ("1.g.1.7.1.128.first..", RecordError::NotARecord),
        ("1.g.1.7.1.0.first.1-15f.", RecordError::IllegalMove(2, IllegalMove::NotNow)),
        ("1.d.2026-12-25.14.1..", RecordError::NotARecord),
    ] {
        assert_eq!(text.parse::<Record>(), Err(why), "{text}");
    }
}
