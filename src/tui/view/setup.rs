//! The rows of the set-up form.

use ratatui::prelude::*;

use super::theme::{FAINT, HIGHLIGHT};
use crate::text::{Field, Phrase};
use crate::tui::dialog::Setup;

/// A label on the left and its value on the right, in the language that the form has chosen.
pub fn lines(setup: &Setup, width: u16) -> Vec<Line<'static>> {
    let row = |field| {
        let (label, value) = (
            Span::raw(setup.lang.text().field(field)),
            value(setup, field),
        );
        let gap = usize::from(width).saturating_sub(label.width() + value.width());
        let line = label + Span::raw(" ".repeat(gap)) + value;
        if field == setup.field {
            line.style(HIGHLIGHT)
        } else {
            line
        }
    };
    Setup::FIELDS.map(row).into()
}

fn value(setup: &Setup, field: Field) -> Span<'static> {
    let (text, settings, selected) = (setup.lang.text(), setup.settings(), field == setup.field);
    let choice = match field {
        Field::Opponent => text.opponent(settings.opponent).into(),
        Field::Board => text.board(settings.rules),
        Field::Match => text.match_length(settings.wins),
        Field::Language => text.phrase(Phrase::LanguageName).into(),
        Field::Name(player) => {
            return match setup.typed(player) {
                typed if selected => Span::raw(format!("{typed}_ ")),
                "" => Span::styled(format!("{}  ", text.label(settings.unnamed(player))), FAINT),
                typed => Span::raw(format!("{typed}  ")),
            };
        }
    };
    Span::raw(if selected {
        format!("‹ {choice} ›")
    } else {
        format!("{choice}  ")
    })
}
