/*
--- title en A linked list
--- title tr Bağlı liste
--- place 16.3
--- lesson en
A linked list is a chain of nodes. Each node has a value, and a link to
the next node. The last link is `()`. The first node is called the head.

A plain map is copied when you give it to another variable. A map made
with `share` is not: both names mean the same node. So you can walk along
with `node = node.next`, and change the list itself.

To put a node in between, nothing has to move. Just set two links.
--- lesson tr
Bağlı liste, düğümlerden oluşan bir zincirdir. Her düğümde bir veri ve
sonraki düğüme giden bir bağ bulunur. Son düğümün bağı `()` olur. İlk
düğüme listenin başı denir.

Sıradan bir harita başka değişkene atanınca kopyalanır. `share` ile
oluşturulan harita ise kopyalanmaz; iki ad da aynı düğümü gösterir.
Böylece `düğüm = düğüm.sonraki` ile ilerleyip listenin kendisini
değiştirebilirsiniz.

Araya düğüm eklerken hiçbir şey kaydırılmaz; iki bağı ayarlamak yeter.
--- example en
let last = share(#{ value: "Van", next: () });
let head = share(#{ value: "Bolu", next: last });
head.next = share(#{ value: "Muş", next: last });

let node = head;
while node != () {
    print(node.value);
    node = node.next;
}
--- example tr
let son = share(#{ veri: "Van", sonraki: () });
let baş = share(#{ veri: "Bolu", sonraki: son });
baş.sonraki =
    share(#{ veri: "Muş", sonraki: son });

let düğüm = baş;
while düğüm != () {
    print(düğüm.veri);
    düğüm = düğüm.sonraki;
}
--- task en
A list's nodes look like `share(#{ value: 5, next: () })`. `next` is the
next node, or `()` at the end. An empty list is `()`.

Finish `add_in_order(head, n)`. The list has 0 to 12 whole numbers, from
least to greatest. Make a node for n with `share`, link it in so that the
order stays, and return the first node. Numbers may repeat.

Adding 5 to the list 2, 8 gives 2, 5, 8.
--- task tr
Listenin düğümleri `share(#{ veri: 5, sonraki: () })` biçimindedir.
`sonraki` alanı bir sonraki düğümü gösterir; son düğümde `()` olur. Boş
liste de `()` ile gösterilir.

`sıralı_ekle(baş, n)` fonksiyonunu tamamlayın. Listede küçükten büyüğe
sıralı en çok 12 tam sayı var. n için `share` ile bir düğüm oluşturun,
sırayı bozmadan listeye bağlayın ve ilk düğümü döndürün. Sayılar tekrar
edebilir.

2, 8 listesine 5 eklenirse liste 2, 5, 8 olur.
--- start en
fn add_in_order(head, n) {
    // Make a node, and link it in.
    return head;
}

let list = ();
for n in [8, 2, 5] {
    list = add_in_order(list, n);
}
while list != () {
    print(list.value);
    list = list.next;
}
--- start tr
fn sıralı_ekle(baş, n) {
    // Bir düğüm oluşturup listeye bağlayın.
    return baş;
}

let liste = ();
for n in [8, 2, 5] {
    liste = sıralı_ekle(liste, n);
}
while liste != () {
    print(liste.veri);
    liste = liste.sonraki;
}
--- hint en
If the list is empty, or n is less than the first value, the new node is
the new head. Its `next` is the old head.
--- hint en
Otherwise find the node that the new one must follow. Walk on while
`node.next != ()` and `node.next.value < n`.
--- hint en
The new node's `next` is the old `node.next`. Then `node.next` becomes the
new node. Return `head`.
--- hint tr
Liste boşsa ya da n ilk sayıdan küçükse yeni düğüm listenin başı olur.
`sonraki` alanı da eski başı gösterir.
--- hint tr
Değilse yeni düğümün hangi düğümden sonra geleceğini bulun.
`düğüm.sonraki != ()` ve `düğüm.sonraki.veri < n` olduğu sürece ilerleyin.
--- hint tr
Önce yeni düğümü eski `düğüm.sonraki` değerine bağlayın. Sonra
`düğüm.sonraki` yeni düğüm olsun. En sonda `baş` döndürün.
--- solution en
fn add_in_order(head, n) {
    let fresh = share(#{ value: n, next: head });
    if head == () || n < head.value {
        return fresh;
    }
    let node = head;
    while node.next != () && node.next.value < n {
        node = node.next;
    }
    fresh.next = node.next;
    node.next = fresh;
    return head;
}

let list = ();
for n in [8, 2, 5] {
    list = add_in_order(list, n);
}
while list != () {
    print(list.value);
    list = list.next;
}
--- solution tr
fn sıralı_ekle(baş, n) {
    let yeni = share(#{ veri: n, sonraki: baş });
    if baş == () || n < baş.veri {
        return yeni;
    }
    let düğüm = baş;
    while düğüm.sonraki != ()
        && düğüm.sonraki.veri < n {
        düğüm = düğüm.sonraki;
    }
    yeni.sonraki = düğüm.sonraki;
    düğüm.sonraki = yeni;
    return baş;
}

let liste = ();
for n in [8, 2, 5] {
    liste = sıralı_ekle(liste, n);
}
while liste != () {
    print(liste.veri);
    liste = liste.sonraki;
}
--- other
fn add_in_order(first, x) {
    if first == () || x <= first.value {
        return share(#{ value: x, next: first });
    }
    first.next = add_in_order(first.next, x);
    first
}
--- wrong
fn add_in_order(head, n) { share(#{ value: n, next: head }) }
--- wrong
fn add_in_order(head, n) {
    if head == () || n < head.value {
        return share(#{ value: n, next: head });
    }
    let at = head;
    while at.next != () && at.next.value < n { at = at.next; }
    at.next = share(#{ value: n, next: () });
    head
}
--- wrong
fn add_in_order(head, n) {
    let fresh = share(#{ value: n, next: head });
    if head == () || n < head.value { return fresh; }
    let at = head;
    while at.next != () && at.next.value < n { at = at.next; }
    at.next = fresh;
    fresh.next = at.next;
    head
}
--- wrong
fn add_in_order(head, n) {
    if head == () || n < head.value {
        return share(#{ value: n, next: head });
    }
    let at = head;
    if at.next != () && at.next.value < n { at = at.next; }
    at.next = share(#{ value: n, next: at.next });
    head
}
*/

const NAMES = ["add_in_order", "sıralı_ekle"];

// The fields are named in the language of the answer's function.
fn linked(numbers) {
    let is_turkish = answer_has(NAMES[1]);
    let head = ();
    numbers.reverse();
    for n in numbers {
        head = share(if is_turkish {
            #{ veri: n, sonraki: head }
        } else {
            #{ value: n, next: head }
        });
    }
    head
}

fn check(numbers, n) {
    let wanted = numbers + [n];
    wanted.sort();
    expect_call(NAMES, [linked(numbers), n], linked(wanted));
}

fn test_in_the_middle() {
    check([2, 8], 5);
    check([2, 8], 8);
}

fn test_at_either_end() {
    check([], 4);
    check([2, 8], 1);
    check([2, 8], 9);
}

fn test_any_list() {
    let numbers = [];
    for count in 0..=12 {
        check(numbers, 1000);
        let n = random(-99, 99);
        check(numbers, n);
        numbers.push(n);
        numbers.sort();
    }
}

fn test_uses_share() {
    check([3], 6);
    expect_uses("share", NAMES);
}
