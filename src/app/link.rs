//! Reading a link that is typed or pasted, so that no browser has taken it apart.

use super::catalogue::entry;
use super::request::{Intent, Request};
use crate::play::matches::link;
use crate::play::{Query, Refusal};
use crate::support::text::{normalise, quoted};

/// The pages that are no game.
const LISTS: [&str; 5] = ["", "games", "statistics", "archive", "computer"];
/// The most characters in the address of a site.
const SITE_LENGTH: usize = 200;
/// What a shell or a chat may put round a link.
const QUOTES: [char; 6] = ['\'', '"', '<', '>', '\u{2019}', '\u{201d}'];

impl Request {
    /// Reads the link in a `text`, which may be the whole message that it came in. The mode of a page's
    /// part, such as a form, has that after a `/`.
    pub fn from_link(text: &str) -> Result<Self, Refusal> {
        let text = normalise(text);
        let no_link = || {
            Refusal::new(format!(
                "{} is no Parlour link. One has #/ in it, as in '#/raid?seed=7'.",
                quoted(text.trim())
            ))
        };
        let (before, after) = text.split_once("#/").ok_or_else(no_link)?;
        let address = unwrapped(after);
        let (mode, query) = address.split_once('?').unwrap_or((&address, ""));
        let pairs = form_urlencoded::parse(query.as_bytes());
        let options = pairs.fold(Query::default(), |all, (key, value)| all.with(&key, value));
        match mode.split('/').next().unwrap_or_default() {
            link::PATH => drop(link::read(&options)?),
            page if LISTS.contains(&page) => {}
            page => drop(entry(page)?),
        }
        let site =
            before.rsplit(|sign: char| sign.is_whitespace() || QUOTES.contains(&sign)).next();
        let site = site.filter(|site| is_site(site)).map(str::to_owned);
        Ok(Self { site, is_link: true, ..Self::new(mode, options, Intent::Resume) })
    }
}

/// The link that a `text` starts with. A terminal or a mail program may have broken a long one, so each
/// line that could only be more of it is joined on.
fn unwrapped(text: &str) -> String {
    /// The fewest characters of a link that a line is broken after.
    const BROKEN_AFTER: usize = 20;
    let mut link = String::new();
    for line in text.lines().map(str::trim) {
        let piece = line
            .split(|sign: char| sign.is_whitespace() || QUOTES.contains(&sign))
            .next()
            .unwrap_or_default();
        if link.is_empty() || !line[piece.len()..].starts_with(char::is_whitespace) {
            link += piece;
        }
        if piece.len() < line.len() || piece.len() < BROKEN_AFTER {
            break;
        }
    }
    link
}

/// Tells whether a `text` is the address of a page, and is as safe in a terminal as in a message.
fn is_site(text: &str) -> bool {
    let is_plain = |sign: char| sign.is_ascii_alphanumeric() || "-._~:/%".contains(sign);
    (text.starts_with("https://") || text.starts_with("http://"))
        && text.len() <= SITE_LENGTH
        && text.chars().all(is_plain)
}
