use super::{
    numbers::{self, Wanted},
    words::{Statement, Verdict},
    *,
};
use crate::base::message::Lang;

/// The texts have `|` between them.
#[track_caller]
fn check_numbers(typed: &[f64], wanted: &[f64], passing: &str, failing: &str) {
    let wanted = Wanted {
        numbers: wanted,
        unwanted: &[],
        typed,
        harmless: &[],
        may_echo: false,
        lang: Lang::En,
    };
    for (texts, must_pass) in [(passing, true), (failing, false)] {
        for text in texts.split('|') {
            let verdict = numbers::judge(text, &wanted);
            let passes = matches!(verdict, numbers::Verdict::Shows { .. });
            assert_eq!(passes, must_pass, "{text}: {verdict:?}");
        }
    }
}

#[track_caller]
fn check_words(wanted: &str, rivals: &str, passing: &str, failing: &str) {
    let list = |words: &str| Vec::from_iter(words.split_terminator('|').map(String::from));
    let (wanted, rivals) = (list(wanted), list(rivals));
    for (texts, must_pass) in [(passing, true), (failing, false)] {
        for text in texts.split('|') {
            let verdict = Statement::new(text, Lang::En).judge(&wanted, &rivals);
            assert_eq!(verdict == Verdict::Says, must_pass, "{text}: {verdict:?}");
        }
    }
}

#[test]
fn numbers_are_found_however_they_are_written() {
    assert_eq!(
        numbers_in("Ortalama: 3,5. A-1 için -2.25; 1,2,3 ve 4-5."),
        [3.5, 1.0, -2.25, 1.0, 2.0, 3.0, 4.0, 5.0]
    );
    check_numbers(&[], &[10080.0], "10.080 dakika|10,080|10080,00", "10.08");
}

#[test]
fn one_number_is_the_result() {
    check_numbers(
        &[40.0, 2.0],
        &[42.0],
        "42|42.0|40 + 2 = 42|42 = 40 + 2|Toplam42|Toplam: 42'dir.|40 ile 2'nin toplamı 42'ye eşit|\
         1. sonuç: 42|2 sayının toplamı 42|Sum: 42\nPress 0 to exit|Sum: 42\nAverage: 21|\
         Toplam: 42 çıkmak için 0'a basın|Sum: 42, again (1/0)?|38 değil, 42|It is 42, not 38|\
         Toplam 42, 3 saniye sürdü|Ortalama not 42|Not: 42|*** 42 ***|40\n2\n42|Sum: 42\n42|\
         So far: 40\nSum: 42|42 TL (KDV: 8)|Öğrenci no 42",
        "38|-42|420|42,5|42 değil|Toplam 42 değil, 38|not 42|The sum isn't 42|38 (not 42)|\
         41 42 43|41, 42|42 and 38|42 or 38|42 ya da 38|maybe 42|42\n38|Sum: 42\nSum: 0|\
         Sum: 42 Sum: 0|42\nSum: 0|Step: 42\nSum: 0|Toplam: 42\nSonuç: 0|Is it 42? No, 38|\
         42 - 4 = 38|42: 38|Enter 42|(41) (42)|a 1 b 2 c 3 d 42 e 5 f 6 g 7",
    );
    check_numbers(
        &[4.0],
        &[10.0],
        "4 10|1+2+3+4 = 10|The sum of 1 to 4 is 10|10 is the sum of 1 to 4|1\n3\n6\n10|\
         1'den 4'e kadar toplam 10|1 ile 4 arası toplam 10|Sum: 10\nn: 4",
        "10 5050 1|10\n5050\n1|10 4",
    );
    check_numbers(
        &[1.0],
        &[1.0],
        "1|1 1|1 için toplam 1",
        "1 için toplam 0|n: 1\nSum: 0|10 5050 1|1'den 1'e toplam: 0",
    );
}

#[test]
fn an_echo_is_no_result() {
    check_numbers(
        &[3.0, 9.0, 4.0],
        &[9.0],
        "9|Of 3, 9 and 4, 9 is the largest|9 is larger than 3|9, 4'ten büyüktür",
        "3 9 4|3 9|Of 3, 9 and 4, 4 is the largest|19|9,5",
    );
}

#[test]
fn a_sentence_may_hold_the_working_and_a_second_fact() {
    check_numbers(
        &[50.0, 80.0],
        &[68.0],
        "Ortalama: 68.0 / 100|68.0 >= 50, geçti|100 üzerinden 68|68 out of 100|68 > 60",
        "68 / 69|70 >= 68, geçti",
    );
    check_numbers(&[100.0], &[7.0], "After 7 hours there are 128 cells", "128");
    check_numbers(
        &[7.0],
        &[7.0, 14.0],
        "1 kere 7 7 eder\n2 kere 7 14 eder",
        "7",
    );
}

#[test]
fn a_result_may_equal_what_was_typed_where_other_tests_catch_an_echo() {
    let passes = |text: &str, typed: &[f64], wanted: f64| {
        let wanted = Wanted {
            numbers: &[wanted],
            unwanted: &[],
            typed,
            harmless: &[],
            may_echo: true,
            lang: Lang::En,
        };
        matches!(
            numbers::judge(text, &wanted),
            numbers::Verdict::Shows { .. }
        )
    };
    assert!(passes("1 bilet için 35 lira", &[1.0, 35.0], 35.0));
    assert!(passes(
        "The average of 1.0 and 1.0 is 1.0",
        &[1.0, 1.0],
        1.0
    ));
    assert!(!passes("1 x 35 = 36", &[1.0, 35.0], 35.0));
    assert!(!passes("1 bilet, 35 lira, toplam 36", &[1.0, 35.0], 35.0));
}

#[test]
fn a_list_has_nothing_added() {
    check_numbers(
        &[6.0],
        &[1.0, 2.0, 3.0, 6.0],
        "1 2 3 6|1,2,3,6|[1, 2, 3, 6]|1\n2\n3\n6|6'nın bölenleri: 1-2-3-6|1 2 3 6\nAdet: 4|\
         1. bölen: 1\n2. bölen: 2\n3. bölen: 3\n4. bölen: 6|1, 2, 3 ve 6|1, 2, 3, 6,\n4 divisors in all|\
         1, 6 sayısını böler\n2, 6 sayısını böler\n3, 6 sayısını böler\n6, 6 sayısını böler",
        "1 2 3 4 5 6|0 1 2 3 6|0\n1\n2\n3\n6|1\n2\n3\n4\n6|1 2 3|6 3 2 1|1 2 2 3 6|1 2 3 6 7",
    );
    check_numbers(
        &[3.0, 1.0, 2.0],
        &[1.0, 2.0, 3.0],
        "1 2 3|Önce: 3 1 2\nSonra: 1 2 3",
        "3 1 2|3 1 2\n1 3 2",
    );
    check_numbers(
        &[1.0, 42.0],
        &[42.0, 42.0],
        "Of the 1 numbers, the least is 42 and the greatest is 42.",
        "1 42",
    );
    check_numbers(
        &[135.0],
        &[2.0, 15.0],
        "2:15|2 dk 15 sn|135 saniye = 2 dakika 15 saniye|2 dakika, kalan saniye: 15",
        "15 2",
    );
    check_numbers(
        &[7.0],
        &[7.0, 14.0],
        "7 x 1 = 7\n7 x 2 = 14|7x1=7\n7x2=14|1: 7\n2: 14",
        "7 x 0 = 0\n7 x 1 = 7\n7 x 2 = 14|7\n14\n21",
    );
}

#[test]
fn a_word_counts_where_it_is_stated() {
    check_words(
        "even|çift",
        "odd|tek",
        "Sayı ÇİFT.|cift|4 çifttir|Bu bir çift sayıdır|tek değil, çift|tek değil çift|\
         Çifttir tek değildir|even, not odd|It isn't odd but even|Tek mi çift mi: çift|\
         Even or odd? even|Tek-çift denetimi\nçift|çift. Tekrar?|çift, tekrar oynar mısın?|\
         even\nPlease enter an odd number|Even: yes",
        "tek|çift değil|çift bir sayı değildir|not even|4 is not an even number|it isn't even|\
         tek çift|çift\ntek|tek\nçift|even or odd|tek/çift|çift ya da tek|Çift mi?|çift: hayır|\
         evening|çiftlik|tek. Çift bir sayı girin",
    );
    check_words("çift", "", "çift", "tek veya çift|çift değil|belki çift");
    check_words(
        "geçersiz",
        "geçerli",
        "geçersiz! Lütfen geçerli bir saat girin.|Geçersizdir|Girdiğiniz not geçersiz",
        "geçerli|geçersiz değil",
    );
    check_words(
        "geçerli",
        "",
        "Not geçerli",
        "geçersiz! Geçerli bir saat girin.",
    );
    check_words(
        "küçük",
        "büyük",
        "Daha küçük bir sayı girin|Olmadı! Daha küçüğü|Yanlış. Daha küçük bir sayı giriniz.",
        "Daha büyük bir sayı girin",
    );
}

#[test]
fn a_denial_may_be_the_wanted_result() {
    let denials = "asal değil|7 asal sayı değildir|It is not a prime";
    check_words(
        "not prime|asal değil",
        "prime|asal",
        denials,
        "asaldır|prime",
    );
    check_words("prime|asal", "not prime|asal değil", "asaldır", denials);
    check_words("yok", "var", "Yok|Listede yok|Aranan sayı yoktur", "var");
    check_words("no", "yes", "No|Prime: no|No it is not", "yes|note");
}

#[test]
fn a_suffix_makes_no_other_word() {
    check_words(
        "Pazar",
        "",
        "pazardır|Pazar'dır|Bugün günlerden PAZAR",
        "Pazartesi",
    );
    check_words("Cuma", "", "Cumadır|cumaya", "Cumartesi");
    check_words("geçti", "", "Geçtiniz|geçtin|geçtiler", "geçmedi");
    check_words("Hello, world!", "", "hello world", "hello|world hello");
    check_words("*", "", "a * b", "a b");
    assert!(has_words("Sayı ÇİFT.", "cift") && !has_words("Tekrar?", "tek"));
}

#[test]
fn a_pattern_may_stand_anywhere_under_any_heading() {
    let pattern = [" *".to_owned(), "***".to_owned()];
    assert_eq!(rows_like("Üçgen:\n    * \n   ***\n", &pattern), pattern);
    assert_ne!(rows_like("*\n***\n", &pattern), pattern);
}
