use parlour::engine::referee::LONGEST_OUTPUT_BYTES;
use std::io::Write;
use std::process::{Command, Stdio};

/// The exit status, and all that was printed.
fn run(arguments: &str, input: &[u8]) -> (i32, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_parlour-check"))
        .args(arguments.split(' '))
        .current_dir("tests/cases/check")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

#[test]
fn each_file_gets_a_line_and_the_worst_sets_the_status() {
    let files = [
        ("caesar-terminal.txt", "right, with 12 of 14 rules", 0),
        ("caesar-both-top.txt", "line 85: ", 1),
        ("missing.txt", "can't be read: ", 2),
        ("caesar-no-wrap.txt", "line 87: ", 2),
    ];
    let mut arguments = "caesar --dice 3x3".to_owned();
    for (count, (file, answer, status)) in (1..).zip(files) {
        arguments = format!("{arguments} {file}");
        let (found, printed) = run(&arguments, b"");
        assert_eq!((found, printed.lines().count()), (status, count));
        assert!(printed.contains(&format!("{file}: {answer}")), "{printed}");
    }
}

#[test]
fn an_output_is_judged_against_the_entries_that_are_given() {
    for (arguments, status, said) in [
        ("caesar --seed 123 caesar-terminal.txt", 0, "Not looked at: the prompts"),
        ("caesar --seed 124 caesar-terminal.txt", 1, "it used seed 123"),
        ("high-card --players 52 high-card-wrapped.txt", 1, "As many players"),
        ("high-card --rounds 9 high-card-wrapped.txt", 1, "As many rounds"),
    ] {
        let (found, printed) = run(arguments, b"");
        assert!(found == status && printed.contains(said), "{arguments}: {printed}");
    }
}

#[test]
fn standard_input_may_be_utf16_as_powershell_writes_it() {
    let text = format!("\u{feff}{}", include_str!("../../cases/check/high-card-no-suit-order.txt"));
    let bytes: Vec<u8> =
        text.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (status, printed) = run("high-card --verbose", &bytes);
    assert_eq!(status, 1);
    assert!(
        printed.starts_with("-: line 19: ") && printed.contains(">   19  The total"),
        "{printed}"
    );
}

#[test]
fn what_cannot_be_judged_says_why() {
    let endless = vec![b'y'; LONGEST_OUTPUT_BYTES + 1];
    for (arguments, input, cause) in [
        ("caesar", &b"Segmentation fault"[..], "it needs the word, the sums"),
        ("caesar -", &endless, "over 20 MB"),
        ("caesar --dice 6x3", b"", "Give each die 1 to 5 sides"),
        ("high-card --dice 3x3", b"", "High Card has no dice"),
        ("caesar --rounds 3", b"", "are for high-card"),
        ("high-card --players 53", b"", "Choose 2 to 52 players"),
        ("high-card", b"", "this file is empty"),
        ("caesar ../check-inputs/caesar-seed-from-the-clock.txt", b"", "not confirmed"),
        ("point-match", b"", "possible values: caesar, high-card"),
    ] {
        let (status, printed) = run(arguments, input);
        assert!(status == 2 && printed.contains(cause), "{arguments}: {printed}");
    }
}
