//! Round after round, with no front end: the score, the history, and jobs for the engine.

use std::sync::atomic::AtomicBool;
use std::sync::mpsc;

use morpion::engine::Level;
use morpion::game::Player::{O, X};
use morpion::game::{Cell, Rules};
use morpion::series::{Answer, Notice, Refusal, Score, Seed, Series, Settings};
use morpion::tui::worker::Worker;

const FRIENDS: Settings = Settings {
    rules: Rules::CLASSIC,
    opponent: None,
    wins: None,
    names: [None, None],
};
const STARTER_WINS: [usize; 5] = [1, 4, 2, 5, 3];

fn start(settings: Settings) -> Series {
    Series::new(settings, Some(X), Seed::Chosen(1))
}

fn against(level: Level) -> Series {
    start(Settings {
        opponent: Some(level),
        ..FRIENDS
    })
}

fn cell(number: usize) -> Cell {
    Rules::CLASSIC.cells().nth(number - 1).unwrap()
}

fn play(series: &mut Series, numbers: &[usize]) {
    for &number in numbers {
        series.play(cell(number)).unwrap();
    }
}

fn answers(series: &Series, is_cancelled: bool) -> Vec<Answer> {
    let (job, mut answers) = (series.job().unwrap(), Vec::new());
    job.run(&AtomicBool::new(is_cancelled), |answer| {
        answers.push(answer);
    });
    answers
}

#[test]
fn the_starter_alternates_and_an_abandoned_round_counts_for_nobody() {
    let mut series = start(FRIENDS);
    play(&mut series, &STARTER_WINS);
    series.next_round();
    assert_eq!(series.notice(), Notice::Starts(O));
    play(&mut series, &[5]);
    series.next_round();
    assert_eq!((series.game().first(), series.score().wins), (X, [1, 0]));
}

#[test]
fn undo_takes_back_the_point_and_the_match() {
    let mut series = start(Settings {
        wins: Some(1),
        ..FRIENDS
    });
    play(&mut series, &STARTER_WINS);
    assert_eq!(series.champion(), Some(X));
    series.undo().unwrap();
    assert_eq!(
        (series.champion(), series.score()),
        (None, Score::default())
    );
    series.redo().unwrap();
    assert_eq!(series.champion(), Some(X));
    series.next_round();
    assert_eq!(series.score(), Score::default());
}

#[test]
fn only_another_game_or_a_goal_already_reached_clears_the_score() {
    let score_after = |settings| {
        let earlier = Score {
            wins: [2, 1],
            draws: 0,
        };
        let mut series = start(FRIENDS).with_earlier_rounds(earlier);
        series.change(settings, Some(X));
        series.score().wins
    };
    assert_eq!(
        score_after(Settings {
            wins: Some(3),
            ..FRIENDS
        }),
        [2, 1]
    );
    assert_eq!(
        score_after(Settings {
            wins: Some(2),
            ..FRIENDS
        }),
        [0, 0]
    );
    assert_eq!(score_after(against(Level::Easy).settings().clone()), [0, 0]);
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut series = against(Level::Hard);
    play(&mut series, &[1]);
    assert_eq!(series.play(cell(2)), Err(Refusal::ComputersTurn));
    series.think();
    assert_eq!(series.play(cell(5)), Err(Refusal::Taken(cell(5))));
    assert_eq!(series.game().moves(), [cell(1), cell(5)]);
}

#[test]
fn a_cancelled_job_answers_nothing_even_at_the_same_revision() {
    let mut series = start(FRIENDS);
    series.ask_for_hint().unwrap();
    assert_eq!(answers(&series, false).len(), 1);
    assert_eq!(answers(&series, true).len(), 0);
}

#[test]
fn the_worker_cancels_the_job_that_is_no_longer_wanted() {
    // The worker waits at each answer, so the analysis is still running when it is dropped.
    let (sender, delivered) = mpsc::channel();
    let (go_on, permission) = mpsc::channel::<()>();
    let mut worker = Worker::spawn(move |answer| {
        sender.send(answer).unwrap();
        let _ = permission.recv();
    });
    let mut series = start(FRIENDS);
    series.toggle_analysis();
    worker.follow(&series);
    delivered.recv().unwrap();

    series.toggle_analysis();
    series.ask_for_hint().unwrap();
    worker.follow(&series);
    drop((worker, go_on));
    let later: Vec<Answer> = delivered.iter().collect();
    assert_eq!(later.len(), 1, "only the hint is answered: {later:?}");
    series.accept(later.into_iter().next().unwrap());
    assert!(series.coach().hint().is_some());
}
