//! Draws a frame from the state, and changes nothing. Each part of the screen is a widget.

mod ascii;
mod banner;
mod board;
mod cell;
mod centred;
mod covered;
mod dialogs;
mod finale;
mod game_table;
mod key_bar;
mod ladder;
mod looks;
mod marks;
mod move_list;
mod news;
mod pixels;
mod score;
mod status;
mod strokes;
mod theme;
mod too_small;

use ratatui::Frame;
use ratatui::layout::Position;

use super::app::App;
use super::dialog::Dialog;
use super::layout::{Grid, Screen};
use crate::play::Phase;
use banner::Banner;
use board::BoardView;
use dialogs::DialogBox;
use finale::Finale;
use key_bar::KeyBar;
use ladder::ladder;
use looks::Looks;
use move_list::MoveList;
use news::News;
use score::Scoreboard;
use status::StatusLine;
pub use theme::Theme;
use too_small::TooSmall;

/// Draws a frame, and returns the selected cell or field, for braille displays and magnifiers.
pub fn draw(frame: &mut Frame, app: &App, theme: Theme) -> Position {
    let window = frame.area();
    let has_room = Screen::holds_dialogs(window);
    let dialog = app.dialog.as_ref().filter(|_| has_room);
    let mut focus = Position::ORIGIN;
    // Behind a dialog that is not about the board, half a board would distract.
    let shows_the_game = dialog
        .is_none_or(|it| matches!(it, Dialog::Confirm(confirm) if confirm.is_about_the_board()));
    match (Screen::fit(window, app.rules()), app.phase()) {
        _ if !shows_the_game => {}
        (None, _) if dialog.is_some() => {}
        (None, _) => frame.render_widget(TooSmall::new(app), window),
        (Some(_), Phase::Card) if dialog.is_none() => {
            let card = DialogBox::card(app.text(), window);
            focus = card.focus;
            frame.render_widget(card, window);
        }
        (Some(screen), Phase::Finale) => draw_finale(frame, app, &screen, theme),
        (Some(screen), _) => {
            draw_game(frame, app, &screen, theme);
            focus = Grid::centre(screen.grid.area_of(app.cursor.cell));
        }
    }
    if let Some(dialog) = dialog {
        let dialog_box = DialogBox::new(dialog, window);
        focus = dialog_box.focus;
        frame.render_widget(dialog_box, window);
    }
    // The pass is only paid for where a name can show.
    if dialog.is_some() || app.offer.is_some() || app.session().series().settings().has_names() {
        covered::mark(frame.buffer_mut());
    }
    if theme.is_ascii {
        ascii::convert(frame.buffer_mut());
    }
    focus
}

fn draw_game(frame: &mut Frame, app: &App, screen: &Screen, theme: Theme) {
    let (session, text, grid) = (app.session(), app.text(), screen.grid);
    let looks = Looks::new(app, grid);
    let status = StatusLine::new(&News::new(app, grid, &looks.strokes), screen.status);

    if let Some(number) = session.puzzle_number() {
        frame.render_widget(ladder(number, &session.progress, text, theme), screen.score);
    } else {
        frame.render_widget(Scoreboard::new(app, theme), screen.score);
    }
    frame.render_widget(Banner::new(app, theme), screen.banner);
    frame.render_widget(BoardView::new(&looks, grid, theme), grid.area());
    frame.render_widget(MoveList::new(app, screen.beside, theme), screen.beside);
    frame.render_widget(status, screen.status);
    frame.render_widget(KeyBar::new(app), screen.key_bar);
}

fn draw_finale(frame: &mut Frame, app: &App, screen: &Screen, theme: Theme) {
    let (session, text) = (app.session(), app.text());
    let [score, finale, status, key_bar] = Screen::finale(frame.area());
    let news = News::new(app, screen.grid, &[]);

    frame.render_widget(Scoreboard::new(app, theme), score);
    frame.render_widget(Finale::new(session.series(), text, theme), finale);
    frame.render_widget(StatusLine::new(&news, status), status);
    frame.render_widget(KeyBar::new(app), key_bar);
}
