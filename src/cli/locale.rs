//! The language that the user's system asks for.

use std::env;

use crate::text::Lang;

/// The first language of `LANGUAGE` that the game speaks, or else the locale's, or else English.
pub fn system_lang() -> Lang {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let tags = match set("LANGUAGE") {
        // `sys_locale::get_locales` will not do for this list: it adds `LANG` even where `LC_ALL`
        // overrides that, and reads no variable at all on Windows or a Mac.
        Some(preferred) => {
            let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
            let locale = locale.or_else(sys_locale::get_locale).unwrap_or_default();
            format!("{preferred}:{locale}")
        }
        None => sys_locale::get_locale().unwrap_or_default(),
    };
    let spoken = tags.split(':').find_map(Lang::from_tag);
    spoken.unwrap_or(Lang::English)
}
