//! The sentence that each puzzle teaches, in English and then in French, as one speaks to a child.
//!
//! A tip must fit one line of 80 columns, and three of 30. None says "fork" before `Tip::Fork`.

use crate::engine::puzzle::Tip;

#[rustfmt::skip]
pub const fn wording(tip: Tip) -> (&'static str, &'static str) {
    match tip {
        Tip::TwoInALine => (
            "Two marks in a line with a free cell: take it, and you win.",
            "Deux X alignés et une case libre : prends-la, et tu gagnes."),
        Tip::WinOnASide => (
            "The cell between neighbouring corners is a side. A side finishes your line.",
            "La case entre deux coins voisins est un côté. Ici, tu gagnes sur un côté."),
        Tip::Diagonal => (
            "A line can run from corner to corner, through the centre.",
            "Une ligne peut aller d'un coin au coin opposé, par le centre."),
        Tip::WinFirst => (
            "O could win next, but it is your turn: win first, in a corner.",
            "O va gagner ? Mais c'est à toi : gagne avant lui, dans un coin."),
        Tip::CentreHasFourLines => (
            "The centre is in four lines, more than any other cell.",
            "Quatre lignes passent par le centre : aucune autre case n'en a autant."),
        Tip::Block => (
            "If you cannot win at once, block the line where O has two marks.",
            "Si tu ne peux pas gagner, bloque la ligne où il y a deux O."),
        Tip::Threat => (
            "Two Os in a line with a free cell are a threat: block it, in a corner.",
            "Deux O et une case libre, c'est une menace : bloque-la, dans un coin."),
        Tip::BlockOppositeSide => (
            "O has the centre and a side: block on the opposite side.",
            "O a le centre et un côté : bloque le côté d'en face."),
        Tip::BlockOppositeCorner => (
            "O has the centre and a corner: block in the opposite corner.",
            "O a le centre et un coin : bloque le coin opposé."),
        Tip::CheckEveryLine => (
            "Before each move, check every line of O: one ends in a free corner.",
            "Avant de jouer, regarde les lignes de O : l'une finit dans un coin."),
        Tip::Fork => (
            "A fork makes two threats at once, and O can block only one.",
            "Une double menace, c'est deux menaces à la fois. O n'en bloque qu'une."),
        Tip::ForkInACorner => (
            "A corner is in three lines, so it is a good place for a fork.",
            "Trois lignes passent par un coin : parfait pour une double menace."),
        Tip::ForkBetweenSides => (
            "Fork in the corner between your two sides.",
            "Joue le coin qui touche tes deux X : ça fait une double menace."),
        Tip::BlockAndFork => (
            "A block can make a fork too: look at the centre.",
            "On peut bloquer et faire une double menace : regarde le centre."),
        Tip::AgainstACorner => (
            "When O starts in a corner, take the centre: any other move loses.",
            "Si O commence dans un coin, prends le centre. Sinon, tu perds."),
        Tip::AgainstTheCentre => (
            "When O starts in the centre, take a corner: a side loses.",
            "Si O commence au centre, prends un coin. Sur un côté, tu perds."),
        Tip::AgainstASide => (
            "When O starts on a side, take the centre: it is safe.",
            "Si O commence sur un côté, prends le centre : c'est sans danger."),
        Tip::CentreLoses => (
            "Here the centre loses. Find the corner that does not force O into a fork.",
            "Ici, le centre perd. Trouve le coin qui n'offre pas de double menace à O."),
        Tip::TakeTheForkFromO => (
            "Here a side loses. Take a corner where O would fork.",
            "Ici, un côté perd. Prends un coin où O ferait une double menace."),
        Tip::AgainstOppositeCorners => (
            "When O has two opposite corners, take a side: a corner loses.",
            "Si O a deux coins opposés, prends un côté. Dans un coin, tu perds."),
        Tip::ThreatThenFork => (
            "Make a threat, but not in the centre: O must block, and then you fork.",
            "Menace sans jouer au centre : O doit bloquer. Puis fais ta double menace."),
        Tip::CentreThenFork => (
            "Take the centre: O must block, and then you fork.",
            "Prends le centre : O doit bloquer. Ensuite, fais ta double menace."),
        Tip::CornerThenFork => (
            "Take a corner: O must block, and then you fork.",
            "Prends un coin : O doit bloquer. Ensuite, fais ta double menace."),
        Tip::BlockInTheCornerThenFork => (
            "Block in the corner: that threatens too, and your fork comes next.",
            "Bloque dans le coin : tu menaces aussi, et ta double menace suivra."),
        Tip::BlockInTheCentreThenFork => (
            "Block in the centre: that threatens too, and your fork comes next.",
            "Bloque au centre : tu menaces aussi, et ta double menace suivra."),
        Tip::FiveWins => (
            "Now five in a row wins, so four with both ends free is a fork.",
            "Ici, il faut aligner cinq X. Trouve la case qui fait une double menace."),
        Tip::FoursThenFork => (
            "Each four forces O to block. Keep making fours, until one is a fork.",
            "Aligne quatre X : O doit bloquer. Recommence, jusqu'à la double menace."),
    }
}
