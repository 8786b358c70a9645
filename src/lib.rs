//! Bomba, a DOS-style game machine. This library is the program; it offers no interface but
//! [`main`].

mod app;
mod base;
mod chart;
mod cli;
mod course;
mod duel;
mod edit;
mod gfx;
mod grids;
mod headless;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub use testing::internals;
mod platform;
mod script;
mod sound;
mod storage;

#[cfg(any(test, feature = "internals"))]
mod testing;
mod ui;
mod window;

pub use cli::main;
