//! The language that the user's system asks for.

use std::env;

use crate::text::Lang;

/// The first language of `LANGUAGE` that the game speaks, or else the locale's, or else English.
///
/// `sys_locale::get_locales` would go on to a `LANG` that `LC_ALL` overrides.
pub fn system_lang() -> Lang {
    let preferences = env::var("LANGUAGE").unwrap_or_default();
    let preferred = preferences.split(':').find_map(Lang::from_tag);
    preferred
        .or_else(|| Lang::from_tag(&sys_locale::get_locale()?))
        .unwrap_or(Lang::English)
}
