/*
--- title en The knight's moves
--- title tr Atın hamleleri
--- place 17.3
--- lesson en
A chess square has a column, A to H, and a row, 1 to 8. A knight jumps two squares one way and one square sideways, so it has up to eight moves.

Eight `if`s would be eight chances to slip. Put what differs, the jumps, in an array, and write the rule once, in a loop.

Letters are awkward to count with. Turn the square into two numbers, work with those, and turn them back to print. `ord` gives a letter's number, and `chr` gives the letter back.

A shortcut from here on: a function gives back its last value, even without `return`.
--- lesson tr
Satrançta her karenin bir sütunu (A-H) ve bir satırı (1-8) vardır. At bir yöne iki, yana bir kare gider; yani en çok sekiz hamlesi olur.

Sekiz ayrı `if` yazmak, sekiz kez yanılma fırsatı demektir. Değişen kısmı, yani sıçrayışları bir diziye koyun; kuralı döngünün içinde bir kez yazın.

Harflerle hesap yapmak zordur. Kareyi iki sayıya çevirin, hesabı sayılarla yapın, yazarken yeniden harfe dönün. `ord` harfin numarasını, `chr` de numaranın harfini verir.

Bundan sonra kullanacağımız bir kısaltma: fonksiyon, `return` yazılmasa da sonundaki değeri döndürür.
--- example en
// The four neighbours of D3
let steps = [[1, 0], [-1, 0],
    [0, 1], [0, -1]];
for step in steps {
    let x = ord('D') + step[0];
    let y = 3 + step[1];
    print(`${chr(x)}${y}`);
}
--- example tr
// D3'ün dört komşusu
let adımlar = [[1, 0], [-1, 0],
    [0, 1], [0, -1]];
for adım in adımlar {
    let x = ord('D') + adım[0];
    let y = 3 + adım[1];
    print(`${chr(x)}${y}`);
}
--- task en
Read one line: a square, such as `D3` or `d3`. Print every square of the board that a knight can jump to from there, in any order. For D3:

 B2 B4 C1 C5 E1 E5 F2 F4

If the entry is no square, such as `A9` or `D`, print a message instead.

The entry has 1 to 3 letters or digits.
--- task tr
Bir satır okuyun: `D3` ya da `d3` gibi bir kare. Atın oradan gidebileceği bütün kareleri dilediğiniz sırayla yazın. D3 için:

 B2 B4 C1 C5 E1 E5 F2 F4

Giriş `A9` ya da `D` gibi geçersizse hamle yerine bir uyarı yazın.

Giriş, 1 ile 3 arasında harf ya da rakamdan oluşur.
--- start en
let square = read_line("Square: ").to_upper();
let column = ord(square[0]) - ord('A') + 1;
print(column);
--- start tr
let kare = read_line("Kare: ").to_upper();
let sütun = ord(kare[0]) - ord('A') + 1;
print(sütun);
--- hint en
The row is `ord(square[1]) - ord('0')`. Check that `square.len()` is 2 before you take its letters.
--- hint tr
Satır `ord(kare[1]) - ord('0')` ile bulunur. Harfleri almadan önce `kare.len()` 2 mi diye bakın.
--- hint en
The jumps are `[1, 2]` and `[2, 1]`, each with every choice of plus and minus: eight in all.
--- hint tr
Sıçrayışlar `[1, 2]` ile `[2, 1]` ve bunların artılı eksili bütün biçimleridir: toplam sekiz tane.
--- hint en
Write `fn on_board(x, y)`, true when both are `in 1..=8`. Use it twice: for the entry, and for each jump.
--- hint tr
İki sayı da `in 1..=8` ise `true` veren bir `fn tahtada(x, y)` yazın. Hem girişi hem her hamleyi onunla denetleyin.
--- solution en
fn on_board(x, y) {
    x in 1..=8 && y in 1..=8
}

let jumps = [[-2, -1], [-2, 1], [-1, -2], [-1, 2],
    [1, -2], [1, 2], [2, -1], [2, 1]];
let square = read_line("Square: ").to_upper();
let column = 0;
let row = 0;
if square.len() == 2 {
    column = ord(square[0]) - ord('A') + 1;
    row = ord(square[1]) - ord('0');
}
if on_board(column, row) {
    for jump in jumps {
        let x = column + jump[0];
        let y = row + jump[1];
        if on_board(x, y) {
            print(`${chr(ord('A') + x - 1)}${y}`);
        }
    }
} else {
    print("There is no such square.");
}
--- solution tr
fn tahtada(x, y) {
    x in 1..=8 && y in 1..=8
}

let hamleler = [[-2, -1], [-2, 1], [-1, -2], [-1, 2],
    [1, -2], [1, 2], [2, -1], [2, 1]];
let kare = read_line("Kare: ").to_upper();
let sütun = 0;
let satır = 0;
if kare.len() == 2 {
    sütun = ord(kare[0]) - ord('A') + 1;
    satır = ord(kare[1]) - ord('0');
}
if tahtada(sütun, satır) {
    for hamle in hamleler {
        let x = sütun + hamle[0];
        let y = satır + hamle[1];
        if tahtada(x, y) {
            print(`${chr(ord('A') + x - 1)}${y}`);
        }
    }
} else {
    print("Böyle bir kare yok.");
}
--- other
let board = [];
for r in "87654321" { for c in "abcdefgh" { board.push(`${c}${r}`); } }
loop {
    let at = board.index_of(read_line("At nerede (örnek: g1)? ").to_lower());
    if at < 0 { print("a1 ile h8 arasında olmalı"); continue; }
    let found = board.filter(|s, i| abs((i % 8 - at % 8) * (i / 8 - at / 8)) == 2);
    print(`${board[at]} -> ${join(found, ",")} (${found.len()} hamle)`);
}
--- wrong
read_line("? ");
print("B2 B4 C1 C5 E1 E5 F2 F4");
--- wrong
let s = read_line("? ").to_upper();
for dx in -2..=2 {
    for dy in -2..=2 {
        if abs(dx * dy) == 2 {
            print(`${chr(ord(s[0]) + dx)}${ord(s[1]) - 48 + dy}`);
        }
    }
}
--- wrong
let s = read_line("? ").to_upper();
if s.len() < 2 || s[0] !in "ABCDEFGH" || s[1] !in "12345678" {
    print("No such square");
    halt();
}
for c in "ABCDEFGH" { for r in "12345678" {
    let area = (ord(c) - ord(s[0])) * (ord(r) - ord(s[1]));
    if abs(area) == 2 { print(`${c}${r}`); }
} }
*/

// What the entry is told, without prompts.
fn reply_to(entry) {
    let replies = answer_replies([entry]);
    if replies.len() > 1 { return tidy(answer_result([entry])); }
    // read_edit takes an entry without starting a new reply
    let opening = run_answer().split("\n");
    let lines = run_answer([entry]).split("\n");
    let reply = tidy(join(lines.filter(|line| line !in opening), "\n"));
    expect(reply != "", by_lang(
        "a program that reads a square", "bir kare okuyan bir program"));
    reply
}

// The same for a bad entry, whose message may be a new prompt.
fn warning_for(entry) {
    let reply = reply_to(entry);
    if reply != "" { return reply; }
    let replies = answer_replies([entry]);
    let opening = replies[0].split("\n");
    tidy(join(replies[-1].split("\n").filter(|line| line !in opening)))
}

// Each lone letter with a digit after it, on the board or off it.
fn squares_in(text) {
    let letters = ("  " + text.to_upper()).to_chars();
    let found = [];
    for at in 2..letters.len() {
        let square = `${letters[at - 1]}${letters[at]}`;
        if letters[at] in "0123456789" && letters[at - 1] in "?@ABCDEFGHIJ"
                && !is_letter(letters[at - 2]) && square !in found {
            found.push(square);
        }
    }
    found.order()
}

// The square itself may be off the board.
fn moves_from(square) {
    let moves = [];
    for column in "ABCDEFGH" {
        for row in "12345678" {
            let across = ord(column) - ord(square[0]);
            if abs(across * (ord(row) - ord(square[1]))) == 2 {
                moves.push(`${column}${row}`);
            }
        }
    }
    moves
}

fn expect_moves(entry) {
    let square = entry.to_upper();
    let wanted = moves_from(square);
    let came = squares_in(reply_to(entry)).filter(|one| one != square);
    expect(came == wanted, by_lang("exactly these squares: ",
        "yalnızca şu kareler: ") + join(wanted, " "));
}

fn test_the_middle() {
    for square in ["D3", "E5", "C6"] { expect_moves(square); }
}

fn test_edges_and_corners() {
    for square in ["A1", "H8", "A8", "H1", "B2", "G7", "A4", "E8"] {
        expect_moves(square);
    }
}

fn test_small_letters() {
    for square in ["d3", "g1"] { expect_moves(square); }
}

// One square of each column, and one of each row.
fn test_any_square() {
    for at in 0..8 {
        expect_moves(`${"ABCDEFGH"[at]}${random(1, 8)}`);
        expect_moves(`${"abcdefgh"[random(8)]}${at + 1}`);
    }
}

// A careless program would take the entry for that square.
fn expect_warning(entry, square) {
    let reply = warning_for(entry);
    let listed = squares_in(reply);
    reply.replace(entry, "");
    expect(reply.to_chars().some(|sign| is_letter(sign))
            && !moves_from(square).all(|one| one in listed),
        by_lang("no moves, but a message: there is no such square",
            "hamle yerine, böyle bir kare olmadığını söyleyen bir uyarı"));
}

fn test_bad_entries() {
    expect_moves("F6");
    for entry in ["A9", "J4", "C0"] { expect_warning(entry, entry); }
    expect_warning("D", "D0");
    let column = "ABCDEFGH"[random(8)];
    let row = random(1, 8);
    for entry in [`${column}9`, `${column}0`, `I${row}`] {
        expect_warning(entry, entry);
    }
    expect_warning(`${column}${row}${random(10)}`, `${column}${row}`);
    expect_warning(`${column}${column}`, `${column}0`);
    expect_warning(`${row}${row}`, `A${row}`);
}
