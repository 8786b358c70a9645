//! The host's port. It gives a browser the page, and takes the guests' WebSockets. It knows no file.

use super::link::{self, SocketLink};
use crate::{
    base::message::{Message, message},
    net::{LARGEST_FROM_GUEST, Listener, Visitor},
};
use std::{
    io::{self, Read, Write},
    net::{IpAddr, Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream, UdpSocket},
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};
use tungstenite::WebSocket;

pub const PLAY_PATH: &str = "/play";
/// A browser keeps its files by address and port, so the port is the same each time if it can be.
const USUAL_PORT: u16 = 7391;
const LONGEST_REQUEST: usize = 8192;
const LONGEST_WAIT: Duration = Duration::from_secs(10);
const MOST_REQUESTS: usize = 128;
const MOST_REQUESTS_FROM_ONE: usize = 16;
/// By this, the page knows that it is to join the match of whoever served it.
const HOST_MARK: &str = "<meta id=\"from-host\"><title>";

/// A connection whose request is being read or answered, on a thread of its own.
struct Request {
    peer: IpAddr,
    stream: TcpStream,
    thread: JoinHandle<io::Result<Option<WebSocket<TcpStream>>>>,
}

pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    page: Option<Arc<str>>,
    requests: Vec<Request>,
}

/// This machine's address on its usual network. Aiming a UDP socket sends nothing: it only makes the
/// system choose a route.
fn own_address() -> io::Result<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9))?;
    Ok(socket.local_addr()?.ip())
}

/// The path of a GET, and the request's length. The bytes stay, for the WebSocket's handshake.
fn peek_request(stream: &TcpStream) -> io::Result<(Option<String>, usize)> {
    let end = Instant::now() + LONGEST_WAIT;
    let mut bytes = [0; LONGEST_REQUEST];
    loop {
        let count = stream.peek(&mut bytes)?;
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&bytes[..count]) {
            Ok(httparse::Status::Complete(_)) if request.method == Some("GET") => {
                return Ok((request.path.map(Into::into), count));
            }
            Ok(httparse::Status::Partial)
                if (1..LONGEST_REQUEST).contains(&count) && Instant::now() < end =>
            {
                thread::sleep(Duration::from_millis(20))
            }
            _ => return Ok((None, count)),
        }
    }
}

fn answer(mut stream: TcpStream, page: Option<&str>) -> io::Result<Option<WebSocket<TcpStream>>> {
    stream.set_nonblocking(false)?;
    stream.set_read_timeout(Some(LONGEST_WAIT))?;
    stream.set_write_timeout(Some(LONGEST_WAIT))?;
    let (path, length) = peek_request(&stream)?;
    let (status, kind, body) = match (
        path.as_deref().and_then(|path| path.split('?').next()),
        page,
    ) {
        (Some(PLAY_PATH), _) => {
            return Ok(tungstenite::accept_with_config(
                stream,
                Some(link::config(LARGEST_FROM_GUEST)),
            )
            .ok());
        }
        (Some("/"), Some(page)) => ("200 OK", "html", page),
        (Some("/"), None) => (
            "503 Service Unavailable",
            "plain",
            "The host has no bomba.html beside the program. Join from your own Bomba.\n\
             Ev sahibinde programın yanında bomba.html yok. Kendi Bomba'nızdan katılın.\n",
        ),
        _ => ("404 Not Found", "plain", "Not found\n"),
    };
    stream.read_exact(&mut vec![0; length])?;
    let size = body.len();
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/{kind}; charset=utf-8\r\nContent-Length: {size}\r\nConnection: close\r\n\r\n"
    );
    stream.write_all(head.as_bytes())?;
    stream.write_all(body.as_bytes())?;
    stream.shutdown(Shutdown::Write)?;
    Ok(None)
}

impl Server {
    /// With no address, it listens on every network of this machine.
    pub fn open(address: Option<&str>, page: Option<String>) -> Result<Self, Message> {
        let opened = match address {
            Some(address) => TcpListener::bind(address),
            None => TcpListener::bind(
                &[USUAL_PORT, 0].map(|port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port)))[..],
            ),
        };
        let prepare = |listener: TcpListener| {
            listener.set_nonblocking(true)?;
            let mut address = listener.local_addr()?;
            if address.ip().is_unspecified() {
                address.set_ip(own_address().unwrap_or(Ipv4Addr::LOCALHOST.into()));
            }
            let page = page.map(|page| page.replacen("<title>", HOST_MARK, 1).into());
            Ok(Self {
                listener,
                address,
                page,
                requests: Vec::new(),
            })
        };
        opened.and_then(prepare).map_err(|error| {
            let address = address.unwrap_or("0.0.0.0");
            message!(
                "the match cannot be hosted at {address}: {error}",
                "maç {address} adresinde açılamıyor: {error}"
            )
        })
    }

    /// A crowd pushes out its own oldest request, so it cannot keep anyone else from coming.
    fn start_request(&mut self, stream: TcpStream, peer: IpAddr) -> io::Result<()> {
        let is_own = |request: &Request| request.peer == peer;
        let oldest = match self
            .requests
            .iter()
            .filter(|request| is_own(request))
            .count()
        {
            MOST_REQUESTS_FROM_ONE.. => self.requests.iter().position(is_own),
            _ => (self.requests.len() >= MOST_REQUESTS).then_some(0),
        };
        if let Some(oldest) = oldest {
            let _ = self.requests.remove(oldest).stream.shutdown(Shutdown::Both);
        }
        let (own, page) = (stream.try_clone()?, self.page.clone());
        let thread = thread::Builder::new().spawn(move || answer(own, page.as_deref()))?;
        self.requests.push(Request {
            peer,
            stream,
            thread,
        });
        Ok(())
    }
}

impl Listener for Server {
    fn address(&self) -> String {
        self.address.to_string()
    }

    fn serves_page(&self) -> bool {
        self.page.is_some()
    }

    fn accept(&mut self) -> Option<Visitor> {
        for _ in 0..MOST_REQUESTS_FROM_ONE / 2 {
            let Ok((stream, peer)) = self.listener.accept() else {
                break;
            };
            // The visitor sees the link close, and may try again.
            let _ = self.start_request(stream, peer.ip());
        }
        loop {
            let done = self
                .requests
                .iter()
                .position(|request| request.thread.is_finished())?;
            let Request { peer, thread, .. } = self.requests.remove(done);
            if let Ok(Ok(Some(socket))) = thread.join() {
                return Some(Visitor {
                    link: Box::new(SocketLink::open(socket)),
                    peer: peer.to_string(),
                });
            }
        }
    }
}
