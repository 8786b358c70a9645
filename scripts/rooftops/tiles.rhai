// What the letters of a map mean. Any other letter is decoration.

export const SIZE = 16;
export const SOLID = "=LH#w%vMuBna";
export const LEDGES = "-_TA"; // hold from above only
export const MARKS = "@rhgc"; // where someone starts; not drawn

fn under(cells, box, letters) {
    tiles_under(cells, SIZE, box, letters)
}

fn walls(cells, box) {
    tiles_under(cells, SIZE, box, SOLID)
}

fn ledges(cells, box) {
    tiles_under(cells, SIZE, box, LEDGES)
}

// A box of this size that stands in the middle of a cell.
fn box_in(cell, width, height) {
    #{ x: (cell.x + 0.5) * SIZE - width / 2,
        y: (cell.y + 1.0) * SIZE - height,
        width: width, height: height }
}

// Where the cat starts: at the @, or else above the leftmost footing.
fn start(cells) {
    let marks = cells.find_all('@');
    if !marks.is_empty() { return marks[0]; }
    let footing = SOLID + LEDGES;
    for x in 0..cells.width {
        let column = cells.copy(x, 0, x, cells.height - 1);
        let found = column.find_all(footing);
        if !found.is_empty() { return #{ x: x, y: found[0].y - 1 }; }
    }
    #{ x: 0, y: 0 }
}

// A number for each cell: 4 if it is solid, plus 1 if its left
// neighbour is, plus 2 if its right one is.
fn sides(cells) {
    let solid = grid(cells.width, cells.height);
    for cell in cells.find_all(SOLID) {
        solid.set(cell.x, cell.y, 1);
    }
    solid.neighbours([0, 0, 0, 1, 4, 2, 0, 0, 0])
}
