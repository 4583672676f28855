//! Lines out and lines in, in constant memory.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use textwrap::{Options, WordSplitter};

use crate::text::BadLine;

/// The longest line, in bytes and without its ending.
const LONGEST_LINE: u16 = 4096;
const WIDTH: usize = 79;

pub struct Console {
    /// Whether a person types at a terminal. Their Enter then ends the prompt's line on the screen.
    interactive: bool,
}

/// A line of text, or why it is not one.
pub type Reply = Result<String, BadLine>;

/// Writes `text` as it is, as a grid or a shell command must be.
pub fn print(text: impl AsRef<str>) -> io::Result<()> {
    writeln!(io::stdout(), "{}", text.as_ref())
}

/// Breaks `sentences` between words, into lines that fit a terminal of the usual width.
pub fn fill(sentences: &str) -> String {
    let options = Options::new(WIDTH).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(sentences, options.break_words(false))
}

impl Console {
    pub fn new() -> Self {
        Self {
            interactive: io::stdin().is_terminal() && io::stdout().is_terminal(),
        }
    }

    /// Writes `sentences`. A terminal would cut a long line in mid-word, so there it is broken
    /// between words. A script gets it whole.
    pub fn say(&self, sentences: impl AsRef<str>) -> io::Result<()> {
        if self.interactive {
            print(fill(sentences.as_ref()))
        } else {
            print(sentences)
        }
    }

    /// The next line that is not blank, or `None` at the end of the input.
    /// What is said afterwards starts on a fresh line.
    pub fn ask(&self, prompt: &str) -> io::Result<Option<Reply>> {
        show(prompt)?;
        let reply = loop {
            match read_line(&mut io::stdin().lock())? {
                Some(Ok(line)) if is_blank(&line) && self.interactive => show(prompt)?,
                Some(Ok(line)) if is_blank(&line) => {}
                reply => break reply,
            }
        };
        if !self.interactive || reply.is_none() {
            print("")?;
        }
        Ok(reply)
    }

    /// Waits for any line, even a blank one, so that a person can read what was said. Input from a
    /// pipe is left unread, as a script has its next move there.
    pub fn pause(&self, prompt: &str) -> io::Result<Reply> {
        let mut reply = None;
        if self.interactive {
            show(prompt)?;
            reply = read_line(&mut io::stdin().lock())?;
        }
        Ok(reply.unwrap_or(Ok(String::new())))
    }
}

fn show(prompt: &str) -> io::Result<()> {
    write!(io::stdout(), "{prompt}")?;
    io::stdout().flush()
}

fn is_blank(line: &str) -> bool {
    line.trim_start_matches('\u{feff}').trim().is_empty()
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<Reply>> {
    let mut bytes = Vec::new();
    let with_crlf = LONGEST_LINE + 2;
    if input.take(with_crlf.into()).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.pop_if(|last| *last == b'\n').is_none() && bytes.len() == with_crlf.into() {
        input.skip_until(b'\n')?;
    }
    bytes.pop_if(|last| *last == b'\r');
    Ok(Some(if bytes.len() > LONGEST_LINE.into() {
        Err(BadLine::TooLong(LONGEST_LINE))
    } else {
        String::from_utf8(bytes).map_err(|_| BadLine::NotUtf8)
    }))
}
