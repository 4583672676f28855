//! Rendered frames, driven by real key events.

mod boards;
mod card;
mod coach;
mod computer;
mod fit;
mod harness;
mod hindsight;
mod keyboard;
mod list;
mod looking_back;
mod looks;
mod matches;
mod mouse;
mod names;
mod new_players;
mod nothing_lost;
mod one_press;
mod practice;
mod properties;
mod puzzles;
mod saved;
mod setup;
mod solved;
mod vanishing;
