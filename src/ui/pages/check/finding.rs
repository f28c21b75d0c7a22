//! The referee's report in the page's words. It is made in the worker, and sent to the page as text.

use super::entries::{entries, program};
use crate::engine::referee::{Reading, Report, Rule, Ruling, neighbours};
use crate::ui::Query;
use crate::ui::words::capitalised;

const LINES_EACH_SIDE: usize = 4;
pub const RIGHT: &str = "Right";

/// Declares the struct, with its conversions to and from one string for each field.
macro_rules! texts {
    ($($(#[$doc:meta])* $field:ident,)*) => {
        /// What the page says about one output. A list has one item on each line, and what does not
        /// apply is empty.
        #[derive(Clone, Default, PartialEq)]
        pub struct Finding { $($(#[$doc])* pub $field: String,)* }

        impl Finding {
            fn into_texts(self) -> Vec<String> {
                vec![$(self.$field),*]
            }

            /// The finding that [`judge`] gave these `texts` for.
            pub fn from_texts(texts: Vec<String>) -> Self {
                let mut texts = texts.into_iter();
                Self { $($field: texts.next().unwrap_or_default(),)* }
            }
        }
    };
}

texts! {
    /// The verdict in a word or two.
    verdict,
    title,
    reason,
    /// The guess that the verdict depends on.
    assumption,
    remarks,
    /// The number of the line that is wrong or could not be read.
    line,
    expected,
    found,
    /// That line and its neighbours, each after its number and a tab.
    listing,
    /// An output that has everything that this one lacks.
    example,
    /// The query that plays the same seed here.
    deal,
    /// What one line of each kind was taken to mean, a tab, and the line.
    readings,
    tested,
    untested,
}

/// Judges `output` with the game and the entries in `query`, and returns the texts of a [`Finding`].
pub fn judge(query: &str, output: &str) -> Vec<String> {
    let query = Query::parse(query);
    let report = program(&query).check(output, entries(&query).unwrap_or_default());
    match report {
        Ok(report) => Finding::of(&report, output),
        Err(why) => Finding::not_read(&why.to_string()),
    }
    .into_texts()
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.map(|item| item + "\n").collect()
}

impl Finding {
    /// The finding on an output that could not be judged for this `reason`.
    pub fn not_read(reason: &str) -> Self {
        let (verdict, title) = ("Not read".to_owned(), "Not read".to_owned());
        Self { verdict, title, reason: reason.to_owned(), ..Self::default() }
    }

    fn of(report: &Report, output: &str) -> Self {
        let ruling = report.ruling();
        let (verdict, mut title, reason) = wording(report);
        if let (Some(_), Some(dice)) = (report.assumption(), report.dice()) {
            title = format!("If the dice are {dice}: {}", title.to_ascii_lowercase());
        }
        let near = ruling.line().map(|line| neighbours(output, line, LINES_EACH_SIDE));
        let reading = |reading: &Reading| {
            let (line, text) = neighbours(output, reading.line(), 0).pop().unwrap_or_default();
            format!("{}\tLine {line}: {}", reading.meaning(), text.trim())
        };
        let deal = report.seed().zip(report.library()).map(|(seed, library)| {
            let deal = Query::default().with("seed", &seed).with("library", &library.word());
            report.dice().iter().fold(deal, |deal, dice| deal.with("dice", dice)).to_string()
        });
        let has_game = !matches!(ruling, Ruling::TooLittle(_) | Ruling::NoGame(_));
        let rules = |rules: Vec<Rule>| list(rules.iter().filter(|_| has_game).map(Rule::to_string));
        let mut finding = Self {
            verdict: verdict.into(),
            title,
            reason,
            assumption: report.assumption().unwrap_or_default().into(),
            remarks: list(report.remarks().iter().cloned()),
            line: ruling.line().map(|line| line.to_string()).unwrap_or_default(),
            listing: list(near.iter().flatten().map(|(line, text)| format!("{line}\t{text}"))),
            deal: deal.unwrap_or_default(),
            readings: list(report.readings().iter().map(reading)),
            tested: rules(report.tested()),
            untested: rules(report.untested()),
            ..Self::default()
        };
        match ruling {
            Ruling::Wrong(fault) => {
                (finding.expected, finding.found) = (fault.expected().into(), fault.found().into());
            }
            Ruling::TooLittle(shortfall) => finding.example = shortfall.example().into(),
            _ => {}
        }
        finding
    }
}

/// The verdict, the title and the reason.
fn wording(report: &Report) -> (&'static str, String, String) {
    let line = report.ruling().to_string();
    let sentence = |text: &str| capitalised(text.trim_end_matches('.')) + ".";
    // A ruling's line starts with its verdict.
    let cause = sentence(line.split_once(": ").map_or(&line, |(_, cause)| cause));
    let (verdict, title, reason) = match report.ruling() {
        Ruling::Right => {
            let games = match report.games() {
                1 => "this game".to_owned(),
                games => format!("these {games} games"),
            };
            let unchecked = report.not_looked_at().unwrap_or_default();
            (RIGHT, RIGHT, format!("No line of {games} breaks a rule. {unchecked}"))
        }
        Ruling::Wrong(fault) => {
            let title = format!("A rule is broken at line {}", fault.line());
            return ("Wrong", title, fault.reason().into());
        }
        Ruling::NeverPrints(_) => ("Wrong", "Something is missing", cause),
        Ruling::StopsEarly(_) => ("Stops early", "Not a whole game", sentence(&line)),
        Ruling::NotConfirmed(_) => ("Not confirmed", "Not confirmed", cause),
        Ruling::NoGame(_) => ("Not judged", "No game to judge", cause),
        Ruling::TooLittle(_) | Ruling::NeedsDice => ("Not judged", "Too little to judge", cause),
    };
    (verdict, title.into(), reason)
}
