//! `--ascii`, as one pass over the finished frame. Where a stand-in would lose a sign's meaning,
//! `strokes` and `theme` pick another beforehand.

use ratatui::buffer::Buffer;

use crate::play::unaccented;

/// Every sign that the game draws beyond ASCII, with its stand-in.
const STAND_INS: &[(&str, char)] = &[
    ("█", '#'),
    ("▀", '"'),
    ("▄○", 'o'),
    ("─━", '-'),
    ("│┃", '|'),
    ("┼┏┓┗┛╭╮╰╯", '+'),
    ("←«‹", '<'),
    ("→»›▸", '>'),
    ("·", '.'),
    ("▐▌", ' '),
    ("★●", '*'),
    ("▒", ':'),
    ("↑", '^'),
    ("↓", 'v'),
];

/// Replaces each sign of the frame, and takes the accents off its letters. What is left can only
/// come from a name, and stays: a terminal that took it as input can show it.
pub fn convert(buffer: &mut Buffer) {
    let cells = buffer.content.iter_mut();
    for cell in cells.filter(|cell| !cell.symbol().is_ascii()) {
        let symbol = cell.symbol();
        if let Some(&(_, plain)) = STAND_INS.iter().find(|(rich, _)| rich.contains(symbol)) {
            cell.set_char(plain);
        } else if let Some(letter) = Some(unaccented(symbol)).filter(|it| it.is_ascii()) {
            cell.set_symbol(&letter);
        }
    }
}
