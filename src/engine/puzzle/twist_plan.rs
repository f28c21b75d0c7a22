//! What the generator looks for in a puzzle with a twist, and how far a deal is from it.

use super::plan::{Habit, Plan, play_by};
use super::solver::{Choices, Idea, Line, NO_TOTAL, Solution, lines};
use super::swap::{Swap, best_after, swap_idea, swaps};
use super::table::{Hand, SEATS, Table};
use super::twist::Rule;
use super::{Deal, Opponent, Twist};
use std::ops::RangeInclusive;

/// Every other way of playing must miss the goal by this much.
const MARGIN: i32 = 2;
/// With fewer, every card of a level puzzle is forced. With more, they have to be tried one by one.
const SPLITS_BEGUN: RangeInclusive<usize> = 2..=3;

impl Plan {
    /// The plan for a puzzle with `twist`. Each `turn` takes the next of its ideas and opponents.
    pub fn of_twist(twist: Twist, turn: u32) -> Self {
        use Idea::*;
        let (is_odd, is_otto) = (turn % 2 == 1, turn % 4 == 1 || turn % 4 == 2);
        let (hands, idea) = match (twist, is_odd) {
            (Twist::Swap, _) => (4, Gift),
            (Twist::Help, false) => (4, BeatYourFriend),
            (Twist::Help, true) => (4, Push),
            (Twist::Middle, _) => (4, PickTheLeader),
            (Twist::Level, _) => (5, ShareOut),
            (Twist::Pass, false) => (5, PickYourCards),
            (Twist::Pass, true) => (5, PickTheirCards),
        };
        // Otto has only two replies, which is too few to choose among.
        let opponent = if is_otto && idea != Push && twist != Twist::Pass {
            Opponent::Otto
        } else {
            Opponent::Pip
        };
        let needs_the_lead = matches!(idea, BeatYourFriend | PickTheLeader);
        Self { hands, surprises: 1, idea, opponent, twist: Some(twist), needs_the_lead }
    }

    /// The plan for the puzzle with this `number` among those of `twist`. The first is a lesson with
    /// three cards and no surprise, and the second has four cards at most.
    pub fn of_chapter(twist: Twist, number: u32) -> Self {
        let plan = Self::of_twist(twist, number);
        match (twist, number) {
            (_, 1) => Self { hands: 3, surprises: 0, needs_the_lead: false, ..plan },
            // Players find these two ideas plainer, and they are slow to find, so each comes only once.
            (Twist::Swap, 3) => Self { idea: Idea::Escape, ..plan },
            (Twist::Swap, 4) => Self { hands: 3, idea: Idea::InBetween, ..plan },
            (_, 2) => Self { hands: plan.hands.min(4), ..plan },
            _ => plan,
        }
    }
}

/// The best total that follows the plan, how many lines reach it, and the best totals otherwise.
struct Totals {
    planned: i32,
    answers: usize,
    unplanned: i32,
    routine: i32,
}

/// How far `deal` is from being a good puzzle of this `plan`. It is 0 if it is one.
pub(super) fn distance(plan: Plan, deal: &Deal) -> i32 {
    let (totals, deal_in_play) = match deal.rule {
        Rule::Swap(seat) => swap_totals(plan, deal, seat),
        // Each way to split the prizes can go to the seats in six orders.
        Rule::Level if splits(deal).len() < if plan.hands == 5 { 12 } else { 6 } => return 100,
        _ => (play_totals(plan, deal), *deal),
    };
    let short_of = |least: i32| (least - totals.planned).max(0);
    let least_goal = if deal.rule == Rule::Level { 0 } else { 1 };
    let missing =
        short_of(least_goal.max(totals.unplanned + 1)) + short_of(totals.routine + MARGIN);
    match 2 * missing + totals.answers.saturating_sub(1).min(4) as i32 {
        0 => i32::from(is_dull(plan, &deal_in_play)),
        distance => distance + 1,
    }
}

fn play_totals(plan: Plan, deal: &Deal) -> Totals {
    let follows_plan = |line: &&Line| {
        plan.surprises == 0 || deal.rule == Rule::Level || line.surprises().eq([plan.idea])
    };
    let lines = lines(deal);
    let best = |is_wanted: &dyn Fn(&&Line) -> bool| {
        lines.iter().filter(is_wanted).map(|line| line.total).max().unwrap_or(NO_TOTAL)
    };
    let planned = best(&follows_plan);
    let sensible = best(&|line| !follows_plan(line) && line.surprises().next().is_none());
    let routines = &ROUTINES[..if plan.surprises == 0 { 2 } else { ROUTINES.len() }];
    Totals {
        planned,
        answers: lines.iter().filter(follows_plan).filter(|line| line.total == planned).count(),
        unplanned: best(&|line| !follows_plan(line)),
        routine: routines.iter().map(|&it| play_by(deal, it).1).fold(sensible, i32::max),
    }
}

/// The totals of a swap puzzle, and the deal after its best swap. The routine swaps take their highest
/// card, or give your highest for their lowest.
fn swap_totals(plan: Plan, deal: &Deal, seat: usize) -> (Totals, Deal) {
    let (yours, theirs, swaps) = (deal.cards[0], deal.cards[seat], swaps(deal));
    let is_routine = |&[given, taken]: &Swap| {
        taken == theirs.highest()
            || plan.surprises > 0 && [given, taken] == [yours.highest(), theirs.lowest()]
    };
    let is_planned = |swap: &Swap| {
        !is_routine(swap) && (swap[1] == theirs.lowest()) != (plan.idea == Idea::InBetween)
    };
    let totals: Vec<(i32, Swap)> =
        swaps.iter().map(|&it| (best_after(deal, Some(it)), it)).collect();
    let (planned, swap) =
        totals.iter().copied().filter(|it| is_planned(&it.1)).max().unwrap_or(totals[0]);
    let others = totals.iter().filter(|it| it.1 != swap).map(|it| it.0);
    let upgraded = deal.swapped([yours.lowest(), theirs.highest()]);
    let routines = ROUTINES.map(|routine| play_by(&upgraded, routine).1);
    // Only a gift often gains 2 over the best play after a routine swap. The other ideas must gain 1.
    let margin = i32::from(plan.idea != Idea::Gift);
    let swapped_routinely = totals.iter().filter(|it| is_routine(&it.1)).map(|it| it.0 - margin);
    let after = deal.swapped(swap);
    let lacks_idea = plan.surprises > 0 && swap_idea(deal, swap) != Some(plan.idea);
    let totals = Totals {
        planned,
        answers: Solution::of(&after).answers.len() + usize::from(lacks_idea),
        unplanned: others.fold(best_after(deal, None), i32::max),
        routine: swapped_routinely.chain(routines).fold(NO_TOTAL, i32::max),
    };
    (totals, after)
}

/// Each way to give the prizes to the three seats in equal shares above 0, as the taker of each hand.
fn splits(deal: &Deal) -> Vec<Vec<usize>> {
    let takers =
        |number: usize| (0..deal.hands as u32).map(move |hand| number / SEATS.pow(hand) % SEATS);
    let is_level = |&number: &usize| {
        let mut coins = [0; SEATS];
        takers(number).zip(deal.prizes()).for_each(|(seat, prize)| coins[seat] += prize);
        coins[0] > 0 && coins == [coins[0]; SEATS]
    };
    let ways =
        if deal.prizes().iter().sum::<i8>() % 3 == 0 { SEATS.pow(deal.hands as u32) } else { 0 };
    (0..ways).filter(is_level).map(|number| takers(number).collect()).collect()
}

/// How many of the [`splits`] your cards can follow for two hands.
fn splits_begun(deal: &Deal) -> usize {
    let lines: Vec<Vec<Hand>> = lines(deal).iter().map(|line| line.hands(deal)).collect();
    let is_begun =
        |split: &&Vec<usize>| lines.iter().any(|it| [it[0].winner, it[1].winner] == split[..2]);
    splits(deal).iter().filter(is_begun).count()
}

/// Whether the answer to `deal` opens with your highest card, would do without the twist, meets no
/// reply that depends on your card, or does not really turn on the idea of the `plan`.
fn is_dull(plan: Plan, deal: &Deal) -> bool {
    let answer = Solution::of(deal).simplest();
    let hands = answer.hands(deal);
    let own_hands = if let Rule::Pass(hands) = deal.rule { hands } else { deal.hands };
    let plain = Solution::of(&Deal { rule: Rule::Plain, ..*deal }).answers;
    let needs_no_twist = plan.twist != Some(Twist::Swap)
        && plain.iter().any(|line| line.order[..own_hands] == answer.order[..own_hands]);
    let choices = |index: usize| Choices::at(deal, &Table::after(deal, &hands[..index]));
    let has_reply = |index: usize| {
        choices(index).all().iter().any(|it| it.cards[1..] != hands[index].cards[1..])
    };
    let is_weak_surprise = |index: usize| {
        let (choices, card, seat) =
            (choices(index), hands[index].cards, plan.idea.seat_steered(deal));
        let (all, kept) = (choices.all(), choices.usual(plan.idea).map(|usual| usual.cards[seat]));
        answer.ideas[index].is_some()
            && match plan.twist {
                // Throwing away the highest card is as natural as the lowest.
                Some(Twist::Middle) => all.last() == Some(&hands[index]),
                // The reply must take a chosen card, and the card that it spares must be passed and then matter.
                Some(Twist::Pass) => {
                    all[0].cards[seat] == card[seat] && all[0] != hands[index]
                        || !hands[own_hands..].iter().any(|hand| {
                            Some(hand.cards[hand.winner]) == kept
                                || hand.prize < 0 && Some(hand.cards[0]) == kept
                        })
                }
                _ => false,
            }
    };
    answer.order[0] == deal.cards[0].highest()
        || needs_no_twist
        || plan.lacks_the_lead(deal)
        || matches!(plan.idea, Idea::Gift | Idea::Escape)
            && answer.surprises().any(|idea| idea == Idea::Bait)
        || plan.twist == Some(Twist::Level)
            && plan.hands == 5
            && !SPLITS_BEGUN.contains(&splits_begun(deal))
        || plan.surprises > 0
            && (!(0..own_hands).any(has_reply) || (0..own_hands).any(is_weak_surprise))
}

/// Lowest first, highest first, the cheapest winner, the highest loser, and the best for this hand with
/// the lowest or the highest such card.
const ROUTINES: [Habit; 6] = [
    |_, table| table.cards[0].lowest(),
    |_, table| table.cards[0].highest(),
    |deal, table| {
        best_card(deal, table, |_, hand| (i32::from(hand.winner == 0), -i32::from(hand.cards[0])))
    },
    |deal, table| {
        best_card(deal, table, |_, hand| (i32::from(hand.winner != 0), hand.cards[0].into()))
    },
    |deal, table| {
        best_card(deal, table, |table, hand| (table.then(hand).total(), -i32::from(hand.cards[0])))
    },
    |deal, table| {
        best_card(deal, table, |table, hand| (table.then(hand).total(), hand.cards[0].into()))
    },
];

fn best_card(deal: &Deal, table: &Table, rank: fn(&Table, &Hand) -> (i32, i32)) -> u8 {
    table.cards[0].max_by_key(|&card| rank(table, &table.hand_with(deal, card))).unwrap_or(0)
}
