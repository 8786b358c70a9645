// Plays on from a save. go-on.txt has the checksums that release 1 reached.
let m = load_match("old");
for i in 0..6 {
    let s = m.state();
    if s.winner == () {
        m.fire(60 + i * 13, min(48, s.settings.max_speed));
    }
}
m.save("new");
