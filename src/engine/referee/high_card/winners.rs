//! Reads and checks the lines that say who won.

use super::games::Text;
use super::names::{Mention, Names};
use super::templates::{self, unread};
use crate::engine::high_card::{Play, declare_winner, who_wins};
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::{Fault, Ruling};
use crate::engine::referee::tokens::{bare, has, is_at, key, phrase_end, tokens};
use std::cell::LazyCell;

const VERBS: &[&str] = &["win", "wins", "won"];
const NOUNS: &[&str] = &["win*", "champ*", "victor*", "tie", "tied", "draw", "congrat*", "highest"];
/// Words that may stand between the names of winners.
const JOINTS: &[&str] = &["#", "and", "you", "with", "point*", "pts", "score"];

/// A line that names winners.
struct Claim<'a> {
    line: usize,
    text: &'a str,
    seats: Vec<Option<usize>>,
    /// Whether every name in it must be a winner's. "Ada wins, and Bob is second" has others.
    is_plain: bool,
}

/// What the first of `texts` claims, if it says that someone won the game.
fn claim<'a>(texts: &[Text<'a>], names: &Names) -> Option<Claim<'a>> {
    let Text { line, text, has_cards } = texts[0];
    let words = tokens(text);
    let phrase = [["the", "winner", "is"], ["the", "winners", "are"]]
        .iter()
        .find_map(|it| phrase_end(&words, it));
    let sentence = match phrase {
        Some(end) => &text[end..],
        None => text
            .split_inclusive(['!', ';'])
            .flat_map(|it| it.split(". "))
            .find(|it| is_about_winning(it, names))?,
    };
    let words = tokens(sentence);
    if phrase.is_none()
        && (has_cards
            || has(&words, &["round", "hand", "trick"]) && !has(&words, &["game", "final", "last"]))
    {
        return None;
    }
    let mut mentions = names.mentions(sentence, &words);
    // In "Congratulations Ada and Bob, you won", "you" is both. In "Sorry Ada, Bob wins", Ada has lost.
    let is_you = |at: usize| words[at].is(&["you", "your"]);
    if mentions.iter().any(|it| !is_you(it.words.start))
        && has(&words, &["congrat*", "sorry", "lose", "lost"])
    {
        mentions.retain(|it| {
            !is_you(it.words.start) && !is_at(&words, it.words.start.wrapping_sub(1), &["sorry"])
        });
    }
    let is_joined = |pair: &[Mention]| {
        words[pair[0].words.end..pair[1].words.start].iter().all(|it| it.is(JOINTS))
    };
    let is_plain = mentions.windows(2).all(is_joined);
    let mut claim = Claim {
        line,
        text: bare(sentence),
        seats: mentions.iter().map(|it| it.seat).collect(),
        is_plain,
    };
    // The names may be below, one on each line.
    let opens_list = claim.seats.is_empty();
    for below in texts[1..].iter().take(2 * names.keys.len()) {
        let (words, seats) = (tokens(below.text), names.seats_in(below.text));
        let is_only_names =
            names.mentions(below.text, &words).iter().map(|it| it.words.len()).sum::<usize>()
                == words.len();
        if seats.is_empty() || !(is_only_names || opens_list && !has(&words, VERBS)) {
            break;
        }
        claim.is_plain &= is_only_names || claim.seats.is_empty();
        claim.seats.extend(seats);
    }
    (phrase.is_some() || !claim.seats.is_empty()).then_some(claim)
}

/// Whether `sentence` has a word for winning that is not a count of wins, or denied.
fn is_about_winning(sentence: &str, names: &Names) -> bool {
    let words = tokens(sentence);
    let is_clue = |&index: &usize| words[index].is(NOUNS) || words[index].is(VERBS);
    let mentions = LazyCell::new(|| names.mentions(sentence, &words));
    // A player may be called Victor.
    let is_name = |index: usize| {
        mentions
            .get(mentions.partition_point(|it| it.words.end <= index))
            .is_some_and(|it| it.words.start <= index)
    };
    let Some(index) = (0..words.len()).filter(is_clue).find(|&index| !is_name(index)) else {
        return false;
    };
    let ends_name = || is_name(index - 1);
    let is_count = words[index].is(VERBS)
        && (is_at(&words, index + 1, &["#"])
            || is_at(
                &words,
                index.wrapping_sub(1),
                &["#", "hands", "rounds", "tricks", "points", "total"],
            ) && !ends_name());
    !is_count && !has(&words[..index], &["not", "t", "no"])
}

/// Checks that the first claims among `texts` name the winners by these `totals`, and nobody else.
/// Returns the line of the first and the winners, or `None` if there is no claim.
pub(super) fn check(
    texts: &[Text],
    names: &Names,
    totals: &[i64],
    tested: &mut Rules,
) -> Result<Option<(usize, String)>, Ruling> {
    let winners = declare_winner(&totals.iter().map(|&total| total as u32).collect::<Vec<_>>());
    let expected = names.listing(&mut winners.iter().copied());
    let rule = if winners.len() > 1 { Rule::TiedWinners } else { Rule::Winner };
    let fault = |claim: &Claim| {
        let found = if claim.text.is_empty() {
            names.listing(&mut claim.seats.iter().flatten().copied())
        } else {
            claim.text.into()
        };
        Fault::new(claim.line, rule, &expected, &found)
            .with_facts(&format!("The highest total is {}", totals[winners[0]]))
    };
    let claims =
        (0..texts.len()).map(|index| claim(&texts[index..], names)).skip_while(Option::is_none);
    let claims: Vec<Claim> = claims.map_while(|claim| claim).take(2 * totals.len()).collect();
    let Some((first, last)) = claims.first().zip(claims.last()) else { return Ok(None) };
    let mut unnamed = winners.clone();
    for claim in &claims {
        unnamed.retain(|&seat| !claim.seats.contains(&Some(seat)));
        // One name can contain another, so an exact match with the transcript's line settles it.
        if key(claim.text) == key(&expected) {
            unnamed.clear();
        } else if claim.seats.iter().any(|seat| seat.is_none_or(|seat| !winners.contains(&seat))) {
            let may_be_right = !claim.is_plain
                && claim.seats.first().copied().flatten().is_some_and(|it| winners.contains(&it));
            return Err(if may_be_right {
                unread(claim.line, templates::WINNER)
            } else {
                fault(claim).into()
            });
        }
    }
    if !unnamed.is_empty() {
        return Err(fault(last).into());
    }
    tested.add(Rule::Winner);
    tested.add(rule);
    Ok(Some((first.line, expected)))
}

/// The first of `texts` that gives one of `hands` to the wrong player, if they name a winner for each.
/// Unless the round's scores `are_wrong`, they must also add up to them, to be sure of what they mean.
pub(super) fn wrong_hand(
    texts: &[Text],
    names: &Names,
    hands: &[Vec<Play>],
    are_wrong: bool,
) -> Option<Fault> {
    let named = |text: &Text| {
        let words = tokens(text.text);
        let verb =
            words.iter().rposition(|word| word.is(VERBS) || word.is(&["takes", "gets", "scores"]));
        let mentions = names.mentions(text.text, &words);
        let mut before_verb =
            mentions.iter().filter(|it| verb.is_none_or(|verb| it.words.end <= verb));
        let is_claim =
            verb.is_some() || has(&words, &["winner", "point"]) || text.text.contains("+1");
        Some((text.line, before_verb.next_back().filter(|_| is_claim)?.seat?))
    };
    let claims: Vec<_> = texts.iter().filter_map(named).collect();
    let agrees = |seat: usize| {
        let won = hands.iter().filter_map(|hand| who_wins(hand)).filter(|best| best.seat() == seat);
        won.count() == claims.iter().filter(|claim| claim.1 == seat).count()
    };
    (claims.len() == hands.len() && (are_wrong || (0..names.keys.len()).all(agrees)))
        .then_some(())?;
    claims.into_iter().zip(hands).find_map(|((line, seat), hand)| {
        let best = who_wins(hand).filter(|best| best.seat() != seat)?;
        let is_level =
            hand.iter().any(|play| play.seat() == seat && play.card().rank() == best.card().rank());
        let rule = if is_level { Rule::SuitOrder } else { Rule::HighestCard };
        Some(
            Fault::new(line, rule, names.shown[best.seat()], names.shown[seat])
                .with_facts(&format!("The highest card is {}", best.card())),
        )
    })
}
