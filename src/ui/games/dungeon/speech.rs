//! The text that describes a run, on screen and to screen readers.

use crate::engine::dungeon::fight::Round;
use crate::engine::dungeon::letters::{Letters, letter, spelt};
use crate::engine::dungeon::monster::Monster;
use crate::engine::dungeon::run::{Phase, ROOMS, Run};
use crate::engine::dungeon::{Dungeon, Event, Way};
use crate::ui::words::count;

/// A line for each of the first rounds of someone's first run.
const LESSONS: [&str; 4] = [
    "Pick two dice, and move their sum either way. Land on a white disc to hit it. Red costs a heart.",
    "The orange rim shows where the red will be next round. It grows, so take your hits early.",
    "The small dice replace the two that you play. Tap a letter: blue marks show your safe moves after it.",
    "Hit any of its letters: it falls when two are left. Your score is your rounds: fewer is better.",
];

/// "Forward to K".
pub fn destination(round: &Round) -> String {
    let way = if round.way == Way::Back { "Back" } else { "Forward" };
    format!("{way} to {}", letter(round.after.at))
}

/// "Hit K, L. " or nothing.
pub fn hits(round: &Round) -> String {
    match round.hits() {
        [] => String::new(),
        hits if hits.len() > 3 => format!("{} hits! ", hits.len()),
        hits => format!("Hit {}. ", spelt(hits.iter().copied(), ", ")),
    }
}

/// What `round` does to the player.
pub fn cost(round: &Round) -> &'static str {
    match (round.is_hurt, round.is_healed) {
        _ if round.after.hearts == 0 => "Last heart!",
        _ if round.uses_shield() => "Uses Shield.",
        (true, false) => "Lose a heart.",
        (false, true) => "Gain a heart.",
        (true, true) => "Red; Leech heals it.",
        (false, false) => "Safe.",
    }
}

/// What comes after `round`: the end of the fight, or the best that the next round offers.
pub fn outlook(round: &Round) -> String {
    let after = &round.after;
    if after.hearts == 0 {
        return "The run ends.".to_owned();
    } else if after.phase != Phase::Fight {
        return match after.door.monster {
            Monster::Bob if !after.is_last_word => "One word down!".to_owned(),
            monster => format!("{} falls!", monster.name()),
        };
    }
    let safe: Vec<Round> =
        after.options().into_iter().map(|it| it.1).filter(|it| !it.is_hurt).collect();
    let most = safe.iter().map(|next| next.hits().len()).max();
    let regrown = round.regrown.map(|place| format!("{} grows back. ", letter(place)));
    let next = match most {
        None => "no safe move".to_owned(),
        Some(0) => "no safe hit".to_owned(),
        Some(_) if safe.iter().any(|next| next.after.hits_needed() == 0) => "a safe win".to_owned(),
        Some(1) => "a safe hit".to_owned(),
        Some(most) => format!("{most} safe hits"),
    };
    format!("{}Next: {next}", regrown.unwrap_or_default())
}

/// What the treasures do in the move with these `dice` and `way`, if they do anything.
pub fn at_work(run: &Run, dice: [u8; 2], way: Way) -> Option<String> {
    match run.treasures_at_work(dice, way).as_slice() {
        [] => None,
        [one] => Some(format!("{}: {}", one.name(), one.effect())),
        all => Some(format!(
            "Working together: {}.",
            all.iter().map(|it| it.name()).collect::<Vec<_>>().join(", ")
        )),
    }
}

/// "3 more hits", or how the fight has ended.
pub fn goal(run: &Run) -> String {
    match run.hits_needed() as usize {
        _ if run.hearts == 0 => "You fall".to_owned(),
        0 => "Beaten!".to_owned(),
        needed => count(needed, "more hit"),
    }
}

/// The line that is shown until two dice are picked. If none can be, it says what the last round did.
pub fn prompt(dungeon: &Dungeon, can_pick: bool, is_teaching: bool) -> String {
    let run = dungeon.run();
    let lesson = LESSONS.get(dungeon.rounds() as usize).filter(|_| is_teaching);
    match (dungeon.last_round(), lesson) {
        (Some(round), _) if run.phase != Phase::Fight => {
            format!("{}{}", hits(round), outlook(round))
        }
        (Some(round), _) if !can_pick => {
            format!("{}. {}{}", destination(round), hits(round), cost(round))
        }
        _ if !can_pick => String::new(),
        (None, _) if run.is_last_word => "Bob rises again, with his last word!".to_owned(),
        (_, Some(&lesson)) => lesson.to_owned(),
        _ if run.options().iter().all(|it| it.1.is_hurt) => {
            "Every move lands on red. Look for one that hits, or has a good next round.".to_owned()
        }
        _ => "Pick two dice, or tap a marked letter.".to_owned(),
    }
}

/// All that the wheel shows.
pub fn wheel(run: &Run) -> String {
    let list = |letters: Letters| {
        if letters.is_empty() { "none".to_owned() } else { spelt(letters.places(), " ") }
    };
    format!(
        "You are on {}. {}, among {}. Safe now: {}. Safe next round: {}.",
        letter(run.at),
        goal(run),
        list(run.left),
        list(run.red().others()),
        list(run.next_red().others())
    )
}

/// The screen reader's announcement of the move that caused `event`.
pub fn announcement(dungeon: &Dungeon, event: Event) -> Vec<String> {
    let run = dungeon.run();
    let (monster, hearts) = (run.door.monster, count(run.hearts.into(), "heart"));
    let mut lines = vec![match (event, dungeon.last_round()) {
        (_, Some(round)) => {
            format!("{}. {}{} {hearts}.", destination(round), hits(round), cost(round))
        }
        (Event::Entered, _) => {
            format!(
                "Room {} of {ROOMS}: {}. {}",
                run.room + 1,
                run.word(monster),
                monster.pattern()
            )
        }
        (Event::Beaten, _) => format!("{} is beaten. Choose a treasure.", monster.name()),
        (Event::Ended, _) => result(run),
        _ => format!("{hearts}. Choose a door."),
    }];
    if run.phase == Phase::Fight {
        let dice: Vec<String> = run.dice().iter().map(u8::to_string).collect();
        lines.extend([wheel(run), format!("Dice: {}.", dice.join(", "))]);
    }
    lines
}

/// How a run that is over ended.
pub fn result(run: &Run) -> String {
    match run.phase {
        Phase::Won => format!("You won in {} rounds", run.total_rounds()),
        _ => format!("{} got you", run.door.monster.name()),
    }
}
