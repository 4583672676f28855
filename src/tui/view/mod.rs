//! Draws a frame from the state, and changes nothing. Each part of the screen is a widget.

mod ascii;
mod banner;
mod board;
mod cell;
mod dialogs;
mod key_bar;
mod looks;
mod marks;
mod news;
mod score;
mod setup;
mod status;
mod theme;
mod too_small;

use ratatui::Frame;

use super::app::App;
use super::dialog::Dialog;
use super::layout::Screen;
use banner::Banner;
use board::Board;
use dialogs::DialogBox;
use key_bar::KeyBar;
use looks::Looks;
use score::Scoreboard;
use status::StatusLine;
pub use theme::Theme;
use too_small::TooSmall;

pub fn draw(frame: &mut Frame, app: &App, theme: Theme) {
    let (window, text) = (frame.area(), app.text());
    if let Some(screen) = Screen::fit(window, app.rules()) {
        // Only the question is about the board. Behind the others, half a board would distract.
        if matches!(app.dialog, None | Some(Dialog::Confirm(_))) {
            draw_game(frame, app, &screen, theme);
        }
        if let Some(dialog) = &app.dialog {
            frame.render_widget(DialogBox::new(dialog, text, window), window);
        }
    } else {
        frame.render_widget(TooSmall::new(app.rules(), text), window);
    }
    if app.options.ascii {
        ascii::convert(frame.buffer_mut());
    }
}

fn draw_game(frame: &mut Frame, app: &App, screen: &Screen, theme: Theme) {
    let (series, text, grid) = (&app.series, app.text(), screen.grid);
    let looks = Looks::new(series, app.cursor, grid, text);
    let status = StatusLine::new(&news::of(series, app.refusal, grid, text), screen.status);

    frame.render_widget(Scoreboard::new(series, text, theme), screen.score);
    frame.render_widget(Banner::new(series, text, theme), screen.banner);
    frame.render_widget(Board::new(&looks, grid, theme), grid.area());
    if !status.overflows(screen.status) {
        frame.render_widget(KeyBar::new(series, text), screen.key_bar);
    }
    frame.render_widget(status, screen.status);
}
