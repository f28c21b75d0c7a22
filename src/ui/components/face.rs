use yew::prelude::*;

const COMPUTER_HEADS: usize = 6;

/// The computers who have names, each with the number of their face. The first have no habit in the
/// puzzles, so that nobody expects one of them in another game.
pub const CAST: [(&str, usize); 13] = [
    ("Hugo", 6),
    ("Ida", 8),
    ("Felix", 7),
    ("Nell", 15),
    ("Rex", 11),
    ("Iris", 14),
    ("Vera", 9),
    ("Zeno", 10),
    ("Otto", 1),
    ("Mabel", 2),
    ("Pip", 0),
    ("Dot", 3),
    ("Max", 5),
];

/// The number of the face of the member of the cast with this `name`.
pub fn face_of(name: &str) -> usize {
    CAST.iter().find(|member| member.0 == name).map_or(0, |member| member.1)
}

/// The expression on a face. It depends only on public information, so it gives no cards away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Neutral,
    Thinking,
    Pleased,
    Glum,
}

impl Mood {
    /// The id of its symbol in `assets/art.svg`.
    pub fn word(self) -> &'static str {
        ["neutral", "thinking", "pleased", "glum"][self as usize]
    }
}

/// Whose face it is.
#[derive(Clone, PartialEq)]
pub enum Portrait {
    /// The computer with this number.
    Computer(usize, Mood),
    /// Someone with symbols of their own in `assets/art.svg`.
    Character(&'static str, Mood),
    /// Someone with this name, shown by its initials.
    Person(AttrValue),
}

#[derive(Properties, PartialEq)]
pub struct FaceProps {
    pub of: Portrait,
}

#[component]
pub fn Face(FaceProps { of }: &FaceProps) -> Html {
    let (character, number, head, look) = match of {
        Portrait::Computer(number, mood) => (
            None,
            *number,
            format!("#head-{}", number % COMPUTER_HEADS),
            format!("#{}", mood.word()),
        ),
        Portrait::Character(name, mood) => {
            (Some(*name), 0, format!("#{name}"), format!("#{name}-{}", mood.word()))
        }
        Portrait::Person(name) => {
            // A name's first word picks the colour, so that someone has one colour on every screen.
            let (first, last) = name.split_once(' ').unwrap_or((name, ""));
            let initial: String = first.chars().take(1).chain(last.chars().take(1)).collect();
            let style = format!(
                "--n:{}",
                first.bytes().fold(0_u8, |sum, it| sum.wrapping_mul(3).wrapping_add(it))
            );
            return html! {
                <span class="face person" {style} data-initial={initial} aria-hidden="true" />
            };
        }
    };
    html! {
        <svg
            class="face"
            data-character={character}
            style={format!("--n:{number}")}
            aria-hidden="true"
        >
            <use href={head} />
            <use href={look} />
        </svg>
    }
}
