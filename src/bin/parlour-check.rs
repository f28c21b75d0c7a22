//! The command-line referee. It prints one line for each file, and exits with the worst status.

use clap::{CommandFactory, Parser, ValueEnum, error::ErrorKind};
use parlour::engine::caesar::{Sides, validate_sides};
use parlour::engine::referee::{self, LONGEST_OUTPUT_BYTES, Report, Rule, Ruling, TooLong};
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
                  2 if one can't be read or has too little to judge."
)]
struct Arguments {
    /// The game that the program plays
    game: Game,
    /// Outputs of up to 20 MB each, in UTF-8 or UTF-16; - is standard input
    #[arg(value_name = "FILE", default_value = STANDARD_INPUT)]
    files: Vec<PathBuf>,
    /// Cube Caesar's dice, like 3x3 [default: from the output or its rolls]
    #[arg(long, value_parser = validate_sides)]
    dice: Option<Sides>,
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
    Unreadable = 2,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    if arguments.game == Game::HighCard && arguments.dice.is_some() {
        Arguments::command()
            .error(ErrorKind::ArgumentConflict, "--dice is for caesar: High Card has no dice")
            .exit();
    }
    let mut worst = Status::Right;
    for path in &arguments.files {
        let (status, text) = check(path, &arguments)
            .unwrap_or_else(|why| (Status::Unreadable, format!("can't be read: {why}")));
        worst = worst.max(status);
        // After `| head` has closed the pipe, the exit status still covers every file.
        if let Err(why) = writeln!(io::stdout(), "{}: {text}", path.display())
            && why.kind() != io::ErrorKind::BrokenPipe
        {
            eprintln!("parlour-check: {why}");
            return ExitCode::from(Status::Unreadable as u8);
        }
    }
    ExitCode::from(worst as u8)
}

fn check(path: &Path, arguments: &Arguments) -> Result<(Status, String), Box<dyn Error>> {
    let bytes = read(path)?;
    let (output, ..) = encoding_rs::UTF_8.decode(&bytes);
    let report = match arguments.game {
        Game::Caesar => referee::check_caesar(&output, arguments.dice),
        Game::HighCard => referee::check_high_card(&output),
    }?;
    let status = match report.ruling() {
        Ruling::Right => Status::Right,
        Ruling::Wrong(_) | Ruling::StopsEarly(_) => Status::Wrong,
        _ => Status::Unreadable,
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
    report.remarks().iter().fold(text, |text, remark| text + " " + remark)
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
        return lines;
    }
    let labelled =
        |label, rules: Vec<Rule>| rules.into_iter().map(move |rule| format!("{label} {rule}"));
    lines.extend(labelled("tested:    ", report.tested()));
    lines.extend(labelled("not tested:", report.untested()));
    lines
}
