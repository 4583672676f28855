//! The game in French. No sentence agrees with a player's gender, which a name does not tell.

use super::{Caption, Complaint, Control, Field, Flag, Mistake, Phrase, Text};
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

    fn place(&self, cell: Cell) -> String {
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
                format!("{} joue {}.", name(player), self.place(cell))
            }
            Notice::Played(player, cell) => {
                format!("{} a joué {}.", name(player), self.place(cell))
            }
            Notice::Undone(cell) => format!("Coup annulé : {}.", self.place(cell)),
        }
    }

    fn refusal(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Taken(cell) => {
                format!("La case {} est déjà prise.", self.place(cell))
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
        format!("Indice : {}. {reason}", self.place(hint.cell))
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
        let (played, better) = (self.place(blunder.played), self.place(blunder.better));
        let advice = if blunder.proved {
            "Il fallait"
        } else {
            "Mieux valait"
        };
        format!(
            "Coup {} perdant : {played}. {advice} {better}.",
            blunder.after + 1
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

    fn mistake(&self, mistake: Mistake) -> String {
        match mistake {
            Mistake::NotUnderstood => {
                "Ce n'est ni un nombre ni une commande. Au besoin, tapez aide.".into()
            }
            Mistake::NoSuchRow(last) => {
                format!("Cette ligne est hors de la grille : choisissez de 1 à {last}.")
            }
            Mistake::NoSuchColumn(last) => {
                format!("Cette colonne est hors de la grille : choisissez de 1 à {last}.")
            }
            Mistake::NoSuchCell(last) => {
                format!("Cette case est hors de la grille : choisissez de 1 à {last}.")
            }
            Mistake::TooManyNumbers => "Trop de nombres : il faut une ligne et une colonne.".into(),
            Mistake::SeveralCells => "Trop de nombres : il faut un seul numéro de case.".into(),
            Mistake::NotUtf8 => "Cette saisie n'est pas du texte UTF-8.".into(),
            Mistake::TooLong(limit) => {
                format!("Cette saisie est trop longue : la limite est de {limit} octets.")
            }
        }
    }

    fn flag(&self, flag: Flag) -> &'static str {
        match flag {
            Flag::Vs => "Affronter l'ordinateur : facile, moyen ou difficile",
            Flag::Board => "Jouer sur L colonnes et H lignes, de 3 à 19",
            Flag::Align => "Gagner avec K marques alignées, de 3 au grand côté",
            Flag::Names => "Nommer les joueurs, par exemple \"Ada,Bob\"",
            Flag::Wins => "Jouer un match en N manches gagnantes",
            Flag::First => "Choisir qui commence, sans tirage au sort",
            Flag::Moves => "Jouer d'abord ces coups : \"2,2 1,1\" (ligne,colonne)",
            Flag::Score => "Partir de ce score : victoires de X, de O, nuls",
            Flag::Seed => "Rendre le hasard reproductible",
            Flag::Lang => "Choisir la langue, au lieu de celle du système",
            Flag::Ascii => "Dessiner le plein écran en ASCII seul",
            Flag::Plain => "Jouer par questions et réponses, ligne à ligne",
            Flag::Ask => "Jouer ligne à ligne, par coordonnées ou par numéros",
            Flag::Help => "Afficher cette aide",
            Flag::Version => "Afficher la version",
        }
    }

    fn placeholder(&self, flag: Flag) -> Option<&'static str> {
        match flag {
            Flag::Names => Some("NOM,NOM"),
            Flag::Wins | Flag::Seed => Some("N"),
            Flag::Vs => Some("NIVEAU"),
            Flag::Board => Some("LxH"),
            Flag::Align => Some("K"),
            Flag::First => Some("1|2"),
            Flag::Moves => Some("LISTE"),
            Flag::Score => Some("X,O,NULS"),
            Flag::Lang => Some("en|fr"),
            Flag::Ask => Some("row|cell"),
            Flag::Ascii | Flag::Plain | Flag::Help | Flag::Version => None,
        }
    }

    fn complaint(&self, flag: Flag, complaint: Complaint) -> String {
        let cause = match complaint {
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
                format!("le coup {number} est illégal. {}", self.refusal(refusal))
            }
            Complaint::Name(NameError::Empty) => "un nom ne peut pas être vide.".into(),
            Complaint::Name(NameError::TooWide) => {
                format!("un nom ne peut pas dépasser {} colonnes.", Name::MAX_WIDTH)
            }
            Complaint::Name(NameError::Control) => {
                "un nom ne peut pas contenir de caractère de contrôle.".into()
            }
        };
        format!("--{} : {cause}", flag.name())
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
