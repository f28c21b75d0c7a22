//! The kinds of line that a game prints: a template of each, and what a student would call it.

/// Declares each template, and the function that describes them.
macro_rules! templates {
    ($($name:ident: $template:literal, $meaning:literal;)*) => {
        $(pub(super) const $name: &str = $template;)*

        /// What the lines of this `template` show, such as "the sums".
        pub(super) fn meaning(template: &str) -> Option<&'static str> {
            match template {
                $($template => Some($meaning),)*
                _ => None,
            }
        }
    };
}

templates! {
    WORD: "The randomly generated word is: WORD", "the word";
    ROLL: "NAME rolled a SUM", "the sums";
    LETTERS: "NAME's word is: LETTERS", "each side's letters";
    LOSER: "NAME has lost the game!", "who lost";
    CIPHER: "Their encrypted word is WORD", "the encrypted word";
    DECK: "The shuffled deck of card is as follows: [CARDS]", "the shuffled deck";
    SEAT: "NAME: [CARDS]", "each player's cards";
    SCORES: "The total score of each player is: [SCORES]", "each round's scores";
    TOTALS: "The final score at the end of all round is: [SCORES]", "the final scores";
    WINNER: "The winner is: NAME", "the winner";
}
