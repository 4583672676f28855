//! `--moves`: a list of cells, played before the game opens.

use crate::game::Cell;
use crate::notation::typed;
use crate::series::Series;
use crate::text::Complaint;

pub fn play(list: &str, series: &mut Series) -> Result<(), Complaint> {
    for (number, cell) in (1..).zip(cells(list)?) {
        series
            .play_for_either(cell)
            .map_err(|refusal| Complaint::IllegalMove(number, refusal))?;
    }
    Ok(())
}

fn cells(list: &str) -> Result<Vec<Cell>, Complaint> {
    let mut places = Vec::new();
    let malformed = |places: &[usize]| Complaint::MalformedMove(places.len() / 2 + 1);
    for group in list.split_whitespace() {
        let words: Vec<&str> = typed::words(group).collect();
        // Numbers written together belong together: in "1 2,3 1", no guess pairs the 1 and the 2.
        if words.len() > 1 && (places.len() % 2 == 1 || words.len() % 2 == 1) {
            return Err(malformed(&places));
        }
        for word in words {
            places.push(typed::place(word).ok_or_else(|| malformed(&places))?);
        }
    }
    match places.as_chunks() {
        (pairs, []) => Ok(pairs
            .iter()
            .map(|&[row, column]| Cell::new(row, column))
            .collect()),
        _ => Err(malformed(&places)),
    }
}
