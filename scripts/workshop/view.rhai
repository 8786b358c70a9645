// Which part of the paper is on the screen, and how large. A view has its
// box, the zoom in pixels for a cell, and x and y: how far it has
// scrolled, in pixels.

import "workshop/look" as look;

// With no "usual" zoom, a piece starts as large as fits.
fn create(box, zooms, usual) {
    #{ box: box, zooms: zooms, usual: usual, zoom: zooms[0], x: 0, y: 0,
        has_lines: true }
}

fn reset(view, paper) {
    let fits = min(view.box.width / paper.width,
        view.box.height / paper.height);
    for zoom in view.zooms {
        if zoom <= (view.usual ?? fits) { view.zoom = zoom; }
    }
    scroll_to(view, paper, 0, 0)
}

fn scroll_to(view, paper, x, y) {
    view.x = limited(x, paper.width * view.zoom - view.box.width);
    view.y = limited(y, paper.height * view.zoom - view.box.height);
}

// A paper that is smaller than the box stays in its middle.
fn limited(scroll, most) {
    if most < 0 { most / 2 } else { clamp(scroll, 0, most) }
}

// Scrolls no further than it takes to show the cell.
fn reveal(view, paper, cell) {
    let x = cell.x * view.zoom;
    let y = cell.y * view.zoom;
    scroll_to(view, paper,
        clamp(view.x, x + view.zoom - view.box.width, x),
        clamp(view.y, y + view.zoom - view.box.height, y))
}

// Goes a step in or out, and keeps the cell where it is on the screen.
fn zoom(view, paper, steps, cell) {
    let old = view.zoom;
    view.zoom = view.zooms[clamp(view.zooms.index_of(old) + steps,
        0, view.zooms.len() - 1)];
    let growth = view.zoom - old;
    scroll_to(view, paper, view.x + cell.x * growth + growth / 2,
        view.y + cell.y * growth + growth / 2)
}

// A stroke that leaves the box pulls the paper along.
fn follow_mouse(view, paper) {
    let x = mouse_x() - view.box.x;
    let y = mouse_y() - view.box.y;
    scroll_to(view, paper,
        view.x + sign(x - clamp(x, 0, view.box.width)) * 4,
        view.y + sign(y - clamp(y, 0, view.box.height)) * 4)
}

// The cell under the mouse, which may be off the paper.
fn mouse_cell(view) {
    let x = clamp(mouse_x() - view.box.x, -1, view.box.width) + view.x;
    let y = clamp(mouse_y() - view.box.y, -1, view.box.height) + view.y;
    let zoom = view.zoom.to_float();
    #{ x: floor(x / zoom).to_int(), y: floor(y / zoom).to_int() }
}

// The lines between the cells, and the cursor. The box must be clipped.
fn draw_guides(view, paper, cursor) {
    let zoom = view.zoom;
    let right = min(paper.width * zoom - view.x, view.box.width) - 1;
    let bottom = min(paper.height * zoom - view.y, view.box.height) - 1;
    if view.has_lines && zoom >= 8 {
        let left = max(-view.x, -view.x % zoom);
        let top = max(-view.y, -view.y % zoom);
        set_color(DARK_GRAY);
        set_line_style(USER_BIT_LN, 0xAAAA, NORM_WIDTH);
        for x in range(left, right, zoom) { line(x, top, x, bottom); }
        for y in range(top, bottom, zoom) { line(left, y, right, y); }
        set_line_style(SOLID_LN, 0, NORM_WIDTH);
    }
    look::highlight(cursor.x * zoom - view.x, cursor.y * zoom - view.y,
        zoom, zoom);
}
