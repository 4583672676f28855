//! What both front ends drive.
//!
//! A [`Round`] is one board with its history, and a [`Series`] is round after round with a score.
//! A [`Session`] is a series as someone sits at it: it adds looking back, practice, puzzles and the
//! coach, none of which changes the series.

mod attempt;
mod coach;
mod commands;
mod job;
mod looking_back;
mod name;
mod notice;
mod phase;
mod plan;
mod progress;
mod puzzle_board;
mod puzzles;
mod round;
mod score;
mod seed;
mod series;
mod session;
mod settings;
mod winning_lines;

pub use attempt::{Attempt, Stage};
pub use coach::Coach;
pub use commands::Command;
pub use job::{Answer, Job, Task, Ticket};
pub use name::{Name, NameError, folded, is_control, unaccented};
pub use notice::{Notice, Refusal};
pub use phase::Phase;
pub use plan::{AtStake, Change, Plan, Starter};
pub use progress::Progress;
pub use round::{Round, mover};
pub use score::Score;
pub use seed::Seed;
pub use series::Series;
pub use session::{Activity, Session};
pub use settings::{Settings, Who};
pub use winning_lines::{LineName, winning_lines};
