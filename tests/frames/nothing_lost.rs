//! Whatever two windows and the clock do, no solved puzzle and no protected game is lost.

use std::collections::BTreeSet;

use morpion::game::Cell;
use morpion::play::{Phase, Score, Series, Settings};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::card::solve;
use super::harness::Window;
use super::saved::{HOUR, Machine};

#[derive(Clone, Debug)]
enum Step {
    Launch(&'static str),
    Press(&'static str),
    /// Start the next round if this one is over, or else the next puzzle.
    GoOn,
    /// Play three hinted moves, which solves any puzzle on 3x3.
    FollowHints,
    /// Go down the ladder of puzzles.
    GoBack,
    /// Continue the game in this row of the list, from 0.
    Continue(usize),
    /// Move the clock by this number of seconds.
    MoveTheClock(i64),
    /// Play enough other games to push out any that is not protected.
    Crowd,
}

fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let launches = [
        "",
        "--continue",
        "--vs easy --first 2",
        "--wins 9",
        "--wins 9 --score 4,4,0",
        "--names Ada,Bob",
        "--wins 1 --names Zoé,Max",
        "--puzzle 1",
        "--puzzle 11",
        "--puzzle 20",
    ];
    let moves = ["1", "2", "3", "5", "159", "2648", "14253"];
    let setups = ["m→⏎y⎋⎋", "m↓→⏎y⎋⎋", "m↑→⏎", "m←⏎y⎋⎋", "m↑↑↑⌫a↓⏎y⎋⎋"];
    let step = prop_oneof![
        12 => select(launches.to_vec()).prop_map(Step::Launch),
        16 => select(moves.to_vec()).prop_map(Step::Press),
        4 => select(setups.to_vec()).prop_map(Step::Press),
        6 => Just(Step::GoOn),
        6 => Just(Step::FollowHints),
        3 => Just(Step::GoBack),
        5 => (0..4_usize).prop_map(Step::Continue),
        4 => (-100 * HOUR..100 * HOUR).prop_map(Step::MoveTheClock),
        1 => Just(Step::Crowd),
    ];
    prop::collection::vec((0..2_usize, step), 0..60)
}

/// How far a protected game has come: its earlier rounds, and the moves of the round on the board.
#[derive(Debug)]
struct Progress(Settings, Score, Vec<Cell>);

impl Progress {
    fn of(series: &Series) -> Option<Self> {
        let settings = series.settings();
        let is_unfinished = settings.wins.is_some() && series.champion().is_none();
        let moves = series.round.game().moves().to_vec();
        (is_unfinished || settings.has_names())
            .then(|| Self(settings.clone(), series.earlier_rounds, moves))
    }

    fn leads_to(&self, Self(settings, score, moves): &Self) -> bool {
        let counts = |score: Score| [score.wins[0], score.wins[1], score.draws];
        let has_every_round =
            std::iter::zip(counts(self.1), counts(*score)).all(|(had, has)| had <= has);
        self.0 == *settings && has_every_round && (self.1 != *score || moves.starts_with(&self.2))
    }
}

fn take(step: &Step, window: Window, machine: &Machine) -> Window {
    let phase = window.app.session().phase();
    let window = match *step {
        Step::Launch("--continue") if machine.games().is_empty() => window,
        Step::Launch(arguments) => machine.launch(arguments),
        Step::Press(keys) => window.press(keys),
        Step::GoOn if phase != Phase::Playing => window.press("n"),
        Step::FollowHints if phase == Phase::Puzzle => solve(window, 3),
        Step::GoBack if phase.is_of_a_puzzle() => window.press("uuuuu"),
        Step::GoOn | Step::FollowHints | Step::GoBack => window,
        Step::Continue(row) => match window.press("c") {
            listing if listing.app.dialog.is_some() => listing.press(&"↓".repeat(row)).press("⏎"),
            window => window,
        },
        Step::MoveTheClock(seconds) => {
            machine.move_the_clock(seconds);
            window
        }
        Step::Crowd => {
            machine.add_a_hundred_games();
            window
        }
    };
    window.think().press("")
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_solved_puzzle_and_the_furthest_state_of_every_protected_game_stay(steps in steps()) {
        let machine = Machine::new();
        let mut windows = vec![machine.launch(""), machine.launch("")];
        let (mut reached, mut solved) = (Vec::new(), BTreeSet::new());
        for (index, step) in steps {
            let window = take(&step, windows.remove(index), &machine);
            let session = window.app.session();
            if session.series().round.last_persons_move().is_some() {
                reached.extend(Progress::of(session.series()));
            }
            solved.extend(session.progress.numbers());
            windows.insert(index, window);

            prop_assert_eq!(&BTreeSet::from_iter(machine.solved()), &solved, "after {:?}", step);
            let saved: Vec<Progress> = machine.games().iter().filter_map(Progress::of).collect();
            for state in &reached {
                let is_kept = saved.iter().any(|saved| state.leads_to(saved));
                prop_assert!(is_kept, "{:?} is lost after {:?}", state, step);
            }
        }
    }
}
