/*
--- title en A trace table
--- title tr İzleme tablosu
--- place 2.5
--- lesson en
A trace table follows a program on paper. Each variable has a column, and
each step that changes something has a row.

 let x = 2;
 x = x * 5;

Line 1 makes `x` 2, and line 2 makes it 10. So the table has two rows:

 1 | 2
 2 | 10

For your own programs, run them and press Shift+F4.
--- lesson tr
İzleme tablosu, programı kâğıt üzerinde yürütmeye yarar. Her değişkenin
bir sütunu vardır; bir şeyi değiştiren her adım tabloya eklenir.

 let x = 2;
 x = x * 5;

`x` birinci satırda 2, ikinci satırda 10 olur. Tablo şöyledir:

 1 | 2
 2 | 10

Kendi programınızın tablosu için çalıştırdıktan sonra Shift+F4'e basın.
--- task en
Finish this program's trace table. Write a row for each step that changes
a column or prints: the line's number, the values, and the output. A cell
that has not changed may stay empty.
--- task tr
Bu programın izleme tablosunu tamamlayın. Sütunlardan birini değiştiren ya
da ekrana yazan her adım için satır numarasını, değerleri ve çıktıyı yazın.
Değişmeyen hücreleri boş bırakabilirsiniz.
--- foretell
let a = 7;
let b = 3;
let t = a;
a = b;
b = t;
print(a - b);
--- start en
line | a | b | t | output
1    | 7 |   |   |
--- start tr
satır | a | b | t | çıktı
1     | 7 |   |   |
--- hint en
Each of the six lines gives one row.
--- hint en
`t` keeps the old value of `a`, so line 5 gives `b` a 7.
--- hint tr
Altı satırın her biri tabloya bir sıra ekler.
--- hint tr
`a` değişkeninin eski değeri `t` içinde durur; 5. satırda `b` 7 olur.
--- solution en
line | a | b | t | output
1    | 7 |   |   |
2    | 7 | 3 |   |
3    | 7 | 3 | 7 |
4    | 3 | 3 | 7 |
5    | 3 | 7 | 7 |
6    | 3 | 7 | 7 | -4
--- solution tr
satır | a | b | t | çıktı
1     | 7 |   |   |
2     | 7 | 3 |   |
3     | 7 | 3 | 7 |
4     | 3 | 3 | 7 |
5     | 3 | 7 | 7 |
6     | 3 | 7 | 7 | -4
--- wrong
line | a | b | t | output
1    | 7 |   |   |
2    | 7 | 3 |   |
3    | 7 | 3 | 7 |
4    | 3 | 3 | 7 |
5    | 3 | 3 | 7 |
6    | 3 | 7 | 7 | -4
--- wrong
line | a | b | t | output
1    | 7 |   |   |
2    | 7 | 3 |   |
3    | 7 | 3 | 7 |
4    | 3 | 3 | 7 |
5    | 3 | 7 | 7 |
*/

fn test_table() {
    expect_trace(["a", "b", "t"]);
}
