//! The `bomba` program.

fn main() -> std::process::ExitCode {
    bomba::main()
}
