//! The full-screen game, and its event loop.
//!
//! A key takes one road: [`keys`] names its action, [`app`] applies it to the session, and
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

use crate::cli::Options;
use crate::cli::resume;
use crate::exit;
use crate::saved::{SavedGame, Saver};
use crate::series::Session;
use crate::text::{self, printout};
use app::{App, Effect};
use keys::Interrupt;
use terminal::inbox::{self, Message};
use view::Theme;
use worker::Worker;

/// Plays `session`, or else the saved game on `offer` if the players ask for it.
pub fn run(
    options: Options,
    session: Session,
    offer: Option<SavedGame>,
    mut saver: Saver,
) -> Result<()> {
    let mut app = App::new(options, session, offer);
    save(&app, &mut saver);
    exit::guard(terminal::leave)?;

    let outcome = event_loop(&mut app, &mut saver);
    save(&app, &mut saver);
    // A closed terminal makes the loop fail too, and must give one exit code whoever sees it first.
    #[cfg(unix)]
    terminal::exit_if_closed();
    terminal::leave();
    outcome.and(exit::say_last_words().map_err(Into::into))
}

fn event_loop(app: &mut App, saver: &mut Saver) -> Result<()> {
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
    // What `save` depends on. Most frames only move the cursor, and change none of it.
    let game_of = |app: &App| {
        (
            app.session.revision(),
            app.session.settings().clone(),
            app.options.lang,
        )
    };
    let mut kept = game_of(app);
    loop {
        worker.follow(&app.session);
        // Everything that is waiting is handled before a frame, so a burst of keys costs one.
        let message = match messages.try_recv() {
            Ok(message) => message,
            Err(_) if changed => {
                let game = game_of(app);
                if game != kept {
                    save(app, saver);
                    kept = game;
                }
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
            Message::Continued => {
                terminal::enter_again()?;
                Effect::Interrupt(Interrupt::Repaint)
            }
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

/// Makes the game safe from any ending: saves it, and readies what will stay in the scrollback.
fn save(app: &App, saver: &mut Saver) {
    saver.save(app.options.lang, app.session.series());
    let (text, series) = (app.text(), app.session.series());
    let status = series.round.game().status();
    exit::set_last_words([
        Some(printout::grid(series.round.game())),
        status
            .is_over()
            .then(|| text.banner(series.settings(), status)),
        Some(printout::score(text, series)),
        text::match_result(text, series),
        resume::offer(&app.options, series),
        saver.warning(app.options.lang),
    ]);
}
