//! The rows of the set-up form.

use ratatui::prelude::*;

use super::theme::{FAINT, HIGHLIGHT, STRONG};
use crate::tui::dialog::{Field, Setup};

/// The fields, then a warning if the board would not fit in `window`.
pub fn lines(setup: &Setup, width: u16, window: Rect) -> Vec<Line<'static>> {
    let mut lines = Vec::from(Setup::FIELDS.map(|field| row(setup, field, width.into())));
    if let Some(warning) = setup.warning(window) {
        lines.push(Line::styled(warning, STRONG).centered());
    }
    lines
}

/// A label on the left, where it fits, and its value on the right.
fn row(setup: &Setup, field: Field, width: usize) -> Line<'static> {
    let (is_selected, choice) = (field == setup.field, setup.choice(field));
    let value = match field {
        Field::Name(player) if is_selected => Span::raw(format!("{}_ ", setup.typed(player))),
        Field::Name(player) if setup.typed(player).is_empty() => {
            Span::styled(format!("{choice}  "), FAINT)
        }
        _ if is_selected => Span::raw(format!("‹ {choice} ›")),
        _ => Span::raw(format!("{choice}  ")),
    };
    let label = Some(Span::raw(setup.lang.text().phrase(field.label())));
    let label = label
        .filter(|label| label.width() + value.width() < width)
        .unwrap_or_default();
    let gap = width.saturating_sub(label.width() + value.width());
    let line = label + Span::raw(" ".repeat(gap)) + value;
    if is_selected {
        line.style(HIGHLIGHT)
    } else {
        line
    }
}
