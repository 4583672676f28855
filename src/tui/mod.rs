//! The full-screen game, and its event loop.
//!
//! A key takes one road: [`keys`] names its action, [`app`] applies it to the series, and
//! [`view`] draws the result without changing anything.

mod app;
mod keys;
mod layout;
mod view;

#[cfg(test)]
#[path = "../../tests/frames/mod.rs"]
mod frames;

use std::env;
use std::io::{self, Write};

use anyhow::Result;
use crossterm::event;
use ratatui::DefaultTerminal;

use crate::options::Options;
use crate::series::Series;
use crate::{printout, resume, text};
use app::{App, Effect};
use view::Theme;

pub fn run(options: Options, series: Series) -> Result<()> {
    let mut app = App::new(options, series);
    let outcome = ratatui::run(|terminal| event_loop(terminal, &mut app));
    writeln!(io::stdout(), "{}", last_words(&app))?;
    outcome
}

/// What stays in the scrollback: the grid, the score, and the way to resume.
fn last_words(app: &App) -> String {
    let (text, series, status) = (app.text(), &app.series, app.series.game().status());
    let lines = [
        Some(printout::grid(series.game())),
        status
            .is_over()
            .then(|| text.banner(series.settings(), status)),
        Some(printout::score(text, series)),
        text::match_result(text, series),
        resume::offer(&app.options, series),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn event_loop(terminal: &mut DefaultTerminal, app: &mut App) -> Result<()> {
    let theme = Theme::new(env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()));
    let mut effect = Effect::Draw;
    loop {
        match effect {
            Effect::Nothing => {}
            Effect::Draw => {
                let frame = terminal.draw(|frame| view::draw(frame, app, theme))?;
                app.window = frame.area;
            }
            Effect::Quit => return Ok(()),
        }
        effect = app.handle(&event::read()?);
    }
}
