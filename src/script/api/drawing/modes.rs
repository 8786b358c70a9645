//! The Graph unit's drivers and modes, with which textbook programs begin.

use crate::{
    base::{SCREEN_HEIGHT, SCREEN_WIDTH, VGA_SIZE, value::Value},
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, function},
        },
        devices::host::Host,
    },
};

const CGA: i32 = 1;
const MCGA: i32 = 2;
const VGA: i32 = 9;
const VGA_HI: i32 = 2;
/// CGA's and MCGA's modes below this one are 320x200.
const FIRST_WIDE_MODE: i32 = 4;

fn is_large(host: &Host) -> bool {
    host.screen.canvas.bounds().width() > SCREEN_WIDTH
}

/// Every mode that is wider than 320 pixels gets the large screen, so that nothing is cut off.
fn init_graph(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    // Pascal's programs leave the mode unset after `Detect`.
    let number = |index: usize| match args.values.get(index) {
        Some(value) if !value.is_unit() => args.coordinate(index).map(Some),
        _ => Ok(None),
    };
    match (number(0)?, number(1)?.unwrap_or(0)) {
        (None, _) => {}
        (Some(CGA | MCGA), ..FIRST_WIDE_MODE) => {
            host.keep_or_set_screen((SCREEN_WIDTH, SCREEN_HEIGHT))
        }
        (Some(_), _) => host.keep_or_set_screen(VGA_SIZE),
    }
    host.screen.reset();
    Ok(())
}

fn mode_name(host: &Host) -> &'static str {
    if is_large(host) {
        "640 x 480 VGA"
    } else {
        "320 x 200 VGA"
    }
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "init_graph([driver], [mode], [path])",
        "Clears the screen and resets all styles. With DETECT, VGA or EGA it changes to 640x480, \
         and with CGA's low modes to 320x200.",
        "Ekranı siler ve tüm stilleri sıfırlar. DETECT, VGA ya da EGA ile 640x480'e, CGA'nın \
         düşük kipleriyle 320x200'e geçer.",
        "InitGraph(Detect, 0, \"\"); print(GetMaxX());",
        |host, args| init_graph(host, args)?
    ),
    function!(
        "set_graph_mode|RestoreCrtMode|restorecrtmode([mode])",
        "Clears the screen and resets all styles. The screen keeps its size.",
        "Ekranı siler ve tüm stilleri sıfırlar. Ekranın boyu değişmez.",
        "SetGraphMode(GetGraphMode());",
        |host, _| host.screen.reset()
    ),
    function!(
        "close_graph|SetGraphBufSize([size])",
        "Does nothing, so that the last picture stays.",
        "Bir şey yapmaz; son resim ekranda kalır.",
        "CloseGraph();",
        |_, _| ()
    ),
    function!(
        "detect_graph([driver], [mode])",
        "Gives #{ driver, mode }: VGA and VGA_HI. The values that it is given stay as they are.",
        "#{ driver, mode } verir: VGA ve VGA_HI. Kendisine verilen değerleri değiştirmez.",
        "let best = DetectGraph(); InitGraph(best.driver, best.mode, \"\");",
        |_, _| Value::map([("driver", VGA.into()), ("mode", VGA_HI.into())])
    ),
    function!(
        "get_graph_mode|GetMaxMode()",
        "Gives VGA_HI.",
        "VGA_HI verir.",
        "print(get_graph_mode());",
        |_, _| VGA_HI
    ),
    function!(
        "get_mode_range([driver])",
        "Gives the lowest and the highest mode, as an array.",
        "En düşük ve en yüksek kipi dizi olarak verir.",
        "print(get_mode_range(VGA));",
        |_, _| Value::list([0, VGA_HI])
    ),
    function!(
        "get_mode_name([mode])",
        "Gives the screen's size in words.",
        "Ekranın boyunu yazıyla verir.",
        "print(get_mode_name(get_graph_mode()));",
        |host, _| mode_name(host).to_owned()
    ),
    function!(
        "get_driver_name()",
        "Gives \"EGAVGA\".",
        "\"EGAVGA\" verir.",
        "print(get_driver_name());",
        |_, _| "EGAVGA".to_owned()
    ),
    function!(
        "get_default_palette()",
        "Gives the standard colour of each of the 256 entries, for set_all_palette.",
        "256 girişin standart renklerini, set_all_palette için verir.",
        "set_all_palette(get_default_palette());",
        |_, _| Value::list(0..256)
    ),
    function!(
        "graph_result()",
        "Gives GR_OK: a failure here is an error, not a code.",
        "GR_OK verir: burada başarısızlık kod değil, hatadır.",
        "assert_eq(graph_result(), GR_OK);",
        |_, _| 0_i64
    ),
    function!(
        "graph_error_msg(code)",
        "Gives the words for a code of graph_result.",
        "graph_result'ın verdiği kodun açıklamasını verir.",
        "print(graph_error_msg(graph_result()));",
        |host, args| {
            let lang = host.environment.lang;
            match args.whole(0)? {
                0 => lang.pick("No error", "Hata yok").to_owned(),
                code => format!("{} ({code})", lang.pick("Graphics error", "Grafik hatası")),
            }
        }
    ),
];
