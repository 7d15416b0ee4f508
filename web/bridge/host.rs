//! What only the browser can supply: its database, real randomness and the date.

use std::error::Error;
use std::rc::Rc;

use chrono::NaiveDate;
use js_sys::{Array, Date};
use parlour::internal::browser::saves::{Saves, Storage};
use parlour::internal::browser::text::capitalised;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Why something can't be done, in words for the player.
pub(crate) type Fault = Box<dyn Error>;
/// The saves, which the app and its sessions share.
pub(crate) type Shared = Rc<Saves<Database>>;

#[wasm_bindgen(typescript_custom_section)]
const FILE_STORE: &str = "
/** Named files, and locks on their names. A failure rejects with a reason for the player. */
export interface FileStore {
    list(): Promise<string[]>;
    read(name: string): Promise<string | undefined>;
    write(name: string, text: string): Promise<void>;
    remove(name: string): Promise<void>;
    lock(name: string, waits: boolean): Promise<(() => void) | undefined>;
}";

#[wasm_bindgen]
extern "C" {
    /// The pages' side of the database.
    #[derive(Debug)]
    #[wasm_bindgen(typescript_type = "FileStore")]
    pub type FileStore;

    /// Gives the names, the last written last.
    #[wasm_bindgen(method)]
    async fn list(this: &FileStore) -> JsValue;

    /// Gives a file's text, if there is such a file.
    #[wasm_bindgen(method, catch)]
    async fn read(this: &FileStore, name: &str) -> Result<JsValue, JsValue>;

    /// Replaces a file.
    #[wasm_bindgen(method, catch)]
    async fn write(this: &FileStore, name: &str, text: &str) -> Result<JsValue, JsValue>;

    /// Removes a file.
    #[wasm_bindgen(method, catch)]
    async fn remove(this: &FileStore, name: &str) -> Result<JsValue, JsValue>;

    /// Locks a name, and gives the function that lets it go.
    #[wasm_bindgen(method)]
    async fn lock(this: &FileStore, name: &str, waits: bool) -> JsValue;

    /// Fills `bytes` with real randomness.
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);
}

/// The browser's database as a [`Storage`].
#[derive(Debug)]
pub(crate) struct Database(pub(crate) FileStore);

/// A lock on one name, by the function that lets it go.
pub(crate) struct Lock(js_sys::Function);

impl Drop for Lock {
    fn drop(&mut self) {
        // A lock that can't be let go ends with its tab.
        let _ = self.0.call0(&JsValue::UNDEFINED);
    }
}

impl Storage for Database {
    type Lock = Lock;

    async fn list(&self) -> Vec<(String, u128)> {
        let names: Array = self.0.list().await.unchecked_into();
        names.iter().filter_map(|name| name.as_string()).zip(0..).collect()
    }

    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let text = self.0.read(name).await.map_err(reason)?;
        Ok(text.as_string().map(String::into_bytes))
    }

    async fn write(&self, name: &str, text: &str) -> Result<(), String> {
        self.0.write(name, text).await.map(drop).map_err(reason)
    }

    async fn remove(&self, name: &str) -> Result<(), String> {
        self.0.remove(name).await.map(drop).map_err(reason)
    }

    async fn try_lock(&self, name: &str) -> Option<Lock> {
        self.0.lock(name, false).await.dyn_into().ok().map(Lock)
    }

    async fn lock(&self, name: &str) -> Option<Lock> {
        self.0.lock(name, true).await.dyn_into().ok().map(Lock)
    }

    fn describe(&self, name: &str) -> String {
        format!("The saved record {name}")
    }
}

/// The message of an error that JavaScript threw.
pub(crate) fn reason(error: JsValue) -> String {
    error.unchecked_into::<js_sys::Error>().message().into()
}

/// A fault as an error for JavaScript, whose message is a sentence.
pub(crate) fn thrown(fault: Fault) -> JsError {
    let message = capitalised(&fault.to_string());
    let stop = if message.ends_with(['.', '?', '!']) { "" } else { "." };
    JsError::new(&format!("{message}{stop}"))
}

/// Plain data as a JavaScript value.
pub(crate) fn to_js(data: &impl Serialize) -> JsValue {
    let json = serde_json::to_string(data).expect("a view is plain data");
    js_sys::JSON::parse(&json).expect("serde_json writes JSON")
}

/// The local date.
pub(crate) fn today() -> NaiveDate {
    let now = Date::new_0();
    NaiveDate::from_ymd_opt(now.get_full_year() as i32, now.get_month() + 1, now.get_date())
        .unwrap_or_default()
}

/// Draws 64 bits.
pub(crate) fn random_bits() -> u64 {
    let mut bytes = [0; 8];
    fill_at_random(&mut bytes);
    u64::from_le_bytes(bytes)
}

/// Picks a seed of 32 bits, which is short to share.
pub(crate) fn fresh_seed() -> u32 {
    random_bits() as u32
}
