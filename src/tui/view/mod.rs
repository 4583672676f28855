//! Draws a frame from the state, and changes nothing.

mod ascii;
mod cursor;
mod dialogs;
mod grid;
mod key_bar;
mod marks;
mod messages;
mod setup;
mod status;
mod theme;
mod wrap;

use ratatui::Frame;
use ratatui::buffer::Buffer;

use super::app::App;
use super::dialog::Dialog;
use super::layout::Screen;
pub use dialogs::help_overflow;
pub use theme::Theme;

pub fn draw(frame: &mut Frame, app: &App, theme: Theme) {
    let window = frame.area();
    let buffer = frame.buffer_mut();
    if let Some(screen) = Screen::fit(window, app.rules()) {
        // Only the question is about the board. Behind the others, half a board would distract.
        if matches!(app.dialog, None | Some(Dialog::Confirm(_))) {
            draw_game(app, theme, &screen, buffer);
        }
        if let Some(dialog) = &app.dialog {
            dialogs::draw(app, dialog, window, buffer);
        }
    } else {
        messages::too_small(app, window, buffer);
    }
    if app.options.ascii {
        ascii::convert(buffer);
    }
}

fn draw_game(app: &App, theme: Theme, screen: &Screen, buffer: &mut Buffer) {
    messages::score(app, theme, screen.score, buffer);
    messages::banner(app, theme, screen.banner, buffer);
    grid::draw(app, theme, screen.grid, buffer);
    if status::draw(app, screen, buffer) {
        key_bar::draw(app, screen.key_bar, buffer);
    }
}
