// The four places and their colours, as 0xRRGGBB. A fifth level is in
// the first place again.
//   sky    from the top down to the horizon
//   far    the far shore's shade, light and windows
//   near   the same for the houses behind the roofs
//   rest   the sea, its glints, the sun, and a cloud's top and bottom
//   sights what stands on the far shore, and at which x

fn of_level(number) {
    switch (number - 1) % 4 {
        0 => #{ name: "Balat", tune: "morning", is_night: false,
            sky: [0x4888D8, 0x60A4E8, 0x88C4F0, 0xC0E0F0, 0xFFECC8],
            far: [0x90A8D0, 0xB0C4E0, 0xE0E4F0],
            near: [0x7088B8, 0x88A0C8, 0xB8C8E0],
            rest: [0x68A8D8, 0xD8F0FF, 0xFFF8D8, 0xFFFFFF, 0xC8E0F8],
            sun: [60, 62, 14], street: ["houses", "gardens"],
            sights: [["mosque", 150], ["galata", 290], ["mosque", 400]] },
        1 => #{ name: by_lang("Grand Bazaar", "Kapalıçarşı"),
            tune: "bazaar", is_night: false,
            sky: [0x289CA8, 0x50B8B0, 0x90D0B0, 0xD8E0A8, 0xFFE098],
            far: [0xC8A880, 0xE8C898, 0xFFF0C0],
            near: [0xA07860, 0xBC9470, 0xE0B878],
            rest: [0x68B0A8, 0xE8F0C8, 0xFFFFE8, 0xFFF8E0, 0xD8E0B8],
            sun: [240, 40, 12], street: ["domes", "domes"],
            sights: [["mosque", 70], ["mosque", 210], ["mosque", 390]] },
        2 => #{ name: "Galata", tune: "climb", is_night: false,
            sky: [0x382868, 0x784080, 0xC85880, 0xF88868, 0xFFC870],
            far: [0x884878, 0xB06078, 0xFFC880],
            near: [0x503060, 0x684070, 0xE89860],
            rest: [0xA85880, 0xFFC080, 0xFFE8A0, 0xFFA888, 0xB85880],
            sun: [200, 100, 26], street: ["gardens", "houses"],
            sights: [["galata", 70], ["mosque", 215], ["mosque", 390]] },
        _ => #{ name: by_lang("Bosphorus", "Boğaziçi"),
            tune: "night", is_night: true,
            sky: [0x080820, 0x101038, 0x182050, 0x283870, 0x485090],
            far: [0x182048, 0x384880, 0xFFD878],
            near: [0x101838, 0x202850, 0xD8A858],
            rest: [0x182C60, 0x6888C8, 0xF8F0D0, 0x384880, 0x202858],
            sun: [250, 44, 13], street: [],
            sights: [["maiden", 30], ["bridge", 130], ["bridge", 194],
                ["mosque", 290], ["galata", 420]] },
    }
}
