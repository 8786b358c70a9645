//! The names of the functions that a rewritten script calls. Whoever runs it registers them.
//!
//! Rhai must be able to read them as names, so they start with a letter that no keyboard has.

/// A comparison's sign, and the names of its helpers.
pub struct Comparison {
    pub sign: &'static str,
    /// Compares any two values.
    pub exact: &'static str,
    /// Gets a left side that is no number, with a factor. It gives the value back, or fails if the
    /// value is a text and the sign orders.
    pub guard: &'static str,
}

const fn comparison(sign: &'static str, exact: &'static str, guard: &'static str) -> Comparison {
    Comparison { sign, exact, guard }
}

pub const COMPARISONS: [Comparison; 6] = [
    comparison("==", "ʬequal", "ʬbefore_equal"),
    comparison("!=", "ʬunequal", "ʬbefore_unequal"),
    comparison("<", "ʬless", "ʬbefore_less"),
    comparison("<=", "ʬat_most", "ʬbefore_at_most"),
    comparison(">", "ʬgreater", "ʬbefore_greater"),
    comparison(">=", "ʬat_least", "ʬbefore_at_least"),
];

/// `**`, with the same digits on every system.
pub const POWER: &str = "ʬpower";
/// Wraps the right side of `**=`, so that Rhai looks for a function of ours.
pub const EXPONENT: &str = "ʬexponent";

/// Wraps the right side of `+=`, and makes a shared array plain.
pub const ADDEND: &str = "ʬaddend";

/// Wraps the subject of a `switch`, whose arms only a plain array or map can match.
pub const UNSHARED: &str = "ʬunshared";

/// Goes before a method's name, so that Rhai finds no function and asks us. We try Rhai's own
/// methods and the imported ones before the script's.
pub const OTHERS_FIRST: &str = "ʬothers_";
/// The same, where only Rhai's own is meant.
pub const RHAIS_OWN: &str = "ʬrhais_";

/// A method's name as the script has it.
pub fn written_name(name: &str) -> &str {
    name.strip_prefix(OTHERS_FIRST)
        .or_else(|| name.strip_prefix(RHAIS_OWN))
        .unwrap_or(name)
}

/// The operators that can be watched, each with the helper that looks at its operands first.
pub const WATCHED: [(&str, &str); 3] = [
    ("==", "ʬwatched_equal"),
    ("!=", "ʬwatched_unequal"),
    ("+", "ʬwatched_plus"),
];

/// A measured variable becomes `AFTER_COPY(site, BEFORE_COPY(), variable)`.
pub const BEFORE_COPY: &str = "ʬbefore_copy";
pub const AFTER_COPY: &str = "ʬafter_copy";

/// A timed function's body becomes `TIMED(START_TIMER(number), { body })`. The timer is a value,
/// so it ends however the body does.
pub const START_TIMER: &str = "ʬstart_timer";
pub const TIMED: &str = "ʬtimed";

/// The custom syntax that runs a loop's plan, whose number is its state.
pub const PLANNED_LOOP: &str = "§loop";
/// Gives what a `return` in the last plan gave.
pub const RETURNED: &str = "ʬreturned";

/// The custom syntax that carries out a site, whose number is its state.
pub const SITE: &str = "§site";
/// Gives its value with no cell in it.
pub const PLAIN_VALUE: &str = "ʬplain_value";
/// The variable that keeps a function's loans until it ends.
pub const LOANS: &str = "ʬloans";
/// The array with the indices and the arguments of a reentrant call.
pub const OPERANDS: &str = "ʬoperands";
/// Moves an item out of that array.
pub const TAKE_OPERAND: &str = "ʬtake_operand";

/// The custom syntax at which a debugger can look. Its state is the point's number.
pub const POINT: &str = "§point";
/// Hands a value to the next point, and gives `()`.
pub const KEEP: &str = "ʬkeep";

/// The custom syntaxes by which a function gives way to its newer version. Their state is its number.
pub const IS_REPLACED: &str = "§replaced";
pub const CALL_REPLACEMENT: &str = "§replacement";

/// Whether the pass has made a variable of this name.
pub fn is_hidden(variable: &str) -> bool {
    variable.starts_with('ʬ')
}

/// The sign that a helper stands for, or else the name itself.
pub fn sign_of(name: &str) -> &str {
    let exact = COMPARISONS.iter().map(|one| (one.sign, one.exact));
    let mut all = exact.chain(WATCHED).chain([("**", POWER)]);
    all.find(|(_, helper)| *helper == name)
        .map_or(name, |(sign, _)| sign)
}

pub fn is_guard(name: &str) -> bool {
    COMPARISONS.iter().any(|one| one.guard == name)
}
