//! Running the build with sanitizers, and reading their reports.

use super::program::Program;
use super::script::{Script, Transcript};

/// The file in which the build logs what it does. See `build/watch.c`.
const LOG: &str = ".parlour-log";
/// The address sanitizer's settings. It can't run under a limit on address space, so it has its own.
const ADDRESS: &str = "halt_on_error=0:detect_stack_use_after_return=1:allocator_may_return_null=1:\
                       max_allocation_size_mb=512:print_legend=0:allow_addr2line=1:handle_abort=1";
/// Nothing counts as a reference at the end, so whatever hasn't been freed by then is a leak.
const LEAKS: &str = "use_globals=0:use_stacks=0:use_registers=0:use_tls=0";
/// What starts the address sanitizer's report of an error.
const ADDRESS_ERROR: &str = "ERROR: AddressSanitizer: ";
/// What stands above each report of the address or the leak sanitizer.
const REPORT_START: &str = "================";
/// What starts its last line, which a map of memory may follow.
const REPORT_END: &str = "SUMMARY: ";
/// What follows the place in a report of undefined behaviour.
const UNDEFINED: &str = ": runtime error: ";
/// How an address starts that is only the filling of a fresh block, or of a fresh variable.
const FILL_PATTERNS: [&str; 3] = ["0xbebebebe", "0xfefefefe", "0xaaaaaaaa"];
/// What marks a frame as the system's, the sanitizers' or our own.
const NOT_THE_STUDENTS: [&str; 7] =
    ["../", "sanitizer", "sysdeps/", "parlour-watch", "libio/", "stdio-common/", "compiler-rt"];
/// What a program does whose `scanf` has no width, or one that leaves no room for the final NUL.
const SCANS_TOO_MUCH: &str = "lets scanf store more than its array holds";
/// The address sanitizer's names for errors, in plain words.
const KINDS: [(&str, &str); 12] = [
    ("heap-buffer", "goes outside a block from malloc"),
    ("stack-buffer", "goes outside a local array"),
    ("global-buffer", "goes outside a global or constant array"),
    ("heap-use-after-free", "uses memory that it has freed"),
    ("stack-use-after", "uses a local variable that no longer exists"),
    ("double-free", "frees a block twice"),
    ("attempting free", "frees what didn't come from malloc"),
    ("stack-overflow", "recurses without end"),
    ("param-overlap", "copies between places that overlap"),
    ("SEGV", "uses a pointer that is NULL or has no value"),
    ("FPE", "divides by zero"),
    ("ABRT", "aborts"),
];

/// The sanitizers, as they are known to work on this machine.
#[derive(Debug)]
pub(super) struct Sanitizers {
    pub(super) flags: Vec<&'static str>,
    /// The object file that watches each build, on Linux.
    pub(super) watcher: Option<Vec<u8>>,
    /// Whether leaks are found, and allocations watched.
    pub(super) finds_leaks: bool,
}

/// What the sanitizers saw in one run.
#[derive(Debug)]
pub(super) struct Inspection {
    pub(super) transcript: Transcript,
    /// The first error.
    pub(super) error: Option<Fault>,
    pub(super) leaks: Vec<Leak>,
    /// Whether the sanitizers worked at all, and whether the one for leaks did.
    pub(super) has_started: bool,
    pub(super) finds_leaks: bool,
    /// Whether the program ended in the way after which leaks are looked for.
    pub(super) has_ended: bool,
    /// The sizes of the program's first allocations.
    pub(super) allocations: Vec<usize>,
    pub(super) open_files: usize,
}

/// A memory error, or undefined behaviour.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    /// What the program does, as the rest of a sentence.
    description: String,
    /// Whether it only aborts or divides by zero, which is a crash and no misuse of memory.
    pub(super) is_plain_crash: bool,
    /// The student's own functions that were running, innermost first.
    pub(super) frames: Vec<String>,
}

/// Blocks from one place that are never freed.
#[derive(Clone, Debug)]
pub(super) struct Leak {
    pub(super) bytes: usize,
    /// The frame that called the allocator, as it was printed.
    pub(super) caller: String,
    /// The student's own functions that were running, innermost first.
    pub(super) frames: Vec<String>,
}

/// Runs `script` on the build with sanitizers. Finding files and lines takes twenty times as long
/// as a run, so it is done only if `names_places`.
pub(super) fn inspect(program: &Program, script: &Script, names_places: bool) -> Inspection {
    let symbolize = format!("symbolize={}", u8::from(names_places));
    let environment = vec![
        ("ASAN_OPTIONS", format!("{ADDRESS}:{symbolize}").into()),
        ("UBSAN_OPTIONS", symbolize.into()),
        // No brief provides for input ending, so there only memory that is truly lost counts.
        ("LSAN_OPTIONS", if script.ends_input { "" } else { LEAKS }.into()),
        ("PARLOUR_LOG", LOG.into()),
    ];
    let mut run = program.with_settings(environment).run(script);
    let log = run.written().into_iter().find(|(name, _)| name == LOG).unwrap_or_default().1;
    let logged = |event: &'static str| {
        log.lines().filter_map(move |line| line.strip_prefix(event)?.trim().parse().ok())
    };
    let transcript = run.finish();
    let report: String = transcript.all().map(|reply| reply.err.as_str()).collect();
    let is_linux = cfg!(target_os = "linux");
    Inspection {
        error: Fault::first_in(&report),
        leaks: Leak::all_in(&report),
        has_started: logged("started").next().is_some() || !is_linux,
        finds_leaks: is_linux && !report.contains("LeakSanitizer has encountered a fatal error"),
        has_ended: logged("ended").next().is_some(),
        allocations: logged("allocated").collect(),
        open_files: logged("open").count(),
        transcript,
    }
}

/// Gives what a program has `printed` without the sanitizers' reports, which it may outlive.
pub(super) fn without_reports(printed: &str) -> String {
    let mut is_in_report = false;
    let is_own = |line: &&str| {
        let was_in_report = is_in_report || line.contains(REPORT_START);
        is_in_report = was_in_report && !line.starts_with(REPORT_END);
        let is_shadow =
            ["Shadow bytes", "  0x", "=>0x"].iter().any(|start| line.starts_with(start));
        !was_in_report && !is_shadow && !line.contains(UNDEFINED)
    };
    printed.split_inclusive('\n').filter(is_own).collect()
}

impl Fault {
    /// Reads the first error in `report`.
    fn first_in(report: &str) -> Option<Self> {
        let mut lines = report
            .lines()
            .skip_while(|line| !line.contains(ADDRESS_ERROR) && !line.contains(UNDEFINED));
        let first = lines.next()?;
        if let Some((place, what)) = first.split_once(UNDEFINED) {
            // Its column adds nothing, and an address differs from run to run.
            let place = place.rsplit_once(':').map_or(place, |(place, _)| place);
            let what: Vec<&str> = what.split(' ').filter(|word| !word.starts_with("0x")).collect();
            let frames = vec![file_of(place).to_owned()];
            let description = match FILL_PATTERNS.iter().any(|filling| first.contains(filling)) {
                true => "follows a pointer that was never given a value".to_owned(),
                false => format!("has undefined behaviour ({})", what.join(" ")),
            };
            return Some(Self {
                description,
                is_plain_crash: first.contains("division by zero"),
                frames,
            });
        }
        let kind = first.split_once(ADDRESS_ERROR)?.1;
        let known =
            KINDS.iter().find(|(name, _)| kind.contains(name)).map(|(_, description)| *description);
        let name = kind.split(" on ").next().unwrap_or(kind).split(':').next().unwrap_or(kind);
        let description = format!("{} ({name})", known.unwrap_or("misuses memory"));
        let stack = lines.skip_while(|line| !is_frame(line)).take_while(|line| is_frame(line));
        let stack: Vec<&str> = stack.collect();
        let is_scan = stack.first().is_some_and(|frame| frame.contains("scanf"));
        let description = if is_scan && kind.contains("overflow") {
            format!("{SCANS_TOO_MUCH} ({name})")
        } else {
            description
        };
        Some(Self {
            description,
            is_plain_crash: ["ABRT", "FPE"].contains(&name),
            frames: own_frames(stack),
        })
    }

    /// A sentence on what happens, and where.
    pub(super) fn explained(&self) -> String {
        let place = self.frames.first().map(|frame| format!(" at {frame}")).unwrap_or_default();
        format!("It {}{place}.", self.description)
    }
}

impl Leak {
    /// Reads the leaks in `report`, those that nothing else points to first.
    fn all_in(report: &str) -> Vec<Self> {
        let leaks = report.split("irect leak of ").skip(1).filter_map(|part| {
            let frames: Vec<&str> =
                part.lines().skip(1).take_while(|line| is_frame(line)).collect();
            let caller = frames.get(1)?.split_whitespace().skip(2).collect::<Vec<_>>().join(" ");
            Some(Self {
                bytes: part.split(' ').next()?.parse().ok()?,
                caller,
                frames: own_frames(frames),
            })
        });
        // The sanitizers' own C++ library keeps a reserve.
        leaks.filter(|leak| !leak.caller.contains("libstdc++")).collect()
    }

    /// Tells whether the program asked for the memory, in a report that names places. The C library
    /// keeps some for itself, as for a locale or an open file. Without a symbolizer, a frame has only
    /// the name of its executable.
    pub(super) fn is_the_programs(&self) -> bool {
        let is_named = |name: &&str| self.caller.contains(name);
        ["__wrap_", "getdelim", "getline", "/program+"].iter().any(is_named)
            || own_frame(&format!("# {}", self.caller)).is_some()
    }
}

/// Tells whether a line of a report is a frame of a stack.
fn is_frame(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

/// Keeps the frames that are in the student's files.
fn own_frames<'a>(frames: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    frames.into_iter().filter_map(own_frame).collect()
}

/// Turns `#1 0x40130a in main /tmp/…/game.c:5:3` into `game.c:5, in main`, if it is the student's.
fn own_frame(line: &str) -> Option<String> {
    let (function, place) = line.split_once(" in ")?.1.split_once(' ')?;
    let mut parts = file_of(place).split(':');
    let (file, number) = (parts.next()?, parts.next()?);
    let is_own =
        !function.starts_with("__") && !NOT_THE_STUDENTS.iter().any(|mark| place.contains(mark));
    is_own.then(|| format!("{file}:{number}, in {function}"))
}

/// Drops the folders from a place in a report.
fn file_of(place: &str) -> &str {
    place.rsplit('/').next().unwrap_or(place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_is_placed_in_the_students_own_code() {
        let report = "==1==ERROR: AddressSanitizer: stack-buffer-overflow on address 0x7f\nWRITE of size 9\n    \
            #0 0x1 in __interceptor_strcpy ../../src/libsanitizer/asan/x.cpp:4\n    \
            #1 0x2 in read_name /tmp/a b/my game.c:12:5\n    #2 0x3 in main ./my game.c:40\n\n    #0 0x4 in f g.c:1\n";
        let fault = Fault::first_in(report).unwrap();
        assert_eq!(fault.frames, ["my game.c:12, in read_name", "my game.c:40, in main"]);
        assert!(
            fault
                .explained()
                .starts_with("It goes outside a local array (stack-buffer-overflow) at my")
        );
    }

    #[test]
    fn the_c_librarys_own_memory_is_no_leak() {
        let leak = |caller: &str| {
            format!("Direct leak of 5 byte(s):\n    #0 0x1 in malloc\n    #1 0x2 in {caller}\n\n")
        };
        let callers =
            ["__fopen_internal libio/iofopen.c:65", "__GI___getdelim libio/x.c:6", "main ./a.c:3"];
        let leaks = Leak::all_in(&callers.map(leak).concat());
        assert_eq!(
            leaks.iter().map(Leak::is_the_programs).collect::<Vec<_>>(),
            [false, true, true]
        );
    }
}
