//! Prizes: its rules, transcript, players and coach, and what it stores.

use crate::portable::{finished, friends};
use parlour::engine::high_card::{Card, HighCard, Level, Move, PrizeTable, Settings, View};
use parlour::engine::puzzle::Opponent;
use parlour::engine::{AnyGame, Game, Playback, Record, Stream, Verdict};
use parlour::testing::{Choice, Hinter, Mistake, MistakeKind, Reason, Review, Reviewer, Style};
use parlour::testing::{PrizeMistake, prize_wins, redeal_unseen};
use std::collections::BTreeSet;

fn cards(game: &AnyGame) -> &HighCard {
    let AnyGame::HighCard(game) = game else { panic!("not High Card") };
    game
}

/// A game in which you play at random.
fn careless(seed: u32, table: usize) -> Record {
    let mut record = Record::new(Settings::prizes(seed, PrizeTable::ALL[table - 1]));
    record.play_forced();
    while let Some(mut thinker) =
        cards(record.game()).computer().or(cards(record.game()).thinker(Level::Casual))
    {
        record.play(Move::Play(thinker.decide())).unwrap();
    }
    record
}

#[test]
fn the_transcript_adds_up_to_the_coins_and_the_most_coins_wins() {
    let mut rows = BTreeSet::new();
    for seed in 0..60 {
        let record = careless(seed, 1 + seed as usize % 2);
        let (game, transcript) = (cards(record.game()), record.transcript());
        let mut sorted = game.prizes().to_vec();
        sorted.sort();
        assert_eq!(sorted, [-3, -2, -2, -1, 1, 1, 1, 2, 2, 2, 3, 3, 5]);
        let row: Vec<_> = game.prizes().iter().map(|prize| format!("{prize:+}")).collect();
        assert!(transcript.contains(&format!("At round 1:\nPrizes: {}\nHand 1: ", row.join(" "))));
        let mut coins = [0; 4];
        for (line, prize) in transcript.lines().filter(|line| line.starts_with("Hand ")).zip(&row) {
            let taker =
                line.rsplit_once(". ").unwrap().1.strip_suffix(&format!(" {prize}")).unwrap();
            coins[game.names().iter().position(|name| name == taker).unwrap()] +=
                prize.parse::<i32>().unwrap();
        }
        assert_eq!(game.points(), coins);
        let totals: Vec<_> =
            game.names().iter().zip(coins).map(|(name, coins)| format!("{name} {coins}")).collect();
        assert!(
            transcript.contains(&format!("\nCoins: {}\nThe winner", totals.join(", ")))
                && !transcript.contains("score")
        );
        assert_eq!(
            game.outcome() == Some(Verdict::Won),
            coins.iter().max() == coins.get(game.your_seat())
        );
        assert_eq!(game.totals().iter().sum::<u32>(), 13, "totals still count hands");
        rows.insert(row);
    }
    assert_eq!(rows.len(), 60);
}

#[test]
fn friends_take_the_places_of_the_last_opponents() {
    let settings = Settings::prizes(7, PrizeTable::ALL[0]).with_friends(friends(&["Ann"])).unwrap();
    let record = finished(settings.clone());
    let names: BTreeSet<&str> = cards(record.game()).names().iter().map(String::as_str).collect();
    assert_eq!(names, BTreeSet::from(["Ann", "Dot", "Guest", "Pip"]));
    assert!(record.to_string().starts_with("1.R.7.1.2.1.Ann."));
    assert!(settings.with_friends(friends(&["A", "B", "C", "D"])).is_err());
    assert!("1.r.7.5.2..".parse::<Record>().is_err());
}

#[test]
fn the_strongest_players_choice_does_not_depend_on_cards_that_it_cant_see() {
    let record = careless(1, 4);
    let mut playback = Playback::new(&record);
    while playback.step(&record).is_some() {
        let mut game = cards(playback.game()).clone();
        if let (Some(mut thinker), Some(seat)) = (game.computer(), game.to_play()) {
            redeal_unseen(&mut game, seat, &mut Stream::new(1));
            assert_eq!(game.computer().unwrap().decide(), thinker.decide());
        }
    }
}

#[test]
fn the_first_table_can_be_beaten_with_the_cheapest_winner_and_the_second_is_harder() {
    let [first, second] =
        [0, 1].map(|table| prize_wins(Style::Habit(Opponent::Pip), PrizeTable::ALL[table], 0..400));
    assert!(
        first.mean - first.margin > 0.25 && second.mean + second.margin < first.mean - first.margin
    );
}

fn review(record: &Record) -> Review {
    let mut reviewer = Reviewer::new(record, 1);
    std::iter::repeat_with(|| reviewer.work(record).cloned()).flatten().next().unwrap()
}

/// How many cards could still beat `card`, or `None` if one on the table does.
fn threats(view: &View, card: Card) -> Option<usize> {
    let is_unseen = |other: &Card| {
        !view.cards().contains(other) && view.plays().iter().all(|play| play.card() != *other)
    };
    let higher = parlour::engine::high_card::create_deck()
        .into_iter()
        .filter(|&other| other > card)
        .filter(is_unseen);
    view.table()
        .iter()
        .all(|play| play.card() < card)
        .then(|| higher.count() * view.still_to_play().min(1))
}

/// Whether nobody could answer the reason with "but I had another card for that".
fn holds_with_other_cards(view: &View, played: Card, mistake: PrizeMistake) -> bool {
    let ranks = || view.cards().iter().filter(|&&card| card != played).map(|card| card.rank());
    let later = || view.prizes_left()[1..].iter();
    match mistake.kind {
        MistakeKind::SmallPrize => {
            ranks().filter(|&rank| rank >= played.rank()).count()
                < later().filter(|&&prize| prize >= mistake.later).count()
        }
        MistakeKind::NoLowCard => {
            ranks().filter(|&rank| rank <= played.rank()).count()
                < later().filter(|&&prize| prize <= mistake.later).count()
        }
        MistakeKind::WonBeforeTrap => ranks().all(|rank| rank > 5),
        _ => true,
    }
}

#[test]
fn every_sentence_about_a_mistake_is_true_of_its_position() {
    let mut kinds = BTreeSet::new();
    for record in (0..40).map(|seed| careless(seed, 1 + seed as usize % 2)) {
        let (review, mut playback) = (review(&record), Playback::new(&record));
        assert_eq!(
            (review.baseline, review.result),
            (3.0, cards(record.game()).points()[cards(record.game()).your_seat()].into())
        );
        for made in review.mistakes() {
            playback.seek(&record, made.cursor);
            let view = cards(playback.game()).view(cards(playback.game()).your_seat());
            let (Choice::Card(played), Choice::Card(best), Some(Mistake::Prize(mistake))) =
                (made.chosen, made.best, made.mistake)
            else {
                panic!("{made:?}")
            };
            let (prize, later) = (view.prizes_left()[0], &view.prizes_left()[1..]);
            let (to_played, to_best) = (threats(&view, played), threats(&view, best));
            let is_likelier_to_win =
                to_played.is_some_and(|played| to_best.is_none_or(|best| played < best));
            let traps = later.iter().filter(|&&it| it < 0).count();
            let is_true = match mistake.kind {
                MistakeKind::CardTooHigh => {
                    best < played && to_played == to_best && to_played.unwrap_or(0) == 0
                }
                MistakeKind::FoughtTooSoon => prize > 0 && is_likelier_to_win,
                MistakeKind::GaveUp => prize > 0 && to_played.is_none() && to_best.is_some(),
                MistakeKind::CardTooLow => prize > 0 && to_best.is_some() && to_played > to_best,
                MistakeKind::SmallPrize => {
                    best < played
                        && prize > 0
                        && mistake.later > prize
                        && later.contains(&mistake.later)
                }
                MistakeKind::NoLowCard => {
                    mistake.later < 0
                        && later.contains(&mistake.later)
                        && view.cards().iter().filter(|&&it| it < played).count() < traps
                }
                MistakeKind::WonBeforeTrap => {
                    prize > 0 && later[0] < 0 && later[0] == mistake.later && is_likelier_to_win
                }
                MistakeKind::RiskedTrap => prize < 0 && is_likelier_to_win,
            };
            assert!(holds_with_other_cards(&view, played, mistake), "{record}: {made:?}");
            assert_eq!(mistake.was_sure, to_played == Some(0));
            assert!(is_true && mistake.prize == prize, "{record}: {made:?}");
            assert!(made.cost_in_words().contains("coin") && made.explanation().is_some());
            kinds.insert(mistake.kind as usize);
        }
        let costs = review.cost_by_kind();
        assert!(
            (costs.iter().sum::<f64>() - review.mistakes().map(|it| it.cost).sum::<f64>()).abs()
                < 1e-9
        );
        assert!(
            MistakeKind::costliest(costs)
                .is_none_or(|kind| costs.iter().all(|&cost| cost <= costs[kind as usize]))
        );
    }
    assert_eq!(kinds.len(), MistakeKind::ALL.len());
}

#[test]
fn a_hint_on_a_trap_says_truly_whether_the_card_can_take_it() {
    let mut traps = 0;
    for record in (0..4).map(|seed| careless(seed, 1)) {
        let mut playback = Playback::new(&record);
        while playback.step(&record).is_some() {
            let game = cards(playback.game());
            let (view, Some(mut hinter)) = (game.view(game.your_seat()), Hinter::new(game)) else {
                continue;
            };
            if view.prizes_left()[0] < 0 && view.cards().len() > 1 {
                let hint = std::iter::repeat_with(|| hinter.work()).flatten().next().unwrap();
                let expected = match threats(&view, hint.card) {
                    None => Reason::StaysUnder(view.best_on_table().unwrap().card()),
                    Some(_) => Reason::RisksTrap { lowest: hint.card == view.cards()[0] },
                };
                assert_eq!(hint.reason, expected);
                traps += 1;
            }
        }
    }
    assert!(traps >= 12);
}

#[cfg(feature = "web")]
mod stored {
    use super::*;
    use crate::device::*;
    use parlour::testing::site::*;
    use std::rc::Rc;

    fn play(tab: &Services, record: Record) -> SavedGame {
        let game = tab.new_game(record.game().setup());
        begin(tab, SavedGame { counts: true, record: Rc::new(record), ..game })
    }

    fn first_game(table: usize, wanted: fn(&HighCard) -> bool) -> Record {
        (0..).map(|seed| careless(seed, table)).find(|record| wanted(cards(record.game()))).unwrap()
    }

    #[test]
    fn a_guests_table_outlasts_their_games_and_a_win_earns_a_row_on_its_own_board() {
        let (device, other) = (Memory::default(), Memory::default());
        let tab = open_tab(&device);
        let won = play(&tab, first_game(1, |game| game.outcome() == Some(Verdict::Won)));
        play(&tab, first_game(2, |game| game.outcome() == Some(Verdict::Lost)));
        tab.store.remove_from_history(&tab.store.player(), &tab.store.listings());
        register(&tab, "Ada");
        restore(&other, &export(&tab.store)).unwrap();
        let store = other.tab();
        let results = TableResults::of(&store, &named(&store, "Ada"));
        assert_eq!(
            PrizeTable::ALL.map(|table| results.at(table)),
            [(1, 1), (1, 0), (0, 0), (0, 0)]
        );
        assert_eq!(results.current().number(), 2);
        let (rows, game) = (read_scoreboard(&store), cards(won.record.game()));
        let rows: Vec<_> =
            rows.iter().map(|row| (row.win.board.mode, row.win.score as i32)).collect();
        assert_eq!(rows, [(game.settings().mode(), game.points()[game.your_seat()])]);
    }

    #[test]
    fn negative_totals_are_stored_and_sorted() {
        let (device, record) =
            (Memory::default(), first_game(1, |game| game.points()[game.your_seat()] < -1));
        let (tab, score) = (
            open_tab(&device),
            cards(record.game()).points()[cards(record.game()).your_seat()].into(),
        );
        let game = play(&tab, record.clone());
        for (name, score) in [("Ann", -8), ("Ben", 2), ("Cy", -1)] {
            let (sender, name, setup) = (name.to_owned(), name.to_owned(), record.game().setup());
            let rival = Rival {
                received: 1,
                sender,
                name,
                score,
                setup,
                record: record.to_string(),
                answer: None,
            };
            add_rival(&tab.store, game.host().unwrap(), &rival);
        }
        let store = device.tab();
        assert_eq!(store.game(&game.id), Some(game.clone()));
        let scores: Vec<_> = rivals_at(&store, &store.player(), &record.game().setup())
            .into_iter()
            .map(|it| (it.score, it.answer.unwrap().score))
            .collect();
        assert_eq!(scores, [(2, score), (-1, score), (-8, score)]);
    }

    #[test]
    fn a_review_is_stored_with_its_kinds() {
        let (store, review) = (Memory::default().tab(), review(&careless(1, 1)));
        note_review(&store, "game", &owner(), 1, &review);
        let stored = reviewed_cost(&store, "game", &owner()).unwrap();
        assert!((stored.total - review.cost_of_mistakes()).abs() < 0.001 && stored.total > 0.0);
        assert_eq!(
            MistakeKind::costliest(stored.by_kind.unwrap()),
            MistakeKind::costliest(review.cost_by_kind())
        );
    }
}
