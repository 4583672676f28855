//! Whatever two windows do, no unfinished match is lost.

use morpion::game::Cell;
use morpion::series::{Score, Series};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::harness::Window;
use super::saved::Machine;

#[derive(Clone, Debug)]
enum Step {
    Launch(&'static str),
    Press(&'static str),
    /// Continue the game so many rows down the list.
    Continue(usize),
}

fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let launches = [
        "",
        "",
        "",
        "--continue",
        "--vs easy --first 2",
        "--wins 9",
        "--wins 9 --names Ada,Bob",
    ];
    let moves = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "159", "2648"];
    let setups = ["m→⏎y⎋", "m↓→⏎y⎋", "m↑→⏎", "m↓↓←⏎"];
    let step = prop_oneof![
        3 => select(launches.to_vec()).prop_map(Step::Launch),
        8 => select(moves.to_vec()).prop_map(Step::Press),
        1 => select(setups.to_vec()).prop_map(Step::Press),
        2 => (0..4_usize).prop_map(Step::Continue),
    ];
    prop::collection::vec((0..2_usize, step), 0..90)
}

/// How far a match has come: its earlier rounds, and the moves of the round on the board.
#[derive(Debug, PartialEq)]
struct Progress(Score, Vec<Cell>);

impl Progress {
    fn of(series: &Series) -> Option<Self> {
        let is_unfinished = series.settings().wins.is_some() && series.champion().is_none();
        is_unfinished.then(|| Self(series.earlier_rounds, series.round.game().moves().to_vec()))
    }

    fn leads_to(&self, later: &Self) -> bool {
        self.0 == later.0 && later.1.starts_with(&self.1)
    }
}

fn take(step: &Step, window: Window, machine: &Machine) -> Window {
    let is_a_match = window.app.session.series().settings().wins.is_some();
    match *step {
        Step::Launch("--continue") if machine.games().is_empty() => window,
        Step::Launch(arguments) => machine.launch(arguments).think().press(""),
        // A shorter match could be won already, and no limit is no match.
        Step::Press("m↓↓←⏎") if is_a_match => window,
        Step::Press(keys) => window.press(keys).think().press(""),
        Step::Continue(row) => match window.press("c") {
            listing if listing.app.dialog.is_some() => listing.press(&"↓".repeat(row)).press("⏎"),
            window => window,
        },
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_furthest_state_of_every_unfinished_match_can_be_opened(steps in steps()) {
        let machine = Machine::new();
        let mut windows = vec![machine.launch(""), machine.launch("")];
        let mut reached = Vec::new();
        for (index, step) in steps {
            let window = take(&step, windows.remove(index), &machine);
            let series = window.app.session.series();
            if series.round.last_persons_move().is_some() {
                reached.extend(Progress::of(series));
            }
            windows.insert(index, window);

            let saved: Vec<Progress> = machine.games().iter().filter_map(Progress::of).collect();
            for state in &reached {
                let is_kept = saved.iter().any(|saved| state.leads_to(saved));
                prop_assert!(is_kept, "{:?} is lost after {:?}", state, step);
            }
        }
    }
}
