//! The state of the full screen, and what each event does to it.

use std::time::Duration;

use crossterm::event::{Event, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::binding::{Direction, Key};
use super::dialog::{Confirm, Dialog, Help, Outcome, Setup};
use super::keys::{self, Action, Interrupt};
use super::layout::Screen;
use super::pace::Pace;
use crate::game::{Cell, Rules};
use crate::options::Options;
use crate::series::{Answer, Notice, Refusal, Series, Task};
use crate::text::Text;

/// What the event loop must do after an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Nothing,
    Draw,
    Interrupt(Interrupt),
}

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
    pub pace: Pace,
    /// Answers that wait for the beat, or for a dialog to close.
    held: Vec<Answer>,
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
            pace: Pace::default(),
            held: Vec::new(),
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

    /// When the screen will change by itself, if it will.
    pub fn alarm(&self) -> Option<Duration> {
        self.pace
            .end_of_beat()
            .filter(|_| self.series.is_computers_turn())
    }

    pub fn advance(&mut self, now: Duration) -> Effect {
        let is_due = self.alarm().is_some_and(|alarm| alarm <= now);
        self.pace.advance(now);
        self.release_answers();
        if is_due {
            Effect::Draw
        } else {
            Effect::Nothing
        }
    }

    pub fn handle(&mut self, event: &Event) -> Effect {
        let revision = self.series.revision();
        let effect = self.route(event);
        if self.series.revision() != revision {
            self.pace.position_changed();
        }
        self.release_answers();
        effect
    }

    pub fn receive(&mut self, answer: Answer) -> Effect {
        self.held.push(answer);
        self.release_answers()
    }

    /// Nothing moves on the board behind a dialog.
    fn release_answers(&mut self) -> Effect {
        let is_early = self.series.is_computers_turn() && self.pace.end_of_beat().is_some();
        let mut effect = Effect::Nothing;
        if self.dialog.is_some() || is_early {
            return effect;
        }
        for answer in std::mem::take(&mut self.held) {
            match self.series.accept(answer) {
                None => continue,
                Some(Task::Reply(_)) => {
                    self.refusal = None;
                    self.pace.position_changed();
                }
                Some(Task::Hint) => self.point_at_hint(),
                Some(Task::Analysis | Task::Review) => {}
            }
            effect = Effect::Draw;
        }
        effect
    }

    fn route(&mut self, event: &Event) -> Effect {
        match *event {
            Event::Key(event) => Key::of(event).map_or(Effect::Nothing, |key| self.press(key)),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                self.click(Position::new(mouse.column, mouse.row))
            }
            Event::Paste(ref text) => self.in_dialog(|dialog, _| dialog.paste(text)),
            Event::Resize(width, height) => {
                self.window = Rect::new(0, 0, width, height);
                Effect::Draw
            }
            _ => Effect::Nothing,
        }
    }

    fn press(&mut self, key: Key) -> Effect {
        let effect = match keys::action(key) {
            _ if self.dialog.is_some() => {
                self.in_dialog(|dialog, window| dialog.press(key, window))
            }
            Some(action) if self.screen().is_some() => self.act(action),
            _ => Effect::Nothing,
        };
        match keys::interrupt(key) {
            Some(interrupt) if effect == Effect::Nothing => Effect::Interrupt(interrupt),
            _ => effect,
        }
    }

    /// Hands an input to the dialog that shows, and follows up its outcome.
    fn in_dialog(&mut self, input: impl FnOnce(&mut Dialog, Rect) -> Outcome) -> Effect {
        let is_visible = self.screen().is_some();
        let outcome = match &mut self.dialog {
            Some(dialog) if is_visible => input(dialog, self.window),
            _ => Outcome::Ignored,
        };
        match outcome {
            Outcome::Ignored => return Effect::Nothing,
            Outcome::Edited => {}
            Outcome::Accepted => self.accept_dialog(),
            Outcome::Cancelled => self.cancel_dialog(),
        }
        Effect::Draw
    }

    fn accept_dialog(&mut self) {
        match self.dialog.take() {
            Some(Dialog::Setup(setup))
                if self.series.is_round_under_way()
                    && self.series.would_restart(&setup.settings()) =>
            {
                self.dialog = Some(Dialog::Confirm(Confirm::Setup(setup)));
            }
            Some(Dialog::Setup(setup) | Dialog::Confirm(Confirm::Setup(setup))) => {
                self.apply(&setup);
            }
            Some(Dialog::Confirm(Confirm::NextRound)) => self.next_round(),
            Some(Dialog::Help(_)) | None => {}
        }
    }

    fn cancel_dialog(&mut self) {
        if let Some(Dialog::Confirm(Confirm::Setup(setup))) = self.dialog.take() {
            self.dialog = Some(Dialog::Setup(setup));
        }
    }

    fn apply(&mut self, setup: &Setup) {
        self.options.lang = setup.lang;
        let restarted = self.series.change(setup.settings());
        if restarted {
            self.forget_last_round();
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
            Action::PlayNth(index) => match self.rules().cells().nth(index) {
                Some(cell) if self.rules() == Rules::CLASSIC => self.play(cell),
                _ => return Effect::Nothing,
            },
            Action::Undo => self.command(Series::undo),
            Action::Redo => self.command(Series::redo),
            Action::NextRound if self.series.is_round_under_way() => {
                self.dialog = Some(Dialog::Confirm(Confirm::NextRound));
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
            Action::Help => {
                self.dialog = Some(Dialog::Help(Help::new(self.rules(), self.options.lang)));
            }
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
        self.cursor = self
            .series
            .coach()
            .hint()
            .map_or(self.cursor, |hint| hint.cell);
    }

    fn next_round(&mut self) {
        self.series.next_round();
        self.forget_last_round();
    }

    fn forget_last_round(&mut self) {
        self.cursor = centre(self.rules());
        self.refusal = None;
    }
}

const fn centre(rules: Rules) -> Cell {
    Cell::new(rules.rows() / 2, rules.columns() / 2)
}
