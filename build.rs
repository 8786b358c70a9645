//! The stock folders are built in whole, so a file that is added to one must start a new build.

fn main() {
    for folder in ["art", "course", "fonts", "scripts"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
