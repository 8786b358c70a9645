//! The Graph unit, and images.

pub mod images;
pub mod modes;
pub mod shading;
pub mod shapes;
pub mod styles;
