// The open file. Every change passes through here, and so every change
// is saved at once and can be undone. The work is a shared map, so
// each function changes it in place.

import "workshop/store" as store;

const MOST_STEPS = 100;
const MOST_CELLS = 12_000_000; // running out of memory cannot be caught

// Fails if the file cannot be read.
fn open(kind, file) {
    reset_palette();
    let work = share(#{
        kind: kind, file: file, stamp: art_stamp(file),
        pieces: store::load(kind, file),
        name: "", paper: (), // the chosen piece, and its grid
        done: [], undone: [],
        unsaved: #{},        // what the file has of each changed piece
        problem: "",         // why it is behind
        version: 0           // goes up when the paper changes
    });
    choose(work, "");
    work
}

// Puts a piece on the paper: the first, if there is none of that name.
fn choose(work, name) {
    work.name = if name in work.pieces { name }
        else { work.pieces.keys().get(0) ?? "" };
    work.paper = if work.name == "" { () }
        else { store::unpack(work.kind, work.pieces[work.name]) };
    work.version += 1;
}

// Takes up what another editor has written into the file.
fn follow(work) {
    let stamp = art_stamp(work.file);
    if stamp == work.stamp || !work.unsaved.is_empty() { return; }
    work.stamp = stamp;
    try {
        work.pieces = store::load(work.kind, work.file);
    } catch {
        // The next save tells why the file cannot be read
        return;
    }
    let is_same = work.name in work.pieces
        && work.paper == store::unpack(work.kind, work.pieces[work.name]);
    if !is_same { choose(work, work.name); }
}

// One step for undo. "pieces" has the new packed pieces by their names,
// with () for one that goes. "name" is the piece to show afterwards.
fn change(work, pieces, name) {
    let before = #{ pieces: #{}, name: work.name };
    for changed in pieces.keys() {
        before.pieces[changed] = work.pieces.get(changed);
    }
    let after = #{ pieces: pieces, name: name };
    let cells = cells_of(work.paper);
    apply(work, before, after);
    work.done.push(#{ before: before, after: after,
        cells: max(cells, cells_of(work.paper)) });
    work.undone = [];
    while work.done.len() > MOST_STEPS || work.done.reduce(
        |sum, step| sum + step.cells, 0) > MOST_CELLS {
        work.done.shift();
    }
}

fn cells_of(paper) {
    if paper == () || type_of(paper) == "string" { 0 }
    else { paper.width * paper.height }
}

// One step for undo, of the file's "palette" or its "solid" letters.
// Fails if it cannot be saved.
fn change_list(work, list, before, after) {
    save_list(work, list, before, after);
    work.done.push(#{ list: list, before: before, after: after,
        cells: 0 });
    work.undone = [];
}

fn save_list(work, list, before, after) {
    if list == "solid" { save_solid(work.file, after, before); }
    else { save_palette(work.file, after, before); }
    follow(work);
    work.version += 1;
}

// Gives false if the step could not be taken.
fn take_step(work, step, from, to) {
    if "list" !in step {
        apply(work, from, to);
        return true;
    }
    try { save_list(work, step.list, from, to); } catch { return false; }
    true
}

// Makes a step of what has been done to the paper, if anything has.
fn commit(work) {
    if work.paper == store::unpack(work.kind, work.pieces[work.name]) {
        return;
    }
    let pieces = #{};
    pieces[work.name] = store::pack(work.kind, work.paper);
    change(work, pieces, work.name);
}

// Saves the paper in the middle of a stroke, without making a step.
fn save_draft(work) {
    let draft = store::pack(work.kind, work.paper);
    work.problem = store::save(work.kind, work.file, work.name, draft,
        work.unsaved.get(work.name) ?? work.pieces[work.name]);
    // The file now differs from the pieces, even if the stroke is dropped
    if work.problem == "" { work.unsaved[work.name] = draft; }
    work.version += 1;
}

fn undo(work) {
    let step = work.done.pop();
    if step == () { return; }
    if take_step(work, step, step.after, step.before) {
        work.undone.push(step);
    } else { work.done.push(step); }
}

fn redo(work) {
    let step = work.undone.pop();
    if step == () { return; }
    if take_step(work, step, step.before, step.after) {
        work.done.push(step);
    } else { work.undone.push(step); }
}

// Goes from one end of a step to the other.
fn apply(work, from, state) {
    for name in state.pieces.keys() {
        if state.pieces[name] == () {
            work.pieces.remove(name);
        } else {
            work.pieces[name] = state.pieces[name];
        }
        if name !in work.unsaved {
            work.unsaved[name] = from.pieces[name];
        }
    }
    save(work);
    choose(work, state.name);
    follow(work);
}

// Brings the file up to date. What fails stays in "unsaved".
fn save(work) {
    work.problem = "";
    // Take pieces out last, and only if all went well: a rename that
    // fails half way must not lose its piece
    for is_kept in [true, false] {
        if work.problem != "" { break; }
        for name in work.unsaved.keys() {
            if (name in work.pieces) != is_kept { continue; }
            let problem = store::save(work.kind, work.file, name,
                work.pieces.get(name), work.unsaved[name]);
            if problem == "" {
                work.unsaved.remove(name);
            } else {
                work.problem = problem;
            }
        }
    }
}
