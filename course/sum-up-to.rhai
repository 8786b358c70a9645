/*
--- title en The forgetful loop
--- title tr Unutkan döngü
--- place 5.3
--- lesson en
A variable made between `{` and `}` lives only until that `}`. In a loop,
it is made afresh in every round.

`let` always makes a new variable, even if one with that name exists. The
new one hides the old one, and the old one does not change.

Bomba shows a warning when it sees a trap like this. A warning does not
stop your program, but it is worth reading.
--- lesson tr
`{` ile `}` arasında oluşturulan değişken, `}` işaretine gelince yok olur.
Döngüde her turda yeniden oluşturulur.

`let`, aynı adda bir değişken olsa bile hep yenisini oluşturur. Yenisi
eskisini gizler; eskisinin değeri değişmez.

Bomba böyle bir tuzak görünce sizi uyarır. Uyarı programı durdurmaz ama
okumaya değer.
--- example en
let outer = 0;
for i in 0..3 {
    let inner = 0;
    inner += 1;
    outer += 1;
    print(inner + " " + outer);
}
--- example tr
let dış = 0;
for i in 0..3 {
    let iç = 0;
    iç += 1;
    dış += 1;
    print(iç + " " + dış);
}
--- task en
The program reads n, and should show the sum of the numbers from 1 to n.
For 4 that is 1 + 2 + 3 + 4, or 10. But it always says 0. Mend its two
mistakes. Show only the final sum, not each round.

n is from 1 to 1000.
--- task tr
Program n sayısını okuyor; 1'den n'ye kadar olan sayıların toplamını
yazması gerekiyor. 4 için sonuç 1 + 2 + 3 + 4, yani 10 olmalı. Oysa hep 0
çıkıyor. İki hatayı da düzeltin. Ara adımları değil, yalnızca sonucu
yazdırın.

n, 1 ile 1000 arasındadır.
--- start en
let n = read_int("Up to? ");
let total = 0;
for i in 1..n {
    let total = total + i;
}
print("Sum: " + total);
--- start tr
let n = read_int("Kaça kadar? ");
let toplam = 0;
for i in 1..n {
    let toplam = toplam + i;
}
print("Toplam: " + toplam);
--- hint en
How many variables called `total` does the program make?
--- hint en
Take away the `let` inside the loop. Now 4 gives 6. Which number is
missing?
--- hint en
To take in n itself, write `1..=n`.
--- hint tr
Program `toplam` adında kaç değişken oluşturuyor?
--- hint tr
Döngünün içindeki `let` sözcüğünü silin. Şimdi 4 için 6 çıkıyor. Hangi
sayı eksik?
--- hint tr
n de toplansın diye aralığı `1..=n` yapın.
--- solution en
let n = read_int("Up to? ");
let total = 0;
for i in 1..=n {
    total += i;
}
print("Sum: " + total);
--- solution tr
let n = read_int("Kaça kadar? ");
let toplam = 0;
for i in 1..=n {
    toplam += i;
}
print("Toplam: " + toplam);
--- other
let n = read_int();
print(`1 + ... + ${n} = ${n * (n + 1) / 2}`);
--- wrong
let n = read_int();
let total = 0;
for i in 1..n { total += i; }
print(total);
--- wrong
read_int();
print(10);
--- wrong
let n = read_int();
let total = 0;
for i in 1..=n {
    total += i;
    print("Sum: " + total);
}
*/

fn test_sums() {
    expect_numbers([4], 10);
    expect_numbers([100], 5050);
    expect_numbers([1], 1);
}

fn test_any_n() {
    try_inputs([1..=1000]);
}

fn test_only_the_final_sum() {
    expect_numbers([40], 820);
    let shown = answer_result([40]);
    // 780 is the sum up to 39
    expect(780 !in numbers_in(shown) && shown.split("\n").len() < 30,
        by_lang("only the final sum, not each round",
            "ara adımlar değil, yalnızca sonuç"));
}
