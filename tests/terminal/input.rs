//! Keys, clicks, pastes and resizes, as a terminal sends them.

use vt100::MouseProtocolMode;

use crate::{opened, shell};

const END_OF_FRAME: &str = "\x1b[?25l";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

fn click(column: u16, row: u16) -> String {
    format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m")
}

#[test]
fn a_whole_round_by_arrows_and_enter() {
    let mut game = opened("");
    game.send(&format!("\r{UP}\r{LEFT}\r{DOWN}\r{DOWN}{RIGHT}{RIGHT}\r"))
        .expect("Player 1 wins.");
    assert_eq!(game.send("q").wait(), 0);
    game.expect(" 1 [X] O  . 2  O [X] . 3  .  . [X]Player 1 wins.X Player 1  1");
    assert!(!game.screen().contents().contains("--moves"));
}

#[test]
fn clicks_play_before_and_after_a_resize() {
    let mut game = opened("");
    assert_eq!(
        game.screen().mouse_protocol_mode(),
        MouseProtocolMode::PressRelease
    );
    game.send(&click(54, 7)).expect("Player 1 played cell 3.");
    game.resize(20, 5).expect("30x12");
    game.resize(30, 12).expect("[ X ]");
    game.send(&click(9, 8)).expect("cell 7.");
}

#[test]
fn pasted_text_is_never_played() {
    let mut game = opened("");
    assert!(game.screen().bracketed_paste());
    game.send("\x1b[200~1 2\rq\x1b[201~9q")
        .expect("--moves '3,3'");
}

#[test]
fn a_burst_of_keys_is_handled_whole_and_in_order() {
    // Each lap wins a round for its starter, and one lost key would change the score.
    let lap = format!("\r{UP}\r{LEFT}\r{DOWN}\r{DOWN}{RIGHT}{RIGHT}\rn");
    let mut game = opened("");
    assert_eq!(game.send(&lap.repeat(400)).send("q").wait(), 0);
    game.expect("X Player 1  200     Draws  0     O Player 2  200");
}

#[test]
fn an_unbound_key_writes_nothing() {
    // Each is followed by a key that draws, so that an empty frame in between would be counted.
    let mut game = opened("");
    for (unbound, cell) in ["z", "0", "\t", "\x1b[15~", "\x1b[<64;40;12M"]
        .into_iter()
        .zip(0..)
    {
        game.send(unbound).let_it_read();
        game.send(&(cell + 1).to_string())
            .expect(&format!("cell {}.", cell + 1));
    }
    game.send("q").wait();
    let frames = String::from_utf8_lossy(&game.output)
        .matches(END_OF_FRAME)
        .count();
    assert_eq!(frames, 1 + 5);
}

#[test]
fn ctrl_l_draws_everything_again() {
    opened("").wipe().send("\x0c").expect("Player 1's turn");
}

#[test]
fn no_color_keeps_the_reversed_banner() {
    let mut game = shell("NO_COLOR=1 morpion");
    let banner = game.expect("q quit").screen().cell(2, 40).unwrap();
    assert!(banner.inverse() && banner.fgcolor() == vt100::Color::Default);
}

#[test]
fn a_dumb_terminal_gets_the_dialogue() {
    let mut game = shell("TERM=dumb morpion --lang fr --first 1");
    game.expect("Ligne : ")
        .send("2\r")
        .expect("Colonne : ")
        .send("3\r")
        .expect("joueur 2Ligne : ");
    let after_the_move = "Ligne : 2\nColonne : 3\n\n    1  2  3\n 1  .  .  .\n 2  .  .  X\n";
    assert!(game.screen().contents().contains(after_the_move));
    assert!(!game.output.contains(&0x1b));
}

#[test]
fn the_computer_and_the_coach_answer_from_their_thread() {
    let mut game = opened("--vs hard");
    game.send("1").expect("The computer plays cell 5.");
    game.send("i").expect("Hint: cell");
}

#[test]
fn an_arrow_that_arrives_in_two_pieces_is_still_an_arrow() {
    // Two Esc bytes are read as one Esc key, which leaves the rest of the sequence on its own.
    let mut game = opened("--board 15");
    game.send("\x1b\x1b[A\x1b\x1b[1;2C\r")
        .expect("row 7, column 12.");
}

#[test]
fn the_tail_of_a_split_sequence_never_plays() {
    let mut game = opened("");
    for tail in [
        "[<0;41;13M",
        "[15~",
        "[1;5P",
        "O2P",
        "[M 5-",
        "[[A",
        "[200~1 2\r3\x1b[201~",
    ] {
        game.send(&format!("\x1b\x1b{tail}"));
    }
    // A paste that was split only ends at a pause, and takes the keys that come before that.
    game.tap_until("9", "Player 2's turn");
    game.send("q").expect("--moves '3,3'");
}

#[test]
fn esc_counts_whatever_key_follows_at_once() {
    for next in ["5", "\r", "\n", "\x1b", UP, "\x1b[3~"] {
        let mut game = opened("");
        game.send("1n").expect("Abandon");
        game.send(&format!("\x1b{next}?")).expect("How to play");
        game.send("q").expect("--moves '1,1'");
    }
}

#[test]
fn alt_with_a_key_never_closes_a_name_and_a_lone_esc_does() {
    let mut game = opened("");
    game.send(&format!("5m{}Jean Paul", DOWN.repeat(4)));
    game.send("\x1b\x7fLuc\x1bbSt \x1bfy")
        .expect("Jean St Lucy_");
    game.send(&format!("\x1b{LEFT}k")).expect("Jean St Lucky");
    game.send("\x1b").expect("Player 2's turn");
}

#[test]
fn a_letter_long_after_esc_is_a_letter() {
    let mut game = opened("");
    game.send(&format!("5m{RIGHT}{}\r", DOWN.repeat(5)))
        .expect("Abandon");
    game.send("\x1b").expect("Set-up");
    std::thread::sleep(std::time::Duration::from_millis(600));
    game.send("Olivia").expect("Olivia_");
}

#[test]
fn ctrl_c_quits_whatever_follows_an_esc() {
    for tail in ["", "O", "[", "[1;", "[200~1"] {
        let mut game = opened("");
        game.send("\x1b").let_it_read().send(&format!("{tail}\x03"));
        assert_eq!(game.wait(), 0);
    }
    assert_eq!(opened("").send("\x1b\x03").wait(), 0);
}

#[test]
fn an_emoji_leaves_its_line_whole_whether_it_is_drawn_one_column_wide_or_two() {
    let mut game = opened("--names Zoé❤️,Bob");
    for (keys, sentence) in [
        ("5", "Zoé@ played cell 5."),
        ("1", "Bob played cell 1."),
        ("9", "Zoé@ played cell 9."),
    ] {
        game.send(keys).expect(&sentence[sentence.len() - 2..]);
        // vt100 draws this emoji in two columns, so a narrow heart stands in for the other kind.
        for (drawn, read) in [("❤️", "❤️"), ("♥", "♥ ")] {
            let mut terminal = vt100::Parser::default();
            terminal.process(
                String::from_utf8_lossy(&game.output)
                    .replace("❤️", drawn)
                    .as_bytes(),
            );
            let screen = terminal.screen().contents();
            assert!(screen.contains(&sentence.replace('@', read)), "{screen}");
        }
    }
}

#[test]
fn the_keypad_plays() {
    let mut game = opened("");
    game.send("\n").expect("Player 1 played cell 5.");
    let mut terminal = vt100::Parser::default();
    terminal.process(b"\x1b=");
    terminal.process(&game.output);
    assert!(!terminal.screen().application_keypad());
}

#[test]
fn a_resize_draws_even_after_an_unknown_key() {
    opened("")
        .send("\x1b[E")
        .let_it_read()
        .resize(20, 5)
        .expect("30x12");
}

#[test]
fn the_hidden_cursor_is_on_the_selected_cell_or_field() {
    let mut game = opened("");
    game.send(&format!("5{UP}")).expect_cursor_on("2");
    game.send(&format!("m{}A", DOWN.repeat(4)))
        .expect("A_")
        .expect_cursor_on("_");
    game.send(&format!("da{LEFT}{LEFT}")).expect_cursor_on("d");
}

#[test]
fn at_a_terminal_line_mode_waits_at_the_card() {
    for (reply, next) in [("\r", "Puzzle 31:"), ("Difficile\r", "won the toss")] {
        let mut game = shell("morpion --puzzle 30 --ask cell");
        game.send("5\r7\r8\r").expect("press Enter to go on: ");
        assert!(game.screen().contents().contains("How never to lose"));
        game.wipe()
            .send("card\r")
            .expect("Take any cell.Or press Enter");
        game.send(reply).expect(next).send("quit\r").wait();
    }
}

#[test]
fn at_a_terminal_line_mode_breaks_long_sentences_between_words() {
    let mut game = shell("morpion --words --lang fr --moves '1,1 2,2 3,3'");
    game.send("indice\rquitter\r").wait();
    let output = String::from_utf8_lossy(&game.output).into_owned();
    let (said, _command) = output.split_once("Pour reprendre").unwrap();
    assert!(
        said.lines()
            .all(|line| line.trim_end().chars().count() < 80),
        "{said}"
    );
    assert!(
        said.split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .contains("une double menace.")
    );
}
