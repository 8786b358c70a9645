//! The browser's WebSockets. `web/sockets.ts` is the other half.

use super::{messages::ToPage, page};
use crate::{
    base::message::{Message, message},
    net::{Link, Listener, Network},
};
use std::{
    cell::{Cell, RefCell},
    collections::{HashMap, VecDeque},
    hash::{DefaultHasher, Hash, Hasher},
    rc::Rc,
    time::Duration,
};

/// What has come for one link. `None` is its end.
type Arrived = VecDeque<Option<Vec<u8>>>;

/// Its copies share everything.
#[derive(Clone, Default)]
pub struct Sockets {
    links: Rc<RefCell<HashMap<u32, Arrived>>>,
    /// Of links and of secrets.
    count: Rc<Cell<u32>>,
    /// The first stays through a reload, and the second is new each time.
    secrets: Rc<Cell<(u64, u64)>>,
}

impl Sockets {
    pub fn set_secrets(&self, token: u64, fresh: u64) {
        self.secrets.set((token, fresh));
    }

    pub fn deliver(&self, link: u32, message: Option<Vec<u8>>) {
        if let Some(arrived) = self.links.borrow_mut().get_mut(&link) {
            arrived.push_back(message);
        }
    }

    fn next_number(&self) -> u32 {
        self.count.update(|count| count + 1);
        self.count.get()
    }
}

struct PageLink {
    sockets: Sockets,
    number: u32,
    address: String,
}

impl Link for PageLink {
    fn send(&mut self, message: Vec<u8>) {
        page::send(&ToPage::SocketSend { link: self.number }, &message);
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, Message> {
        let mut links = self.sockets.links.borrow_mut();
        let address = &self.address;
        match links.get_mut(&self.number).and_then(VecDeque::pop_front) {
            Some(None) => Err(message!(
                "no match answers at {address}; open that address itself in the browser, on the host's network",
                "{address} adresinde yanıt veren bir maç yok; ev sahibinin ağındayken bu adresi doğrudan tarayıcıda açın"
            )),
            next => Ok(next.flatten()),
        }
    }
}

impl Drop for PageLink {
    fn drop(&mut self) {
        self.sockets.links.borrow_mut().remove(&self.number);
        page::tell(&ToPage::SocketClose { link: self.number });
    }
}

impl Network for Sockets {
    fn listen(&self, _: Option<&str>) -> Result<Box<dyn Listener>, Message> {
        Err(message!(
            "a browser cannot host a match; join one that a computer hosts, or play by link",
            "tarayıcıdan maç açılamaz; bilgisayarda açılan bir maça katılın ya da bağlantıyla oynayın"
        ))
    }

    fn connect(&self, address: &str) -> Box<dyn Link> {
        let number = self.next_number();
        self.links.borrow_mut().insert(number, Arrived::new());
        page::tell(&ToPage::SocketOpen {
            link: number,
            address: address.into(),
        });
        Box::new(PageLink {
            sockets: self.clone(),
            number,
            address: address.into(),
        })
    }

    fn now(&self) -> Duration {
        page::stopwatch()
    }

    fn secret(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.secrets.get(), self.next_number()).hash(&mut hasher);
        hasher.finish()
    }

    fn own_token(&self) -> u64 {
        self.secrets.get().0
    }
}
