//! Play on a network, over WebSocket.

mod link;
mod server;

use super::{disk, player_page};
use crate::{
    base::message::{Message, message},
    net::{LARGEST_FROM_HOST, Link, Listener, Network},
};
use link::SocketLink;
pub use link::wait_for_closing_links;
use server::Server;
use std::{
    hash::{BuildHasher, RandomState},
    net::{TcpStream, ToSocketAddrs},
    time::{Duration, Instant},
};
use tungstenite::WebSocket;

const LONGEST_HANDSHAKE: Duration = Duration::from_secs(10);

pub struct Sockets {
    started: Instant,
    token: u64,
}

/// The standard library keys each such hasher with the system's own random numbers.
fn secret() -> u64 {
    RandomState::new().hash_one(())
}

impl Default for Sockets {
    fn default() -> Self {
        Self {
            started: Instant::now(),
            token: secret(),
        }
    }
}

fn open(address: &str) -> Result<WebSocket<TcpStream>, String> {
    let mut places = address
        .to_socket_addrs()
        .map_err(|error| error.to_string())?;
    let mut stream = Err(String::new());
    while let Some(place) = places.next().filter(|_| stream.is_err()) {
        stream = TcpStream::connect_timeout(&place, LONGEST_HANDSHAKE)
            .map_err(|error| error.to_string());
    }
    let stream = stream?;
    stream
        .set_read_timeout(Some(LONGEST_HANDSHAKE))
        .map_err(|error| error.to_string())?;
    let url = format!("ws://{address}{}", server::PLAY_PATH);
    let opened =
        tungstenite::client::client_with_config(url, stream, Some(link::config(LARGEST_FROM_HOST)));
    opened
        .map(|(socket, _)| socket)
        .map_err(|error| error.to_string())
}

impl Network for Sockets {
    fn listen(&self, address: Option<&str>) -> Result<Box<dyn Listener>, Message> {
        let from_environment = std::env::var("BOMBA_LISTEN")
            .ok()
            .filter(|address| !address.is_empty());
        let page = player_page::read(&disk::files(), None).ok();
        Ok(Box::new(Server::open(
            address.or(from_environment.as_deref()),
            page,
        )?))
    }

    fn connect(&self, address: &str) -> Box<dyn Link> {
        let address = address.to_owned();
        Box::new(SocketLink::opening(move || {
            open(&address).map_err(|cause| message!(
                "no match answers at {address}; check the address, and that both are on one network ({cause})",
                "{address} adresinde yanıt veren bir maç yok; adresi ve aynı ağda olduğunuzu denetleyin ({cause})"
            ))
        }))
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn secret(&self) -> u64 {
        secret()
    }

    fn own_token(&self) -> u64 {
        self.token
    }
}
