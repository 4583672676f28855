//! A program in a pseudo-terminal, whose frames are counted and never interpreted.

use std::io::{self, Read, Write};

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

/// Each frame ends by hiding the cursor.
const END_OF_FRAME: &[u8] = b"\x1b[?25l";

pub struct Program {
    screen: Box<dyn Read + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
}

impl Program {
    /// Runs `command` at 80x24, in English and in colour.
    pub fn spawn(mut command: CommandBuilder) -> Self {
        command.env("TERM", "xterm-256color");
        command.env("LANGUAGE", "en");
        command.env_remove("NO_COLOR");
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            screen: pair.master.try_clone_reader().unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
        }
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Reads to the end of the next frame, and returns its length in bytes.
    pub fn skip_frame(&mut self) -> usize {
        let mut frame = Vec::new();
        while !frame.ends_with(END_OF_FRAME) {
            let mut chunk = [0; 4096];
            let length = self.screen.read(&mut chunk).unwrap();
            assert_ne!(length, 0, "the program ended in the middle of a frame");
            frame.extend(&chunk[..length]);
        }
        frame.len()
    }

    pub fn quit(&mut self) {
        io::copy(&mut self.send("q").screen, &mut io::sink()).unwrap();
        assert!(self.child.wait().unwrap().success());
    }
}
