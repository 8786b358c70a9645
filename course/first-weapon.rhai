/*
--- title en A first weapon
--- title tr İlk silahınız
--- place 18.3
--- plays weapon
--- lesson en
A weapon is a few functions that the game calls at the right moments. They are called hooks. Write only those that you want to change; the rest works as for a plain bomb.

`about()` gives a map for the shop: a `name`, a `price`, and the `count` that one purchase gives.

`impact(game, bomb, hit)` is called when the bomb meets something. Its map says what happens: `blast` is the diameter of an explosion, and `dirt` that of a heap of earth. This makes a mud ball:

 fn impact(game, bomb, hit) {
     #{ dirt: 30 }
 }

F5 starts a battle with your weapon in hand.
--- lesson tr
Silah, oyunun yeri geldikçe çağırdığı birkaç fonksiyondan oluşur. Bunlara kanca denir. Yalnızca değiştirmek istediklerinizi yazarsınız; gerisi sıradan bombadaki gibi işler.

`about()`, dükkân için bir harita döndürür: `name` (ad), `price` (fiyat) ve `count` (bir alışta kaç tane verildiği).

`impact(game, bomb, hit)`, bomba bir yere çarpınca çağrılır. Döndürdüğü harita ne olacağını söyler: `blast` patlamanın, `dirt` toprak yığınının çapıdır. İşte bir çamur topu:

 fn impact(game, bomb, hit) {
     #{ dirt: 30 }
 }

F5, silahınızı elinize verip bir savaş başlatır.
--- task en
Make a giant bomb. Where it lands, it explodes with a diameter of 60 pixels; a plain bomb's is 24.

In the shop it costs 400, and one purchase gives 2. Name it as you like, in at most 14 letters.
--- task tr
Dev bir bomba yapın. Düştüğü yerde 60 piksel çapında patlasın; sıradan bombanın çapı 24'tür.

Dükkândaki fiyatı 400 olsun, bir alışta 2 tane verilsin. Adını siz koyun; en çok 14 harf olabilir.
--- start en
fn about() {
    #{ name: "My bomb" }
}

// Write impact here
--- start tr
fn about() {
    #{ name: "Bombam" }
}

// impact fonksiyonunu buraya yazın
--- hint en
Commas part the fields of a map: `#{ name: "Giant", price: 400 }`. Add `count` in the same way.
--- hint tr
Haritanın alanları virgülle ayrılır: `#{ name: "Dev", price: 400 }`. `count` alanını da böyle ekleyin.
--- hint en
`impact` must have all three parameters, even if it uses none of them.
--- hint tr
Hiçbirini kullanmasanız da `impact` fonksiyonunun üç parametresini de yazmalısınız.
--- hint en
Copy the mud ball from the lesson, and let it give `#{ blast: 60 }`.
--- hint tr
Dersteki çamur topunu örnek alın; sizinki `#{ blast: 60 }` döndürsün.
--- solution en
fn about() {
    #{ name: "Giant", price: 400, count: 2 }
}

fn impact(game, bomb, hit) {
    #{ blast: 60 }
}
--- solution tr
fn about() {
    #{ name: "Dev", price: 400, count: 2 }
}

fn impact(game, bomb, hit) {
    #{ blast: 60 }
}
--- other
const RADIUS = 30;
fn impact(g, b, at) {
    blast(at.x, at.y, 2 * RADIUS);
    announce("GÜM!");
    #{}
}
fn about() {
    let card = #{ count: 2, icon: ["4F4", "F4F"] };
    card.price = 400;
    card.name = by_lang("Melon", "Karpuz");
    return card;
}
--- wrong
fn about() { #{ name: "Mud", price: 400, count: 2 } }
fn impact(game, bomb, hit) { #{ dirt: 30 } }
--- wrong
fn about() { #{ name: "Giant", price: 400, count: 2 } }
fn impact(game, bomb, hit) { #{ blast: 30 } }
--- wrong
fn about() { #{ name: "Giant", price: 400 } }
fn impact(game, bomb, hit) { #{ blast: 60 } }
*/

fn test_the_shop() {
    let card = answer::about();
    expect(type_of(card) == "map" && type_of(card.name) == "string"
        && card.name.len() in 1..=14, by_lang(
        "a map with a name of at most 14 letters",
        "name alanında en çok 14 harflik bir ad olan bir harita"));
    expect(card.price == 400, "price: 400");
    expect(card.count == 2, "count: 2");
}

fn test_the_crater() {
    for seed in [1, 4] {
        let m = answer_battle(seed, #{ landscape: "hills", max_wind: 0 });
        let shot = m.fire(60, 45);
        // The crater is as deep as the blast's radius
        let depth = 0;
        while depth < 60 && !m.solid(shot.x, shot.y + depth + 1) {
            depth += 1;
        }
        expect(depth in 28..=32,
            by_lang("a crater about 60 pixels across",
                "çapı yaklaşık 60 piksel olan bir çukur"),
            if depth == 0 { by_lang("no crater", "çukur yok") } else {
                by_lang(`about ${2 * depth} across`,
                    `çapı yaklaşık ${2 * depth} piksel`)
            });
    }
}
