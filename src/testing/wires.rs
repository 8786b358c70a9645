//! A network in memory, whose clock and faults a test controls.

use crate::{
    base::message::Message,
    net::{Link, Listener, Network, Visitor},
};
use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
    time::Duration,
};

/// What a WebSocket adds to a short message at most.
const FRAME_BYTES: usize = 6;

#[derive(Default)]
struct Pipe {
    /// Each with the time at which it arrives.
    messages: RefCell<VecDeque<(Duration, Vec<u8>)>>,
    is_closed: Cell<bool>,
}

#[derive(Default)]
pub struct Conditions {
    pub now: Cell<Duration>,
    pub delay: Cell<Duration>,
    /// Links break, and no new one can be made.
    pub is_down: Cell<bool>,
    pub bytes_sent: Cell<usize>,
    pub is_listening: Cell<bool>,
    secrets: Cell<u64>,
    visitors: RefCell<VecDeque<Visitor>>,
}

#[derive(Clone, Default)]
pub struct Wires(pub Rc<Conditions>);

struct End {
    wires: Wires,
    inward: Rc<Pipe>,
    outward: Rc<Pipe>,
}

pub struct Machine {
    wires: Wires,
    token: u64,
}

struct Port(Wires);

impl Wires {
    pub fn machine(&self) -> Machine {
        Machine {
            wires: self.clone(),
            token: self.next_secret(),
        }
    }

    fn next_secret(&self) -> u64 {
        self.0.secrets.update(|count| count + 1);
        self.0.secrets.get().wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }

    pub fn pass(&self, time: Duration) {
        self.0.now.update(|now| now + time);
    }
}

impl Link for End {
    fn send(&mut self, message: Vec<u8>) {
        let Conditions {
            now,
            delay,
            bytes_sent,
            is_down,
            ..
        } = &*self.wires.0;
        bytes_sent.update(|bytes| bytes + message.len() + FRAME_BYTES);
        if !is_down.get() {
            self.outward
                .messages
                .borrow_mut()
                .push_back((now.get() + delay.get(), message));
        }
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, Message> {
        let mut messages = self.inward.messages.borrow_mut();
        if self.wires.0.is_down.get() || messages.is_empty() && self.inward.is_closed.get() {
            return Err(Message::verbatim("no link"));
        }
        let arrived = messages.pop_front_if(|(time, _)| *time <= self.wires.0.now.get());
        Ok(arrived.map(|(_, message)| message))
    }
}

impl Drop for End {
    fn drop(&mut self) {
        self.outward.is_closed.set(true);
    }
}

impl Listener for Port {
    fn address(&self) -> String {
        "127.0.0.1:7391".into()
    }

    fn serves_page(&self) -> bool {
        true
    }

    fn accept(&mut self) -> Option<Visitor> {
        self.0.0.visitors.borrow_mut().pop_front()
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        self.0.0.is_listening.set(false);
        self.0.0.visitors.take();
    }
}

impl Network for Machine {
    fn listen(&self, _: Option<&str>) -> Result<Box<dyn Listener>, Message> {
        self.wires.0.is_listening.set(true);
        Ok(Box::new(Port(self.wires.clone())))
    }

    fn connect(&self, _: &str) -> Box<dyn Link> {
        let [there, back]: [Rc<Pipe>; 2] = Default::default();
        let end = |inward: &Rc<Pipe>, outward: &Rc<Pipe>| {
            Box::new(End {
                wires: self.wires.clone(),
                inward: inward.clone(),
                outward: outward.clone(),
            })
        };
        let visitor = Visitor {
            link: end(&there, &back),
            peer: "127.0.0.1".into(),
        };
        if self.wires.0.is_listening.get() && !self.wires.0.is_down.get() {
            self.wires.0.visitors.borrow_mut().push_back(visitor);
        }
        end(&back, &there)
    }

    fn now(&self) -> Duration {
        self.wires.0.now.get()
    }

    fn secret(&self) -> u64 {
        self.wires.next_secret()
    }

    fn own_token(&self) -> u64 {
        self.token
    }
}
