//! One module and one phrasebook for each language.

mod braces;
pub mod c;
pub mod csharp;
pub mod pascal;
pub mod python;
