//! The choices that change how a game is shown, and never how it is played.

use crate::text::Lang;

#[derive(Clone, Debug)]
pub struct Options {
    pub lang: Lang,
    pub ascii: bool,
}
