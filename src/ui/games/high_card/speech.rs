//! The text that describes High Card's events, on screen and to screen readers.

use super::look::look;
use super::pieces::shown_name;
use crate::engine::coach::{CardHint, Reason, card_name};
use crate::engine::high_card::{Event, HighCard, Mode, Origin, Play, who_wins};
use crate::ui::words::{capitalised, count};
use std::cmp::Ordering;

/// With more players than this, only your own cards and the winning ones are announced.
const MOST_PLAYERS_TOLD: usize = 8;

/// "You" for someone who plays alone, and otherwise the name in `seat`.
pub fn name(game: &HighCard, seat: usize) -> String {
    if game.humans() == [seat] { "You".to_owned() } else { shown_name(game, seat) }
}

/// "You take" or "Computer1 takes".
fn does(game: &HighCard, seat: usize, verb: &str) -> String {
    format!("{} {verb}{}", name(game, seat), if game.humans() == [seat] { "" } else { "s" })
}

fn hand_won(game: &HighCard, winner: Play) -> String {
    does(game, winner.seat(), "take") + " " + &look(game).taken(game)
}

/// Who took the last hand that was finished.
pub fn last_hand(game: &HighCard) -> String {
    who_wins(game.hand_won())
        .map_or("No hand is finished yet.".to_owned(), |it| hand_won(game, it) + ".")
}

/// The seat of the person who has a card to choose, if one has.
pub fn chooser(game: &HighCard) -> Option<usize> {
    game.to_play()
        .filter(|seat| game.settings().mode() != Mode::Classic && game.humans().contains(seat))
}

/// The headline of a finished game, and its figures.
pub fn result(game: &HighCard) -> (String, String) {
    let (winners, yours) = (game.winners(), game.points_of(game.your_seat()));
    let names: Vec<String> = winners.iter().map(|&seat| name(game, seat)).collect();
    let top = game.points_of(winners[0]);
    let took = |name: &str, taken: i32| look(game).total(game, name, taken);
    let tie = || format!("The winners, with {top} each: {}.", names.join(", "));
    if let Origin::Daily(daily) = game.settings().origin() {
        let par = daily.par();
        let figures = format!(
            "{} Par is {par}: an expert would take that many with your cards.",
            took("You", yours)
        );
        return (capitalised(&against_par(yours as u32, par)), figures);
    }
    match (names.as_slice(), game.humans().len() > 1) {
        ([winner], true) => (format!("{winner} wins"), took(winner, top)),
        (_, true) => ("A tie for first place".to_owned(), tie()),
        ([_], false) if yours == top => (look(game).win_title(game).to_owned(), took("You", yours)),
        ([winner], false) => {
            (format!("{winner} wins"), format!("{} {winner} had {top}.", took("You", yours)))
        }
        _ => {
            let headline =
                if yours == top { "You share the win!" } else { "A tie for first place" };
            (headline.to_owned(), format!("{} {}", took("You", yours), tie()))
        }
    }
}

/// The title and detail that say who has taken the hand on the table, if it is whole.
pub fn hand_just_won(game: &HighCard) -> Option<(String, String)> {
    let winner =
        who_wins(game.latest_hand()).filter(|_| game.latest_hand().len() == game.names().len())?;
    let end = game.to_play().is_none().then(|| format!(" That ends round {}.", game.round()));
    let detail = format!("With the {}.{}", card_name(winner.card()), end.unwrap_or_default());
    Some((hand_won(game, winner), detail))
}

/// The headline's title and detail. They are about one hand: the one that a person is choosing for,
/// or else the one on the table.
pub fn headline(game: &HighCard) -> (String, String) {
    let (hand, situation) = (game.latest_hand(), situation(game));
    if let Some(result) = hand_just_won(game).filter(|_| situation.is_none()) {
        return result;
    }
    match (who_wins(hand), situation) {
        (_, Some(situation)) => match game.to_play().filter(|_| game.humans().len() > 1) {
            Some(seat) => (format!("Your turn, {}", name(game, seat)), situation),
            None => ("Your turn".to_owned(), situation),
        },
        (Some(best), None) => (
            format!("Hand {}", game.hand_number()),
            does(game, best.seat(), "hold") + " the highest card so far…",
        ),
        (None, None) => match game.to_play() {
            Some(leader) => {
                ("The cards are dealt".to_owned(), does(game, leader, "play") + " first.")
            }
            None => ("Take your seats".to_owned(), "The cards are about to be dealt.".to_owned()),
        },
    }
}

pub fn against_par(score: u32, par: u32) -> String {
    match score.cmp(&par) {
        Ordering::Greater => count((score - par) as usize, "hand") + " more than par",
        Ordering::Equal => "equal to par".to_owned(),
        Ordering::Less => count((par - score) as usize, "hand") + " fewer than par",
    }
}

/// A description of the position, for the person who has to choose a card.
pub fn situation(game: &HighCard) -> Option<String> {
    let view = game.view(chooser(game)?);
    let Some(best) = view.best_on_table() else {
        return Some(look(game).stake(game) + "You go first.");
    };
    let after = after_you(view.still_to_play());
    Some(format!("{}{after} The {} is highest.", look(game).stake(game), card_name(best.card())))
}

pub fn after_you(players: usize) -> String {
    match players {
        0 => "You play last.".to_owned(),
        1 => "1 player is after you.".to_owned(),
        _ => format!("{players} players are after you."),
    }
}

/// The screen reader's prompt to choose a card.
pub fn prompt(game: &HighCard) -> Option<String> {
    let situation = situation(game).filter(|_| !game.hint_showing())?;
    Some(match game.humans() {
        [_] => format!("Your turn. {situation}"),
        _ => format!("{}’s turn. {situation}", name(game, game.to_play()?)),
    })
}

pub fn hint(hint: CardHint) -> String {
    let why = match hint.reason {
        Reason::OnlyCard => "it is your last card".to_owned(),
        Reason::SureWinner { cheapest: true } => {
            "it is your lowest card that is sure to take the hand".to_owned()
        }
        Reason::SureWinner { cheapest: false } => "it is sure to take the hand".to_owned(),
        Reason::CannotBeat(top) => {
            format!("you can’t beat the {}, so play a card you don’t need", card_name(top))
        }
        Reason::Ducks(top) => {
            format!("it loses to the {}, but keeps your higher cards for later", card_name(top))
        }
        Reason::StaysUnder(top) => {
            format!("it is lower than the {}, so you avoid the trap", card_name(top))
        }
        Reason::RisksTrap { lowest: true } => {
            "this is a trap, and it is your lowest card".to_owned()
        }
        Reason::RisksTrap { lowest: false } => {
            "it may take this trap, but it keeps your lower cards".to_owned()
        }
        Reason::LeadsLow => {
            "starting with your lowest keeps your better cards for later".to_owned()
        }
        Reason::Contends { higher, players } => format!(
            "it may win. {} not yet played can beat it, with {} after you",
            count(higher as usize, "card"),
            count(players, "player"),
        ),
    };
    format!("Play the {}: {why}.", card_name(hint.card))
}

/// The screen reader's announcement of `event`.
pub fn announcement(game: &HighCard, event: Event) -> Option<String> {
    let (round, you) = (game.round(), game.your_seat());
    Some(match event {
        Event::Dealt => format!("Round {round} is dealt."),
        Event::Played(play)
            if game.humans().contains(&play.seat()) || game.names().len() <= MOST_PLAYERS_TOLD =>
        {
            format!("{} the {}.", does(game, play.seat(), "play"), card_name(play.card()))
        }
        Event::HandWon(winner) => {
            format!("{} with the {}.", hand_won(game, winner), card_name(winner.card()))
        }
        // The result of a game of one round follows at once.
        Event::RoundOver if game.settings().rounds().get() == 1 => return None,
        Event::RoundOver if game.humans().len() > 1 => format!("Round {round} is over."),
        Event::RoundOver => {
            let won = count(game.scores(round)[you].into(), "hand");
            format!("Round {round} is over. You took {won} in it.")
        }
        Event::GameOver => {
            let (headline, figures) = result(game);
            format!("{}. {figures}", headline.trim_end_matches('!'))
        }
        Event::Played(_) | Event::Hinted => return None,
    })
}
