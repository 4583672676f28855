//! Runs the binary to its end.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;

const BINARY: &str = env!("CARGO_BIN_EXE_morpion");
pub const NO_STATE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/no-state");
/// The line that is said once a launch, as its second round begins.
pub const REVIEW_TIP: &str = "Until you move, analyse reviews the round that has just ended.\n";

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub code: i32,
    /// With `morpion` for the binary's path, so that no test reads the names of its folders.
    pub stdout: String,
    /// The last line of the output, exactly as it was printed.
    pub last_line: String,
    pub stderr: String,
}

/// Compares a run with `snapshots/NAME.snap`.
macro_rules! assert_transcript {
    ($name:expr, $run:expr) => {
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!($name, $run.transcript());
        })
    };
}
pub(crate) use assert_transcript;

/// The binary in an English locale, with `arguments` split as a shell would.
pub fn morpion(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(shlex::split(arguments).unwrap())
        .env("LANGUAGE", "en");
    keep_state_in(&mut command, Path::new(NO_STATE));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Keeps `command` away from the real home folder.
pub fn keep_state_in<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    command.env("XDG_STATE_HOME", folder).env("APPDATA", folder)
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    finish(&mut morpion(arguments), input.as_ref())
}

pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The game may end before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(
        !stdout.contains('\x1b') && !stderr.contains('\x1b'),
        "an escape sequence got out"
    );
    Run {
        code: output.status.code().unwrap(),
        stdout: stdout.replace(&*shlex::try_quote(BINARY).unwrap(), "morpion"),
        last_line: stdout.lines().last().unwrap_or_default().into(),
        stderr,
    }
}

impl Run {
    pub fn transcript(&self) -> String {
        format!(
            "[stdout]\n{}[stderr]\n{}[exit {}]",
            self.stdout, self.stderr, self.code
        )
    }

    #[track_caller]
    pub fn expect(&self, text: &str) -> &Self {
        assert!(
            self.stdout.contains(text),
            "{text:?} is not in:\n{}",
            self.transcript()
        );
        self
    }
}
