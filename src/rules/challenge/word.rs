//! How a challenge is spelled: `dwr1_`, a count of the characters to come, `_`, deflated JSON in
//! base 32, and a checksum.
//!
//! Base 32 has no sign that chat takes for markup or that ends a double click, and no letter case.

use miniz_oxide::{deflate::compress_to_vec, inflate};
use serde::{Serialize, de::DeserializeOwned};

use super::BadCode;

pub(super) const PREFIX: &str = "dwr";
pub(super) const VERSION: u32 = 1;
/// The most characters in a code.
pub(super) const LONGEST: usize = 60_000;
/// The most bytes that a code is looked for in, which leaves room for wrapping and quoting.
const LONGEST_PASTE: usize = 2 * LONGEST;
const LONGEST_JSON: usize = 1_000_000;
const CHECKSUM_DIGITS: usize = 8;
const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";

/// Whether `text` holds what is meant for a challenge code, sound or not. A dungeon's share code is none.
pub fn is_challenge(text: &str) -> bool {
    after_prefix(&letters(text)).is_some()
}

/// The word for `contents`, unless it would be too long.
pub(super) fn write(contents: &impl Serialize) -> Option<String> {
    let packed = compress_to_vec(&serde_json::to_vec(contents).ok()?, 10);
    let digits = regroup(&packed, 8, 5).into_iter();
    let body: String = digits
        .map(|it| char::from(ALPHABET[usize::from(it)]))
        .collect();
    let count = body.len() + CHECKSUM_DIGITS;
    let word = format!("{PREFIX}{VERSION}_{count}_{body}{}", checksum(&body));
    (word.len() <= LONGEST).then_some(word)
}

pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T, BadCode> {
    if text.len() > LONGEST_PASTE {
        return Err(BadCode::Oversized);
    }
    let letters = letters(text);
    let rest = match after_prefix(&letters) {
        Some((VERSION, rest)) => rest,
        Some((version, _)) if version > VERSION => return Err(BadCode::Newer),
        _ => return Err(BadCode::NotACode),
    };
    let (count, rest) = rest.split_once('_').ok_or(BadCode::CutShort)?;
    let count: usize = count.parse().map_err(|_| BadCode::Damaged)?;
    if count > LONGEST {
        return Err(BadCode::Oversized);
    }
    let rest = rest.get(..count).ok_or(BadCode::CutShort)?;
    let (body, sum) = rest.split_at(count.saturating_sub(CHECKSUM_DIGITS));
    if checksum(body) != sum {
        return Err(BadCode::Damaged);
    }
    let digit = |letter| Some(ALPHABET.iter().position(|&it| it == letter)? as u8);
    let digits: Option<Vec<_>> = body.bytes().map(digit).collect();
    let packed = regroup(&digits.ok_or(BadCode::Unreadable)?, 5, 8);
    let json =
        inflate::decompress_to_vec_with_limit(&packed, LONGEST_JSON).map_err(
            |error| match error.status {
                inflate::TINFLStatus::HasMoreOutput => BadCode::Oversized,
                _ => BadCode::Unreadable,
            },
        )?;
    serde_json::from_slice(&json).map_err(|_| BadCode::Unreadable)
}

/// What is left of a paste without the spaces, line breaks and marks that mail and chat add.
fn letters(text: &str) -> String {
    (text.bytes().take(LONGEST_PASTE))
        .filter(|&byte| byte.is_ascii_alphanumeric() || byte == b'_')
        .map(|byte| char::from(byte.to_ascii_lowercase()))
        .collect()
}

/// The version of the first code in `letters`, and all that follows it.
fn after_prefix(letters: &str) -> Option<(u32, &str)> {
    letters.match_indices(PREFIX).find_map(|(at, _)| {
        let rest = &letters[at + PREFIX.len()..];
        let (version, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        Some((version.parse().ok()?, rest.strip_prefix('_')?))
    })
}

fn checksum(body: &str) -> String {
    format!("{:0CHECKSUM_DIGITS$x}", crc32fast::hash(body.as_bytes()))
}

/// Cuts a row of numbers of `from` bits into numbers of `to` bits, and fills the last with zeros.
fn regroup(numbers: &[u8], from: usize, to: usize) -> Vec<u8> {
    let bit = |at: usize| {
        numbers
            .get(at / from)
            .map_or(0, |it| it >> (from - 1 - at % from) & 1)
    };
    let number = |first| (first..first + to).fold(0, |number, at| number << 1 | bit(at));
    (0..numbers.len() * from).step_by(to).map(number).collect()
}
