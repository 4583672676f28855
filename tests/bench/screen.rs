//! The cost of the full screen at 80x24, beside the bare loop.

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use portable_pty::CommandBuilder;
use tempfile::TempDir;

use crate::program::Program;
use crate::{bare, median};

const BINARY: &str = env!("CARGO_BIN_EXE_morpion");
const LAUNCHES: usize = 201;
const SAVED_GAMES: usize = 120;
const KEYS: usize = 2001;
const IDLE: Duration = Duration::from_secs(3);
const LEFT_AND_RIGHT: [&str; 2] = ["\x1b[D", "\x1b[C"];

pub fn measure() {
    let folders = [(); 2].map(|()| TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
    let [fresh, full] = folders.each_ref().map(|folder| {
        let mut game = CommandBuilder::new(BINARY);
        game.env("XDG_STATE_HOME", folder.path());
        game
    });
    let mut bare = CommandBuilder::new(env::current_exe().unwrap());
    bare.arg(bare::ARGUMENT);

    save_games(&full);
    compare(
        "launch to first frame, against the bare loop",
        LAUNCHES,
        |program| launch([&fresh, &bare][program]),
    );
    compare(
        &format!("the same with {SAVED_GAMES} games, against none"),
        LAUNCHES,
        |program| launch([&full, &fresh][program]),
    );
    measure_the_list(&full);
    measure_keys_in_a_list();

    let mut running = [fresh, bare].map(Program::spawn);
    measure_keys(&mut running);
    measure_the_process(&running[0]);
    for program in &mut running {
        program.quit();
    }
}

/// Plays a move in each of `SAVED_GAMES` games. They have names, so that all of them stay.
fn save_games(command: &CommandBuilder) {
    for number in 0..SAVED_GAMES {
        let mut named = command.clone();
        named.args(["--names", &format!("Ada {number},Bob")]);
        let mut game = Program::spawn(named);
        game.skip_frame();
        game.send("5").skip_frame();
        game.quit();
    }
}

fn measure_the_list(command: &CommandBuilder) {
    let open = |_| time_second_frame(command.clone(), "c");
    println!(
        "opening the list of {SAVED_GAMES} games: {:.2?}",
        median((0..LAUNCHES).map(open).collect())
    );
}

fn measure_keys_in_a_list() {
    const DOWN_AND_UP: [&str; 2] = ["\x1b[B", "\x1b[A"];
    let mut lists = [1000, 10].map(|count| {
        let state = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let folder = state.path().join("morpion");
        fs::create_dir(&folder).unwrap();
        for number in 1..=count {
            let game = format!("morpion saved game 3\n--lang en --names A{number},B --moves 2,2");
            fs::write(folder.join(format!("game-{number}-0.txt")), game).unwrap();
        }
        let mut command = CommandBuilder::new(BINARY);
        command.env("XDG_STATE_HOME", state.path());
        let mut list = Program::spawn(command);
        list.skip_frame();
        list.send("c").skip_frame();
        // In the middle of a long list, every key scrolls it.
        for _ in 0..count / 2 {
            list.send(DOWN_AND_UP[0]).skip_frame();
        }
        (list, DOWN_AND_UP.into_iter().cycle(), state)
    });
    compare("key in a list of 1,000 games, against ten", KEYS, |which| {
        let (list, keys, _) = &mut lists[which];
        let start = Instant::now();
        list.send(keys.next().unwrap()).skip_frame();
        start.elapsed()
    });
    for (list, ..) in &mut lists {
        list.quit();
    }
}

fn measure_keys(running: &mut [Program; 2]) {
    for program in &mut *running {
        program.skip_frame();
    }
    // Marks are the dearest thing to draw, so the keys are timed in the middle of a round.
    for cell in ["1", "2", "8", "5"] {
        running[0].send(cell).skip_frame();
    }
    let (mut turns, mut most_bytes) = ([0; 2], [0; 2]);
    compare(
        "key to finished frame, against the bare loop",
        KEYS,
        |program| {
            let start = Instant::now();
            let bytes = running[program]
                .send(LEFT_AND_RIGHT[turns[program] % 2])
                .skip_frame();
            let elapsed = start.elapsed();
            turns[program] += 1;
            most_bytes[program] = bytes.max(most_bytes[program]);
            elapsed
        },
    );
    println!("bytes for a cursor move: {} at most", most_bytes[0]);
}

fn measure_the_process(game: &Program) {
    let process = PathBuf::from(format!("/proc/{}", game.pid()));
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
}

/// Times a program (0) and its yardstick (1) in turn, so that noise falls on both.
fn compare(what: &str, turns: usize, mut time: impl FnMut(usize) -> Duration) {
    let (ours, yardstick): (Vec<_>, Vec<_>) = (0..turns).map(|_| (time(0), time(1))).unzip();
    let (ours, yardstick) = (median(ours), median(yardstick));
    let ratio = ours.div_duration_f64(yardstick);
    println!("{what}: {ours:.2?} and {yardstick:.2?}, {ratio:.2} times");
}

/// A shell waits in the terminal first, so that making the terminal and the process is not timed.
fn launch(command: &CommandBuilder) -> Duration {
    let mut waiting = command.clone();
    let shell = [
        "sh",
        "-c",
        r#"printf '\033[?25l'; read -r _; exec "$@""#,
        "sh",
    ];
    waiting.get_argv_mut().splice(..0, shell.map(Into::into));
    time_second_frame(waiting, "\n")
}

/// Runs `command` up to its first frame, and times the frame that `keys` then bring.
fn time_second_frame(command: CommandBuilder, keys: &str) -> Duration {
    let mut program = Program::spawn(command);
    program.skip_frame();

    let start = Instant::now();
    program.send(keys).skip_frame();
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
