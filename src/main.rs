//! The `morpion` program: from the environment to a front end, and back to an exit code.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use morpion::keeper::Keeper;
use morpion::launch::{self, Environment, Failure, Request};
use morpion::{cli, plain, saved, tui};

const BAD_ARGUMENTS: u8 = 2;

fn main() -> ExitCode {
    let environment = Environment {
        locale: cli::system_lang(),
        fresh_seed: fastrand::u64(..),
        saved_games: saved::default_folder(),
        is_terminal: io::stdin().is_terminal() && io::stdout().is_terminal(),
    };
    let outcome = match launch::parse(env::args_os(), &environment) {
        Ok(Request::Print(text)) => writeln!(io::stdout(), "{text}").map_err(Into::into),
        Ok(Request::Play(keeper)) => play(*keeper, environment.is_terminal),
        Err(Failure::BadArguments(message)) => return fail(&message, BAD_ARGUMENTS.into()),
        Err(Failure::NothingToContinue(message)) => return fail(&message, ExitCode::FAILURE),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => fail(&format!("{error:#}"), ExitCode::FAILURE),
        _ => ExitCode::SUCCESS,
    }
}

fn play(keeper: Keeper, is_terminal: bool) -> anyhow::Result<()> {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    if keeper.options().plain || !is_terminal || is_dumb {
        plain::run(keeper)
    } else {
        tui::run(keeper)
    }
}

/// A reader that has seen enough, such as `head`, is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn fail(message: &str, code: ExitCode) -> ExitCode {
    // Unlike `eprintln!`, this cannot panic when stderr is gone.
    let _ = writeln!(io::stderr(), "morpion: {message}");
    code
}
