//! The rules of `docs/code.md` about who may use what, checked on the source text.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

/// A folder may use only those of the layers before its own.
const LAYERS: [&[&str]; 10] = [
    &["base"],
    &["gfx", "edit", "grids", "sound"],
    &["chart", "artillery"],
    &["storage", "lang"],
    &["script", "net"],
    &["course"],
    &["ui"],
    &["app"],
    &["platform"],
    &["window", "headless", "web"],
];

const SCRIPT_LAYERS: [&[&str]; 10] = [
    &["shared"],
    &["values"],
    &["record"],
    &["devices"],
    &["api"],
    &["errors", "questions"],
    &["assets", "project"],
    &["runtime", "packing"],
    &["rules"],
    &["process"],
];

const LANG_LAYERS: [&[&str]; 8] = [
    &["syntax", "library"],
    &["tree"],
    &["parser"],
    &["explain"],
    &["analysis"],
    &["questions"],
    &["check", "rewrite"],
    &["building", "translate"],
];

struct SourceFile {
    /// Such as `["script", "api", "table"]`.
    module: Vec<String>,
    /// Without its comments and its tests.
    code: String,
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            files.push(path);
        }
    }
    files
}

fn source_files() -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = Vec::new();
    for path in rust_files(&root) {
        let relative = path.strip_prefix(&root).unwrap().with_extension("");
        let parts = relative
            .iter()
            .map(|part| part.to_string_lossy().into_owned());
        let module: Vec<String> = parts.filter(|part| part != "mod").collect();
        let test_names = [
            "testing",
            "tests",
            "checker_tests",
            "corpus",
            "properties",
            "monkey",
        ];
        if module
            .iter()
            .any(|part| test_names.contains(&part.as_str()))
        {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap().replace('\r', "");
        let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = before_tests
            .lines()
            .filter(|line| !line.trim().starts_with("//"));
        let code = lines.collect::<Vec<_>>().join("\n");
        files.push(SourceFile { module, code });
    }
    files
}

/// `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn flatten(tree: &str) -> Vec<Vec<String>> {
    let mut paths = Vec::new();
    let mut path: Vec<String> = Vec::new();
    let mut group_starts = vec![0];
    let spaced = tree
        .replace("::", " ")
        .replace('{', " { ")
        .replace('}', " , } ")
        .replace(',', " , ");
    for word in spaced.split_whitespace().chain([","]) {
        match word {
            "{" => group_starts.push(path.len()),
            "}" => {
                group_starts.pop();
                path.truncate(*group_starts.last().unwrap());
            }
            "," if path.len() > *group_starts.last().unwrap() => {
                paths.push(path.clone());
                path.truncate(*group_starts.last().unwrap());
            }
            "," => {}
            name => path.push(name.into()),
        }
    }
    paths
}

impl SourceFile {
    /// The paths after `use` or `pub use`, from the crate's root. Other crates' are left out.
    fn paths_after(&self, keyword: &str) -> Vec<Vec<String>> {
        let statements = self.code.split(keyword).skip(1);
        let trees = statements.map(|statement| statement.split(';').next().unwrap());
        let mut paths = Vec::new();
        for path in trees.flat_map(flatten) {
            let levels_up = path.iter().take_while(|part| *part == "super").count();
            if path[0] == "crate" {
                paths.push(path[1..].to_vec());
            } else if levels_up > 0 || self.code.contains(&format!("mod {};", path[0])) {
                let parent = &self.module[..self.module.len() - levels_up];
                paths.push([parent, &path[levels_up..]].concat());
            }
        }
        paths
    }

    fn imports(&self) -> Vec<Vec<String>> {
        self.paths_after("\nuse ")
    }

    fn name(&self) -> String {
        self.module.join("/")
    }
}

fn layer_of(layers: &[&[&str]], folder: &str) -> Option<usize> {
    layers.iter().position(|layer| layer.contains(&folder))
}

/// The imports that point up or sideways, among the folders inside `parent`.
fn against_layers(parent: &[&str], layers: &[&[&str]]) -> Vec<String> {
    let folder_of = |path: &[String]| {
        let is_inside = path.iter().zip(parent).all(|(part, wanted)| part == wanted);
        path.get(parent.len()).filter(|_| is_inside).cloned()
    };
    let mut faults = Vec::new();
    for file in source_files() {
        let Some(own) = folder_of(&file.module) else {
            continue;
        };
        let Some(own_layer) = layer_of(layers, &own) else {
            continue;
        };
        for used in file.imports().iter().filter_map(|path| folder_of(path)) {
            if used != own && layer_of(layers, &used).is_none_or(|layer| layer >= own_layer) {
                faults.push(format!("{} uses {used}", file.name()));
            }
        }
    }
    faults
}

/// The file that defines an item, through any `pub use` on the way.
fn home_of(path: &[String], files: &[SourceFile]) -> String {
    let holders = files.iter().filter(|file| path.starts_with(&file.module));
    let Some(file) = holders.max_by_key(|file| file.module.len()) else {
        return String::new();
    };
    let item = path.get(file.module.len());
    let exports = file.paths_after("\npub use ");
    match exports.iter().find(|export| export.last() == item) {
        Some(export) => home_of(export, files),
        None => file.name(),
    }
}

#[test]
fn imports_point_down() {
    assert_eq!(against_layers(&[], &LAYERS), [""; 0]);
    assert_eq!(against_layers(&["script"], &SCRIPT_LAYERS), [""; 0]);
    assert_eq!(against_layers(&["lang"], &LANG_LAYERS), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let files = source_files();
    let mut remaining: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for file in &files {
        let imports = file.imports().into_iter();
        let mut used: BTreeSet<String> = imports.map(|path| home_of(&path, &files)).collect();
        used.remove(&file.name());
        remaining.insert(file.name(), used);
    }
    // A file that uses none of the rest, or that none of the rest uses, is in no circle.
    loop {
        let before = remaining.clone();
        remaining.retain(|name, used| {
            used.iter().any(|other| before.contains_key(other))
                && before.values().any(|others| others.contains(name))
        });
        if remaining.len() == before.len() {
            break;
        }
    }
    let left: BTreeSet<String> = remaining.keys().cloned().collect();
    remaining
        .values_mut()
        .for_each(|used| used.retain(|name| left.contains(name)));
    assert!(remaining.is_empty(), "{remaining:?}");
}

/// Clippy finds the casts that assume 64 bits, in `.ci/check-32-bits`. This finds the conversions.
#[test]
fn only_one_file_turns_wide_numbers_into_sizes() {
    for file in source_files() {
        let converts = ["usize::try_from", "isize::try_from", "try_into::<usize>"]
            .iter()
            .any(|call| file.code.contains(call));
        assert!(
            !converts || file.module == ["base", "sizes"],
            "{}",
            file.name()
        );
    }
}

#[test]
fn only_lang_and_script_know_rhai() {
    for file in source_files() {
        let may_know = ["lang", "script"].contains(&file.module[0].as_str());
        assert!(may_know || !file.code.contains("rhai::"), "{}", file.name());
    }
}

#[test]
fn only_the_pass_and_the_loop_plans_walk_rhais_tree() {
    let walkers = ["lang/rewrite", "script/runtime/loops"];
    for file in source_files() {
        let walks = ["Stmt::", "Expr::", "ASTNode"]
            .iter()
            .any(|word| file.code.contains(word));
        let may_walk = walkers.iter().any(|walker| file.name().starts_with(walker));
        assert!(may_walk || !walks, "{}", file.name());
    }
}

#[test]
fn lang_knows_no_graphics_and_no_matches() {
    for file in source_files()
        .iter()
        .filter(|file| file.module[0] == "lang")
    {
        for folder in ["gfx::", "artillery::"] {
            assert!(!file.code.contains(folder), "{}", file.name());
        }
    }
}

#[test]
fn no_screen_imports_another() {
    let files = source_files();
    let is_screen = |file: &&SourceFile| file.code.contains("impl Screen for");
    let screens: Vec<&SourceFile> = files.iter().filter(is_screen).collect();
    assert!(screens.len() > 5);
    for screen in &screens {
        let start = screen.code.split("impl Screen for ").nth(1).unwrap();
        let type_name = start.split_whitespace().next().unwrap();
        for file in files.iter().filter(|file| file.module[0] == "ui") {
            let is_imported = file
                .imports()
                .iter()
                .any(|path| path.last().unwrap() == type_name);
            // These folders only group screens. Any other is one screen with its parts.
            let is_grouped = ["menus", "running", "sharing"].contains(&screen.module[1].as_str());
            let is_own_part = file
                .module
                .starts_with(&screen.module[..2 + usize::from(is_grouped)]);
            assert!(
                !is_imported || is_own_part,
                "{} imports {type_name}",
                file.name()
            );
        }
    }
}
