//! What each action and each click does, in each phase.

use ratatui::layout::Position;

use super::{App, Effect};
use crate::keeper::Keeper;
use crate::play::{Command, Phase, Refusal};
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
                if self.pace.is_unseen(self.session()) =>
            {
                Effect::Nothing
            }
            // While the winning line shows before the finale, Enter brings that on.
            (Result, Action::Play) if self.pace.coming_finale(self.session()).is_some() => {
                self.pace.hurry();
                Effect::Draw
            }
            (Card, Action::PlayHard) => self.turn_to(Keeper::play_hard),
            (Composing | Puzzle | Refuted | Solved | Card, Action::NextRound)
            | (Solved | Card, Action::Play) => self.obey(Command::NextPuzzle),
            (Refuted, Action::Close | Action::Play) => self.obey(Command::TryAgain),
            (Refuted, Action::Move(_) | Action::Jump(_) | Action::PlayNth(_) | Action::Hint) => {
                self.try_again();
                self.act(action);
                Effect::Draw
            }
            (Solved | Card, Action::PlayNth(_)) | (Composing, Action::Play) => Effect::Nothing,

            (Playing | Practice | Puzzle, Action::Move(way)) => self.move_cursor(way, 1),
            (Playing | Practice | Puzzle, Action::Jump(way)) => self.move_cursor(way, JUMP),
            (Playing | Practice | Puzzle, Action::Play) => {
                self.obey(Command::Play(self.cursor.cell))
            }
            (Playing | Practice | Puzzle, Action::Analyse) => self.obey(Command::ToggleAnalysis),
            (Playing, Action::NextRound) if self.session().series().round.is_under_way() => {
                self.ask_to_abandon()
            }

            // The finale hides the board, so the first step back shows its last position.
            (Finale, Action::Move(Direction::Left)) => self.step(Direction::Right, ALL),
            (Result | Finale | LookingBack(_), Action::Move(way)) => self.step(way, 1),
            (Result | Finale | LookingBack(_), Action::Jump(way)) => self.step(way, ALL),
            (Result | Finale | LookingBack(_) | PracticeOver, Action::Analyse) => {
                self.obey(Command::ToggleReview)
            }
            (PracticeOver, Action::Play)
            | (LookingBack(_) | Practice | PracticeOver, Action::Close) => {
                self.obey(Command::ShowResult)
            }
            (Result | Finale, Action::Close) if self.session().awaits_mistake() => {
                self.obey(Command::ShowResult)
            }

            (_, Action::PlayNth(index)) => match self.rules().cells().nth(index) {
                Some(cell) if keys::has_digits(self.rules()) => self.obey(Command::Play(cell)),
                _ => self.refuse(Refusal::NoDigits),
            },
            (_, Action::Undo) => self.obey(Command::Undo),
            (_, Action::Redo) => self.obey(Command::Redo),
            (_, Action::Hint) => {
                self.cursor.await_hint();
                self.obey(Command::Hint)
            }
            (_, Action::Practise) => self.obey(Command::Practise),
            (Result | Finale | LookingBack(_), Action::Play) | (_, Action::NextRound) => {
                self.turn_to(Keeper::next_round)
            }
            (_, Action::Continue) => self.open_games(),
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
                Some(self.obey(Command::Play(cell)))
            }
            Phase::LookingBack(shown) => {
                let rows =
                    MoveRows::fit(screen.beside, self.session().series().round.game(), shown)?;
                let number = rows.move_at(position)?;
                Some(self.obey(Command::LookAt(number)))
            }
            Phase::Composing => None,
            _ if self.session().awaits_mistake() || self.pace.is_unseen(self.session()) => None,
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

    pub(super) fn obey(&mut self, command: Command) -> Effect {
        self.refusal = self.keeper.obey(command).err();
        Effect::Draw
    }

    pub(super) const fn refuse(&mut self, refusal: Refusal) -> Effect {
        self.refusal = Some(refusal);
        Effect::Draw
    }

    /// Makes a `change` of round or of game, which is never refused.
    pub(super) fn turn_to(&mut self, change: impl FnOnce(&mut Keeper)) -> Effect {
        change(&mut self.keeper);
        self.refusal = None;
        Effect::Draw
    }

    /// Cuts a refutation short, if one is on show.
    fn try_again(&mut self) {
        self.obey(Command::TryAgain);
        self.follow_up();
    }

    fn move_cursor(&mut self, direction: Direction, cells: isize) -> Effect {
        if !self.cursor.go(direction, cells, self.rules()) {
            return Effect::Nothing;
        }
        self.refusal = None;
        Effect::Draw
    }

    /// Goes `moves` moves back or forth through the finished round, and stops at its ends.
    fn step(&mut self, direction: Direction, moves: isize) -> Effect {
        let shown = self.session().shown().moves().len();
        match direction.offset() {
            (_, 0) => Effect::Nothing,
            (_, right) => self.obey(Command::LookAt(shown.saturating_add_signed(right * moves))),
        }
    }
}
