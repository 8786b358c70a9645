// Cluster bombs: at the top of its path, a bomb splits into five small
// ones.

const PIECES = 5;
const SPREAD = 14.0; // pixels a second between neighbours

fn settings(s) {
    s.crater_diameter = 10;
    s
}

// Called for each bomb at each tick. It gives the bombs that take its
// place, or () to leave it alone.
fn fly(game, bomb) {
    // A bomb can carry fields of our own, such as is_piece
    if bomb.vy < 0.0 || "is_piece" in bomb {
        return;
    }
    let pieces = [];
    for index in 0..PIECES {
        let piece = bomb;
        piece.vx += (index - PIECES / 2) * SPREAD;
        piece.is_piece = true;
        piece.color = RED;
        pieces.push(piece);
    }
    pieces
}
