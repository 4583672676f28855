//! What the status line says in each phase.

use super::strokes::Stroke;
use crate::engine::coach::Impact;
use crate::game::{Player, Status};
use crate::play::{Notice, Phase, Task};
use crate::text::{self, Naming, Narrator, Phrase};
use crate::tui::app::App;
use crate::tui::keys::{self, Action};
use crate::tui::layout::Grid;

#[derive(Default)]
pub struct News {
    /// The last moves, or the reply to a mistake. It gives way to the sentences in a narrow window.
    pub recap: Option<String>,
    /// How many of the sentences come before the recap.
    pub before_recap: usize,
    /// What else there is to say, the most important first.
    pub sentences: Vec<String>,
    /// What is said last, in the room that the sentences and the recap leave.
    pub footnotes: Vec<String>,
    pub is_urgent: bool,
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
        match (app.refusal, app.session().hint(), app.phase()) {
            (Some(refusal), ..) => news.sentences = narrator.refusal(refusal),
            (_, Some(hint), _) => news.sentences = narrator.hint(hint),
            (.., Phase::Playing | Phase::Result) => {
                news.recap = narrator.recap();
                news.sentences.extend(offer(app));
                news.sentences.extend(narrator.standing());
                news.sentences.extend(narrator.prize());
            }
            (.., Phase::Finale | Phase::Composing | Phase::Card) => {}
            (.., Phase::LookingBack(_)) => news.look_back(narrator),
            (.., Phase::Practice | Phase::PracticeOver) => news.recap = narrator.recap(),
            (.., Phase::Puzzle) => news.puzzle(narrator),
            (.., Phase::Refuted) => news.refute(narrator, app.pace.moves_to_come(app.session())),
            (.., Phase::Solved) => {
                let line = || Vec::from_iter(narrator.recap());
                news.sentences = narrator.why_it_holds().unwrap_or_else(line);
            }
        }
        // Under a mistake, all that tells of it counts for more than the notes on the board.
        let notes = match app.session().coming_mistake() {
            Some(_) => &mut news.footnotes,
            None => &mut news.sentences,
        };
        notes.extend(narrator.countdown());
        if app.refusal.is_none() {
            notes.extend(narrator.fading());
            notes.extend(progress(app));
        }
        if app.refusal.is_none() && strokes.is_empty() {
            notes.extend(legend(narrator, grid));
        }
        news.is_urgent = app.refusal.is_some() || app.phase() == Phase::Refuted;
        if app.warns_of_a_failed_save
            && let Some(failure) = app.keeper.saver().failure()
        {
            let warning = failure.in_brief(app.text());
            (news.before_recap, news.is_urgent) = (news.before_recap + warning.len(), true);
            news.sentences.splice(..0, warning);
        }
        news
    }

    /// In a puzzle: the hint's idea if it was asked for, or else the last move, with the tip or
    /// the player's fork.
    fn puzzle(&mut self, narrator: Narrator) {
        if let Some(sentences) = narrator.idea() {
            self.sentences = sentences;
            return;
        }
        self.sentences.extend(narrator.tip());
        let fork = narrator.session.answered_fork();
        self.sentences
            .extend(fork.map(|_| narrator.phrase(Phrase::YourFork)));
        if let Some(Notice::Played(Player::O, _) | Notice::Undone(_)) = narrator.session.notice() {
            self.recap = narrator.recap();
        }
    }

    /// Why the last try fails, as far as its refutation has been played out.
    fn refute(&mut self, narrator: Narrator, moves_to_come: usize) {
        let Some(mut rebuttal) = narrator.rebuttal() else {
            return;
        };
        self.sentences.push(narrator.phrase(Phrase::DoesNotWork));
        self.sentences.extend(rebuttal.missed);
        self.before_recap = self.sentences.len();
        match moves_to_come {
            0 => self
                .sentences
                .extend(rebuttal.lack.into_iter().chain([rebuttal.conclusion])),
            // Steps that are not on the board yet are left out. The final move has no step to drop.
            _ => rebuttal
                .steps
                .truncate(rebuttal.steps.len() + 1 - moves_to_come),
        }
        self.recap = (!rebuttal.steps.is_empty()).then(|| rebuttal.steps.join(" "));
    }

    /// In looking back: the mistake that comes next, or that the round had none, or else what the
    /// last move did.
    fn look_back(&mut self, narrator: Narrator) {
        let Narrator { session, game, .. } = narrator;
        if let Some(mistake) = session.coming_mistake() {
            self.sentences = narrator.mistake(mistake);
            (self.recap, self.before_recap) = (narrator.reply_to(mistake), 1);
        } else if session.coach().is_analysing()
            && let Some(verdict) = narrator.flawless()
        {
            self.sentences = vec![verdict];
        } else if let Some(last) = Impact::of_last_move(game) {
            self.recap = Some(narrator.notice(Notice::Played(last.player, last.cell)));
            self.sentences = narrator.impact(&last);
            self.sentences
                .extend(narrator.recap().filter(|_| game.status().is_over()));
        } else {
            self.recap = Some(narrator.notice(Notice::Starts(game.first())));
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
