//! The full-screen game, and its event loop.
//!
//! A key takes one road: [`keys`] names its action, [`app`] applies it to the series, and
//! [`view`] draws the result without changing anything.

pub mod app;
mod binding;
mod cursor;
mod dialog;
pub mod keys;
pub mod layout;
mod pace;
mod terminal;
pub mod view;
pub mod worker;

use std::env;
use std::sync::mpsc;
use std::time::Instant;

use anyhow::Result;

use crate::exit;
use crate::notation::resume;
use crate::options::Options;
use crate::series::Series;
use crate::text::{self, printout};
use app::{App, Effect};
use keys::Interrupt;
use terminal::inbox::{self, Message};
use view::Theme;
use worker::Worker;

pub fn run(options: Options, series: Series) -> Result<()> {
    let mut app = App::new(options, series);
    exit::set_last_words(Some(last_words(&app)));
    exit::guard(terminal::leave)?;

    let outcome = event_loop(&mut app);
    // A closed terminal makes the loop fail too, and must give one exit code whoever sees it first.
    #[cfg(unix)]
    terminal::exit_if_closed();
    terminal::leave();
    exit::set_last_words(Some(last_words(&app)));
    outcome.and(exit::say_last_words().map_err(Into::into))
}

fn event_loop(app: &mut App) -> Result<()> {
    let theme = Theme {
        has_colour: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        is_ascii: app.options.ascii,
    };
    let mut terminal = terminal::open()?;
    let (sender, messages) = mpsc::channel();
    inbox::listen(&sender)?;
    // The loop is gone only when the game is ending.
    let mut worker = Worker::spawn(move |answer| drop(sender.send(Message::Answer(answer))));

    // Keys that were typed ahead come before the first frame, and need a window to play in.
    app.window = terminal.size()?.into();
    let (launch, mut changed) = (Instant::now(), true);
    loop {
        worker.follow(&app.series);
        // Everything that is waiting is handled before a frame, so a burst of keys costs one.
        let message = match messages.try_recv() {
            Ok(message) => message,
            Err(_) if changed => {
                exit::set_last_words(Some(last_words(app)));
                app.window = terminal::draw(&mut terminal, |frame| view::draw(frame, app, theme))?;
                changed = false;
                continue;
            }
            Err(_) => inbox::wait(&messages, app.alarm().map(|alarm| launch + alarm)),
        };
        changed |= app.advance(launch.elapsed()) == Effect::Draw;
        let effect = match message {
            Message::Input(event) => app.handle(&event?),
            Message::Answer(answer) => app.receive(answer),
            Message::Alarm => Effect::Nothing,
            #[cfg(unix)]
            Message::Suspend => Effect::Interrupt(Interrupt::Suspend),
        };
        match effect {
            Effect::Nothing => continue,
            Effect::Draw => {}
            Effect::Interrupt(Interrupt::Repaint) => terminal::forget_frame(&mut terminal)?,
            #[cfg(unix)]
            Effect::Interrupt(Interrupt::Suspend) => {
                terminal::suspend()?;
                terminal::forget_frame(&mut terminal)?;
            }
            Effect::Interrupt(Interrupt::Quit) => return Ok(()),
        }
        changed = true;
    }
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
