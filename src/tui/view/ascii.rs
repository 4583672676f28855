//! `--ascii`, as one pass over the finished frame, so that no widget has to know of it.

use ratatui::buffer::Buffer;

/// Every character that the game writes beyond ASCII, with its stand-in.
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
    ("àâ", 'a'),
    ("À", 'A'),
    ("ç", 'c'),
    ("éèêë", 'e'),
    ("É", 'E'),
    ("îï", 'i'),
    ("ô", 'o'),
    ("ùû", 'u'),
];

/// Replaces each character of the frame that has a stand-in. Those without one can only come from a
/// player's name, and are left as they are: a terminal that took them as input can show them.
pub fn convert(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        let symbol = cell.symbol();
        if !symbol.is_ascii()
            && let Some(&(_, plain)) = STAND_INS.iter().find(|(rich, _)| rich.contains(symbol))
        {
            cell.set_char(plain);
        }
    }
}
