//! The `Game` trait, which another crate may both call and implement.

use parlour::engine::{AnyEvent, AnyGame, AnyMove, Game, IllegalMove, Setup, Turn, Verdict};
use parlour::engine::{caesar, high_card, point_match};

implement!(Turn<u8>, Verdict: Copy + Eq);
implement!(IllegalMove: Copy + Eq + std::error::Error);
implement!(AnyGame: Game<Settings = Setup, Move = AnyMove, Event = AnyEvent>);

/// A minimal game. It stops compiling if the trait gains a required item.
#[derive(Clone)]
struct Countdown(u8);

#[derive(Clone, Copy, PartialEq)]
struct Tick;

struct Left(u8);

impl Game for Countdown {
    type Settings = u8;
    type Move = Tick;
    type Event = Left;

    fn start(from: u8) -> Self {
        Self(from)
    }

    fn turn(&self) -> Turn<Tick> {
        match self.0 {
            0 => Turn::Over,
            _ => Turn::Forced(Tick),
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Tick> {
        (self.0 > 0).then_some(Tick).into_iter()
    }

    fn apply(&mut self, _: Tick) -> Result<Vec<Left>, IllegalMove> {
        self.0 = self.0.checked_sub(1).ok_or(IllegalMove::GameOver)?;
        Ok(vec![Left(self.0)])
    }

    fn outcome(&self) -> Option<Verdict> {
        (self.0 == 0).then_some(Verdict::Won)
    }

    fn heading(&self) -> String {
        "Left: ".to_owned()
    }

    fn transcribe(&self, event: &Left, out: &mut String) {
        out.push_str(&event.0.to_string());
    }
}

/// Makes the first legal move until the end, and returns the verdict and the transcript.
fn play_out<G: Game>(settings: G::Settings) -> (Option<Verdict>, String) {
    let mut game = G::start(settings);
    let mut transcript = game.heading();
    while game.turn() != Turn::Over {
        let next = game.legal_moves().next().unwrap();
        for event in game.apply(next).unwrap() {
            game.transcribe(&event, &mut transcript);
        }
        if game.outcome().is_some() {
            assert_eq!(game.clone().apply(next).err(), Some(IllegalMove::GameOver));
        }
    }
    (game.outcome(), transcript)
}

#[test]
fn another_crate_can_add_a_game() {
    assert_eq!(play_out::<Countdown>(3), (Some(Verdict::Won), "Left: 210".to_owned()));
}

#[test]
fn each_game_plays_the_same_as_itself_and_as_any_game() {
    fn both_ways<G: Game<Settings: Clone + Into<Setup>>>(settings: G::Settings, ending: &str) {
        let (verdict, transcript) = play_out::<G>(settings.clone());
        assert!(transcript.contains(ending), "{transcript}");
        assert_eq!(play_out::<AnyGame>(settings.into()), (verdict, transcript));
    }
    both_ways::<caesar::Caesar>(crate::caesar::settings(), "lfjuf");
    let challenge = point_match::Settings::new(3, point_match::Mode::Challenge);
    both_ways::<point_match::Sitting>(challenge, "You gave up the goal");
    let classic = crate::high_card::settings(high_card::Mode::Classic);
    both_ways::<high_card::HighCard>(classic, "The winner is: Guest");
}
