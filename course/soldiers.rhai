/*
--- title en Soldiers and regions
--- title tr Asker dağıtımı
--- place 17.6
--- lesson en
If each soldier simply goes to a random region, one region may get three and another none. To avoid that, draw lots as from a bag: what has been drawn does not go back.

`bag.remove(i)` takes an item out of an array and gives it. With a random `i`, that is one draw. Drawing until the bag is empty shuffles it.

A draw is fair when a name's place in the list makes no difference. Ask of your program: can the last soldier get everything that the first one can? And the last region?
--- lesson tr
Her askeri rastgele bir bölgeye gönderirseniz bir bölgeye üç asker düşerken bir başkası boş kalabilir. Bunu önlemek için torbadan kura çeker gibi yapın: çekilen, torbaya geri konmaz.

`torba.remove(i)`, dizinin bir elemanını çıkarır ve size verir. `i` rastgele olursa kura çekmiş olursunuz. Torba boşalana kadar çekerseniz dizi karışmış olur.

Adil bir kurada listedeki sıranın önemi yoktur. Kendinize sorun: ilk askerin başına gelebilen her şey sonuncunun da başına gelebiliyor mu? Peki ya bölgeler?
--- example en
let bag = ["Ali", "Ece", "Can"];
while bag.len() > 0 {
    let i = random(bag.len());
    print(bag.remove(i));
}
--- example tr
let torba = ["Ali", "Ece", "Can"];
while torba.len() > 0 {
    let i = random(torba.len());
    print(torba.remove(i));
}
--- task en
Read two lines: first the soldiers, then the regions, with commas between the names. Send each soldier to one region at random:

- With enough soldiers, no region stays empty.
- With too few, no region gets two.
- No soldier or region is favoured by its place in the list.

Print a line for each region, empty ones too, with its name and its soldiers:

 Van: Ece, Ali
 Rize: Can

There are 1 to 20 soldiers and 1 to 8 regions. Each name is one word, and
no two are alike.
--- task tr
İki satır okuyun: önce askerler, sonra bölgeler. Adların arasında virgül olacak. Her askeri rastgele bir bölgeye gönderin:

- Asker yetiyorsa hiçbir bölge boş kalmasın.
- Yetmiyorsa hiçbir bölgeye iki asker gitmesin.
- Listedeki sırası hiçbir askere ya da bölgeye ayrıcalık sağlamasın.

Boş kalanlar dahil her bölge için bir satıra bölgenin adını ve askerlerini yazın:

 Van: Ece, Ali
 Rize: Can

Asker sayısı 1 ile 20, bölge sayısı 1 ile 8 arasındadır. Her ad tek
sözcüktür; aynı ad iki kez geçmez.
--- start en
fn read_names(question) {
    let names = [];
    for name in read_line(question).split(",") {
        names.push(tidy(name));
    }
    names
}

let soldiers = read_names("Soldiers: ");
let regions = read_names("Regions: ");
for region in regions {
    print(`${region}:`);
}
--- start tr
fn adları_oku(soru) {
    let adlar = [];
    for ad in read_line(soru).split(",") {
        adlar.push(tidy(ad));
    }
    adlar
}

let askerler = adları_oku("Askerler: ");
let bölgeler = adları_oku("Bölgeler: ");
for bölge in bölgeler {
    print(`${bölge}:`);
}
--- hint en
Write `shuffled(bag)`: as in the example, but it pushes each draw into a new array, and gives that back.
--- hint tr
Bir `karıştır(torba)` fonksiyonu yazın: örnekteki gibi çeksin, ama çektiklerini yeni bir diziye ekleyip o diziyi döndürsün.
--- hint en
Shuffle both lists. Then deal the soldiers out like cards: one to each region, and round again. That keeps all three rules.
--- hint tr
İki listeyi de karıştırın. Sonra askerleri iskambil kâğıdı gibi dağıtın: her bölgeye birer tane, sonra yeniden baştan. Üç kural da kendiliğinden sağlanır.
--- hint en
Soldier number `s` goes to region number `s % regions.len()`. For each region, collect the soldiers whose number fits.
--- hint tr
`a` numaralı asker, `a % bölgeler.len()` numaralı bölgeye gider. Her bölge için, numarası o bölgeyi tutan askerleri toplayın.
--- solution en
fn read_names(question) {
    let names = [];
    for name in read_line(question).split(",") {
        names.push(tidy(name));
    }
    names
}

fn shuffled(bag) {
    let drawn = [];
    while bag.len() > 0 {
        drawn.push(bag.remove(random(bag.len())));
    }
    drawn
}

let soldiers = shuffled(read_names("Soldiers: "));
let regions = shuffled(read_names("Regions: "));
for (region, r) in regions {
    let sent = [];
    for s in 0..soldiers.len() {
        if s % regions.len() == r {
            sent.push(soldiers[s]);
        }
    }
    print(`${region}: ${join(sent, ", ")}`);
}
--- solution tr
fn adları_oku(soru) {
    let adlar = [];
    for ad in read_line(soru).split(",") {
        adlar.push(tidy(ad));
    }
    adlar
}

fn karıştır(torba) {
    let çekilen = [];
    while torba.len() > 0 {
        çekilen.push(torba.remove(random(torba.len())));
    }
    çekilen
}

let askerler = karıştır(adları_oku("Askerler: "));
let bölgeler = karıştır(adları_oku("Bölgeler: "));
for (bölge, b) in bölgeler {
    let giden = [];
    for a in 0..askerler.len() {
        if a % bölgeler.len() == b {
            giden.push(askerler[a]);
        }
    }
    print(`${bölge}: ${join(giden, ", ")}`);
}
--- other
loop {
    let a = read_line("Kimler? ").split(",");
    let b = read_line("Nerelere? ").split(",");
    print(`${a} -> ${b}`);
    let to = [];
    let used = [];
    while used.len() != min(a.len(), b.len()) {
        to = [];
        for i in 0..a.len() { to.push(random(b.len())); }
        used = to.order();
        used.dedup();
    }
    for i in 0..a.len() { print(`${a[i]} gidiyor: ${b[to[i]]}`); }
    write("Boş:");
    for j in 0..b.len() { if j !in used { write(" ", b[j]); } }
    print("");
}
--- wrong
read_line("? ");
read_line("? ");
print("Van: Ece, Ali");
print("Rize: Can");
--- wrong
let a = read_line("? ").split(",");
let b = read_line("? ").split(",");
for soldier in a {
    let r = random(b.len());
    b[r] += " " + soldier;
}
for line in b { print(line); }
--- wrong
let a = read_line("? ").split(",");
let b = read_line("? ").split(",");
let r = 0;
while a.len() > 0 {
    b[r % b.len()] += " " + a.remove(random(a.len()));
    r += 1;
}
for line in b { print(line); }
*/

// Gives each soldier's region. A soldier belongs to the one region that
// was named last, on that line or above it.
fn posts(soldiers, regions, seed) {
    let typed = [join(soldiers, ", "), join(regions, ", ")];
    let shown = answer_result(typed, seed);
    let found = array_of(soldiers.len(), "");
    let region = "";
    for line in shown.split("\n") {
        let named = regions.filter(|name| has_words(line, name));
        if named.len() > 0 {
            region = if named.len() == 1 { named[0] } else { "" };
        }
        for (soldier, index) in soldiers {
            if region == "" || !has_words(line, soldier) { continue; }
            expect(found[index] in ["", region], by_lang(
                `${soldier} in one region only`,
                `${soldier} yalnızca bir bölgeye gitmeli`));
            expect(line.split(soldier).len() <= 2, by_lang(
                `${soldier} only once`, `${soldier} yalnızca bir kez`));
            found[index] = region;
        }
    }
    for (soldier, index) in soldiers {
        expect(found[index] != "", by_lang(
            `${soldier} on the line of a region`,
            `${soldier} bir bölgenin satırında yer almalı`));
    }
    for name in regions {
        expect(has_words(shown, name), by_lang(
            `every region's name, ${name} too`,
            `${name} dahil her bölgenin adı`));
    }
    found
}

fn test_enough_soldiers_leave_no_region_empty() {
    let soldiers = ["Ali", "Ece", "Can", "Oya", "Mert", "Naz", "Efe"];
    let regions = ["Van", "Rize", "Bolu"];
    for seed in 0..15 {
        let found = posts(soldiers.extract(0, 3 + seed % 5), regions, seed);
        for region in regions {
            expect(region in found, by_lang(
                `a soldier in every region, ${region} too`,
                `${region} dahil her bölgede en az bir asker`));
        }
    }
}

fn test_too_few_soldiers_are_never_together() {
    for seed in 0..15 {
        let found = posts(["Mert", "Naz", "Efe"],
            ["Kars", "Ordu", "Bolu", "Sinop"], seed).order();
        found.dedup();
        expect(found.len() == 3, by_lang("no region with two soldiers",
            "her bölgede en çok bir asker"));
    }
}

// Made-up names, all different.
fn any_names(count, ending) {
    let names = [];
    while names.len() < count {
        let name = `${"BÇDKLMRSTZ"[random(10)]}${"aeiou"[random(5)]}`
            + `${"klmrst"[random(6)]}${ending}`;
        if name !in names { names.push(name); }
    }
    names
}

fn test_any_names() {
    // How many soldiers, and how many regions
    for size in [[1, 1], [1, 8], [random(2, 9), 1], [7, 8], [8, 8], [9, 8],
            [random(10, 19), random(2, 7)], [20, 8]] {
        let found = posts(any_names(size[0], "an"),
            any_names(size[1], "ova"), random(1000000)).order();
        found.dedup();
        expect(found.len() == min(size[0], size[1]), if size[0] < size[1] {
            by_lang("no region with two soldiers",
                "her bölgede en çok bir asker")
        } else {
            by_lang("a soldier in every region",
                "her bölgede en az bir asker")
        });
    }
}

// There are six ways to send these, and each must come up.
fn expect_every_way(soldiers, regions) {
    let seen = [];
    for seed in 0..120 {
        let found = posts(soldiers, regions, seed);
        if found !in seen { seen.push(found); }
        if seen.len() >= 6 { return; }
    }
    expect(false,
        by_lang("a fair draw, in which all 6 ways to send them come up",
            "adil bir kura: olası 6 dağılımın hepsi çıkabilmeli"),
        by_lang(`only ${seen.len()} of them, in 120 draws`,
            `120 kurada yalnızca ${seen.len()} tanesi çıktı`));
}

fn test_nobody_is_favoured() {
    expect_every_way(["Ali", "Ece"], ["Van", "Rize", "Bolu"]);
    expect_every_way(["Ali", "Ece", "Can"], ["Van", "Rize"]);
}
