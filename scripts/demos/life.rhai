// Conway's game of Life. A cell with three living neighbours is born,
// and one with two or three lives on. Draw with the mouse; Space starts
// again, and Esc leaves.

// With these weights, a sum is twice the neighbours, plus the cell itself
const WEIGHTS = [2, 2, 2, 2, 1, 2, 2, 2, 2];
// So the sums 5, 6 and 7 mean life
const RULE = [0, 0, 0, 0, 0, 1, 1, 1, 0];

fn main() {
    let cells = grid(320, 200);
    cells.noise(0, 1);
    while !key_hit("esc") {
        if key_hit("space") {
            cells.noise(0, 1);
        }
        if mouse_down() {
            let x = mouse_x();
            let y = mouse_y();
            cells.fill(1, x - 2, y - 2, x + 2, y + 2);
        }
        cells = cells.neighbours(WEIGHTS, true);
        cells.remap(RULE);
        put_grid(0, 0, cells, #{ colors: [BLACK, LIGHT_GREEN] });
        wait_frame();
    }
    halt();
}
