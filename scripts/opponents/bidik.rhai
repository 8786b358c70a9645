// Bıdık, the smallest boy in the street. He has never heard of the wind,
// and his hand goes everywhere.

import "tactics/throws" as throws;

const TREMOR = 45;  // percent of the speed
const ARCS = [55, 65, 45]; // degrees

fn aim(view) {
    let enemy = view.players[view.enemy];
    // He aims as if there were no wind
    let shot = throws::towards(view, ARCS, enemy.x + 4, enemy.y + 7, 0);
    shot.speed *= 1 + (random() * 2 - 1) * TREMOR / 100;
    shot
}

fn about() {
    #{ rung: 1, name: "Bıdık", landscape: "hills",
        text: by_lang(
            "Forgets the wind, and throws wildly. Take your time and "
                + "find your range.",
            "Rüzgârdan haberi yok, elinin de ayarı yok. Acele "
                + "etme, mesafeyi tuttur."),
        look: #{ hair: BROWN, skin: YELLOW,
            shirt: WHITE, trousers: GREEN },
        talk: #{
            greet: by_lang("Quick, before Mum calls me in!",
                "Çabuk oynayalım, annem çağıracak!"),
            hit: by_lang("I hit! Did everyone see that?",
                "Vurdum! Gördünüz mü, vurdum!"),
            hurt: by_lang("That doesn't count! I wasn't ready!",
                "Sayılmaz! Hazır değildim ki!"),
            win: by_lang("Wait till they hear this at school!",
                "Yarın okulda herkese anlatacağım!"),
            lose: by_lang("It's my ball, and I'm going home.",
                "Top benim, oynamıyorum işte!"),
        },
        face: [
            "......0000.00.0000......",
            ".....0BBBB0FF0DDDD0.....",
            "......00000FF00000......",
            "......00CCAAAACC00......",
            ".....0CCCAAAAAACCC0.....",
            "....0CCCCAAAAAACCCC0....",
            "...0CCCCAAAAAAAACCCC0...",
            "..04444444444444444440..",
            "...066E66EE66EE66E660...",
            "...06EEEEEEEEEEEEEE60...",
            "..00EEFFFEEEEEEFFFEE00..",
            ".0EEEEF00EEEEEEF00EEEE0.",
            "0EECEEF00EEEEEEF00EECEE0",
            "0EECEEEEEEE66EEEEEEECEE0",
            ".0EEE6E6EEEEEEEE6E6EEE0.",
            "..00EEEEEEEEEEEEEEEE00..",
            "...0EE0EEEEEEEEEE0EE0...",
            "...0EEE000FF00000EEE0...",
            "....0EEE044F4440EEE0....",
            ".....0EEE000000EEE0.....",
            "......0EEEEEEEEEE0......",
            ".....0000FEEEEF0000.....",
            "....0AAAAFFFFFFAAAA0....",
            "...0FFFFFFFFFFFFFFFF0...",
        ] }
}
