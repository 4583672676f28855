//! A program in a pseudo-terminal, and the screen that it draws there.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{env, mem, thread};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use vt100::{MouseProtocolMode, Parser, Screen};

pub const STATE_HOME: &str = "XDG_STATE_HOME";
/// Only a failing test waits this long: its program is then killed, which ends every read.
pub const GIVE_UP: Duration = Duration::from_secs(60);
/// A pause between keys that usually lets the program read them apart.
const GAP: Duration = Duration::from_millis(60);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    parser: Parser,
    modes_at_start: String,
    watchdog: Sender<()>,
    /// Where the game is saved, unless the test chose a folder.
    _state: TempDir,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

/// A `PATH` on which `morpion` is the binary under test. The game prints the name that it was
/// called by, and a full path would put the names of its folders on the screen.
fn path_with_the_game() -> OsString {
    let folder = Path::new(env!("CARGO_BIN_EXE_morpion")).parent().unwrap();
    let mut path = OsString::from(folder);
    path.extend([":".into(), env::var_os("PATH").unwrap()]);
    path
}

impl Pty {
    /// Runs `command` at 80x24, in English and in colour.
    pub fn spawn(mut command: CommandBuilder) -> Self {
        command.env("PATH", path_with_the_game());
        command.env("TERM", "xterm-256color");
        command.env("LANGUAGE", "en");
        command.env("NO_COLOR", "");
        let state = TempDir::new().unwrap();
        if !command
            .iter_extra_env_as_str()
            .any(|(name, _)| name == STATE_HOME)
        {
            command.env(STATE_HOME, state.path());
        }
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let modes_at_start = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();

        let (watchdog, dismissed) = mpsc::channel();
        let pid = pid_of(child.as_ref());
        thread::spawn(move || {
            if dismissed.recv_timeout(GIVE_UP) == Err(RecvTimeoutError::Timeout) {
                kill_process(pid, Signal::KILL).ok();
            }
        });
        Self {
            reader: pair.master.try_clone_reader().unwrap(),
            writer: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            parser: Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
            modes_at_start,
            watchdog,
            _state: state,
            output: Vec::new(),
        }
    }

    pub fn pid(&self) -> Pid {
        pid_of(self.child.as_ref())
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    /// Wipes the screen behind the program's back.
    pub fn wipe(&mut self) -> &mut Self {
        self.parser.process(b"\x1b[2J");
        self
    }

    /// Reads until the screen shows `text`.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        while !self.screen().contents().replace('\n', "").contains(text) {
            assert!(
                self.read(),
                "{text:?} never showed in:\n{}",
                self.screen().contents()
            );
        }
        self
    }

    /// Sends `keys` again and again, until the screen shows `text`.
    #[track_caller]
    pub fn tap_until(&mut self, keys: &str, text: &str) -> &mut Self {
        let mut writer = mem::replace(&mut self.writer, Box::new(io::sink()));
        thread::scope(|scope| {
            let (_keep_tapping, stopped) = mpsc::channel::<()>();
            let writer = &mut writer;
            scope.spawn(move || {
                while stopped.recv_timeout(GAP) == Err(RecvTimeoutError::Timeout) {
                    writer.write_all(keys.as_bytes()).ok();
                }
            });
            self.expect(text);
        });
        self.writer = writer;
        self
    }

    /// Reads until the cursor is hidden, on `symbol`.
    #[track_caller]
    pub fn expect_cursor_on(&mut self, symbol: &str) -> &mut Self {
        let is_there = |screen: &Screen| {
            let (row, column) = screen.cursor_position();
            screen.hide_cursor()
                && screen
                    .cell(row, column)
                    .is_some_and(|cell| cell.contents() == symbol)
        };
        while !is_there(self.screen()) {
            assert!(self.read(), "the cursor never reached {symbol:?}");
        }
        self
    }

    /// Keeps the next keys out of the same burst. On a slow machine they may still join it, which
    /// can hide a fault but never fails a sound game.
    pub fn let_it_read(&mut self) -> &mut Self {
        thread::sleep(GAP);
        self
    }

    /// Reads to the end of the program, and returns its exit code.
    pub fn wait(&mut self) -> u32 {
        self.end().exit_code()
    }

    pub fn end(&mut self) -> ExitStatus {
        while self.read() {}
        let status = self.child.wait().unwrap();
        // Linux may report the end of the output just before the program's last bytes arrive.
        while self.read() {}
        status
    }

    /// Waits until the program has the terminal in raw mode.
    pub fn await_raw_mode(&mut self) -> &mut Self {
        while format!("{:?}", self.master.get_termios()) == self.modes_at_start {
            assert!(self.read(), "raw mode never came");
        }
        self
    }

    /// Closes the terminal under the program, and returns its exit code.
    pub fn close(self) -> u32 {
        let Self {
            master,
            reader,
            writer,
            mut child,
            watchdog,
            ..
        } = self;
        drop((master, reader, writer));
        let code = child.wait().unwrap().exit_code();
        drop(watchdog);
        code
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen(), "still on the alternate screen");
        assert!(!screen.hide_cursor(), "the cursor is still hidden");
        assert!(!screen.bracketed_paste(), "paste is still marked");
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(
            format!("{:?}", self.master.get_termios()),
            self.modes_at_start
        );
    }

    fn read(&mut self) -> bool {
        let mut chunk = [0; 4096];
        let length = self.reader.read(&mut chunk).unwrap_or(0);
        self.parser.process(&chunk[..length]);
        self.output.extend(&chunk[..length]);
        length > 0
    }
}

fn pid_of(child: &dyn Child) -> Pid {
    Pid::from_raw(child.process_id().unwrap().cast_signed()).unwrap()
}
