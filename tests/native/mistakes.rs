//! Checks the review's explanations of mistakes against the game itself, without using the coach's
//! logic.

use crate::coach::{played_at, review};
use crate::portable::card_settings;
use parlour::engine::high_card::{self, Card, HighCard, Level, Mode, create_deck};
use parlour::engine::point_match::{
    self, Bet, GOAL, Move, Outcome, Phase, Sitting, Strategy, play_game, roll_dice,
};
use parlour::engine::{AnyGame, Game, Playback, Record, Stream, Turn};
use parlour::testing::{
    Bankroll, BetMistake, CardMistake, Choice, Decision, Judge, Mistake, Review, Threat, card_name,
    redeal_unseen, stake,
};
use std::collections::HashSet;
use std::mem::discriminant;

fn playback_at(record: &Record, cursor: usize) -> Playback {
    let mut playback = Playback::new(record);
    playback.seek(record, cursor);
    playback
}

fn judged(playback: &Playback, choice: Choice) -> Option<Decision> {
    let mut judge = Judge::new(playback, choice)?;
    std::iter::repeat_with(|| judge.work()).flatten().next()
}

fn card_mistake(made: &Decision) -> CardMistake {
    let Some(Mistake::Card(mistake)) = made.mistake else { panic!("{made:?} is not a bad card") };
    mistake
}

fn bet_mistake(made: &Decision) -> BetMistake {
    let Some(Mistake::Bet(mistake)) = made.mistake else { panic!("{made:?} is not a bad bet") };
    mistake
}

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

fn bet(chips: u32) -> Bet {
    Bet::of_chips(chips).unwrap()
}

fn challenge(seed: u32) -> Record {
    Record::new(point_match::Settings::new(seed, point_match::Mode::Challenge))
}

/// Checks that `made` is explained in complete sentences that mention all the `facts`.
fn assert_says(made: &Decision, facts: &[String]) {
    let said = made.explanation().unwrap();
    assert!(said.title.contains(&format!(" {}: you ", made.number)));
    assert!(said.sentence.ends_with('.') && said.sentence.starts_with(char::is_uppercase));
    for fact in facts {
        assert!(said.sentence.contains(fact), "{said:?} lacks {fact}");
    }
}

/// Returns the fraction of possible deals in which a later player holds a card above `card`.
fn share_beatable(game: &HighCard, card: Card) -> f64 {
    let (seat, mut stream) = (game.to_play().unwrap(), Stream::new(1));
    let (later, mut game) = (game.view(seat).still_to_play(), game.clone());
    let mut is_beatable = || {
        redeal_unseen(&mut game, seat, &mut stream);
        let mut seats = (1..=later).map(|after| (seat + after) % game.names().len());
        seats.any(|other| game.view(other).cards().last() > Some(&card))
    };
    (0..400).filter(|_| is_beatable()).count() as f64 / 400.0
}

fn assert_true_of_cards(game: &HighCard, made: &Decision) {
    let (Choice::Card(played), Choice::Card(best)) = (made.chosen, made.best) else {
        panic!("{made:?}")
    };
    let view = game.view(game.to_play().unwrap());
    assert!(view.cards().contains(&best));
    let mut unseen = create_deck();
    unseen.retain(|card| !view.cards().contains(card));
    unseen.retain(|&card| view.plays().iter().all(|play| play.card() != card));
    let table = view.table().iter().map(|play| play.card());
    let (on_top, players) = (table.clone().max(), game.names().len() - table.len() - 1);
    let above = |own: Card| unseen.iter().copied().filter(move |&card| card > own);
    let threat_to = |own| Threat { higher: above(own).count() as u32, players };
    let loses = |own| Some(own) < on_top;
    let is_open = |own| !loses(own) && players > 0 && above(own).count() > 0;
    let wins = |own| !loses(own) && !is_open(own);
    let threatens = |threat, own| is_open(own) && threat == threat_to(own);
    let mut named = vec![best];
    let holds = match card_mistake(made) {
        CardMistake::LetSureHandGo { last, hands_left } => {
            let hands = game.settings().players().hands();
            loses(played) && wins(best) && (last, hands_left) == (players == 0, hands - made.number)
        }
        CardMistake::PassedUpChance { top, threat } => {
            named.extend([played, top]);
            Some(top) == on_top && played < top && threatens(threat, best)
        }
        CardMistake::WastedCard { top } => {
            named.extend([played, top]);
            Some(top) == on_top && best < played && played < top
        }
        CardMistake::Overpaid => wins(best) && best < played,
        CardMistake::SpentSureWinner => above(played).count() == 0 && wins(played) && is_open(best),
        CardMistake::SpentTooSoon { sure: true } => wins(played) && loses(best),
        CardMistake::SpentTooSoon { sure: false } => {
            is_open(played) && loses(best) && share_beatable(game, played) < 0.57
        }
        CardMistake::FoughtLongOdds(threat) => {
            threatens(threat, played) && loses(best) && share_beatable(game, played) > 0.43
        }
        CardMistake::LedHigh(threat) => {
            on_top.is_none() && threatens(threat, played) && best < played
        }
        CardMistake::RiskedTooMuch(threat) => {
            on_top.is_some() && threatens(threat, played) && !loses(best) && best < played
        }
        CardMistake::AimedTooLow { threat, higher_than_best } => {
            threatens(threat, played)
                && higher_than_best == threat_to(best).higher
                && higher_than_best < threat.higher
        }
        CardMistake::LedTooCheaply { enough, needed } => {
            named.extend([played, enough, needed]);
            let theirs = game.view(1 - view.seat());
            let cheapest = |own| theirs.cards().iter().copied().find(|&card| card > own);
            on_top.is_none()
                && enough < needed
                && [played, best].map(cheapest) == [Some(enough), Some(needed)]
        }
    };
    assert!(holds, "{made:?} in {view:?}");
    assert_says(made, &named.into_iter().map(card_name).collect::<Vec<_>>());
}

#[test]
fn every_kind_of_bad_card_is_found_and_its_reason_is_true() {
    let (mut kinds, mut mistakes) = (HashSet::new(), 0);
    for seed in 0..210 {
        let players = [2, 2, 3, 4, 5, 7, 13][seed as usize % 7];
        let theirs = [Level::Casual, Level::Steady][seed as usize % 2];
        let settings = card_settings(seed, players, 1, Mode::Tactics(theirs));
        let yours = [Level::Casual, Level::Casual, Level::Steady][seed as usize % 3];
        let record = played_at(settings, yours);
        for made in review(&record, 1).mistakes() {
            let AnyGame::HighCard(game) = playback_at(&record, made.cursor).game().clone() else {
                panic!()
            };
            assert_true_of_cards(&game, made);
            kinds.insert(discriminant(&card_mistake(made)));
            mistakes += 1;
        }
    }
    assert_eq!(kinds.len(), 11, "in {mistakes} mistakes");
}

/// `sitting` after its next game, with this `bet`, is won or lost at the first roll.
fn after_game(sitting: &Sitting, bet: Bet, outcome: Outcome) -> Sitting {
    let mut sitting = sitting.clone();
    stake(&mut sitting, bet, &[[[3, 4], [1, 1]][outcome as usize]]);
    sitting.apply(Move::Roll).unwrap();
    sitting
}

/// Estimates by simulation the chance of winning the current game of `sitting`.
fn share_won(sitting: &Sitting) -> f64 {
    let mut stream = Stream::new(1);
    let mut is_won = || {
        let mut thrown = sitting.rolls().iter().map(|roll| roll.dice());
        play_game(|| thrown.next().unwrap_or_else(|| roll_dice(&mut stream))).0 == Outcome::Won
    };
    (0..4000).filter(|_| is_won()).count() as f64 / 4000.0
}

fn assert_true_of_money(strategy: &Strategy, sitting: &Sitting, made: &Decision) {
    let bet_of = |choice| match choice {
        Choice::Bet(bet) => bet,
        _ => sitting.bet(),
    };
    let (bet, better) = (bet_of(made.chosen), bet_of(made.best));
    let [won, lost] = [Outcome::Won, Outcome::Lost].map(|how| after_game(sitting, bet, how));
    let [best_won, best_lost] =
        [Outcome::Won, Outcome::Lost].map(|how| after_game(sitting, better, how));
    let mut sums = Vec::new();
    let mut is = |bankroll: Bankroll, then: &Sitting| {
        sums.push(bankroll.money.to_string());
        (bankroll.money, bankroll.games, bankroll.chance)
            == (then.money(), then.games_left(), strategy.chance(then))
    };
    // The sentences round chances to 0.1%, so the two must differ by at least that much.
    let is_below = |one: Bankroll, other: Bankroll| one.chance + 0.001 < other.chance;
    let holds = match bet_mistake(made) {
        BetMistake::TooLittleInTime { won: bankroll } => {
            is(bankroll, &won) && !won.goal_in_reach() && best_won.goal_in_reach()
        }
        BetMistake::SatOut { after } => bet == Bet::NONE && is(after, &won) && is(after, &lost),
        BetMistake::TooLittle { won: bankroll, best } => {
            bet < better && is(bankroll, &won) && is(best, &best_won) && is_below(bankroll, best)
        }
        BetMistake::MoreThanNeeded { lost: bankroll, best } => {
            bet > better && best_won.money() >= GOAL && is(bankroll, &lost) && is(best, &best_lost)
        }
        BetMistake::TooMuchToSurvive { lost: bankroll, best } => {
            let only_best_survives = !lost.goal_in_reach() && best_lost.goal_in_reach();
            only_best_survives && is(bankroll, &lost) && is(best, &best_lost)
        }
        BetMistake::TooMuch { lost: bankroll, best } => {
            bet > better && is(bankroll, &lost) && is(best, &best_lost) && is_below(bankroll, best)
        }
        BetMistake::Quit { stake, winning } => {
            let is_as_played = (winning - share_won(sitting)).abs() < 0.03;
            made.chosen == Choice::Quit && stake == bet.amount() && bet > Bet::NONE && is_as_played
        }
        BetMistake::GaveUp(bankroll) => {
            made.chosen == Choice::GiveUp && sitting.goal_in_reach() && is(bankroll, sitting)
        }
    };
    assert!(holds, "{made:?} in {sitting:?}");
    assert_says(made, &sums);
}

/// Plays a Challenge with random bets, occasionally quitting a game or giving up.
fn reckless_challenge(seed: u32) -> Record {
    let (mut record, mut stream) = (challenge(seed), Stream::new(seed.into()));
    while let AnyGame::PointMatch(sitting) = record.game()
        && sitting.turn() != Turn::Over
    {
        let (usual, rare) = match sitting.phase() {
            Phase::Betting => {
                let most = Bet::most(sitting.money()).chips();
                (Move::Bet(bet(stream.below(most + 1))), Move::Finish)
            }
            Phase::Rolling => (Move::Roll, Move::Quit),
            _ => (Move::Another, Move::Finish),
        };
        let is_rare = stream.below(40) == 0 && sitting.allows(rare);
        record.play(if is_rare { rare } else { usual }).unwrap();
        record.play_forced();
    }
    record
}

#[test]
fn every_kind_of_bad_bet_is_found_and_its_reason_is_true() {
    let (strategy, mut kinds) = (Strategy::solve(), HashSet::new());
    for record in (0..300).map(reckless_challenge) {
        for made in review(&record, 1).mistakes() {
            let AnyGame::PointMatch(sitting) = playback_at(&record, made.cursor).game().clone()
            else {
                panic!()
            };
            assert_true_of_money(&strategy, &sitting, made);
            kinds.insert(discriminant(&bet_mistake(made)));
        }
    }
    assert_eq!(kinds.len(), 8);
}

#[test]
fn trying_a_decision_again_agrees_with_the_review() {
    let cards = |players| card_settings(5, players, 1, Mode::Tactics(Level::Steady));
    let card_games = [2, 4].map(|players| played_at(cards(players), Level::Casual));
    for record in (0..20).map(reckless_challenge).chain(card_games) {
        for made in review(&record, 1).decisions {
            let playback = playback_at(&record, made.cursor);
            assert_eq!(judged(&playback, made.chosen), Some(made));
            let best = judged(&playback, made.best).unwrap();
            assert_eq!((best.cost, best.prospect), (0.0, made.prospect));
            assert!(best.answer().contains(" nothing "));
            assert_eq!(made.answer().starts_with("Yes"), !made.is_mistake());
        }
    }
}

#[test]
fn an_illegal_choice_is_not_judged() {
    let (ace, chip) = (Choice::Card(card("As")), Choice::Bet(bet(1)));
    let too_dear = Choice::Bet(bet(11));
    for (text, refused) in [
        ("1.p.1.challenge..", &[ace, too_dear, Choice::Quit, Choice::Roll, Choice::GiveUp][..]),
        ("1.p.1.challenge.3b.", &[chip, Choice::GiveUp]),
        ("1.p.1.challenge.10bq.", &[Choice::Bet(Bet::NONE), Choice::GiveUp]),
        ("1.p.1.classic..", &[chip]),
        ("1.t.42.4.1.steady.1..", &[ace]),
        ("1.t.42.4.1.steady.1.1-b.", &[ace, chip]),
        ("1.h.42.4.1.2-.", &[Choice::Card(card("Ac"))]),
        ("1.c.123.3x3..Kled", &[Choice::Roll]),
    ] {
        let playback = playback_at(&text.parse().unwrap(), usize::MAX);
        for &choice in refused {
            assert_eq!(judged(&playback, choice), None, "{choice:?} in {text}");
        }
    }
}

#[test]
fn only_the_decisions_that_had_a_hint_are_marked() {
    let mut cards: Record = "1.t.42.4.1.steady.1.1-b_.".parse().unwrap();
    for _ in 0..9 {
        let AnyGame::HighCard(game) = cards.game() else { panic!() };
        let card = game.thinker(Level::Steady).unwrap().decide();
        cards.play(high_card::Move::Play(card)).unwrap();
    }
    let bets = "1.p.1.challenge._1bqa1b.".parse().unwrap();
    for record in [cards, bets] {
        let decisions = review(&record, 1).decisions;
        assert!(decisions.len() > 1 && decisions[0].hinted);
        assert!(decisions[1..].iter().all(|made| !made.hinted));
    }
}

#[test]
fn the_challenge_is_explained_in_figures() {
    let all_in = review(&"1.p.1.challenge.10b.".parse().unwrap(), 1);
    assert_eq!(
        all_in.verdict(),
        "One mistake cut your chance of reaching $1,000 from 53.9% to 43%"
    );
    let said = all_in.decisions[0].explanation().unwrap();
    assert_eq!(said.title, "Game 1: you bet so much that one loss would end it");
    assert!(said.sentence.starts_with("A loss would leave you $0 with seven games to go"));
    let quit = review(&"1.p.1.challenge.10bqf.".parse().unwrap(), 1);
    assert_eq!(
        quit.verdict(),
        "The worst of your two mistakes cut your chance of reaching $1,000 from 43% to 0%"
    );
    let sound = review(&"1.p.1.challenge.4b.".parse().unwrap(), 1);
    assert_eq!(sound.verdict(), "Perfect play");
}

#[test]
fn a_verdict_counts_the_mistakes_and_no_other_cost() {
    const SOME: Option<f64> = Some(0.15);
    let verdict = |costs: &[f64], noise: Option<f64>| {
        let decision = |&cost: &f64| Decision {
            cursor: 0,
            number: 1,
            chosen: Choice::Card(card("As")),
            best: Choice::Card(card("Ks")),
            prospect: 3.0,
            cost,
            noise,
            mistake: (cost > 0.15).then_some(Mistake::Card(CardMistake::Overpaid)),
            hinted: false,
        };
        let review =
            Review { decisions: costs.iter().map(decision).collect(), ..Review::default() };
        review.verdict()
    };
    assert_eq!(verdict(&[], SOME), "There was nothing to decide");
    assert_eq!(verdict(&[0.0, 0.0], None), "Perfect play");
    assert_eq!(verdict(&[0.1, 0.1], SOME), "No clear mistakes");
    assert_eq!(verdict(&[0.1, 0.42], SOME), "One mistake cost you about 0.4 hands");
    assert_eq!(verdict(&[0.6, 0.1, 0.38], SOME), "Two mistakes cost you about one hand");
    assert_eq!(verdict(&[0.9, 0.7], SOME), "Two mistakes cost you about 1.6 hands");
    assert_eq!(verdict(&[1.0; 11], None), "11 mistakes cost you 11 hands");
}

#[test]
fn cards_have_their_spoken_names() {
    assert_eq!(
        ["2c", "Th", "Qd", "As"].map(card).map(card_name),
        ["two of clubs", "ten of hearts", "queen of diamonds", "ace of spades"]
    );
}
