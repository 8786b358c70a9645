/*
--- title en Make it move
--- title tr Hareket zamanı
--- place 6.5
--- lesson en
Nothing on a screen really moves. You see many still pictures, called
frames, each a little different from the last.

Every round of the loop makes one frame, in three steps. `clear_device()`
wipes the screen. You draw. Then `wait_frame()` shows the picture and
waits a moment: there are 60 frames in a second.
--- lesson tr
Ekranda aslında hiçbir şey hareket etmez. Her biri öncekinden biraz farklı
resimleri art arda görürsünüz. Bu resimlere kare denir.

Döngünün her turu üç adımda bir kare hazırlar. `clear_device()` ekranı
siler. Siz çizersiniz. `wait_frame()` de resmi gösterip biraz bekler;
saniyede 60 kare gösterilir.
--- example
set_ink(LIGHT_RED);
for r in 1..=90 {
    clear_device();
    fill_ellipse(160, 100, r, r);
    wait_frame();
}
--- task en
The ball should roll from x = 20 to x = 300 and stay there. All you see is
a long stripe. Mend the program, so that you can watch one ball move.
--- task tr
Top x = 20'den x = 300'e kadar yuvarlanıp orada durmalı. Oysa ekranda
yalnızca uzun bir şerit var. Programı düzeltin: tek bir topun ilerlediği
görülsün.
--- start
set_ink(YELLOW);
clear_device();
for x in 20..=300 {
    fill_ellipse(x, 100, 10, 10);
}
--- hint en
The stripe is 281 balls that were never wiped away. How often does
`clear_device` run?
--- hint en
All three steps belong inside the loop, in this order: wipe, draw, wait.
--- hint tr
O şerit, hiç silinmemiş 281 toptan oluşuyor. `clear_device` kaç kez
çalışıyor?
--- hint tr
Üç adım da döngünün içinde ve şu sırayla olmalı: sil, çiz, bekle.
--- solution
set_ink(YELLOW);
for x in 20..=300 {
    clear_device();
    fill_ellipse(x, 100, 10, 10);
    wait_frame();
}
--- other
let x = 20;
while x < 300 {
    set_ink(BLACK);
    fill_ellipse(x, 100, 10, 10);
    x += 2;
    set_ink(YELLOW);
    fill_ellipse(x, 100, 10, 10);
    delay(20);
}
--- wrong
set_ink(YELLOW);
for x in 20..=300 {
    fill_ellipse(x, 100, 10, 10);
    wait_frame();
}
--- wrong
set_ink(YELLOW);
fill_ellipse(300, 100, 10, 10);
--- wrong
set_ink(YELLOW);
for x in 20..=300 {
    clear_device();
    fill_ellipse(x, 100, 10, 10);
}
*/

fn test_one_ball_at_the_end() {
    expect_picture();
}

fn test_slow_enough_to_watch() {
    expect_picture();
    expect_uses(["wait_frame", "delay", "sleep"]);
}

fn test_has_a_loop() {
    expect_picture();
    expect_uses(["for", "while", "loop", "do"]);
}
