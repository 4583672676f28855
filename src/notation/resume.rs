//! The shell command that takes a game up again where it was left.

use crate::engine::Level;
use crate::game::{Cell, Player, Rules};
use crate::options::{Ask, Options};
use crate::series::{Score, Series};
use crate::text::{Flag, Phrase};

/// The command under a line that says what it is for, unless nothing would be lost.
pub fn offer(options: &Options, series: &Series) -> Option<String> {
    let heading = options.lang.text().phrase(Phrase::ToResume);
    let unfinished = series.is_round_under_way() || series.is_match_under_way();
    unfinished.then(|| format!("{heading}\n{}", command(options, series)))
}

pub fn command(options: &Options, series: &Series) -> String {
    let (settings, game, score) = (series.settings(), series.game(), series.earlier_rounds());
    let label = |player| options.lang.text().label(settings.who(player));
    let board = Some(settings.rules).filter(|&rules| rules != Rules::CLASSIC);
    let has_names = settings.names.iter().any(Option::is_some);
    let moves: Vec<String> = game
        .moves()
        .iter()
        .map(|Cell { row, column }| format!("{},{}", row + 1, column + 1))
        .collect();

    let switches = [(Flag::Plain, options.plain), (Flag::Ascii, options.ascii)];
    let values = [
        (Flag::Ask, (options.ask == Ask::Cell).then(|| "cell".into())),
        (Flag::Lang, Some(options.lang.tag().into())),
        (
            Flag::Vs,
            settings.opponent.map(|level| level_value(level).into()),
        ),
        (
            Flag::Board,
            board.map(|rules| format!("{}x{}", rules.columns(), rules.rows())),
        ),
        (
            Flag::Align,
            board.map(|rules| rules.alignment().to_string()),
        ),
        (
            Flag::Names,
            has_names.then(|| format!("{},{}", label(Player::X), label(Player::O))),
        ),
        (Flag::Wins, settings.wins.map(|wins| wins.to_string())),
        (
            Flag::Score,
            (score != Score::default()).then(|| score_value(score)),
        ),
        (Flag::Seed, options.seed.map(|seed| seed.to_string())),
        (Flag::First, Some((game.first().index() + 1).to_string())),
        (Flag::Moves, Some(moves.join(" "))),
    ];

    let mut words = vec![options.program.clone()];
    words.extend(
        switches
            .iter()
            .filter(|(_, on)| *on)
            .map(|(flag, _)| format!("--{}", flag.name())),
    );
    for (flag, value) in values {
        words.extend(
            value
                .into_iter()
                .flat_map(|value| [format!("--{}", flag.name()), value]),
        );
    }
    shlex::try_join(words.iter().map(String::as_str)).expect("no name or argument holds a NUL")
}

fn score_value(score: Score) -> String {
    format!(
        "{},{},{}",
        score.of(Player::X),
        score.of(Player::O),
        score.draws
    )
}

const fn level_value(level: Level) -> &'static str {
    match level {
        Level::Easy => "easy",
        Level::Medium => "medium",
        Level::Hard => "hard",
    }
}
