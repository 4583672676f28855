//! The offer to continue the saved game.

use super::harness::{Window, assert_frame, launch_beside};

fn beside_a_saved_game(arguments: &str) -> Window {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved/version-1.txt");
    launch_beside(Some(file.into()), arguments.split_whitespace())
}

#[test]
fn the_fresh_board_mentions_it_and_c_continues_it() {
    let window = beside_a_saved_game("");
    assert_frame!("saved_game", window);
    assert_eq!(
        window
            .press("→c")
            .expect("C'est au tour de Zoé O'Neil")
            .moves(),
        [8, 1, 13, 18]
    );
    beside_a_saved_game("--lang en")
        .press("c")
        .expect("Computer (medium) 2/3");
    beside_a_saved_game("--lang fr")
        .resize(30, 12)
        .expect("c pour la reprendre.")
        .expect("q quitter");
}

#[test]
fn the_offer_ends_with_the_first_move() {
    assert_eq!(
        beside_a_saved_game("")
            .press("5uc")
            .expect_no("Saved")
            .moves(),
        []
    );
    assert_eq!(
        beside_a_saved_game("--wins 2")
            .expect_no("Saved")
            .press("c")
            .moves(),
        []
    );
}
