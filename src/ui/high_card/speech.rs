//! High Card's events in the table's own words.

use crate::engine::coach::{CardHint, Reason};
use crate::engine::high_card::{Event, HighCard, Origin, Play, declare_winner};
use crate::engine::{Game, Turn};
use crate::ui::widgets::card_name;
use crate::ui::words::{capitalised, count};
use std::cmp::Ordering;

/// At a larger table only your own cards and the winning ones are read out.
const MOST_PLAYERS_TOLD: usize = 8;

pub(super) fn name(game: &HighCard, seat: usize) -> &str {
    match seat == game.your_seat() {
        true => "You",
        false => &game.names()[seat],
    }
}

/// "You take" or "Computer1 takes".
pub(super) fn does(game: &HighCard, seat: usize, verb: &str) -> String {
    let ending = if seat == game.your_seat() { "" } else { "s" };
    format!("{} {verb}{ending}", name(game, seat))
}

pub(super) fn hand_won(game: &HighCard, winner: Play) -> String {
    does(game, winner.seat(), "take") + " the hand"
}

/// The headline of a finished game with these `totals`, and its figures.
pub(super) fn result(game: &HighCard, totals: &[u32]) -> (String, String) {
    let (winners, you) = (declare_winner(totals), game.your_seat());
    let names: Vec<&str> = winners.iter().map(|&seat| name(game, seat)).collect();
    let (top, yours) = (
        totals.iter().copied().max().unwrap_or_default(),
        totals[you],
    );
    let hands = game.settings().players().hands() * game.settings().rounds().get();
    let taken = format!("You took {} of {hands}", count(yours as usize, "hand"));
    let (headline, standing) = match (names.as_slice(), yours == top) {
        ([_], true) => ("You win!".to_owned(), String::new()),
        ([winner], false) => (format!("{winner} wins"), format!(" {winner} took {top}.")),
        (_, shared) => (
            if shared {
                "You share the win!"
            } else {
                "A tie at the top"
            }
            .to_owned(),
            format!(" The winners, with {top} each: {}.", names.join(", ")),
        ),
    };
    match game.settings().origin() {
        Origin::Seed(_) => (headline, format!("{taken}.{standing}")),
        Origin::Daily(daily) => (
            capitalised(&against_par(yours, daily.par())),
            format!("{taken}, and par is {}.{standing}", daily.par()),
        ),
    }
}

pub(super) fn against_par(score: u32, par: u32) -> String {
    match score.cmp(&par) {
        Ordering::Greater => format!("{} better than par", score - par),
        Ordering::Equal => "level with par".to_owned(),
        Ordering::Less => format!("{} short of par", par - score),
    }
}

/// What you face, when it is your turn to choose a card.
pub(super) fn situation(game: &HighCard) -> Option<String> {
    game.settings().mode().level()?;
    let view = (game.turn() == Turn::Yours).then(|| game.view(game.your_seat()))?;
    let Some(best) = view.best_on_table() else {
        return Some("You lead.".to_owned());
    };
    let after = match view.still_to_play() {
        0 => "You play last.".to_owned(),
        players => format!("{players} to play after you."),
    };
    Some(format!(
        "{after} The {} is winning.",
        card_name(best.card())
    ))
}

/// The call to choose a card, as it is read out.
pub fn prompt(game: &HighCard) -> Option<String> {
    let situation = situation(game).filter(|_| !game.hint_showing())?;
    Some(format!("Your turn. {situation}"))
}

pub(super) fn hint(hint: CardHint) -> String {
    let why = match hint.reason {
        Reason::OnlyCard => "it is your last card".to_owned(),
        Reason::SureWinner { cheapest: true } => {
            "it is your lowest card that is sure to take the hand".to_owned()
        }
        Reason::SureWinner { cheapest: false } => "it is sure to take the hand".to_owned(),
        Reason::CannotBeat(top) => {
            format!(
                "you can’t beat the {}, so spend a card you can spare",
                card_name(top)
            )
        }
        Reason::Ducks(top) => {
            format!(
                "it lets the {} go, and keeps your higher cards for later",
                card_name(top)
            )
        }
        Reason::LeadsLow => "leading your lowest keeps your better cards for later".to_owned(),
        Reason::Contends { higher, players } => format!(
            "it takes the lead, with {} above it and {} still to play",
            count(higher as usize, "unseen card"),
            count(players, "player"),
        ),
    };
    format!("Play the {}: {why}.", card_name(hint.card))
}

/// `event` as it is read out.
pub fn tell(game: &HighCard, event: Event) -> Option<String> {
    let (round, you) = (game.round(), game.your_seat());
    Some(match event {
        Event::Dealt => format!("Round {round} is dealt."),
        Event::Played(play) if play.seat() == you || game.names().len() <= MOST_PLAYERS_TOLD => {
            format!(
                "{} the {}.",
                does(game, play.seat(), "play"),
                card_name(play.card())
            )
        }
        Event::HandWon(winner) => {
            format!(
                "{} with the {}.",
                hand_won(game, winner),
                card_name(winner.card())
            )
        }
        Event::RoundOver => {
            let won = count(game.scores(round)[you].into(), "hand");
            format!("Round {round} is over. You took {won} in it.")
        }
        Event::GameOver => {
            let (headline, figures) = result(game, game.totals());
            format!("{}. {figures}", headline.trim_end_matches('!'))
        }
        Event::Played(_) | Event::Hinted => return None,
    })
}
