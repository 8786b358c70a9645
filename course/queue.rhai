/*
--- title en An array changes
--- title tr Değişen dizi
--- place 8.2
--- lesson en
An array can change while the program runs.

`a[1] = 9;` replaces one item. `a.push(9);` adds an item at the end.

`a.remove(0)` takes out the item at that index and gives it to you. The
items behind it move up, as in a queue, so their indexes change.

`9 in a` tells whether the array holds a 9.
--- lesson tr
Dizi, program çalışırken değişebilir.

`a[1] = 9;` bir öğeyi değiştirir. `a.push(9);` sona yeni öğe ekler.

`a.remove(0)` o indisteki öğeyi diziden çıkarıp size verir. Arkadakiler,
yemek kuyruğundaki gibi birer adım ilerler; indisleri de değişir.

`9 in a`, dizide 9 olup olmadığını söyler.
--- example
let a = [5, 6];
a.push(7);
print(a);
print(a.remove(0));
a[1] = 9;
print(a);
print(9 in a);
--- task en
Type the four lines that this program would show. On paper, write the
whole array again after each change.
--- task tr
Bu programın göstereceği dört satırı yazın. Her değişiklikten sonra
dizinin son hâlini kâğıda geçirin.
--- foretell en
let a = [10, 20, 30];
a.push(40);
print(a[1]);
let first = a.remove(0);
print(a[1]);
a[2] += first;
print(a[a.len() - 1]);
print(40 in a);
--- foretell tr
let a = [10, 20, 30];
a.push(40);
print(a[1]);
let ilk = a.remove(0);
print(a[1]);
a[2] += ilk;
print(a[a.len() - 1]);
print(40 in a);
--- start
--- hint en
Indexes start at 0, so `a[1]` is the second item.
--- hint en
After `remove`, the array is `[20, 30, 40]`, and `first` is 10. Which item
changes next?
--- hint tr
İndisler 0'dan başlar; `a[1]` ikinci öğedir.
--- hint tr
`remove` çalışınca dizi `[20, 30, 40]`, `ilk` de 10 olur. Ardından hangi
öğe değişiyor?
--- solution
20
30
50
false
--- wrong
10
20
40
true
--- wrong
20
20
40
true
*/

fn test_output() {
    expect_foretold();
}
