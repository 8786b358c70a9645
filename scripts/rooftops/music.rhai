// Tunes on channels 0 to 2, and effects on channel 3. Each text in a
// list is one bar. All three parts of a tune must be equally long, or
// they would drift apart as they repeat.

fn tune(name) {
    switch name {
        // The Hicaz scale on D, in 4/4
        "morning" => #{ tempo: 150, repeat: true,
            lead: ["O2 D F# G A4 A B- A", "O2 G A F# G A4 P4",
                "O2 A B- > C D4 C < B- A", "O2 G B- A G F#4 P4",
                "O2 G4 G A B- A G F#", "O2 E- F# G A G4 P4",
                "O2 A G F# G F# E- C E-", "O2 D4 A16 G16 F# D4 P4",
                "O3 D4 D C D E- D C", "O2 B- > C D < B- A4 P4",
                "O3 C4 C < B- > C D C < B-", "O2 A B- > C < A G4 P4",
                "O2 B- > D < B- G A > C < A F#", "O2 G B- G E- F#4 A4",
                "O2 G16 A16 G F# E- F# G F# E-", "O2 D4 A4 D4 P4"],
            roots: "D D D D G C C D G G C C G C C D",
            bass: "O0 x4 P x O1 x4 O0 x4",
            drums: "O0 C O4 C P C O0 C P O4 C C16 C16" },
        // A dance in 9/8, counted 2 + 2 + 2 + 3
        "bazaar" => #{ tempo: 150, repeat: true,
            lead: ["O3 E4 E D E F E D C#", "O3 D E D C# < B- > C# < A4.",
                "O2 A B- > C# D E4 G F E", "O3 F E D C# D F E4.",
                "O3 A4 G F G4 F E D", "O3 F4 E D E4 D C# < B-",
                "O3 C# D E D C# < B- > C# < B- G", "O2 A4 > E4 < A4 P4."],
            roots: "A A A D D G G A",
            bass: "O0 x4 O1 x4 O0 x4 O1 x x O0 x",
            drums: "O0 C P O4 C C O0 C P O4 C C C" },
        // A quick one in the Nikriz scale on C
        "climb" => #{ tempo: 180, repeat: true,
            lead: ["O2 C G G F# G4 E- F#", "O2 G A B- A G4 P4",
                "O2 A G F# G A G F# E-", "O2 F# G E- D C4 P4",
                "O3 C4 < G > C E- D C D", "O3 C < B- A B- G4 P4",
                "O2 B- > C D C < B- A G F#", "O2 G A F# A G4 P4",
                "O3 E-4 D E- G4 F# E-", "O3 D E- C D < B-4 G4",
                "O2 A > C < B- G F# A G E-", "O2 D F# E- D C4 P4"],
            roots: "C G D C C G G G C G D C",
            bass: "O0 x O1 x O0 x O1 x O0 x O1 x O0 x4",
            drums: "O0 C O4 C16 C16 C P O0 C C O4 C P" },
        // A waltz in A minor
        "night" => #{ tempo: 120, repeat: true,
            lead: ["O2 E4 A B > C4", "O3 E4. D C < B", "O2 A4 > D E F4",
                "O3 E2 P4", "O3 F4 E D C D", "O3 E4 C < B A4",
                "O2 B > C D C < B G#", "O2 E2 P4",
                "O2 E4 A B > C E", "O3 A4. G F E", "O3 D4 F E D C",
                "O3 E2 P4", "O3 D F E D C < B", "O3 C E D C < B A",
                "O2 G# A B > D C < B", "O2 A2 P4"],
            roots: "A A D A D A E E A F D A D A E A",
            bass: "O0 x4 O1 x P x P",
            drums: "O0 C P O4 C P C C" },
        "fanfare" => #{ tempo: 180, repeat: false,
            lead: ["O2 D F# A > D4 < A > D E-", "O3 F#4 E-4 D2"],
            roots: "D D", bass: "O0 x4 O1 x4 O0 x2",
            drums: "O4 C C C C O0 C2" },
        _ => #{ tempo: 90, repeat: false,
            lead: ["O2 A4 G F# G4 F# E-", "O2 F#4 E-4 D2"],
            roots: "C D", bass: "O0 x1", drums: "O0 C P P4 P2" },
    }
}

fn start(name) {
    let song = tune(name);
    let opening = `T${song.tempo} L8 `;
    // The bass plays one figure, with each bar's root in place of x
    let bass = opening;
    let drums = opening + "MS ";
    for root in song.roots.split(" ") {
        let figure = song.bass;
        figure.replace("x", root);
        bass += figure + " ";
        drums += song.drums + " ";
    }
    play_on(0, bass,
        #{ wave: "triangle", volume: 8, repeat: song.repeat });
    play_on(1, opening + join(song.lead, " "),
        #{ wave: "square", volume: 4, repeat: song.repeat, fade: true });
    play_on(2, drums,
        #{ wave: "noise", volume: 3, repeat: song.repeat, fade: true });
}

fn effect(name) {
    let notes = switch name {
        "jump" => "L64 O2 D F# A > D",
        "spring" => "L48 O1 D A > D < A > D A > D A",
        "simit" => "L32 O3 A > D16",
        "fish" => "L24 O3 D F# A > D F# A8",
        "lamp" => "L16 O3 D A > D8",
        "stomp" => "L48 O2 A D < A > > D",
        "caw" => "L32 O1 B- A P B- A G",
        "throw" => "L32 O4 C < G C",
        _ => "L24 O3 E G A G# G F# F E D < B G8", // a miaow
    };
    let wave = if name == "throw" { "noise" } else { "square" };
    play_on(3, "T200 ML " + notes, #{ wave: wave, volume: 5 });
}
