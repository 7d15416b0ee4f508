//! The threads that gather the terminal's input and the signals on one channel, so that an idle app
//! sleeps.

use std::sync::mpsc::Sender;
use std::{io, thread};

use super::event::{Event, from_input};
use super::terminal::Terminal;

/// Starts to pass on input, and the signals that would leave the terminal in disorder. Call it before
/// any other thread starts.
#[cfg(unix)]
pub(crate) fn watch(_: &Terminal, sender: &Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGWINCH};

    use super::{job, keyboard::Keyboard};

    job::defer_stops()?;
    let (_, mut last_stop) = std::sync::mpsc::channel();
    pass_on(sender, move || {
        let _ = last_stop.recv();
        job::wait_for_stop()?;
        let (under_way, this_stop) = std::sync::mpsc::channel();
        last_stop = this_stop;
        Ok(vec![Event::Stop(under_way)])
    })?;
    let caught = [crate::files::fatal_signals(), vec![SIGCONT, SIGWINCH]].concat();
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    let translate = |signal| match signal {
        SIGCONT => Event::Repaint,
        SIGWINCH => Event::Wake,
        _ => Event::Signal(signal),
    };
    pass_on(sender, move || Ok(signals.wait().map(translate).collect()))?;
    let mut keyboard = Keyboard::new(io::stdin());
    pass_on(sender, move || keyboard.next().map(from_input))
}

/// Starts to pass on input. A Windows console sends Ctrl-C as a key, and is restored when it closes.
#[cfg(not(unix))]
pub(crate) fn watch(terminal: &Terminal, sender: &Sender<Event>) -> io::Result<()> {
    let console = terminal.input();
    pass_on(sender, move || console.read(|_| true).map(from_input))
}

/// Starts a thread that sends whatever `wait` gives, until that fails.
fn pass_on(
    sender: &Sender<Event>,
    mut wait: impl FnMut() -> io::Result<Vec<Event>> + Send + 'static,
) -> io::Result<()> {
    let sender = sender.clone();
    let forward = move || {
        loop {
            match wait() {
                Ok(events) => events.into_iter().try_for_each(|event| sender.send(event))?,
                Err(error) => return sender.send(Event::Failed(error)),
            }
        }
    };
    thread::Builder::new().spawn(forward).map(drop)
}
