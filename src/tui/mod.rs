//! The full-screen game, and its event loop.
//!
//! A key takes one road. `terminal` reads it and notes when it arrived. The `enter_guard` drops it
//! if it only repeats an Enter, or holds it back until that is clear. An open `dialog` then takes
//! it, or else [`keys`] names its action, which [`app`] gives to the keeper as a command: at once,
//! or through a queue if it must wait for the engine. [`view`] draws, and changes nothing.

pub mod app;
mod binding;
mod cursor;
mod dialog;
mod enter_guard;
pub mod keys;
pub mod layout;
mod pace;
mod terminal;
pub mod view;
pub mod worker;

use std::time::Instant;
use std::{env, io};

use anyhow::Result;

use crate::cli::resume;
use crate::exit;
use crate::keeper::Keeper;
use crate::text::printout;
use app::{App, Effect};
use keys::Interrupt;
use terminal::Terminal;
use terminal::inbox::{self, Listener, Message};
#[cfg(unix)]
use terminal::job_control;
use view::Theme;
use worker::Worker;

pub fn run(keeper: Keeper) -> Result<()> {
    let theme = Theme {
        has_colour: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        is_ascii: keeper.options().ascii,
    };
    let mut app = App::new(keeper);
    save(&mut app);
    exit::guard(terminal::leave)?;

    let outcome = event_loop(&mut app, theme);
    save(&mut app);
    // A closed terminal also makes the loop fail. Checking for it here gives the exit code of a
    // hang-up, whichever thread noticed first.
    #[cfg(unix)]
    job_control::exit_if_closed();
    terminal::leave();
    outcome.and(exit::say_last_words().map_err(Into::into))
}

fn event_loop(app: &mut App, theme: Theme) -> Result<()> {
    let listener = Listener::new()?;
    let mut terminal = terminal::open()?;
    app.window = terminal.get_frame().area();
    // The threads take as long to start as a frame to draw, so the player gets the frame first.
    let (launch, mut changed) = (
        Instant::now(),
        show(app, &mut terminal, theme)? == Effect::Draw,
    );
    let (sender, messages) = inbox::channel();
    listener.start(&sender);
    let alerts = sender.clone();
    app.keeper
        .on_news_of_the_disk(move || alerts.send(Message::NewsOfTheDisk));
    let mut worker = Worker::spawn(move |answer| sender.send(Message::Answer(answer)));
    loop {
        worker.follow(app.session());
        // Everything that is waiting is handled before a frame, so a burst of keys costs one.
        let (arrival, message) = match messages.try_recv() {
            Ok(stamped) => stamped,
            Err(_) if changed => {
                changed = show(app, &mut terminal, theme)? == Effect::Draw;
                continue;
            }
            Err(_) => inbox::wait(&messages, app.alarm().map(|alarm| launch + alarm)),
        };
        changed |= app.advance(arrival - launch) == Effect::Draw;
        let effect = match message {
            Message::Input(event) => app.handle(&event?),
            Message::Answer(answer) => app.receive(answer),
            Message::Alarm => Effect::Nothing,
            // The save that follows each frame reports the news.
            Message::NewsOfTheDisk => Effect::Draw,
            #[cfg(unix)]
            Message::Continued => {
                job_control::enter_again()?;
                Effect::Interrupt(Interrupt::Repaint)
            }
            #[cfg(unix)]
            Message::Suspend => Effect::Interrupt(Interrupt::Suspend),
        };
        match effect {
            Effect::Nothing => continue,
            Effect::Draw => {}
            Effect::Interrupt(Interrupt::Repaint) => {
                app.window = terminal::forget_frame(&mut terminal)?;
            }
            #[cfg(unix)]
            Effect::Interrupt(Interrupt::Suspend) => {
                job_control::suspend()?;
                app.window = terminal::forget_frame(&mut terminal)?;
            }
            Effect::Interrupt(Interrupt::Quit) => return Ok(()),
        }
        changed = true;
    }
}

/// Draws a frame, and saves what it shows. A save that fails calls for another frame.
fn show(app: &mut App, terminal: &mut Terminal, theme: Theme) -> io::Result<Effect> {
    // A signal's exit waits for the lock on the screen, so a move that was shown is also saved.
    let _screen = io::stdout().lock();
    terminal::draw(terminal, app.window, |frame| view::draw(frame, app, theme))?;
    Ok(save(app))
}

/// Makes the game safe from any ending: saves it, and readies what will stay in the scrollback.
fn save(app: &mut App) -> Effect {
    let effect = app.save();
    let (text, activity) = (app.text(), app.session().activity());
    let way_out = app.keeper.way_out(resume::way_back, str::to_owned);
    exit::set_last_words(move || [printout::final_state(text, &activity), way_out()].concat());
    effect
}
