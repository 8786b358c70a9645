//! The table of what a task's tests call.

use super::{
    calls, fresh_inputs, pictures,
    reading::{self, words::Statement},
    results, rules,
    solution::defined_name,
    traces,
    trials::{self, for_answer, miss, numbers, texts},
};
use crate::{
    base::{
        message::{Message, Text},
        value::Value,
    },
    lang::syntax,
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, examination, function},
            matches::playing,
        },
        devices::{
            exam::{Examination, alone},
            host::Host,
        },
    },
};
use rhai::{Array, Dynamic};

fn seed(args: Arguments) -> Result<u64, Failure> {
    Ok(args.optional(1, Arguments::whole)?.unwrap_or(1) as u64)
}

fn run_with_seed(host: &mut Host, args: Arguments) -> Result<Vec<String>, Failure> {
    Ok(trials::run(host, &texts(args, 0), seed(args)?)?.replies)
}

fn some_texts(args: Arguments, index: usize) -> Result<Vec<String>, Failure> {
    let wanted = Text(
        "a text, or an array of texts",
        "bir metin ya da metin dizisi",
    );
    let texts = Some(texts(args, index)).filter(|texts| !texts.is_empty());
    texts.ok_or_else(|| args.wrong(index, wanted))
}

/// The rest of the table only reads a text, and any script may use it.
pub fn needs_answer(name: &str) -> bool {
    let is_ours = FUNCTIONS.iter().any(|function| function.name() == name);
    is_ours && !matches!(name, "numbers_in" | "has_words" | "says")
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
        "answer_result(lines, [seed])",
        "Gives what the answer shows after the last line, without its prompts.",
        "Yanıtın son girişten sonra gösterdiklerini, soru metinleri olmadan verir.",
        "fn test_greets() { assert(answer_result([\"Ada\"]) != \"\"); }",
        |host, args| trials::result(host, &texts(args, 0), seed(args)?)?
    ),
    function!(
        "call_answer(name, arguments)",
        "Calls a function of the answer, as answer::name(…) does. Of its top level, only what \
         prepares the globals runs. The name may be an array: the English one, then the Turkish.",
        "answer::ad(…) gibi, yanıtın bir fonksiyonunu çağırır. En dış düzeyden yalnızca genel \
         değişkenleri hazırlayan satırlar çalışır. Ad bir dizi de olabilir: önce İngilizcesi, \
         sonra Türkçesi.",
        "fn test_sum() { assert_eq(call_answer(\"topla\", [2, 3]), 5); }",
        |host, args| {
            let call = calls::asked_call(host, args)?;
            trials::call(host, call)?.0
        }
    ),
    function!(
        "expect_call(name, arguments, wanted)",
        "Fails unless that call returns the wanted value.",
        "Bu çağrı istenen değeri döndürmüyorsa test kalır.",
        "fn test_sum() { expect_call([\"add\", \"topla\"], [2, 3], 5); }",
        |host, args| {
            let call = calls::asked_call(host, args)?;
            calls::expect_value(host, call, args.values[2])?
        }
    ),
    function!(
        "expect_numbers(lines, wanted, [unwanted])",
        "Fails unless, after the last line, the answer gives the wanted numbers as its result: in \
         order, to two places, and with no unwanted one. Its wording is free.",
        "Yanıt son girişten sonra istenen sayıları sonuç olarak sırasıyla (iki ondalık doğrulukla) \
         vermiyorsa ya da istenmeyen birini yazıyorsa test kalır. Sözcükler serbesttir.",
        "fn test_sum() { expect_numbers([40, 2], 42); }",
        |host, args| {
            let (wanted, unwanted) = (numbers(args, 1)?, numbers(args, 2)?);
            results::expect_numbers(host, &texts(args, 0), &wanted, &unwanted)?;
        }
    ),
    function!(
        "expect_words(lines, wanted, [unwanted])",
        "Fails unless, after the last line, the answer states one of the wanted texts, and none \
         that is unwanted or that other tests want. List the English first and the Turkish last.",
        "Yanıt son girişten sonra istenen metinlerden birini söylemiyorsa, istenmeyen ya da başka \
         testlerin beklediği birini söylüyorsa test kalır. İngilizcesini başa, Türkçesini sona yazın.",
        "fn test_even() { expect_words([4], [\"even\", \"çift\"]); }",
        |host, args| {
            results::expect_words(
                host,
                &texts(args, 0),
                &some_texts(args, 1)?,
                &texts(args, 2),
            )?
        }
    ),
    function!(
        "expect_lines(lines, wanted)",
        "Fails unless each wanted item has a line of its own. Numbers may have words beside them. \
         Texts are the rows of a pattern, and must match sign for sign.",
        "İstenen her öğe ayrı bir satırda değilse test kalır. Sayıların yanında sözcük olabilir. \
         Metinler bir desenin satırlarıdır; birebir tutmalıdır.",
        "fn test_stars() { expect_lines([2], [\"*\", \"**\"]); }",
        |host, args| results::expect_lines(host, &texts(args, 0), &some_texts(args, 1)?)?
    ),
    function!(
        "try_inputs(lines)",
        "Fails unless the answer gives the solution's result for these lines. A range stands for \
         its ends, and for fresh numbers between them.",
        "Yanıt bu girdilerde çözümle aynı sonucu vermiyorsa test kalır. Aralık yazılırsa uçları ve \
         aradan rastgele seçilen sayılar denenir.",
        "fn test_any() { try_inputs([0..=23, 0..=59]); }",
        |host, args| fresh_inputs::try_inputs(host, args)?
    ),
    function!(
        "try_calls(name, arguments)",
        "The same for a function. A range may stand inside an array or a map too.",
        "Aynısını bir fonksiyon için yapar. Aralık, dizinin ya da haritanın içinde de olabilir.",
        "fn test_any() { try_calls(\"largest\", [array_of(30, -99..=99)]); }",
        |host, args| fresh_inputs::try_calls(host, args)?
    ),
    function!(
        "expect_uses(features, [function])",
        "Fails unless the program, or the named function with all that it calls, uses one of these \
         keywords, operators or built-in functions.",
        "Program ya da adı verilen fonksiyon (çağırdıklarıyla birlikte) bu anahtar sözcüklerden, \
         işleçlerden ya da hazır fonksiyonlardan hiçbirini kullanmıyorsa test kalır.",
        "fn test_loop() { expect_uses([\"for\", \"while\"]); }",
        |host, args| rules::expect_uses(host, args)?
    ),
    function!(
        "expect_avoids(features, [function])",
        "Fails if it uses any of them.",
        "Bunlardan herhangi birini kullanıyorsa test kalır.",
        "fn test_by_hand() { expect_avoids([\"max\", \"sort\"], \"largest\"); }",
        |host, args| rules::expect_avoids(host, args)?
    ),
    function!(
        "expect_recursion(name, arguments)",
        "Fails unless that call really recurses. Choose arguments that go ten calls deep or more.",
        "Bu çağrıda gerçekten özyineleme olmuyorsa test kalır. En az on çağrı derine inen \
         değerler seçin.",
        "fn test_calls_itself() { expect_recursion(\"factorial\", [15]); }",
        |host, args| rules::expect_recursion(host, args)?
    ),
    function!(
        "expect_silent(name, arguments)",
        "Fails if that call prints anything.",
        "Bu çağrı ekrana bir şey yazıyorsa test kalır.",
        "fn test_quiet() { expect_silent(\"larger\", [3, 9]); }",
        |host, args| rules::expect_silent(host, args)?
    ),
    function!(
        "answer_steps(name, arguments)",
        "Gives the number of operations that the call takes.",
        "Çağrının kaç işlem sürdüğünü verir.",
        "fn test_quick() { assert(answer_steps(\"is_prime\", [999983]) < 50000); }",
        |host, args| {
            let call = calls::asked_call(host, args)?;
            trials::call(host, call)?.1.operations as i64
        }
    ),
    function!(
        "expect_picture([lines])",
        "Fails unless the answer draws what the task's solution draws, to within a pixel. Printed \
         text is no part of it.",
        "Yanıt, görevin çözümüyle bir piksel payla aynı resmi çizmiyorsa test kalır. Yazdırılan \
         metin resimden sayılmaz.",
        "fn test_flag() { expect_picture(); }",
        |host, args| pictures::expect_picture(host, &texts(args, 0))?
    ),
    function!(
        "expect_foretold()",
        "Fails unless the answer is, line for line, what the task's program prints.",
        "Yanıt, görevdeki programın çıktısıyla satır satır aynı değilse test kalır.",
        "fn test_output() { expect_foretold(); }",
        |host, _| pictures::expect_foretold(host)?
    ),
    function!(
        "expect_trace([columns])",
        "Fails unless the answer is the trace table of the task's program. Its columns are the \
         line, these variables or expressions, and the output.",
        "Yanıt, görevdeki programın izleme tablosu değilse test kalır. Tablonun sütunları satır \
         numarası, verilen değişkenler ya da ifadeler ve çıktıdır.",
        "fn test_table() { expect_trace([\"i\", \"sum\"]); }",
        |host, args| traces::expect_trace(host, &texts(args, 0))?
    ),
    function!(
        "expect(condition, wanted, [came])",
        "Fails unless the condition is true, and tells the student what was wanted, beside the \
         latest input and output.",
        "Koşul doğru değilse test kalır; öğrenciye son giriş ve çıktıyla birlikte ne istendiğini \
         söyler.",
        "fn test_loop() { expect(answer_uses(\"for\") > 0, \"a for loop\"); }",
        |host, args| if args.values[0].as_bool() != Ok(true) {
            let feedback = &mut examination(host)?.test.feedback;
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
        |host, args| defined_name(&examination(host)?.answer_tree, &texts(args, 0)).is_some()
    ),
    function!(
        "give_file(name, text)",
        "Gives the answer a .txt or .csv file to read, for the rest of this test.",
        "Yanıta, bu test bitene kadar okuyabileceği bir .txt ya da .csv dosyası verir.",
        "fn test_file() { give_file(\"a.txt\", \"3\\n4\"); expect_numbers([], 7); }",
        |host, args| {
            let Examination { exam, test, .. } = examination(host)?;
            let home = &test.home;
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
            let Examination { exam, test, .. } = for_answer(host)?;
            let home = &test.home;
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
            host.meter.afford(words.len() * 64)?;
            host.meter.spend(words.len() / 8);
            let plain = |number: f64| {
                if number.fract() == 0.0 && number.abs() < 1e15 {
                    Dynamic::from_int(number as i64)
                } else {
                    number.into()
                }
            };
            reading::numbers_in(&words)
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
    function!(
        "says(text, wanted)",
        "The same, but a Turkish suffix may follow them, and a question, a request or a denial \
         does not count.",
        "Aynısını yapar; ancak sözcükler ek alabilir, soru, rica ve olumsuz cümleler sayılmaz.",
        "print(says(\"Tek değil, çifttir.\", \"çift\"));",
        |host, args| {
            let (words, wanted) = (args.text(0), texts(args, 1));
            host.meter.afford(words.len() * 128)?;
            host.meter.spend(words.len() * wanted.len());
            let statement = Statement::new(&words, host.environment.lang);
            wanted.iter().any(|wanted| statement.says(wanted))
        }
    ),
];
