//! What only the browser can supply: its database, real randomness and the date.

use std::time::Duration;

use async_trait::async_trait;
use chrono::NaiveDate;
use js_sys::{Array, Date, Function};
use parlour::internal::browser::{Host, Lock, Storage};
use wasm_bindgen::prelude::*;

use crate::json::reason;

/// The browser's clock and randomness.
pub(crate) const HOST: Host = Host {
    today,
    rest_of_day,
    now: || Date::now() as i64,
    random: random_bits,
    seed: || random_bits() as u32,
};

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
    #[wasm_bindgen(method, catch)]
    async fn list(this: &FileStore) -> Result<JsValue, JsValue>;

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
struct WebLock(Function);

impl Drop for WebLock {
    fn drop(&mut self) {
        // A lock that can't be let go ends with its tab.
        let _ = self.0.call0(&JsValue::UNDEFINED);
    }
}

#[async_trait(?Send)]
impl Storage for Database {
    async fn list(&self) -> Result<Vec<(String, u128)>, String> {
        let names: Array = self.0.list().await.map_err(reason)?.unchecked_into();
        Ok(names.iter().filter_map(|name| name.as_string()).zip(0..).collect())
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
        Some(Box::new(WebLock(self.0.lock(name, false).await.dyn_into().ok()?)))
    }

    async fn lock(&self, name: &str) -> Option<Lock> {
        Some(Box::new(WebLock(self.0.lock(name, true).await.dyn_into().ok()?)))
    }

    fn describe(&self, name: &str) -> String {
        format!("The saved record {name}")
    }
}

/// The local date.
fn today() -> NaiveDate {
    let now = Date::new_0();
    NaiveDate::from_ymd_opt(now.get_full_year() as i32, now.get_month() + 1, now.get_date())
        .unwrap_or_default()
}

/// The time until the local date changes.
fn rest_of_day() -> Duration {
    let now = Date::new_0();
    let (month, day) = (now.get_month() as i32, now.get_date() as i32);
    let midnight = Date::new_with_year_month_day(now.get_full_year(), month, day + 1);
    Duration::from_millis((midnight.get_time() - now.get_time()) as u64)
}

/// Draws 64 bits.
fn random_bits() -> u64 {
    let mut bytes = [0; 8];
    fill_at_random(&mut bytes);
    u64::from_le_bytes(bytes)
}
