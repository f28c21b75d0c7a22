//! The lines that list players: who sits at the table, and who won.

use super::games::Announcement;
use super::marks::Seat;
use super::wording::listed;
use crate::engine::high_card::declare_winner;
use crate::engine::referee::phrase::{bare, is_wordy, key};
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::Fault;

/// The most text that is searched for a list of names. It is enough for 52 of the longest names.
const LONGEST_LIST: usize = 5000;

/// The players' names in seat order, both as printed and normalised for comparison.
pub(super) struct Names<'a> {
    pub shown: Vec<&'a str>,
    pub keys: Vec<String>,
}

impl<'a> Names<'a> {
    pub(super) fn new(seats: &[Seat<'a>]) -> Self {
        let shown: Vec<&str> = seats.iter().map(|seat| seat.name).collect();
        Self { keys: shown.iter().map(|name| key(name)).collect(), shown }
    }

    fn listing(&self, seats: &mut dyn Iterator<Item = usize>) -> String {
        listed(&mut seats.map(|seat| self.shown[seat].to_owned()))
    }

    /// Checks the `Players:` line, whose `text` is on `line`.
    pub(super) fn check_seating(
        &self,
        line: usize,
        text: &str,
        tested: &mut Rules,
    ) -> Result<(), Fault> {
        let expected = self.listing(&mut (0..self.shown.len()));
        // Prompts with no newline may come before the names, and "and" or "(you)" may be among
        // them.
        if key(text) != key(&expected) && self.named_in(text) != self.keys {
            return Err(Fault::new(line, Rule::SameSeats, &expected, text.trim()));
        }
        tested.add(Rule::SameSeats);
        Ok(())
    }

    /// Checks that the `announcements` name the winners by these `totals`, and nobody else.
    pub(super) fn check_winners(
        &self,
        announcements: &[Announcement],
        totals: &[u32],
        tested: &mut Rules,
    ) -> Result<(), Fault> {
        let Some(last) = announcements.last() else {
            return Ok(());
        };
        let winners = declare_winner(totals);
        let expected = self.listing(&mut winners.iter().copied());
        let rule = if winners.len() > 1 { Rule::TiedWinners } else { Rule::Winner };
        let fault = |line, found: &str| {
            let top = totals.iter().max().unwrap_or(&0);
            Fault::new(line, rule, &expected, bare(found))
                .with_facts(&format!("The highest total is {top}"))
        };
        let mut unnamed: Vec<&str> = winners.iter().map(|&seat| &*self.keys[seat]).collect();
        let is_winner = |name: &str| winners.iter().any(|&seat| self.keys[seat] == name);
        for announcement in announcements {
            let text = self.with_names_below(announcement);
            // One name can contain another, so try an exact match with the transcript's format
            // first.
            if key(&text) == key(&expected) {
                unnamed.clear();
                continue;
            }
            for name in self.named_in(&text) {
                if !is_winner(&name) {
                    return Err(fault(announcement.line, &text));
                }
                unnamed.retain(|unnamed| *unnamed != name);
            }
        }
        if !unnamed.is_empty() {
            return Err(fault(last.line, &self.with_names_below(last)));
        }
        tested.add(Rule::Winner);
        tested.add(rule);
        Ok(())
    }

    /// Returns the announcement's text with any winners that are listed below it, one on each line.
    fn with_names_below(&self, announcement: &Announcement) -> String {
        let mut text: String = announcement.text.chars().take(LONGEST_LIST).collect();
        let opens_list = bare(&text).is_empty();
        let lines = announcement.below.iter().take(2 * self.keys.len());
        for (index, line) in lines.filter(|line| !line.is_empty()).enumerate() {
            if line.len() > LONGEST_LIST
                || !(opens_list && index == 0
                    || self.keys.contains(&key(line)) && !bare(line).is_empty())
            {
                break;
            }
            text = text + ", " + line;
        }
        text
    }

    /// Returns the players named in `text`. If one name is a prefix of another, the longer one
    /// wins.
    fn named_in(&self, text: &str) -> Vec<String> {
        let words: Vec<String> =
            text.split(|sign| !is_wordy(sign)).filter(|word| !word.is_empty()).map(key).collect();
        let (mut named, mut rest) = (Vec::new(), &words[..]);
        while let Some(first) = rest.first() {
            let spans = self.keys.iter().filter_map(|name| Some((span(name, rest)?, name)));
            let longest = spans.max_by_key(|&(span, _)| span);
            // Include a computer that is not in the game, so that it is reported as a wrong name.
            let is_computer =
                first.strip_prefix("computer").is_some_and(|number| !number.is_empty());
            named.extend(longest.map(|(_, name)| name).or(is_computer.then_some(first)).cloned());
            rest = &rest[longest.map_or(1, |(span, _)| span)..];
        }
        named
    }
}

/// Returns how many of the first `words` spell `name`. The name may end in a "(you)" from the deal,
/// which the words can omit.
fn span(mut name: &str, words: &[String]) -> Option<usize> {
    for (index, word) in words.iter().enumerate() {
        name = name.strip_prefix(word.as_str())?;
        let is_unmarked = name == "you" && words.get(index + 1).is_none_or(|next| next != name);
        if name.is_empty() || is_unmarked {
            return Some(index + 1);
        }
    }
    None
}
