//! A player in a French sentence: articles contract, and verbs agree with a team such as Les Bleus.

use crate::play::{Who, folded};

/// A player at the start of a sentence, and the form of the verb that agrees.
pub fn does(who: Who, singular: &str, plural: &str) -> String {
    let verb = agreeing(who, singular, plural);
    match who {
        Who::Numbered(number) => format!("Le joueur {number} {verb}"),
        Who::Computer => format!("L'ordinateur {verb}"),
        Who::Named(name) => format!("{name} {verb}"),
        Who::Namesake(name, mark) => format!("{name} ({mark}) {verb}"),
    }
}

/// The form of a verb that agrees with `who`.
pub fn agreeing<'a>(who: Who, singular: &'a str, plural: &'a str) -> &'a str {
    match who {
        Who::Named(name) | Who::Namesake(name, _) if after("les", name).is_some() => plural,
        _ => singular,
    }
}

/// A player inside a sentence.
pub fn object(who: Who) -> String {
    match who {
        Who::Numbered(number) => format!("le joueur {number}"),
        Who::Computer => "l'ordinateur".into(),
        Who::Named(name) => after("les", name).map_or(name.into(), |team| format!("les {team}")),
        Who::Namesake(name, mark) => format!("{} ({mark})", object(Who::Named(name))),
    }
}

/// A player after "de", which contracts or elides.
pub fn of(who: Who) -> String {
    let name = object(who);
    if let Some(team) = after("les", &name) {
        format!("des {team}")
    } else if let Some(rest) = after("le", &name) {
        format!("du {rest}")
    } else if starts_with_vowel_sound(&name) {
        format!("d'{name}")
    } else {
        format!("de {name}")
    }
}

/// The rest of `name`, if it starts with `article`.
fn after<'a>(article: &str, name: &'a str) -> Option<&'a str> {
    let (first, rest) = name.split_once(' ')?;
    first.eq_ignore_ascii_case(article).then_some(rest)
}

/// Whether "de" elides before `name`. Spelling does not settle that for H and Y, so the common
/// first names decide: d'Hélène and d'Hugo but de Hans, d'Yves but de Yann.
fn starts_with_vowel_sound(name: &str) -> bool {
    let (name, is_vowel) = (folded(name), |letter| "aeiouæøœ".contains(letter));
    let mut letters = name.chars();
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
        for name in ["Ada", "émile", "Œdipe", "Ōta", "Hélène", "Hugo", "Yves"] {
            assert_eq!(of(Who::Named(name)), format!("d'{name}"));
        }
        for name in ["Bob", "Hans", "Yann", "小明"] {
            assert_eq!(of(Who::Named(name)), format!("de {name}"));
        }
    }

    #[test]
    fn an_article_contracts_and_the_verb_agrees() {
        assert_eq!(of(Who::Named("Les Bleus")), "des Bleus");
        assert_eq!(of(Who::Named("le Chat")), "du Chat");
        assert_eq!(of(Who::Named("Leslie Ann")), "de Leslie Ann");
        assert_eq!(of(Who::Numbered(1)), "du joueur 1");
        assert_eq!(does(Who::Named("Les Bleus"), "a", "ont"), "Les Bleus ont");
    }
}
