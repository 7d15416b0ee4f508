//! Putting a secret in a link so that it can't be read at a glance. It is no encryption: whoever has
//! the link may know the secret. Links are kept for good, so none of this may change.
//!
//! The bytes are a salt, and then the secret and its checksum under a stream that follows from the salt.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

/// The bytes of the salt, which has one secret look different in each challenge.
const SALT: usize = 2;
/// The bytes of the checksum, which tells a link that was cut short or mistyped.
const CHECKSUM: usize = 2;
/// The multiplier of both the stream and the checksum.
const MULTIPLIER: u32 = 0x2c92_77b5;

/// Hides a `secret`.
pub(super) fn scramble(secret: impl AsRef<[u8]>, salt: u16) -> String {
    let salt = salt.to_le_bytes();
    let plain = [secret.as_ref(), &checksum(secret.as_ref())].concat();
    URL_SAFE_NO_PAD.encode([&salt[..], &masked(salt, &plain)].concat())
}

/// Gives the secret and the salt back, unless the link is damaged.
pub(super) fn unscramble(scrambled: &str) -> Option<(Vec<u8>, u16)> {
    let bytes = URL_SAFE_NO_PAD.decode(scrambled).ok()?;
    let (&salt, rest) = bytes.split_first_chunk::<SALT>()?;
    let plain = masked(salt, rest);
    let (secret, &sum) = plain.split_last_chunk::<CHECKSUM>()?;
    (sum == checksum(secret)).then(|| (secret.to_vec(), u16::from_le_bytes(salt)))
}

/// Lays the salt's stream over `bytes`, or takes it off again.
fn masked(salt: [u8; SALT], bytes: &[u8]) -> Vec<u8> {
    let mut state = u32::from(u16::from_le_bytes(salt));
    let mask = |byte: &u8| {
        state = mixed(state, 1);
        byte ^ state.to_be_bytes()[0]
    };
    bytes.iter().map(mask).collect()
}

/// Sums up `bytes`.
fn checksum(bytes: &[u8]) -> [u8; CHECKSUM] {
    let [high, next, ..] = bytes.iter().fold(1, |sum, &byte| mixed(sum, byte)).to_be_bytes();
    [high, next]
}

/// The state after one more byte.
fn mixed(state: u32, byte: u8) -> u32 {
    state.wrapping_add(byte.into()).wrapping_mul(MULTIPLIER)
}
