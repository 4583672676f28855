//! The `morpion` program: from the environment to a front end, and back to an exit code.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use morpion::cli::{self, Request};
use morpion::{plain, tui};

const BAD_ARGUMENTS: u8 = 2;

fn main() -> ExitCode {
    let request = cli::parse(env::args_os(), cli::system_lang(), fastrand::u64(..));
    match request.map(serve) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Ok(Err(error)) => fail(&format!("{error:#}"), ExitCode::FAILURE),
        Err(complaint) => fail(&complaint, BAD_ARGUMENTS.into()),
    }
}

fn serve(request: Request) -> anyhow::Result<()> {
    match request {
        Request::Print(text) => Ok(writeln!(io::stdout(), "{text}")?),
        Request::Play(options, series) if options.plain || !has_a_screen() => {
            plain::run(options, *series)
        }
        Request::Play(options, series) => tui::run(options, *series),
    }
}

fn has_a_screen() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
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
