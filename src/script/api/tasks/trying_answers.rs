//! What a task's tests call to try an answer.

use super::reading;
use crate::{
    base::{
        message::{Message, Text, message},
        problem::Problem,
        source::Source,
        text,
        value::Value,
    },
    gfx::Frame,
    lang::{self, syntax},
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, examination, function},
            matches::playing,
        },
        devices::{
            exam::{Cut, Examination, Transcript, alone},
            host::Host,
            protocol::{Ending, Feedback},
        },
        shared::Collection,
        values,
    },
};
use rhai::{Array, Dynamic};

const LONGEST_SHOWN: usize = 600;
/// What one run of the answer counts as for the task, so that no test can run it for ever.
const RUN_COST: usize = 50_000;

/// Fails the test, and says what was wanted.
fn miss<T>(host: &mut Host, wanted: impl Into<Message>) -> Result<T, Failure> {
    let wanted = wanted.into();
    examination(host)?.feedback.wanted = Some(wanted.clone());
    Err(wanted.into())
}

/// One value, or an array of them, each as `print` would show it.
fn texts(args: Arguments, index: usize) -> Vec<String> {
    match args.values.get(index).map(|value| value.items()) {
        None => Vec::new(),
        Some(None) => vec![args.text(index)],
        Some(Some(items)) => items
            .iter()
            .map(|item| values::shown(item, 1 << 20))
            .collect(),
    }
}

fn numbers(args: Arguments, index: usize) -> Result<Vec<f64>, Failure> {
    let read: Option<Vec<f64>> = texts(args, index)
        .iter()
        .map(|word| text::parse_number(word))
        .collect();
    read.ok_or_else(|| {
        args.wrong(
            index,
            Text(
                "a number, or an array of numbers",
                "bir sayı ya da sayı dizisi",
            ),
        )
    })
}

/// Notes how a run ended. An error is the test's to catch, but a run that hangs always fails it.
fn judge(examination: &mut Examination, transcript: &Transcript) -> Result<(), Failure> {
    let budget = examination.exam.budget;
    let problem = match (&transcript.ending, transcript.cut) {
        (Ending::Failed(problem), _) => problem.clone(),
        (_, Some(Cut::OverBudget)) => {
            examination.is_spoilt = true;
            Problem::from(message!(
                "the program did not end within {budget} operations",
                "program {budget} işlem içinde bitmedi"
            ))
            .with_hint(Some(message!(
                "a loop may never end",
                "bir döngü hiç bitmiyor olabilir"
            )))
        }
        _ => return Ok(()),
    };
    examination.feedback.problem = Some(problem.clone());
    Err(problem.into())
}

fn run(host: &mut Host, lines: &[String], seed: u64) -> Result<Transcript, Failure> {
    host.meter.spend(RUN_COST);
    let lang = host.environment.lang;
    let examination = examination(host)?;
    let transcript = examination
        .examiner
        .run(&examination.exam.answer, lines, seed);
    let still_asking = match transcript.cut {
        Some(Cut::NoInput) => lang.pick(
            " (and it waits for more input)",
            " (ve yeni bir girdi bekliyor)",
        ),
        _ => "",
    };
    if !examination.is_spoilt {
        examination.feedback = Feedback {
            input: (!lines.is_empty()).then(|| lines.join("\n")),
            came: Some(transcript.replies.concat() + still_asking),
            ..Feedback::default()
        };
    }
    judge(examination, &transcript)?;
    Ok(transcript)
}

fn run_with_seed(host: &mut Host, args: Arguments) -> Result<Vec<String>, Failure> {
    let seed = args.optional(1, Arguments::whole)?.unwrap_or(1);
    Ok(run(host, &texts(args, 0), seed as u64)?.replies)
}

/// What is printed after the last of the lines. A program that reads fewer has not answered.
fn last_reply(host: &mut Host, lines: &[String]) -> Result<String, Failure> {
    let replies = run(host, lines, 1)?.replies;
    let count = lines.len();
    if replies.len() <= count {
        return match count {
            1 => miss(
                host,
                Text("a program that reads one entry", "bir girdi okuyan program"),
            ),
            _ => miss(
                host,
                message!(
                    "a program that reads {count} entries",
                    "{count} girdi okuyan program"
                ),
            ),
        };
    }
    Ok(replies[count..].concat())
}

/// Runs one of the task's own programs.
fn run_own(
    host: &mut Host,
    program: Option<Source>,
    section: &str,
    lines: &[String],
) -> Result<Transcript, Failure> {
    let missing = || {
        message!(
            "the task has no '--- {section}'",
            "görevde '--- {section}' bölümü yok"
        )
    };
    let transcript = examination(host)?
        .examiner
        .run(&program.ok_or_else(missing)?, lines, 1);
    match transcript.ending {
        Ending::Failed(problem) => Err(problem.into()),
        _ => Ok(transcript),
    }
}

fn call_answer(host: &mut Host, args: Arguments) -> Result<Dynamic, Failure> {
    host.meter.spend(RUN_COST / 10);
    let name = args.text(0);
    let arguments = args.values[1].items().map(|items| items.to_vec());
    let arguments: Array = arguments.ok_or_else(|| args.wrong(1, Text("an array", "bir dizi")))?;
    let shown: Vec<String> = arguments
        .iter()
        .map(|value| values::quoted(value, LONGEST_SHOWN))
        .collect();
    let examination = examination(host)?;
    let (result, transcript) =
        examination
            .examiner
            .call(&examination.exam.answer, &name, arguments);
    if !examination.is_spoilt {
        examination.feedback = Feedback {
            input: Some(format!("{name}({})", shown.join(", "))),
            came: result
                .as_ref()
                .map(|result| values::quoted(result, LONGEST_SHOWN)),
            ..Feedback::default()
        };
    }
    judge(examination, &transcript)?;
    result.ok_or_else(|| {
        let why = match transcript.cut {
            Some(_) => message!(
                "{name} asked for input; it should work with its parameters alone",
                "{name} giriş bekledi; oysa yalnızca parametreleriyle çalışmalı"
            ),
            None => message!(
                "{name} ended the program, and gave nothing back",
                "{name} değer döndürmeden programı bitirdi"
            ),
        };
        examination.is_spoilt = true;
        examination.feedback.problem = Some(why.clone().into());
        why.into()
    })
}

fn expect_numbers(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let lines = texts(args, 0);
    let typed = reading::numbers_in(&lines.join(" "), true);
    let wanted = numbers(args, 1)?;
    let reply = last_reply(host, &lines)?;
    if reading::shows_numbers(&reply, &typed, &wanted, &numbers(args, 2)?) {
        return Ok(());
    }
    let shown: Vec<String> = wanted
        .iter()
        .map(|number| ((number * 100.0).round() / 100.0).to_string())
        .collect();
    let shown = shown.join("  ");
    match wanted.len() {
        1 => miss(host, message!("the number {shown}", "{shown} sayısı")),
        _ => miss(
            host,
            message!(
                "these numbers, in this order: {shown}",
                "sırasıyla şu sayılar: {shown}"
            ),
        ),
    }
}

fn expect_words(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let reply = last_reply(host, &texts(args, 0))?;
    let wanted = texts(args, 1);
    let has_any = |list: &[String]| list.iter().any(|words| reading::has_words(&reply, words));
    let (Some(en), Some(tr)) = (wanted.first(), wanted.last()) else {
        return Err(args.wrong(
            1,
            Text(
                "a text, or an array of texts",
                "bir metin ya da metin dizisi",
            ),
        ));
    };
    let mut unwanted = texts(args, 2).into_iter();
    match unwanted.find(|words| reading::has_words(&reply, words)) {
        None if has_any(&wanted) => Ok(()),
        None => miss(host, message!("\"{en}\"", "\"{tr}\"")),
        Some(other) => miss(
            host,
            message!(
                "\"{en}\", and not \"{other}\"",
                "\"{other}\" değil, \"{tr}\""
            ),
        ),
    }
}

fn expect_picture(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let lines = texts(args, 0);
    let solution = examination(host)?.exam.solution.clone();
    let wanted: Frame = run_own(host, solution, "solution", &lines)?.frame;
    let came = run(host, &lines, 1)?.frame;
    let count = wanted.differences(&came).len();
    if count == 0 {
        return Ok(());
    }
    let differs = message!(
        "a picture that differs in {count} pixels",
        "{count} pikseli farklı bir resim"
    );
    let lang = host.environment.lang;
    let feedback = &mut examination(host)?.feedback;
    feedback.came = Some(differs.get(lang).into());
    feedback.pictures = Some(Box::new([wanted, came]));
    miss(host, Text("the task's picture", "görevdeki resim"))
}

/// Names the first line that differs, and does not give it away.
fn expect_foretold(host: &mut Host) -> Result<(), Failure> {
    let exam = examination(host)?.exam.clone();
    let printed = run_own(host, exam.foretold, "foretell", &[])?
        .replies
        .concat();
    let lines = |words: &str| -> Vec<String> {
        let tidy = words
            .lines()
            .map(|line| line.split_whitespace().collect::<Vec<&str>>().join(" "));
        tidy.filter(|line| !line.is_empty()).collect()
    };
    let [real, told] = [lines(&printed), lines(&exam.answer.text)];
    let Some(index) =
        (0..real.len().max(told.len())).find(|&index| real.get(index) != told.get(index))
    else {
        return Ok(());
    };
    examination(host)?.feedback.came = told.get(index).cloned();
    let line = index + 1;
    miss(
        host,
        match (real.get(index), told.get(index)) {
            (None, _) => message!(
                "no line {line}: the program ends before it",
                "{line}. satır olmamalı: program ondan önce biter"
            ),
            (_, None) => message!(
                "more: the program prints a line {line}",
                "{line}. satır: program yazmayı sürdürür"
            ),
            _ => message!(
                "something else on line {line}",
                "{line}. satırda başka bir şey"
            ),
        },
    )
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "run_answer([lines], [seed])",
        "Runs the answer, types these lines at its questions, and gives all that it printed.",
        "Yanıtı çalıştırır, sorularına bu satırları yazar ve ekrana yazdıklarının tamamını verir.",
        "fn test_sum() { assert(\"42\" in run_answer([\"40\", \"2\"])); }",
        |host, args| run_with_seed(host, args)?.concat()
    ),
    function!(
        "answer_replies(lines, [seed])",
        "The same, as an array: what it printed before the first entry, and then after each.",
        "Aynısını dizi olarak verir: ilk girişten önce ve her girişten sonra yazılanlar.",
        "fn test_asks() { assert_eq(answer_replies([1, 2]).len(), 3); }",
        |host, args| run_with_seed(host, args)?
            .into_iter()
            .map(Dynamic::from)
            .collect::<Array>()
    ),
    function!(
        "call_answer(name, arguments)",
        "Calls a function of the answer, as answer::name(…) does. Of its top level, only \
         constants and imports run.",
        "answer::ad(…) gibi, yanıtın bir fonksiyonunu çağırır. En dış düzeyden yalnızca sabitler \
         ve import satırları çalışır.",
        "fn test_sum() { assert_eq(call_answer(\"topla\", [2, 3]), 5); }",
        |host, args| call_answer(host, args)?
    ),
    function!(
        "expect_numbers(lines, wanted, [unwanted])",
        "Fails unless, after the last line, the answer prints the wanted numbers in order, to two \
         places, and no unwanted one. Its wording is free.",
        "Yanıt son girişten sonra istenen sayıları sırasıyla (iki ondalık doğrulukla) yazmıyorsa \
         ya da istenmeyen birini yazıyorsa test kalır. Sözcükler serbesttir.",
        "fn test_sum() { expect_numbers([40, 2], 42); }",
        |host, args| expect_numbers(host, args)?
    ),
    function!(
        "expect_words(lines, wanted, [unwanted])",
        "Fails unless, after the last line, the answer prints one of the wanted texts and no \
         unwanted one. List the English first and the Turkish last.",
        "Yanıt son girişten sonra istenen metinlerden birini yazmıyorsa ya da istenmeyen birini \
         yazıyorsa test kalır. İngilizcesini başa, Türkçesini sona yazın.",
        "fn test_even() { expect_words([4], [\"even\", \"çift\"], [\"odd\", \"tek\"]); }",
        |host, args| expect_words(host, args)?
    ),
    function!(
        "expect_picture([lines])",
        "Fails unless the answer draws what the task's solution draws, to within a pixel. Printed \
         text is no part of it.",
        "Yanıt, görevin çözümüyle bir piksel payla aynı resmi çizmiyorsa test kalır. Yazdırılan \
         metin resimden sayılmaz.",
        "fn test_flag() { expect_picture(); }",
        |host, args| expect_picture(host, args)?
    ),
    function!(
        "expect_foretold()",
        "Fails unless the answer is, line for line, what the task's program prints.",
        "Yanıt, görevdeki programın çıktısıyla satır satır aynı değilse test kalır.",
        "fn test_output() { expect_foretold(); }",
        |host, _| expect_foretold(host)?
    ),
    function!(
        "expect(condition, wanted, [came])",
        "Fails unless the condition is true, and tells the student what was wanted, beside the \
         latest input and output.",
        "Koşul doğru değilse test kalır; öğrenciye son giriş ve çıktıyla birlikte ne istendiğini \
         söyler.",
        "fn test_loop() { expect(answer_uses(\"for\") > 0, \"a for loop\"); }",
        |host, args| if args.values[0].as_bool() != Ok(true) {
            let feedback = &mut examination(host)?.feedback;
            feedback.came = args.has(2).then(|| args.text(2)).or(feedback.came.take());
            miss::<()>(host, Message::verbatim(args.text(1)))?;
        }
    ),
    function!(
        "answer_uses(word)",
        "Gives how often a keyword, a name or a sign stands in the answer's code.",
        "Bir anahtar sözcüğün, adın ya da işaretin yanıtın kodunda kaç kez geçtiğini verir.",
        "fn test_short() { assert(answer_uses(\"print\") < 3); }",
        |host, args| {
            let wanted = args.text(0);
            let code = &examination(host)?.exam.answer.text;
            let tokens = syntax::tokens(code, Default::default());
            tokens
                .filter(|token| code[token.range.clone()] == wanted)
                .count()
        }
    ),
    function!(
        "answer_has(name)",
        "Tells whether the answer has a function of this name.",
        "Yanıtta bu adda bir fonksiyon olup olmadığını söyler.",
        "fn test_function() { assert(answer_has(\"area\") || answer_has(\"alan\")); }",
        |host, args| { lang::parse(&examination(host)?.exam.answer).defines(0, &args.text(0)) }
    ),
    function!(
        "give_file(name, text)",
        "Gives the answer a .txt or .csv file to read, for the rest of this test.",
        "Yanıta, bu test bitene kadar okuyabileceği bir .txt ya da .csv dosyası verir.",
        "fn test_file() { give_file(\"a.txt\", \"3\\n4\"); expect_numbers([], 7); }",
        |host, args| {
            let Examination { exam, examiner, .. } = examination(host)?;
            let home = examiner.home();
            home.data().write_text_file(
                &alone(&exam.answer, home),
                &args.text(0),
                &args.text(1),
                &mut Default::default(),
            )?
        }
    ),
    function!(
        "answer_file(name)",
        "Gives the text of a file that the answer wrote in this test, or ().",
        "Yanıtın bu testte yazdığı dosyanın metnini, yoksa () verir.",
        "fn test_file() { run_answer(); assert(answer_file(\"a.txt\") != ()); }",
        |host, args| {
            let Examination { exam, examiner, .. } = examination(host)?;
            let home = examiner.home();
            let path = home
                .data()
                .find_text_file(&alone(&exam.answer, home), &args.text(0));
            path.and_then(|path| home.data().read_text_file(&path))
                .map_or(Value::Unit, Value::Text)
        }
    ),
    function!(
        "answer_wins(bot, matches)",
        "Lets the answer play duels as a bot against another, and gives how many it won.",
        "Yanıtı bot olarak başka bir botla düello ettirir; kaçını kazandığını verir.",
        "fn test_wins() { assert(answer_wins(\"easy\", 20) > 10); }",
        |host, args| playing::answer_wins(host, args)?
    ),
    function!(
        "answer_battle(seed, [options])",
        "Starts a battle as new_battle does, with the answer as the weapon in the first player's \
         hand.",
        "new_battle gibi bir savaş başlatır; ilk oyuncunun elindeki silah yanıttır.",
        "fn test_throw() { answer_battle(1).fire(60, 40); }",
        |host, args| playing::answer_battle(host, args)?
    ),
    function!(
        "numbers_in(text)",
        "Gives the numbers that stand in a text, with either decimal mark.",
        "Metinde geçen sayıları verir; ondalık işareti nokta da virgül de olabilir.",
        "print(numbers_in(\"3,5 + 2 = 5.5\"));",
        |host, args| {
            let words = args.text(0);
            host.meter.afford(words.len() * size_of::<Dynamic>())?;
            host.meter.spend(words.len() / 8);
            let plain = |number: f64| {
                if number.fract() == 0.0 && number.abs() < 1e15 {
                    Dynamic::from_int(number as i64)
                } else {
                    number.into()
                }
            };
            reading::numbers_in(&words, true)
                .into_iter()
                .map(plain)
                .collect::<Array>()
        }
    ),
    function!(
        "has_words(text, wanted)",
        "Tells whether a text has these words, or any of an array of such, whole and in any \
         letter case.",
        "Metinde bu sözcüklerin ya da dizidekilerden birinin, büyük küçük harfe bakmadan tam \
         olarak geçip geçmediğini söyler.",
        "print(has_words(\"Sayı ÇİFT.\", [\"even\", \"çift\"]));",
        |host, args| {
            let words = args.text(0);
            let wanted = texts(args, 1);
            host.meter.spend(words.len() * wanted.len() / 8);
            wanted
                .iter()
                .any(|wanted| reading::has_words(&words, wanted))
        }
    ),
];
