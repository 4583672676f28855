//! The state of the full screen, and what each event does to it.

use crossterm::event::{Event, KeyCode, KeyEvent, MouseButton, MouseEventKind};
use morpion::game::{Cell, Rules};
use ratatui::layout::{Position, Rect};

use super::keys::{self, Action, Direction, Effect};
use super::layout::Screen;
use super::view;
use crate::options::Options;
use crate::series::{Answer, Notice, Refusal, Series, Task};
use crate::text::Text;

pub struct App {
    pub options: Options,
    pub series: Series,
    pub cursor: Cell,
    /// Why the last action changed nothing.
    pub refusal: Option<Refusal>,
    pub dialog: Option<Dialog>,
    pub window: Rect,
}

/// A box over the board, which takes the keys.
pub enum Dialog {
    Help {
        scroll: usize,
    },
    /// Asks before a round under way is abandoned.
    Confirm,
}

impl App {
    pub fn new(options: Options, series: Series) -> Self {
        let game = series.game();
        Self {
            cursor: game.moves().last().copied().unwrap_or(centre(game.rules())),
            options,
            series,
            refusal: None,
            dialog: None,
            window: Rect::ZERO,
        }
    }

    pub fn text(&self) -> &'static dyn Text {
        self.options.lang.text()
    }

    pub fn rules(&self) -> Rules {
        self.series.game().rules()
    }

    /// Where everything is, unless the window is too small for it.
    pub fn screen(&self) -> Option<Screen> {
        Screen::fit(self.window, self.rules())
    }

    pub fn handle(&mut self, event: &Event) -> Effect {
        match *event {
            Event::Key(key) if key.is_press() => self.press(key),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                self.click(Position::new(mouse.column, mouse.row))
            }
            Event::Resize(width, height) => {
                self.window = Rect::new(0, 0, width, height);
                Effect::Draw
            }
            _ => Effect::Nothing,
        }
    }

    pub fn receive(&mut self, answer: Answer) -> Effect {
        match self.series.accept(answer) {
            None => return Effect::Nothing,
            Some(Task::Reply(_)) => self.refusal = None,
            Some(Task::Hint) => self.point_at_hint(),
            Some(Task::Analysis | Task::Review) => {}
        }
        Effect::Draw
    }

    fn press(&mut self, key: KeyEvent) -> Effect {
        let action = keys::action(key);
        if let Some(Action::Loop(effect)) = action {
            return effect;
        }
        if self.screen().is_none() {
            return Effect::Nothing;
        }
        let code = keys::unmodified(key).map(keys::lowercase);
        match self.dialog {
            None => action.map_or(Effect::Nothing, |action| self.act(action)),
            Some(Dialog::Help { scroll }) => self.press_in_help(code, action, scroll),
            Some(Dialog::Confirm) => self.press_in_confirm(code),
        }
    }

    fn click(&mut self, position: Position) -> Effect {
        let grid = self
            .screen()
            .filter(|_| self.dialog.is_none())
            .map(|screen| screen.grid);
        let under = |&cell: &Cell| grid.is_some_and(|grid| grid.area_of(cell).contains(position));
        let Some(cell) = self.rules().cells().find(under) else {
            return Effect::Nothing;
        };
        self.play(cell);
        Effect::Draw
    }

    fn act(&mut self, action: Action) -> Effect {
        match action {
            Action::Move(direction) => return self.move_cursor(direction),
            Action::Play => self.play(self.cursor),
            Action::PlayNth(place) => match self.rules().cells().nth(place) {
                Some(cell) => self.play(cell),
                None => return Effect::Nothing,
            },
            Action::Undo => self.command(Series::undo),
            Action::Redo => self.command(Series::redo),
            Action::NextRound if self.series.is_round_under_way() => {
                self.dialog = Some(Dialog::Confirm);
            }
            Action::NextRound => self.next_round(),
            Action::Hint => {
                self.refusal = self.series.ask_for_hint().err();
                self.point_at_hint();
            }
            Action::Analyse => {
                self.series.toggle_analysis();
                self.refusal = None;
            }
            Action::TryAgain => self.command(Series::try_again),
            Action::Help => self.dialog = Some(Dialog::Help { scroll: 0 }),
            Action::Loop(effect) => return effect,
        }
        Effect::Draw
    }

    fn press_in_help(
        &mut self,
        code: Option<KeyCode>,
        action: Option<Action>,
        scroll: usize,
    ) -> Effect {
        let limit = view::help_overflow(self);
        self.dialog = match (code, action) {
            (Some(KeyCode::Esc), _) | (_, Some(Action::Help | Action::Play)) => None,
            (_, Some(Action::Move(direction))) => {
                let scroll = scroll
                    .min(limit)
                    .saturating_add_signed(direction.offset().0);
                Some(Dialog::Help { scroll })
            }
            _ => return Effect::Nothing,
        };
        Effect::Draw
    }

    fn press_in_confirm(&mut self, code: Option<KeyCode>) -> Effect {
        match code {
            Some(KeyCode::Enter | KeyCode::Char('y' | 'o')) => self.next_round(),
            Some(KeyCode::Esc | KeyCode::Char('n')) => {}
            _ => return Effect::Nothing,
        }
        self.dialog = None;
        Effect::Draw
    }

    fn move_cursor(&mut self, direction: Direction) -> Effect {
        let (down, right) = direction.offset();
        match self.rules().step(self.cursor, down, right) {
            Some(cell) if !self.series.game().status().is_over() => {
                self.cursor = cell;
                self.refusal = None;
                Effect::Draw
            }
            _ => Effect::Nothing,
        }
    }

    fn play(&mut self, cell: Cell) {
        self.command(|series| series.play(cell));
    }

    /// Runs a command of the series. The cursor follows the cell that it changed.
    fn command(&mut self, command: impl FnOnce(&mut Series) -> Result<(), Refusal>) {
        self.refusal = command(&mut self.series).err();
        if self.refusal.is_none()
            && let Notice::Played(_, cell) | Notice::Undone(cell) = self.series.notice()
        {
            self.cursor = cell;
        }
    }

    /// Puts the cursor on the suggested cell, for Enter to play it.
    fn point_at_hint(&mut self) {
        self.cursor = self.series.hint().map_or(self.cursor, |hint| hint.cell);
    }

    fn next_round(&mut self) {
        self.series.next_round();
        self.cursor = centre(self.rules());
        self.refusal = None;
    }
}

const fn centre(rules: Rules) -> Cell {
    Cell::new(rules.rows() / 2, rules.columns() / 2)
}
