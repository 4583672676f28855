//! The set-up form: a draft of the settings, and the edits that it takes.

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect, Size};

use super::Outcome;
use super::buttons::Button;
use super::name_field::NameField;
use crate::engine::Level;
use crate::engine::puzzle::{LESSONS, Lesson};
use crate::game::{Player, Rules};
use crate::play::{Plan, Progress, Series, Session, Settings, Starter};
use crate::text::{Lang, Phrase, puzzles, size};
use crate::tui::binding::Binding::{self, Arrows, Plain, Steering};
use crate::tui::binding::{Direction, Key};
use crate::tui::layout::{Popup, Screen, columns, length};

#[derive(Clone, Copy)]
enum SetupAction {
    Step(Direction),
    Close(Outcome),
}

const KEYS: &[Binding<SetupAction>] = &[
    Arrows(SetupAction::Step),
    Steering(SetupAction::Step),
    Plain(KeyCode::Tab, SetupAction::Step(Direction::Down)),
    Plain(KeyCode::BackTab, SetupAction::Step(Direction::Up)),
    Plain(KeyCode::Enter, SetupAction::Close(Outcome::Accepted)),
    Plain(KeyCode::Esc, SetupAction::Close(Outcome::Cancelled)),
];
const WIDTH: u16 = 46;
/// The width of the arrow after a choice, with the space before it.
const ARROW_WIDTH: u16 = 2;

const RIVALS: [Rival; 5] = [
    Rival::Friend,
    Rival::Computer(Level::Easy),
    Rival::Computer(Level::Medium),
    Rival::Computer(Level::Hard),
    Rival::Puzzles,
];
const STARTERS: [Option<Player>; 3] = [None, Some(Player::X), Some(Player::O)];
/// The side and the alignment of each square board on offer.
const SQUARE_BOARDS: [(usize, usize); 4] = [(3, 3), (5, 4), (10, 5), (15, 5)];

/// A choice in the first row of the form.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rival {
    Friend,
    Computer(Level),
    Puzzles,
}

/// A row of the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// A friend, the computer or the puzzles.
    Play,
    Lesson,
    Board,
    Match,
    Starter,
    Name(Player),
    Language,
}

impl Field {
    pub const fn label(self) -> Phrase {
        match self {
            Self::Play => Phrase::PlayField,
            Self::Lesson => Phrase::LessonField,
            Self::Board => Phrase::BoardField,
            Self::Match => Phrase::MatchField,
            Self::Starter => Phrase::StarterField,
            Self::Name(Player::X) => Phrase::NameXField,
            Self::Name(Player::O) => Phrase::NameOField,
            Self::Language => Phrase::LanguageField,
        }
    }
}

pub struct Setup {
    pub field: Field,
    pub lang: Lang,
    /// The puzzle to open, if the puzzles are chosen. The draft then stays as it is.
    pub puzzle: Option<u32>,
    progress: Progress,
    /// The series that the form would change. It cannot move on behind a dialog.
    series: Series,
    starter: Starter,
    /// The settings so far, but with the old names. The new ones are in `typed_names`.
    draft: Settings,
    typed_names: [NameField; 2],
    /// O's other name: the friend's while the computer is chosen, and the computer's otherwise.
    absent_name: NameField,
    boards: Vec<Rules>,
}

impl Setup {
    const FIELDS: [Field; 7] = [
        Field::Play,
        Field::Board,
        Field::Match,
        Field::Starter,
        Field::Name(Player::X),
        Field::Name(Player::O),
        Field::Language,
    ];

    pub fn new(session: &Session, lang: Lang) -> Self {
        let (series, settings) = (session.series(), session.series().settings());
        let square = |(side, alignment)| Rules::new(side, side, alignment).ok();
        let mut boards: Vec<Rules> = SQUARE_BOARDS.into_iter().filter_map(square).collect();
        boards.insert(1, Rules::VANISHING);
        if !boards.contains(&settings.rules) {
            boards.push(settings.rules);
        }
        let typed = |name: &Option<_>| NameField::new(name.as_ref());
        Self {
            field: Self::FIELDS[0],
            lang,
            puzzle: session.puzzle_number(),
            progress: session.progress.clone(),
            series: series.clone(),
            starter: Starter::Unchanged,
            draft: settings.clone(),
            typed_names: settings.names.each_ref().map(typed),
            absent_name: NameField::default(),
            boards,
        }
    }

    /// The rows of the form. Puzzles have no settings.
    pub const fn fields(&self) -> &'static [Field] {
        match self.puzzle {
            Some(_) => &[Field::Play, Field::Lesson, Field::Language],
            None => &Self::FIELDS,
        }
    }

    /// The settings as the form stands.
    fn settings(&self) -> Settings {
        Settings {
            names: self.typed_names.each_ref().map(NameField::name),
            ..self.draft.clone()
        }
    }

    pub fn plan(&self) -> Plan {
        Plan::new(&self.series, &self.settings(), self.starter)
    }

    pub const fn typed(&self, player: Player) -> &NameField {
        &self.typed_names[player.index()]
    }

    pub const fn is_in_a_name(&self) -> bool {
        matches!(self.field, Field::Name(_))
    }

    /// What `field` stands at, in words.
    pub fn choice(&self, field: Field) -> String {
        let (text, settings, rules) = (self.lang.text(), self.settings(), self.draft.rules);
        match field {
            Field::Play if self.puzzle.is_some() => text.phrase(Phrase::Puzzles).into(),
            Field::Play => text.opponent(settings.opponent).into(),
            Field::Lesson => puzzles::lesson_progress(text, self.lesson(), &self.progress),
            Field::Board => format!("{}, {}", size(rules), text.rule(rules)),
            Field::Match => text.match_length(settings.wins),
            Field::Starter => match self.plan().starter {
                Some(player) => player.to_string(),
                None => text.phrase(Phrase::Toss).into(),
            },
            Field::Name(player) => text.label(settings.who(player)),
            Field::Language => text.phrase(Phrase::LanguageName).into(),
        }
    }

    /// What to say if the chosen board does not fit in `window`.
    pub fn warning(&self, window: Rect) -> Option<String> {
        let rules = self
            .puzzle
            .map_or(self.draft.rules, |_| self.lesson().rules());
        let Size { width, height } = Screen::size_needed(rules);
        let is_too_big = Screen::fit(window, rules).is_none();
        is_too_big.then(|| self.lang.text().board_too_big(width, height))
    }

    /// The box has a row for each field, and one for the warning or a key.
    pub fn popup(window: Rect) -> Popup {
        Popup::new(window, WIDTH, Self::FIELDS.len() + 1)
    }

    /// The caret in a name, or else the end of the selected field's value.
    pub fn focus(&self, popup: Popup) -> Position {
        let row = length(index_in(self.fields(), self.field));
        let to_the_end = match self.field {
            Field::Name(player) => columns(&self.typed(player).around_the_caret()[1..].concat()),
            _ => 0,
        };
        let end = popup.text.right() - ARROW_WIDTH;
        Position::new(end.saturating_sub(length(to_the_end)), popup.text.y + row)
    }

    /// A click selects a field. On the selected field, it acts as the nearer arrow.
    pub fn click(&mut self, position: Position, popup: Popup) -> Outcome {
        let mut rows = self.fields().iter().copied().zip(popup.text.rows());
        let Some((field, row)) = rows.find(|(_, row)| row.contains(position)) else {
            return Outcome::Ignored;
        };
        let middle = row.right() - ARROW_WIDTH - length(columns(&self.choice(field)) / 2);
        if std::mem::replace(&mut self.field, field) == field {
            self.step(if position.x < middle {
                Direction::Left
            } else {
                Direction::Right
            });
        }
        Outcome::Edited
    }

    pub fn buttons(&self) -> &'static [Button] {
        const CANCEL: Button = (&[KeyCode::Esc], Phrase::Cancel);
        if self.awaits_second_name() {
            &[(&[KeyCode::Enter], Phrase::NameOField), CANCEL]
        } else {
            &[(&[KeyCode::Enter], Phrase::Apply), CANCEL]
        }
    }

    pub fn press(&mut self, key: Key) -> Outcome {
        if self.selected_name().is_some_and(|name| name.press(key)) {
            return Outcome::Edited;
        }
        match key.action(KEYS) {
            Some(SetupAction::Step(direction)) => self.step(direction),
            Some(SetupAction::Close(Outcome::Accepted)) if self.awaits_second_name() => {
                self.field = Field::Name(Player::O);
                return Outcome::MovedOn;
            }
            Some(SetupAction::Close(outcome)) => return outcome,
            None => return Outcome::Ignored,
        }
        Outcome::Edited
    }

    /// Whether Enter goes on to O's name, as in any form. If it closed the set-up, the name that
    /// people type next would run as commands.
    fn awaits_second_name(&self) -> bool {
        self.field == Field::Name(Player::X)
            && self.rival() == Rival::Friend
            && (self.typed(Player::X).is_edited || matches!(self.settings().names, [Some(_), None]))
    }

    /// Up and down go through the fields, left and right through a field's choices.
    fn step(&mut self, direction: Direction) {
        let (down, right) = direction.offset();
        self.field = cycle(self.fields(), self.field, down);
        match self.field {
            _ if right == 0 => {}
            Field::Play => self.choose_rival(cycle(&RIVALS, self.rival(), right)),
            Field::Lesson => {
                let lesson = cycle(&LESSONS.each_ref(), self.lesson(), right);
                self.puzzle = Some(self.progress.next_in(lesson));
            }
            Field::Board => self.draft.rules = cycle(&self.boards, self.draft.rules, right),
            Field::Match => {
                let limited = (1..=Settings::MAX_WINS).map(Some);
                let lengths: Vec<_> = [None].into_iter().chain(limited).collect();
                self.draft.wins = cycle(&lengths, self.draft.wins, right);
            }
            Field::Starter => {
                self.starter = Starter::Chosen(cycle(&STARTERS, self.plan().starter, right));
            }
            Field::Language => self.lang = cycle(&Lang::ALL, self.lang, right),
            Field::Name(_) => {}
        }
    }

    fn lesson(&self) -> &'static Lesson {
        Lesson::of(self.puzzle.unwrap_or_else(|| self.progress.next()))
    }

    fn rival(&self) -> Rival {
        match self.draft.opponent {
            _ if self.puzzle.is_some() => Rival::Puzzles,
            opponent => opponent.map_or(Rival::Friend, Rival::Computer),
        }
    }

    fn choose_rival(&mut self, rival: Rival) {
        let opponent = match rival {
            Rival::Friend => None,
            Rival::Computer(level) => Some(level),
            Rival::Puzzles => self.draft.opponent,
        };
        if opponent.is_some() != self.draft.opponent.is_some() {
            std::mem::swap(&mut self.typed_names[1], &mut self.absent_name);
        }
        self.draft.opponent = opponent;
        self.puzzle = (rival == Rival::Puzzles).then(|| self.progress.next());
    }

    pub fn paste(&mut self, text: &str) -> Outcome {
        let typed = self.selected_name().map(|name| name.type_in(text));
        typed.map_or(Outcome::Ignored, |()| Outcome::Edited)
    }

    const fn selected_name(&mut self) -> Option<&mut NameField> {
        match self.field {
            Field::Name(player) => Some(&mut self.typed_names[player.index()]),
            _ => None,
        }
    }
}

/// The choice that is `steps` places from `current`, going round at the ends of `choices`.
fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, steps: isize) -> T {
    let index = index_in(choices, current) + choices.len();
    choices[index.saturating_add_signed(steps) % choices.len()]
}

fn index_in<T: Copy + PartialEq>(choices: &[T], current: T) -> usize {
    choices.iter().position(|&it| it == current).unwrap_or(0)
}
