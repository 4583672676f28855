//! The end of a match: the winner's mark and the score, large.

use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::marks::LargeMark;
use super::pixels::paint;
use super::theme::{FAINT, STRONG, Theme};
use crate::game::Player;
use crate::play::{Score, Series};
use crate::text::{self, Text};
use crate::tui::layout::{balance, length};

/// The glyphs of [`FONT`], each three pixels wide and then one of space.
const GLYPHS: &str = "0123456789-";
const ADVANCE: u16 = 4;
const FONT: [&str; 5] = [
    "###  #  ### ### # # ### ### ### ### ###     ",
    "# # ##    #   # # # #   #     # # # # #     ",
    "# #  #  ###  ## ### ### ###   # ### ### ### ",
    "# #  #  #     #   #   # # #   # # #   #     ",
    "### ### ### ###   # ### ###   # ### ###     ",
];

pub struct Finale {
    winner: Player,
    score: Score,
    sentence: String,
    theme: Theme,
}

impl Finale {
    /// The finale of `series`, or `None` until its match is won.
    pub fn new(series: &Series, text: &dyn Text, theme: Theme) -> Option<Self> {
        Some(Self {
            winner: series.champion()?,
            score: series.score(),
            sentence: text::match_result(text, series)?,
            theme,
        })
    }

    /// Draws the score with the winner's count first, as in the sentence, each in its own colour.
    fn large_score(&self, scale: u16, area: Rect, buffer: &mut Buffer) {
        let mut glyphs: Vec<(usize, Style)> = Vec::new();
        let mut add = |part: &str, style| {
            glyphs.extend(
                part.chars()
                    .filter_map(|glyph| Some((GLYPHS.find(glyph)?, style))),
            );
        };
        let Self { score, theme, .. } = self;
        let (winner, loser) = (self.winner, self.winner.opponent());
        add(&score.of(winner).to_string(), theme.player(winner));
        add("-", FAINT);
        add(&score.of(loser).to_string(), theme.player(loser));
        let boxes = Layout::horizontal(vec![(ADVANCE - 1) * scale; glyphs.len()])
            .spacing(scale)
            .flex(Flex::Center);
        for (&(glyph, style), &area) in glyphs.iter().zip(boxes.split(area).iter()) {
            let covers = |x: u16, y: u16| {
                let column = glyph * usize::from(ADVANCE) + usize::from(x / scale);
                FONT.get(usize::from(y / scale))
                    .is_some_and(|row| row.as_bytes()[column] == b'#')
            };
            paint(covers, style, None, area, buffer);
        }
    }
}

impl Widget for Finale {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lines = balance(&self.sentence, area.width);
        // At scale 1, the widest score is 19 columns.
        let scale = (area.height / 10).min(area.width / 20).max(1);
        let score_rows = (length(FONT.len()) * scale).div_ceil(2);
        let spare = area.height.saturating_sub(score_rows + length(lines.len()));
        // A mark needs an odd number of rows.
        let mark_rows = (spare * 2 / 3).saturating_sub(1).min(area.width / 3) | 1;
        let gap = (spare.saturating_sub(mark_rows) / 2).min(1);

        let rows = Layout::vertical([mark_rows, score_rows, length(lines.len())]);
        let [mark, score, sentence] = area.layout(&rows.spacing(gap).flex(Flex::Center));
        let mark = mark.centered_horizontally(Constraint::Length(2 * mark_rows + 3));
        let style = self.theme.player(self.winner);
        LargeMark::new(self.winner, style, false).render(mark, buffer);
        self.large_score(scale, score, buffer);
        let lines = lines.into_iter().map(|line| Line::styled(line, STRONG));
        let paragraph = Paragraph::new(lines.collect::<Vec<_>>());
        paragraph.centered().render(sentence, buffer);
    }
}
