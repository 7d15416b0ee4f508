//! Checking a `[[problem.test]]`, and making a test of it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;

use toml::Spanned;

use super::file::{Files, TestTable};
use super::origin::{Origin, plain_name};
use crate::check::handin::inside;
use crate::check::settings::{Flaw, placeholders};
use crate::check::test_case::{Channel, TestCase};
use crate::files::read_text;
use crate::support::text::{quoted, visible_path};

/// The most that the two ends of a range of numbers may be apart.
const MAX_SPREAD: u64 = 1 << 62;

/// Checks the test that is `number` in its problem, which may have a reference.
pub(super) fn test_case(
    table: &Spanned<TestTable>,
    number: usize,
    has_reference: bool,
    origin: Origin,
) -> Result<TestCase, Flaw> {
    let test = table.get_ref();
    let outputs = outputs(test, has_reference)?;
    let lacking = outputs.iter().find(|(_, text)| text.is_none() && !has_reference);
    if outputs.is_empty() || lacking.is_some() {
        let what = lacking.map_or("anything", |(channel, _)| channel.name());
        let message = format!(
            "this test can't compare {what}: give it what is `expected`, or give the problem a `reference`"
        );
        return Err(Flaw::at(table, message));
    }
    let numbers = numbers(test)?;
    if let Some(argument) = test.args.iter().find(|it| it.get_ref().contains('\0')) {
        return Err(Flaw::at(argument, "an argument can't hold a NUL character"));
    }
    Ok(TestCase {
        name: test.name.as_ref().map_or(Ok(number.to_string()), plain_name)?,
        input: test.input.as_ref().map(|text| text.get_ref().clone()).unwrap_or_default(),
        args: test.args.iter().map(|argument| argument.get_ref().clone()).collect(),
        files: test.files.as_ref().map_or(Ok(Vec::new()), |files| supplied(files, origin))?,
        numbers,
        outputs,
    })
}

/// What `test` compares, each with its text if the test gives that.
fn outputs(test: &TestTable, has_reference: bool) -> Result<Vec<(Channel, Option<String>)>, Flaw> {
    let text = |given: &Option<Spanned<String>>| given.as_ref().map(|it| it.get_ref().clone());
    let given = [
        (Channel::Stdout, text(&test.expected)),
        (Channel::Stderr, text(&test.expected_stderr)),
        (Channel::Status, test.expected_status.map(|status| status.to_string())),
    ];
    let mut outputs = Vec::new();
    for (channel, text) in given {
        match (&test.compare, &channel) {
            _ if text.is_some() => outputs.push((channel, text)),
            (Some(compared), _) if compared.contains(&channel) => outputs.push((channel, None)),
            (None, Channel::Stdout) if has_reference => outputs.push((channel, None)),
            (None, Channel::Stderr) if has_reference => outputs.push((Channel::StderrIfUsed, None)),
            _ => {}
        }
    }
    for files in test.outputs.iter() {
        for (name, text) in files.get_ref().entries() {
            if Path::new(name).file_name().is_none_or(|own| own != name) {
                let message =
                    format!("{} isn't a plain file's name, without a folder", quoted(name));
                return Err(Flaw::at(files, message));
            }
            outputs.push((Channel::File(name.to_owned()), text.map(String::from)));
        }
    }
    Ok(outputs)
}

/// The files that a test supplies, each with its text. One that is only named is read, and is
/// supplied without its folder.
fn supplied(files: &Spanned<Files>, origin: Origin) -> Result<Vec<(String, String)>, Flaw> {
    let entry = |(name, text): (&str, Option<&str>)| match (text, Path::new(name).file_name()) {
        (Some(text), _) if inside(Path::new(name)).is_some() && !name.contains('\0') => {
            Ok((name.to_owned(), text.to_owned()))
        }
        (None, Some(own)) => {
            let path = origin.beside(name);
            let unread = |error| Flaw::at(files, format_args!("{} {error}", visible_path(&path)));
            Ok((own.to_string_lossy().into_owned(), read_text(&path).map_err(unread)?))
        }
        _ => {
            Err(Flaw::at(files, format_args!("{} isn't a file in the run's folder", quoted(name))))
        }
    };
    files.get_ref().entries().into_iter().map(entry).collect()
}

/// The ranges of a test's numbers. In a test that has any, each placeholder must be one of them.
fn numbers(test: &TestTable) -> Result<BTreeMap<String, RangeInclusive<i64>>, Flaw> {
    let mut numbers = BTreeMap::new();
    for (name, range) in &test.numbers {
        let [least, most] = *range.get_ref();
        if least > most || most.abs_diff(least) > MAX_SPREAD {
            return Err(Flaw::at(range, "give a range as [least, most], at most 2^62 apart"));
        }
        numbers.insert(plain_name(name)?, least..=most);
    }
    let texts =
        test.input.iter().chain(&test.args).chain(&test.expected).chain(&test.expected_stderr);
    let mut texts: Vec<(usize, &str)> =
        texts.map(|it| (it.span().start, it.get_ref().as_str())).collect();
    for files in test.files.iter().chain(&test.outputs) {
        let written = files.get_ref().entries().into_iter().filter_map(|(_, text)| text);
        texts.extend(written.map(|text| (files.span().start, text)));
    }
    for (offset, text) in texts.into_iter().filter(|_| !numbers.is_empty()) {
        if let Some(name) = placeholders(text).find(|name| !numbers.contains_key(*name)) {
            let known = Vec::from_iter(numbers.keys().map(|name| format!("{{{name}}}"))).join(", ");
            let message = format!("{{{name}}} is no placeholder of this test, which has {known}");
            return Err(Flaw { offset, message });
        }
    }
    Ok(numbers)
}
