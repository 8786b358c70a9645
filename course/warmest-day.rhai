/*
--- title en Winter in Erzurum
--- title tr Erzurum'da kış
--- place 8.3
--- lesson en
`for` can walk through an array. In each round, its variable holds the
next item. You need no index.

To find the largest item, remember the best one so far, and replace it
whenever you meet a better one.

An array can be given to a function like any other value.
--- lesson tr
`for` ile bir diziyi baştan sona gezebilirsiniz. Döngü değişkeni her turda
sıradaki öğe olur; indise gerek kalmaz.

En büyük öğeyi bulmak için o ana kadar gördüğünüz en büyüğü aklınızda
tutar, daha büyüğüne rastlayınca onunla değiştirirsiniz.

Dizi de öteki değerler gibi fonksiyona verilebilir.
--- example en
fn total(prices) {
    let sum = 0;
    for price in prices {
        sum += price;
    }
    return sum;
}

print(total([15, 40, 25]));
--- example tr
fn topla(fiyatlar) {
    let toplam = 0;
    for fiyat in fiyatlar {
        toplam += fiyat;
    }
    return toplam;
}

print(topla([15, 40, 25]));
--- task en
`warmest(days)` should return the highest temperature in an array, which
is never empty. It works in summer. In winter it returns 0, though no day
was that warm. Mend it.

The program must show 31 and -3.

There are at most 100 days, each from -90 to 60 degrees.
--- task tr
`en_sıcak(günler)`, dizideki en yüksek sıcaklığı döndürmeli. Dizi hiçbir
zaman boş değil. Fonksiyon yaz günlerinde doğru çalışıyor; kışın ise hava
hiç o kadar ısınmadığı hâlde 0 döndürüyor. Düzeltin.

Program 31 ve -3 yazmalı.

Dizide en çok 100 gün var; sıcaklıklar -90 ile 60 arasındadır.
--- start en
fn warmest(days) {
    let best = 0;
    for heat in days {
        if heat > best {
            best = heat;
        }
    }
    return best;
}

print(warmest([24, 31, 28]));
print(warmest([-12, -3, -20]));
--- start tr
fn en_sıcak(günler) {
    let rekor = 0;
    for derece in günler {
        if derece > rekor {
            rekor = derece;
        }
    }
    return rekor;
}

print(en_sıcak([24, 31, 28]));
print(en_sıcak([-12, -3, -20]));
--- hint en
Where does the 0 come from? Is any winter day above it?
--- hint en
Start with a temperature that is really in the array: `days[0]`.
--- hint tr
Bu 0 nereden geliyor? Kış günlerinden onu geçen var mı?
--- hint tr
Dizide gerçekten bulunan bir sıcaklıkla başlayın: `günler[0]`.
--- solution en
fn warmest(days) {
    let best = days[0];
    for heat in days {
        if heat > best {
            best = heat;
        }
    }
    return best;
}

print(warmest([24, 31, 28]));
print(warmest([-12, -3, -20]));
--- solution tr
fn en_sıcak(günler) {
    let rekor = günler[0];
    for derece in günler {
        if derece > rekor {
            rekor = derece;
        }
    }
    return rekor;
}

print(en_sıcak([24, 31, 28]));
print(en_sıcak([-12, -3, -20]));
--- other
fn warmest(days) {
    days.sort();
    days.pop()
}
--- wrong
fn warmest(days) {
    let best = days[0];
    for heat in days {
        if heat > best { return heat; }
    }
    best
}
--- wrong
fn warmest(days) { if days[0] > 0 { 31 } else { -3 } }
--- wrong
fn warmest(days) {
    let best = -50;
    for heat in days { best = max(best, heat); }
    best
}
*/

const NAMES = ["warmest", "en_sıcak"];

fn test_summer_and_winter() {
    expect_call(NAMES, [[24, 31, 28]], 31);
    expect_call(NAMES, [[18, 20, 19, 26]], 26);
    expect_call(NAMES, [[-12, -3, -20]], -3);
    expect_call(NAMES, [[-5, -9, -6]], -5);
    expect_call(NAMES, [[-37]], -37);
}

fn test_any_days() {
    try_calls(NAMES, [array_of(random(2, 9), -90..=60)]);
    try_calls(NAMES, [array_of(random(10, 40), -90..=-1)]);
    // The warmest day comes last, and then first
    let cold = array_of(99, 0).map(|zero| random(-90, 20));
    try_calls(NAMES, [cold + [random(21, 60)]]);
    try_calls(NAMES, [[random(21, 60)] + cold]);
}
