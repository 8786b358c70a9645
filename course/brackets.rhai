/*
--- title en A stack of brackets
--- title tr Yığın ve parantezler
--- place 16.2
--- lesson en
A stack is like a pile of plates: the last one put on is the first one
taken off. An array makes a good stack. `push` puts an item on top, and
`pop` takes the top one off and gives it to you. On an empty array, `pop`
gives `()`.

Brackets behave in the same way. The one that was opened last must be
closed first.
--- lesson tr
Yığın, üst üste konmuş tabaklara benzer: son konan ilk alınır. Diziyi
yığın olarak kullanabilirsiniz. `push` en üste öğe koyar; `pop` en
üsttekini çıkarıp size verir. Dizi boşsa `pop` sonucu `()` olur.

Parantezler de böyledir: en son açılan, ilk önce kapanmalıdır.
--- example en
let worn = [];
for thing in ["shirt", "jumper", "coat"] {
    print("Put on: " + thing);
    worn.push(thing);
}
while !worn.is_empty() {
    print("Take off: " + worn.pop());
}
--- example tr
let yığın = [];
for giysi in ["gömlek", "kazak", "palto"] {
    print("Giy: " + giysi);
    yığın.push(giysi);
}
while !yığın.is_empty() {
    print("Çıkar: " + yığın.pop());
}
--- task en
Finish `balanced(text)`. The brackets are `()`, `[]` and `{}`. Return
`true` if each one is closed by its own kind, in the right order, with
none left over. Otherwise return `false`. The text has 0 to 100 signs, and
other signs do not count.

`"(a[1] + b)"` is balanced. `"([)]"` and `"(("` are not.
--- task tr
`dengeli(metin)` fonksiyonunu tamamlayın. Üç tür parantez var: `()`, `[]`
ve `{}`. Her parantez kendi türüyle, doğru sırada kapanıyorsa ve eşsiz
parantez kalmıyorsa `true`, yoksa `false` döndürün. Metin en çok 100
karakterdir, boş da olabilir. Öbür karakterler önemsizdir.

`"(a[1] + b)"` dengelidir; `"([)]"` ve `"(("` değildir.
--- start en
fn balanced(text) {
    let stack = [];
    // Push at an opening, pop at a closing.
}

print(balanced("(a[1] + b)"));
print(balanced("([)]"));
--- start tr
fn dengeli(metin) {
    let yığın = [];
    // Açılanı yığına koyun, kapanınca çıkarın.
}

print(dengeli("(a[1] + b)"));
print(dengeli("([)]"));
--- hint en
At an opening bracket, push the closing one that it needs. For `'('`, push
`')'`.
--- hint en
At a closing bracket, return `false` if the stack is empty, or if `pop`
gives a different sign.
--- hint en
After the loop, anything on the stack was never closed. So return
`stack.is_empty()`.
--- hint tr
Parantez açılınca yığına, onu kapatacak işareti koyun. Örneğin `'('` için
`')'` ekleyin.
--- hint tr
Parantez kapanırken yığın boşsa ya da `pop` başka bir işaret veriyorsa
`false` döndürün.
--- hint tr
Döngü bitince yığında kalanlar, hiç kapanmamış parantezlerdir. Bu yüzden
`yığın.is_empty()` döndürün.
--- solution en
fn balanced(text) {
    let stack = [];
    for c in text {
        switch c {
            '(' => stack.push(')'),
            '[' => stack.push(']'),
            '{' => stack.push('}'),
            ')' | ']' | '}' => {
                if stack.is_empty()
                    || stack.pop() != c {
                    return false;
                }
            }
        }
    }
    return stack.is_empty();
}

print(balanced("(a[1] + b)"));
print(balanced("([)]"));
--- solution tr
fn dengeli(metin) {
    let yığın = [];
    for k in metin {
        switch k {
            '(' => yığın.push(')'),
            '[' => yığın.push(']'),
            '{' => yığın.push('}'),
            ')' | ']' | '}' => {
                if yığın.is_empty()
                    || yığın.pop() != k {
                    return false;
                }
            }
        }
    }
    return yığın.is_empty();
}

print(dengeli("(a[1] + b)"));
print(dengeli("([)]"));
--- other
fn balanced(s) {
    let open = [];
    for i in 0..s.len() {
        let kind = "([{".index_of(s[i]);
        if kind >= 0 { open.push(kind); }
        kind = ")]}".index_of(s[i]);
        if kind >= 0 && open.pop() != kind { return false; }
    }
    open == []
}
--- wrong
fn balanced(s) {
    let depth = 0;
    for c in s {
        if c in "([{" { depth += 1; }
        if c in ")]}" { depth -= 1; }
    }
    depth == 0
}
--- wrong
fn balanced(s) {
    let open = [];
    for c in s {
        if c in "([{" { open.push("([{".index_of(c)); }
        if c in ")]}" && open.pop() != ")]}".index_of(c) { return false; }
    }
    true
}
--- wrong
fn balanced(s) {
    let left = "";
    for c in s { if c in "()[]{}" { left += c; } }
    for round in 0..5 {
        for pair in ["()", "[]", "{}"] { left.replace(pair, ""); }
    }
    left == ""
}
*/

const NAMES = ["balanced", "dengeli"];

fn test_order_matters() {
    expect_call(NAMES, ["(a[1] + b)"], true);
    expect_call(NAMES, ["([)]"], false);
    expect_call(NAMES, ["{}[()]"], true);
    expect_call(NAMES, ["{)"], false);
}

fn test_left_over() {
    for text in ["((", ")(", "())", "]", "}", "[]{"] {
        expect_call(NAMES, [text], false);
    }
    expect_call(NAMES, ["(())"], true);
}

fn test_no_brackets() {
    expect_call(NAMES, [""], true);
    expect_call(NAMES, ["a < b"], true);
    expect_call(NAMES, ["a(b"], false);
}

fn test_any_text() {
    for count in [2, 3, 5, 8, 13, 20, 33, 50] {
        let text = "";
        for i in 0..count {
            let pair = ["()", "[]", "{}"][random(3)];
            text = if count == 50 || random(3) > 0 {
                `${pair[0]}${text}${pair[1]}`
            } else {
                `${pair}x${text}`
            };
        }
        expect_call(NAMES, [text], true);
        for i in 0..2 {
            let changed = text;
            changed[random(text.len())] = "()[]{}x"[random(7)];
            try_calls(NAMES, [changed]);
        }
    }
}
