//! Typing and editing a name in the set-up.

use crossterm::event::{Event, KeyModifiers};

use super::harness::{Window, assert_frame, launch, open};

/// The set-up on the row of X, whose name is `name`.
fn editing(name: &str) -> Window {
    launch(["--first", "1", "--names", &format!("{name},Bob")]).press("m↓↓↓↓")
}

fn chord(mut window: Window, modifiers: KeyModifiers, key: char) -> Window {
    window.press_with(modifiers, key);
    window
}

#[test]
fn the_caret_shows_and_the_keys_of_a_text_field_work_at_it() {
    assert_frame!("setup_caret", editing("Mrie").press("←←←"));
    for (keys, name) in [
        ("←←←a", "Marie"),
        ("⇱→a⇲!", "Marie!"),
        ("⇱⌦B", "Brie"),
        ("←←⌫", "Mie"),
        ("⇱←⌫⇲→⌦s", "Mries"),
    ] {
        editing("Mrie")
            .press(keys)
            .expect(&format!("Name X {name}"));
    }
    let control = |window, key| chord(window, KeyModifiers::CONTROL, key);
    control(editing("Jean Luc"), 'w')
        .press("Paul")
        .expect("X Jean Paul_");
    control(editing("Jean Luc"), 'u')
        .press("Paul")
        .expect("X Paul_");
    control(control(editing("ea"), 'a').press("J"), 'e')
        .press("n")
        .expect("X Jean_");
    for (key, name) in [
        ('b', "J-ean Luc"),
        ('f', "Jea-n Luc"),
        ('d', "Je-n Luc"),
        ('k', "Je-_"),
        ('⌦', "Je-Luc"),
    ] {
        let edited = control(editing("Jean Luc").press("⇱→→"), key).press("-");
        edited.expect(&format!("Name X {name}"));
    }
}

#[test]
fn a_key_that_erases_nothing_is_no_edit_and_enter_still_applies() {
    for (lang, title) in [("en", "Set-up"), ("fr", "Réglages")] {
        for (names, keys) in [("", "kuwd⌦⌫"), ("--names Ada,Bob", "kd⌦")] {
            for key in keys.chars() {
                let form = open(&format!("{names} --lang {lang}")).press("m↓↓↓↓");
                let form = chord(form, KeyModifiers::CONTROL, key).expect(title);
                form.press("⏎").expect_no(title);
            }
        }
    }
}

#[test]
fn the_caret_steps_over_a_whole_character_as_a_person_sees_it() {
    for character in ["🇫🇷", "e\u{301}", "👩\u{200d}🚀", "ｶﾞ"] {
        let name = format!("A{character}B");
        editing(&name).press("←←⌦⇲").expect("Name X AB_");
        editing(&name).press("⇱→→⌫⇲").expect("Name X AB_");
    }
}

#[test]
fn a_paste_lands_at_the_caret_and_the_limits_hold_there() {
    let mut window = editing("Az").press("←");
    let pasted = format!("b,\x1b{}", "c".repeat(30));
    window.app.handle(&Event::Paste(pasted));
    window
        .press("d⇲")
        .expect(&format!("X Ab{}z_", "c".repeat(17)));
}

#[test]
#[cfg(unix)]
fn in_a_name_alt_with_a_key_edits_or_does_nothing_and_elsewhere_it_is_esc() {
    let alt = |window, key| chord(window, KeyModifiers::ALT, key);
    alt(editing("Jean Luc"), '⌫')
        .press("Jacq")
        .expect("X Jean Jacq_");
    for (modifiers, back, forth) in [
        (KeyModifiers::ALT, 'b', 'f'),
        (KeyModifiers::ALT, '←', '→'),
        (KeyModifiers::CONTROL, '←', '→'),
    ] {
        let at_luc = chord(editing("Jean Luc"), modifiers, back).press("St ");
        chord(at_luc, modifiers, forth)
            .press("y")
            .expect("X Jean St Lucy_");
    }
    for key in "qu5é ⏎↓⎋".chars() {
        alt(editing("Ada"), key).expect("Name X Ada_");
    }
    let alt_ctrl = KeyModifiers::ALT | KeyModifiers::CONTROL;
    assert_eq!(
        editing("Ada").press_with(alt_ctrl, 'c'),
        super::harness::QUIT
    );

    editing("Ada").press("⎋").expect_no("Set-up");
    alt(editing("Ada").press("↑"), 'b').expect_no("Set-up");
}

#[test]
fn the_form_tells_how_to_clear_a_name_while_there_is_one_to_clear() {
    const ADVICE: &str = "Ctrl-U clear the name";
    let form = open("--names Ann,Bob").press("m").expect_no(ADVICE);
    let at_ann = form.press("↓↓↓↓").expect(ADVICE);
    let cleared = chord(at_ann, KeyModifiers::CONTROL, 'u').expect_no(ADVICE);
    cleared.press("Cat").expect("X Cat_").expect(ADVICE);
    let small = open("--names Ann,Bob --lang fr").resize(30, 12);
    small.press("m↑↑").expect("Ctrl-U effacer le nom");
}
