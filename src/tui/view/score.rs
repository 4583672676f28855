//! The top of the screen: the score, the computer's level, and a note of a practice or of the rule.

use ratatui::prelude::*;

use super::centred::Centred;
use super::theme::{FAINT, HIGHLIGHT, STRONG, Theme};
use crate::game::{Player, Rules};
use crate::play::{Phase, Score, Settings};
use crate::text::{Phrase, Text, Word};
use crate::tui::app::App;
use crate::tui::layout::line_columns;

pub struct Scoreboard<'a> {
    settings: &'a Settings,
    score: Score,
    is_practice: bool,
    text: &'a dyn Text,
    theme: Theme,
}

/// The ways to write the score line, from the widest to the narrowest. The first that fits the
/// window is drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Spacious,
    Tight,
    WithoutNames,
    TightWithoutNames,
    WithoutZeroDraws,
    ScoreAlone,
}

const FORMS: [Form; 6] = [
    Form::Spacious,
    Form::Tight,
    Form::WithoutNames,
    Form::TightWithoutNames,
    Form::WithoutZeroDraws,
    Form::ScoreAlone,
];

impl<'a> Scoreboard<'a> {
    pub fn new(app: &'a App, theme: Theme) -> Self {
        let series = app.session().series();
        Self {
            settings: series.settings(),
            score: series.score(),
            is_practice: matches!(app.phase(), Phase::Practice | Phase::PracticeOver),
            text: app.text(),
            theme,
        }
    }

    fn line(&self, form: Form, note: Option<&Span<'static>>) -> Line<'static> {
        let gap = Span::raw(match form {
            Form::Spacious => "     ",
            Form::WithoutNames => "    ",
            _ => "  ",
        });
        let space = if form < Form::WithoutNames { "  " } else { " " };
        let mut spans = self.side(Player::X, form, space);
        if form != Form::WithoutZeroDraws || self.score.draws > 0 {
            let label = Span::styled(format!("{}{space}", self.text.phrase(Phrase::Draws)), FAINT);
            let count = Span::styled(self.score.draws.to_string(), STRONG);
            spans.extend([gap.clone(), label, count]);
        }
        spans.push(gap.clone());
        spans.extend(self.side(Player::O, form, space));
        if let Some(note) = note.filter(|_| form < Form::ScoreAlone) {
            spans.extend([gap, note.clone()]);
        }
        Line::from(spans)
    }

    fn side(&self, player: Player, form: Form, space: &str) -> Vec<Span<'static>> {
        let Self { settings, text, .. } = self;
        let name = text.label(settings.who(player));
        let has_level = settings.is_computer(player) && form < Form::ScoreAlone;
        let level = settings.opponent.filter(|_| has_level);
        let level = level.map(|level| Word::Level(level).spelling(*text));
        let label = match (level, form < Form::WithoutNames) {
            (Some(level), true) => format!(" {name} ({level})"),
            (Some(level), false) => format!(" {level}"),
            (None, true) => format!(" {name}"),
            (None, false) => String::new(),
        };
        let colour = self.theme.player(player);
        let (count, goal) = if self.score.has_match_point(player, settings.wins) {
            (colour.patch(HIGHLIGHT), colour.patch(HIGHLIGHT))
        } else {
            (STRONG, FAINT)
        };
        let out_of = settings.wins.map(|wins| format!("/{wins}"));
        vec![
            Span::styled(player.to_string(), colour.patch(STRONG)),
            Span::styled(label + space, colour),
            Span::styled(self.score.of(player).to_string(), count),
            Span::styled(out_of.unwrap_or_default(), goal),
        ]
    }
}

impl Widget for Scoreboard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rules = self.settings.rules;
        let mut note = if self.is_practice {
            let practice = format!(" {} ", self.text.phrase(Phrase::Practice));
            Some(Span::styled(practice, HIGHLIGHT))
        } else {
            (rules != Rules::CLASSIC).then(|| Span::styled(self.text.rule(rules), FAINT))
        };
        if let Some(second_row) = area.rows().nth(1) {
            note.take()
                .map(Span::into_centered_line)
                .render(second_row, buffer);
        }
        // A practice must never pass for the real round, so its note outlasts the score.
        let forms = FORMS
            .into_iter()
            .filter(|&form| form < Form::ScoreAlone || !self.is_practice);
        let mut lines = forms.map(|form| self.line(form, note.as_ref()));
        let fitting = lines.find(|line| line_columns(line) <= area.width.into());
        fitting
            .or(note.map(Line::from))
            .map(Centred)
            .render(area, buffer);
    }
}
