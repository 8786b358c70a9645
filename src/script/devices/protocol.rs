//! What passes between the app and a running script. Each tick is answered by one report.

use crate::{
    artillery::Game,
    base::{
        clock::{Clock, Moment},
        geometry::Point,
        input::Event,
        message::{Lang, Message},
        problem::Problem,
        source::Source,
    },
    edit::Document,
    gfx::{Frame, spots::Spots},
    script::record::{DebugCommand, SharedRecord},
    sound::Sound,
};
use std::{path::PathBuf, time::Duration};

/// How a long computation shares time with the ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// A fixed number of operations is one tick, so that runs repeat exactly.
    Simulated,
    /// The script runs flat out, and the app never waits long for it.
    RealTime,
}

#[derive(Clone, Debug)]
pub enum Job {
    /// The file, then its `main`.
    Run(Source, RunOptions),
    /// A line of the console, with the match on screen if there is one.
    Line {
        text: String,
        game: Option<Box<Game>>,
    },
    Test(Source),
    /// A task's tests, on an answer.
    Mark(Box<Exam>),
}

#[derive(Clone, Debug, Default)]
pub struct RunOptions {
    pub arguments: Vec<String>,
    pub debugging: Option<Debugging>,
    /// The editor's texts, which take the place of their files.
    pub unsaved: Vec<Source>,
    /// What it writes is thrown away.
    pub is_trial: bool,
    /// On the engine that hooks run on. The tests compare the two.
    pub walks_tree: bool,
}

/// A run whose steps are recorded.
#[derive(Clone, Debug, Default)]
pub struct Debugging {
    pub record: SharedRecord,
    pub command: DebugCommand,
    /// For a trace table: the run ends after so many steps, or when the record is full.
    pub most_steps: Option<usize>,
}

/// What the app asks of a program that is under way, or has ended.
#[derive(Clone, Debug)]
pub enum Request {
    /// From the console.
    Line(String),
    /// These files have been saved.
    Change(Vec<Source>),
}

/// What has come of saved files.
#[derive(Clone, Debug)]
pub enum Uptake {
    /// They are as the program has them.
    Nothing,
    /// `kept` is a variable whose first value was changed, though it keeps the one that it has.
    Done { kept: Option<String> },
    /// They have this mistake, and the program goes on as it was.
    Refused(Problem),
    /// The program must start again. A game tells why.
    Restart(Option<Message>),
}

#[derive(Clone, Debug)]
pub struct Exam {
    pub task: Source,
    pub answer: Source,
    pub solution: Option<Source>,
    /// The program whose output is to be foretold.
    pub foretold: Option<Source>,
    /// The operations that each run of the answer may take.
    pub budget: u64,
    /// A handout has no solution, and leaves out what only that could check.
    pub is_handout: bool,
    /// What a handout has in place of the solution.
    pub pictures: Vec<WantedPicture>,
    pub errand: Errand,
}

/// What a task's tests are run for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Mark,
    /// To report each picture that the solution draws for them.
    KeepPictures,
    /// To look, at and near their inputs, for a result in which answer and solution differ.
    Compare,
}

/// What the solution draws when these lines are typed.
#[derive(Clone, Debug)]
pub struct WantedPicture {
    pub lines: Vec<String>,
    pub frame: Frame,
}

/// How a marked answer lays its text out, which the text alone does not tell.
#[derive(Clone, Debug)]
pub enum Layout {
    /// What is printed from here to the next entry is a question's prompt.
    Prompt,
    /// The cursor has gone to this cell.
    Cursor(Point),
    Cleared,
    /// Text that was drawn as graphics.
    Lettering(String),
}

/// What a student needs to see of a failed test.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Feedback {
    /// What was typed, or the call that was made.
    pub input: Option<String>,
    pub wanted: Option<Message>,
    pub came: Option<String>,
    /// What stopped the answer.
    pub problem: Option<Problem>,
    /// The wanted one, and the one that came.
    pub pictures: Option<Box<[Frame; 2]>>,
}

/// What a script can know of the app around it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Environment {
    pub lang: Lang,
    pub clock: Clock,
    pub shutdown_at: Option<Moment>,
}

#[derive(Clone, Debug, Default)]
pub struct Tick {
    pub number: u64,
    pub environment: Environment,
    pub events: Vec<Event>,
    pub job: Option<Job>,
    pub debug_command: Option<DebugCommand>,
    pub request: Option<Request>,
}

#[derive(Clone, Debug)]
pub enum Status {
    /// No job is running.
    Idle,
    Busy,
    Sleeping {
        until: u64,
    },
    /// With the line so far, in a `read_line`.
    Input(Option<Box<Document>>),
    /// At the record's newest step.
    Paused,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Finished,
    /// Esc at a prompt, or `halt()`.
    Left,
    Stopped,
    Failed(Problem),
}

#[derive(Clone, Debug, PartialEq)]
pub struct TestResult {
    pub name: String,
    pub failure: Option<Problem>,
    pub feedback: Feedback,
}

#[derive(Clone, Debug)]
pub enum Output {
    Text(String),
    /// What the user entered at a prompt.
    Echo(String),
    /// The value of a console line.
    Value(String),
    /// A fault in the rules of a match that the script plays. The script goes on.
    Warning(Problem),
    Sound(Sound),
    /// Asks for the computer to be shut down then, or with `None` takes the request back.
    Shutdown(Option<Moment>),
    Imported(PathBuf),
    /// The script has tried to write this, and why that failed, if it did.
    Saved(String, Option<Problem>),
    /// The script has saved a picture there.
    Picture(PathBuf),
    /// `halt` was given a code that tells of failure.
    GaveUp,
    /// The match on screen, as a console line has changed it.
    Game(Box<Game>),
    /// The console's variables and functions.
    Names(Vec<String>),
    Tested(TestResult),
    Layout(Layout),
    Kept(Box<WantedPicture>),
    /// What a comparison has found.
    Differs(Box<Feedback>),
    /// A requested line is over, and this is the value to show.
    Answered(Result<Option<String>, Ending>),
    TookUp(Uptake),
    /// The job is over. The events were typed ahead, and it never read them.
    Ended(Ending, Vec<Event>),
}

#[derive(Debug)]
pub struct Report {
    pub status: Status,
    pub frame: Frame,
    pub spots: Spots,
    /// The script was not in the middle of drawing the frame.
    pub is_frame_whole: bool,
    pub outputs: Vec<Output>,
    /// The script looked for keys and found none.
    pub has_polled: bool,
    /// How long the script worked on the frame that it has just finished.
    pub frame_time: Option<Duration>,
}
