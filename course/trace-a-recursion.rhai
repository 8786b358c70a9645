/*
--- title en Down and back up
--- title tr İniş ve çıkış
--- place 15.3
--- lesson en
Each call has its own `n` and its own `r`. A call gives its parameter a
value, so the function's first line has a row.

On the way down, no call gets past line 3. On the way back up, each goes on
from there with its own `n`, which was waiting for it.
--- lesson tr
Her çağrının kendi `n` ve `r` değişkeni vardır. Çağrı, parametreye değer
verdiği için fonksiyonun ilk satırı da tabloya girer.

İnerken hiçbir çağrı 3. satırı bitiremez. Çıkarken her biri, kendisini
bekleyen `n` değeriyle kaldığı yerden devam eder.
--- task en
Finish this program's trace table. Write a row for each step that changes
a column or prints: the line's number, the values, and the output. A cell
that has not changed may stay empty.
--- task tr
Bu programın izleme tablosunu tamamlayın. Sütunlardan birini değiştiren ya
da ekrana yazan her adım için satır numarasını, değerleri ve çıktıyı yazın.
Değişmeyen hücreleri boş bırakabilirsiniz.
--- foretell
fn f(n) {
    if n == 1 { return 1; }
    let r = n * f(n - 1);
    print(r);
    r
}
f(3);
--- start en
line | n | r | output
1    | 3 |   |
--- start tr
satır | n | r | çıktı
1     | 3 |   |
--- hint en
The first three rows are all of line 1: `n` is 3, 2 and 1.
--- hint en
`f(1)` returns at once. Then `f(2)` does lines 3 and 4, and then `f(3)`.
--- hint tr
İlk üç sıranın üçü de 1. satırdır: `n` sırayla 3, 2 ve 1 olur.
--- hint tr
`f(1)` hemen döner. Sonra önce `f(2)`, ardından `f(3)` 3. ve 4. satırı bitirir.
--- solution en
line | n | r | output
1    | 3 |   |
1    | 2 |   |
1    | 1 |   |
3    | 2 | 2 |
4    | 2 | 2 | 2
3    | 3 | 6 |
4    | 3 | 6 | 6
--- solution tr
satır | n | r | çıktı
1     | 3 |   |
1     | 2 |   |
1     | 1 |   |
3     | 2 | 2 |
4     | 2 | 2 | 2
3     | 3 | 6 |
4     | 3 | 6 | 6
--- wrong
line | n | r | output
1    | 3 |   |
1    | 2 |   |
1    | 1 |   |
3    | 3 | 6 |
4    | 3 | 6 | 6
3    | 2 | 2 |
4    | 2 | 2 | 2
--- wrong
line | n | r | output
1    | 3 |   |
1    | 2 |   |
1    | 1 |   |
3    | 1 | 2 |
4    | 2 | 2 | 2
3    | 3 | 6 |
4    | 3 | 6 | 6
*/

fn test_table() {
    expect_trace(["n", "r"]);
}
