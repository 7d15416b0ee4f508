//! Opening a link that is typed or pasted.

use super::{Context, Field, Form, Next};
use crate::app::Request;

/// Asks for a link.
pub(crate) fn ask_for_link() -> Next {
    let field = Field::text("Link", "")
        .hint("Paste any Parlour link, or the whole message that it came in.");
    let submit = |link: &[&str], _: &mut Context| {
        Request::from_link(link[0]).map(Next::Visit).map_err(|it| it.to_string())
    };
    Next::open(Form::new("Open a link", "Open", vec![field], submit).taking_pastes_whole())
}

/// Goes to the link in a `text`, or tells the player why that can't be.
pub(crate) fn visit_link(text: &str, cx: &mut Context) -> Next {
    cx.granted(Request::from_link(text)).map_or(Next::Stay, Next::Visit)
}
