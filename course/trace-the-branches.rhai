/*
--- title en Which way?
--- title tr Hangi yoldan?
--- place 4.6
--- lesson en
A test changes nothing, so it has no row. A line in a branch that is not
taken has none either. The line numbers show which way the program went.

Of an `if` and its `else if`, only the first that holds is taken. A new
`if` is tested afresh, with the values of that moment.
--- lesson tr
Koşul hiçbir şeyi değiştirmez, bu yüzden tabloya yazılmaz. Girilmeyen
daldaki satırlar da yazılmaz. Programın hangi yoldan gittiği satır
numaralarından anlaşılır.

`if` ile `else if` dallarından yalnızca koşulu ilk tutan çalışır. Yeni bir
`if` ise o andaki değerlerle baştan sınanır.
--- task en
Finish this program's trace table. Write a row for each step that changes
a column or prints: the line's number, the values, and the output. A cell
that has not changed may stay empty.
--- task tr
Bu programın izleme tablosunu tamamlayın. Sütunlardan birini değiştiren ya
da ekrana yazan her adım için satır numarasını, değerleri ve çıktıyı yazın.
Değişmeyen hücreleri boş bırakabilirsiniz.
--- foretell
let n = 12;
let k = 0;
if n % 5 == 0 {
    k = 1;
} else if n % 3 == 0 {
    k = 2;
    n = n / 3;
}
if n < 10 {
    k += n;
}
print(k);
--- start en
line | n  | k | output
1    | 12 |   |
--- start tr
satır | n  | k | çıktı
1     | 12 |   |
--- hint en
12 does not divide by 5, but it does by 3.
--- hint en
By line 9, `n` is 4, so that test holds too.
--- hint tr
12, 5'e bölünmez ama 3'e bölünür.
--- hint tr
9. satıra gelindiğinde `n` 4 olmuştur; o koşul da tutar.
--- solution en
line | n  | k | output
1    | 12 |   |
2    | 12 | 0 |
6    | 12 | 2 |
7    | 4  | 2 |
10   | 4  | 6 |
12   | 4  | 6 | 6
--- solution tr
satır | n  | k | çıktı
1     | 12 |   |
2     | 12 | 0 |
6     | 12 | 2 |
7     | 4  | 2 |
10    | 4  | 6 |
12    | 4  | 6 | 6
--- wrong
line | n  | k | output
1    | 12 |   |
2    | 12 | 0 |
6    | 12 | 2 |
7    | 4  | 2 |
12   | 4  | 2 | 2
--- wrong
line | n  | k | output
1    | 12 |   |
2    | 12 | 0 |
4    | 12 | 2 |
7    | 4  | 2 |
10   | 4  | 6 |
12   | 4  | 6 | 6
*/

fn test_table() {
    expect_trace(["n", "k"]);
}
