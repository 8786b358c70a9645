# shellcheck shell=bash
# What the packaging scripts share. They run from the repository's root.

dist=$PWD/target/dist
mkdir -p "$dist"

# need PROGRAM DEBIAN_PACKAGE: installs it where apt is at hand, and otherwise names it.
need() {
  command -v "$1" >/dev/null && return
  if ! command -v apt-get >/dev/null; then
    echo "This needs $1 (on Debian: $2)." >&2
    exit 1
  fi
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$2" >&2
}

# cargo_for TARGET COMMAND ARGUMENT...: runs cargo for another system. Its standard library comes from
# rustup, or else is built from conda-forge's copy of its source.
cargo_for() {
  local target=$1 command=$2 source crates=std
  shift 2
  source=$PWD/target/rust-src-$(rustc --version | cut -d' ' -f2)
  if [ ! -d "$source" ] && { [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] || rustup target add "$target" 2>/dev/null; }; then
    cargo "$command" --locked --target "$target" "$@"
    return
  fi
  if [ ! -d "$source" ] && ! micromamba create -q -y --no-deps -p "$source" -c conda-forge "rust-src=${source##*-}"; then
    echo "This needs Rust's standard library for $target: rustup target add $target" >&2
    exit 1
  fi
  [[ $target != wasm* ]] || crates=std,panic_abort
  RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source/lib/rustlib/src/rust/library \
    cargo "$command" --locked -Zbuild-std="$crates" --target "$target" "$@"
}

# gather PROGRAM: makes the folder "bomba" that a download holds, and prints the folder above it.
gather() {
  local folder=$dist/staging
  rm -rf "$folder"
  mkdir -p "$folder/bomba"
  cp "$1" "$dist/bomba.html" LICENSE packaging/README.txt "$folder/bomba"
  echo "$folder"
}
