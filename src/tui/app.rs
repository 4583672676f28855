//! The state of the full screen, and what each event does to it.

use crossterm::event::{Event, KeyEvent, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::dialog::Dialog;
use super::keys::{self, Action, Direction, Effect};
use super::layout::Screen;
use super::setup::Setup;
use crate::game::{Cell, Rules};
use crate::options::Options;
use crate::series::{Answer, Notice, Refusal, Series, Task};
use crate::text::Text;

/// How many cells Shift with an arrow moves the cursor.
const JUMP: isize = 4;

pub struct App {
    pub options: Options,
    pub series: Series,
    pub cursor: Cell,
    /// Why the last action changed nothing.
    pub refusal: Option<Refusal>,
    pub dialog: Option<Dialog>,
    pub window: Rect,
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
            Event::Paste(ref text) if self.screen().is_some() => self.paste(text),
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
        let visible = self.screen().is_some();
        let dialog = self.dialog.clone().filter(|_| visible);
        let is_text = dialog
            .as_ref()
            .is_some_and(|dialog| dialog.takes_as_text(key));
        match (keys::action(key), dialog) {
            (Some(Action::Loop(effect)), _) if !is_text => effect,
            (_, Some(dialog)) => self.press_in(dialog, key),
            (Some(action), None) if visible => self.act(action),
            _ => Effect::Nothing,
        }
    }

    fn click(&mut self, position: Position) -> Effect {
        let screen = self.screen().filter(|_| self.dialog.is_none());
        let Some(cell) = screen.and_then(|screen| screen.grid.cell_at(position)) else {
            return Effect::Nothing;
        };
        self.play(cell);
        Effect::Draw
    }

    fn act(&mut self, action: Action) -> Effect {
        match action {
            Action::Move(direction) => return self.move_cursor(direction, 1),
            Action::Jump(direction) => return self.move_cursor(direction, JUMP),
            Action::Play => self.play(self.cursor),
            Action::PlayNth(place) => match self.rules().cells().nth(place) {
                Some(cell) if self.rules() == Rules::CLASSIC => self.play(cell),
                _ => return Effect::Nothing,
            },
            Action::Undo => self.command(Series::undo),
            Action::Redo => self.command(Series::redo),
            Action::NextRound if self.series.is_round_under_way() => {
                self.dialog = Some(Dialog::Confirm(None));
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
            Action::Setup => {
                let setup = Setup::new(self.series.settings(), self.options.lang);
                self.dialog = Some(Dialog::Setup(Box::new(setup)));
            }
            Action::Help => self.dialog = Some(Dialog::Help { scroll: 0 }),
            Action::Loop(effect) => return effect,
        }
        Effect::Draw
    }

    fn move_cursor(&mut self, direction: Direction, cells: isize) -> Effect {
        let (down, right) = direction.offset();
        let step = |cells| self.rules().step(self.cursor, cells * down, cells * right);
        match (1..=cells).rev().find_map(step) {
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

    pub(super) fn next_round(&mut self) {
        self.series.next_round();
        self.forget_last_round();
    }

    pub(super) fn forget_last_round(&mut self) {
        self.cursor = centre(self.rules());
        self.refusal = None;
    }
}

const fn centre(rules: Rules) -> Cell {
    Cell::new(rules.rows() / 2, rules.columns() / 2)
}
