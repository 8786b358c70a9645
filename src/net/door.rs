//! Lets in those who know the code. Until then, a visitor learns nothing of the match.

use super::{
    messages::{self, Refusal, ToGuest, ToHost},
    transport::{Link, Listener, Visitor},
};
use std::{collections::HashMap, time::Duration};

const LONGEST_SILENCE: Duration = Duration::from_secs(10);
/// After a wrong code, that machine's next one is not looked at for so long.
const PAUSE_AFTER_WRONG_CODE: Duration = Duration::from_secs(1);
const MOST_WAITING: usize = 64;
const MOST_WAITING_FROM_ONE: usize = 8;

pub struct Hello {
    code: String,
    pub token: u64,
    pub name: Option<String>,
}

struct Waiting {
    visitor: Visitor,
    since: Duration,
    hello: Option<Hello>,
}

pub struct Door {
    listener: Box<dyn Listener>,
    code: String,
    waiting: Vec<Waiting>,
    /// By the machine's address.
    closed_until: HashMap<String, Duration>,
}

pub fn refuse(mut link: Box<dyn Link>, refusal: Refusal) {
    link.send(messages::encode(&ToGuest::Refused(refusal)));
}

fn read_hello(link: &mut dyn Link) -> Result<Option<Hello>, Refusal> {
    let Some(bytes) = link.receive().map_err(|_| Refusal::Unreadable)? else {
        return Ok(None);
    };
    if messages::is_hello_of_other_version(&bytes) {
        return Err(Refusal::OtherVersion);
    }
    match messages::decode(&bytes)? {
        ToHost::Hello {
            code, token, name, ..
        } => Ok(Some(Hello {
            code,
            token,
            name: messages::plain_name(&name),
        })),
        _ => Err(Refusal::Unreadable),
    }
}

impl Door {
    pub fn new(listener: Box<dyn Listener>, code: String) -> Self {
        Self {
            listener,
            code,
            waiting: Vec::new(),
            closed_until: HashMap::new(),
        }
    }

    /// A crowd pushes out its own longest waiting, so it cannot keep anyone else from coming.
    fn make_room_for(&mut self, peer: &str) {
        let from_peer = |waiting: &Waiting| waiting.visitor.peer == peer;
        let own = self
            .waiting
            .iter()
            .filter(|waiting| from_peer(waiting))
            .count();
        let oldest = match own >= MOST_WAITING_FROM_ONE {
            true => self.waiting.iter().position(from_peer),
            false => (self.waiting.len() >= MOST_WAITING).then_some(0),
        };
        if let Some(oldest) = oldest {
            refuse(self.waiting.remove(oldest).visitor.link, Refusal::Silent);
        }
    }

    /// Gives those who have just said the code. One whose token `is_known` has no pause to wait for.
    pub fn admit(
        &mut self,
        now: Duration,
        is_known: impl Fn(u64) -> bool,
    ) -> Vec<(Box<dyn Link>, Hello)> {
        while let Some(visitor) = self.listener.accept() {
            self.make_room_for(&visitor.peer);
            self.waiting.push(Waiting {
                visitor,
                since: now,
                hello: None,
            });
        }
        self.closed_until.retain(|_, until| *until > now);
        let mut admitted = Vec::new();
        for Waiting {
            mut visitor,
            since,
            hello,
        } in std::mem::take(&mut self.waiting)
        {
            let hello =
                hello.map_or_else(|| read_hello(&mut *visitor.link), |hello| Ok(Some(hello)));
            let is_open = !self.closed_until.contains_key(&visitor.peer);
            match hello {
                Err(refusal) => refuse(visitor.link, refusal),
                Ok(Some(hello)) if is_open || is_known(hello.token) => {
                    if hello.code == self.code {
                        admitted.push((visitor.link, hello));
                    } else {
                        self.closed_until
                            .insert(visitor.peer, now + PAUSE_AFTER_WRONG_CODE);
                        refuse(visitor.link, Refusal::WrongCode);
                    }
                }
                Ok(_) if now > since + LONGEST_SILENCE => refuse(visitor.link, Refusal::Silent),
                Ok(hello) => self.waiting.push(Waiting {
                    visitor,
                    since,
                    hello,
                }),
            }
        }
        admitted
    }
}
