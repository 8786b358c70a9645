//! A WebSocket that never makes the app wait.

use crate::{
    base::message::{Message, message},
    net::{LARGEST_FROM_HOST, Link},
};
use std::{
    io::{self, ErrorKind},
    net::{Shutdown, TcpStream},
    sync::{Mutex, PoisonError},
    thread::{Builder, JoinHandle},
    time::{Duration, Instant},
};
use tungstenite::{Error, WebSocket, protocol::WebSocketConfig};

type Socket = WebSocket<TcpStream>;

/// How long a closed link stays, so that its last words arrive.
const LINGERING: Duration = Duration::from_secs(2);
const MOST_LINGERING: usize = 64;

/// The threads of the links that are closing.
static CLOSING: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

pub fn config(largest_message: usize) -> WebSocketConfig {
    WebSocketConfig::default()
        .read_buffer_size(4096)
        .write_buffer_size(0)
        // A side that reads nothing is dropped, and does not fill the memory.
        .max_write_buffer_size(2 * LARGEST_FROM_HOST)
        .max_message_size(Some(largest_message))
        .max_frame_size(Some(largest_message))
}

#[derive(Default)]
pub struct SocketLink {
    opening: Option<JoinHandle<Result<Socket, Message>>>,
    /// What was sent before it opened.
    waiting: Vec<Vec<u8>>,
    socket: Option<Socket>,
    is_overfull: bool,
}

fn lost() -> Message {
    message!("the link was lost", "bağlantı koptu")
}

fn is_only_late(error: &Error) -> bool {
    matches!(error, Error::Io(error) if error.kind() == ErrorKind::WouldBlock)
}

impl SocketLink {
    pub fn open(socket: Socket) -> Self {
        let mut link = Self::default();
        link.adopt(socket);
        link
    }

    pub fn opening(open: impl FnOnce() -> Result<Socket, Message> + Send + 'static) -> Self {
        let mut link = Self::default();
        link.opening = Builder::new().spawn(open).ok();
        link
    }

    fn adopt(&mut self, socket: Socket) {
        let stream = socket.get_ref();
        let prepared = stream
            .set_nonblocking(true)
            .and_then(|()| stream.set_nodelay(true));
        self.socket = prepared.is_ok().then_some(socket);
        std::mem::take(&mut self.waiting)
            .into_iter()
            .for_each(|message| self.send(message));
    }
}

impl Link for SocketLink {
    fn send(&mut self, message: Vec<u8>) {
        match &mut self.socket {
            // After any other failure, what has already come can still be read.
            Some(socket) => {
                self.is_overfull |=
                    matches!(socket.send(message.into()), Err(Error::WriteBufferFull(_)))
            }
            None => self.waiting.push(message),
        }
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, Message> {
        if let Some(thread) = self.opening.take_if(|thread| thread.is_finished()) {
            self.adopt(thread.join().map_err(|_| lost())??);
        }
        if self.opening.is_some() {
            return Ok(None);
        }
        let socket = self
            .socket
            .as_mut()
            .filter(|_| !self.is_overfull)
            .ok_or_else(lost)?;
        // A long message goes out bit by bit.
        let _ = socket.flush();
        match socket.read() {
            Ok(tungstenite::Message::Close(_)) => Err(lost()),
            Ok(message) if message.is_binary() || message.is_text() => {
                Ok(Some(message.into_data().into()))
            }
            Ok(_) => Ok(None),
            Err(error) if is_only_late(&error) => Ok(None),
            Err(_) => Err(lost()),
        }
    }
}

/// A socket that is closed with bytes unread resets the link, and the other side then loses what it
/// has not read yet. So this reads on until that side closes too.
fn close_gently(mut socket: Socket) -> io::Result<()> {
    let stream = socket.get_ref().try_clone()?;
    stream.set_nonblocking(false)?;
    stream.set_write_timeout(Some(LINGERING))?;
    stream.set_read_timeout(Some(LINGERING))?;
    let _ = socket.close(None);
    stream.shutdown(Shutdown::Write)?;
    let end = Instant::now() + LINGERING;
    while Instant::now() < end && io::Read::read(&mut &stream, &mut [0; 4096])? > 0 {}
    Ok(())
}

impl Drop for SocketLink {
    fn drop(&mut self) {
        let mut closing = CLOSING.lock().unwrap_or_else(PoisonError::into_inner);
        closing.retain(|thread| !thread.is_finished());
        if let Some(socket) = self
            .socket
            .take()
            .filter(|_| closing.len() < MOST_LINGERING)
        {
            closing.extend(Builder::new().spawn(|| _ = close_gently(socket)));
        }
    }
}

/// For the program's end.
pub fn wait_for_closing_links() {
    let closing = std::mem::take(&mut *CLOSING.lock().unwrap_or_else(PoisonError::into_inner));
    closing.into_iter().for_each(|thread| _ = thread.join());
}
