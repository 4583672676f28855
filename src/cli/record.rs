//! A whole game as arguments: its settings, its score and the round on the board, or else the
//! number of a puzzle.

use super::values::number_in;
use super::{Arguments, Flag, Misuse};
use crate::engine::puzzle::NUMBERS;
use crate::game::{Player, Rules};
use crate::notation::moves;
use crate::play::{Activity, Name, Score, Seed, Series, Settings};
use crate::text::{Complaint, Lang, Naming};

/// What `--names` holds in place of a missing name: for X, for O, and for the computer.
#[derive(Clone, Copy)]
pub struct Unnamed([&'static str; 3]);

impl Unnamed {
    pub const BLANK: Self = Self([""; 3]);

    /// The labels that the command line and format 1 use for a missing name. They must not follow a
    /// change of wording on the screen, or old commands and files would change their meaning.
    pub const fn in_words(lang: Lang) -> Self {
        match lang {
            Lang::English => Self(["Player 1", "Player 2", "Computer"]),
            Lang::French => Self(["Joueur 1", "Joueur 2", "Ordinateur"]),
        }
    }

    fn of(self, player: Player, settings: &Settings) -> &'static str {
        self.0[player.index() + usize::from(settings.is_computer(player))]
    }
}

/// Adds `activity` to `arguments`, for [`read`] to take up.
pub fn write(arguments: Arguments, activity: &Activity, unnamed: Unnamed) -> Arguments {
    let series = match activity {
        Activity::Rounds(series) => series,
        &Activity::Puzzles(number) => return arguments.with(Flag::Puzzle, Some(u64::from(number))),
    };
    // The pattern has no `..`, so that a new setting cannot be forgotten here.
    let settings @ Settings {
        rules,
        opponent,
        wins,
        names: _,
    } = series.settings();
    let board = Some(*rules).filter(|rules| ![Rules::CLASSIC, Rules::VANISHING].contains(rules));
    let score = Some(series.earlier_rounds).filter(|&score| score != Score::default());
    let names = settings.has_names().then(|| write_names(settings, unnamed));
    arguments
        .with(Flag::Vs, *opponent)
        .switch(Flag::Vanish, *rules == Rules::VANISHING)
        .with(Flag::Board, board)
        .with(Flag::Align, board.map(|rules| rules.alignment() as u64))
        .with(Flag::Names, names)
        .with(Flag::Wins, wins.map(u64::from))
        .with(Flag::Score, score)
        .with(Flag::Seed, series.round.seed().chosen())
        .with(Flag::First, Some(series.round.game().first()))
        .with(Flag::Moves, Some(moves::write(series.round.game().moves())))
}

/// The game that `arguments` describe, with `fresh_seed` unless they choose one.
pub fn read(arguments: &Arguments, unnamed: Unnamed, fresh_seed: u64) -> Result<Activity, Misuse> {
    if let Some(number) = arguments.get_with(Flag::Puzzle, |number| number_in(NUMBERS, number))? {
        let mut others = arguments.flags().filter(|&flag| flag != Flag::Puzzle);
        return match others.find(|flag| flag.describes_the_game()) {
            Some(flag) => Err(Misuse::Of(flag, Complaint::ChangesPuzzle)),
            None => Ok(Activity::Puzzles(number)),
        };
    }
    let settings = read_settings(arguments, unnamed)?;
    let score: Score = arguments.get(Flag::Score)?.unwrap_or_default();
    if score.champion(settings.wins).is_some() {
        return Err(Misuse::Of(Flag::Score, Complaint::MatchAlreadyWon));
    }
    let chosen_seed = arguments.get(Flag::Seed)?;
    let seed = chosen_seed.map_or(Seed::Fresh(fresh_seed), Seed::Chosen);
    // A list of moves must mean the same position every time, so there is no toss.
    let without_toss = arguments.has(Flag::Moves).then_some(Player::X);
    let first = arguments.get(Flag::First)?.or(without_toss);

    let mut series = Series::new(settings, first, seed);
    series.earlier_rounds = score;
    arguments.get_with(Flag::Moves, |list| {
        let played = moves::read(list)
            .and_then(|it| moves::play(&it, &mut series.round, Naming::RowAndColumn));
        played.map_err(|complaint| {
            let cells = moves::as_cell_numbers(list, series.settings().rules);
            cells.map_or(complaint, |cells| {
                Complaint::CellNumbers(moves::write(&cells))
            })
        })
    })?;
    Ok(Activity::Rounds(series))
}

fn read_settings(arguments: &Arguments, unnamed: Unnamed) -> Result<Settings, Misuse> {
    let settings = Settings {
        rules: read_rules(arguments)?,
        opponent: arguments.get(Flag::Vs)?,
        wins: arguments.get_with(Flag::Wins, |wins| number_in(1..=Settings::MAX_WINS, wins))?,
        names: [None, None],
    };
    let names = arguments.get_with(Flag::Names, |names| read_names(names, &settings, unnamed))?;
    Ok(Settings {
        names: names.unwrap_or_default(),
        ..settings
    })
}

fn read_rules(arguments: &Arguments) -> Result<Rules, Misuse> {
    let board = arguments.get(Flag::Board)?.unwrap_or(Rules::CLASSIC);
    let aligned = arguments.get_with(Flag::Align, |alignment| {
        let alignment = alignment.trim().parse().unwrap_or(0);
        Rules::new(board.rows(), board.columns(), alignment).or(Err(Complaint::Alignment(board)))
    })?;
    match (aligned.unwrap_or(board), arguments.has(Flag::Vanish)) {
        (rules, false) => Ok(rules),
        (Rules::CLASSIC, true) => Ok(Rules::VANISHING),
        (_, true) => Err(Misuse::Of(Flag::Vanish, Complaint::Only3x3)),
    }
}

fn write_names(settings: &Settings, unnamed: Unnamed) -> String {
    let name = |player: Player| match &settings.names[player.index()] {
        Some(name) => name.as_str(),
        None => unnamed.of(player, settings),
    };
    [Player::X, Player::O].map(name).join(",")
}

fn read_names(
    names: &str,
    settings: &Settings,
    unnamed: Unnamed,
) -> Result<[Option<Name>; 2], Complaint> {
    let separator = if names.contains(',') { ',' } else { ';' };
    let name = |typed: &str, player| match Name::new(typed) {
        _ if typed.trim() == unnamed.of(player, settings) => Ok(None),
        name => name.map(Some).map_err(Complaint::Name),
    };
    match names.split(separator).collect::<Vec<_>>()[..] {
        [first, second] => Ok([name(first, Player::X)?, name(second, Player::O)?]),
        [alone] if settings.opponent.is_some() => Ok([name(alone, Player::X)?, None]),
        _ => Err(Complaint::NameCount),
    }
}
