// The plain bomb. It has no hooks, so the rules in scripts/battle.rhai
// say what it does. At a price of 0, it never runs out.

fn about() {
    #{ name: by_lang("Bomb", "Bomba"),
        text: by_lang(
            "The plain bomb. It never runs out.",
            "Bildiğin bomba. At at bitmez."),
        price: 0, sound: "T240 L32 O2 C E G",
        icon: ["......E.C",
               ".....6.E.",
               "..7767...",
               ".780007..",
               "78F80007.",
               "78800007.",
               "70000007.",
               ".700007..",
               "..7777..."] }
}
