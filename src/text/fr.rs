//! The game in French. No sentence agrees with a player's gender, which a name does not tell.
//!
//! The puzzles say "tu" to a child, so no sentence that can come in a puzzle says "vous".

use super::fr_names::{agreeing, does, object, of};
use super::phrase::FRENCH;
use super::{BadLine, Complaint, Naming, Period, Phrase, Text, Word, enumerate, tips};
use crate::engine::coach::{Fault, Impact, Reason, Summary};
use crate::engine::puzzle::{Goal, Tip};
use crate::engine::{Level, Verdict};
use crate::game::{Cell, Player, Rules, Status};
use crate::play::{LineName, Name, NameError, Refusal, Score, Who};

pub struct French;

impl Text for French {
    fn phrase(&self, phrase: Phrase) -> &'static str {
        FRENCH[phrase as usize]
    }

    fn spellings(&self, word: Word) -> &'static [&'static str] {
        match word {
            Word::Undo => &["annuler"],
            Word::Redo => &["rétablir", "refaire"],
            Word::Hint => &["indice"],
            Word::Analyse => &["analyse", "analyser"],
            Word::Board => &["grille"],
            Word::Score => &["score"],
            Word::Card => &["carte"],
            Word::Continue => &["reprendre", "continuer"],
            Word::Delete => &["supprimer", "effacer"],
            Word::Skip => &["passer", "suivant"],
            Word::Help => &["aide"],
            Word::Quit => &["quitter", "sortir"],
            Word::Yes => &["o", "oui"],
            Word::No => &["n"],
            Word::Row => &["ligne"],
            Word::Cell => &["case"],
            Word::Level(Level::Easy) => &["facile"],
            Word::Level(Level::Medium) => &["moyen"],
            Word::Level(Level::Hard) => &["difficile"],
        }
    }

    fn label(&self, who: Who) -> String {
        match who {
            Who::Numbered(number) => format!("Joueur {number}"),
            Who::Computer => "Ordinateur".into(),
            Who::Named(name) => name.into(),
            Who::Namesake(name, mark) => format!("{name} ({mark})"),
        }
    }

    fn labelled(&self, label: &str, value: &str) -> String {
        format!("{label} : {value}")
    }

    fn row_and_column(&self, cell: Cell) -> String {
        format!("ligne {}, colonne {}", cell.row + 1, cell.column + 1)
    }

    /// A bare "en 2" could be a cell or a number of moves, so a sentence always says which.
    fn cell_numbers(&self, numbers: &str, count: usize, _: Naming) -> String {
        format!("case{} {numbers}", if count > 1 { "s" } else { "" })
    }

    fn banner(&self, players: [Who; 2], status: Status) -> String {
        match status {
            Status::Turn(player) => format!("C'est au tour {}", of(players[player.index()])),
            Status::Won(player) => format!("{} gagné.", does(players[player.index()], "a", "ont")),
            Status::Draw => "Match nul.".into(),
        }
    }

    fn won_toss(&self, who: Who) -> String {
        let wins = does(who, "remporte", "remportent");
        let starts = agreeing(who, "commence", "commencent");
        format!("{wins} le tirage au sort et {starts}.")
    }

    fn starts(&self, who: Who) -> String {
        format!("{}.", does(who, "commence", "commencent"))
    }

    fn played(&self, who: Who, cell: &str) -> String {
        format!("{} {cell}.", does(who, "a joué", "ont joué"))
    }

    fn plays(&self, who: Who, cell: &str) -> String {
        format!("{} {cell}.", does(who, "joue", "jouent"))
    }

    fn refusal(&self, refusal: Refusal, naming: Naming) -> String {
        match refusal {
            Refusal::Taken(cell) => match (naming, naming.place(self, cell)) {
                (Naming::RowAndColumn, place) => format!("La case en {place} est déjà prise."),
                (_, number) => format!("La case {number} est déjà prise."),
            },
            Refusal::OffBoard => "Cette case est hors de la grille.".into(),
            Refusal::RoundOver => "La manche est terminée.".into(),
            Refusal::NothingToUndo => "Il n'y a aucun coup à annuler.".into(),
            Refusal::NothingToRedo => "Il n'y a aucun coup à rétablir.".into(),
            Refusal::NothingToRetry => "L'analyse n'a trouvé aucun coup perdant à rejouer.".into(),
            Refusal::AlreadyPractising => "L'entraînement est déjà en cours.".into(),
            Refusal::NoFinishedRound => "On s'entraîne à partir d'une manche finie.".into(),
            Refusal::NoOtherGame => "Aucune autre partie n'est enregistrée.".into(),
            Refusal::NotDeleted => "Cette partie n'a pas pu être effacée.".into(),
            Refusal::NoDigits => "Les chiffres ne servent à jouer que sur la grille 3x3.".into(),
            Refusal::ComputersTurn => "Patience : l'ordinateur réfléchit.".into(),
        }
    }

    fn winning_lines(&self, lines: &[LineName]) -> String {
        let has_both = lines.ends_with(&[LineName::Diagonal, LineName::OtherDiagonal]);
        let names = lines.iter().filter_map(|name| match name {
            LineName::Row(row) => Some(format!("la ligne {}", row + 1)),
            LineName::Column(column) => Some(format!("la colonne {}", column + 1)),
            LineName::Diagonal if has_both => None,
            LineName::OtherDiagonal if has_both => Some("les deux diagonales".into()),
            LineName::Diagonal | LineName::OtherDiagonal => Some("la diagonale".into()),
        });
        format!("Victoire sur {}.", enumerate(names, "et"))
    }

    fn draw(&self, rules: Rules) -> String {
        match rules {
            Rules::VANISHING => format!("Aucun alignement en {} coups.", rules.move_limit()),
            _ => "La grille est pleine.".into(),
        }
    }

    fn moves_left(&self, moves: usize) -> String {
        match moves {
            1 => "Dernier coup avant le match nul.".into(),
            _ => format!("Match nul dans {moves} coups."),
        }
    }

    fn match_point(&self, who: Who) -> String {
        format!("Balle de match pour {}.", object(who))
    }

    fn champion(&self, who: Who, won: u32, lost: u32) -> String {
        let wins = does(who, "remporte", "remportent");
        format!("{wins} le match, {won} à {lost}.")
    }

    fn empty_row(&self, number: usize) -> String {
        format!("La ligne {number} est vide.")
    }

    fn rules(&self, rules: Rules) -> String {
        if rules == Rules::VANISHING {
            return format!(
                "X et O marquent tour à tour une case libre, et gardent trois marques chacun : \
                 à la quatrième, la plus ancienne disparaît. On ne peut pas jouer sur sa case \
                 à ce tour-là. Trois marques alignées gagnent. Sans alignement en {} coups : \
                 match nul.",
                rules.move_limit()
            );
        }
        format!(
            "X et O marquent tour à tour une case libre. On gagne en alignant {} marques en \
             ligne, en colonne ou en diagonale. Grille pleine sans alignement : match nul.",
            rules.alignment()
        )
    }

    fn offer(&self, key: &str, game: &str) -> String {
        format!("Touche {key} pour reprendre : {game}.")
    }

    fn goal(&self, goal: Goal) -> String {
        match goal {
            Goal::WinIn(moves) => format!("X joue et gagne en {}.", self.moves(moves.into())),
            Goal::NotLose => "X joue et ne perd pas.".into(),
        }
    }

    fn tip(&self, tip: Tip) -> &'static str {
        tips::wording(tip).1
    }

    fn solved_count(&self, count: usize, total: Option<usize>) -> String {
        match total {
            Some(total) => format!("{count} sur {total}"),
            None if count < 2 => format!("{count} résolu"),
            None => format!("{count} résolus"),
        }
    }

    fn takes(&self, player: Player, cell: &str) -> String {
        format!("{player} joue en {cell}.")
    }

    fn replies(&self, cell: Cell, naming: Naming) -> String {
        self.takes(Player::O, &naming.all_of(self, &[cell]))
    }

    fn must_block(&self, player: Player, cell: &str) -> String {
        format!("{player} doit bloquer en {cell}.")
    }

    fn reason(&self, reason: Reason) -> &'static str {
        match reason {
            Reason::Wins => "Ce coup gagne.",
            Reason::Blocks => "Ce coup bloque un alignement.",
            Reason::BlocksOneOfSeveral => "Ce coup ne bloque qu'une menace.",
            Reason::MakesFork => "Ce coup crée une double menace.",
            Reason::StopsFork => "Ce coup évite une double menace.",
            Reason::ForcesWin => "Ce coup force la victoire.",
            Reason::HoldsDraw => "Ce coup assure le match nul.",
            Reason::DelaysLoss => "Ce coup retarde la défaite.",
            Reason::CannotBlock => "Aucun coup ne peut bloquer cet alignement.",
            Reason::Threatens => "Ce coup crée une menace, et force la réponse.",
            Reason::PreparesFork => "Ce coup prépare une double menace.",
            Reason::SpoilsLine => "Ce coup casse le meilleur alignement adverse.",
            Reason::ExtendsLine => "Ce coup construit un alignement.",
            Reason::LooksBest => "Ce coup semble le meilleur.",
        }
    }

    fn outlook(&self, verdict: Option<Verdict>) -> String {
        let (outcome, moves) = match verdict {
            Some(Verdict::Win(moves)) => ("victoire", moves),
            Some(Verdict::Draw) => ("match nul", None),
            Some(Verdict::Loss(moves)) => ("défaite", moves),
            None => ("issue inconnue", None),
        };
        match moves {
            None => format!("En jouant au mieux : {outcome}"),
            Some(1) => format!("En jouant au mieux : {outcome} en 1 coup"),
            Some(moves) => format!("En jouant au mieux : {outcome} en {moves} coups"),
        }
    }

    fn blocks(&self, blocked: Player, also_forks: bool) -> String {
        if also_forks {
            format!("Ce coup bloque {blocked} et crée une double menace.")
        } else {
            format!("Ce coup bloque {blocked}.")
        }
    }

    /// The mark goes unnamed, since the sentence before may call its side "L'ordinateur".
    fn threatens(&self, _: Player, cells: &str) -> String {
        format!("Menace en {cells}.")
    }

    fn would_threaten(&self, player: Player, cells: &str) -> String {
        format!("Après ce coup, {player} menacera en {cells}.")
    }

    fn loses(&self, cells: &str) -> String {
        format!("Jouer {cells} fait perdre")
    }

    fn after(&self, cell: Cell, naming: Naming) -> String {
        format!("après {}", naming.cell(self, cell))
    }

    fn winning_reply(&self, reply: &Impact, naming: Naming) -> String {
        let (player, cell) = (reply.player, naming.all_of(self, &[reply.cell]));
        match (reply.wins.is_empty(), reply.is_fork()) {
            (false, _) => format!("{player} joue en {cell} et gagne"),
            (true, true) => format!("{player} joue en {cell} et fait une double menace"),
            (true, false) => format!("{player} joue en {cell} et force la victoire"),
        }
    }

    fn verdict(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Win(Some(moves)) => format!("gagne en {moves}"),
            Verdict::Win(None) => "gagne".into(),
            Verdict::Draw => "match nul".into(),
            Verdict::Loss(Some(moves)) => format!("perdu en {moves}"),
            Verdict::Loss(None) => "perdu".into(),
        }
    }

    fn wins_in(&self, winner: Player, moves: Option<u8>) -> String {
        match moves {
            Some(moves) => format!("{winner} gagne en {moves}"),
            None => format!("{winner} gagne"),
        }
    }

    fn will_win(&self, winner: Player, moves: Option<u8>) -> String {
        match moves {
            Some(moves) => format!("{winner} gagne en {}", self.moves(moves.into())),
            None => self.wins_in(winner, None),
        }
    }

    fn summary(&self, summary: Summary, to_move: Option<Player>) -> String {
        let whose = to_move.map_or(String::new(), |to_move| format!(" de {to_move}"));
        let weaker = format!("Les autres coups{whose} semblent moins bons");
        let equal = format!("D'autres coups{whose} peuvent faire aussi bien");
        match summary {
            Summary::QuickestWins => format!("Aucune victoire{whose} plus rapide n'a été trouvée."),
            Summary::OthersLose => format!("Tous les autres coups{whose} perdent."),
            Summary::AllLose => format!("Tous les coups{whose} perdent."),
            Summary::Promising(0) => format!("{weaker}."),
            Summary::Promising(1) => format!("{weaker}, et l'un perd."),
            Summary::Promising(lost) => format!("{weaker}, et {lost} perdent."),
            Summary::OthersMayDraw(0) => format!("{equal}."),
            Summary::OthersMayDraw(1) => format!("{equal}, mais l'un perd."),
            Summary::OthersMayDraw(lost) => format!("{equal}, mais {lost} perdent."),
        }
    }

    fn move_of(&self, shown: usize, moves: usize) -> String {
        format!("Coup {shown} sur {moves}")
    }

    fn to_play(&self, player: Player) -> String {
        format!("à {player} de jouer")
    }

    fn reviewing(&self, checked: usize, moves: usize) -> String {
        format!("Coups examinés : {checked} sur {moves}...")
    }

    fn mistake(&self, who: Who, cell: &str, fault: Fault) -> String {
        let has = does(who, "a", "ont");
        match fault {
            Fault::Lost => format!("{has} perdu en jouant {cell}."),
            Fault::NoWayOut => format!("Aucune issue pour {} après {cell}.", object(who)),
            Fault::MissedWin => format!("{has} manqué une victoire en jouant {cell}."),
            Fault::PassedUpWin | Fault::DelayedWin => {
                format!("{has} laissé passer une victoire rapide en jouant {cell}.")
            }
            Fault::AllowedWin => format!("{has} offert une victoire en jouant {cell}."),
        }
    }

    fn better_move(&self, cell: &str, leads_to: Option<Verdict>) -> String {
        match leads_to {
            Some(Verdict::Win(_)) => format!("Jouer {cell} menait à la victoire."),
            Some(_) => format!("Jouer {cell} évitait la défaite."),
            None => format!("À tenter : {cell}, qui perd peut-être aussi."),
        }
    }

    fn opponent(&self, level: Option<Level>) -> &'static str {
        match level {
            None => "à deux",
            Some(Level::Easy) => "ordinateur, facile",
            Some(Level::Medium) => "ordinateur, moyen",
            Some(Level::Hard) => "ordinateur, difficile",
        }
    }

    fn rule(&self, rules: Rules) -> String {
        match rules {
            Rules::VANISHING => "3 marques chacun".into(),
            _ => format!("{} à aligner", rules.alignment()),
        }
    }

    fn match_length(&self, wins: Option<u32>) -> String {
        match wins {
            None => "sans limite".into(),
            Some(1) => "en 1 victoire".into(),
            Some(wins) => format!("en {wins} victoires"),
        }
    }

    fn moves(&self, count: usize) -> String {
        format!("{count} coup{}", if count > 1 { "s" } else { "" })
    }

    fn ago(&self, count: u64, period: Period) -> String {
        let (one, several) = match period {
            Period::Minute => ("minute", "minutes"),
            Period::Hour => ("heure", "heures"),
            Period::Day => ("jour", "jours"),
            Period::Month => ("mois", "mois"),
            Period::Year => ("an", "ans"),
        };
        format!("il y a {count} {}", if count > 1 { several } else { one })
    }

    fn score(&self, score: Score) -> String {
        let [x, o] = score.wins;
        let draws = match score.draws {
            0 => String::new(),
            1 => ", avec 1 match nul".into(),
            draws => format!(", avec {draws} matchs nuls"),
        };
        format!("{x} à {o}{draws}.")
    }

    fn board_too_big(&self, columns: u16, rows: u16) -> String {
        format!("Fenêtre requise : {columns}x{rows}.")
    }

    fn size_needed(&self, columns: u16, rows: u16) -> String {
        format!("Taille requise : {columns}x{rows}.")
    }

    fn bad_line(&self, bad_line: BadLine) -> String {
        match bad_line {
            BadLine::NotUnderstood => {
                "Ce n'est ni un nombre ni une commande. Le mot aide donne les commandes.".into()
            }
            BadLine::NoSuchRow(last) => {
                format!("Cette ligne est hors de la grille : les lignes vont de 1 à {last}.")
            }
            BadLine::NoSuchColumn(last) => {
                format!("Cette colonne est hors de la grille : les colonnes vont de 1 à {last}.")
            }
            BadLine::NoSuchCell(last) => {
                format!("Cette case est hors de la grille : les cases vont de 1 à {last}.")
            }
            BadLine::NoSuchGame => "Aucune partie n'a ce numéro : celle-ci continue.".into(),
            BadLine::TooManyNumbers => "Trop de nombres : il faut une ligne et une colonne.".into(),
            BadLine::SeveralCells => "Trop de nombres : il faut un seul numéro de case.".into(),
            BadLine::NotUtf8 => "Cette saisie n'est pas du texte UTF-8.".into(),
            BadLine::TooLong(limit) => {
                format!("Cette saisie est trop longue : la limite est de {limit} octets.")
            }
        }
    }

    fn unknown_argument(&self, word: &str, similar: Option<String>) -> String {
        match similar {
            Some(flag) => format!("argument inconnu : \"{word}\". Vouliez-vous dire {flag} ?"),
            None => format!("argument inconnu : \"{word}\". --help affiche les options."),
        }
    }

    fn complaint(&self, complaint: &Complaint) -> String {
        match complaint {
            Complaint::ChangesSavedGame => {
                "cette option changerait la partie reprise par --continue.".into()
            }
            Complaint::ChangesPuzzle => "cette option décrit une autre partie que --puzzle.".into(),
            Complaint::Only3x3 => "cette règle ne vaut que sur la grille 3x3.".into(),
            Complaint::NeedsValue => "il manque la valeur.".into(),
            Complaint::TakesNoValue => "cette option ne prend pas de valeur.".into(),
            Complaint::NotUtf8 => "la valeur n'est pas du texte UTF-8.".into(),
            Complaint::Unquoted(value) => {
                format!("mettez la valeur entre guillemets, comme \"{value}\".")
            }
            Complaint::Alignment(board) => format!(
                "donnez un entier de {} à {}, ou agrandissez la grille {}x{} avec --board.",
                Rules::MIN_SIDE,
                board.rows().max(board.columns()),
                board.columns(),
                board.rows()
            ),
            Complaint::NotAmong(values) => format!("les choix sont {values}."),
            Complaint::NotInRange(min, max) => format!("donnez un entier de {min} à {max}."),
            Complaint::MalformedBoard => format!(
                "donnez les colonnes puis les lignes, de {} à {}, comme 7x6.",
                Rules::MIN_SIDE,
                Rules::MAX_SIDE
            ),
            Complaint::NameCount => {
                "donnez deux noms séparés par une virgule, comme \"Ada,Bob\".".into()
            }
            Complaint::MalformedScore(max) => {
                format!("donnez trois nombres de 0 à {max}, comme \"2,1,0\".")
            }
            Complaint::MatchAlreadyWon => "avec ce score, le match est déjà gagné.".into(),
            Complaint::MalformedMove(number) => {
                format!("le coup {number} doit être une ligne et une colonne, comme \"2,3\".")
            }
            Complaint::IllegalMove(number, refusal, naming) => {
                let why = self.refusal(*refusal, *naming);
                format!("le coup {number} est impossible. {why}")
            }
            Complaint::CellNumbers(moves) => {
                format!(
                    "un coup est une ligne et une colonne, pas un numéro de case : \"{moves}\"."
                )
            }
            Complaint::Name(NameError::Empty) => "un nom ne peut pas être vide.".into(),
            Complaint::Name(NameError::TooWide) => {
                format!("un nom ne peut pas dépasser {} colonnes.", Name::MAX_WIDTH)
            }
            Complaint::Name(NameError::TooLong) => {
                format!("un nom ne peut pas dépasser {} octets.", Name::MAX_BYTES)
            }
            Complaint::Name(NameError::Control) => {
                "un nom ne peut pas contenir de caractère de contrôle.".into()
            }
        }
    }
}
