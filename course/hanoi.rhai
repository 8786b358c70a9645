/*
--- title en The towers of Hanoi
--- title tr Hanoi kuleleri
--- place 15.2
--- lesson en
A function may call itself more than once. Do not try to follow every
call. Trust that the smaller job gets done, and think about one step only.

In this puzzle, the largest disc can move only when all the others are out
of its way, on the spare peg. Getting them there is the same puzzle, with
one disc less. So is bringing them back on top.

`+` joins two arrays into one.
--- lesson tr
Fonksiyon kendini birden çok kez de çağırabilir. Her çağrıyı izlemeye
çalışmayın. Küçük işin doğru yapılacağına güvenip yalnızca tek adımı
düşünün.

Bu bulmacada en büyük disk, ancak öbürlerinin hepsi yedek çubuğa çekilince
oynayabilir. Onları oraya taşımak, aynı bulmacanın bir disk eksiğidir.
Büyük diskin üstüne geri getirmek de öyle.

`+` iki diziyi uç uca ekler.
--- example en
// The heights of the marks on a ruler
fn marks(n) {
    if n == 0 {
        return [];
    }
    return marks(n - 1) + [n] + marks(n - 1);
}

print(marks(3));
--- example tr
// Cetveldeki çizgilerin boyları
fn cetvel(n) {
    if n == 0 {
        return [];
    }
    return cetvel(n - 1) + [n] + cetvel(n - 1);
}

print(cetvel(3));
--- task en
A tower of n discs must go from peg `from` to peg `to`, with the help of
peg `spare`. A move takes one top disc to another peg, but never onto a
smaller disc.

Finish `hanoi(n, from, to, spare)`, and let it call itself. It returns the
shortest array of moves. n is from 1 to 12. A peg's name is a text of one
letter, and a move is two names joined.

`hanoi(2, "A", "C", "B")` is `["AB", "AC", "BC"]`.
--- task tr
n diskli bir kule, `yedek` çubuğun yardımıyla `kaynak` çubuktan `hedef`
çubuğa taşınacak. Her hamlede üstteki tek bir disk başka çubuğa geçer;
disk, kendinden küçüğünün üstüne konamaz.

`hanoi(n, kaynak, hedef, yedek)` fonksiyonu kendini çağırarak en kısa
hamle dizisini döndürsün. n, 1 ile 12 arasındadır. Çubuk adları tek
harflik metinlerdir; hamle, iki adın bitişik yazılışıdır.

`hanoi(2, "A", "C", "B")` sonucu `["AB", "AC", "BC"]` olur.
--- start en
fn hanoi(n, from, to, spare) {
    // Return the moves as an array.
}

print(hanoi(2, "A", "C", "B"));
--- start tr
fn hanoi(n, kaynak, hedef, yedek) {
    // Hamleleri bir dizi olarak döndürün.
}

print(hanoi(2, "A", "C", "B"));
--- hint en
No discs need no moves: for 0, return `[]`. The largest disc's own move is
`from + to`.
--- hint en
Join three parts: n - 1 discs go to `spare`, the largest goes to `to`, and
the n - 1 discs go from `spare` to `to`.
--- hint en
The first part is `hanoi(n - 1, from, spare, to)`. The last is
`hanoi(n - 1, spare, to, from)`.
--- hint tr
Disk yoksa hamle de yoktur: 0 için `[]` döndürün. En büyük diskin hamlesi
`kaynak + hedef` olur.
--- hint tr
Üç parçayı birleştirin: n - 1 disk yedeğe gider, en büyük disk hedefe
gider, n - 1 disk yedekten hedefe gelir.
--- hint tr
İlk parça `hanoi(n - 1, kaynak, yedek, hedef)`, son parça
`hanoi(n - 1, yedek, hedef, kaynak)` çağrısıdır.
--- solution en
fn hanoi(n, from, to, spare) {
    if n == 0 {
        return [];
    }
    let away = hanoi(n - 1, from, spare, to);
    let back = hanoi(n - 1, spare, to, from);
    return away + [from + to] + back;
}

print(hanoi(2, "A", "C", "B"));
--- solution tr
fn hanoi(n, kaynak, hedef, yedek) {
    if n == 0 {
        return [];
    }
    let ilk = hanoi(n - 1, kaynak, yedek, hedef);
    let son = hanoi(n - 1, yedek, hedef, kaynak);
    return ilk + [kaynak + hedef] + son;
}

print(hanoi(2, "A", "C", "B"));
--- other
fn carry(moves, n, a, b, c) {
    if n > 1 { carry(moves, n - 1, a, c, b); }
    moves.push(`${a}${b}`);
    if n > 1 { carry(moves, n - 1, c, b, a); }
}
fn hanoi(n, a, b, c) {
    let moves = share([]);
    carry(moves, n, a, b, c);
    moves
}
--- wrong
fn hanoi(n, a, b, c) {
    if n == 0 { return []; }
    hanoi(n - 1, a, b, c) + [a + b] + hanoi(n - 1, c, b, a)
}
--- wrong
fn hanoi(n, a, b, c) {
    if n == 0 { return; }
    hanoi(n - 1, a, c, b);
    print(a + b);
    hanoi(n - 1, c, b, a);
}
--- wrong
fn hanoi(n, a, b, c) {
    if n == 0 { return []; }
    hanoi(n - 1, a, c, b) + ["AC"] + hanoi(n - 1, c, b, a)
}
--- wrong
fn hanoi(n, a, b, c) {
    if n == 1 { return [a + b]; }
    let two = [a + c, a + b, c + b];
    if n == 2 { return two; }
    [a + b, a + c, b + c, a + b, c + a, c + b, a + b]
}
*/

const NAMES = ["hanoi"];

fn test_two_discs() {
    expect_call(NAMES, [2, "A", "C", "B"], ["AB", "AC", "BC"]);
}

fn test_one_and_three_discs() {
    expect_call(NAMES, [1, "A", "C", "B"], ["AC"]);
    expect_call(NAMES, [3, "A", "C", "B"],
        ["AC", "AB", "CB", "AC", "BA", "BC", "AC"]);
}

fn test_any_tower() {
    for n in [2, 4, 5, random(6, 9), 12] {
        let pegs = ["A", "B", "C", "K", "L", "M", "X", "Y", "Z"];
        let inputs = [n];
        for i in 0..3 {
            inputs.push(pegs.remove(random(pegs.len())));
        }
        try_calls(NAMES, inputs);
    }
}

fn test_calls_itself() {
    expect_call(NAMES, [2, "B", "A", "C"], ["BC", "BA", "CA"]);
    expect_recursion(NAMES, [12, "A", "C", "B"]);
}
