//! The grid and the score as plain text, for line mode and for the scrollback.

use super::coaching::{summary, verdict_sign};
use super::{Phrase, Text, match_result, number, players};
use crate::engine::coach::Analysis;
use crate::game::{Cell, Game, Player};
use crate::play::{Activity, Series};

const VERDICT_WIDTH: usize = 11;

/// The grid under its column numbers, with the winning cells in brackets, and in lower case the
/// marks that are next to vanish.
pub fn grid(game: &Game) -> String {
    with_headings(game, 1, |_| ".".into())
}

/// The grid with each free cell showing its own number.
pub fn numbered_grid(game: &Game) -> String {
    let rules = game.rules();
    let width = rules.cell_count().to_string().len();
    let rows = rows(game, width, |cell| number(rules, cell));
    lines(rows.iter().map(|row| format!("   {row}")))
}

/// The grid with where each move leads: in words, or in signs if words would pass 80 columns.
pub fn analysed_grid(text: &dyn Text, game: &Game, analysis: &Analysis) -> String {
    let filled = |width, show: &dyn Fn(_) -> String| {
        with_headings(game, width, |cell| {
            analysis.marks.get(&cell).copied().map_or(".".into(), show)
        })
    };
    let mut parts = if game.rules().columns() <= 5 {
        let words = |verdict: Option<_>| {
            verdict.map_or(verdict_sign(None), |verdict| text.verdict(verdict))
        };
        vec![filled(VERDICT_WIDTH, &words)]
    } else {
        vec![filled(2, &verdict_sign), text.phrase(Phrase::Legend).into()]
    };
    parts.extend(summary(text, analysis, None));
    parts.join("\n")
}

/// What the full screen leaves in the scrollback: the board, the result and the score.
/// A puzzle leaves nothing but its resume command.
pub fn final_state(text: &dyn Text, activity: &Activity) -> Vec<String> {
    let Activity::Rounds(series) = activity else {
        return Vec::new();
    };
    let (game, is_over) = (series.round.game(), series.round.is_over());
    let mut lines = vec![grid(game)];
    lines.extend(is_over.then(|| text.banner(players(text, series.settings()), game.status())));
    lines.push(score(text, series));
    lines.extend(match_result(text, series));
    lines
}

pub fn score(text: &dyn Text, series: &Series) -> String {
    let score = series.score();
    let [x, o] = [Player::X, Player::O].map(|player| {
        let name = text.label(series.settings().who(player));
        format!("{player} {name}  {}", score.of(player))
    });
    let draws = text.phrase(Phrase::Draws);
    format!("{x}     {draws}  {}     {o}", score.draws)
}

/// The grid with row and column numbers, where `free` fills a free cell in `width` characters.
fn with_headings(game: &Game, width: usize, free: impl Fn(Cell) -> String) -> String {
    let columns = (1..=game.rules().columns()).map(|column| format!("{column:>0$} ", width + 1));
    let heading = format!("   {}", columns.collect::<Vec<_>>().concat());
    let rows = (1..)
        .zip(rows(game, width, free))
        .map(|(number, row)| format!("{number:>2} {row}"));
    lines(std::iter::once(heading).chain(rows))
}

fn rows(game: &Game, width: usize, free: impl Fn(Cell) -> String) -> Vec<String> {
    let winning = game.winning_cells();
    let show = |cell| match game.at(cell) {
        Some(player) if winning.contains(&cell) => format!("[{player:>width$}]"),
        Some(player) if game.next_to_vanish(player) == Some(cell) => {
            format!(" {player:>width$} ").to_lowercase()
        }
        Some(player) => format!(" {player:>width$} "),
        None => format!(" {:>width$} ", free(cell)),
    };
    let cells: Vec<String> = game.rules().cells().map(show).collect();
    let rows = cells.chunks(game.rules().columns());
    rows.map(<[String]>::concat).collect()
}

fn lines(lines: impl Iterator<Item = String>) -> String {
    let trimmed: Vec<String> = lines.map(|line| line.trim_end().into()).collect();
    trimmed.join("\n")
}
