//! The `morpion` program: from the environment to a front end, and back to an exit code.

mod cli;
mod options;
mod series;
mod text;
mod tui;

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

use cli::Request;
use text::Lang;

const BAD_ARGUMENTS: u8 = 2;

fn main() -> ExitCode {
    let locale = sys_locale::get_locale().and_then(|tag| Lang::from_tag(&tag));
    let request = cli::parse(
        env::args_os(),
        locale.unwrap_or(Lang::English),
        fastrand::u64(..),
    );
    match request.map(serve) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) => fail(&format!("morpion: {error:#}"), ExitCode::FAILURE),
        Err(complaint) => fail(&complaint, BAD_ARGUMENTS.into()),
    }
}

fn serve(request: Request) -> anyhow::Result<()> {
    match request {
        Request::Print(text) => Ok(write!(io::stdout(), "{text}")?),
        Request::Play(options, series) => tui::run(options, *series),
    }
}

fn fail(message: &str, code: ExitCode) -> ExitCode {
    // Unlike `eprintln!`, this cannot panic when stderr is gone.
    let _ = writeln!(io::stderr(), "{message}");
    code
}
