//! A whole class's marks, likely copies, and a class's tournament.

use crate::{
    handouts::{RIGHT_SUM, SUM},
    support::{Home, in_repo, unzipped, zipped},
};

const PRODUCT: &str = "// Their product.
fn test_a() { expect_numbers([6, 7], 42); }
fn test_b() { expect_numbers([-3, 5], -15); }
fn test_c() { expect_numbers([9, 9], 81); }";
const RIGHT_PRODUCT: &[u8] = b"print(read_int() * read_int());";
const ROSTER: &str = "Öğrenci No;Adı;Soyadı
2021001;Ayşe;Işık
2021002;Ali;Can
2021003;Ali Can;Öz
2021004;Ece;Naz
2021005;Ece;Naz
2021006;=Cem;<b>Er
2021007;Oya;Tan
";

fn teacher() -> Home {
    let home = Home::new();
    home.write("tasks/product.rhai", PRODUCT);
    home.write("tasks/sum.rhai", SUM);
    home.write("list.csv", ROSTER);
    home
}

fn class_zip() -> Vec<u8> {
    let sum = RIGHT_SUM.as_bytes();
    let inner = zipped(&[("ödev/Sum.rhai", sum), ("ödev/soru2.rhai", RIGHT_PRODUCT)]);
    zipped(&[
        ("AYSE ISIK_2021002_assignsubmission_file_/sum.rhai.txt", sum),
        (
            "AYSE ISIK_2021002_assignsubmission_file_/product.rhai",
            b"loop {}",
        ),
        ("Ali Can Öz_12_assignsubmission_file_/hepsi.zip", &inner),
        (
            "Ali Can Öz_12_assignsubmission_file_/not.txt",
            b"Hocam, iyi geceler.",
        ),
        (
            "Ece Naz_13_assignsubmission_file_/sum.rhai",
            b"// 2021005\nread_int(); read_int(); print(42);",
        ),
        (
            "Ece Naz_13_assignsubmission_file_/product.rhai",
            RIGHT_PRODUCT,
        ),
        ("Ece Naz_14_assignsubmission_file_/sum.rhai", sum),
        (
            "Cem b Er_15_assignsubmission_file_/product.txt",
            b"print(\"<script>\");",
        ),
        (
            "Cem b Er_15_assignsubmission_file_/sum.rhai",
            b"// Oya Tan\nprint(read_int() + read_int());",
        ),
        ("Cem b Er_15_assignsubmission_file_/ödev.docx", b"PK"),
        ("Oya Tna_16_assignsubmission_file_/sum.rhai", sum),
        ("__MACOSX/._sum.rhai", b""),
    ])
}

const MARKS: &str = "2021001\tAyşe Işık\t0\t100\t50
2021002\tAli Can\t\t\t0
2021003\tAli Can Öz\t100\t100\t100
2021004\tEce Naz\t\t\t0
2021005\tEce Naz\t100\t25\t63
2021006\t=Cem <b>Er\t0\t100\t50
2021007\tOya Tan\t\t\t0
";

#[test]
fn moodles_zip_gives_each_student_a_line_and_each_doubt_a_note() {
    let home = teacher();
    home.write("class.zip", class_zip());
    let words = "mark tasks class.zip --roster list.csv -o m.csv -o m.html --feedback back";
    let ran = home.run(&words.split(' ').collect::<Vec<_>>());
    assert_eq!(
        (ran.status, ran.out.as_str()),
        (Some(0), MARKS),
        "{}",
        ran.err
    );
    let notes = [
        ("Naz_14", "perhaps: 2021004 Ece Naz, 2021005 Ece Naz"),
        ("Oya Tna", "not marked"),
        ("soru2", "counts for product"),
        ("not.txt", "not a script"),
        ("docx", "no script"),
        (
            "Er_15_assignsubmission_file_/sum",
            "someone else too: 2021007 Oya Tan",
        ),
    ];
    assert_eq!(ran.err.lines().count(), notes.len(), "{}", ran.err);
    let page = home.read("m.html");
    for (file, words) in notes {
        let tells = |line: &str| line.contains(file) && line.contains(words);
        assert!(
            ran.err.lines().any(tells) && page.lines().any(tells),
            "{file}: {}",
            ran.err
        );
    }
    assert!(page.contains("did not end within") && page.contains("everything"));
    assert!(!page.contains("Cem <b>") && !page.contains("<script>"));
    let table = home.read("m.csv");
    assert!(
        table.starts_with("\u{FEFF}Number;Name;product;sum;Mean\r\n2021001;Ayşe Işık;0;100;50\r\n")
    );
    assert!(table.contains("2021006;'=Cem"));

    assert_eq!(home.files("back").len(), 7);
    let own = home.read("back/2021005-Ece-Naz.html");
    assert!(own.contains("Hidden tests passed") && own.contains("0 / 1"));
    for secret in ["test_hidden", "7000", "secret", "Ayşe", "2021004"] {
        assert!(!own.contains(secret), "{secret}");
    }
    assert!(!home.read("back/2021006-Cem-b-Er.html").contains("2021007"));
}

#[test]
fn dropping_the_three_on_the_window_does_the_same() {
    for steps in [
        "drop class.zip | drop list.csv | drop tasks | settle",
        "drop tasks/sum.rhai | settle | drop tasks/product.rhai | settle | drop list.csv | settle | drop class.zip | settle",
        "drop list.csv | settle | drop class.zip | settle | drop tasks | settle",
    ] {
        let home = teacher();
        home.write("class.zip", class_zip());
        home.keys(steps, &[]).ok();
        let written = home.files("exports");
        assert_eq!(written.len(), 3, "{steps}");
        let table = home.read(&format!("exports/{}", written[2]));
        let rows = table.split_once("\r\n").unwrap().1.replace('\'', "");
        assert_eq!(rows.replace(';', "\t").replace('\r', ""), MARKS);
        let feedback = std::fs::read(home.path(&format!("exports/{}", written[1]))).unwrap();
        assert_eq!(unzipped(&feedback).len(), 7);
        assert!(home.files("scripts").is_empty());
    }
}

#[test]
fn marking_in_the_window_can_be_cancelled() {
    let home = teacher();
    home.write("class.zip", class_zip());
    home.keys(
        "drop class.zip | drop list.csv | drop tasks | wait 5 | key esc | settle",
        &[],
    )
    .ok();
    assert!(home.files("exports").is_empty());
}

#[test]
fn the_newest_file_counts_and_that_is_shown() {
    let home = teacher();
    home.write("in/2021001/sum.rhai", RIGHT_SUM);
    home.write("in/2021001/z_sum.rhai", "print(0);");
    home.age("in/2021001/z_sum.rhai", 60);
    home.write("in/Ali Can - sum.rhai", RIGHT_SUM);
    home.age("in/Ali Can - sum.rhai", 60);
    home.write("late/sum.txt", "/* Adı: Ali\nSoyadı: Can */ print(0);");
    home.write("late/2021007_Ece_Naz_sum.rhai", RIGHT_SUM);
    let ran = home.run(&[
        "mark",
        "tasks/sum.rhai",
        "in",
        "late",
        "--roster",
        "list.csv",
    ]);
    let marks: Vec<&str> = ran
        .out
        .lines()
        .map(|line| line.split('\t').nth(2).unwrap())
        .collect();
    assert_eq!(marks, ["100", "0", "", "", "", "", ""]);
    assert_eq!(
        ran.err.matches("a newer file counts").count(),
        2,
        "{}",
        ran.err
    );
    assert!(ran.err.contains("not certain whose"));
}

#[test]
fn a_bad_zip_gets_a_note_and_spoils_no_other() {
    let home = teacher();
    let sum = RIGHT_SUM.as_bytes();
    let nested = |depth: usize| {
        (0..depth).fold(zipped(&[("sum.rhai", sum)]), |zip, _| {
            zipped(&[("in.zip", &zip)])
        })
    };
    let blank = vec![b' '; 1 << 20];
    let names: Vec<String> = (0..70).map(|number| format!("{number}.txt")).collect();
    let bomb: Vec<(&str, &[u8])> = names
        .iter()
        .map(|name| (name.as_str(), &blank[..]))
        .collect();
    let zip = zipped(&[
        ("2021001.zip", &nested(1)),
        ("2021002.zip", &nested(2)),
        ("2021003.zip", &nested(0)[..40]),
        ("2021004.zip", &zipped(&bomb)),
        ("2021005/sum.rhai", &vec![b' '; 2 << 20]),
        ("../2021006/what? sum.rhai", sum),
    ]);
    home.write("class.zip", &zip);
    let ran = home.run(&[
        "mark",
        "tasks/sum.rhai",
        "class.zip",
        "--roster",
        "list.csv",
    ]);
    let marks: Vec<&str> = ran
        .out
        .lines()
        .map(|line| line.split('\t').nth(2).unwrap())
        .collect();
    assert_eq!(marks, ["100", "", "", "", "0", "100", ""], "{}", ran.err);
    for cause in ["only 3 deep", "damaged", "64 MB"] {
        assert!(ran.err.contains(cause), "{cause}: {}", ran.err);
    }
    home.write("cut.zip", &zip[..zip.len() / 2]);
    home.run(&["mark", "tasks", "cut.zip", "--roster", "list.csv"])
        .fails_with(1, "damaged");
}

#[test]
fn with_no_roster_each_folder_is_a_student() {
    let home = teacher();
    home.write("in/ece/sum.rhai", RIGHT_SUM);
    home.write("in/ali/product.rhai", RIGHT_PRODUCT);
    for _ in 0..2 {
        let words = [
            "mark",
            "tasks",
            "in",
            "-o",
            "in/m.csv",
            "-o",
            "in/m.html",
            "--feedback",
            "in/back",
        ];
        assert_eq!(
            home.run(&words).ok(),
            "\tali\t100\t\t50\n\tece\t\t100\t50\n"
        );
    }
    home.run(&[
        "mark", "tasks", "in", "--roster", "list.csv", "-o", "list.csv",
    ])
    .fails_with(1, "inputs");
}

#[test]
fn a_renamed_copy_is_found_and_a_start_or_a_short_answer_is_none() {
    let original = std::fs::read_to_string(in_repo("tests/data/homework/sort.rhai")).unwrap();
    let other = std::fs::read_to_string(in_repo("tests/data/homework/register.rhai")).unwrap();
    let own = "fn is_prime(n) { if n < 2 { return false; } let d = 2;
        while d * d <= n { if n % d == 0 { return false; } d += 1; } true }
        let limit = read_int(\"Up to? \"); let count = 0;
        for n in 2..=limit { if is_prime(n) { print(n); count += 1; } } print(\"Found: \" + count);";
    let copy = "// Hepsini ben yazdım\nlet sınır = read_int(\"Sınır: \");\nlet adet = 0;\n\
        for x in 2..=sınır {\n  if asal(x) { print(x);\n adet += 1; }\n}\nprint(\"Adet \" + adet);\n\
        fn asal(s) {\n if s < 2 { return false; } /* bölen */ let b = 2;\n\
        while (b * b) <= s { if s % b == 0 { return false; } b += 1; }\n true\n}";
    let home = Home::new();
    home.write(
        "task.rhai",
        format!("/*\n--- start\n{original}\n*/\nfn test_a() {{ run_answer(); }}"),
    );
    for (name, answer) in [
        ("a", own),
        ("b", copy),
        ("c", &other),
        ("d", RIGHT_SUM),
        ("e", RIGHT_SUM),
        ("f", ""),
    ] {
        home.write(&format!("in/{name}.rhai"), format!("{original}\n{answer}"));
    }
    let out = home
        .run(&["similar", "task.rhai", "in"])
        .ok()
        .replace('\\', "/");
    assert_eq!(out, "in/a.rhai\tin/b.rhai\t100\n");
    home.run(&["mark", "task.rhai", "in", "-o", "m.html"]).ok();
    let page = home.read("m.html");
    assert!(
        page.contains("100%: a, b")
            && page.contains("class=\"same\"")
            && page.contains("prove nothing")
    );
}

#[test]
fn a_folder_of_bots_plays_a_knock_out() {
    let home = Home::new();
    for number in 0..5 {
        home.write(
            &format!("bots/s{number}/bot.rhai"),
            "fn aim(view) { #{ angle: 90, speed: 1 } }",
        );
    }
    home.copy_in(in_repo("scripts/bots/hard.rhai"), "bots/best/bot.rhai");
    home.write("bots/s0/notes.rhai", "print(1);");
    let ran = home.run(&[
        "tournament",
        "bots",
        "--knockout",
        "--matches",
        "2",
        "-o",
        "t.html",
    ]);
    assert!(
        ran.out.starts_with("best\t") && ran.err.contains("no fn aim"),
        "{ran:?}"
    );
    let wins = ran
        .out
        .lines()
        .map(|line| line.split('\t').nth(1).unwrap().parse::<u32>().unwrap());
    assert_eq!((ran.out.lines().count(), wins.sum::<u32>()), (6, 10));
    assert!(home.read("t.html").contains("The final"));
    home.keys("drop bots | settle | key down 3 | key enter | settle", &[])
        .ok();
    assert!(
        home.read("exports/tournament.html")
            .contains("<td>best</td>")
    );
}

fn marks_of(home: &Home, tasks: &[&str]) -> Vec<String> {
    let ran = home.run(&[&["mark"], tasks, &["in", "--roster", "two.csv"]].concat());
    let marks = ran.out.lines().map(|line| line.split('\t').skip(2));
    marks.map(|row| row.collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn one_task_finds_its_answer_among_a_weeks_files_and_under_a_shorter_name() {
    let home = teacher();
    home.write("two.csv", "2021001;Oğuz Çelik\n2021002;Elif Nur Aydın\n");
    home.write(
        "in/Oğuz ÇELİK_1_assignsubmission_file_/soru1.rhai",
        RIGHT_SUM,
    );
    home.write(
        "in/Oğuz ÇELİK_1_assignsubmission_file_/soru2.rhai",
        "print(0);",
    );
    home.write("in/Elif AYDIN_2_assignsubmission_file_/a.rhai", RIGHT_SUM);
    assert_eq!(marks_of(&home, &["tasks/sum.rhai"]), ["100 100"; 2]);
    assert_eq!(
        marks_of(&home, &["tasks/sum.rhai", "envelope"]),
        ["100  50"; 2]
    );
}

#[test]
fn a_handouts_stock_task_is_marked_with_all_its_tests() {
    let home = Home::new();
    home.run(&["handout", "exam-average", "-o", "w.zip"]).ok();
    home.write("a.rhai", "print(0);");
    let [whole, handed] = ["exam-average", "w.zip"].map(|task| home.run(&["mark", task, "a.rhai"]));
    assert_eq!(whole.ok(), handed.ok());
}

#[test]
fn a_rule_with_no_function_named_covers_those_that_the_tests_call() {
    let home = Home::new();
    home.write(
        "t.rhai",
        "fn test_a() { expect_call(\"f\", [2], 1); }\nfn test_b() { expect_uses([\"for\"]); }",
    );
    home.write(
        "a/1.rhai",
        "fn f(n) { let s = 0; for i in 0..n { s += i; } s }",
    );
    home.write(
        "a/2.rhai",
        "fn f(n) { 1 }\nfn unused() { for i in 0..3 { print(i); } }",
    );
    let out = home.run(&["mark", "t.rhai", "a"]).ok();
    let passed: Vec<_> = out.lines().map(|line| line.split('\t').nth(1)).collect();
    assert_eq!(passed, [Some("2"), Some("1")]);
}
