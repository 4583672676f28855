//! No text is cut, in any language or window.

use super::harness::{Window, open};
use morpion::text;
use morpion::tui::keys;

const LONGEST_NAMES: [&str; 2] = [
    "Wolfeschlegelsteinha,Anne-Marie-Charlotte",
    "一二三四五六七八九十,Maximilien-Alexandre",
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
        [&named[0], &named[1], ""].map(|names| format!("--lang {lang} {names}"))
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
        for window in windows("--wins 2") {
            let window = window.press(script);
            let (text, series) = (window.app.text(), &window.app.series);
            let banner = text.banner(series.settings(), series.game().status());
            let status = text::match_result(text, series)
                .or(window.app.refusal.map(|refusal| text.refusal(refusal)))
                .unwrap_or(text.notice(series.settings(), series.notice()));
            window
                .expect(&banner)
                .expect(&status)
                .expect("/2")
                .expect(" q quit");
        }
    }
}

#[test]
fn hints_show_whole() {
    // One position for each kind of reason, and for each length of outlook.
    for script in ["", "52", "152", "159", "5219", "52197", "1425"] {
        for window in windows("") {
            let window = window.press(script).press("i").think();
            let (text, hint) = (window.app.text(), window.app.series.coach().hint().unwrap());
            window
                .expect(&text.hint(hint))
                .expect(&text.outlook(hint.verdict));
        }
    }
}

#[test]
fn reviews_show_whole() {
    for window in windows("") {
        let window = window.press("5219743a").think();
        let review = window
            .app
            .text()
            .review(window.app.series.coach().review().unwrap());
        window.expect(&review);
    }
}

#[test]
fn scrolling_the_help_shows_every_key() {
    for window in windows("") {
        let text = window.app.text();
        let mut unseen: Vec<_> = keys::controls(window.app.rules())
            .map(|control| text.control(control).long)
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
