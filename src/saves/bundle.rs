//! The file that holds everything, for a backup or another device, and telling what a file holds.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::record::{Unusable, parse};
use super::storage::Storage;
use super::store::Saves;

/// The largest bundle that is read, in mebibytes.
pub const BUNDLE_LIMIT_MIB: u64 = 64;
/// The version that this release writes, and the newest that it reads.
const VERSION: u64 = 1;

/// Every stored file. Each is kept as text, so that one that is damaged or newer travels as it is.
#[derive(Debug, Serialize, Deserialize)]
struct Bundle {
    version: u64,
    /// The name and the text of each file, the oldest first.
    parlour_files: Vec<(String, String)>,
}

impl<S: Storage> Saves<S> {
    /// Gives the text of a bundle of all that is stored.
    pub async fn export(&self) -> String {
        let mut parlour_files = Vec::new();
        for name in self.files().await.into_iter().rev() {
            match self.storage.read(&name.text).await {
                Ok(None) => {}
                Ok(Some(bytes)) => {
                    parlour_files.push((name.text, String::from_utf8_lossy(&bytes).into_owned()));
                }
                Err(reason) => {
                    self.notify(format_args!("{} {reason}, and is left out.", name.text))
                }
            }
        }
        let bundle = Bundle { version: VERSION, parlour_files };
        serde_json::to_string_pretty(&bundle).expect("a bundle is only text and a number") + "\n"
    }
}

/// The records in the file called `name`, each with a name: those of a bundle, or else the file itself.
pub(super) fn records_in(name: &str, text: &str) -> Result<Vec<(String, String)>, Unusable> {
    let keys: Map<String, Value> = parse(text)?;
    if !keys.contains_key("parlour_files") {
        return Ok(vec![(name.to_owned(), text.to_owned())]);
    }
    if let Some(newer) = keys.get("version").and_then(Value::as_u64).filter(|&it| it > VERSION) {
        return Err(Unusable::Newer(newer));
    }
    let within = |(inner, text)| (format!("{name}: {inner}"), text);
    Ok(parse::<Bundle>(text)?.parlour_files.into_iter().map(within).collect())
}
