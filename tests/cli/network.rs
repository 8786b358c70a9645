//! Real programs that play each other on loopback.

use crate::support::Home;
use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    process::{Child, ChildStdout},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::Duration,
};

struct Host {
    child: Child,
    out: BufReader<ChildStdout>,
    address: String,
    code: String,
}

impl Host {
    fn start(home: &Home, options: &[&str]) -> Self {
        let mut child = home
            .command(&[&["host", "--listen", "127.0.0.1:0"], options].concat())
            .spawn()
            .unwrap();
        child.stdin.take();
        let mut out = BufReader::new(child.stdout.take().unwrap());
        let mut line = String::new();
        out.read_line(&mut line).unwrap();
        let (address, code) = line.trim_end().split_once('\t').unwrap();
        Self {
            address: address.into(),
            code: code.into(),
            child,
            out,
        }
    }

    fn result(&mut self) -> String {
        let rest = std::io::read_to_string(&mut self.out).unwrap();
        assert!(self.child.wait().unwrap().success());
        rest
    }

    fn get(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "{request} HTTP/1.1\r\nHost: bomba\r\n\r\n").unwrap();
        std::io::read_to_string(stream).unwrap()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// It holds each piece back, and cuts its first two links after a few of the guest's pieces.
/// Gives its address, and the count of its links.
fn bad_line_to(address: &str) -> (String, Arc<AtomicUsize>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (own, address) = (
        listener.local_addr().unwrap().to_string(),
        address.to_owned(),
    );
    let links = Arc::new(AtomicUsize::new(0));
    let count = links.clone();
    let carry = |mut from: TcpStream, mut to: TcpStream, pieces: usize| {
        let mut bytes = [0; 65_536];
        for _ in 0..pieces {
            let length = from.read(&mut bytes).unwrap_or(0);
            thread::sleep(Duration::from_millis(30));
            if length == 0 || to.write_all(&bytes[..length]).is_err() {
                break;
            }
        }
        let _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
    };
    thread::spawn(move || {
        for guest in listener.incoming().flatten() {
            let Ok(host) = TcpStream::connect(&address) else {
                return;
            };
            let pieces = if count.fetch_add(1, Ordering::Relaxed) < 2 {
                5
            } else {
                usize::MAX
            };
            let (back, there) = (guest.try_clone().unwrap(), host.try_clone().unwrap());
            thread::spawn(move || carry(guest, there, pieces));
            thread::spawn(move || carry(host, back, usize::MAX));
        }
    });
    (own, links)
}

fn replay_of(home: &Home) -> String {
    let [name] = &home.files("replays")[..] else {
        panic!("{:?}", home.files("replays"))
    };
    home.read(&format!("replays/{name}"))
}

#[test]
fn a_whole_battle_in_two_languages_ends_in_one_replay_through_delay_and_dropped_links() {
    for options in [
        &["--rules", "crates"][..],
        &["--rules", "timer"],
        &["--duel"],
    ] {
        let (hosts, guests) = (Home::new(), Home::turkish());
        let mut host = Host::start(
            &hosts,
            &[&["--player", "hard", "--player", "remote"], options].concat(),
        );
        let (line, links) = bad_line_to(&host.address);
        let heard = guests
            .run(&[
                "join",
                &line,
                &host.code.to_lowercase(),
                "--player",
                "normal",
            ])
            .ok();
        assert!(
            heard.contains("kazandı") && host.result().contains(" wins the "),
            "{heard}"
        );
        assert!(links.load(Ordering::Relaxed) >= 2);
        assert!(replay_of(&hosts) == replay_of(&guests));
        assert!(
            hosts
                .run(&["replay", &hosts.files("replays")[0]])
                .ok()
                .contains("every checksum matches")
        );
        assert_eq!(
            [hosts.files("saves").len(), guests.files("saves").len()],
            [0, 0]
        );
    }
}

#[test]
fn nothing_but_the_page_is_served_and_nobody_gets_in_without_the_code() {
    let home = Home::new();
    home.write("settings.ron", "(version: 2)");
    let mut host = Host::start(&home, &["--duel", "--player", "hard", "--player", "remote"]);
    let _silent = TcpStream::connect(&host.address).unwrap();
    for request in [
        "GET /settings.ron",
        "GET /../settings.ron",
        "GET /%2e%2e/",
        "GET //etc/passwd",
        "POST /",
    ] {
        let answer = host.get(request);
        assert!(
            answer.starts_with("HTTP/1.1 404") && answer.ends_with("\r\n\r\nNot found\n"),
            "{answer}"
        );
    }
    let guest = Home::new();
    guest
        .run(&["join", &host.address, "WRONG"])
        .fails_with(1, "the code is wrong");
    assert_eq!(guest.files("saves").len(), 0);
    guest
        .run(&["join", &host.address, &host.code, "--player", "easy"])
        .ok();
    assert!(host.result().contains("wins the match"));
    guest
        .run(&["join", &host.address, &host.code])
        .fails_with(1, "no match answers at 127.0.0.1");
}

#[test]
fn wrong_usage_names_its_cause() {
    let home = Home::new();
    home.run(&["battle", "--player", "remote"])
        .fails_with(1, "needs bomba host");
    home.run(&["host", "--player", "easy"])
        .fails_with(1, "add --player remote");
    home.run(&["host", "--listen", "127.0.0.1"])
        .fails_with(1, "cannot be hosted at 127.0.0.1");
    home.run(&["join", "127.0.0.1", "ABCDE"])
        .fails_with(1, "is no address");
}
