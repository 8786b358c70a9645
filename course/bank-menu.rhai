/*
--- title en A menu at the bank
--- title tr Bankamatik menüsü
--- place 12.5
--- lesson en
`switch` picks one of many ways by a value. Each case is a value, then
`=>`, then what to do. The case `_` comes last, and takes all other
values. Only one case runs, so it needs no `break`.

A menu is a `switch` inside a `do` loop: show the choices, read one, act
on it, and go round until the user leaves.
--- lesson tr
`switch`, bir değere bakarak birçok yoldan birini seçer. Her seçenekte
önce değer, sonra `=>`, sonra da yapılacak iş yazılır. En sondaki `_`,
geri kalan bütün değerleri karşılar. Yalnızca bir seçenek çalışır; `break`
gerekmez.

Menü, `do` döngüsünün içindeki bir `switch` demektir: seçenekleri
gösterin, seçimi okuyun, gereğini yapın; kullanıcı çıkana kadar da başa
dönün.
--- example en
let choice = 0;
do {
    choice = read_int("1 tea, 2 ayran, 0 go: ");
    switch choice {
        1 => { print("Careful, it is hot."); }
        2 => { print("Nice and cold."); }
        0 => { print("Come again!"); }
        _ => { print("We have none."); }
    }
} while choice != 0;
--- example tr
let seçim = 0;
do {
    seçim = read_int("1 çay, 2 ayran, 0 çık: ");
    switch seçim {
        1 => { print("Dikkat, sıcak."); }
        2 => { print("Buz gibi."); }
        0 => { print("Yine bekleriz!"); }
        _ => { print("O bizde yok."); }
    }
} while seçim != 0;
--- task en
An account starts with 100 lira. Read choices in a `do` loop, and act on
them with `switch`:

 1  Read an amount and pay it in.
 2  Read an amount and take it out,
    unless it is more than the balance.
 0  Show the balance and end.

Any other whole number changes nothing. Amounts are whole numbers from 1
to 10000. For 1, 50, 2, 30 and 0, the balance is 120.
--- task tr
Hesapta başlangıçta 100 lira var. Seçimleri bir `do` döngüsünde okuyup
`switch` ile uygulayın:

 1  Tutarı okuyup hesaba yatırın.
 2  Tutarı okuyun; bakiye yetiyorsa
    hesaptan çekin.
 0  Bakiyeyi yazdırıp bitirin.

Başka bir tam sayı seçilirse hiçbir şey değişmez. Tutarlar 1 ile 10000
arasında tam sayılardır. 1, 50, 2, 30 ve 0 girilirse bakiye 120 olur.
--- start en
let balance = 100;
let choice = 0;
// Show the menu until 0 is chosen.
--- start tr
let bakiye = 100;
let seçim = 0;
// 0 seçilene kadar menüyü gösterin.
--- hint en
Get the loop going first: read `choice`, and end with
`while choice != 0;`. Then add the cases one at a time.
--- hint en
Read the amount inside its case. In case 2, take it out only if
`amount <= balance`.
--- hint tr
Önce döngüyü kurun: seçimi okuyun, döngüyü `while seçim != 0;` ile
bitirin. Sonra seçenekleri birer birer ekleyin.
--- hint tr
Tutarı ilgili seçeneğin içinde okuyun. İkinci seçenekte parayı yalnızca
`tutar <= bakiye` ise düşün.
--- solution en
let balance = 100;
let choice = 0;
do {
    choice = read_int("1 in, 2 out, 0 end? ");
    switch choice {
        1 => {
            balance += read_int("Amount? ");
        }
        2 => {
            let amount = read_int("Amount? ");
            if amount <= balance {
                balance -= amount;
            } else {
                print("Not enough money.");
            }
        }
        0 => { print("Balance: " + balance); }
        _ => { print("No such choice."); }
    }
} while choice != 0;
--- solution tr
let bakiye = 100;
let seçim = 0;
do {
    seçim = read_int("1 yatır, 2 çek, 0 çık? ");
    switch seçim {
        1 => {
            bakiye += read_int("Tutar? ");
        }
        2 => {
            let tutar = read_int("Tutar? ");
            if tutar <= bakiye {
                bakiye -= tutar;
            } else {
                print("Bakiye yetersiz.");
            }
        }
        0 => { print("Bakiye: " + bakiye); }
        _ => { print("Böyle bir seçenek yok."); }
    }
} while seçim != 0;
--- other
let money = 100;
let done = false;
do {
    print(`You have ${money} TL.\n1) Deposit\n2) Withdraw\n0) Quit`);
    switch read_int("> ") {
        0 => done = true,
        1 => money += read_int("How much? "),
        2 => {
            let left = money - read_int("How much? ");
            if left >= 0 { money = left; }
        }
    }
} until done;
print(`You leave with ${money} TL. Goodbye!`);
--- wrong
let b = 100;
let c = 0;
do {
    c = read_int();
    switch c { 1 => b += read_int(), 2 => b -= read_int() }
} while c != 0;
print(b);
--- wrong
let b = 100;
let c = 0;
do {
    c = read_int();
    switch c {
        1 => b += read_int(),
        2 => { let a = read_int(); if a < b { b -= a; } }
    }
} while c != 0;
print(b);
--- wrong
let b = 100;
let c = 0;
do {
    c = read_int();
    switch c {
        1 => b += read_int(),
        2 => { let a = read_int(); if a <= b { b -= a; } }
    }
} while c > 0;
print(b);
*/

fn test_in_and_out() {
    expect_numbers([1, 50, 2, 30, 0], 120);
    expect_numbers([0], 100);
}

fn test_not_enough_money() {
    expect_numbers([2, 101, 2, 40, 0], 60);
    expect_numbers([1, 25, 2, 125, 0], 0);
    expect_numbers([2, 70, 2, 70, 0], 30);
}

fn test_other_choices() {
    expect_numbers([3, 1, 15, 9, 0], 115);
}

fn test_any_visit() {
    for count in [2, 5, 10, 40] {
        let lines = [];
        for i in 0..count {
            let amount = random(1, [100, 10000][random(2)]);
            lines += [[1, amount], [2, amount], [random(3, 9)]][random(3)];
        }
        try_inputs(lines + [0]);
    }
    try_inputs([-1, 1, 10000, 1, 10000, 2, 10000, 2, 1, 1, 1, 0]);
}

fn test_has_do_and_switch() {
    expect_numbers([1, 5, 0], 105);
    expect_uses("do");
    expect_uses("switch");
}
