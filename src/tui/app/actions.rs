//! What each action and each click does, in each phase.

use ratatui::layout::Position;

use super::{App, Effect};
use crate::game::Cell;
use crate::play::{Phase, Refusal, Session};
use crate::tui::binding::Direction;
use crate::tui::dialog;
use crate::tui::keys::{self, Action};
use crate::tui::layout::MoveRows;

/// How many cells a jump moves the cursor.
const JUMP: isize = 4;
/// A step that reaches either end of any round.
const ALL: isize = isize::MAX;

impl App {
    pub(super) fn act(&mut self, action: Action) -> Effect {
        use Phase::{
            Card, Composing, Finale, LookingBack, Playing, Practice, PracticeOver, Puzzle, Refuted,
            Result, Solved,
        };
        match (self.phase(), action) {
            (Result | Finale | PracticeOver | Refuted | Solved | Card, Action::Play)
                if self.pace.is_unseen(&self.session) =>
            {
                Effect::Nothing
            }
            // While the winning line shows before the finale, Enter brings that on.
            (Result, Action::Play) if self.pace.coming_finale(&self.session).is_some() => {
                self.pace.hurry();
                Effect::Draw
            }
            (Card, Action::PlayHard) => self.play_hard(),
            (Composing | Puzzle | Refuted | Solved | Card, Action::NextRound)
            | (Solved | Card, Action::Play) => self.apply(Session::next_puzzle),
            (Refuted, Action::Close | Action::Play) => self.apply(Session::try_again),
            (Refuted, Action::Move(_) | Action::Jump(_) | Action::PlayNth(_) | Action::Hint) => {
                self.try_again();
                self.act(action);
                Effect::Draw
            }
            (Solved | Card, Action::PlayNth(_)) | (Composing, Action::Play) => Effect::Nothing,

            (Playing | Practice | Puzzle, Action::Move(way)) => self.move_cursor(way, 1),
            (Playing | Practice | Puzzle, Action::Jump(way)) => self.move_cursor(way, JUMP),
            (Playing | Practice | Puzzle, Action::Play) => self.play(self.cursor.cell),
            (Playing | Practice | Puzzle, Action::Analyse) => self.apply(Session::toggle_analysis),
            (Playing, Action::NextRound) if self.session.series().round.is_under_way() => {
                self.ask_to_abandon()
            }

            // The finale hides the board, so the first step back shows its last position.
            (Finale, Action::Move(Direction::Left)) => self.step(Direction::Right, ALL),
            (Result | Finale | LookingBack(_), Action::Move(way)) => self.step(way, 1),
            (Result | Finale | LookingBack(_), Action::Jump(way)) => self.step(way, ALL),
            (Result | Finale | LookingBack(_) | PracticeOver, Action::Analyse) => {
                self.apply(Session::toggle_review)
            }
            (PracticeOver, Action::Play)
            | (LookingBack(_) | Practice | PracticeOver, Action::Close) => {
                self.apply(Session::show_result)
            }
            (Result | Finale, Action::Close) if self.session.awaits_mistake() => {
                self.apply(Session::show_result)
            }

            (_, Action::PlayNth(index)) => match self.rules().cells().nth(index) {
                Some(cell) if keys::has_digits(self.rules()) => self.play(cell),
                _ => self.try_to(|_| Err(Refusal::NoDigits)),
            },
            (_, Action::Undo) => self.try_to(Session::undo),
            (_, Action::Redo) => self.try_to(Session::redo),
            (_, Action::Hint) => {
                self.cursor.await_hint();
                self.try_to(Session::ask_for_hint)
            }
            (_, Action::Practise) => self.try_to(Session::practise),
            (Result | Finale | LookingBack(_), Action::Play) | (_, Action::NextRound) => {
                self.next_round()
            }
            (_, Action::Continue) => self.continue_saved_game(),
            (_, Action::Setup) => self.open_setup(),
            (_, Action::Help) => self.open_help(),
            (
                _,
                Action::Move(_)
                | Action::Jump(_)
                | Action::Analyse
                | Action::Close
                | Action::PlayHard
                | Action::Interrupt(_),
            ) => Effect::Nothing,
        }
    }

    pub(super) fn click(&mut self, position: Position) -> Effect {
        if self.dialog.is_some() {
            return self.in_dialog(|dialog, window| dialog.click(position, window));
        }
        let effect = self.screen().and_then(|screen| match self.phase() {
            Phase::Playing | Phase::Practice | Phase::Puzzle | Phase::Refuted => {
                let cell = screen.grid.cell_at(position)?;
                self.try_again();
                Some(self.play(cell))
            }
            Phase::LookingBack(shown) => {
                let rows = MoveRows::fit(screen.beside, self.session.series().round.game(), shown)?;
                let number = rows.move_at(position)?;
                Some(self.apply(|session| session.look_at(number)))
            }
            Phase::Composing => None,
            _ if self.session.awaits_mistake() || self.pace.is_unseen(&self.session) => None,
            Phase::Card => {
                let key = dialog::Card::new(self.text(), self.window)
                    .buttons
                    .key_at(position)?;
                Some(self.dispatch(key))
            }
            Phase::Result | Phase::Finale | Phase::PracticeOver | Phase::Solved => {
                Some(self.act(Action::Play))
            }
        });
        effect.unwrap_or(Effect::Nothing)
    }

    pub(super) fn apply(&mut self, command: impl FnOnce(&mut Session)) -> Effect {
        command(&mut self.session);
        self.refusal = None;
        Effect::Draw
    }

    /// Applies a command that may be refused.
    pub(super) fn try_to(
        &mut self,
        command: impl FnOnce(&mut Session) -> Result<(), Refusal>,
    ) -> Effect {
        self.refusal = command(&mut self.session).err();
        Effect::Draw
    }

    /// Cuts a refutation short, if one is on show.
    pub(super) fn try_again(&mut self) {
        self.session.try_again();
        self.follow_up();
    }

    fn next_round(&mut self) -> Effect {
        self.saver.set_aside_if_won(self.session.series());
        self.apply(Session::next_round)
    }

    fn play(&mut self, cell: Cell) -> Effect {
        self.try_to(|session| session.play(cell))
    }

    fn move_cursor(&mut self, direction: Direction, cells: isize) -> Effect {
        if !self.cursor.go(direction, cells, self.rules()) {
            return Effect::Nothing;
        }
        self.refusal = None;
        Effect::Draw
    }

    /// Goes so many `moves` left or right through the finished round, and stops at its ends.
    fn step(&mut self, direction: Direction, moves: isize) -> Effect {
        let shown = self.session.shown().moves().len();
        match direction.offset() {
            (_, 0) => Effect::Nothing,
            (_, right) => {
                self.apply(|session| session.look_at(shown.saturating_add_signed(right * moves)))
            }
        }
    }
}
