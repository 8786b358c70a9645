//! Bomba, a DOS-style game machine. This library is the program; it offers no interface but
//! [`main`].

// The page has no command line, so it leaves some of the machine unused.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod app;
mod base;
mod chart;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod course;
mod duel;
mod edit;
mod gfx;
mod grids;
#[cfg(not(target_family = "wasm"))]
mod headless;
mod lang;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub use testing::internals;
#[cfg(not(target_family = "wasm"))]
mod platform;
mod script;
mod sound;
mod storage;

#[cfg(any(test, feature = "internals"))]
mod testing;
mod ui;
#[cfg(target_family = "wasm")]
mod web;
// The page's TypeScript is generated from these by a test.
#[cfg(all(test, not(target_family = "wasm")))]
mod web {
    #[expect(dead_code, reason = "only the page sends and reads them")]
    mod messages;
}
#[cfg(not(target_family = "wasm"))]
mod window;

#[cfg(not(target_family = "wasm"))]
pub use cli::main;
