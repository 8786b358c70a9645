//! A shared value, and the handles to it that a script holds.

use crate::base::sizes;
use rhai::{Array, Dynamic, DynamicReadLock, ImmutableString, Map};
use std::{
    cell::{Cell, RefCell},
    ops::Deref,
    rc::Rc,
};

/// A reader keeps the contents as they were, at no cost. Whoever writes meanwhile copies them.
#[derive(Clone)]
pub enum Contents {
    Array(Rc<Array>),
    Map(Rc<Map>),
}

impl Contents {
    pub fn values(&self) -> impl Iterator<Item = &Dynamic> {
        let (items, fields) = match self {
            Self::Array(items) => (Some(items.iter()), None),
            Self::Map(fields) => (None, Some(fields.values())),
        };
        items
            .into_iter()
            .flatten()
            .chain(fields.into_iter().flatten())
    }

    /// A plain array or map. What is in it stays shared.
    pub fn into_plain(self) -> Dynamic {
        match self {
            Self::Array(items) => Dynamic::from_array(Rc::unwrap_or_clone(items)),
            Self::Map(fields) => Dynamic::from_map(Rc::unwrap_or_clone(fields)),
        }
    }

    /// Gives any other value back.
    pub fn of_plain(value: Dynamic) -> Result<Self, Dynamic> {
        if value.is_array() {
            value
                .try_cast_result()
                .map(|items| Self::Array(Rc::new(items)))
        } else {
            value
                .try_cast_result()
                .map(|fields| Self::Map(Rc::new(fields)))
        }
    }
}

/// An array's index or a map's field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Index(i64),
    Field(ImmutableString),
}

impl Key {
    pub fn of(value: &Dynamic) -> Option<Self> {
        let field = || Some(Self::Field(value.as_immutable_string_ref().ok()?.clone()));
        value.as_int().ok().map(Self::Index).or_else(field)
    }
}

/// A negative index counts from the end.
pub fn position(index: i64, length: usize) -> Option<usize> {
    let from_start = if index < 0 {
        index.checked_add(length as i64)?
    } else {
        index
    };
    (0..length as i64)
        .contains(&from_start)
        .then(|| sizes::count(from_start))
}

pub struct Node {
    /// The debugger shows it, so that one can see what points to what.
    pub(super) serial: u64,
    pub(super) contents: RefCell<Contents>,
    /// While rings are looked for, how many of the handles to it lie outside all shared values.
    pub(super) outside_handles: Cell<usize>,
}

thread_local! {
    /// What is waiting to be freed, while a node is being freed.
    static UNFREED: RefCell<Option<Vec<Contents>>> = const { RefCell::new(None) };
    static NOTHING: Contents = Contents::Array(Rc::default());
}

impl Node {
    pub(super) fn take_contents(&self) -> Contents {
        let nothing = NOTHING.try_with(Contents::clone);
        self.contents
            .replace(nothing.unwrap_or_else(|_| Contents::Array(Rc::default())))
    }

    /// The shared values in it. None if a reader holds its contents, and so holds those too.
    pub(super) fn parts(&self) -> Vec<Shared> {
        let Ok(contents) = self.contents.try_borrow() else {
            return Vec::new();
        };
        let holders = match &*contents {
            Contents::Array(items) => Rc::strong_count(items),
            Contents::Map(fields) => Rc::strong_count(fields),
        };
        contents
            .values()
            .take_while(|_| holders == 1)
            .filter_map(Shared::of)
            .collect()
    }
}

/// The first node to go frees the rest of its chain in a loop.
impl Drop for Node {
    fn drop(&mut self) {
        let contents = self.take_contents();
        let is_first = UNFREED.try_with(|unfreed| {
            let mut unfreed = unfreed.borrow_mut();
            let is_first = unfreed.is_none();
            unfreed.get_or_insert_default().push(contents);
            is_first
        });
        if is_first == Ok(true) {
            while let Some(next) = UNFREED.with_borrow_mut(|unfreed| unfreed.as_mut()?.pop()) {
                drop(next);
            }
            UNFREED.set(None);
        }
    }
}

#[derive(Clone)]
pub struct Shared(pub(super) Rc<Node>);

/// Rhai finds a function by the types of its values, so arrays and maps each have one.
pub struct Handle<const IS_MAP: bool> {
    pub shared: Shared,
    /// The identity of the value that it has just been read out of, and the key. After
    /// `a[i].f()`, Rhai writes the item back, though `f` may have moved it. This tells such a write
    /// from an assignment, whose value has been copied on its way.
    pub read_from: Option<(usize, Key)>,
}

pub type SharedArray = Handle<false>;
pub type SharedMap = Handle<true>;

impl<const IS_MAP: bool> Clone for Handle<IS_MAP> {
    fn clone(&self) -> Self {
        Self {
            shared: self.shared.clone(),
            read_from: None,
        }
    }
}

impl Shared {
    #[inline]
    pub fn of(value: &Dynamic) -> Option<Self> {
        if !value.is_variant() && !value.is_shared() {
            return None;
        }
        let map = value
            .read_lock::<SharedMap>()
            .map(|handle| handle.shared.clone());
        map.or_else(|| Some(value.read_lock::<SharedArray>()?.shared.clone()))
    }

    /// The same for as long as it lives.
    pub fn identity(&self) -> usize {
        Rc::as_ptr(&self.0).addr()
    }

    pub fn serial(&self) -> u64 {
        self.0.serial
    }

    pub fn contents(&self) -> Contents {
        self.0.contents.borrow().clone()
    }

    /// `change` must run no script. What it puts in must have been through `Heap::share`.
    pub fn change<T>(&self, change: impl FnOnce(&mut Contents) -> T) -> T {
        change(&mut self.0.contents.borrow_mut())
    }

    pub fn length(&self) -> usize {
        match &*self.0.contents.borrow() {
            Contents::Array(items) => items.len(),
            Contents::Map(fields) => fields.len(),
        }
    }

    pub fn get(&self, key: &Key) -> Option<Dynamic> {
        let contents = self.0.contents.borrow();
        let found = match (&*contents, key) {
            (Contents::Array(items), &Key::Index(index)) => &items[position(index, items.len())?],
            (Contents::Map(fields), Key::Field(name)) => fields.get(name.as_str())?,
            _ => return None,
        };
        Some(match Self::of(found) {
            Some(inner) => inner.handle(Some((self.identity(), key.clone()))),
            None => found.clone(),
        })
    }

    fn handle(self, read_from: Option<(usize, Key)>) -> Dynamic {
        let is_map = matches!(*self.0.contents.borrow(), Contents::Map(_));
        let shared = self;
        match is_map {
            true => Dynamic::from(SharedMap { shared, read_from }),
            false => Dynamic::from(SharedArray { shared, read_from }),
        }
    }

    pub fn into_dynamic(self) -> Dynamic {
        self.handle(None)
    }
}

/// An array or a map that is being read, of either kind.
pub enum Held<'a, T: Clone> {
    Plain(DynamicReadLock<'a, T>),
    Shared(Rc<T>),
}

impl<T: Clone + 'static> Deref for Held<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        match self {
            Self::Plain(plain) => plain,
            Self::Shared(shared) => shared,
        }
    }
}

/// Code that reads a script's arrays and maps goes through these, and so takes shared ones too.
pub trait Collection {
    fn items(&self) -> Option<Held<'_, Array>>;
    fn fields(&self) -> Option<Held<'_, Map>>;
}

impl Collection for Dynamic {
    fn items(&self) -> Option<Held<'_, Array>> {
        self.read_lock()
            .map(Held::Plain)
            .or_else(|| match Shared::of(self)?.contents() {
                Contents::Array(items) => Some(Held::Shared(items)),
                Contents::Map(_) => None,
            })
    }

    fn fields(&self) -> Option<Held<'_, Map>> {
        self.read_lock()
            .map(Held::Plain)
            .or_else(|| match Shared::of(self)?.contents() {
                Contents::Map(fields) => Some(Held::Shared(fields)),
                Contents::Array(_) => None,
            })
    }
}
