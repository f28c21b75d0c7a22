//! The dungeon's rules, what a seed fixes, and its balance.

use parlour::engine::dungeon::{Depth, Dungeon, Move, Settings, Way};
use parlour::engine::{Game, Record, Stream, Verdict};
use parlour::testing::explorers::*;
use std::collections::{BTreeMap, BTreeSet};

/// Every position of a run that `explorer` plays, with random choices between fights.
fn positions(seed: u32, depth: Depth, explorer: Explorer) -> Vec<Run> {
    let mut stream = Stream::new(u64::from(seed) << 8 | explorer as u64);
    let next = |run: &Run| {
        let moves = run.moves();
        let any = *moves.get(stream.below(moves.len() as u32) as usize)?;
        Some(run.after(if run.phase == Phase::Fight {
            explorer.choose(run, &mut stream)
        } else {
            any
        }))
    };
    std::iter::successors(Some(Run::new(seed.into(), depth)), next).collect()
}

fn fights(depth: Depth) -> impl Iterator<Item = Run> {
    let all = (0..60).flat_map(move |seed| positions(seed, depth, Explorer::OneRoundAhead));
    all.filter(|run| run.phase == Phase::Fight)
}

/// The first fight of a run, changed so that the player is on A with `treasure` alone and these
/// letters are left.
fn fight(treasure: Treasure, left: &str, dice: [u8; 2], is_red: impl Fn(Letters) -> bool) -> Round {
    let mut rounds = (0..).filter_map(|seed| {
        let mut run = Run::new(seed, Depth::Cellar).after(Move::Next);
        (run.at, run.name, run.left) = (0, Letters::of(left), Letters::of(left));
        run.gain(treasure);
        (run.dice()[..2] == dice && is_red(run.red())).then(|| run.round([0, 1], Way::Forward))
    });
    rounds.next().unwrap()
}

fn spelt(places: &[u8]) -> String {
    places.iter().map(|place| char::from(b'A' + place)).collect()
}

#[test]
fn a_plain_move_goes_the_sum_hits_where_it_lands_and_costs_a_heart_on_red() {
    for run in fights(Depth::Cellar).filter(|run| run.treasures.iter().count() == 0) {
        for (places, round) in run.options() {
            let sum: i32 = places.iter().map(|&it| i32::from(run.dice()[usize::from(it)])).sum();
            let to = (i32::from(run.at) + round.way as i32 * sum).rem_euclid(26);
            assert_eq!(i32::from(round.after.at), to);
            assert_eq!(round.hits().len(), usize::from(run.left.has(to)));
            assert_eq!(run.hearts - round.after.hearts, u8::from(run.red().has(to)));
            assert_eq!(places.map(|it| round.after.dice()[usize::from(it)]), run.coming);
            let is_over = round.after.left.len() == 2 || round.after.hearts == 0;
            assert_eq!(round.after.phase == Phase::FightOver, is_over);
            if !is_over {
                assert_eq!(round.after.red(), run.next_red());
                assert_eq!(
                    round.after.next_red().len(),
                    (run.next_red().len() + 2).min([19, 23, 25, 25, 25][run.room])
                );
            }
        }
    }
}

#[test]
fn each_treasure_hits_and_moves_as_it_says() {
    use Treasure::*;
    let clear = |red: Letters| red.without(Letters::run(0, 14, 1)) == red;
    for (treasure, left, dice, to, hits) in [
        (Axe, "DEFHXYZ", [2, 2], 'E', "EDF"),
        (Axe, "DEFHXYZ", [1, 3], 'E', "E"),
        (Stone, "CFHXYZ", [5, 2], 'H', "CH"),
        (Mirror, "EQRSTXYZ", [1, 3], 'E', "EQRS"),
        (Plough, "BDGXYZ", [2, 3], 'F', "BD"),
        (Plough, "BDHXYZ", [2, 4], 'G', ""),
        (Fuse, "DEFGIXYZ", [1, 3], 'E', "EDFG"),
        (Boomerang, "HTXYZ", [3, 4], 'H', "TH"),
        (Spear, "EHIXYZ", [1, 3], 'E', "EH"),
        (Hammer, "HIMNXYZ", [4, 6], 'K', "IM"),
        (Sling, "VHXYZ", [5, 2], 'H', "VH"),
        (Bomb, "BCGHXYZ", [1, 3], 'E', "CG"),
        (Spring, "EIMVXYZ", [1, 3], 'Q', "EIM"),
        (Magnet, "DXYZ", [1, 3], 'D', "D"),
        (Rope, "CEXYZ", [3, 4], 'C', "C"),
    ] {
        let round = fight(treasure, left, dice, clear);
        let at_work = round.before.treasures_at_work([0, 1], Way::Forward);
        assert_eq!(at_work.is_empty(), ["", "E"].contains(&hits), "{treasure:?}");
        assert_eq!(
            (spelt(&[round.after.at]), spelt(round.hits())),
            (to.to_string(), hits.into()),
            "{treasure:?}"
        );
    }
    let red_at_e = |red: Letters| red.has(4) && red.has(5) && !red.has(6);
    let on_red = |treasure| fight(treasure, "BJNXYZ", [1, 3], red_at_e);
    assert_eq!((spelt(on_red(Thorns).hits()), on_red(Thorns).after.hearts), ("BJ".into(), 2));
    assert_eq!((on_red(Skates).after.at, on_red(Skates).after.hearts), (6, 3));
    let shielded = fight(Shield, "EJNXYZ", [1, 3], red_at_e);
    assert_eq!((on_red(Shield).after.hearts, shielded.after.hearts), (2, 3));
    assert!(
        shielded.uses_shield() && shielded.after.options().iter().all(|it| !it.1.uses_shield())
    );
    let flown = fight(Wings, "BXYZ", [4, 6], |red| red.has(10) && red.has(11) && !red.has(12));
    assert_eq!((flown.after.at, flown.after.hearts), (12, 3));
    assert_eq!(fight(Crown, "EXYZ", [1, 3], clear).after.phase, Phase::FightOver);
    assert_eq!(fight(FifthDie, "EXYZ", [1, 3], clear).before.options().len(), 20);
}

#[test]
fn each_treasure_changes_the_red_or_the_hearts_as_it_says() {
    let mut seen = BTreeSet::new();
    for run in (0..300).flat_map(|seed| positions(seed, Depth::Cellar, Explorer::OneRoundAhead)) {
        let (has, red) = (|treasure| run.treasures.has(treasure), run.red());
        if run.phase == Phase::Door && !has(Treasure::Ice) && !has(Treasure::Cloak) {
            let mut cold = run;
            cold.gain(Treasure::Ice);
            assert_eq!(
                cold.after(Move::Fight(0)).red().len() + 3,
                run.after(Move::Fight(0)).red().len()
            );
        }
        for (_, round) in run.options() {
            assert!(!has(Treasure::Cloak) || !red.has(0) && !red.has(14));
            assert!(!has(Treasure::Chalk) || red.without(run.name.without(run.left)) == red);
            assert!(round.after.hearts <= HEARTS && (has(Treasure::Leech) || !round.is_healed));
            let is_plain =
                !has(Treasure::Cloak) && !has(Treasure::Chalk) && round.after.phase == Phase::Fight;
            if has(Treasure::Bucket) && is_plain && !round.hits().is_empty() && !round.is_hurt {
                assert_eq!(round.after.next_red().len(), run.next_red().len());
                seen.insert("bucket");
            }
            seen.extend(round.is_healed.then_some("leech"));
        }
    }
    assert_eq!(seen.len(), 2);
}

#[test]
fn the_first_round_of_every_fight_has_a_safe_move() {
    for run in
        fights(Depth::Stubborn).chain(fights(Depth::Cellar)).filter(|run| run.rounds[run.room] == 0)
    {
        assert!(run.options().iter().any(|it| !it.1.is_hurt), "{run:?}");
    }
}

#[test]
fn each_depth_adds_its_rule() {
    for depth in Depth::ALL {
        let (mut regrown, mut could_rest, mut stands_on_red) = (false, false, true);
        for run in (0..40).flat_map(|seed| positions(seed, depth, Explorer::AlwaysDodges)) {
            regrown |= run.options().iter().any(|it| it.1.regrown.is_some());
            could_rest |= run.moves().contains(&Move::Rest);
            if run.phase == Phase::Fight && run.room == 0 {
                stands_on_red &= run.rounds[0] == 0 || run.red().has(run.at.into());
                assert_eq!(
                    run.spared(run.door.monster),
                    if depth == Depth::Stubborn { 1 } else { 2 }
                );
            }
        }
        let expected = [Depth::Embers, Depth::Grudge, Depth::Sleepless].map(|from| depth >= from);
        assert_eq!([stands_on_red, regrown, !could_rest], expected, "{depth:?}");
    }
}

#[test]
fn a_seed_fixes_the_dice_monsters_and_treasures_whatever_is_chosen() {
    let mut compared = 0;
    for seed in 0..30 {
        let mut facts = BTreeMap::new();
        for run in Explorer::ALL.into_iter().flat_map(|it| positions(seed, Depth::Cellar, it)) {
            let (round, fact) = match run.phase {
                Phase::Fight => (Some(run.rounds[run.room]), format!("{:?}", run.coming)),
                Phase::Treasure => (None, format!("{:?}{:?}", run.offers(), run.doors())),
                _ => continue,
            };
            if let Some(known) = facts.insert((run.room, round), fact.clone()) {
                assert_eq!(known, fact);
                compared += 1;
            }
        }
    }
    assert!(compared > 500);
}

#[test]
fn every_monster_and_treasure_turns_up_and_no_two_monsters_share_a_pattern() {
    let runs: Vec<Run> =
        (0..100).flat_map(|it| positions(it, Depth::Cellar, Explorer::OneRoundAhead)).collect();
    assert!(Monster::ALL.iter().all(|&it| runs.iter().any(|run| run.door.monster == it)));
    assert!(Treasure::ALL.iter().all(|&it| runs.iter().any(|run| run.treasures.has(it))));
    assert_eq!(Monster::ALL.iter().map(|it| it.pattern()).collect::<BTreeSet<_>>().len(), 17);
    for run in runs.iter().filter(|run| run.phase == Phase::Fight) {
        let word = run.word(run.door.monster);
        assert_eq!(word.len() as i32, run.name.len(), "a letter comes twice in {word}");
    }
}

#[test]
fn every_dungeon_that_is_offered_has_a_route_that_wins_it() {
    for (seed, depth) in (0..25).zip(Depth::ALL.into_iter().cycle()) {
        let settings = Settings::of_seed(seed, depth);
        let (found, mut record) =
            (route(position(&Dungeon::start(settings))).unwrap(), Record::new(settings));
        found.moves.iter().for_each(|&step| drop(record.play(step).unwrap()));
        assert_eq!(record.game().outcome(), Some(Verdict::Won));
        assert!(
            record
                .transcript()
                .ends_with(&format!("You won in {} rounds\n", found.end.total_rounds()))
        );
    }
}

#[test]
fn losing_the_last_heart_loses_even_on_a_winning_blow() {
    let rounds = fights(Depth::Cellar).flat_map(|mut run| {
        run.hearts = 1;
        run.options()
    });
    let fatal: Vec<Run> =
        rounds.map(|it| it.1.after).filter(|it| it.hearts + it.hits_needed() as u8 == 0).collect();
    assert!(fatal.len() > 10 && fatal.iter().all(|run| run.after(Move::Next).phase == Phase::Lost));
}

#[test]
fn planning_wins_and_one_fixed_habit_does_not() {
    let starts: Vec<Run> = (0..200).map(|seed| Run::new(seed, Depth::Cellar)).collect();
    let wins = Explorer::ALL.map(|explorer| explore(explorer, &starts, None).wins);
    assert!(wins[0] < 0.02 && wins[1] < 0.2 && wins[2] < 0.45 && wins[4] > 0.65, "{wins:?}");
}
