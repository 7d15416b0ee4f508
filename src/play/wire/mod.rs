//! Questions and replies as bytes, for a browser, whose workers share no memory with the page.
//!
//! Both ends are the same build, so the form is free to change, and nothing here is stored. The
//! games' types are public, and so have no `serde` traits of their own: each has a plain twin here.

mod battleships;
mod mastermind;
mod messages;
mod plain;
mod robots;
