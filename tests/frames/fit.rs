//! No text is cut, in any language or window.

use super::harness::{Window, open};
use super::saved::Machine;
use morpion::game::{Player, Rules, Status};
use morpion::play::{LineName, Name};
use morpion::text::{Naming, Phrase, players};
use morpion::tui::keys;

const NUMBERS: Naming = Naming::Digit;
const LONGEST_NAMES: [&str; 4] = [
    "Wolfeschlegelsteinha,wolfeschlegelsteinha",
    "Wolfeschlegelsteinha,Anne-Marie-Charlotte",
    "一二三四五六七八九十,Maximilien-Alexandre",
    "ｶﾞｸﾄｶﾞｸﾄｶﾞｸﾄｶﾞｸﾄｶﾞｸﾄ,علاءعلاءعلاءعلاءعلاء",
];

/// Each language and pair of names, at the widths where the layout changes.
fn windows(arguments: &str) -> impl Iterator<Item = Window> {
    let sizes = [
        (30, 12),
        (43, 12),
        (44, 12),
        (79, 15),
        (80, 15),
        (80, 24),
        (200, 50),
    ];
    let named = LONGEST_NAMES.map(|names| format!("--names {names}"));
    let options = ["en", "fr"].into_iter().flat_map(move |lang| {
        [&named[0], &named[1], &named[2], &named[3], ""]
            .map(|names| format!("--lang {lang} {names}"))
    });
    options.flat_map(move |options| {
        sizes.map(|(width, height)| open(&format!("{options} {arguments}")).resize(width, height))
    })
}

#[test]
fn the_banner_and_the_status_line_show_whole() {
    for script in [
        "",
        "5",
        "55",
        "5u",
        "u",
        "r",
        "14253",
        "142539",
        "123546879",
        "14253n14253n14253",
    ] {
        for window in windows("--wins 9") {
            let window = window.press(script);
            let (text, session) = (window.app.text(), window.app.session());
            let banner = text.banner(
                [Player::X, Player::O].map(|it| session.who(it)),
                session.shown().status(),
            );
            let status = match (window.app.refusal, session.shown().status()) {
                (Some(refusal), _) => text.refusal(refusal, NUMBERS),
                (None, Status::Turn(_)) => {
                    window.narrate(|it| it.notice(session.notice().unwrap()))
                }
                (None, Status::Draw) => text.draw(Rules::CLASSIC),
                (None, Status::Won(_)) => text.winning_lines(&[LineName::Row(0)]),
            };
            window.expect(&banner).expect(&status).expect("/9");
        }
    }
}

#[test]
fn match_point_and_the_finale_show_whole() {
    for window in windows("--wins 99 --score 98,97,0") {
        let (text, settings) = (
            window.app.text(),
            window.app.session().series().settings().clone(),
        );
        let window = window
            .expect(&text.match_point(players(text, &settings)[0]))
            .press("14253")
            .settle();
        let new_match = text.phrase(Phrase::NewMatch);
        window
            .expect(&text.champion(players(text, &settings)[0], 99, 97))
            .expect(new_match);
    }
}

#[test]
fn a_hint_says_what_its_move_does_and_leaves_a_way_to_the_keys() {
    // One position for each kind of reason.
    for script in ["", "52", "152", "159", "1593", "5219", "1425"] {
        for window in windows("") {
            let window = window.press(script).press("i").think();
            let (text, hint) = (
                window.app.text(),
                window.app.session().coach().hint().unwrap().clone(),
            );
            let deeds = window.narrate(|it| it.prospect(&hint.impact));
            let deed = deeds
                .first()
                .map_or(text.reason(hint.reason), String::as_str);
            let help = format!("? {}", text.phrase(Phrase::Help));
            window
                .expect(&NUMBERS.cell(text, hint.impact.cell))
                .expect(deed)
                .expect(&help);
        }
    }
}

#[test]
fn reviews_show_whole() {
    for script in ["5219743a", "521937846a"] {
        for window in windows("") {
            let window = window.press(script).think();
            let (text, session) = (window.app.text(), window.app.session());
            let mistake = session.coming_mistake().unwrap();
            let (who, played) = (
                players(text, session.series().settings())[mistake.player.index()],
                NUMBERS.cell(text, mistake.played),
            );
            let help = format!("? {}", text.phrase(Phrase::Help));
            let sentence = text.mistake(who, &played, mistake.fault);
            window
                .expect(&sentence)
                .expect("??")
                .expect("!")
                .expect(&help);
        }
    }
}

#[test]
fn the_better_move_stays_where_the_reply_or_the_legend_must_go() {
    let round = "--board 5 --moves 3,3;3,4;4,4;2,2;4,3;2,3;4,2;4,5;4,1";
    let review = |lang| open(&format!("{round} --lang {lang}")).press("a").think();
    let (reply, better) = (
        "et force la victoire.",
        "Jouer ligne 2, colonne 2 évitait la défaite.",
    );
    let window = review("fr")
        .expect(&format!("{reply} {better}"))
        .expect_no("X4 :");
    window.resize(60, 24).expect(better).expect_no(reply);
    let better = "Playing row 2, column 2 would have held.";
    let window = review("en").expect(&format!("row 4, column 4. {better} X4: X wins in 4."));
    window.resize(50, 24).expect(better).expect_no("Then X");
}

#[test]
fn a_loss_with_no_proved_way_out_shows_its_doubt_at_80x24() {
    // The longest name, and cells whose rows and columns take two digits.
    let moves = "11,11;12,12;9,10;12,10;7,9;13,11;17,17;14,12;1,4;15,13;1,3;16,14";
    let round = format!("--board 17 --names {} --moves {moves}", LONGEST_NAMES[0]);
    let reviewed = |lang| open(&format!("{round} --lang {lang}")).press("t").think();
    reviewed("en")
        .expect("Wolfeschlegelsteinha (X) had no way out after row 17, column 17.")
        .expect("Winning reply: row 14, column 10. The better try, row")
        .expect(", may lose too.");
    reviewed("fr")
        .expect("Aucune issue pour Wolfeschlegelsteinha (X) après ligne 17, colonne 17.")
        .expect("Riposte : ligne 14, colonne 10. À tenter : ligne")
        .expect(", qui perd peut-être aussi.");
}

#[test]
fn the_help_fits_80x24_and_shows_azerty_in_french_only() {
    for board in ["", "--board 15", "--vanish"] {
        open(board).press("?").expect_no("↑↓ more").expect_no("&é");
        open(&format!("{board} --lang fr"))
            .press("?")
            .expect_no("↑↓ suite");
    }
    open("--lang fr").press("?").expect("&é");
}

#[test]
fn scrolling_the_help_shows_every_key() {
    for window in windows("") {
        let text = window.app.text();
        let mut unseen: Vec<_> = keys::help(window.app.rules(), false, text)
            .into_iter()
            .map(|(_, purpose)| purpose)
            .collect();
        let mut window = window.press("?");
        for _ in 0..60 {
            unseen.retain(|purpose| !window.shows(purpose));
            if unseen.is_empty() {
                break;
            }
            window = window.press("↓");
        }
        assert_eq!(unseen, [""; 0]);
    }
}

#[test]
fn marks_grow_with_the_window() {
    let ink = [(30, 12), (50, 18), (80, 24), (200, 50), (467, 145)].map(|(width, height)| {
        open("")
            .resize(width, height)
            .press("51")
            .text()
            .matches(['█', '▀', '▄'])
            .count()
    });
    assert!(
        ink.is_sorted_by(|smaller, larger| smaller < larger),
        "{ink:?}"
    );
}

#[test]
fn a_name_is_measured_as_it_is_drawn() {
    // Each of these takes four columns, like the name that stands in for it.
    for name in ["ｶﾞｸﾄ", "علاء", "❤️❤️", "小明"] {
        for (keys, width) in ["5", "14253", "m", "m↓↓↓↓", "5c", "5c⌦"]
            .into_iter()
            .flat_map(|it| [(it, 30), (it, 80)])
        {
            let [odd, plain] = [name, "Abcd"].map(|name| {
                let machine = Machine::new();
                let window = machine.launch(&format!("--names {name},Bob --first 1 --wins 1"));
                window.resize(width, 24).press(keys).settle().text()
            });
            assert_eq!(odd.replace(name, "Abcd"), plain);
        }
    }
}

#[test]
fn no_part_of_a_wide_character_is_left_behind() {
    let window = open("--names ｶﾞｸﾄ,Bob");
    let before = window.buffer();
    let after = window.press("?").buffer();
    let written: Vec<_> = before
        .diff(&after)
        .iter()
        .map(|&(x, y, _)| (x, y))
        .collect();
    let wide: Vec<_> = before
        .area
        .positions()
        .filter(|&at| before[at].symbol() == "ｶﾞ")
        .collect();
    assert_eq!(wide.len(), 3);
    assert!(wide.iter().all(|at| written.contains(&(at.x + 1, at.y))));
}

/// The offer, the list and the question before a deletion, at 30x12 in each language, once `game`
/// is saved.
fn mentions_of(game: &str) -> Vec<Window> {
    let machine = Machine::new();
    machine.launch(game).press("5");
    let mut windows = Vec::new();
    for lang in ["en", "fr"] {
        for (arguments, keys) in [("", ""), ("--continue", "c"), ("--continue", "c⌦")] {
            let window = machine.launch(&format!("{arguments} --lang {lang}"));
            windows.push(window.resize(30, 12).press(keys));
        }
    }
    windows
}

#[test]
fn names_that_start_with_a_digit_are_not_cut_and_nor_are_their_scores() {
    for window in mentions_of("--names 2Pac-Shakur,50-Cent-Curtis --score 99,98,97") {
        window.expect("2Pac-Shakur 99, 50-Cent-Curtis 98");
    }
}

#[test]
fn a_score_in_brackets_shows_whole_on_the_line_of_its_name() {
    for letters in 1..Name::MAX_WIDTH {
        let [x, o] = ["X", "O"].map(|letter| letter.repeat(letters) + "1");
        for window in mentions_of(&format!("--names {x},{o} --score 99,98,97")) {
            let frame = window.text();
            for side in [format!("{x} (99),"), format!("{o} (98)")] {
                assert!(
                    frame.contains(&side),
                    "{side} is not on a line of:\n{frame}"
                );
            }
        }
    }
}

#[test]
fn the_question_on_new_names_shows_whole_even_at_its_longest() {
    let others = [
        "12345678901234567890,12345678901234567890",
        "12345678901234567890,09876543210987654321",
        "Anne Marie Charlotte,Jean Luc",
    ];
    for names in LONGEST_NAMES.into_iter().chain(others) {
        let (x, o) = names.split_once(',').unwrap();
        let [x_score, o_score] = if x.eq_ignore_ascii_case(o) {
            ["(X) 99", "(O) 98"]
        } else if x.ends_with(char::is_numeric) {
            ["(99)", "(98)"]
        } else {
            ["99", "98"]
        };
        for (lang, opening) in [
            ("en", "Start a new match?"),
            ("fr", "Commencer un autre match ?"),
        ] {
            let arguments = format!("--names A,B --score 99,98,97 --first 1 --lang {lang}");
            // The longest fates: the match cannot be saved, or another window has played on in it.
            let (broken, shared) = (Machine::broken(), Machine::new());
            shared.launch(&arguments).press("5");
            let looking = shared.launch("--continue");
            shared.launch("--continue").press("1");
            for window in [broken.launch(&arguments), looking] {
                let asking = window.resize(30, 12).press(&format!("m↑↑↑⌫{x}↓⌫{o}⏎"));
                let frame = asking.expect(opening).expect("97").text();
                for side in [format!("{x} {x_score},"), format!("{o} {o_score}.")] {
                    assert!(
                        frame.contains(&side),
                        "{side} is not on a line of:\n{frame}"
                    );
                }
            }
        }
    }
}
