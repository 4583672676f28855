//! Round after round, with no front end: the score, the history, and jobs for the engine.

use std::sync::atomic::AtomicBool;
use std::sync::mpsc;

use morpion::engine::Level;
use morpion::game::Player::{O, X};
use morpion::game::{Cell, Rules};
use morpion::play::{
    Activity, Answer, Command, Notice, Plan, Refusal, Score, Seed, Series, Session, Settings,
    Starter,
};
use morpion::tui::worker::Worker;

const FRIENDS: Settings = Settings {
    rules: Rules::CLASSIC,
    opponent: None,
    wins: None,
    names: [None, None],
};
const STARTER_WINS: [usize; 5] = [1, 4, 2, 5, 3];

fn start(settings: Settings) -> Session {
    let seed = Seed::Chosen(1);
    Session::new(Activity::Rounds(Series::new(settings, Some(X), seed)), seed)
}

fn against(level: Level) -> Session {
    start(Settings {
        opponent: Some(level),
        ..FRIENDS
    })
}

fn cell(number: usize) -> Cell {
    Rules::CLASSIC.cells().nth(number - 1).unwrap()
}

fn play(session: &mut Session, numbers: &[usize]) {
    for &number in numbers {
        session.obey(Command::Play(cell(number))).unwrap();
    }
}

fn answers(session: &Session, is_cancelled: bool) -> Vec<Answer> {
    let (job, mut answers) = (session.job().unwrap(), Vec::new());
    job.run(&AtomicBool::new(is_cancelled), |answer| {
        answers.push(answer);
    });
    answers
}

#[test]
fn the_starter_alternates_and_an_abandoned_round_counts_for_nobody() {
    let mut session = start(FRIENDS);
    play(&mut session, &STARTER_WINS);
    session.next_round();
    assert_eq!(session.notice(), Some(Notice::Starts(O)));
    play(&mut session, &[5]);
    session.next_round();
    assert_eq!(
        (session.shown().first(), session.series().score().wins),
        (X, [1, 0])
    );
}

#[test]
fn undo_takes_back_the_point_and_the_match() {
    let mut session = start(Settings {
        wins: Some(1),
        ..FRIENDS
    });
    play(&mut session, &STARTER_WINS);
    assert_eq!(session.series().champion(), Some(X));
    session.obey(Command::Undo).unwrap();
    assert_eq!(
        (session.series().champion(), session.series().score()),
        (None, Score::default())
    );
    session.obey(Command::Redo).unwrap();
    assert_eq!(session.series().champion(), Some(X));
    session.next_round();
    assert_eq!(session.series().score(), Score::default());
}

#[test]
fn only_another_game_or_a_goal_already_reached_clears_the_score() {
    let score_after = |settings| {
        let earlier = Score {
            wins: [2, 1],
            draws: 0,
        };
        let mut series = start(FRIENDS).series().clone();
        series.earlier_rounds = earlier;
        let plan = Plan::new(&series, &settings, Starter::Unchanged);
        plan.change.series.score().wins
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
    assert_eq!(
        score_after(against(Level::Easy).series().settings().clone()),
        [0, 0]
    );
}

#[test]
fn a_set_up_that_only_leaves_a_puzzle_keeps_the_review_of_the_round() {
    let mut session = start(FRIENDS);
    play(&mut session, &STARTER_WINS);
    session.obey(Command::ToggleReview).unwrap();
    session.think();
    session.obey(Command::GoToPuzzle(1)).unwrap();
    session.apply(Plan::new(session.series(), &FRIENDS, Starter::Unchanged).change);
    assert_eq!(session.puzzle_number(), None);
    assert!(session.coach().review().is_some());
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut session = against(Level::Hard);
    play(&mut session, &[1]);
    assert_eq!(
        session.obey(Command::Play(cell(2))),
        Err(Refusal::ComputersTurn)
    );
    session.think();
    assert_eq!(
        session.obey(Command::Play(cell(5))),
        Err(Refusal::Taken(cell(5)))
    );
    assert_eq!(session.shown().moves(), [cell(1), cell(5)]);
}

#[test]
fn a_late_answer_to_a_practice_or_a_puzzle_does_not_land_in_the_real_round() {
    let mut practising = against(Level::Easy);
    practising
        .in_real_round(|round| {
            STARTER_WINS
                .iter()
                .try_for_each(|&it| round.play_for_either(cell(it)))
        })
        .unwrap();
    practising.obey(Command::LookAt(2)).unwrap();
    practising.obey(Command::Practise).unwrap();
    let mut puzzling = start(FRIENDS);
    puzzling.obey(Command::GoToPuzzle(1)).unwrap();

    for mut session in [practising, puzzling] {
        session.obey(Command::Hint).unwrap();
        let (asked_at, late) = (session.revision(), answers(&session, false).remove(0));
        session.obey(Command::ShowResult).unwrap();
        assert_ne!(session.revision(), asked_at);
        assert_eq!(session.coach().hint(), None);
        let _ = session.obey(Command::Hint);
        assert!(!session.accept(late));
    }
}

#[test]
fn a_cancelled_job_answers_nothing_even_at_the_same_revision() {
    let mut session = start(FRIENDS);
    session.obey(Command::Hint).unwrap();
    assert_eq!(answers(&session, false).len(), 1);
    assert_eq!(answers(&session, true).len(), 0);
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
    let mut session = start(FRIENDS);
    session.obey(Command::ToggleAnalysis).unwrap();
    worker.follow(&session);
    delivered.recv().unwrap();

    session.obey(Command::ToggleAnalysis).unwrap();
    session.obey(Command::Hint).unwrap();
    worker.follow(&session);
    drop((worker, go_on));
    let later: Vec<Answer> = delivered.iter().collect();
    assert_eq!(later.len(), 1, "only the hint is answered: {later:?}");
    session.accept(later.into_iter().next().unwrap());
    assert!(session.coach().hint().is_some());
}
