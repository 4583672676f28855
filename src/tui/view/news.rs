//! What the status line says in each phase.

use super::strokes::Stroke;
use crate::engine::coach::Impact;
use crate::game::{Player, Status};
use crate::play::{Notice, Phase, Task};
use crate::text::{self, Naming, Narrator, Phrase};
use crate::tui::app::App;
use crate::tui::keys::{self, Action};
use crate::tui::layout::Grid;
use Priority::{Footnote, Main, Recap};

#[derive(Default)]
pub struct News {
    /// All that there is to say, in reading order.
    pub sentences: Vec<(Priority, String)>,
    pub is_urgent: bool,
}

/// The order in which sentences get room in a narrow window. Equals get it in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Main,
    /// The last moves, or the reply to a mistake, which the board shows too.
    Recap,
    Footnote,
}

impl News {
    /// What the status line says now. While the board shows `strokes`, it shows no analysis, so
    /// the legend of the analysis is left out.
    pub fn new(app: &App, grid: Grid, strokes: &[Stroke]) -> Self {
        let narrator = Narrator {
            text: app.text(),
            naming: Naming::on_screen(app.rules()),
            session: app.session(),
            game: &app.shown(),
        };
        let mut news = Self::default();
        if app.warns_of_a_failed_save
            && let Some(failure) = app.keeper.saver().failure()
        {
            news.say(Main, failure.in_brief(app.text()));
            news.is_urgent = true;
        }
        match (app.refusal, app.session().hint(), app.phase()) {
            (Some(refusal), ..) => news.say(Main, narrator.refusal(refusal)),
            (_, Some(hint), _) => news.say(Main, narrator.hint(hint)),
            (.., Phase::Playing | Phase::Result) => {
                news.say(Recap, narrator.recap());
                let others = [offer(app), narrator.standing(), narrator.prize()];
                news.say(Main, others.into_iter().flatten());
            }
            (.., Phase::Finale | Phase::Composing | Phase::Card) => {}
            (.., Phase::LookingBack(_)) => news.look_back(narrator),
            (.., Phase::Practice | Phase::PracticeOver) => news.say(Recap, narrator.recap()),
            (.., Phase::Puzzle) => news.puzzle(narrator),
            (.., Phase::Refuted) => news.refute(narrator, app.pace.moves_to_come(app.session())),
            (.., Phase::Solved) => match narrator.why_it_holds() {
                Some(why) => news.say(Main, why),
                None => news.say(Main, narrator.recap()),
            },
        }
        // While a mistake is on show, the reply to it gets room before the notes that follow.
        let notes = app.session().coming_mistake().map_or(Main, |_| Footnote);
        news.say(notes, narrator.countdown());
        if app.refusal.is_none() {
            news.say(notes, narrator.fading());
            news.say(notes, progress(app));
        }
        if app.refusal.is_none() && strokes.is_empty() {
            news.say(notes, legend(narrator, grid));
        }
        news.is_urgent |= app.refusal.is_some() || app.phase() == Phase::Refuted;
        news
    }

    fn say(&mut self, priority: Priority, sentences: impl IntoIterator<Item = String>) {
        let ranked = sentences.into_iter().map(|sentence| (priority, sentence));
        self.sentences.extend(ranked);
    }

    /// In a puzzle: the hint's idea if it was asked for, or else the last move, with the tip or
    /// the player's fork.
    fn puzzle(&mut self, narrator: Narrator) {
        if let Some(idea) = narrator.idea() {
            return self.say(Main, idea);
        }
        if let Some(Notice::Played(Player::O, _) | Notice::Undone(_)) = narrator.session.notice() {
            self.say(Recap, narrator.recap());
        }
        self.say(Main, narrator.tip());
        let fork = narrator.session.answered_fork();
        self.say(Main, fork.map(|_| narrator.phrase(Phrase::YourFork)));
    }

    /// Why the last try fails, as far as its refutation has been played out.
    fn refute(&mut self, narrator: Narrator, moves_to_come: usize) {
        let Some(mut rebuttal) = narrator.rebuttal() else {
            return;
        };
        self.say(Main, [narrator.phrase(Phrase::DoesNotWork)]);
        self.say(Main, rebuttal.missed);
        // Steps that are not on the board yet are left out. The final move has no step to drop.
        let steps = &mut rebuttal.steps;
        steps.truncate(steps.len() + 1 - moves_to_come);
        self.say(Recap, (!steps.is_empty()).then(|| steps.join(" ")));
        if moves_to_come == 0 {
            self.say(Main, rebuttal.lack.into_iter().chain([rebuttal.conclusion]));
        }
    }

    /// In looking back: the mistake that comes next, or that the round had none, or else what the
    /// last move did.
    fn look_back(&mut self, narrator: Narrator) {
        let Narrator { session, game, .. } = narrator;
        if let Some(mistake) = session.coming_mistake() {
            let [fault, better_move] = narrator.mistake(mistake);
            self.say(Main, [fault]);
            self.say(Recap, narrator.reply_to(mistake));
            self.say(Main, [better_move]);
        } else if session.coach().is_analysing()
            && let Some(verdict) = narrator.flawless()
        {
            self.say(Main, [verdict]);
        } else if let Some(last) = Impact::of_last_move(game) {
            let played = Notice::Played(last.player, last.cell);
            self.say(Recap, [narrator.notice(played)]);
            self.say(Main, narrator.impact(&last));
            self.say(Main, narrator.recap().filter(|_| game.status().is_over()));
        } else {
            self.say(Recap, [narrator.notice(Notice::Starts(game.first()))]);
        }
    }
}

fn offer(app: &App) -> Option<String> {
    let [who, _] = text::glance(app.text(), app.offer.as_ref()?);
    let key = keys::name(&[Action::Continue], app.text());
    Some(app.text().offer(&key, &who))
}

/// What the coach is still working on.
fn progress(app: &App) -> Option<String> {
    let (session, text) = (app.session(), app.text());
    let is_awaited = session.awaits_mistake() || matches!(app.phase(), Phase::LookingBack(_));
    match session.ticket()?.task {
        Task::Review if is_awaited => {
            let checked = session.coach().review().map_or(0, |review| review.checked);
            Some(text.reviewing(checked, session.series().round.game().moves().len()))
        }
        Task::Review | Task::Reply(_) | Task::Judge(_) => None,
        Task::Hint(_) | Task::Analysis(_) | Task::Compose(_) => {
            Some(text.phrase(Phrase::Thinking).into())
        }
    }
}

/// What the analysis leaves out and, if small cells abridge a win, what that means.
fn legend(narrator: Narrator, grid: Grid) -> Vec<String> {
    let (text, analysis) = (narrator.text, narrator.session.coach().analysis());
    let (Some(analysis), Status::Turn(to_move)) = (analysis, narrator.game.status()) else {
        return Vec::new();
    };
    // The `!` of a better move may cover the only verdict, which its sentence gives anyway.
    let mistake = narrator.session.coming_mistake();
    if mistake.is_some_and(|it| analysis.marks.keys().eq(&it.better)) {
        return Vec::new();
    }
    let mut sentences = text::summary(text, analysis, Some(to_move));
    // One example explains the labels with a count, such as "X4", and one those without: "X+".
    let example = |has_a_count| {
        analysis.marks.values().find_map(|&verdict| {
            let (winner, moves) = verdict?.winner(to_move)?;
            (moves.is_some() == has_a_count).then(|| {
                let label = text::verdict_label(text, verdict, to_move, false);
                text.labelled(&label, &text.will_win(winner, moves)) + "."
            })
        })
    };
    if !grid.has_room_for_words() {
        sentences.extend([true, false].into_iter().filter_map(example));
    }
    sentences
}
