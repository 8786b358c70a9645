//! Bomba, a DOS-style game machine. This library is the program; it offers no interface but
//! [`main`].

// The page has no command line, so it leaves some of the machine unused.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
// Only the desktop's front ends may do I/O. `clippy.toml` lists what that means.
#![cfg_attr(
    not(test),
    deny(
        clippy::disallowed_macros,
        clippy::disallowed_methods,
        clippy::disallowed_types
    )
)]

mod app;
mod artillery;
mod base;
mod chart;
#[cfg(not(target_family = "wasm"))]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod cli;
mod course;
mod edit;
mod gfx;
mod grids;
#[cfg(not(target_family = "wasm"))]
#[allow(clippy::disallowed_methods)]
mod headless;
mod lang;
mod net;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub use testing::internals;
#[cfg(not(target_family = "wasm"))]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod platform;
mod script;
mod sound;
mod storage;

#[cfg(any(test, feature = "internals"))]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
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
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod window;

#[cfg(not(target_family = "wasm"))]
pub use cli::main;
