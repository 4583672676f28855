//! What the resume command writes is read back as the same game.

use morpion::cli::resume;
use morpion::cli::{Arguments, Ask, Options};
use morpion::engine::Level;
use morpion::game::{Player, Rules};
use morpion::launch::{self, Environment, Request};
use morpion::play::{Activity, Name, Score, Seed, Series, Settings};
use morpion::text::Lang;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use proptest::{array, collection, option};

fn rules() -> impl Strategy<Value = Rules> {
    let side = || Rules::MIN_SIDE..=Rules::MAX_SIDE;
    let any_board = (side(), side(), side())
        .prop_filter_map("too long a line", |(rows, columns, alignment)| {
            Rules::new(rows, columns, alignment).ok()
        });
    prop_oneof![Just(Rules::CLASSIC), Just(Rules::VANISHING), any_board]
}

fn name() -> impl Strategy<Value = Option<Name>> {
    let pieces = select(
        &[
            "Ada", "é", "小", " ", "'", "\"", "$", ";", "\\", "-h", "--lang=", "#",
        ][..],
    );
    collection::vec(pieces, 0..4).prop_map(|pieces| Name::new(&pieces.concat()).ok())
}

prop_compose! {
    fn settings()(
        rules in rules(),
        opponent in option::of(select(&Level::ALL[..])),
        wins in option::of(1..=Settings::MAX_WINS),
        names in array::uniform(name()),
    ) -> Settings {
        Settings { rules, opponent, wins, names }
    }
}

prop_compose! {
    /// A few rounds on, from any score.
    fn series()(
        settings in settings(),
        first in option::of(select(&[Player::X, Player::O][..])),
        seed: u64,
        draws in select(&[0, 1, 9999, u32::MAX][..]),
        rounds in collection::vec(collection::vec(any::<Index>(), 0..12), 1..4),
    ) -> Series {
        let wins = [if settings.wins.is_some() { 0 } else { draws }; 2];
        let mut series = Series::new(settings, first, Seed::Chosen(seed));
        series.earlier_rounds = Score { wins, draws };
        for choices in rounds {
            series.next_round();
            for choice in choices {
                let free: Vec<_> = series.round.game().legal_moves().collect();
                if !free.is_empty() {
                    series.round.play_for_either(*choice.get(&free)).unwrap();
                }
            }
        }
        series
    }
}

prop_compose! {
    fn options()(
        lang in select(&Lang::ALL[..]),
        [ascii, plain, by_cell, words] in any::<[bool; 4]>(),
    ) -> Options {
        let ask = if plain && by_cell { Ask::Cell } else { Ask::RowAndColumn };
        let (program, words) = ("my games/morpion".into(), plain && words);
        Options { program, lang, chosen_lang: Some(lang), ascii, plain, ask, words }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_survives_the_round_trip(options in options(), series in series()) {
        let command = resume::command(&options, &Activity::Rounds(series.clone()));
        let environment = Environment { locale: Lang::English, fresh_seed: 0, saved_games: None, is_terminal: false };
        let request = launch::parse(shlex::split(&command).unwrap(), &environment);
        let Ok(Request::Play(launch)) = request else {
            panic!("{command} starts no game");
        };
        let read = launch.session().series();
        prop_assert_eq!(launch.options(), &options);
        prop_assert_eq!(read.settings(), series.settings());
        prop_assert_eq!(read.round.game(), series.round.game());
        prop_assert_eq!(read.score(), series.score());
        prop_assert_eq!(read.round.seed(), series.round.seed());
    }
}

#[test]
fn where_posix_quotes_fail_the_offer_is_to_continue() {
    let options =
        Options::read(&Arguments::default(), "morpion.exe".into(), Lang::English).unwrap();
    let offer = resume::offer(&options, &Activity::Puzzles(3), true);
    assert_eq!(offer.unwrap(), "To resume this game:\nmorpion --continue");
}
