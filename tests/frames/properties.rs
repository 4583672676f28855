//! What holds after any keys and any resizes.

use morpion::game::{Game, Player};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::harness::launch;

#[derive(Clone, Debug)]
enum Step {
    Press(char),
    Think,
    Click(u16, u16),
    Resize(u16, u16),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let keys = "123456789123456789←↓↑→⏎⏎⎋⌫ urny?iatmc⇱⇲⇤";
    let bound: Vec<char> = keys.chars().collect();
    let step = prop_oneof![
        20 => select(bound).prop_map(Step::Press),
        2 => proptest::char::range('\0', '~').prop_map(Step::Press),
        6 => Just(Step::Think),
        3 => (0..90_u16, 0..30_u16).prop_map(|(column, row)| Step::Click(column, row)),
        1 => (0..120_u16, 0..40_u16).prop_map(|(width, height)| Step::Resize(width, height)),
    ];
    prop::collection::vec(step, 0..120)
}

fn arguments() -> impl Strategy<Value = &'static str> {
    select(
        &[
            "",
            "--wins 1 --lang fr",
            "--ascii",
            "--wins 1 --names لالالالالالالالالالالالالالالالالالالالا,ﾊﾟﾊﾟﾊﾟﾊﾟﾊﾟﾊﾟﾊﾟﾊﾟﾊﾟﾊﾟ",
            "--puzzle 17 --ascii --lang fr",
            "--puzzle 30 --analyse",
            "--vanish --ascii --analyse",
            "--vanish --vs medium --wins 2",
            "--ascii --lang fr --vs easy",
            "--vs hard --wins 2",
            "--board 4x3 --vs medium",
            "--board 4 --ascii",
        ][..],
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_panics_and_the_game_stays_legal(arguments in arguments(), steps in steps()) {
        let mut window = launch(arguments.split_whitespace());
        for step in steps {
            window = match step {
                Step::Press(key) => window.press(&key.to_string()),
                Step::Think => window.think().wait(700),
                Step::Click(column, row) => window.click(column, row),
                Step::Resize(width, height) => window.resize(width, height),
            };
            let text = window.text();
            prop_assert!(text.is_ascii() || !window.app.keeper.options().ascii, "{}", text);

            let (series, game) = (window.app.session().series(), &*window.app.session().shown());
            let mut replay = Game::new(game.rules(), game.first());
            prop_assert!(game.moves().iter().all(|&cell| replay.play(cell).is_ok()));
            prop_assert_eq!(&replay, game);
            prop_assert!(game.rules().index_of(window.app.cursor.cell).is_some());
            let best = series.score().of(Player::X).max(series.score().of(Player::O));
            prop_assert!(series.settings().wins.is_none_or(|goal| best <= goal));
        }
    }
}
