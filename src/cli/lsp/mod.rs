//! `bomba lsp`: a language server on standard input and output. All that it knows of scripts comes
//! from `script::Project`, which Bomba's own editor asks too.

mod places;
mod server;

use super::invocation::Invocation;
use crate::platform::{panics, streams};
use serde_json::{Value, json};
use server::{Fault, Server};
use std::io::{self, BufRead, Read};

const LARGEST_MESSAGE: u64 = 64 << 20;
const LONGEST_HEADER: u64 = 1 << 16;

/// The next message's body, or `None` at the input's end. Whatever stands before a header is passed
/// over, so a damaged message does not take the later ones with it.
fn read_body(input: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut length = None;
    loop {
        let mut line = Vec::new();
        input
            .take(LONGEST_HEADER)
            .read_until(b'\n', &mut line)
            .ok()
            .filter(|count| *count > 0)?;
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        if let Some((_, number)) = line.rsplit_once("content-length:") {
            length = number
                .trim()
                .parse()
                .ok()
                .filter(|length| *length <= LARGEST_MESSAGE);
        } else if let Some(length) = length.filter(|_| line.trim().is_empty()) {
            let mut body = Vec::new();
            input.take(length).read_to_end(&mut body).ok()?;
            return Some(body);
        }
    }
}

/// Tells whether anybody is still listening.
fn send(mut message: Value) -> bool {
    message["jsonrpc"] = "2.0".into();
    let body = message.to_string();
    let is_heard = streams::print(&format!("Content-Length: {}\r\n\r\n{body}", body.len()));
    streams::flush();
    is_heard
}

fn response(id: &Value, outcome: Result<Value, Fault>) -> Value {
    match outcome {
        Ok(result) => json!({ "id": id, "result": result }),
        Err(Fault(code, message)) => {
            json!({ "id": id, "error": { "code": code, "message": message } })
        }
    }
}

/// Whether the editor has said goodbye before it left, as the protocol asks.
pub fn serve(invocation: &Invocation) -> bool {
    let mut server = Server::new(invocation.home.clone(), invocation.lang);
    let (mut input, mut is_shut_down) = (io::stdin().lock(), false);
    while let Some(body) = read_body(&mut input) {
        let message: Value = serde_json::from_slice(&body).unwrap_or_default();
        let answer = match (message["method"].as_str(), message.get("id")) {
            (Some("exit"), _) => return is_shut_down,
            (Some(method), id) => {
                is_shut_down |= method == "shutdown";
                let outcome = panics::catch(|| server.handle(method, &message["params"]));
                let outcome = outcome.unwrap_or_else(|cause| Err(Fault(Fault::INTERNAL, cause)));
                id.map(|id| response(id, outcome))
            }
            // An answer, though we have asked nothing.
            _ if message.get("result").or(message.get("error")).is_some() => None,
            (None, id) => {
                let code = if message.is_null() {
                    Fault::NOT_JSON
                } else {
                    Fault::NO_REQUEST
                };
                Some(response(
                    id.unwrap_or_default(),
                    Err(Fault(code, "this is no request".into())),
                ))
            }
        };
        if !server
            .take_notifications()
            .into_iter()
            .chain(answer)
            .all(send)
        {
            break;
        }
    }
    true
}
