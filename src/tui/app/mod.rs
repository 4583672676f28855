//! The state of the full screen. An event goes through `input` to `actions` or `dialogs`, at once
//! or by way of `waiting`.
//!
//! Two calls keep that state whole. `follow_up` must come after each change to the session, before
//! the next key is acted on, so that the cursor and the pace are those of the new position.
//! `catch_up` must end each entry from the event loop (`handle`, `receive`, and each alarm of
//! `advance`), as any of them may bring the turn of something that waits.

mod actions;
mod dialogs;
mod input;
mod waiting;

use std::borrow::Cow;
use std::mem;
use std::time::Duration;

use ratatui::layout::Rect;

use super::cursor::Cursor;
use super::dialog::Dialog;
use super::enter_guard::EnterGuard;
use super::keys::Interrupt;
use super::layout::Screen;
use super::pace::Pace;
use crate::game::{Game, Rules};
use crate::keeper::Keeper;
use crate::play::{Activity, Answer, Notice, Phase, Refusal, Session};
use crate::text::Text;
use waiting::Waiting;

/// What the event loop must do after an event, from the least to the most pressing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Nothing,
    Draw,
    Interrupt(Interrupt),
}

pub struct App {
    pub keeper: Keeper,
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
    waiting: Vec<Waiting>,
    /// The revision of the session that the cursor and the pace have caught up with.
    followed: u64,
}

impl App {
    pub fn new(keeper: Keeper) -> Self {
        let session = keeper.session();
        let is_before_first_move =
            !session.has_persons_move() && !keeper.saver().has_saved(&session.activity());
        let latest = is_before_first_move.then(|| keeper.other_games().next());
        Self {
            offer: latest.flatten().map(|game| game.activity),
            is_before_first_move,
            cursor: Cursor::new(session),
            followed: session.revision(),
            keeper,
            refusal: None,
            warns_of_a_failed_save: false,
            dialog: None,
            window: Rect::ZERO,
            pace: Pace::default(),
            enter_guard: EnterGuard::default(),
            waiting: Vec::new(),
        }
    }

    pub const fn session(&self) -> &Session {
        self.keeper.session()
    }

    pub const fn text(&self) -> &'static dyn Text {
        self.keeper.text()
    }

    pub fn rules(&self) -> Rules {
        self.session().rules()
    }

    /// Where everything is, unless the window is too small for it.
    pub fn screen(&self) -> Option<Screen> {
        Screen::fit(self.window, self.rules())
    }

    /// The session's phase, except that the finale waits for the winning line to be seen.
    pub fn phase(&self) -> Phase {
        match self.pace.coming_finale(self.session()) {
            Some(_) => Phase::Result,
            None => self.session().phase(),
        }
    }

    /// The session's position, except that the moves of a refutation arrive one by one.
    pub fn shown(&self) -> Cow<'_, Game> {
        let mut game = self.session().shown();
        for _ in 0..self.pace.moves_to_come(self.session()) {
            game.to_mut().undo();
        }
        game
    }

    /// When the screen will change by itself, if it will.
    pub fn alarm(&self) -> Option<Duration> {
        let alarms = [self.enter_guard.alarm(), self.pace.alarm(self.session())];
        alarms.into_iter().flatten().min()
    }

    /// Moves the clock on to `now`, alarm by alarm, so that a stall changes no outcome.
    pub fn advance(&mut self, now: Duration) -> Effect {
        let mut effect = Effect::Nothing;
        while let Some(alarm) = self.alarm().filter(|&alarm| alarm <= now) {
            self.pace.now = alarm;
            self.catch_up();
            if self.enter_guard.alarm() == Some(alarm)
                && let Some(press) = self.enter_guard.release()
            {
                self.carry_out(press);
                // The press may have closed a dialog that an answer was waiting for.
                self.catch_up();
            }
            effect = Effect::Draw;
        }
        self.pace.now = self.pace.now.max(now);
        effect
    }

    /// Saves, and keeps what the status line and an open question say of that true.
    pub fn save(&mut self) -> Effect {
        let mut has_news = self.keeper.save().is_some();
        self.warns_of_a_failed_save |= has_news;
        if let Some(Dialog::Confirm(confirm)) = &mut self.dialog
            && confirm.leaves_a_match()
        {
            let fate = self.keeper.saver().fate_of_the_series();
            has_news |= mem::replace(&mut confirm.fate, fate) != fate;
        }
        if has_news {
            Effect::Draw
        } else {
            Effect::Nothing
        }
    }

    pub fn receive(&mut self, answer: Answer) -> Effect {
        self.waiting.push(Waiting::Answer(answer));
        self.catch_up()
    }

    /// Brings the pace, the cursor and the status line in step with the session.
    fn follow_up(&mut self) {
        if self.followed != self.session().revision() {
            self.followed = self.session().revision();
            self.pace.position_changed();
            self.refusal = None;
            if self.session().has_persons_move() {
                (self.offer, self.is_before_first_move) = (None, false);
            }
            // The computer's move leaves the cursor where it is, unless that is off the board, as
            // after leaving a large puzzle.
            let is_on_the_board = self.rules().index_of(self.cursor.cell).is_some();
            match self.session().notice() {
                Some(Notice::Played(player, _))
                    if self.session().is_computer(player) && is_on_the_board => {}
                _ => self.cursor = Cursor::new(self.session()),
            }
        }
        if let Some(hint) = self.keeper.session().hint() {
            self.cursor.follow_hint(hint.impact.cell);
        }
    }
}
