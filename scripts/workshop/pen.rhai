// The drawing tools. They work on any grid: the brush is a colour for a
// sprite, and a letter for a map. A tool is named by its key.

import "workshop/look" as look;

// The tools' icons, side by side
const ICONS = [
    "......44......00...........00.000000000.000000000.....1.....",
    ".....0444....0CC0.........000.0.......0.099999990....191....",
    "....0E04....0CCCC0.......000..0.......0.099999990....191....",
    "...0E00....0F0CCCC0.....000...0.......0.099999990...19991...",
    "..0E00....0FFF0CC0.....000....0.......0.099999990..1999991..",
    ".0E00.....0FFFF00.....000.....0.......0.099999990..1F99991..",
    ".600.......0FFF0.....000......0.......0.099999990..1F99991..",
    "066.........0000000.000.......0.......0.099999990...19991...",
    "00..................00........000000000.000000000....111...."];

fn buttons() {
    let icons = cut_sprites(sprite(ICONS), 10, 9);
    let labels = by_lang(
        ["Pencil", "Eraser", "Line", "Box", "Block", "Fill"],
        ["Kalem", "Silgi", "Çizgi", "Kutu", "Blok", "Doldur"]);
    let buttons = [];
    for (key, index) in ["p", "e", "l", "b", "d", "f"] {
        buttons.push(#{ icon: icons[index] }
            + look::button(4 + index * 78, 23, 73, key, labels[index]));
    }
    buttons
}

// A shape is not settled until its stroke ends.
fn is_shape(tool) {
    tool in ["l", "b", "d", "m"]
}

// Starts a stroke at a cell, which is #{ x, y }.
fn start(paper, tool, brush, cell) {
    let stroke = share(#{ tool: tool, brush: brush, first: cell,
        last: cell, before: paper.copy() });
    if tool == "f" { paper.flood(cell.x, cell.y, brush); }
    extend(paper, stroke, cell);
    stroke
}

// Draws on as far as a cell. A grid is never copied, so the caller's
// paper changes.
fn extend(paper, stroke, cell) {
    if is_shape(stroke.tool) || stroke.tool == "j" {
        // Rub out the shape as it was a moment ago
        paper.paste(0, 0, stroke.before);
        cell = inside(paper, cell);
    }
    let a = stroke.first;
    let brush = stroke.brush;
    switch stroke.tool {
        // A quick mouse skips cells, so the pencil joins its points
        "p" | "e" => join_cells(paper, stroke.last, cell, brush),
        "l" => join_cells(paper, a, cell, brush),
        "j" => paper.paste(cell.x, cell.y, brush),
        "d" => paper.fill(brush, a.x, a.y, cell.x, cell.y),
        "b" => {
            paper.fill(brush, a.x, a.y, cell.x, a.y);
            paper.fill(brush, a.x, a.y, a.x, cell.y);
            paper.fill(brush, a.x, cell.y, cell.x, cell.y);
            paper.fill(brush, cell.x, a.y, cell.x, cell.y);
        }
    }
    stroke.last = cell;
}

fn join_cells(paper, from, to, brush) {
    let steps = max(1, max(abs(to.x - from.x), abs(to.y - from.y)));
    for step in 0..=steps {
        let part = step.to_float() / steps;
        let x = round(from.x + (to.x - from.x) * part).to_int();
        let y = round(from.y + (to.y - from.y) * part).to_int();
        if paper.is_inside(x, y) { paper.set(x, y, brush); }
    }
}

// The nearest cell that is on the paper.
fn inside(paper, cell) {
    #{ x: clamp(cell.x, 0, paper.width - 1),
        y: clamp(cell.y, 0, paper.height - 1) }
}
