//! The options as clap sees them, with their help in one language.

use clap::{Arg, ArgAction, Command};

use crate::text::{Flag, Phrase, Text};

/// Values stay strings and `--help` is a plain switch, because the language to answer in
/// is only known once every argument is read.
pub fn command(text: &dyn Text) -> Command {
    let [about, usage, options] =
        [Phrase::About, Phrase::Usage, Phrase::Options].map(|phrase| text.phrase(phrase));
    Command::new("morpion")
        .bin_name("morpion")
        .version(env!("CARGO_PKG_VERSION"))
        .help_template(format!(
            "{about}\n\n{usage} {{usage}}\n\n{options}\n{{options}}"
        ))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .args_override_self(true)
        .args(Flag::ALL.iter().map(|&flag| argument(text, flag)))
}

fn argument(text: &dyn Text, flag: Flag) -> Arg {
    let argument = Arg::new(flag.name())
        .long(flag.name())
        .help(text.flag(flag));
    match (flag, text.placeholder(flag)) {
        (_, Some(placeholder)) => argument.value_name(placeholder).allow_hyphen_values(true),
        (Flag::Help, None) => argument.short('h').action(ArgAction::SetTrue),
        (Flag::Version, None) => argument.short('V').action(ArgAction::SetTrue),
        (_, None) => argument.action(ArgAction::SetTrue),
    }
}
