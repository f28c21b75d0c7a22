use super::speech;
use crate::engine::caesar::{ALPHABET, Caesar, Side, WORD_LENGTH};
use crate::ui::widgets::{all, group, line, say, tiles};
use yew::prelude::*;

/// The ending: who lost, and their word turning into its cipher a letter at a time.
pub fn ending(game: &Caesar, loser: Side) -> Html {
    let headline = match loser {
        Side::You => "You lose",
        Side::Bob => "You win!",
    };
    let (word, encrypted) = (game.word(), game.encrypted().unwrap_or_default());
    let plain = tiles(word, 0, format!("The word is {word}"));
    let secret = tiles(
        &encrypted,
        WORD_LENGTH,
        format!("The encrypted word is {encrypted}"),
    );
    all([
        say(headline, &speech::spelt(game, loser)),
        wheel(game.total(loser) % ALPHABET),
        group("cipher", all([plain, group("secret", secret)])),
        line("detail", &speech::working(game, loser)),
    ])
}

/// Two rings of letters. The inner one turns until each letter faces its cipher.
fn wheel(shift: u32) -> Html {
    let letter = |(index, letter): (usize, char)| {
        html! { <i style={format!("--i:{index}")}>{letter.to_string()}</i> }
    };
    let letters: Html = ('a'..='z').enumerate().map(letter).collect();
    html! {
        <div class="wheel" style={format!("--shift:{shift}")} aria-hidden="true" translate="no">
            {group("ring", letters.clone())}
            {group("ring inner", letters)}
            {line("hub", &format!("+{shift}"))}
        </div>
    }
}
