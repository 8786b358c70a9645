//! The address and the code by which a friend finds a match.

use crate::base::{
    message::{Message, message},
    sizes, text,
};

/// None of these can be taken for another, and none changes with Turkish upper case.
const LETTERS: &[u8] = b"23456789ACDEFHJKLMNPRTUVYZ";
const LENGTH: usize = 5;
const LONGEST_ADDRESS: usize = 100;

pub fn new_code(mut secret: u64) -> String {
    let count = LETTERS.len() as u64;
    let letter = |_| {
        secret /= count;
        char::from(LETTERS[sizes::length(secret % count)])
    };
    (0..LENGTH).map(letter).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invitation {
    /// Such as `192.168.1.7:7391`.
    pub address: String,
    pub code: String,
}

impl Invitation {
    /// The address may be a whole link, which brings the code along.
    pub fn typed(address: &str, code: &str) -> Result<Self, Message> {
        let (address, linked_code) = address.split_once("#join=").unwrap_or((address, code));
        let address = address
            .rsplit("//")
            .next()
            .unwrap_or_default()
            .trim()
            .trim_end_matches('/');
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || ".:-[]".contains(letter);
        let has_port = address
            .rsplit_once(':')
            .is_some_and(|(_, port)| port.parse::<u16>().is_ok());
        if !has_port || address.len() > LONGEST_ADDRESS || !address.chars().all(is_plain) {
            let address = text::cell(&text::shortened(address, 30));
            return Err(message!(
                "'{address}' is no address; type it as the host's screen shows it, such as 192.168.1.7:7391",
                "'{address}' bir adres değil; ev sahibinin ekranındaki gibi yazın, örneğin 192.168.1.7:7391"
            ));
        }
        let letters = linked_code.chars().filter(char::is_ascii_alphanumeric);
        let code = letters
            .take(4 * LENGTH)
            .collect::<String>()
            .to_ascii_uppercase();
        Ok(Self {
            address: address.into(),
            code,
        })
    }

    /// What a browser opens.
    pub fn link(&self) -> String {
        format!("http://{}/#join={}", self.address, self.code)
    }
}
