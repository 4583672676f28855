//! The last game, on disk.
//!
//! The file has two lines: `morpion saved game` with the version of the format, then the game in
//! the notation of the resume command. It is only ever read as data.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::process;

use etcetera::BaseStrategy;

use crate::cli::{Arguments, Flag, record};
use crate::game::Cell;
use crate::series::{Score, Series, Settings};
use crate::text::{Lang, Phrase, Text};

const HEADING: &str = "morpion saved game";
const VERSION: u32 = 1;
const MAX_KIB: u64 = 64;

pub struct SavedGame {
    pub lang: Lang,
    pub series: Series,
}

/// Why a file gives no game.
#[derive(Debug)]
pub enum Unloadable {
    Missing,
    Unreadable(io::Error),
    Damaged,
    Newer,
    TooLarge,
}

impl Unloadable {
    pub fn sentence(&self, text: &dyn Text) -> String {
        let phrase = match self {
            Self::Missing => Phrase::NoSavedGame,
            Self::Damaged => Phrase::SaveDamaged,
            Self::Newer => Phrase::SaveNewer,
            Self::TooLarge => Phrase::SaveTooLarge,
            Self::Unreadable(error) => {
                return text.labelled(text.phrase(Phrase::SaveUnreadable), &[format!("{error}.")]);
            }
        };
        text.phrase(phrase).into()
    }
}

/// In the platform's state folder, or its data folder where it has none. `None` without a home.
pub fn default_file() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    let folder = folders.state_dir().unwrap_or_else(|| folders.data_dir());
    Some(folder.join("morpion").join("game.txt"))
}

pub fn load(file: &Path, fresh_seed: u64) -> Result<SavedGame, Unloadable> {
    let (mut bytes, limit) = (Vec::new(), MAX_KIB * 1024);
    match File::open(file).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > limit => Err(Unloadable::TooLarge),
        Ok(_) => parse(
            &String::from_utf8(bytes).or(Err(Unloadable::Damaged))?,
            fresh_seed,
        ),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(Unloadable::Missing),
        Err(error) => Err(Unloadable::Unreadable(error)),
    }
}

fn parse(contents: &str, fresh_seed: u64) -> Result<SavedGame, Unloadable> {
    let contents = contents.trim_start_matches('\u{feff}').trim();
    let (heading, game) = contents.split_once('\n').unwrap_or((contents, ""));
    let version = heading
        .strip_prefix(HEADING)
        .map(|version| version.trim().parse());
    match version {
        Some(Ok(VERSION)) => parse_game(game.trim(), fresh_seed).ok_or(Unloadable::Damaged),
        Some(Ok(newer)) if newer > VERSION => Err(Unloadable::Newer),
        _ => Err(Unloadable::Damaged),
    }
}

fn parse_game(line: &str, fresh_seed: u64) -> Option<SavedGame> {
    let (arguments, None) = Arguments::read(shlex::split(line)?) else {
        return None;
    };
    let lang: Lang = arguments.get(Flag::Lang).ok()??;
    let series = record::read(&arguments, lang.text(), fresh_seed).ok()?;
    // The moves are written last, so a file that was cut short has none.
    arguments
        .has(Flag::Moves)
        .then_some(SavedGame { lang, series })
}

fn contents(lang: Lang, series: &Series) -> String {
    let arguments = Arguments::default().with(Flag::Lang, Some(lang));
    let game = record::write(arguments, series, lang.text()).write();
    format!("{HEADING} {VERSION}\n{game}\n")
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
            State::Untouched(_) | State::Saving(_) => contents(lang, series),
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
