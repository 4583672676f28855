//! The state of the full screen, and the road from an event to a change of it.

mod actions;
mod dialogs;

use std::borrow::Cow;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::binding::Key;
use super::cursor::Cursor;
use super::dialog::Dialog;
use super::enter_guard::EnterGuard;
use super::keys::{self, Action, Interrupt};
use super::layout::Screen;
use super::pace::Pace;
use crate::cli::Options;
use crate::game::{Game, Rules};
use crate::saved::Saver;
use crate::series::{Activity, Answer, Notice, Phase, Refusal, Session};
use crate::text::Text;

const ENTER: Key = Key::Plain(KeyCode::Enter);

/// What the event loop must do after an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Nothing,
    Draw,
    Interrupt(Interrupt),
}

pub struct App {
    pub options: Options,
    pub session: Session,
    pub saver: Saver,
    /// The latest saved game, which the screen mentions until the first move.
    pub offer: Option<Activity>,
    is_before_first_move: bool,
    pub cursor: Cursor,
    /// Why the last action changed nothing.
    pub refusal: Option<Refusal>,
    /// Whether the status line says that saving has begun to fail, which it does until an input.
    pub warns_of_a_failed_save: bool,
    pub dialog: Option<Dialog>,
    pub window: Rect,
    pub pace: Pace,
    enter_guard: EnterGuard,
    /// Answers that wait for the beat, or for a dialog to close.
    held: Vec<Answer>,
    /// A practice and its first moves, typed before the review found where it starts.
    typed_ahead: Vec<Action>,
    /// The revision of the session that the cursor and the pace have caught up with.
    followed: u64,
}

impl App {
    pub fn new(options: Options, mut session: Session, saver: Saver) -> Self {
        if session.phase().is_of_a_puzzle() {
            saver.recall_solved(&mut session);
        }
        let is_before_first_move = !session.has_persons_move() && !saver.has_game();
        let latest = is_before_first_move.then(|| saver.other_games(&session).next());
        Self {
            offer: latest.flatten().map(|entry| entry.activity),
            is_before_first_move,
            cursor: Cursor::new(&session),
            followed: session.revision(),
            options,
            session,
            saver,
            refusal: None,
            warns_of_a_failed_save: false,
            dialog: None,
            window: Rect::ZERO,
            pace: Pace::default(),
            enter_guard: EnterGuard::default(),
            held: Vec::new(),
            typed_ahead: Vec::new(),
        }
    }

    pub fn text(&self) -> &'static dyn Text {
        self.options.lang.text()
    }

    pub fn rules(&self) -> Rules {
        self.session.rules()
    }

    /// Where everything is, unless the window is too small for it.
    pub fn screen(&self) -> Option<Screen> {
        Screen::fit(self.window, self.rules())
    }

    /// The session's phase, except that the finale and the card wait for the line to be seen.
    pub fn phase(&self) -> Phase {
        match (self.session.phase(), self.pace.coming_ending(&self.session)) {
            (Phase::Finale, Some(_)) => Phase::Result,
            (Phase::LessonsOver, Some(_)) => Phase::Solved,
            (phase, _) => phase,
        }
    }

    /// The session's position, except that the moves of a refutation arrive one by one.
    pub fn shown(&self) -> Cow<'_, Game> {
        let mut game = self.session.shown();
        for _ in 0..self.pace.moves_to_come(&self.session) {
            game.to_mut().undo();
        }
        game
    }

    /// When the screen will change by itself, if it will.
    pub fn alarm(&self) -> Option<Duration> {
        let alarms = [self.pace.alarm(&self.session), self.enter_guard.due];
        alarms.into_iter().flatten().min()
    }

    pub fn advance(&mut self, now: Duration) -> Effect {
        let is_due = self.alarm().is_some_and(|alarm| alarm <= now);
        self.pace.now = now;
        if !is_due {
            return Effect::Nothing;
        }
        if self.enter_guard.due.take_if(|due| *due <= now).is_some() {
            self.dispatch(ENTER);
        }
        self.release_answers();
        Effect::Draw
    }

    pub fn save(&mut self) -> Effect {
        if !self.saver.save(self.options.lang, &self.session) {
            return Effect::Nothing;
        }
        self.warns_of_a_failed_save = true;
        Effect::Draw
    }

    pub fn handle(&mut self, event: &Event) -> Effect {
        let had_a_warning_on_show = self.warns_of_a_failed_save && self.dialog.is_none();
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
        if had_a_warning_on_show && effect == Effect::Draw && !event.is_resize() {
            self.warns_of_a_failed_save = false;
        }
        self.follow_up();
        self.release_answers();
        effect
    }

    pub fn receive(&mut self, answer: Answer) -> Effect {
        self.held.push(answer);
        self.release_answers()
    }

    /// Holds an Enter back where it would hide a result or answer a question, and lets all else by.
    fn press(&mut self, key: Key) -> Effect {
        let is_enter =
            key == ENTER || self.dialog.is_none() && keys::action(key) == Some(Action::Play);
        let is_guarded = match &self.dialog {
            Some(dialog) => matches!(dialog, Dialog::Confirm(_)),
            None => self.typed_ahead.is_empty() && !self.phase().takes_moves(),
        };
        if is_enter && is_guarded {
            self.enter_guard.press(self.pace.now);
            return Effect::Nothing;
        }
        let mut earlier = Effect::Nothing;
        if is_enter {
            self.enter_guard.close(self.pace.now);
        } else if self.enter_guard.release() {
            earlier = self.dispatch(ENTER);
        }
        match self.dispatch(key) {
            Effect::Nothing => earlier,
            effect => effect,
        }
    }

    /// Hands a key to the open dialog, or else acts on it.
    fn dispatch(&mut self, key: Key) -> Effect {
        let action = keys::action(key);
        let effect = match action {
            _ if self.dialog.is_some() => {
                self.in_dialog(|dialog, window| dialog.press(key, window))
            }
            Some(action) if self.screen().is_some() => self.act_or_wait(action),
            Some(action) if self.leads_off_a_large_board(action) => self.act(action),
            _ => Effect::Nothing,
        };
        self.follow_up();
        match action {
            Some(Action::Interrupt(interrupt)) if effect == Effect::Nothing => {
                Effect::Interrupt(interrupt)
            }
            _ => effect,
        }
    }

    /// Whether `action` is a way back from a board that the window does not hold.
    fn leads_off_a_large_board(&self, action: Action) -> bool {
        let is_a_way_back = match action {
            Action::Undo => self.phase().is_of_a_puzzle(),
            _ => matches!(action, Action::Setup | Action::Continue),
        };
        is_a_way_back && Screen::holds_dialogs(self.window)
    }

    /// Hands the engine's answers to the session, unless a dialog is open or the beat not over.
    fn release_answers(&mut self) -> Effect {
        let mut effect = Effect::Nothing;
        if self.dialog.is_none() && self.pace.coming_reply(&self.session).is_none() {
            for answer in std::mem::take(&mut self.held) {
                if self.session.accept(answer) {
                    effect = Effect::Draw;
                    self.follow_up();
                    self.act_on_keys_typed_ahead();
                }
            }
        }
        effect
    }

    /// The one follow-up to a change of position, whether a key or the engine made it.
    fn follow_up(&mut self) {
        if self.followed != self.session.revision() {
            self.followed = self.session.revision();
            self.pace.position_changed();
            self.enter_guard.close(self.pace.now);
            self.refusal = None;
            if self.session.has_persons_move() {
                (self.offer, self.is_before_first_move) = (None, false);
            }
            // Leaving a puzzle may lead back to a smaller board.
            let is_on_the_board = self.rules().index_of(self.cursor.cell).is_some();
            match self.session.notice() {
                Some(Notice::Played(player, _))
                    if self.session.is_computer(player) && is_on_the_board => {}
                _ => self.cursor = Cursor::new(&self.session),
            }
        }
        if let Some(hint) = self.session.hint() {
            self.cursor.follow_hint(hint.impact.cell);
        }
    }
}
