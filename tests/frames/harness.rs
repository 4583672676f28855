//! The full screen on a test backend, with a keyboard in front of it.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use morpion::cli::resume;
use morpion::exit;
use morpion::launch::{self, Environment, Request};
use morpion::play::{Answer, Phase};
use morpion::text::{Lang, Naming, Narrator};
use morpion::tui::app::App;
use morpion::tui::app::Effect;
use morpion::tui::keys::Interrupt;
use morpion::tui::view::{self, Theme};

/// Compares a window's text and styles with `snapshots/NAME.snap`.
macro_rules! assert_frame {
    ($name:expr, $window:expr) => {
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!($name, $window.picture());
        })
    };
}
pub(crate) use assert_frame;

pub const QUIT: Effect = Effect::Interrupt(Interrupt::Quit);
/// The sequence that is sent before an emoji such as ❤️, and draws nothing.
const ERASE_TWO: &str = "\x1b[2X";

pub struct Window {
    pub app: App,
    theme: Theme,
    now: Duration,
}

/// An 80x24 window on `morpion --first 1 ARGUMENTS`.
pub fn open(arguments: &str) -> Window {
    launch(
        ["--first", "1"]
            .into_iter()
            .chain(arguments.split_whitespace()),
    )
}

pub fn launch<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Window {
    launch_beside(None, arguments)
}

/// The same, on a machine whose saved games are in the folder `saved_games`.
pub fn launch_beside<'a>(
    saved_games: Option<PathBuf>,
    arguments: impl IntoIterator<Item = &'a str>,
) -> Window {
    let environment = Environment {
        locale: Lang::English,
        fresh_seed: 1,
        is_terminal: saved_games.is_some(),
        saved_games,
    };
    let arguments = ["morpion"].into_iter().chain(arguments);
    let Request::Play(keeper) = launch::parse(arguments, &environment).unwrap() else {
        panic!("these arguments start no game");
    };
    Window {
        theme: Theme {
            has_colour: true,
            is_ascii: keeper.options().ascii,
        },
        app: App::new(*keeper),
        now: Duration::ZERO,
    }
    .resize(80, 24)
}

/// The key that a character of a script stands for.
pub fn key(character: char) -> KeyEvent {
    KeyEvent::from(match character {
        '←' => KeyCode::Left,
        '↓' => KeyCode::Down,
        '↑' => KeyCode::Up,
        '→' => KeyCode::Right,
        '⏎' => KeyCode::Enter,
        '⎋' => KeyCode::Esc,
        '⇤' => KeyCode::BackTab,
        '⇱' => KeyCode::Home,
        '⇲' => KeyCode::End,
        '⇞' => KeyCode::PageUp,
        '⇟' => KeyCode::PageDown,
        '⌦' => KeyCode::Delete,
        '⌫' => KeyCode::Backspace,
        _ => KeyCode::Char(character),
    })
}

impl Window {
    pub fn press(mut self, script: &str) -> Self {
        for character in script.chars() {
            self.app.handle(&Event::Key(key(character)));
        }
        // The event loop saves after a frame, and a script is one burst of keys.
        self.app.save();
        exit::finish_chores();
        self
    }

    /// Takes the way out, and returns what it prints.
    pub fn quit(self) -> Vec<String> {
        self.app.keeper.way_out(resume::way_back, str::to_owned)()
    }

    /// Enter as a person taps it, once they have seen the screen.
    pub fn tap_enter(self) -> Self {
        self.wait(800).press("⏎").wait(120)
    }

    pub fn press_with(&mut self, modifiers: KeyModifiers, character: char) -> Effect {
        self.app.handle(&Event::Key(KeyEvent {
            modifiers,
            ..key(character)
        }))
    }

    /// Lets the engine answer all that it has been asked.
    pub fn think(mut self) -> Self {
        while self.app.session().ticket().is_some() && self.app.dialog.is_none() {
            self = self.deliver().settle();
        }
        self
    }

    /// Hands over the answers to the current job, with no time passing.
    pub fn deliver(mut self) -> Self {
        for answer in self.answers() {
            self.app.receive(answer);
        }
        self
    }

    pub fn wait(mut self, milliseconds: u64) -> Self {
        self.now += Duration::from_millis(milliseconds);
        self.app.advance(self.now);
        self
    }

    /// Waits from alarm to alarm, as the event loop does, until there is none.
    pub fn settle(mut self) -> Self {
        while let Some(alarm) = self.app.alarm() {
            assert!(alarm > self.now, "the loop would spin");
            self.now = alarm;
            assert_eq!(self.app.advance(alarm), Effect::Draw);
        }
        self
    }

    /// The answers to the current job, not yet delivered.
    pub fn answers(&self) -> Vec<Answer> {
        let mut answers = Vec::new();
        if let Some(job) = self.app.session().job() {
            job.run(&AtomicBool::new(false), |answer| answers.push(answer));
        }
        answers
    }

    pub fn click(self, column: u16, row: u16) -> Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), column, row)
    }

    pub fn mouse(mut self, kind: MouseEventKind, column: u16, row: u16) -> Self {
        self.app.handle(&Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }));
        self
    }

    /// Clicks on the first character of `words`.
    #[track_caller]
    pub fn click_on(self, words: &str) -> Self {
        let (x, y) = self.place_of(words);
        self.click(x, y)
    }

    /// The column and the row of the first character of `words`.
    #[track_caller]
    pub fn place_of(&self, words: &str) -> (u16, u16) {
        let text = self.text();
        let found = (0..)
            .zip(text.lines())
            .find_map(|(y, row)| Some((row[..row.find(words)?].width(), y)));
        let (x, y) = found.unwrap_or_else(|| panic!("{words:?} is not in:\n{text}"));
        (x.try_into().unwrap(), y)
    }

    pub fn resize(mut self, width: u16, height: u16) -> Self {
        self.app.handle(&Event::Resize(width, height));
        self
    }

    pub fn without_colour(self) -> Self {
        Self {
            theme: Theme {
                has_colour: false,
                ..self.theme
            },
            ..self
        }
    }

    /// The round's moves as cell numbers, from 1.
    pub fn moves(&self) -> Vec<usize> {
        let session = self.app.session();
        let game = match session.phase() {
            Phase::LookingBack(_) => session.series().round.game(),
            _ => &session.shown(),
        };
        game.moves()
            .iter()
            .map(|&cell| self.app.rules().index_of(cell).unwrap() + 1)
            .collect()
    }

    /// What the screen's narrator answers to `question`.
    pub fn narrate<T>(&self, question: impl FnOnce(&Narrator) -> T) -> T {
        question(&Narrator {
            text: self.app.text(),
            naming: Naming::on_screen(self.app.rules()),
            session: self.app.session(),
            game: &self.app.session().shown(),
        })
    }

    pub fn buffer(&self) -> Buffer {
        let backend = TestBackend::new(self.app.window.width, self.app.window.height);
        let mut terminal = Terminal::new(backend).unwrap();
        terminal
            .draw(|frame| _ = view::draw(frame, &self.app, self.theme))
            .unwrap()
            .buffer
            .clone()
    }

    pub fn text(&self) -> String {
        let buffer = self.buffer();
        rows(&buffer, |cell| cell.symbol().replace(ERASE_TWO, "")).join("\n")
    }

    /// Whether the words of `sentence` all show in order, however they are wrapped.
    pub fn shows(&self, sentence: &str) -> bool {
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        words(&self.text().replace('│', " ")).contains(&words(sentence))
    }

    #[track_caller]
    pub fn expect(self, sentence: &str) -> Self {
        assert!(
            self.shows(sentence),
            "{sentence:?} is not in:\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn expect_no(self, sentence: &str) -> Self {
        assert!(
            !self.shows(sentence),
            "{sentence:?} is in:\n{}",
            self.text()
        );
        self
    }

    /// The text, then a map with one letter a style, then what the letters mean.
    pub fn picture(&self) -> String {
        let buffer = self.buffer();
        let mut styles: Vec<(Color, Modifier)> = Vec::new();
        let map = rows(&buffer, |cell| {
            assert_eq!(
                cell.bg,
                Color::Reset,
                "the background is the terminal's own"
            );
            let style = (cell.fg, cell.modifier);
            if style == (Color::Reset, Modifier::empty()) {
                return " ".repeat(cell.symbol().width());
            }
            if !styles.contains(&style) {
                styles.push(style);
            }
            let (letter, _) = ('a'..='z')
                .zip(&styles)
                .find(|(_, known)| **known == style)
                .unwrap();
            letter.to_string().repeat(cell.symbol().width())
        });

        let rule = "═".repeat(buffer.area.width.into());
        let mut picture = format!(
            "{rule}\n{}\n{rule}\n{}\n{rule}\n",
            self.text(),
            map.join("\n")
        );
        for (letter, (colour, modifier)) in ('a'..='z').zip(styles) {
            writeln!(picture, "{letter}: {colour} {modifier:?}").unwrap();
        }
        picture
    }
}

/// Each row as `show` spells its cells, without those that a wide character covers.
fn rows(buffer: &Buffer, mut show: impl FnMut(&Cell) -> String) -> Vec<String> {
    let area = buffer.area;
    (0..area.height)
        .map(|y| {
            let (mut row, mut x) = (String::new(), 0);
            while x < area.width {
                row += &show(&buffer[(x, y)]);
                x += if buffer[(x, y)].cell_width() > 1 {
                    2
                } else {
                    1
                };
            }
            row.trim_end().to_owned()
        })
        .collect()
}
