/*
--- title en A loop's table
--- title tr Döngünün tablosu
--- place 5.7
--- lesson en
In a loop, the same lines come again and again, with new values each time.
Before each round, test the condition with the table's last row.

`n % 10` is the last digit of `n`, and `n / 10` drops that digit.
--- lesson tr
Döngüde aynı satırlar, her seferinde yeni değerlerle yinelenir. Her turdan
önce koşulu, tablodaki son değerlerle sınayın.

`n % 10` sayının son basamağını verir, `n / 10` ise o basamağı atar.
--- task en
Finish this program's trace table. Write a row for each step that changes
a column or prints: the line's number, the values, and the output. A cell
that has not changed may stay empty.
--- task tr
Bu programın izleme tablosunu tamamlayın. Sütunlardan birini değiştiren ya
da ekrana yazan her adım için satır numarasını, değerleri ve çıktıyı yazın.
Değişmeyen hücreleri boş bırakabilirsiniz.
--- foretell
let n = 472;
let t = 0;
while n > 0 {
    t = t * 10 + n % 10;
    n = n / 10;
}
print(t);
--- start en
line | n   | t   | output
1    | 472 |     |
--- start tr
satır | n   | t   | çıktı
1     | 472 |     |
--- hint en
Each round has two rows: line 4, and then line 5.
--- hint en
`t` goes 2, 27, 274, while `n` goes 47, 4, 0.
--- hint tr
Her tur tabloya iki sıra ekler: önce 4., sonra 5. satır.
--- hint tr
`t` sırayla 2, 27, 274 olur; `n` ise 47, 4, 0.
--- solution en
line | n   | t   | output
1    | 472 |     |
2    | 472 | 0   |
4    | 472 | 2   |
5    | 47  | 2   |
4    | 47  | 27  |
5    | 4   | 27  |
4    | 4   | 274 |
5    | 0   | 274 |
7    | 0   | 274 | 274
--- solution tr
satır | n   | t   | çıktı
1     | 472 |     |
2     | 472 | 0   |
4     | 472 | 2   |
5     | 47  | 2   |
4     | 47  | 27  |
5     | 4   | 27  |
4     | 4   | 274 |
5     | 0   | 274 |
7     | 0   | 274 | 274
--- wrong
line | n   | t   | output
1    | 472 |     |
2    | 472 | 0   |
4    | 472 | 2   |
5    | 47  | 2   |
4    | 47  | 9   |
5    | 4   | 27  |
4    | 4   | 274 |
5    | 0   | 274 |
7    | 0   | 274 | 274
--- wrong
line | n   | t  | output
1    | 472 |    |
2    | 472 | 0  |
4    | 472 | 2  |
5    | 47  | 2  |
4    | 47  | 27 |
5    | 4   | 27 |
7    | 4   | 27 | 27
*/

fn test_table() {
    expect_trace(["n", "t"]);
}
