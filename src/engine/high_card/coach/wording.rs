//! The text that the coach shows about cards.

use super::{CardMistake, Threat};
use crate::engine::coach::phrases::{capitalised, count, number, tenths};
use crate::engine::coach::{Choice, Decision, Explanation, Mistake, Review, Wording};
use crate::engine::high_card::Card;

/// The coach's text for Tactics, where costs are counted in hands, and Prizes, where they are coins.
pub(crate) struct CardWording;

impl Wording for CardWording {
    fn step(&self) -> &'static str {
        "Hand"
    }

    fn choice_name(&self, choice: Choice) -> String {
        match choice {
            Choice::Card(card) => the(card),
            _ => unreachable!("only cards are chosen in High Card"),
        }
    }

    fn cost(&self, decision: &Decision) -> String {
        amount(decision.cost, decision)
    }

    fn explanation(&self, decision: &Decision) -> Option<Explanation> {
        let (chosen, best) = (decision.chosen.name(), decision.best.name());
        let sentence = match decision.mistake? {
            Mistake::Card(mistake) => sentence(mistake, &chosen, &best),
            Mistake::Prize(mistake) => mistake.sentence(&chosen, &best),
            Mistake::Bet(_) => return None,
        };
        let title = format!("Hand {}: {}", decision.number, title_of(decision)?);
        Some(Explanation { title, sentence: capitalised(sentence) })
    }

    fn retry_feedback(&self, decision: &Decision) -> Option<String> {
        let (chosen, cost) = (decision.chosen.name(), self.cost(decision));
        Some(format!("with {chosen} {}, which costs {cost}.", title_of(decision)?))
    }

    fn total_cost(&self, review: &Review, worst: &Decision) -> String {
        let cost = amount(review.cost_of_mistakes(), worst);
        format!("{} cost you {cost}", count(review.mistakes().count(), "mistake"))
    }
}

fn title_of(decision: &Decision) -> Option<&'static str> {
    match decision.mistake? {
        Mistake::Card(mistake) => Some(title(mistake)),
        Mistake::Prize(mistake) => Some(mistake.title()),
        Mistake::Bet(_) => None,
    }
}

/// Returns the spoken name of `card`, such as "queen of diamonds".
pub fn card_name(card: Card) -> String {
    let rank = match card.rank() {
        court @ 11.. => ["jack", "queen", "king", "ace"][usize::from(court) - 11].to_owned(),
        pips => number(pips.into()),
    };
    rank + " of " + ["clubs", "diamonds", "hearts", "spades"][card.suit() as usize]
}

fn title(mistake: CardMistake) -> &'static str {
    match mistake {
        CardMistake::LetSureHandGo { .. } => "you missed a sure win",
        CardMistake::PassedUpChance { .. } => "you gave up a hand worth trying for",
        CardMistake::WastedCard { .. } => "you wasted a card on a hand you could not win",
        CardMistake::Overpaid => "you could have won with a lower card",
        CardMistake::SpentSureWinner => "you played a top card too soon",
        CardMistake::SpentTooSoon { .. } => "you played a good card too soon",
        CardMistake::FoughtLongOdds(_) => "you tried for a hand that you were likely to lose",
        CardMistake::LedHigh(_) => "you started too high",
        CardMistake::RiskedTooMuch(_) => "you risked too good a card",
        CardMistake::AimedTooLow { .. } | CardMistake::LedTooCheaply { .. } => {
            "you were too easy to beat"
        }
    }
}

/// Explains `mistake` in a sentence, given the names of the `chosen` and the `better` choice.
fn sentence(mistake: CardMistake, chosen: &str, better: &str) -> String {
    match mistake {
        CardMistake::LetSureHandGo { last, hands_left } => format!(
            "{}, and {better} would have won. With {} left, winning now was better than keeping it.",
            match last {
                true => "you were last to play",
                false => "nobody could have gone higher",
            },
            count(hands_left, "hand"),
        ),
        CardMistake::PassedUpChance { top, threat } => format!(
            "{chosen} could not beat {}, but {better} could. It was worth a try, although {}.",
            the(top),
            danger(threat),
        ),
        CardMistake::WastedCard { top } => format!(
            "{chosen} could not beat {}. Losing with {better} would have kept your better card.",
            the(top),
        ),
        CardMistake::Overpaid => {
            format!("{better} was just as sure to win, and would have kept {chosen} for later.")
        }
        CardMistake::SpentSureWinner => format!(
            "nobody could beat {chosen}, so it was good for a later hand too. \
             This was the time to play {better}."
        ),
        CardMistake::SpentTooSoon { sure } => format!(
            "{chosen} {}, but the winner has to go first in the next hand. \
             Losing this one with {better} would have kept your better card.",
            if sure { "won" } else { "might win" },
        ),
        CardMistake::FoughtLongOdds(threat) => format!(
            "someone after you probably held a card above {chosen}: {}. \
             Losing the hand with {better} would have kept your better card.",
            danger(threat),
        ),
        CardMistake::LedHigh(threat) => format!(
            "you went first with {chosen}, although {}. \
             Starting with {better} would have kept your better card for later.",
            danger(threat),
        ),
        CardMistake::RiskedTooMuch(threat) => format!(
            "{chosen} was not safe: {}. {} was also higher than every card played.",
            danger(threat),
            capitalised(better.to_owned()),
        ),
        CardMistake::AimedTooLow { threat, higher_than_best } => format!(
            "you played {chosen}, although {}. {} could beat {better}.",
            danger(threat),
            match higher_than_best {
                0 => "No card".to_owned(),
                cards => "Only ".to_owned() + &count(cards as usize, "card"),
            },
        ),
        CardMistake::LedTooCheaply { enough, needed } => format!(
            "your opponent could beat {chosen} with just {}. \
             To beat {better} they would have had to play {}.",
            the(enough),
            the(needed),
        ),
    }
}

fn the(card: Card) -> String {
    "the ".to_owned() + &card_name(card)
}

/// Describes a `threat`: "two cards not yet played could beat it, and one player came after you".
fn danger(threat: Threat) -> String {
    let cards = count(threat.higher as usize, "card");
    let players = count(threat.players, "player");
    format!("{cards} not yet played could beat it, and {players} came after you")
}

/// Writes a cost in the unit of the mistake `like`: "two hands" if that is exact, and otherwise
/// "about 0.4 hands" or "about one coin".
fn amount(value: f64, like: &Decision) -> String {
    let unit = if matches!(like.mistake, Some(Mistake::Prize(_))) { "coin" } else { "hand" };
    let exact = like.noise.is_none();
    let amount = match (value * 10.0).round() as usize {
        0 if !exact => return format!("less than 0.1 {unit}s"),
        whole if whole.is_multiple_of(10) => count(whole / 10, unit),

        _ => format!("{} {unit}s", tenths(value)),
    };
    [if exact { "" } else { "about " }, &amount].concat()
}
