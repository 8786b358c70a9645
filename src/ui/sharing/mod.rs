//! What leaves Bomba or arrives in it: cartridges, links, reports and charts.

pub mod charting;
pub mod class_drops;
pub mod class_pages;
pub mod cover;
pub mod hand_over;
pub mod handing_in;
pub mod parcel;
pub mod report;
pub mod reporting;
pub mod tournament;
pub mod trace_files;
pub mod translating;
