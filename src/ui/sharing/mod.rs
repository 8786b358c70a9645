//! What leaves Bomba or arrives in it: cartridges, links, reports and charts.

pub mod charting;
pub mod hand_over;
pub mod parcel;
pub mod report;
pub mod reporting;
