use crate::portable::{card_settings, finished};
use parlour::engine::high_card::{self, Card, HighCard, Level, Mode, Par};
use parlour::engine::point_match::{self, Bet, Move, Strategy};
use parlour::engine::{AnyGame, Date, Game, Playback, Record, Stream, Turn};
use parlour::testing::{
    BetHint, Choice, Hinter, Reason, Review, Reviewer, play_out, redeal_unseen,
};

pub fn review(record: &Record, round: usize) -> Review {
    let mut reviewer = Reviewer::new(record, round);
    std::iter::repeat_with(|| reviewer.work(record).cloned()).flatten().next().unwrap()
}

/// Plays a game to the end, with your seat at level `yours` and the computers at their own level.
pub fn played_at(settings: high_card::Settings, yours: Level) -> Record {
    let (theirs, mut record) = (settings.mode().level().unwrap(), Record::new(settings));
    record.play_forced();
    while let AnyGame::HighCard(game) = record.game()
        && let Some(mut thinker) =
            game.thinker(if game.turn() == Turn::Yours { yours } else { theirs })
    {
        record.play(high_card::Move::Play(thinker.decide())).unwrap();
        record.play_forced();
    }
    record
}

#[test]
fn a_hints_reason_is_true_of_its_position() {
    let (mut stream, mut kinds) = (Stream::new(1), std::collections::HashSet::new());
    for seed in 0..24 {
        let mut game = HighCard::start(card_settings(
            seed,
            2 + seed as usize % 6,
            1,
            Mode::Tactics(Level::Steady),
        ));
        game.apply(high_card::Move::Next).unwrap();
        while let Some(mut thinker) = game.thinker(Level::Steady) {
            if let Some(mut hinter) = Hinter::new(&game) {
                let hint = std::iter::repeat_with(|| hinter.work()).flatten().next().unwrap();
                let view = game.view(game.your_seat());
                let (cards, top) = (view.cards(), view.best_on_table().map(|play| play.card()));
                let seen = |card| {
                    cards.contains(&card) || view.plays().iter().any(|play| play.card() == card)
                };
                let above = |own| {
                    high_card::create_deck()
                        .into_iter()
                        .filter(|&card| card > own && !seen(card))
                        .count()
                };
                kinds.insert(std::mem::discriminant(&hint.reason));
                match hint.reason {
                    Reason::StaysUnder { .. } | Reason::RisksTrap { .. } => {
                        panic!("Tactics has no traps")
                    }
                    Reason::OnlyCard => assert_eq!(cards, [hint.card]),
                    Reason::CannotBeat(card) => {
                        assert!(top == Some(card) && cards.last() < Some(&card))
                    }
                    Reason::Ducks(card) => {
                        assert!(top == Some(card) && hint.card < card && cards.last() > Some(&card))
                    }
                    Reason::LeadsLow => assert!(top.is_none() && cards[0] == hint.card),
                    Reason::Contends { higher, players } => {
                        assert!(Some(hint.card) > top && higher > 0 && players > 0);
                        assert_eq!(
                            (higher as usize, players),
                            (above(hint.card), view.still_to_play())
                        );
                    }
                    Reason::SureWinner { .. } => {
                        let mut other = game.clone();
                        redeal_unseen(&mut other, view.seat(), &mut stream);
                        other.apply(high_card::Move::Play(hint.card)).unwrap();
                        for _ in 0..view.still_to_play() {
                            other
                                .apply(high_card::Move::Play(
                                    other.thinker(Level::Steady).unwrap().decide(),
                                ))
                                .unwrap();
                        }
                        assert_eq!(other.totals()[view.seat()], game.totals()[view.seat()] + 1);
                    }
                }
            }
            game.apply(high_card::Move::Play(thinker.decide())).unwrap();
        }
    }
    assert_eq!(kinds.len(), 6);
}

#[test]
fn following_the_coach_costs_nothing_and_playing_at_random_does() {
    for players in [2, 4] {
        let settings = card_settings(3, players, 2, Mode::Tactics(Level::Steady));
        let coached = review(&played_at(settings.clone(), Level::Sharp), 2);
        assert_eq!(coached.decisions.len(), 52 / players - 1);
        assert!(coached.decisions.iter().all(|made| made.cost == 0.0 && made.best == made.chosen));

        let record = played_at(settings, Level::Casual);
        let careless = review(&record, 2);
        let AnyGame::HighCard(game) = record.game() else { panic!() };
        assert_eq!(careless.result, f64::from(game.scores(2)[game.your_seat()]));
        let worst = careless.costliest(3);
        assert!(!worst.is_empty() && worst.is_sorted_by(|a, b| a.cost >= b.cost));
        assert!(careless.decisions.iter().any(|made| made.is_mistake()));
        for made in &careless.decisions {
            assert_eq!(made.noise.is_none(), players == 2, "exact for two");
            let mut playback = Playback::new(&record);
            playback.seek(&record, made.cursor);
            assert_eq!(playback.game().turn(), Turn::Yours);
        }
    }
}

/// Returns the hands that you win in `game` against random players, by playing `card` and then
/// greedily.
fn hands_taken(mut game: HighCard, card: Card, mut stream: Stream) -> f64 {
    let mut next = card;
    loop {
        game.apply(high_card::Move::Play(next)).unwrap();
        next = match game.to_play() {
            None => return game.totals()[game.your_seat()].into(),
            Some(seat) if seat == game.your_seat() => game.thinker(Level::Steady).unwrap().decide(),
            Some(seat) => {
                let view = game.view(seat);
                view.cards()[stream.below(view.cards().len() as u32) as usize]
            }
        };
    }
}

#[test]
fn a_card_called_a_mistake_does_worse_when_both_cards_are_played_out() {
    const DEALS: u32 = 300;
    let (mut stream, mut mistakes) = (Stream::new(1), 0);
    for seed in 0..8 {
        let settings = card_settings(seed, 4, 2, Mode::Tactics(Level::Casual));
        let record = played_at(settings, Level::Casual);
        let mut playback = Playback::new(&record);
        // By the second round the coach has seen that the others play at random.
        for made in review(&record, 2).decisions {
            playback.seek(&record, made.cursor);
            if let (AnyGame::HighCard(game), Choice::Card(chosen), Choice::Card(best)) =
                (playback.game(), made.chosen, made.best)
                && made.is_mistake()
            {
                let gain = |deal: u32| {
                    let mut game = game.clone();
                    let seat = game.your_seat();
                    redeal_unseen(&mut game, seat, &mut stream);
                    let taken = |card| hands_taken(game.clone(), card, Stream::new(deal.into()));
                    taken(best) - taken(chosen)
                };
                let gain = (0..DEALS).map(gain).sum::<f64>() / f64::from(DEALS);
                assert!(gain > 0.05, "{gain} for {made:?} in {record}");
                mistakes += 1;
            }
        }
    }
    assert!(mistakes > 20, "only {mistakes}");
}

#[test]
fn a_review_uses_only_what_was_known_then() {
    let whole = finished(card_settings(3, 4, 1, Mode::Tactics(Level::Steady)));
    let mut opening = Record::new(whole.game().setup());
    play_out(&mut opening, Bet::NONE, 0, |record| record.steps() == 21);
    assert_eq!(review(&opening, 1).decisions, review(&whole, 1).decisions[..5]);
}

#[test]
fn the_challenge_is_reviewed_exactly() {
    let mut record = Record::new(point_match::Settings::new(1, point_match::Mode::Challenge));
    let AnyGame::PointMatch(sitting) = record.game() else { panic!() };
    let hint = BetHint::new(&Strategy::solve(), sitting);
    assert_eq!((hint.bet.chips(), hint.if_won.0.dollars(), hint.if_lost.0.dollars()), (3, 95, 35));

    for next in [Move::Bet(Bet::of_chips(10).unwrap()), Move::Quit, Move::Finish] {
        record.play(next).unwrap();
    }
    let review = review(&record, 1);
    let [all_in, quit] = review.decisions[..] else { panic!("{review:?}") };
    assert_eq!((all_in.best, all_in.noise, quit.best), (Choice::Bet(hint.bet), None, Choice::Roll));
    assert!(
        (all_in.cost - (0.539398 - 0.430112)).abs() < 1e-6 && (quit.cost - 0.430112).abs() < 1e-6
    );
    assert!(
        (review.cost_of_mistakes() - review.baseline).abs() < 1e-9,
        "no die was rolled, so the mistakes lost it all"
    );
}

#[test]
fn par_is_sharps_score_and_no_typed_seed_gives_the_daily_deal() {
    let mut par = Par::new(Date::new(2027, 1, 2).unwrap());
    let daily = std::iter::repeat_with(|| par.work()).flatten().next().unwrap();
    let record = played_at(high_card::Settings::daily(daily), Level::Sharp);
    let AnyGame::HighCard(game) = record.game() else { panic!() };
    assert_eq!(game.totals()[game.your_seat()], daily.par());
    let deck = |record: &Record| {
        record
            .transcript()
            .lines()
            .find(|line| line.starts_with("The shuffled"))
            .unwrap()
            .to_owned()
    };
    assert_ne!(deck(&record), deck(&finished(card_settings(20270102, 4, 1, Mode::Classic))));
}

#[test]
fn the_daily_deal_and_its_par_are_those_of_the_first_release() {
    let released = include_str!("../fixtures/dailies-1.txt").lines();
    assert_eq!(released.clone().count(), 8);
    for text in released {
        let mut par = Par::new(text.split('.').nth(2).unwrap().parse().unwrap());
        let daily = std::iter::repeat_with(|| par.work()).flatten().next().unwrap();
        let (then, now) = (
            text.parse::<Record>().unwrap(),
            played_at(high_card::Settings::daily(daily), Level::Sharp),
        );
        assert_eq!(Some(&*daily.par().to_string()), text.split('.').nth(3));
        assert_eq!(now.transcript(), then.transcript());
    }
}

#[test]
fn with_two_players_the_result_plus_the_cost_of_play_equals_the_perfect_result() {
    for seed in 0..20 {
        let settings = card_settings(seed, 2, 1, Mode::Tactics(Level::Sharp));
        let perfect = review(&played_at(settings.clone(), Level::Sharp), 1);
        let careless = review(&played_at(settings, Level::Casual), 1);
        let cost = careless.decisions.iter().map(|made| made.cost).sum::<f64>();
        assert_eq!(careless.result + cost, perfect.result, "seed {seed}");
    }
}

#[test]
fn the_coach_advises_a_best_bet_and_never_no_bet() {
    let (strategy, mut ties) = (Strategy::solve(), 0);
    for seed in 0..200 {
        let mut record =
            Record::new(point_match::Settings::new(seed, point_match::Mode::Challenge));
        while let AnyGame::PointMatch(sitting) = record.game()
            && sitting.turn() != Turn::Over
        {
            let mut next = if sitting.allows(Move::Roll) { Move::Roll } else { Move::Another };
            if sitting.phase() == point_match::Phase::Betting {
                let (hint, money, games) =
                    (BetHint::new(&strategy, sitting), sitting.money(), sitting.games_left());
                let is_best = |bet| strategy.chance_betting(money, games, bet) > hint.chance - 1e-9;
                assert!(is_best(hint.bet) && hint.bet != Bet::NONE, "{money} with {games} games");
                ties += usize::from(is_best(Bet::NONE));
                next = Move::Bet(hint.bet);
            }
            record.play(next).unwrap();
            record.play_forced();
        }
    }
    assert!(ties > 0);
}

#[test]
fn only_an_exact_review_says_that_nothing_was_better() {
    for players in [2, 4] {
        let settings = card_settings(2770328026, players, 1, Mode::Tactics(Level::Steady));
        let review = review(&played_at(settings, Level::Sharp), 1);
        assert_eq!(review.verdict() == "Perfect play", players == 2);
        for made in review.decisions {
            assert_eq!(made.approval().title.ends_with("nothing was better"), players == 2);
            assert_eq!(made.answer().contains("nothing is better"), players == 2);
        }
    }
}
