//! The programs in `benches/workloads/`, as a main file, an import and console entries, beside Lua.

use crate::{Target, bomba, median, row, write};
use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

/// Number loops run from a plan and the rest runs in Rhai, so one mean would describe neither.
const KINDS: [(&str, &[&str]); 2] = [
    ("number loops", &["matrix", "sieve"]),
    ("other scripts", &["calls", "things", "words", "tiles-grid"]),
];
const ROUNDS: usize = 9;

#[derive(Clone, Copy)]
enum Way {
    MainFile,
    Import,
    Console,
}

/// What `work()` gave, and how long it took by the script's own clock, which leaves out start-up.
struct Timing {
    answer: String,
    millis: f64,
}

fn timing(mut command: Command, typed: &str) -> Option<Timing> {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().ok()?;
    child.stdin.take()?.write_all(typed.as_bytes()).ok()?;
    let output = String::from_utf8(child.wait_with_output().ok()?.stdout).ok()?;
    let (answer, seconds) = output.lines().last()?.rsplit_once(" in ")?;
    Some(Timing {
        answer: answer.into(),
        millis: seconds.parse::<f64>().ok()? * 1e3,
    })
}

fn in_bomba(folder: &Path, workload: &str, way: Way) -> Timing {
    let timed = |call: &str| {
        format!("let t = timestamp(); let r = {call}; print(`${{r}} in ${{t.elapsed}}`);\n")
    };
    let text = fs::read_to_string(workload_file(workload, "rhai")).expect("the workload exists");
    write(folder, "library.rhai", &text);
    let script = match way {
        Way::Import => format!("import \"library\" as it;\n{}", timed("it::work()")),
        Way::MainFile | Way::Console => text + timed("work()").as_str(),
    };
    write(folder, "main.rhai", &script);
    let found = match way {
        Way::Console => timing(bomba(folder, &["console"]), &script),
        _ => timing(bomba(folder, &["run", "main.rhai"]), ""),
    };
    found.expect("the workload runs")
}

fn in_lua(workload: &str) -> Option<Timing> {
    let timed = "local t = os.clock() local r = work() print(r .. ' in ' .. os.clock() - t)";
    let text = fs::read_to_string(workload_file(workload, "lua")).ok()?;
    let mut lua = Command::new("lua5.4");
    lua.arg("-");
    timing(lua, &(text + timed))
}

pub fn workload_file(workload: &str, ending: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/workloads");
    folder.join(workload).with_extension(ending)
}

/// Milliseconds in each way, taken one right after another.
struct Round {
    import: f64,
    main: f64,
    console: f64,
    lua: f64,
}

fn round(folder: &Path, workload: &str) -> Round {
    let reference = in_lua(workload.trim_end_matches("-grid"));
    let [import, main, console] = [Way::Import, Way::MainFile, Way::Console].map(|way| {
        let found = in_bomba(folder, workload, way);
        if let Some(reference) = &reference {
            assert_eq!(found.answer, reference.answer, "{workload}");
        }
        found.millis
    });
    Round {
        import,
        main,
        console,
        lua: reference.map_or(f64::NAN, |lua| lua.millis),
    }
}

/// Prints the workload's rows, and gives its time over Lua's.
fn measure(folder: &Path, workload: &str, target: Target) -> f64 {
    let rounds: Vec<Round> = (0..ROUNDS).map(|_| round(folder, workload)).collect();
    let usual = |figure: fn(&Round) -> f64| median(rounds.iter().map(figure));
    let main = usual(|round| round.main);
    let lua = usual(|round| round.lua);
    let import = usual(|round| round.import / round.main);
    let console = usual(|round| round.console / round.main);
    let ratio = usual(|round| round.main / round.lua);
    row(
        &format!("{workload}: times Lua's time"),
        &format!("{main:.0} ms; Lua {lua:.1} ms"),
        ratio,
        target,
    );
    row(
        &format!("{workload}, imported or in the console: times the main file"),
        &format!("import {import:.2}; console {console:.2}"),
        import.max(console),
        Target::AtMost(1.25),
    );
    ratio
}

pub fn run(folder: &Path) {
    for (kind, workloads) in KINDS {
        let ratios = workloads
            .iter()
            .map(|workload| measure(folder, workload, Target::None));
        let mean = ratios.product::<f64>().powf(1.0 / workloads.len() as f64);
        row(
            &format!("**{kind}**: times Lua's time"),
            "the geometric mean",
            mean,
            Target::None,
        );
    }
    measure(folder, "tiles", Target::AtMost(30.0));
}
