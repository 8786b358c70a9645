//! The commands and options, with their help in both languages.

use crate::{
    base::{
        message::{Lang, Text, message},
        text,
    },
    lang::translate::Target,
    script::TEST_BUDGET,
    storage::files::outputs,
    ui::sharing::charting::Format,
};
use clap::{Args, Parser, Subcommand, builder::TypedValueParser};
use std::{ffi::OsString, path::PathBuf, sync::OnceLock};

/// clap builds its help from expressions that can take no argument.
static HELP_LANG: OnceLock<Lang> = OnceLock::new();

pub fn help_lang() -> Lang {
    HELP_LANG.get().copied().unwrap_or_default()
}

fn say(english: &'static str, turkish: &'static str) -> &'static str {
    help_lang().pick(english, turkish)
}

const MODS_HELP: Text = Text(
    "A mod's name or path. Several stack, in their order",
    "Bir modun adı ya da yolu. Birkaç mod, yazıldığı sırayla üst üste biner",
);

const GUESSED_HELP: Text = Text(
    "Also send this file, which the game may read under a name that is typed",
    "Oyunun, adı çalışırken belli olduğu için okuyabileceği bu dosyayı da gönder",
);

const TASKS_HELP: Text = Text(
    "A task's name or path, or a folder of tasks",
    "Bir görevin adı ya da yolu; ya da bir görev klasörü",
);

const ANSWERS_HELP: Text = Text(
    "An answer, a report, or a folder or a zip of them",
    "Bir yanıt, bir rapor ya da bunları içeren bir klasör ya da zip",
);

const EXAMPLES: &str = "Examples:
  bomba                                    the start screen
  bomba duel --right hard --rules moon     play the hard bot on the moon
  bomba battle --player easy               a battle with the easy bot
  bomba run knight D3 --headless           an exercise, with no window
  bomba learn                              the programming course
  bomba edit guess                         change the guessing game
  bomba report guess -o homework.html      a page to hand in
  bomba tournament easy normal mine.rhai   try your own bot";

const TURKISH_EXAMPLES: &str = "Örnekler:
  bomba                                    açılış ekranı
  bomba duel --right hard --rules moon     ayda zor bota karşı oyna
  bomba battle --player easy               kolay botla bir savaş
  bomba run at D3 --headless               bir alıştırma, penceresiz
  bomba learn                              programlama dersleri
  bomba edit tahmin                        tahmin oyununu değiştir
  bomba report tahmin -o odev.html         teslim edilecek bir sayfa
  bomba tournament easy normal benim.rhai  kendi botunu dene";

#[derive(Parser)]
#[command(name = "bomba", version, after_help = say(EXAMPLES, TURKISH_EXAMPLES))]
#[command(about = say(
    "A DOS-style game machine: a bomb duel, and a place to learn programming",
    "DOS tarzı oyun makinesi: bomba düellosu ve programlama öğrenme yeri"
))]
pub struct Arguments {
    #[command(flatten)]
    pub options: Options,
    #[arg(value_parser = file_to_open)]
    #[arg(help = say(
        "A script, a task, a handout, a cartridge, a save, a replay or a match's link to open, or a zip of your files to take in",
        "Açılacak betik, görev, ödev paketi, kartuş, kayıt, tekrar ya da maç bağlantısı; ya da içeri alınacak bir zip"
    ))]
    pub file: Option<String>,
    #[command(subcommand)]
    pub action: Option<Action>,
}

#[derive(Args)]
pub struct Options {
    #[arg(long, global = true, value_name = "DIR")]
    #[arg(help = say(
        "The folder with scripts, fonts, saves and settings",
        "Betiklerin, yazı tiplerinin, kayıtların ve ayarların klasörü"
    ))]
    pub home: Option<PathBuf>,
    #[arg(long, global = true, ignore_case = true, value_parser = lang_parser())]
    #[arg(help = say("The language", "Dil"))]
    pub lang: Option<Lang>,
    #[arg(long, global = true, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    #[arg(help = say(
        "The same seed and keys give the same run",
        "Aynı tohum ve tuşlar aynı sonucu verir"
    ))]
    pub seed: Option<u64>,
    #[arg(long, global = true, help = say("Start in a window", "Pencerede başlat"))]
    pub windowed: bool,
    #[arg(long, global = true, help = say("No sound", "Ses yok"))]
    pub mute: bool,
    #[arg(long, global = true)]
    #[arg(help = say(
        "No window: text goes to standard output",
        "Pencere yok: metin standart çıktıya gider"
    ))]
    pub headless: bool,
    #[arg(long, global = true, value_name = "FILE")]
    #[arg(help = say("Play a key file", "Tuş dosyası oynat"))]
    pub keys: Option<PathBuf>,
    #[arg(long, global = true, value_name = "FILE", value_parser = output_file)]
    #[arg(help = say("Write the last frame as a PNG", "Son kareyi PNG olarak yaz"))]
    pub screenshot: Option<PathBuf>,
    #[arg(long, global = true, value_name = "FILE", value_parser = output_file)]
    #[arg(help = say("Run headless, and write what is played as a WAV", "Ekransız çalıştır, çalan sesi WAV olarak yaz"))]
    pub wav: Option<PathBuf>,
}

#[derive(Clone, Subcommand)]
pub enum Action {
    #[command(about = say("Go straight into a match", "Doğrudan maça başla"))]
    Duel {
        #[arg(long, value_name = "NAME")]
        #[arg(help = say("Go on with a saved game", "Kayıtlı oyuna devam et"))]
        load: Option<String>,
        #[arg(long, value_name = "MOD")]
        #[arg(help = say(MODS_HELP.0, MODS_HELP.1))]
        rules: Vec<String>,
        #[arg(long, value_name = "WHO")]
        #[arg(help = say("human, or a bot's name or path", "human ya da bir botun adı ya da yolu"))]
        left: Option<String>,
        #[arg(long, value_name = "WHO")]
        #[arg(help = say("The same, for the right side", "Aynısı, sağ taraf için"))]
        right: Option<String>,
    },
    #[command(about = say("Go straight into a battle", "Doğrudan savaşa başla"))]
    Battle(Battle),
    #[command(about = say("Host a match for friends on this network", "Bu ağdaki arkadaşlar için maç aç"))]
    Host {
        #[command(flatten)]
        battle: Battle,
        #[arg(long, conflicts_with_all = ["landscape", "teams"], help = say("A duel, not a battle", "Savaş değil, düello"))]
        duel: bool,
        #[arg(long, value_name = "ADDRESS:PORT")]
        #[arg(help = say("Listen only there. Port 0 takes a free one", "Yalnızca bu adresi dinle. 0, boş bir port seçer"))]
        listen: Option<String>,
    },
    #[command(about = say("Take a seat in a friend's match", "Bir arkadaşın maçına katıl"))]
    Join {
        address: String,
        code: String,
        #[arg(long, value_name = "WHO")]
        #[arg(help = say("human, or a bot's name or path", "human ya da bir botun adı ya da yolu"))]
        player: Option<String>,
    },
    #[command(about = say("Play a mission", "Bir savaş görevi oyna"))]
    Mission {
        #[arg(help = say("A mission's name or path", "Bir savaş görevinin adı ya da yolu"))]
        name: Option<String>,
        #[arg(long, conflicts_with = "name", help = say("List the missions", "Savaş görevlerini listele"))]
        list: bool,
    },
    #[command(about = say("Fight the ladder's next opponent", "Merdivende sıradaki rakiple savaş"))]
    Ladder,
    #[command(about = say(
        "List the saved games, newest first",
        "Kayıtlı oyunları yeniden eskiye listele"
    ))]
    Saves,
    #[command(about = say(
        "Write the stock scripts and fonts into the home folder",
        "Hazır betikleri ve yazı tiplerini ana klasöre yaz"
    ))]
    Init,
    #[command(about = say("Go straight into the console", "Doğrudan konsolu aç"))]
    Console,
    #[command(about = say("Run a script", "Betik çalıştır"))]
    Run {
        script: String,
        // It stands apart so that it can be a sum such as `-2^2`. A list that allowed those would
        // swallow the options that follow it.
        #[arg(value_name = "ARG", allow_hyphen_values = true, value_parser = not_an_option)]
        first_word: Option<String>,
        #[arg(value_name = "MORE", allow_negative_numbers = true)]
        words: Vec<String>,
        #[arg(long)]
        #[arg(help = say(
            "At the end, tell the time that each function took",
            "Sonunda her fonksiyonun harcadığı süreyi bildir"
        ))]
        profile: bool,
    },
    #[command(about = say("Look for mistakes without running anything", "Çalıştırmadan hata ara"))]
    Check {
        #[arg(required = true, value_name = "SCRIPT")]
        scripts: Vec<String>,
        #[arg(long, help = say("Fail on a warning too", "Uyarı varsa da başarısız say"))]
        strict: bool,
    },
    #[command(about = say("Run each fn test_*()", "Her fn test_*() fonksiyonunu çalıştır"))]
    Test {
        #[arg(required = true, value_name = "SCRIPT")]
        scripts: Vec<String>,
        #[arg(long, value_name = "N", default_value_t = TEST_BUDGET)]
        #[arg(help = say("Each test's budget", "Her testin işlem bütçesi"))]
        operations: u64,
    },
    #[command(about = say("Run a script, and print its trace table", "Betiği çalıştır ve izleme tablosunu yaz"))]
    Trace {
        script: String,
        #[arg(long = "show", value_name = "EXPRESSION", allow_hyphen_values = true)]
        #[arg(help = say(
            "A column. With none given, each variable has one",
            "Bir sütun. Hiç verilmezse her değişkenin bir sütunu olur"
        ))]
        shown: Vec<String>,
        #[arg(short, long, value_name = "FILE.csv|FILE.html", value_parser = table_file)]
        output: Option<PathBuf>,
    },
    #[command(about = say(
        "Write a script in C, Pascal, C# or Python, or as numbered steps",
        "Betiği C, Pascal, C# ya da Python diline ya da algoritma adımlarına çevir"
    ))]
    Translate {
        script: String,
        #[arg(long, value_name = "c|pascal|csharp|python|steps", value_parser = target)]
        to: Target,
        #[arg(short, long, value_name = "FILE", value_parser = output_file)]
        output: Option<PathBuf>,
    },
    #[command(about = say("Indent scripts", "Betiklerin girintilerini düzenle"))]
    Format {
        #[arg(required = true, value_name = "SCRIPT")]
        scripts: Vec<String>,
    },
    #[command(about = say("Serve another editor as a language server", "Başka bir düzenleyiciye dil sunucusu ol"))]
    Lsp {
        /// Some editors pass this, and it is what the server does anyway.
        #[arg(long, hide = true)]
        stdio: bool,
    },
    #[command(about = say("The programming course", "Programlama dersleri"))]
    Learn {
        #[arg(help = say("A task's name or path", "Bir görevin adı ya da yolu"))]
        task: Option<String>,
        #[arg(long, conflicts_with_all = ["task", "verify"])]
        #[arg(help = say("List the tasks", "Görevleri listele"))]
        list: bool,
        #[arg(long)]
        #[arg(help = say(
            "Try a task's tests on its own answers, and on small changes to its solution",
            "Görevin testlerini kendi yanıtlarında ve çözümünün biraz değişmiş hallerinde dene"
        ))]
        verify: bool,
    },
    #[command(about = say(
        "Pack tasks for students, without solutions and hidden tests",
        "Görevleri, çözümleri ve gizli testleri çıkararak öğrenciler için paketle"
    ))]
    Handout {
        #[arg(required = true, value_name = "TASK", help = say(TASKS_HELP.0, TASKS_HELP.1))]
        tasks: Vec<String>,
        #[arg(short, long, value_name = "FILE.zip", value_parser = ending_in(".zip"))]
        output: PathBuf,
    },
    #[command(about = say("Mark answers, or a whole class", "Yanıtları ya da bütün bir sınıfı değerlendir"))]
    Mark(Mark),
    #[command(about = say("List answers that are much alike", "Birbirine çok benzeyen yanıtları listele"))]
    Similar {
        #[arg(help = say("A task's name or path", "Bir görevin adı ya da yolu"))]
        task: String,
        #[arg(required = true, value_name = "PATH", help = say(ANSWERS_HELP.0, ANSWERS_HELP.1))]
        answers: Vec<PathBuf>,
    },
    #[command(about = say("Go straight into the editor", "Doğrudan düzenleyiciyi aç"))]
    Edit { script: String },
    #[command(about = say(
        "Write a flow chart: .png, .svg or .mmd",
        "Akış şeması yaz: .png, .svg ya da .mmd"
    ))]
    Chart {
        script: String,
        #[arg(long, value_name = "NAME", help = say("Only this function", "Yalnızca bu fonksiyon"))]
        function: Option<String>,
        #[arg(short, long, value_name = "FILE", value_parser = chart_file)]
        output: PathBuf,
    },
    #[command(about = say(
        "Write a page with source, charts, screenshot and tests",
        "Kaynak, şema, ekran görüntüsü ve testleri içeren bir sayfa yaz"
    ))]
    Report {
        #[arg(required = true, value_name = "SCRIPT")]
        scripts: Vec<String>,
        #[arg(short, long, value_name = "FILE.html", value_parser = output_file)]
        output: PathBuf,
        #[arg(long, help = say("Your name, for the cover", "Kapak için adınız"))]
        name: Option<String>,
        #[arg(long, help = say("Your student number", "Öğrenci numaranız"))]
        number: Option<String>,
        #[arg(long)]
        #[arg(help = say(
            "Your programme. All three are remembered",
            "Bölümünüz. Üçü de hatırlanır"
        ))]
        programme: Option<String>,
        #[arg(long = "with", value_name = "c|pascal|csharp|python|steps", value_parser = target, value_delimiter = ',')]
        #[arg(help = say("Add a translation, or the numbered steps", "Bir çeviri ya da algoritma adımlarını ekle"))]
        targets: Vec<Target>,
    },
    #[command(about = say(
        "Pack a game, with all that it needs, into a cartridge",
        "Bir oyunu, gerekenlerin tümüyle birlikte kartuş yap"
    ))]
    Pack {
        script: String,
        #[arg(short, long, value_name = "FILE.bomba", value_parser = ending_in(".bomba"))]
        output: PathBuf,
        #[arg(long = "with", value_name = "FILE", help = say(GUESSED_HELP.0, GUESSED_HELP.1))]
        wanted: Vec<String>,
    },
    #[command(about = say("Write a page or a program that plays a game", "Oyunu oynatan bir sayfa ya da program yaz"))]
    Export {
        script: String,
        #[arg(short, long, value_name = "FILE", value_parser = output_file)]
        output: PathBuf,
        #[arg(long, conflicts_with = "player")]
        #[arg(help = say("A program for this system, and not a page", "Sayfa yerine, bu sistem için bir program"))]
        program: bool,
        #[arg(long, value_name = "PAGE", help = say("The player page", "Oynatıcı sayfası"))]
        player: Option<PathBuf>,
        #[arg(long = "with", value_name = "FILE", help = say(GUESSED_HELP.0, GUESSED_HELP.1))]
        wanted: Vec<String>,
    },
    #[command(about = say("Play a recorded match", "Kayıtlı bir maçı oynat"))]
    Replay {
        file: String,
        #[arg(long, value_name = "OUT", value_parser = output_file)]
        #[arg(help = say("Write it as a GIF instead", "Oynatmak yerine GIF olarak yaz"))]
        gif: Option<PathBuf>,
    },
    #[command(about = say("Let every pair of bots play", "Her bot çiftini karşılaştır"))]
    Tournament(Tournament),
    #[command(about = say(
        "Print a shell's completion script",
        "Bir kabuğun tamamlama betiğini yaz"
    ))]
    Completions { shell: clap_complete::Shell },
    #[command(about = say(
        "Add Bomba to a Linux desktop's menu",
        "Bomba'yı Linux masaüstü menüsüne ekle"
    ))]
    Desktop,
}

#[derive(Args, Clone)]
pub struct Battle {
    #[arg(long = "player", value_name = "WHO")]
    #[arg(help = say(
        "human, or a bot's name or path; for a host, also remote. Give it two to four times",
        "human ya da bir botun adı ya da yolu; host için remote da olur. İki ile dört kez yazılır"
    ))]
    pub players: Vec<String>,
    #[arg(long, value_name = "1,2,1,2", value_delimiter = ',', value_parser = clap::value_parser!(u8).range(1..=4))]
    #[arg(help = say("Each player's team", "Her oyuncunun takımı"))]
    pub teams: Vec<u8>,
    #[arg(long, value_name = "NAME")]
    #[arg(help = say("A landscape's name or path, for every round", "Her raunt için bir arazinin adı ya da yolu"))]
    pub landscape: Option<String>,
    #[arg(long, value_name = "MOD")]
    #[arg(help = say(MODS_HELP.0, MODS_HELP.1))]
    pub rules: Vec<String>,
}

#[derive(Args, Clone)]
pub struct Mark {
    #[arg(help = say(TASKS_HELP.0, TASKS_HELP.1))]
    pub tasks: String,
    #[arg(required = true, value_name = "PATH", help = say(ANSWERS_HELP.0, ANSWERS_HELP.1))]
    pub answers: Vec<PathBuf>,
    #[arg(long, value_name = "FILE.csv")]
    #[arg(help = say("The class's list: numbers and names", "Sınıf listesi: numaralar ve adlar"))]
    pub roster: Option<PathBuf>,
    #[arg(short, long = "output", value_name = "FILE.csv|FILE.html", value_parser = output_file)]
    #[arg(help = say(
        "Also write a table for Excel, or the class's page. Give it twice for both",
        "Excel için bir tablo ya da sınıfın sayfasını da yaz. İkisi için iki kez yazılır"
    ))]
    pub outputs: Vec<PathBuf>,
    #[arg(long, value_name = "FOLDER")]
    #[arg(help = say("Write a page for each student there", "Bu klasöre her öğrenci için bir sayfa yaz"))]
    pub feedback: Option<PathBuf>,
}

#[derive(Args, Clone)]
pub struct Tournament {
    #[arg(required = true, value_name = "BOT")]
    #[arg(help = say(
        "A bot's name or path, or a folder or a zip of bots",
        "Bir botun adı ya da yolu; ya da botları içeren bir klasör ya da zip"
    ))]
    pub bots: Vec<String>,
    #[arg(long, alias = "knock-out")]
    #[arg(help = say("Whoever loses a pairing is out", "Eşleşmeyi kaybeden elenir"))]
    pub knockout: bool,
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    #[arg(help = say("Matches for each pair", "Her çift için maç sayısı"))]
    pub matches: u32,
    #[arg(long, value_name = "MOD")]
    #[arg(help = say(MODS_HELP.0, MODS_HELP.1))]
    pub rules: Vec<String>,
    #[arg(long, help = say("Play battles, not duels", "Düello yerine savaş oynat"))]
    pub battle: bool,
    #[arg(long, value_name = "NAME", requires = "battle")]
    #[arg(help = say("The battles' one landscape", "Bütün savaşların oynanacağı arazi"))]
    pub landscape: Option<String>,
    #[arg(short, long, value_name = "FILE.html", value_parser = output_file)]
    #[arg(help = say(
        "Also write a page with each pair's wins, draws and a replay",
        "Her çiftin galibiyet, beraberlik ve tekrarını içeren bir sayfa da yaz"
    ))]
    pub output: Option<PathBuf>,
}

fn lang_parser() -> impl TypedValueParser<Value = Lang> {
    clap::builder::PossibleValuesParser::new(["tr", "en"])
        .map(|code| Lang::from_code(&code).unwrap_or_default())
}

fn not_an_option(word: &str) -> Result<String, String> {
    if !word.starts_with("--") {
        return Ok(word.into());
    }
    let why = message!("no such option", "böyle bir seçenek yok");
    Err(why.get(help_lang()).into())
}

/// A negative seed is the one that `new_match` gives the same match for.
fn seed(word: &str) -> Result<u64, std::num::ParseIntError> {
    word.parse()
        .or_else(|_| word.parse::<i64>().map(|negative| negative as u64))
}

/// A word with no ending is a misspelt command, far more often than a file.
fn file_to_open(word: &str) -> Result<String, String> {
    if word.contains(['.', '#']) {
        return Ok(word.into());
    }
    let command = <Arguments as clap::CommandFactory>::command();
    let hint = text::did_you_mean(word, command.get_subcommands().map(clap::Command::get_name));
    let why = message!("no such command", "böyle bir komut yok");
    Err(hint
        .iter()
        .fold(why, |why, hint| why.join("; ", hint))
        .get(help_lang())
        .into())
}

/// A cartridge and a page are known by their endings.
fn ending_in(ending: &'static str) -> impl Fn(&str) -> Result<PathBuf, String> + Clone {
    move |word| match word.to_lowercase().ends_with(ending) {
        true => Ok(word.into()),
        false => Err(
            message!("the name must end in {ending}", "ad {ending} ile bitmeli")
                .get(help_lang())
                .into(),
        ),
    }
}

/// Refuses early what the guard on outputs would refuse after the work.
fn output_file(word: &str) -> Result<PathBuf, String> {
    outputs::check_name(word.as_ref())
        .map(|()| word.into())
        .map_err(|why| why.get(help_lang()).into())
}

fn target(word: &str) -> Result<Target, String> {
    let word = word.to_lowercase().replace('#', "sharp");
    let why = say(
        "write c, pascal, csharp, python or steps",
        "c, pascal, csharp, python ya da steps yazın",
    );
    Target::ALL
        .into_iter()
        .find(|target| target.word() == word)
        .ok_or(why.into())
}

fn table_file(word: &str) -> Result<PathBuf, String> {
    let why = say(
        "the name must end in .csv or .html",
        "ad .csv ya da .html ile bitmeli",
    );
    let mut endings = [".csv", ".html"].into_iter();
    endings
        .find_map(|ending| ending_in(ending)(word).ok())
        .ok_or(why.into())
}

fn chart_file(word: &str) -> Result<PathBuf, String> {
    Format::of(word.as_ref())
        .map(|_| word.into())
        .map_err(|problem| problem.message.get(help_lang()).into())
}

/// A request for help or for the version is an error too.
pub fn parse(system_lang: Lang) -> Result<Arguments, clap::Error> {
    // Windows leaves `*.rhai` to the program. Elsewhere the shell has expanded it.
    let words: Vec<OsString> = wild::args_os().collect();
    let asked = words
        .windows(2)
        .find(|pair| pair[0] == "--lang")
        .and_then(|pair| Lang::from_code(pair[1].to_str()?));
    HELP_LANG.get_or_init(|| asked.unwrap_or(system_lang));
    let mut arguments = Arguments::try_parse_from(words)?;
    arguments.options.headless |= arguments.options.wav.is_some();
    if let Some(Action::Export {
        output,
        program: false,
        ..
    }) = &arguments.action
    {
        let refusal = |why: String| {
            clap::Error::raw(clap::error::ErrorKind::InvalidValue, format!("-o: {why}\n"))
        };
        ending_in(".html")(&output.to_string_lossy()).map_err(refusal)?;
    }
    if let Some(Action::Tournament(Tournament { bots, .. })) = &arguments.action
        && let [only] = bots.as_slice()
        && !(std::path::Path::new(only).is_dir() || only.to_lowercase().ends_with(".zip"))
    {
        let why = say(
            "a tournament needs at least two bots, or a folder or a zip of them\n",
            "turnuva için en az iki bot ya da botları içeren bir klasör veya zip gerekir\n",
        );
        return Err(clap::Error::raw(clap::error::ErrorKind::TooFewValues, why));
    }
    Ok(arguments)
}
