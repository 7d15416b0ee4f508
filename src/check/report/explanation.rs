//! Explaining one check that didn't pass: where, what, the evidence, and how to run it alone.

use std::path::Path;

use crate::check::finding::Finding;
use crate::check::grade::Part;
use crate::check::mark::{Outcome, Status};
use crate::check::{DEFAULT_FILE, Grade, Options};
use crate::support::text::visible;

/// The width to which sentences are wrapped.
const WIDTH: usize = 100;

/// Explains `finding`, down to the command that runs its check alone.
pub(super) fn explanation(
    options: &Options,
    (grade, part): (&Grade, &Part),
    outcome: &Outcome,
    finding: &Finding,
) -> String {
    let requirement = &outcome.requirement;
    let asked = match (part.rubric.problem.wanted.game, requirement.is_open()) {
        (None, _) => "Required".to_owned(),
        (_, true) => format!("Parlour's way, which the brief leaves open ({})", requirement.place),
        (_, false) => format!("The brief ({})", requirement.place),
    };
    format!(
        "{}{}{}  Run it alone: {}\n",
        first_line(finding, outcome.status),
        wrapped(&format!("{asked}: {}", visible(&requirement.text))),
        evidence(finding),
        command(options, grade, options.full_id(part.rubric, requirement))
    )
}

/// The summary of `finding`. With a location it is one line in a compiler's form, which editors know.
pub(super) fn first_line(finding: &Finding, status: Status) -> String {
    let Some(location) = &finding.location else { return wrapped(&finding.summary) };
    let severity = if status == Status::Note { "warning" } else { "error" };
    // A compiler's own message has the place too.
    let place = format!(":{}:{}: error: ", location.line, location.column);
    let parts = finding
        .summary
        .split_once(&place)
        .and_then(|(start, rest)| Some((start.rsplit_once(": ")?.0, rest)));
    let summary = parts.map_or(finding.summary.clone(), |(lead, rest)| format!("{lead}: {rest}"));
    format!("{location}: {severity}: {summary}\n")
}

/// The command that runs the check `id` alone, on the same input. A student whose work came in a
/// download runs it in their own folder.
fn command(options: &Options, grade: &Grade, id: String) -> String {
    let Options { game, seed, compiler, compiler_flags, assignment, .. } = options;
    let student = &grade.student;
    let path = match student.path.as_str() {
        _ if student.is_from_download => ".".to_owned(),
        path if path.starts_with('-') => format!("./{path}"),
        path => path.to_owned(),
    };
    let mut words =
        Vec::from_iter(["parlour"].into_iter().chain(*game).chain(["check"]).map(String::from));
    words.extend((game.is_some() || path != ".").then_some(path));
    let file = assignment.path.as_deref().map(|file| match student.is_from_download {
        true => Path::new(file.file_name().unwrap_or_default()),
        false => file,
    });
    if let Some(file) = file.filter(|&file| game.is_some() || file != Path::new(DEFAULT_FILE)) {
        words.extend(["--assignment".into(), file.to_string_lossy().into_owned()]);
    }
    words.extend(["--only".into(), id, "--seed".into(), seed.to_string()]);
    if compiler != "cc" {
        words.extend(["--cc".into(), compiler.clone()]);
    }
    if !compiler_flags.is_empty() {
        words.extend(["--cflags".into(), shell_line(compiler_flags)]);
    }
    shell_line(&words)
}

/// The sections and the cause of a finding.
pub(in crate::check) fn evidence(finding: &Finding) -> String {
    let mut text = String::new();
    for (title, lines) in &finding.sections {
        text += &format!("  {title}:\n");
        text.extend(lines.iter().map(|line| format!("{}\n", format!("      {line}").trim_end())));
    }
    text.extend(finding.cause.iter().map(|cause| wrapped(&format!("Likely cause: {cause}"))));
    text
}

/// Gives a paragraph indented and wrapped, with its last newline.
pub(super) fn wrapped(paragraph: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("    ");
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation).break_words(false);
    textwrap::fill(paragraph, options) + "\n"
}

/// Joins words so that a shell reads them back as they are.
fn shell_line(words: &[String]) -> String {
    let words: Vec<String> = words.iter().map(|word| visible(word)).collect();
    shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
}
