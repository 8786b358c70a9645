// Two players, on a global board.
let board = array_of(3, array_of(3, '.'));
let turn = 'X';

fn has_won(p) {
    for i in 0..3 {
        if board[i][0] == p && board[i][1] == p && board[i][2] == p { return true; }
        if board[0][i] == p && board[1][i] == p && board[2][i] == p { return true; }
    }
    board[1][1] == p && (board[0][0] == p && board[2][2] == p || board[0][2] == p && board[2][0] == p)
}

fn move_to_cell(cell) {
    if board[cell / 3][cell % 3] != '.' { return false; }
    board[cell / 3][cell % 3] = turn;
    true
}

loop {
    if !move_to_cell(read_int("")) { continue; }
    if has_won(turn) { break; }
    turn = if turn == 'X' { 'O' } else { 'X' };
}
for row in board { print(join(row)); }
print(`${turn} wins`);
