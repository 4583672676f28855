//! The game in French. No sentence agrees with a player's gender, which a name does not tell.

use super::{BadLine, Caption, Complaint, Control, Field, Flag, Misuse, Phrase, Text, Usage, Word};
use crate::engine::coach::{Hint, Reason};
use crate::engine::{Level, Verdict};
use crate::game::{Cell, Player, Rules, Status};
use crate::series::{Name, NameError, Notice, Refusal, Review, Settings, Who};

pub struct French;

impl Text for French {
    fn phrase(&self, phrase: Phrase) -> &'static str {
        match phrase {
            Phrase::About => "Le morpion, à deux sur un clavier. En jeu, ? affiche les touches.",
            Phrase::Usage => "Utilisation :",
            Phrase::Options => "Options :",
            Phrase::Draws => "Nuls",
            Phrase::HelpTitle => "Comment jouer",
            Phrase::AbandonRound => "Abandonner cette manche ?\nElle ne comptera pas.",
            Phrase::WindowTooSmall => "Fenêtre trop petite.",
            Phrase::EnterKey => "Entrée",
            Phrase::SpaceKey => "Espace",
            Phrase::EscapeKey => "Échap",
            Phrase::ShiftKey => "Maj",
            Phrase::Yes => "oui",
            Phrase::No => "non",
            Phrase::Scroll => "suite",
            Phrase::Close => "fermer",
            Phrase::ToResume => "Pour reprendre cette partie :",
            Phrase::RowPrompt => "Ligne : ",
            Phrase::ColumnPrompt => "Colonne : ",
            Phrase::CellPrompt => "Case : ",
            Phrase::HowToTypeAMove => {
                "Tapez une ligne puis une colonne, ou les deux à la fois : 2 3"
            }
            Phrase::HowToTypeACell => "Tapez le numéro d'une case libre.",
            Phrase::Commands => {
                "À tout moment : annuler, rétablir, indice, analyse, aide, quitter."
            }
            Phrase::InputEnded => "l'entrée s'est terminée avant la fin de la partie.",
            Phrase::Thinking => "L'entraîneur réfléchit...",
            Phrase::Legend => "+N gagne en N, -N perd, = nul",
            Phrase::ToTryAgain => "Pour réessayer à partir de là :",
            Phrase::SetupTitle => "Réglages",
            Phrase::Apply => "ok",
            Phrase::Cancel => "annuler",
            Phrase::LanguageName => "français",
        }
    }

    fn label(&self, who: Who) -> String {
        match who {
            Who::Numbered(number) => format!("Joueur {number}"),
            Who::Computer => "Ordinateur".into(),
            Who::Named(name) => name.into(),
        }
    }

    fn cell(&self, cell: Cell) -> String {
        format!("ligne {}, colonne {}", cell.row + 1, cell.column + 1)
    }

    fn cell_number(&self, number: &str) -> String {
        format!("C'est la case {number}.")
    }

    fn banner(&self, settings: &Settings, status: Status) -> String {
        match status {
            Status::Turn(player) => format!("C'est au tour {}", of(settings.who(player))),
            Status::Won(player) => format!("{} a gagné.", subject(settings.who(player))),
            Status::Draw => "Match nul.".into(),
        }
    }

    fn notice(&self, settings: &Settings, notice: Notice) -> String {
        let name = |player| subject(settings.who(player));
        match notice {
            Notice::WonToss(player) => {
                format!("{} remporte le tirage au sort et commence.", name(player))
            }
            Notice::Starts(player) => format!("{} commence.", name(player)),
            Notice::Played(player, cell) if settings.is_computer(player) => {
                format!("{} joue {}.", name(player), self.cell(cell))
            }
            Notice::Played(player, cell) => {
                format!("{} a joué {}.", name(player), self.cell(cell))
            }
            Notice::Undone(cell) => format!("Coup annulé : {}.", self.cell(cell)),
        }
    }

    fn refusal(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Taken(cell) => {
                format!("La case {} est déjà prise.", self.cell(cell))
            }
            Refusal::OffBoard => "Cette case est hors de la grille.".into(),
            Refusal::RoundOver => "La manche est terminée.".into(),
            Refusal::NothingToUndo => "Il n'y a aucun coup à annuler.".into(),
            Refusal::NothingToRedo => "Il n'y a aucun coup à rétablir.".into(),
            Refusal::NothingToRetry => "Il n'y a aucun coup perdant à rejouer.".into(),
            Refusal::ComputersTurn => "Patience : l'ordinateur réfléchit.".into(),
        }
    }

    fn champion(&self, who: Who, won: u32, lost: u32) -> String {
        format!("{} remporte le match, {won} à {lost}.", subject(who))
    }

    fn rules(&self, rules: Rules) -> String {
        format!(
            "X et O marquent tour à tour une case libre. Pour gagner, alignez {} marques en \
             ligne, en colonne ou en diagonale. Grille pleine sans alignement : match nul.",
            rules.alignment()
        )
    }

    fn hint(&self, hint: Hint) -> String {
        let reason = match hint.reason {
            Reason::Wins => "Ce coup gagne.",
            Reason::Blocks => "Ce coup bloque un alignement.",
            Reason::BlocksOneOfSeveral => "Ce coup ne bloque pas tout.",
            Reason::MakesFork => "Ce coup crée deux menaces.",
            Reason::StopsFork => "Ce coup pare une fourchette.",
            Reason::ForcesWin => "Ce coup force la victoire.",
            Reason::HoldsDraw => "Ce coup assure le nul.",
            Reason::DelaysLoss => "Ce coup retarde la défaite.",
            Reason::LooksBest => "Ce coup semble le meilleur.",
        };
        format!("Indice : {}. {reason}", self.cell(hint.cell))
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

    fn verdict(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Win(Some(moves)) => format!("gagne en {moves}"),
            Verdict::Win(None) => "gagne".into(),
            Verdict::Draw => "nul".into(),
            Verdict::Loss(Some(moves)) => format!("perd en {moves}"),
            Verdict::Loss(None) => "perd".into(),
        }
    }

    fn review(&self, review: Review) -> String {
        let Review::Blunder(blunder) = review else {
            return "Face au meilleur jeu, cette manche était perdue d'avance.".into();
        };
        let (played, better) = (self.cell(blunder.played), self.cell(blunder.better));
        let advice = if blunder.proved {
            "Il fallait"
        } else {
            "Mieux valait"
        };
        format!(
            "Coup {} perdant : {played}. {advice} {better}.",
            blunder.moves_before + 1
        )
    }

    fn field(&self, field: Field) -> &'static str {
        match field {
            Field::Opponent => "Contre",
            Field::Board => "Grille",
            Field::Match => "Match",
            Field::Name(Player::X) => "Nom X",
            Field::Name(Player::O) => "Nom O",
            Field::Language => "Langue",
        }
    }

    fn opponent(&self, level: Option<Level>) -> &'static str {
        match level {
            None => "une personne",
            Some(Level::Easy) => "l'ordi, facile",
            Some(Level::Medium) => "l'ordi, moyen",
            Some(Level::Hard) => "l'ordi, difficile",
        }
    }

    fn board(&self, rules: Rules) -> String {
        format!(
            "{}x{}, {} alignés",
            rules.columns(),
            rules.rows(),
            rules.alignment()
        )
    }

    fn match_length(&self, wins: Option<u32>) -> String {
        match wins {
            None => "sans limite".into(),
            Some(1) => "en 1 victoire".into(),
            Some(wins) => format!("en {wins} victoires"),
        }
    }

    fn control(&self, control: Control) -> Caption {
        let (short, long) = match control {
            Control::Move => ("bouger", "déplacer le curseur"),
            Control::Jump => ("sauter", "sauter plusieurs cases"),
            Control::Play => ("jouer", "jouer la case du curseur, ou cliquer une case"),
            Control::PlayNumber => ("jouer", "jouer la case de ce numéro"),
            Control::Undo => ("annuler", "annuler un coup"),
            Control::Redo => ("rétablir", "rétablir un coup"),
            Control::NextRound => ("manche suivante", "passer à la manche suivante"),
            Control::Hint => ("indice", "suggérer un meilleur coup, et dire pourquoi"),
            Control::Analyse => ("analyse", "montrer où mène chaque coup, ou l'erreur"),
            Control::TryAgain => ("réessayer", "revenir au coup qui a perdu la manche"),
            Control::Setup => ("réglages", "régler adversaire, grille, match, noms, langue"),
            Control::Help => ("aide", "afficher cette aide"),
            Control::Repaint => ("redessiner", "redessiner l'écran"),
            Control::Suspend => ("suspendre", "suspendre le jeu ; fg le reprend"),
            Control::Quit => ("quitter", "quitter"),
        };
        Caption { short, long }
    }

    fn size_needed(&self, columns: u16, rows: u16) -> String {
        format!("Il faut {columns}x{rows}.")
    }

    fn bad_line(&self, bad_line: BadLine) -> String {
        match bad_line {
            BadLine::NotUnderstood => {
                "Ce n'est ni un nombre ni une commande. Au besoin, tapez aide.".into()
            }
            BadLine::NoSuchRow(last) => {
                format!("Cette ligne est hors de la grille : choisissez de 1 à {last}.")
            }
            BadLine::NoSuchColumn(last) => {
                format!("Cette colonne est hors de la grille : choisissez de 1 à {last}.")
            }
            BadLine::NoSuchCell(last) => {
                format!("Cette case est hors de la grille : choisissez de 1 à {last}.")
            }
            BadLine::TooManyNumbers => "Trop de nombres : il faut une ligne et une colonne.".into(),
            BadLine::SeveralCells => "Trop de nombres : il faut un seul numéro de case.".into(),
            BadLine::NotUtf8 => "Cette saisie n'est pas du texte UTF-8.".into(),
            BadLine::TooLong(limit) => {
                format!("Cette saisie est trop longue : la limite est de {limit} octets.")
            }
        }
    }

    fn spellings(&self, word: Word) -> &'static [&'static str] {
        match word {
            Word::Undo => &["annuler"],
            Word::Redo => &["rétablir", "refaire"],
            Word::Hint => &["indice"],
            Word::Analyse => &["analyse", "analyser"],
            Word::Help => &["aide"],
            Word::Quit => &["quitter", "sortir"],
            Word::Yes => &["o"],
            Word::No => &["n"],
            Word::Row => &["ligne"],
            Word::Cell => &["case"],
            Word::Level(Level::Easy) => &["facile"],
            Word::Level(Level::Medium) => &["moyen"],
            Word::Level(Level::Hard) => &["difficile"],
        }
    }

    fn flag(&self, flag: Flag) -> Usage {
        let (value, purpose) = match flag {
            Flag::Vs => (
                "NIVEAU",
                "Affronter l'ordinateur : facile, moyen ou difficile",
            ),
            Flag::Board => ("LxH", "Jouer sur L colonnes et H lignes, de 3 à 19"),
            Flag::Align => ("K", "Gagner avec K marques alignées, de 3 au grand côté"),
            Flag::Names => ("NOM,NOM", "Nommer les joueurs, par exemple \"Ada,Bob\""),
            Flag::Wins => ("N", "Jouer un match en N manches gagnantes"),
            Flag::First => ("1|2", "Choisir qui commence, sans tirage au sort"),
            Flag::Moves => (
                "LISTE",
                "Jouer d'abord ces coups : \"2,2 1,1\" (ligne,colonne)",
            ),
            Flag::Score => (
                "X,O,NULS",
                "Partir de ce score : victoires de X, de O, nuls",
            ),
            Flag::Seed => ("N", "Rendre le hasard reproductible"),
            Flag::Lang => ("en|fr", "Choisir la langue, au lieu de celle du système"),
            Flag::Ascii => ("", "Dessiner le plein écran en ASCII seul"),
            Flag::Plain => ("", "Jouer par questions et réponses, ligne à ligne"),
            Flag::Ask => (
                "row|cell",
                "Jouer ligne à ligne, par coordonnées ou par numéros",
            ),
            Flag::Help => ("", "Afficher cette aide"),
            Flag::Version => ("", "Afficher la version"),
        };
        Usage { value, purpose }
    }

    fn misuse(&self, misuse: &Misuse) -> String {
        match misuse {
            Misuse::Unknown(word, None) => {
                format!("argument inconnu : {word:?}. --help affiche les options.")
            }
            Misuse::Unknown(word, Some(flag)) => {
                format!("argument inconnu : {word:?}. Vouliez-vous dire {flag} ?")
            }
            Misuse::Of(flag, complaint) => format!("{flag} : {}", self.complaint(complaint)),
        }
    }

    fn complaint(&self, complaint: &Complaint) -> String {
        match complaint {
            Complaint::NeedsValue => "il manque la valeur.".into(),
            Complaint::TakesNoValue => "cette option ne prend pas de valeur.".into(),
            Complaint::NotUtf8 => "la valeur n'est pas du texte UTF-8.".into(),
            Complaint::Unquoted(value) => {
                format!("mettez la valeur entre guillemets, comme {value:?}.")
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
            Complaint::IllegalMove(number, refusal) => {
                format!("le coup {number} est illégal. {}", self.refusal(*refusal))
            }
            Complaint::Name(NameError::Empty) => "un nom ne peut pas être vide.".into(),
            Complaint::Name(NameError::TooWide) => {
                format!("un nom ne peut pas dépasser {} colonnes.", Name::MAX_WIDTH)
            }
            Complaint::Name(NameError::Control) => {
                "un nom ne peut pas contenir de caractère de contrôle.".into()
            }
        }
    }
}

/// A player at the start of a sentence.
fn subject(who: Who) -> String {
    match who {
        Who::Numbered(number) => format!("Le joueur {number}"),
        Who::Computer => "L'ordinateur".into(),
        Who::Named(name) => name.into(),
    }
}

/// A player after "de", which contracts or elides.
fn of(who: Who) -> String {
    match who {
        Who::Numbered(number) => format!("du joueur {number}"),
        Who::Computer => "de l'ordinateur".into(),
        Who::Named(name) if starts_with_vowel_sound(name) => format!("d'{name}"),
        Who::Named(name) => format!("de {name}"),
    }
}

/// Spelling does not settle H and Y, so this follows the common first names:
/// d'Hélène and d'Hugo but de Hans, d'Yves but de Yann.
fn starts_with_vowel_sound(name: &str) -> bool {
    let is_vowel = |letter| "aàáâäåæeéèêëiíîïoóôöøœuùúûü".contains(letter);
    let mut letters = name.chars().flat_map(char::to_lowercase);
    match (letters.next(), letters.next()) {
        (Some('h'), Some(second)) => second != 'a' && is_vowel(second),
        (Some('y'), Some(second)) => !is_vowel(second),
        (first, _) => first.is_some_and(is_vowel),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn de_elides_before_a_vowel_sound() {
        for name in ["Ada", "émile", "Œdipe", "Hélène", "Hugo", "Yves"] {
            assert_eq!(of(Who::Named(name)), format!("d'{name}"));
        }
        for name in ["Bob", "Hans", "Yann", "小明"] {
            assert_eq!(of(Who::Named(name)), format!("de {name}"));
        }
    }
}
