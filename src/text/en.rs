//! The game in English.

use super::phrase::ENGLISH;
use super::{BadLine, Complaint, Naming, Period, Phrase, Text, Word, enumerate, tips};
use crate::engine::coach::{Fault, Impact, Reason, Summary};
use crate::engine::puzzle::{Goal, Tip};
use crate::engine::{Level, Verdict};
use crate::game::{Cell, Player, Rules, Status};
use crate::play::{LineName, Name, NameError, Refusal, Score, Who};

pub struct English;

impl Text for English {
    fn phrase(&self, phrase: Phrase) -> &'static str {
        ENGLISH[phrase as usize]
    }

    fn spellings(&self, word: Word) -> &'static [&'static str] {
        match word {
            Word::Undo => &["undo", "u"],
            Word::Redo => &["redo", "r"],
            Word::Hint => &["hint", "i"],
            Word::Analyse => &["analyse", "analyze", "analysis", "a"],
            Word::Board => &["board"],
            Word::Score => &["score"],
            Word::Card => &["card"],
            Word::Continue => &["continue"],
            Word::Delete => &["delete"],
            Word::Skip => &["skip", "next", "n"],
            Word::Help => &["help", "?"],
            Word::Quit => &["quit", "exit", "q"],
            Word::Yes => &["y", "yes"],
            Word::No => &["n"],
            Word::Row => &["row"],
            Word::Cell => &["cell"],
            Word::Level(Level::Easy) => &["easy"],
            Word::Level(Level::Medium) => &["medium"],
            Word::Level(Level::Hard) => &["hard"],
        }
    }

    fn label(&self, who: Who) -> String {
        match who {
            Who::Computer => "Computer".into(),
            _ => subject(who),
        }
    }

    fn labelled(&self, label: &str, value: &str) -> String {
        format!("{label}: {value}")
    }

    fn row_and_column(&self, cell: Cell) -> String {
        format!("row {}, column {}", cell.row + 1, cell.column + 1)
    }

    /// A bare "from 5" will do under a numbered grid, but a listener would hear a number of moves.
    fn cell_numbers(&self, numbers: &str, count: usize, naming: Naming) -> String {
        match naming {
            Naming::Digit => numbers.into(),
            _ => format!("cell{} {numbers}", if count > 1 { "s" } else { "" }),
        }
    }

    fn banner(&self, players: [Who; 2], status: Status) -> String {
        match status {
            Status::Turn(player) => format!("{}'s turn", subject(players[player.index()])),
            Status::Won(player) => format!("{} wins.", subject(players[player.index()])),
            Status::Draw => "Draw.".into(),
        }
    }

    fn won_toss(&self, who: Who) -> String {
        format!("{} won the toss and starts.", subject(who))
    }

    fn starts(&self, who: Who) -> String {
        format!("{} starts.", subject(who))
    }

    fn played(&self, who: Who, cell: &str) -> String {
        format!("{} played {cell}.", subject(who))
    }

    fn plays(&self, who: Who, cell: &str) -> String {
        format!("{} plays {cell}.", subject(who))
    }

    fn refusal(&self, refusal: Refusal, naming: Naming) -> String {
        match refusal {
            Refusal::Taken(cell) => match (naming, naming.place(self, cell)) {
                (Naming::RowAndColumn, place) => format!("The cell at {place} is already taken."),
                (_, number) => format!("Cell {number} is already taken."),
            },
            Refusal::OffBoard => "That cell is off the board.".into(),
            Refusal::RoundOver => "The round is over.".into(),
            Refusal::NothingToUndo => "There is no move to undo.".into(),
            Refusal::NothingToRedo => "There is no move to redo.".into(),
            Refusal::NothingToRetry => "The review found no losing move to go back to.".into(),
            Refusal::AlreadyPractising => "This is a practice already.".into(),
            Refusal::NoFinishedRound => "Practice starts from a finished round.".into(),
            Refusal::NoOtherGame => "There is no other saved game.".into(),
            Refusal::NotDeleted => "That game could not be deleted.".into(),
            Refusal::NoDigits => "Digits play on 3x3 only.".into(),
            Refusal::ComputersTurn => "Wait: the computer is thinking.".into(),
        }
    }

    fn winning_lines(&self, lines: &[LineName]) -> String {
        let has_both = lines.ends_with(&[LineName::Diagonal, LineName::OtherDiagonal]);
        let names = lines.iter().filter_map(|name| match name {
            LineName::Row(row) => Some(format!("row {}", row + 1)),
            LineName::Column(column) => Some(format!("column {}", column + 1)),
            LineName::Diagonal if has_both => None,
            LineName::OtherDiagonal if has_both => Some("both diagonals".into()),
            LineName::Diagonal | LineName::OtherDiagonal => Some("the diagonal".into()),
        });
        format!("Won on {}.", enumerate(names, "and"))
    }

    fn draw(&self, rules: Rules) -> String {
        match rules {
            Rules::VANISHING => format!("No line in {} moves.", rules.move_limit()),
            _ => "The grid is full.".into(),
        }
    }

    fn moves_left(&self, moves: usize) -> String {
        match moves {
            1 => "Last move before a draw.".into(),
            _ => format!("{moves} moves left before a draw."),
        }
    }

    fn match_point(&self, who: Who) -> String {
        match who {
            Who::Computer => "Match point for the computer.".into(),
            _ => format!("Match point for {}.", subject(who)),
        }
    }

    fn champion(&self, who: Who, won: u32, lost: u32) -> String {
        format!("{} wins the match, {won} to {lost}.", subject(who))
    }

    fn empty_row(&self, number: usize) -> String {
        format!("Row {number} is empty.")
    }

    fn rules(&self, rules: Rules) -> String {
        if rules == Rules::VANISHING {
            return format!(
                "X and O take turns to mark a free cell, and keep three marks each: with a fourth, \
                 their oldest vanishes. Its cell is still taken while they choose. Three in a line \
                 win. With no line after {} moves, it is a draw.",
                rules.move_limit()
            );
        }
        format!(
            "X and O take turns to mark a free cell. The first to line up {} marks \
             in a row, a column or a diagonal wins. A full grid without a line is a draw.",
            rules.alignment()
        )
    }

    fn offer(&self, key: &str, game: &str) -> String {
        format!("{key} continues {game}.")
    }

    fn goal(&self, goal: Goal) -> String {
        match goal {
            Goal::WinIn(moves) => format!("X to play and win in {moves}."),
            Goal::NotLose => "X to play and not lose.".into(),
        }
    }

    fn tip(&self, tip: Tip) -> &'static str {
        tips::wording(tip).0
    }

    fn solved_count(&self, count: usize, total: Option<usize>) -> String {
        match total {
            Some(total) => format!("{count} of {total}"),
            None => format!("{count} done"),
        }
    }

    fn takes(&self, player: Player, cell: &str) -> String {
        format!("{player} takes {cell}.")
    }

    fn replies(&self, cell: Cell, naming: Naming) -> String {
        self.plays(Who::Computer, &naming.cell(self, cell))
    }

    fn must_block(&self, player: Player, cell: &str) -> String {
        format!("{player} must block at {cell}.")
    }

    fn reason(&self, reason: Reason) -> &'static str {
        match reason {
            Reason::Wins => "It wins.",
            Reason::Blocks => "It blocks a line.",
            Reason::BlocksOneOfSeveral => "It blocks one threat, not all.",
            Reason::MakesFork => "It makes a fork: two threats.",
            Reason::StopsFork => "It stops a fork.",
            Reason::ForcesWin => "It leads to a forced win.",
            Reason::HoldsDraw => "It holds the draw.",
            Reason::DelaysLoss => "It only delays the loss.",
            Reason::CannotBlock => "No move can block this line.",
            Reason::Threatens => "It makes a threat that forces the reply.",
            Reason::PreparesFork => "It prepares a fork.",
            Reason::SpoilsLine => "It spoils the opponent's best line.",
            Reason::ExtendsLine => "It builds a line.",
            Reason::LooksBest => "It looks the most promising.",
        }
    }

    fn outlook(&self, verdict: Option<Verdict>) -> String {
        let (outcome, moves) = match verdict {
            Some(Verdict::Win(moves)) => ("a win", moves),
            Some(Verdict::Draw) => ("a draw", None),
            Some(Verdict::Loss(moves)) => ("a loss", moves),
            None => ("unknown", None),
        };
        match moves {
            None => format!("Best play from here: {outcome}"),
            Some(1) => format!("Best play from here: {outcome} in 1 move"),
            Some(moves) => format!("Best play from here: {outcome} in {moves} moves"),
        }
    }

    fn blocks(&self, blocked: Player, also_forks: bool) -> String {
        let fork = if also_forks { ", and makes a fork" } else { "" };
        format!("It blocks {blocked}{fork}.")
    }

    fn threatens(&self, player: Player, cells: &str) -> String {
        format!("{player} threatens {cells}.")
    }

    fn would_threaten(&self, player: Player, cells: &str) -> String {
        format!("{player} would then threaten {cells}.")
    }

    fn loses(&self, cells: &str) -> String {
        format!("Playing {cells} loses")
    }

    fn after(&self, cell: Cell, naming: Naming) -> String {
        format!("after {}", naming.all_of(self, &[cell]))
    }

    fn winning_reply(&self, reply: &Impact, naming: Naming) -> String {
        let (player, cell) = (reply.player, naming.all_of(self, &[reply.cell]));
        match (reply.wins.is_empty(), reply.is_fork()) {
            (false, _) => format!("{player} wins at {cell}"),
            (true, true) => format!("{player} forks at {cell}"),
            (true, false) => format!("{player} forces a win from {cell}"),
        }
    }

    fn verdict(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Win(Some(moves)) => format!("win in {moves}"),
            Verdict::Win(None) => "win".into(),
            Verdict::Draw => "draw".into(),
            Verdict::Loss(Some(moves)) => format!("loss in {moves}"),
            Verdict::Loss(None) => "loss".into(),
        }
    }

    fn wins_in(&self, winner: Player, moves: Option<u8>) -> String {
        match moves {
            Some(moves) => format!("{winner} wins in {moves}"),
            None => format!("{winner} wins"),
        }
    }

    fn will_win(&self, winner: Player, moves: Option<u8>) -> String {
        self.wins_in(winner, moves)
    }

    fn summary(&self, summary: Summary, to_move: Option<Player>) -> String {
        let whose = to_move.map_or(String::new(), |to_move| format!(" for {to_move}"));
        let weaker = format!("The other moves look weaker{whose}");
        let equal = format!("Other moves may do as well{whose}");
        match summary {
            Summary::QuickestWins => format!("No quicker win was found{whose}."),
            Summary::OthersLose => format!("Every other move loses{whose}."),
            Summary::AllLose => format!("Every move loses{whose}."),
            Summary::Promising(0) => format!("{weaker}."),
            Summary::Promising(1) => format!("{weaker}, and one loses."),
            Summary::Promising(lost) => format!("{weaker}, and {lost} lose."),
            Summary::OthersMayDraw(0) => format!("{equal}."),
            Summary::OthersMayDraw(1) => format!("{equal}, but one loses."),
            Summary::OthersMayDraw(lost) => format!("{equal}, but {lost} lose."),
        }
    }

    fn move_of(&self, shown: usize, moves: usize) -> String {
        format!("Move {shown} of {moves}")
    }

    fn to_play(&self, player: Player) -> String {
        format!("{player} to play")
    }

    fn reviewing(&self, checked: usize, moves: usize) -> String {
        format!("Reviewing: {checked} of {moves} moves...")
    }

    fn mistake(&self, who: Who, cell: &str, fault: Fault) -> String {
        let who = subject(who);
        match fault {
            Fault::Lost => format!("{who} lost it with {cell}."),
            Fault::NoWayOut => format!("{who} had no way out after {cell}."),
            Fault::MissedWin => format!("{who} missed a win by playing {cell}."),
            Fault::PassedUpWin | Fault::DelayedWin => {
                format!("{who} passed up a quick win by playing {cell}.")
            }
            Fault::AllowedWin => format!("{who} allowed a win by playing {cell}."),
        }
    }

    fn better_move(&self, cell: &str, leads_to: Option<Verdict>) -> String {
        match leads_to {
            Some(Verdict::Win(_)) => format!("Playing {cell} would have won."),
            Some(_) => format!("Playing {cell} would have held."),
            None => format!("The better try, {cell}, may lose too."),
        }
    }

    fn opponent(&self, level: Option<Level>) -> &'static str {
        match level {
            None => "a friend",
            Some(Level::Easy) => "computer, easy",
            Some(Level::Medium) => "computer, medium",
            Some(Level::Hard) => "computer, hard",
        }
    }

    fn rule(&self, rules: Rules) -> String {
        match rules {
            Rules::VANISHING => "three marks each".into(),
            _ => format!("{} in a row", rules.alignment()),
        }
    }

    fn match_length(&self, wins: Option<u32>) -> String {
        wins.map_or("no limit".into(), |wins| format!("first to {wins}"))
    }

    fn moves(&self, count: usize) -> String {
        format!("{count} move{}", if count == 1 { "" } else { "s" })
    }

    fn ago(&self, count: u64, period: Period) -> String {
        let unit = match period {
            Period::Minute => "minute",
            Period::Hour => "hour",
            Period::Day => "day",
            Period::Month => "month",
            Period::Year => "year",
        };
        format!("{count} {unit}{} ago", if count == 1 { "" } else { "s" })
    }

    fn score(&self, score: Score) -> String {
        let [x, o] = score.wins;
        let draws = match score.draws {
            0 => String::new(),
            1 => ", with 1 draw".into(),
            draws => format!(", with {draws} draws"),
        };
        format!("{x} to {o}{draws}.")
    }

    fn board_too_big(&self, columns: u16, rows: u16) -> String {
        format!("Needs a window of {columns}x{rows}.")
    }

    fn size_needed(&self, columns: u16, rows: u16) -> String {
        format!("The game needs {columns}x{rows}.")
    }

    fn bad_line(&self, bad_line: BadLine) -> String {
        match bad_line {
            BadLine::NotUnderstood => {
                "That is neither a number nor a command. Type help for the commands.".into()
            }
            BadLine::NoSuchRow(last) => {
                format!("That row is off the board: rows go from 1 to {last}.")
            }
            BadLine::NoSuchColumn(last) => {
                format!("That column is off the board: columns go from 1 to {last}.")
            }
            BadLine::NoSuchCell(last) => {
                format!("That cell is off the board: cells go from 1 to {last}.")
            }
            BadLine::NoSuchGame => "No game has that number, so this one goes on.".into(),
            BadLine::TooManyNumbers => "Too many numbers: a move is one row and one column.".into(),
            BadLine::SeveralCells => "Too many numbers: a move is one cell number.".into(),
            BadLine::NotUtf8 => "That line is not UTF-8 text.".into(),
            BadLine::TooLong(limit) => {
                format!("That line is too long: the limit is {limit} bytes.")
            }
        }
    }

    fn unknown_argument(&self, word: &str, similar: Option<String>) -> String {
        match similar {
            Some(flag) => format!("unexpected argument \"{word}\". Did you mean {flag}?"),
            None => format!("unexpected argument \"{word}\". --help lists the options."),
        }
    }

    fn complaint(&self, complaint: &Complaint) -> String {
        match complaint {
            Complaint::ChangesSavedGame => {
                "it would change the game, so it cannot go with --continue.".into()
            }
            Complaint::ChangesPuzzle => {
                "it describes another game, so it cannot go with --puzzle.".into()
            }
            Complaint::Only3x3 => "three marks each is for 3x3 only.".into(),
            Complaint::NeedsValue => "its value is missing.".into(),
            Complaint::TakesNoValue => "it takes no value.".into(),
            Complaint::NotUtf8 => "its value is not UTF-8 text.".into(),
            Complaint::Unquoted(value) => {
                format!("put quotes around a value with spaces, as in \"{value}\".")
            }
            Complaint::Alignment(board) => format!(
                "give a whole number from {} to {}, or a larger --board than {}x{}.",
                Rules::MIN_SIDE,
                board.rows().max(board.columns()),
                board.columns(),
                board.rows()
            ),
            Complaint::NotAmong(values) => format!("the choices are {values}."),
            Complaint::NotInRange(min, max) => format!("give a whole number from {min} to {max}."),
            Complaint::MalformedBoard => format!(
                "give columns by rows, each from {} to {}, as in 7x6.",
                Rules::MIN_SIDE,
                Rules::MAX_SIDE
            ),
            Complaint::NameCount => {
                "give two names with a comma between, as in \"Ada,Bob\".".into()
            }
            Complaint::MalformedScore(max) => {
                format!("give three numbers from 0 to {max}, as in \"2,1,0\".")
            }
            Complaint::MatchAlreadyWon => "with this score the match is already won.".into(),
            Complaint::MalformedMove(number) => {
                format!("move {number} is not a row and a column, as in \"2,3\".")
            }
            Complaint::IllegalMove(number, refusal, naming) => {
                let why = self.refusal(*refusal, *naming);
                format!("move {number} is illegal. {why}")
            }
            Complaint::CellNumbers(moves) => {
                format!("give a row and a column for each move, not cell numbers: \"{moves}\".")
            }
            Complaint::Name(NameError::Empty) => "a name cannot be empty.".into(),
            Complaint::Name(NameError::TooWide) => {
                format!("a name cannot be wider than {} columns.", Name::MAX_WIDTH)
            }
            Complaint::Name(NameError::TooLong) => {
                format!("a name cannot be over {} bytes.", Name::MAX_BYTES)
            }
            Complaint::Name(NameError::Control) => "a name cannot hold a control character.".into(),
        }
    }
}

/// A player at the start of a sentence.
fn subject(who: Who) -> String {
    match who {
        Who::Numbered(number) => format!("Player {number}"),
        Who::Computer => "The computer".into(),
        Who::Named(name) => name.into(),
        Who::Namesake(name, mark) => format!("{name} ({mark})"),
    }
}
