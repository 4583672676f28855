//! The state of the full screen, and what each event does to it.

use std::time::Duration;

use crossterm::event::{Event, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::binding::{Direction, Key};
use super::cursor::Cursor;
use super::dialog::{Confirm, Dialog, Help, Outcome, Sequel, Setup};
use super::keys::{self, Action, Interrupt};
use super::layout::Screen;
use super::pace::Pace;
use crate::cli::Options;
use crate::game::{Cell, Rules};
use crate::saved::SavedGame;
use crate::series::{Answer, Notice, Refusal, Series, Stakes, Task};
use crate::text::Text;

/// How many cells a jump moves the cursor.
const JUMP: isize = 4;

/// What the event loop must do after an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Nothing,
    Draw,
    Interrupt(Interrupt),
}

pub struct App {
    pub options: Options,
    pub series: Series,
    /// The saved game, until the first move.
    pub offer: Option<SavedGame>,
    pub cursor: Cursor,
    /// Why the last action changed nothing.
    pub refusal: Option<Refusal>,
    pub dialog: Option<Dialog>,
    pub window: Rect,
    pub pace: Pace,
    /// Answers that wait for the beat, or for a dialog to close.
    held: Vec<Answer>,
}

impl App {
    pub fn new(options: Options, series: Series, offer: Option<SavedGame>) -> Self {
        Self {
            cursor: Cursor::new(series.game()),
            options,
            series,
            offer,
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

    pub fn shows_finale(&self) -> bool {
        self.series.champion().is_some()
            && self.pace.coming_finale(&self.series).is_none()
            && self.series.coach().looking_at().is_none()
    }

    /// When the screen will change by itself, if it will.
    pub fn alarm(&self) -> Option<Duration> {
        self.pace.alarm(&self.series)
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
        let effect = match *event {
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
        };
        if self.series.revision() != revision {
            self.position_changed();
        }
        self.release_answers();
        effect
    }

    pub fn receive(&mut self, answer: Answer) -> Effect {
        self.held.push(answer);
        self.release_answers()
    }

    fn position_changed(&mut self) {
        self.pace.position_changed();
        self.offer
            .take_if(|_| !self.series.game().moves().is_empty());
    }

    /// Nothing moves on the board behind a dialog.
    fn release_answers(&mut self) -> Effect {
        let mut effect = Effect::Nothing;
        if self.dialog.is_some() || self.pace.coming_reply(&self.series).is_some() {
            return effect;
        }
        for answer in std::mem::take(&mut self.held) {
            let revision = self.series.revision();
            match self.series.accept(answer) {
                None => continue,
                Some(Task::Reply(_)) => {
                    self.refusal = None;
                    self.position_changed();
                }
                Some(Task::Hint) => self.follow_hint(),
                Some(Task::Analysis(_) | Task::Review) => self.follow_change_since(revision),
            }
            effect = Effect::Draw;
        }
        effect
    }

    fn press(&mut self, key: Key) -> Effect {
        let action = keys::action(key);
        let effect = match action {
            _ if self.dialog.is_some() => {
                self.in_dialog(|dialog, window| dialog.press(key, window))
            }
            Some(action) if self.screen().is_some() => self.act(action),
            // The way back from a board that does not fit.
            Some(Action::Setup) if Screen::holds_dialogs(self.window) => self.act(Action::Setup),
            _ => Effect::Nothing,
        };
        match action {
            Some(Action::Interrupt(interrupt)) if effect == Effect::Nothing => {
                Effect::Interrupt(interrupt)
            }
            _ => effect,
        }
    }

    fn click(&mut self, position: Position) -> Effect {
        match self.screen().map(|screen| screen.grid.cell_at(position)) {
            _ if self.dialog.is_some() => {
                self.in_dialog(|dialog, window| dialog.click(position, window))
            }
            Some(_) if self.series.game().status().is_over() => self.go_on(),
            Some(Some(cell)) => self.play(cell),
            _ => Effect::Nothing,
        }
    }

    fn act(&mut self, action: Action) -> Effect {
        let is_over = self.series.game().status().is_over();
        match action {
            Action::Move(Direction::Left) if self.shows_finale() => self.look_back(isize::MAX),
            Action::Move(direction) if is_over => self.look_back(direction.offset().1),
            Action::Jump(direction) if is_over => self.look_back(direction.offset().1 * isize::MAX),
            Action::Play if is_over => self.go_on(),
            Action::Move(direction) => self.move_cursor(direction, 1),
            Action::Jump(direction) => self.move_cursor(direction, JUMP),
            Action::Play => self.play(self.cursor.cell),
            Action::PlayNth(index) => match self.rules().cells().nth(index) {
                Some(cell) if keys::has_digits(self.rules()) => self.play(cell),
                _ => self.command(|_| Err(Refusal::NoDigits)),
            },
            Action::Undo => self.command(Series::undo),
            Action::Redo => self.command(Series::redo),
            Action::Practise => self.command(Series::try_again),
            Action::Analyse => self.command(|series| {
                series.analyse();
                Ok(())
            }),
            Action::Hint => {
                self.cursor.await_hint();
                let effect = self.command(Series::ask_for_hint);
                self.follow_hint();
                effect
            }
            Action::Close if self.series.coach().looking_at().is_none() => Effect::Nothing,
            Action::Close => self.command(|series| {
                series.look_at(None);
                Ok(())
            }),
            Action::NextRound if self.series.is_round_under_way() => {
                self.open(Dialog::Confirm(Confirm {
                    stakes: Stakes::Round,
                    sequel: Sequel::NextRound,
                    lang: self.options.lang,
                }))
            }
            Action::NextRound => self.next_round(),
            Action::Interrupt(interrupt) => Effect::Interrupt(interrupt),
            Action::Continue => self.continue_saved_game(),
            Action::Setup => self.open(Dialog::Setup(Box::new(Setup::new(
                &self.series,
                self.options.lang,
            )))),
            Action::Help => self.open(Dialog::Help(Help::new(self.rules(), self.options.lang))),
        }
    }

    fn move_cursor(&mut self, direction: Direction, cells: isize) -> Effect {
        if !self.cursor.go(direction, cells, self.rules()) {
            return Effect::Nothing;
        }
        self.refusal = None;
        Effect::Draw
    }

    /// Steps so many `moves` through the finished round, and stops at its ends.
    fn look_back(&mut self, moves: isize) -> Effect {
        if moves == 0 {
            return Effect::Nothing;
        }
        let shown = self.series.shown().moves().len();
        self.series
            .look_at(Some(shown.saturating_add_signed(moves)));
        self.refusal = None;
        Effect::Draw
    }

    fn play(&mut self, cell: Cell) -> Effect {
        self.command(|series| series.play(cell))
    }

    fn command(&mut self, command: impl FnOnce(&mut Series) -> Result<(), Refusal>) -> Effect {
        let revision = self.series.revision();
        self.refusal = command(&mut self.series).err();
        self.follow_change_since(revision);
        Effect::Draw
    }

    /// Puts the cursor on the cell that was played or taken back, if one was.
    fn follow_change_since(&mut self, revision: u64) {
        if self.series.revision() != revision
            && let Notice::Played(_, cell) | Notice::Undone(cell) = self.series.notice()
        {
            self.cursor = Cursor::on(cell);
        }
    }

    /// Puts the cursor on the suggested cell, for Enter to play it.
    fn follow_hint(&mut self) {
        if let Some(hint) = self.series.coach().hint() {
            self.cursor.follow_hint(hint.cell);
        }
    }

    /// After a round, a doubled or held Enter must not hide its result.
    fn go_on(&mut self) -> Effect {
        if self.pace.enter() && self.pace.coming_finale(&self.series).is_none() {
            self.next_round()
        } else {
            Effect::Nothing
        }
    }

    fn next_round(&mut self) -> Effect {
        self.series.next_round();
        self.start_afresh()
    }

    fn continue_saved_game(&mut self) -> Effect {
        let Some(saved) = self.offer.take() else {
            return Effect::Nothing;
        };
        self.options.lang = saved.lang;
        self.series.replace(saved.series);
        self.start_afresh()
    }

    fn start_afresh(&mut self) -> Effect {
        self.cursor = Cursor::new(self.series.game());
        self.refusal = None;
        Effect::Draw
    }

    fn open(&mut self, dialog: Dialog) -> Effect {
        self.dialog = Some(dialog);
        Effect::Draw
    }

    /// Hands an input to the dialog that shows, and follows up its outcome.
    fn in_dialog(&mut self, input: impl FnOnce(&mut Dialog, Rect) -> Outcome) -> Effect {
        let outcome = match &mut self.dialog {
            Some(dialog) if Screen::holds_dialogs(self.window) => input(dialog, self.window),
            _ => Outcome::Ignored,
        };
        match outcome {
            Outcome::Ignored => return Effect::Nothing,
            Outcome::Edited => return Effect::Draw,
            // The Enter that closes a dialog may be doubled too.
            Outcome::Accepted | Outcome::Cancelled => self.pace.enter(),
        };
        match (self.dialog.take(), outcome) {
            (Some(Dialog::Setup(setup)), Outcome::Accepted) => self.submit(setup),
            (Some(Dialog::Confirm(confirm)), _) => match (confirm.sequel, outcome) {
                (Sequel::Apply(setup), Outcome::Accepted) => self.apply(&setup),
                (Sequel::Apply(setup), _) => self.open(Dialog::Setup(setup)),
                (Sequel::NextRound, Outcome::Accepted) => self.next_round(),
                (Sequel::NextRound, _) => Effect::Draw,
            },
            _ => Effect::Draw,
        }
    }

    fn submit(&mut self, setup: Box<Setup>) -> Effect {
        let lang = setup.lang;
        match self.series.stakes(&setup.settings(), setup.starter) {
            Some(stakes) => self.open(Dialog::Confirm(Confirm {
                stakes,
                sequel: Sequel::Apply(setup),
                lang,
            })),
            None => self.apply(&setup),
        }
    }

    fn apply(&mut self, setup: &Setup) -> Effect {
        let revision = self.series.revision();
        self.options.lang = setup.lang;
        self.series.change(setup.settings(), setup.starter);
        if self.series.revision() == revision {
            Effect::Draw
        } else {
            self.start_afresh()
        }
    }
}
