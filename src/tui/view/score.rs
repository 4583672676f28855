//! The top line: each player's wins, and the draws.

use ratatui::prelude::*;

use super::theme::{FAINT, STRONG, Theme};
use crate::game::Player;
use crate::series::{Score, Series, Settings};
use crate::text::{Phrase, Text};

pub struct Scoreboard<'a> {
    settings: &'a Settings,
    score: Score,
    text: &'a dyn Text,
    theme: Theme,
}

/// How much the line spells out.
#[derive(Clone, Copy)]
struct Form {
    has_names: bool,
    gap: &'static str,
}

/// A narrow window loses the space between the items, then the names.
#[rustfmt::skip]
const FORMS: [Form; 4] = [
    Form { has_names: true, gap: "     " },
    Form { has_names: true, gap: "  " },
    Form { has_names: false, gap: "    " },
    Form { has_names: false, gap: "  " },
];

impl<'a> Scoreboard<'a> {
    pub fn new(series: &'a Series, text: &'a dyn Text, theme: Theme) -> Self {
        Self {
            settings: series.settings(),
            score: series.score(),
            text,
            theme,
        }
    }

    fn line(&self, form: Form) -> Line<'static> {
        let space = if form.has_names { "  " } else { " " };
        let draws = [
            Span::raw(form.gap),
            Span::styled(format!("{}{space}", self.text.phrase(Phrase::Draws)), FAINT),
            Span::styled(self.score.draws.to_string(), STRONG),
            Span::raw(form.gap),
        ];
        let items = [
            self.side(Player::X, form),
            draws,
            self.side(Player::O, form),
        ];
        items.into_iter().flatten().collect()
    }

    fn side(&self, player: Player, form: Form) -> [Span<'static>; 4] {
        let colour = self.theme.player(player);
        let name = if form.has_names {
            format!(" {}  ", self.text.label(self.settings.who(player)))
        } else {
            " ".into()
        };
        let goal = self.settings.wins.map(|goal| format!("/{goal}"));
        [
            Span::styled(player.to_string(), colour.patch(STRONG)),
            Span::styled(name, colour),
            Span::styled(self.score.of(player).to_string(), STRONG),
            Span::styled(goal.unwrap_or_default(), FAINT),
        ]
    }
}

impl Widget for Scoreboard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut lines = FORMS.into_iter().map(|form| self.line(form));
        let fitting = lines.find(|line| line.width() <= area.width.into());
        fitting.map(Line::centered).render(area, buffer);
    }
}
