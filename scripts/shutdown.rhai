// A shutdown timer. It turns the computer off at a clock time, or after a
// number of minutes. The script only asks: Bomba itself has you confirm.

import "kit" as kit;

const MOST_MINUTES = 10080; // a week
const DAY = 24 * 60 * 60;   // in seconds

fn main() {
    // Set the screen up
    kit::start(by_lang("Shutdown Timer", "Bilgisayarı Kapat"),
        [["Del", by_lang("Cancel the timer", "Zamanlayıcıyı iptal et")]]);
    // Was a time given after the script's name?
    if args().len() > 0 {
        set_timer(args()[0]);
    }
    loop {
        // Is the timer running?
        if shutdown_seconds() != () {
            count_down();
        } else {
            // Draw an empty clock
            draw_clock("--:--:--", by_lang("The timer is not set",
                "Zamanlayıcı kurulu değil"));
            // Read a time or a number of minutes
            let entry = read_line(by_lang("Time (23:30) or minutes: ",
                "Saat (23:30) ya da dakika: "));
            set_timer(entry);
        }
    }
}

// How long to wait. "now" is the seconds since midnight.
fn seconds_until(entry, now) {
    let text = tidy(entry);
    // Read a dot as a colon
    text.replace(".", ":");
    // And the keypad's comma too
    text.replace(",", ":");
    let parts = text.split(":");
    // Is it a plain number?
    if kit::is_digits(text) {
        // Is it too large?
        if text.len() > 9 || parse_int(text) > MOST_MINUTES {
            // Error: too many minutes
            throw by_lang(
                `Too long: at most ${MOST_MINUTES} minutes.`,
                `Çok uzun: en çok ${MOST_MINUTES} dakika.`);
        }
        // Give the minutes as seconds
        return parse_int(text) * 60;
    }
    // Is it not written like 23:30?
    if parts.len() != 2 || !parts.all(|part| kit::is_digits(part))
            || parts[0].len() > 2 || parts[1].len() != 2 {
        // Error: not a time
        throw by_lang("Write a time like 23:30, or minutes like 45.",
            "23:30 gibi bir saat ya da 45 gibi dakika yazınız.");
    }
    let hour = parse_int(parts[0]);
    let minute = parse_int(parts[1]);
    if hour > 23 || minute > 59 {
        // Error: no such time
        throw by_lang("Hours go up to 23, and minutes to 59.",
            "Saat en çok 23, dakika en çok 59 olabilir.");
    }
    let wait = hour * 3600 + minute * 60 - now;
    // Has that time passed today?
    if wait <= 0 {
        // Wait for it tomorrow
        wait += DAY;
    }
    wait
}

fn seconds_since_midnight() {
    let time = get_time();
    time.hour * 3600 + time.minute * 60 + time.second
}

fn set_timer(entry) {
    try {
        let wait = seconds_until(entry, seconds_since_midnight());
        // Does the user confirm?
        if request_shutdown(wait) {
            // Print that the timer is set
            print(by_lang("The timer is set. It goes on while you play.",
                "Zamanlayıcı kuruldu. Siz oynarken de işler."));
        } else {
            // Print that nothing is set
            print(by_lang("The timer was not set.",
                "Zamanlayıcı kurulmadı."));
        }
    } catch (why) {
        kit::complain(why);
    }
}

fn count_down() {
    // Is the timer still running?
    while shutdown_seconds() != () {
        // Work out when it ends
        let end = clock_text((seconds_since_midnight()
            + shutdown_seconds()) % DAY).sub_string(0, 5);
        // Draw the time that is left
        draw_clock(clock_text(shutdown_seconds()),
            by_lang(`The computer goes off at ${end}`,
            `Bilgisayarın kapanacağı saat: ${end}`));
        // Read a key, if there is one
        let key = if key_pressed() { read_key() } else { "" };
        if key == "esc" {
            // Leave, with the timer running
            halt();
        } else if key == "delete" {
            cancel_shutdown();
            // Print that it is cancelled
            print(by_lang("The timer is cancelled.",
                "Zamanlayıcı iptal edildi."));
        }
        delay(100);
    }
}

// 3725 gives "01:02:05".
fn clock_text(seconds) {
    let parts = [seconds / 3600, seconds / 60 % 60, seconds % 60];
    // Give the parts with two digits each
    kit::join(parts.map(|part| if part < 10 { `0${part}` }
        else { `${part}` }), ":")
}

fn draw_clock(digits, caption) {
    kit::draw_stage(rgb(51, 51, 64));
    kit::draw_tile(10, 38, 308, 96, DARK_GRAY);
    kit::draw_box(14, 42, 304, 92, BLACK);
    kit::draw_big(162, 70, digits, LIGHT_RED, 4);
    kit::draw_centred(160, 21, by_lang("Time left", "Kalan süre"),
        LIGHT_GRAY);
    kit::draw_centred(160, 110, caption, YELLOW);
}

fn test_minutes_and_times() {
    assert_eq(seconds_until("45", 0), 2700);
    assert_eq(seconds_until("23:30", 23 * 3600), 1800);
    assert_eq(seconds_until(" 23.30 ", 23 * 3600), 1800);
}

fn test_a_time_that_has_passed_means_tomorrow() {
    assert_eq(seconds_until("8:00", 9 * 3600), 23 * 3600);
}

fn test_bad_entries_are_refused() {
    for entry in ["", "soon", "24:00", "12:60", "1.5", "-5",
            "99999999999999999999"] {
        assert(kit::fails(|| seconds_until(entry, 0)), entry);
    }
}
