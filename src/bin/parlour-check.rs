//! The command-line referee. It prints one line for each file, and exits with the worst status.

use clap::{CommandFactory, Parser, ValueEnum, error::ErrorKind};
use parlour::engine::caesar::{Seed, Sides, valid_seed, validate_sides};
use parlour::engine::high_card::{Players, Rounds};
use parlour::engine::referee::{
    self, Entries, LONGEST_OUTPUT_BYTES, Program, Report, Rule, Ruling, TooLong,
};
use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const STANDARD_INPUT: &str = "-";

/// Checks what a Cube Caesar or High Card program printed, and names the first line that breaks a
/// rule. It runs no program.
#[derive(Parser)]
#[command(
    name = "parlour-check",
    version,
    after_help = "Exit status: 0 if all are right, 1 if one is wrong or stops early, \
                  2 if one is not confirmed, can't be read or has too little to judge."
)]
struct Arguments {
    /// The game that the program plays
    game: Game,
    /// Outputs of up to 20 MB each, in UTF-8 or UTF-16; - is standard input
    #[arg(value_name = "FILE", default_value = STANDARD_INPUT)]
    files: Vec<PathBuf>,
    /// The seed that was typed in Cube Caesar [default: from the output]
    #[arg(long, value_parser = valid_seed)]
    seed: Option<Seed>,
    /// The dice that were typed in Cube Caesar, like 3x3 [default: from the output or its rolls]
    #[arg(long, value_parser = validate_sides)]
    dice: Option<Sides>,
    /// The number of players that was typed in High Card [default: from the output]
    #[arg(long)]
    players: Option<Players>,
    /// The number of rounds that was typed in High Card [default: from the output]
    #[arg(long)]
    rounds: Option<Rounds>,
    /// Also show the lines around a wrong one, how lines were read, and the rules put to the test
    #[arg(short, long)]
    verbose: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Game {
    Caesar,
    HighCard,
}

/// The exit status. With several files, the highest value is used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Right = 0,
    Wrong = 1,
    Undecided = 2,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let Arguments { game, seed, dice, players, rounds, .. } = arguments;
    let conflict = match game {
        Game::HighCard if seed.is_some() || dice.is_some() => Some(
            "--seed and --dice are for caesar: High Card has no dice, and is judged on its own decks",
        ),
        Game::Caesar if players.is_some() || rounds.is_some() => {
            Some("--players and --rounds are for high-card")
        }
        _ => None,
    };
    if let Some(why) = conflict {
        Arguments::command().error(ErrorKind::ArgumentConflict, why).exit();
    }
    let mut worst = Status::Right;
    for path in &arguments.files {
        let (status, text) = check(path, &arguments)
            .unwrap_or_else(|why| (Status::Undecided, format!("can't be read: {why}")));
        worst = worst.max(status);
        // After `| head` has closed the pipe, the exit status still covers every file.
        if let Err(why) = writeln!(io::stdout(), "{}: {text}", path.display())
            && why.kind() != io::ErrorKind::BrokenPipe
        {
            eprintln!("parlour-check: {why}");
            return ExitCode::from(Status::Undecided as u8);
        }
    }
    ExitCode::from(worst as u8)
}

fn check(path: &Path, arguments: &Arguments) -> Result<(Status, String), Box<dyn Error>> {
    let bytes = read(path)?;
    let (output, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut entries = Entries::default();
    (entries.seed, entries.dice) = (arguments.seed, arguments.dice);
    (entries.players, entries.rounds) = (arguments.players, arguments.rounds);
    let program = if arguments.game == Game::Caesar { Program::Caesar } else { Program::HighCard };
    let report = program.check(&output, entries)?;
    let status = match report.ruling() {
        Ruling::Right => Status::Right,
        ruling if ruling.finds_a_bug() => Status::Wrong,
        _ => Status::Undecided,
    };
    let mut lines = vec![summary(&report)];
    if arguments.verbose {
        lines.extend(details(&report, &output));
    } else if matches!(report.ruling(), Ruling::TooLittle(_)) {
        lines[0] += " --verbose shows an example.";
    }
    Ok((status, lines.join("\n    ")))
}

/// Stops reading at the size limit, because a program stuck in a loop produces endless output.
fn read(path: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
    let source: Box<dyn Read> = match path.to_str() {
        Some(STANDARD_INPUT) => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(LONGEST_OUTPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    TooLong::check(bytes.len())?;
    Ok(bytes)
}

fn summary(report: &Report) -> String {
    let guess = report.assumption().map(|guess| format!("{guess} Then: "));
    let mut text = guess.unwrap_or_default() + &report.ruling().to_string();
    if *report.ruling() == Ruling::Right {
        let (tested, untested) = (report.tested().len(), report.untested().len());
        if report.games() > 1 {
            text += &format!(" in {} games", report.games());
        }
        text += &format!(", with {tested} of {} rules put to the test", tested + untested);
    }
    if !text.ends_with('.') {
        text.push('.');
    }
    let remarks = report.remarks().iter().cloned().chain(report.not_looked_at());
    remarks.fold(text, |text, remark| text + " " + &remark)
}

fn details(report: &Report, output: &str) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(line) = report.ruling().line() {
        for (number, text) in referee::neighbours(output, line, 3) {
            let pointer = if number == line { '>' } else { ' ' };
            lines.push(format!("{pointer} {number:4}  {text}"));
        }
    }
    for reading in report.readings() {
        for (number, text) in referee::neighbours(output, reading.line(), 0) {
            lines.push(format!(
                "read:       line {number}, “{}”, as “{}”",
                text.trim(),
                reading.meaning()
            ));
        }
    }
    if let Ruling::TooLittle(shortfall) = report.ruling() {
        lines.push("For example:".into());
        lines.extend(shortfall.example().lines().map(|line| format!("  {line}")));
    }
    if matches!(report.ruling(), Ruling::TooLittle(_) | Ruling::NoGame(_)) {
        return lines;
    }
    let labelled =
        |label, rules: Vec<Rule>| rules.into_iter().map(move |rule| format!("{label} {rule}"));
    lines.extend(labelled("tested:    ", report.tested()));
    lines.extend(labelled("not tested:", report.untested()));
    lines
}
