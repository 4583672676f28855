//! The last game, on disk.

mod format;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process;

use etcetera::BaseStrategy;

use crate::game::Cell;
use crate::series::{Score, Series, Settings};
use crate::text::{Lang, Phrase};
pub use format::{SavedGame, Unloadable};

/// In the platform's state folder, or its data folder where it has none. `None` without a home.
pub fn default_file() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    let folder = folders.state_dir().unwrap_or_else(|| folders.data_dir());
    Some(folder.join("morpion").join("game.txt"))
}

pub fn load(file: &Path, fresh_seed: u64) -> Result<SavedGame, Unloadable> {
    if !file.exists() {
        return Err(Unloadable::Missing);
    }
    format::read(&format::contents_of(file)?, fresh_seed)
}

/// Keeps the file up to date with a game, once the players have done something.
pub struct Saver {
    file: Option<PathBuf>,
    state: State,
    failure: Option<io::Error>,
}

enum State {
    /// Nobody plays at a terminal.
    Off,
    /// Merely opening a game must not overwrite the last one.
    Untouched(Progress),
    /// Carries what was written last.
    Saving(String),
}

/// What a move or a change of settings changes.
#[derive(PartialEq)]
struct Progress(Lang, Settings, Score, Vec<Cell>);

impl Progress {
    fn of(lang: Lang, series: &Series) -> Self {
        let moves = series.round.game().moves().to_vec();
        Self(lang, series.settings().clone(), series.score(), moves)
    }
}

impl Saver {
    pub const OFF: Self = Self {
        file: None,
        state: State::Off,
        failure: None,
    };

    pub fn new(file: Option<PathBuf>, lang: Lang, series: &Series) -> Self {
        Self {
            file,
            state: State::Untouched(Progress::of(lang, series)),
            failure: None,
        }
    }

    pub fn save(&mut self, lang: Lang, series: &Series) {
        let latest = match &self.state {
            State::Off => return,
            State::Untouched(opening) if *opening == Progress::of(lang, series) => return,
            State::Untouched(_) | State::Saving(_) => format::write(lang, series),
        };
        if !matches!(&self.state, State::Saving(written) if *written == latest) {
            let file = self.file.as_deref().ok_or(ErrorKind::NotFound.into());
            self.failure = file.and_then(|file| replace(file, &latest)).err();
            self.state = State::Saving(latest);
        }
    }

    /// The line to say on the way out, if the last save failed.
    pub fn warning(&self, lang: Lang) -> Option<String> {
        let (text, error) = (lang.text(), self.failure.as_ref()?);
        Some(text.labelled(text.phrase(Phrase::NotSaved), &[format!("{error}.")]))
    }
}

/// Through a draft of this process's own, so that two games at once never tear the file.
fn replace(file: &Path, contents: &str) -> io::Result<()> {
    let draft = file.with_extension(process::id().to_string());
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(&draft, contents)
        .and_then(|()| fs::rename(&draft, file))
        .inspect_err(|_| _ = fs::remove_file(&draft))
}
