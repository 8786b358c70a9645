// The knight's moves. Given a square of the chessboard, it lists and
// draws every square that a knight can jump to.

import "kit" as kit;

const FILES = "ABCDEFGH";
const RANKS = "12345678";
// The eight jumps, as [across, up]. In this order the answers come out
// sorted.
const JUMPS = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2],
    [2, -1], [2, 1]];
const ARROWS =
    #{ left: [-1, 0], right: [1, 0], up: [0, 1], down: [0, -1] };
// The board's top left corner and a square's side, in pixels.
const LEFT = 30;
const TOP = 15;
const SIDE = 14;

fn main() {
    // Set the screen up
    kit::start(by_lang("The Knight's Moves", "Atın Hamleleri"), [["←↑↓→",
        by_lang("Move", "Gez")], ["Enter", by_lang("List", "Listele")]]);
    // Was a good square given after the script's name?
    if args().len() > 0 && show(kit::join(args(), " ")) {
        return;
    }
    // Print what to do
    print(by_lang("Type a square, or pick one with arrows or mouse.",
        "Bir kare yazın ya da oklarla, fareyle seçin."));
    let square = "D3";
    let typed = "";
    loop {
        draw_board(square, typed);
        // Read a key or a click
        let input = read_edit(typed);
        typed = input.text;
        if input.key == "esc" {
            // Leave
            halt();
        } else if input.key == "enter" {
            // Take what was typed, or else the chosen square
            let wanted = if tidy(typed) == "" { square } else { typed };
            // Is it a square, with moves to show?
            if show(wanted) {
                square = step(wanted, [0, 0]);
            }
            typed = "";
        } else {
            // Follow an arrow or a click
            square = pick(square, input) ?? square;
        }
    }
}

// The square that is so far across and up from another; () if that is off
// the board.
fn step(square, jump) {
    let name = tidy(square).to_upper();
    // Is it not a letter from A to H and a digit from 1 to 8?
    if name.len() != 2 || name[0] !in FILES
            || name[1] !in RANKS {
        // Error: that is no square
        throw by_lang(
            "A square is a letter A-H and a digit 1-8, like D3.",
            "Kare, A-H arası harf ve 1-8 arası rakamdır: D3.");
    }
    // Give the square that the jump reaches
    square_at(FILES.index_of(name[0]) + jump[0],
        RANKS.index_of(name[1]) + jump[1])
}

fn square_at(file, rank) {
    // Is it on the board?
    if file in 0..8 && rank in 0..8 {
        // Give its letter and its digit
        return `${FILES[file]}${RANKS[rank]}`;
    }
}

fn moves(square) {
    let found = [];
    // Is there another of the eight jumps?
    for jump in JUMPS {
        let target = step(square, jump);
        // Does it land on the board?
        if target != () {
            found.push(target);
        }
    }
    found
}

// Prints a square's moves, or what is wrong with it. Tells whether it was
// a square.
fn show(square) {
    try {
        // Print the moves
        print(kit::join(moves(square), ", "));
        draw_board(step(square, [0, 0]), "");
        return true;
    } catch (why) {
        kit::complain(why);
    }
    false
}

// The square that an arrow or a click chooses, or ().
fn pick(square, input) {
    if input.key in ARROWS {
        // Give the next square that way
        return step(square, ARROWS[input.key]);
    }
    // Is it a click on the board?
    if input.key == "click" && input.x >= LEFT
            && input.y >= TOP {
        // Give the square under the mouse
        return square_at((input.x - LEFT) / SIDE,
            7 - (input.y - TOP) / SIDE);
    }
}

fn draw_board(square, typed) {
    let targets = moves(square);
    kit::draw_stage(rgb(51, 51, 64));
    for file in 0..8 {
        // Write a letter below and a digit beside the board
        kit::draw_text(LEFT + 5 + file * SIDE, 128,
            FILES[file], LIGHT_GRAY);
        kit::draw_text(LEFT - 10, TOP + 2
            + file * SIDE, RANKS[7 - file], LIGHT_GRAY);
        for rank in 0..8 {
            draw_square(file, rank, square, targets);
        }
    }
    // Write the square, its moves and the entry
    kit::draw_big(236, 36, square, YELLOW, 3);
    kit::draw_centred(236, 54, by_lang(`${targets.len()} moves`,
        `${targets.len()} hamle`), WHITE);
    kit::draw_wrapped(192, 70, kit::join(targets, ", "), 15, 2,
        LIGHT_GREEN);
    kit::draw_box(176, 106, 296, 121, BLACK);
    kit::draw_text(181, 109, by_lang("Square: ", "Kare: ")
        + kit::shortened(typed, 10) + "_", WHITE);
}

fn draw_square(file, rank, square, targets) {
    let x = LEFT + file * SIDE;
    let y = TOP + (7 - rank) * SIDE;
    let color = if odd(file + rank) { rgb(255, 204, 128) } else { BROWN };
    kit::draw_box(x, y, x + SIDE - 1, y + SIDE - 1,
        if square_at(file, rank) == square { LIGHT_CYAN } else { color });
    // Is the knight here?
    if square_at(file, rank) == square {
        // Work out the corners of a horse's head
        let horse = [[3, 12], [4, 9], [7, 6], [3, 8], [1, 6], [5, 2],
            [6, 0], [8, 2], [11, 5], [11, 12]];
        // Draw the horse
        set_color(BLACK);
        set_fill_style(SOLID_FILL, BLACK);
        fill_poly(horse.map(|corner| [x + corner[0], y + corner[1]]));
        put_pixel(x + 6, y + 4, WHITE);
    } else if square_at(file, rank) in targets {
        // Draw a green dot
        kit::draw_disc(x + 7, y + 7, 4, BLACK);
        kit::draw_disc(x + 7, y + 7, 3, LIGHT_GREEN);
    }
}

fn test_middle_and_corner() {
    assert_eq(moves("D3"),
        ["B2", "B4", "C1", "C5", "E1", "E5", "F2", "F4"]);
    assert_eq(moves(" a1 "), ["B3", "C2"]);
}

fn test_bad_squares_are_refused() {
    for square in ["", "D", "D9", "I1", "3D", "D33"] {
        assert(kit::fails(|| moves(square)), square);
    }
}
