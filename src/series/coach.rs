//! What the coach has been asked about the round, what it has answered, and where it is looking.

use super::job::{Advice, Finding, Task};
use crate::engine::coach::{Analysis, Hint, Mistake, Review};
use crate::game::Game;

#[derive(Clone, Debug, Default)]
pub struct Coach {
    analysing: Span,
    hint: Advice<Hint>,
    /// Of the position on show. It is kept while the analysis is off.
    analysis: Advice<Analysis>,
    review: Advice<Review>,
    looking_at: Option<usize>,
    errand: Option<Errand>,
}

/// How long the analysis stays on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Span {
    #[default]
    Off,
    ThisRound,
    EveryRound,
}

/// What to do with the deciding mistake, as soon as it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Errand {
    Show,
    Retry,
}

impl Coach {
    pub const fn hint(&self) -> Option<&Hint> {
        self.hint.so_far()
    }

    pub fn is_analysing(&self) -> bool {
        self.analysing != Span::Off
    }

    /// What is known so far of the position on show, while the analysis is on.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.so_far().filter(|_| self.is_analysing())
    }

    /// What is known so far of the finished round.
    pub const fn review(&self) -> Option<&Review> {
        self.review.so_far()
    }

    /// How many moves of the finished round are on show, while it is looked back over.
    pub const fn looking_at(&self) -> Option<usize> {
        self.looking_at
    }

    /// The mistake that comes next in the position on show, while the analysis is on.
    pub fn mistake(&self) -> Option<Mistake> {
        let moves = self.looking_at.filter(|_| self.is_analysing())?;
        self.review()?.mistake_after(moves)
    }

    /// Whether someone waits for a review that is not done yet.
    pub const fn is_reviewing(&self) -> bool {
        self.review.is_pending() && (self.errand.is_some() || self.looking_at.is_some())
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.hint.ask();
    }

    pub(super) fn toggle_analysis(&mut self) {
        self.analysing = if self.is_analysing() {
            Span::Off
        } else {
            Span::EveryRound
        };
        self.hint = Advice::Unasked;
    }

    /// Goes to the deciding mistake of a finished round or, if that is on show, back to the result.
    pub(super) fn toggle_review(&mut self, game: &Game) {
        if self.is_analysing()
            && self.looking_at.is_some()
            && self.looking_at == self.destination(game)
        {
            self.analysing = Span::Off;
            self.look_at(None);
        } else {
            self.review.ask();
            self.analysing = self.analysing.max(Span::ThisRound);
            self.errand = Some(Errand::Show);
            self.run_errand(game);
        }
    }

    /// How many moves to keep, to play on from the position on show or else from the deciding
    /// mistake. If that has not been named yet, it is shown first.
    pub(super) fn retry(&mut self, game: &Game) -> Option<usize> {
        match (self.errand, self.looking_at) {
            (Some(_), _) => self.errand = Some(Errand::Retry),
            (None, Some(moves)) if moves < game.moves().len() => return Some(moves),
            (None, _) if self.is_analysing() => {
                self.review.ask();
                self.errand = Some(Errand::Retry);
            }
            (None, _) => self.toggle_review(game),
        }
        self.run_errand(game)
    }

    pub(super) fn look_at(&mut self, moves: Option<usize>) {
        self.errand = None;
        if std::mem::replace(&mut self.looking_at, moves) != moves {
            self.analysis = Advice::Unasked;
            self.review.ask();
        }
    }

    /// The most pressing question that has no full answer yet, in a position that is a person's.
    pub(super) fn task(&self, game: &Game) -> Option<Task> {
        let (is_over, moves) = (game.status().is_over(), game.moves().len());
        let shown = self.looking_at.unwrap_or(moves);
        let wants_review = is_over && self.is_analysing() && self.review == Advice::Unasked;
        if self.hint.is_pending() {
            Some(Task::Hint)
        } else if self.review.is_pending() || wants_review {
            Some(Task::Review)
        } else {
            let is_wanted = self.is_analysing() && (!is_over || shown < moves);
            (is_wanted && !matches!(self.analysis, Advice::Complete(_)))
                .then_some(Task::Analysis(shown))
        }
    }

    /// Takes in advice. Returns how many moves to keep, if a retry was waiting for it.
    pub(super) fn learn(&mut self, task: Task, finding: Finding, game: &Game) -> Option<usize> {
        let shown = self.looking_at.unwrap_or(game.moves().len());
        match finding {
            Finding::Hint(hint) if self.hint.is_pending() => self.hint = Advice::Complete(hint),
            Finding::Analysis(analysis) if task == Task::Analysis(shown) => {
                self.analysis = analysis;
            }
            Finding::Review(review) => self.review = review,
            _ => {}
        }
        self.run_errand(game)
    }

    /// Advice holds for one position. The wish for an analysis stays.
    pub(super) fn forget_position(&mut self) {
        *self = Self {
            analysing: self.analysing,
            ..Self::default()
        };
    }

    pub(super) fn forget_round(&mut self) {
        if self.analysing == Span::ThisRound {
            self.analysing = Span::Off;
        }
    }

    /// The position before the deciding mistake, or the last one of a round with no mistake.
    fn destination(&self, game: &Game) -> Option<usize> {
        let deciding = self
            .review()?
            .deciding()
            .map(|mistake| mistake.moves_before);
        deciding.or((!self.review.is_pending()).then_some(game.moves().len()))
    }

    fn run_errand(&mut self, game: &Game) -> Option<usize> {
        let (errand, moves) = (self.errand?, self.destination(game)?);
        self.look_at(Some(moves));
        (errand == Errand::Retry && moves < game.moves().len()).then_some(moves)
    }
}
