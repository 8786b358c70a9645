//! The Crt unit's text window, and the dialogue in it.

use crate::{
    base::{
        SCREEN_WIDTH, VGA_SIZE,
        geometry::Rect,
        input::{Event, Key},
        message::Text,
        numerals, text,
        value::Value,
    },
    edit::Document,
    gfx::{Face, color, terminal::Terminal},
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, function},
            games::input,
        },
        devices::{
            host::Host,
            meter::Halt,
            protocol::{Layout, Output},
        },
    },
};

/// With less room than this after the prompt, the entry starts on a new line.
const LEAST_ENTRY_COLUMNS: i32 = 6;
const KEPT_WORD_BYTES: usize = 96;

fn joined(arguments: Arguments) -> String {
    (0..arguments.values.len())
        .map(|index| arguments.text(index))
        .collect()
}

fn is_confirmed(event: &Event) -> bool {
    matches!(event, Event::Line(_)) || event.key() == Some(Key::Enter)
}

/// Shows an answer after its prompt.
fn echo(host: &mut Host, line: &str) {
    host.draw_text(&format!("{line}\n"));
    host.link.send(Output::Echo(line.to_owned()));
}

fn read_line(host: &mut Host, prompt: &str) -> Result<String, Halt> {
    host.note_layout(|| Layout::Prompt);
    host.write(prompt);
    if !host.text.kept_words.is_empty() {
        let words: Vec<String> = host.text.kept_words.drain(..).collect();
        let line = words.join(" ");
        echo(host, &line);
        return Ok(line);
    }
    if host.text.terminal.columns_left() < LEAST_ENTRY_COLUMNS {
        host.text.terminal.new_line(&mut host.screen.canvas);
    }
    let mut entry = Document::entry("");
    let show = |host: &mut Host, words: &str, caret: i32| {
        if host.text.is_drawn {
            host.text
                .terminal
                .show_entry(&mut host.screen.canvas, words, caret);
        }
    };
    loop {
        let (visible, caret) = entry.visible_entry(host.text.terminal.columns_left() as usize);
        show(host, &visible, caret as i32);
        let event = host.wait_for_event(Some(&entry))?;
        entry.handle(&event);
        if event.key() == Some(Key::Esc) {
            host.link.send(Output::Echo(String::new()));
            return Err(Halt::Left);
        }
        if is_confirmed(&event) {
            show(host, "", -1);
            let line = entry.text();
            echo(host, &line);
            return Ok(text::plain(&line));
        }
    }
}

/// The next kept word, or else a new line. Of a line of numbers whose first suits, it gives the
/// first and keeps the rest.
fn next_entry(host: &mut Host, prompt: &str, suits: impl Fn(&str) -> bool) -> Result<String, Halt> {
    if let Some(word) = host.text.kept_words.pop_front() {
        host.note_layout(|| Layout::Prompt);
        host.write(prompt);
        echo(host, &word);
        return Ok(word);
    }
    let line = read_line(host, prompt)?;
    let mut words = line.split_whitespace();
    let first = words.next().unwrap_or_default();
    if !suits(first) || !words.clone().all(|word| text::parse_number(word).is_some()) {
        return Ok(line.trim().to_owned());
    }
    let count = words.clone().count();
    host.meter.afford(count.saturating_mul(KEPT_WORD_BYTES))?;
    host.text.kept_words = words.map(String::from).collect();
    Ok(first.to_owned())
}

/// Asks until `read` accepts the entry.
fn read_number<T>(
    host: &mut Host,
    prompt: &str,
    read: fn(&str) -> Result<T, Text>,
) -> Result<T, Failure> {
    loop {
        let entry = next_entry(host, prompt, |word| read(word).is_ok())?;
        match read(&entry) {
            Ok(number) => return Ok(number),
            Err(why) => host.write(&format!("{}\n", why.get(host.environment.lang))),
        }
    }
}

fn whole_number(entry: &str) -> Result<i64, Text> {
    entry
        .parse()
        .map_err(|error: std::num::ParseIntError| match error.kind() {
            std::num::IntErrorKind::PosOverflow | std::num::IntErrorKind::NegOverflow => {
                Text("That number is too large.", "Bu sayı çok büyük.")
            }
            _ => Text(
                "Please enter a whole number.",
                "Lütfen bir tam sayı giriniz.",
            ),
        })
}

/// The cursor stays where it was for as long as the script passes the same text back.
fn read_edit(host: &mut Host, words: &str) -> Result<Value, Halt> {
    if host.text.entry.text() != words {
        host.text.entry = Document::entry(words);
    }
    let event = host.wait_for_event(None)?;
    host.text.entry.handle(&event);
    let key = match &event {
        Event::Press(press) => press.key.name(),
        Event::MouseDown(_) => "click".into(),
        Event::Line(_) => Key::Enter.name(),
        _ => "paste".into(),
    };
    let at = if let Event::MouseDown(at) = event {
        at
    } else {
        host.input.mouse
    };
    let words = text::plain(&host.text.entry.text());
    let cursor = host.text.entry.before_cursor().chars().count();
    Ok(Value::map([
        ("text", Value::Text(words)),
        ("cursor", cursor.into()),
        ("key", Value::Text(key)),
        ("x", at.x.into()),
        ("y", at.y.into()),
    ]))
}

fn text_mode(host: &mut Host, asked: i32) {
    // Crt's BW80 and CO80 are 2 and 3.
    let columns = if matches!(asked, 2 | 3) { 80 } else { asked };
    if columns > SCREEN_WIDTH / Face::Narrow.width() {
        host.keep_or_set_screen(VGA_SIZE);
    }
    let screen = host.screen.canvas.bounds();
    let face = if columns > screen.width() / Face::Wide.width() {
        Face::Narrow
    } else {
        host.screen.text_face()
    };
    host.text.terminal = Terminal::new(face, screen)
}

pub const WINDOW: &[Function] = &[
    function!(
        "clr_scr|clear_screen()",
        "Clears the text window.",
        "Metin penceresini siler.",
        "text_background(BLUE); clr_scr();",
        |host, _| {
            host.meter.spend(20);
            host.note_layout(|| Layout::Cleared);
            host.text.terminal.clear(&mut host.screen.canvas)
        }
    ),
    function!(
        "goto_xy(column, row)",
        "Moves the text cursor. The window's corner is 1, 1.",
        "Metin imlecini taşır. Pencerenin köşesi 1, 1'dir.",
        "goto_xy(18, 12); write(\"Bomba\");",
        |host, args| {
            let cell = args.point(0)?.moved(-1, -1);
            host.note_layout(|| Layout::Cursor(cell));
            host.text.terminal.go_to(cell)
        }
    ),
    function!(
        "where_x()",
        "Gives the text cursor's column.",
        "Metin imlecinin sütununu verir.",
        "print(where_x());",
        |host, _| host.text.terminal.cursor().x + 1
    ),
    function!(
        "where_y()",
        "Gives the text cursor's row.",
        "Metin imlecinin satırını verir.",
        "print(where_y());",
        |host, _| host.text.terminal.cursor().y + 1
    ),
    function!(
        "text_color(color)",
        "Sets the colour of printed text. BLINK may be added to it, but the text stays steady.",
        "Yazdırılan metnin rengini ayarlar. Renge BLINK eklenebilir, ama yazı yanıp sönmez.",
        "text_color(YELLOW); print(\"sarı\");",
        |host, args| host.text.terminal.color = match args.color(0)? {
            // Pascal adds BLINK to one of the 16 colours. Elsewhere these are colours of their own.
            blinking @ 128..144 if host.spellings.mentions_blink() => blinking - 128,
            color => color,
        }
    ),
    function!(
        "text_background(color)",
        "Sets the colour behind printed text.",
        "Yazdırılan metnin zemin rengini ayarlar.",
        "text_background(RED); print(\"!\");",
        |host, args| host.text.terminal.background = args.color(0)?
    ),
    function!(
        "window(column1, row1, column2, row2)",
        "Keeps printed text within these cells.",
        "Yazdırılan metni bu hücrelerin içinde tutar.",
        "window(1, 20, 40, 25); print(\"below\");",
        |host, args| host.text.terminal.set_window(Rect::between(
            args.point(0)?.moved(-1, -1),
            args.point(2)?.moved(-1, -1)
        ))
    ),
    function!(
        "text_mode(columns)",
        "Chooses 40 columns by 25 rows, or 53 by 20. With more, or with CO80, it changes to the \
         large screen, which has 80 by 30, or 106 by 48.",
        "40 sütun ve 25 satır ya da 53 sütun ve 20 satır seçer. Daha fazlası ya da CO80 istenirse \
         büyük ekrana geçer; orada 80x30 ve 106x48 vardır.",
        "text_mode(53); print(\"narrow\");",
        |host, args| text_mode(host, args.coordinate(0)?)
    ),
    function!(
        "cursor_on|CursorOff|CursorBig()",
        "Does nothing: the cursor shows only at a question.",
        "Bir şey yapmaz: imleç yalnızca bir soru sorulurken görünür.",
        "CursorOff();",
        |_, _| ()
    ),
    function!(
        "clr_eol()",
        "Clears from the cursor to the end of its line.",
        "İmleçten satır sonuna kadar siler.",
        "clr_eol();",
        |host, _| host
            .text
            .terminal
            .clear_to_line_end(&mut host.screen.canvas)
    ),
    function!(
        "del_line()",
        "Removes the cursor's line; those below move up.",
        "İmlecin satırını siler; alttakiler yukarı kayar.",
        "del_line();",
        |host, _| host.text.terminal.delete_line(&mut host.screen.canvas)
    ),
    function!(
        "ins_line()",
        "Opens an empty line at the cursor.",
        "İmlecin yerinde boş bir satır açar.",
        "ins_line();",
        |host, _| host.text.terminal.insert_line(&mut host.screen.canvas)
    ),
    function!(
        "high_video()",
        "Makes the text colour bright.",
        "Metin rengini parlak yapar.",
        "high_video();",
        |host, _| host.text.terminal.color |= 8
    ),
    function!(
        "low_video()",
        "Makes the text colour dim.",
        "Metin rengini soluk yapar.",
        "low_video();",
        |host, _| host.text.terminal.color &= !8
    ),
    function!(
        "norm_video()",
        "Goes back to white on black.",
        "Siyah üstüne beyaza döner.",
        "norm_video();",
        |host, _| {
            host.text.terminal.color = color::WHITE;
            host.text.terminal.background = color::BLACK;
        }
    ),
];

pub const DIALOGUE: &[Function] = &[
    function!(
        "print(value)",
        "Writes a value and ends the line.",
        "Bir değeri yazar ve satırı bitirir.",
        "let x = 6; print(`x * 7 = ${x * 7}`);",
        |host, args| host.write(&(joined(args) + "\n"))
    ),
    function!(
        "write(a, [b], [c], [d], [e], [f], [g], [h])",
        "Writes values and stays on the line.",
        "Değerleri yazar, satırda kalır.",
        "write(\"2 + 2 = \", 4);",
        |host, args| host.write(&joined(args))
    ),
    function!(
        "write_line|writeln|WriteLn|Writeln([a], [b], [c], [d], [e], [f], [g], [h])",
        "Writes values and ends the line.",
        "Değerleri yazar ve satırı bitirir.",
        "write_line(\"2 + 2 = \", 4);",
        |host, args| host.write(&(joined(args) + "\n"))
    ),
    function!(
        "read_line|readln|ReadLn|Readln([prompt])",
        "Asks for a line of text, or gives the numbers left over from the last line. Esc at any \
         prompt ends the script.",
        "Bir satır metin ister; önceki satırdan artan sayılar varsa onları verir. Her soruda Esc \
         betiği bitirir.",
        "let name = read_line(\"Name? \"); print(`Hello, ${name}`);",
        |host, args| read_line(host, &args.text(0))?
    ),
    function!(
        "read_int([prompt])",
        "Asks until a whole number is given. Of several numbers on one line, as in 3 4, the rest \
         answer the next questions.",
        "Bir tam sayı girilene kadar sorar. Bir satıra 3 4 gibi birkaç sayı yazılırsa kalanlar \
         sonraki soruları yanıtlar.",
        "print(read_int(\"Number? \") * 2);",
        |host, args| read_number(host, &args.text(0), whole_number)?
    ),
    function!(
        "read_float([prompt])",
        "Asks until a number is given. Both 3.5 and 3,5 are read. Of several numbers on one line, \
         the rest answer the next questions.",
        "Bir sayı girilene kadar sorar. 3,5 de 3.5 de okunur. Bir satıra birkaç sayı yazılırsa \
         kalanlar sonraki soruları yanıtlar.",
        "print(read_float(\"Radius? \") * 6.28);",
        |host, args| {
            read_number(host, &args.text(0), |entry| {
                text::parse_number(&numerals::ungrouped(entry))
                    .ok_or(Text("Please enter a number.", "Lütfen bir sayı giriniz."))
            })?
        }
    ),
    function!(
        "read_edit(text)",
        "Waits for one key or click and edits the text with it, for a field that you draw \
         yourself. Gives #{ text, cursor, key, x, y }; key is \"click\" for the mouse.",
        "Bir tuş ya da tıklama bekler, metni onunla düzenler; alanı siz çizersiniz. #{ text, \
         cursor, key, x, y } verir; fare için key \"click\" olur.",
        "let edit = read_edit(\"ab\"); print(edit.text);",
        |host, args| read_edit(host, &args.text(0))?
    ),
    function!(
        "read_key|getch()",
        "Waits for a key and gives its name: \"a\", \"space\", \"enter\", \"esc\", \"up\", \"f2\".",
        "Bir tuş bekler ve adını verir: \"a\", \"space\", \"enter\", \"esc\", \"up\", \"f2\".",
        "print(read_key());",
        |host, _| input::read_key(host)?
    ),
];
