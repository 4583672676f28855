//! The cost of the full screen at 80x24, beside the bare loop.

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use portable_pty::CommandBuilder;

use crate::program::Program;
use crate::{bare, median};

const BINARY: &str = env!("CARGO_BIN_EXE_morpion");
const LAUNCHES: usize = 201;
const KEYS: usize = 2001;
const IDLE: Duration = Duration::from_secs(3);
const LEFT_AND_RIGHT: [&str; 2] = ["\x1b[D", "\x1b[C"];

pub fn measure() {
    let mut bare = CommandBuilder::new(env::current_exe().unwrap());
    bare.arg(bare::ARGUMENT);
    let programs = [CommandBuilder::new(BINARY), bare];

    for _ in 0..9 {
        let mut game = Program::spawn(programs[0].clone());
        game.skip_frame();
        game.send("5").skip_frame();
        game.quit();
    }
    compare(
        "launch to first frame, with nine saved games",
        LAUNCHES,
        |program, _| launch(&programs[program]),
    );

    let mut running = programs.map(Program::spawn);
    for program in &mut running {
        program.skip_frame();
    }
    // Marks are the dearest thing to draw, so the keys are timed in the middle of a round.
    for cell in ["1", "2", "8", "5"] {
        running[0].send(cell).skip_frame();
    }
    let mut most_bytes = [0; 2];
    compare("key to finished frame", KEYS, |program, turn| {
        let start = Instant::now();
        let bytes = running[program].send(LEFT_AND_RIGHT[turn % 2]).skip_frame();
        most_bytes[program] = bytes.max(most_bytes[program]);
        start.elapsed()
    });
    println!("bytes for a cursor move: {} at most", most_bytes[0]);

    let process = PathBuf::from(format!("/proc/{}", running[0].pid()));
    let activity = || {
        let threads = fs::read_dir(process.join("task")).unwrap();
        let switches =
            threads.map(|thread| sum(thread.unwrap().path().join("status"), "ctxt_switches"));
        (switches.sum::<u64>(), sum(process.join("io"), "wchar"))
    };
    thread::sleep(IDLE / 10);
    let before = activity();
    thread::sleep(IDLE);
    let after = activity();
    println!(
        "idle for {IDLE:?}: {} wake-ups, {} bytes",
        after.0 - before.0,
        after.1 - before.1
    );
    println!(
        "peak resident memory: {} kB",
        sum(process.join("status"), "VmHWM") * 1024 / 1000
    );
    println!(
        "stripped binary: {} kB",
        fs::metadata(BINARY).unwrap().len() / 1000
    );
    for program in &mut running {
        program.quit();
    }
}

/// Times the game (0) and the bare loop (1) in turn, so that noise falls on both.
fn compare(what: &str, turns: usize, mut time: impl FnMut(usize, usize) -> Duration) {
    let (ours, bare): (Vec<_>, Vec<_>) = (0..turns)
        .map(|turn| (time(0, turn), time(1, turn)))
        .unzip();
    let (ours, bare) = (median(ours), median(bare));
    println!(
        "{what}: {ours:.2?}, bare loop {bare:.2?}, {:.2} times",
        ours.div_duration_f64(bare)
    );
}

fn launch(command: &CommandBuilder) -> Duration {
    let start = Instant::now();
    let mut program = Program::spawn(command.clone());
    program.skip_frame();
    let elapsed = start.elapsed();
    program.quit();
    elapsed
}

/// Adds up the numbers on the lines of a `/proc` file that mention `field`.
fn sum(file: PathBuf, field: &str) -> u64 {
    let text = fs::read_to_string(file).unwrap();
    let lines = text.lines().filter(|line| line.contains(field));
    lines
        .map(|line| {
            line.split_whitespace()
                .nth(1)
                .unwrap()
                .parse::<u64>()
                .unwrap()
        })
        .sum()
}
