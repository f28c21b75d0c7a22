use super::outputs::{caesar, judge_caesar};
use crate::portable::{caesar_settings, finished};
use parlour::engine::Field;
use parlour::engine::caesar::{Library, valid_seed, validate_player_name, validate_sides};
use parlour::engine::referee::{REFUSED_ENTRIES, Rule, Trial, trials};

const PAGE: &str = include_str!("../../../docs/check.md");

#[test]
fn a_few_documented_seeds_try_every_rule_in_each_library() {
    let any = judge_caesar(&caesar("123", "3x3"));
    for &library in Library::ALL {
        let trials = trials(library);
        let mut untried = [any.tested(), any.untested()].concat();
        for trial in &trials {
            let settings = caesar_settings(&trial.seed().to_string(), &trial.dice().to_string());
            let tested =
                judge_caesar(&finished(settings.with_library(library)).transcript()).tested();
            assert_eq!(tested, trial.rules());
            untried.retain(|rule| !tested.contains(rule));
        }
        assert_eq!(untried, []);
        let shows_fixed_dice = |trial: &Trial| {
            let [first, second] = trial.dice().get();
            first != second && first + second != 6 && trial.rules().contains(&Rule::TopSheds)
        };
        assert!(trials.iter().any(shows_fixed_dice));
        let cell = |trial: &Trial| format!("`{}` with `{}`", trial.seed(), trial.dice());
        let cells: Vec<_> = trials.iter().map(cell).collect();
        let row = format!("| {} | {} |", library.system(), cells.join(", "));
        assert!(PAGE.contains(&row), "{row}");
    }
}

#[test]
fn the_entries_to_refuse_are_refused_and_documented() {
    for &(field, entries) in REFUSED_ENTRIES {
        for entry in entries {
            let is_refused = match field {
                Field::CaesarSeed => valid_seed(entry).is_err(),
                Field::CaesarName => validate_player_name(entry).is_err(),
                _ => validate_sides(entry).is_err(),
            };
            assert!(is_refused, "{entry}");
            assert!(entry.is_empty() || PAGE.contains(&format!("`{entry}`")), "{entry}");
        }
    }
}
