//! From a key to its frame in the real app, on a pseudo-terminal, during its heaviest work. Saving is
//! included, so the first row is one bare write to the same disk. Compare the rows of one run.

#[cfg(unix)]
#[path = "../tests/common/mod.rs"]
mod common;

/// Runs the benchmarks.
fn main() {
    #[cfg(unix)]
    keys::report();
}

/// The measurements, which need a Unix terminal.
#[cfg(unix)]
mod keys {
    use std::fs;
    use std::io::Write;
    use std::time::{Duration, Instant};

    use tempfile::{NamedTempFile, TempDir};

    use super::common::parlour;
    use super::common::terminal::Terminal;

    /// The time that a key may take.
    const FRAME: Duration = Duration::from_millis(16);
    /// The pause before each key that is timed, as between a quick player's keys.
    const PAUSE: Duration = Duration::from_millis(60);
    /// How many times each key is timed.
    const PRESSES: usize = 20;
    /// How many games are finished before the lists are timed.
    const PLAYED: usize = 300;
    /// What the terminal sends for Esc.
    const ESC: &str = "\x1b";

    /// Prints a row for each kind of key.
    pub(super) fn report() {
        println!("{:<46}{:>9}{:>9}{:>20}", "", "median", "slowest", "slowest, in frames");
        let home = TempDir::new().unwrap();
        row("a small file written to the disk", |_| write_to(&home));
        played(&home);
        let mut app = open(&home, "mastermind --size 7x8 --seed 1");
        app.keys("uc").sees("no limit");
        row("a guess at 7x8, while secrets are counted", |press| {
            timed(app.keys(&format!("{press:07o}")), "\r", &format!("Guess {},", press + 2))
        });
        raid(&home);
        robots(&home);
    }

    /// Times single shots at a fleet too large to count, with the heat map on.
    fn raid(home: &TempDir) {
        let files = ["board.txt", "missiles.txt"].map(|name| home.path().join(name));
        let board =
            parlour("battleships generate --size 12x12 --ships 6,5,5,4,4,3,3,3,2,2,2 --seed 1");
        fs::write(&files[0], board.stdout).unwrap();
        fs::write(&files[1], "single\n".repeat(PRESSES + 1)).unwrap();
        let mut app =
            open(home, &format!("battleships {} {}", files[0].display(), files[1].display()));
        app.keys("m");
        row("a shot, while the odds are sampled", |press| {
            let target = format!("{}{}", char::from(b'A' + (press * 5 % 12) as u8), press % 11 + 1);
            timed(app.keys(&target), "\r", &format!("Missiles: {} left", PRESSES - press))
        });
    }

    /// Finishes many games, and times the keys that read or write them all.
    fn played(home: &TempDir) {
        let mut app = open(home, "");
        let end = |app: &mut Terminal| _ = app.keys("\rg").sees("Give up,");
        end(app.keys("1"));
        (0..PLAYED).for_each(|_| end(app.keys("y").sees("You gave up").keys("n").sees("New game")));
        row(&format!("the end of a game, after {PLAYED} others"), |_| {
            let time = timed(&mut app, "y", "You gave up");
            end(app.keys("n").sees("New game"));
            time
        });
        app.keys("y").sees("You gave up");
        for (name, key, shown) in
            [("the list of games", "9", "Finished"), ("the statistics", "8", "On your own")]
        {
            row(name, |_| timed(app.keys(ESC).sees("Break my code"), key, shown));
        }
    }

    /// Times the keys of the largest world, and of an ant that has come far.
    fn robots(home: &TempDir) {
        let mut app = open(home, "robots --rows 4096 --columns 4096 --rule RL");
        app.sees("Turn").keys(&"+".repeat(12)).sees("flat out");
        let zooms = [("i", "· 2:1"), ("o", "· 1:1")];
        row("a zoom, with 4096x4096 flat out", |press| {
            timed(&mut app, zooms[press % 2].0, zooms[press % 2].1)
        });
        let mut app = open(home, "robots --rule RL");
        app.sees("Turn").keys("g300000999\r").sees("Turn 300,000,999 · paused");
        row("an ant's step back at turn 300 million", |press| {
            timed(&mut app, ",", &format!("Turn 300,000,{} · paused", 998 - press))
        });
    }

    /// Starts `parlour` with its saved data in `home`.
    fn open(home: &TempDir, arguments: &str) -> Terminal {
        Terminal::app(home.path(), arguments, 120, 40)
    }

    /// The time from a key until the text that it leads to is `shown`.
    fn timed(app: &mut Terminal, key: &str, shown: &str) -> Duration {
        std::thread::sleep(PAUSE);
        let started = Instant::now();
        app.keys(key).sees(shown);
        started.elapsed()
    }

    /// The time that it takes to put a small file safely on the disk.
    fn write_to(home: &TempDir) -> Duration {
        let started = Instant::now();
        let mut file = NamedTempFile::new_in(home).unwrap();
        file.write_all(&[0; 300]).and_then(|()| file.as_file().sync_all()).unwrap();
        started.elapsed()
    }

    /// Prints the times of so many presses.
    fn row(name: &str, press: impl FnMut(usize) -> Duration) {
        let mut times: Vec<Duration> = (0..PRESSES).map(press).collect();
        times.sort();
        let (median, slowest) = (times[PRESSES / 2], times[PRESSES - 1]);
        println!(
            "{name:<46}{median:>9.1?}{slowest:>9.1?}{:>20.2}",
            slowest.div_duration_f64(FRAME)
        );
    }
}
