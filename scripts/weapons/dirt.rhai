// A ball of earth. It fills a hole, makes a hill, or buries someone, who
// must then dig out.

fn about() {
    #{ name: by_lang("Dirt ball", "Toprak topu"),
        text: by_lang(
            "Buries an enemy, or heaps up a hill to hide behind.",
            "İster rakibini göm, ister kendine siper yığ."),
        price: 150, count: 3, sound: "T240 L32 O1 E C E C",
        icon: ["..00000..",
               ".0AAAAA0.",
               "0A2A22A20",
               "026266260",
               "066666660",
               "068667660",
               "066666860",
               ".0668660.",
               "..00000.."] }
}

fn impact(game, bomb, hit) {
    #{ dirt: 36 }
}
