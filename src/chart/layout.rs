//! Places a flow's boxes from the top down. Each step gets a rectangle of its own, and the wires
//! of other steps go around it.

use super::{
    flow::{Flow, Gap, Item, Jump, Shape, Step},
    joins::{join_branches, leave_loop},
    model::{Chart, Edge, Node, Stop},
    sizes::{LABEL_ROOM, MARGIN, half_width, left_reach, measure, step_left_reach},
    wires::{BAND, Escape, Placed, Wire, lane, turn},
};
use crate::base::{
    geometry::{Rect, point, rect},
    message::{Lang, Text},
};

/// The space above each box.
const GAP: i32 = 20;
/// More space above a loop's first box, for the wire that comes back to it.
const LOOP_GAP: i32 = 4;
/// How far down an arrow its gap is marked.
const GAP_DEPTH: i32 = 7;
const YES: Text = Text("Yes", "Evet");
const NO: Text = Text("No", "Hayır");
const ERROR: Text = Text("Error", "Hata");

pub fn lay_out(flow: &Flow, lang: Lang) -> Chart {
    let mut layout = Layout {
        lang,
        nodes: Vec::new(),
        edges: Vec::new(),
        stops: Vec::new(),
        open_tries: 0,
    };
    let end_label = lang.pick("End", "Bitir");
    let end = Item::structural(Shape::Terminal, end_label, flow.start.span.start);
    let terminals_reach = half_width(&flow.start).max(half_width(&end));
    let axis = MARGIN + left_reach(&flow.steps).max(terminals_reach);
    let start = layout.simple(&flow.start, Entry::new(axis, MARGIN - GAP, Vec::new()));
    let body = layout.sequence(&flow.steps, Entry::new(axis, start.bottom, start.exits));
    let mut bottom = body.bottom;
    let mut right = body.right.max(start.right);
    if !body.exits.is_empty() {
        let end = layout.simple(&end, Entry::new(axis, bottom, body.exits));
        bottom = end.bottom;
        right = right.max(end.right);
    }
    Chart {
        name: flow.name.clone(),
        nodes: layout.nodes,
        edges: layout.edges,
        stops: layout.stops,
        width: right + MARGIN,
        height: bottom + MARGIN,
    }
}

/// Where a step begins, and the wires that lead into it.
struct Entry {
    /// The step's axis: the column that its boxes are centred on.
    x: i32,
    top: i32,
    wires: Vec<Wire>,
}

impl Entry {
    fn new(x: i32, top: i32, wires: Vec<Wire>) -> Self {
        Self { x, top, wires }
    }
}

struct Layout {
    lang: Lang,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    stops: Vec<Stop>,
    /// How many `try` blocks surround the step that is being placed.
    open_tries: u32,
}

impl Layout {
    /// Adds a box and ends the entry's wires at it. Returns its index and its area.
    fn node(&mut self, item: &Item, entry: Entry) -> (usize, Rect) {
        let size = measure(item);
        let left = entry.x - size.width / 2;
        let area = rect(left, entry.top + GAP, size.width, size.height);
        let index = self.nodes.len();
        self.nodes.push(Node {
            item: item.clone(),
            lines: size.lines,
            area,
        });
        self.stops.push(Stop::Node(index));
        self.connect(entry.wires, index);
        (index, area)
    }

    /// Marks the start of an arrow. Where a branch's end and what follows it meet, one mark serves.
    fn gap(&mut self, gap: Gap, entry: &Entry) {
        let at = point(entry.x, entry.top + GAP_DEPTH);
        if !entry.wires.is_empty() {
            self.stops
                .retain(|stop| !matches!(stop, Stop::Gap(_, own) if *own == at));
            self.stops.push(Stop::Gap(gap, at));
        }
    }

    /// Turns wires into finished arrows that end at the top of a box.
    fn connect(&mut self, wires: Vec<Wire>, to: usize) {
        for wire in wires {
            let wire = wire.run_to_row(self.nodes[to].area.top);
            self.edges.push(Edge {
                from: wire.from,
                to,
                label: wire.label,
                points: wire.points,
            });
        }
    }

    /// A wire that starts at the bottom of a box.
    fn downwards(&self, from: usize, label: Option<Text>) -> Wire {
        let area = self.nodes[from].area;
        let label = label.map(|label| label.get(self.lang));
        Wire::new(from, point(area.centre().x, area.bottom), label)
    }

    /// A wire from the side of a box to a column.
    fn sideways(&self, from: usize, label: Text, column: i32) -> Wire {
        let area = self.nodes[from].area;
        let side = if column > area.right {
            area.right
        } else {
            area.left
        };
        let start = point(side, area.centre().y);
        Wire::new(from, start, Some(label.get(self.lang))).run_to_column(column)
    }

    /// The entry of the step directly below a box.
    fn below(&self, node: usize, label: Option<Text>) -> Entry {
        let area = self.nodes[node].area;
        let wire = self.downwards(node, label);
        Entry::new(area.centre().x, area.bottom, vec![wire])
    }

    fn simple(&mut self, item: &Item, entry: Entry) -> Placed {
        let (node, area) = self.node(item, entry);
        let exits = vec![self.downwards(node, None)];
        Placed::new(area.bottom, area.right, exits, Vec::new())
    }

    fn sequence(&mut self, steps: &[Step], entry: Entry) -> Placed {
        let x = entry.x;
        let mut bottom = entry.top;
        let mut exits = entry.wires;
        let mut parts = Vec::new();
        for step in steps {
            let part = self.step(step, Entry::new(x, bottom, exits));
            bottom = part.bottom;
            exits = part.exits;
            parts.push((part.right, part.escapes));
        }
        // A jump must pass to the right of every step below it, so this goes from the bottom up.
        let mut right = x;
        let mut escapes = Vec::new();
        for (part_right, part_escapes) in parts.into_iter().rev() {
            for escape in part_escapes {
                escapes.push(escape.clear_of(right));
            }
            right = right.max(part_right);
        }
        Placed::new(bottom, right, exits, escapes)
    }

    fn step(&mut self, step: &Step, entry: Entry) -> Placed {
        match step {
            Step::Do(item) => self.simple(item, entry),
            Step::Gap(gap) => {
                self.gap(*gap, &entry);
                Placed::new(entry.top, entry.x, entry.wires, Vec::new())
            }
            Step::Jump(kind, item) => self.jump(*kind, item, entry),
            Step::Choose { arms, otherwise } => self.choice(arms, otherwise, entry),
            Step::TestFirst { test, body, count } => {
                let lane = entry.x - step_left_reach(step);
                self.test_first(test, body, count.as_deref(), lane, entry)
            }
            Step::TestLast {
                start,
                body,
                test,
                repeats_on_yes,
            } => {
                let lane = entry.x - step_left_reach(step);
                self.test_last(start, body, test.as_ref(), *repeats_on_yes, lane, entry)
            }
            Step::Try {
                start,
                body,
                rescue,
            } => self.try_catch(start, body, rescue, entry),
        }
    }

    /// `while` and `for`. `back_lane` is the column by which the loop goes back to its top.
    fn test_first(
        &mut self,
        test: &Item,
        body: &[Step],
        count: Option<&Item>,
        back_lane: i32,
        entry: Entry,
    ) -> Placed {
        let Entry { x, top, wires } = entry;
        let (head, area) = self.node(test, Entry::new(x, top + LOOP_GAP, wires));
        let mut inside = self.sequence(body, self.below(head, Some(YES)));
        let mut again = inside.take_escapes(Jump::Continue);
        again.append(&mut inside.exits);
        inside.bottom += BAND;
        if let Some(count) = count.filter(|_| !again.is_empty()) {
            let counted = self.simple(
                count,
                Entry::new(x, inside.bottom, turn(again, inside.bottom, x)),
            );
            again = counted.exits;
            inside.bottom = counted.bottom + BAND;
            inside.right = inside.right.max(counted.right);
            let escapes = std::mem::take(&mut inside.escapes).into_iter();
            inside.escapes = escapes
                .map(|escape| escape.clear_of(counted.right))
                .collect();
        }
        self.loop_back(turn(again, inside.bottom, back_lane), head);
        let widest = inside.right.max(area.right + LABEL_ROOM - MARGIN);
        inside.right = lane(Some(Jump::Break), widest);
        inside.exits = vec![self.sideways(head, NO, inside.right)];
        leave_loop(inside, x)
    }

    /// `do`, or with no test, `loop`.
    fn test_last(
        &mut self,
        start: &Item,
        body: &[Step],
        test: Option<&Item>,
        repeats_on_yes: bool,
        back_lane: i32,
        entry: Entry,
    ) -> Placed {
        let Entry { x, top, wires } = entry;
        let (head, head_area) = self.node(start, Entry::new(x, top + LOOP_GAP, wires));
        let mut inside = self.sequence(body, self.below(head, None));
        let mut again = inside.take_escapes(Jump::Continue);
        let has_continue = !again.is_empty();
        again.append(&mut inside.exits);
        inside.bottom += BAND;
        inside.right = inside.right.max(head_area.right);
        let Some(test) = test else {
            self.loop_back(turn(again, inside.bottom, back_lane), head);
            return leave_loop(inside, x);
        };

        if has_continue {
            again = turn(again, inside.bottom, x);
        }
        let (foot, foot_area) = self.node(test, Entry::new(x, inside.bottom, again));
        let repeat_label = if repeats_on_yes { YES } else { NO };
        let leave_label = if repeats_on_yes { NO } else { YES };
        let repeat = self.sideways(foot, repeat_label, back_lane);
        self.loop_back(vec![repeat], head);
        let foot_right = foot_area.right.max(x + LABEL_ROOM);
        let mut escapes = Vec::new();
        for escape in inside.escapes {
            escapes.push(escape.clear_of(foot_right));
        }
        let exits = vec![self.downwards(foot, Some(leave_label))];
        let right = inside.right.max(foot_right);
        leave_loop(Placed::new(foot_area.bottom + 4, right, exits, escapes), x)
    }

    /// Takes wires that end in a loop's back lane up and into its first box.
    fn loop_back(&mut self, wires: Vec<Wire>, head: usize) {
        let area = self.nodes[head].area;
        self.connect(turn(wires, area.top - 12, area.centre().x), head);
    }

    /// The `catch` block stands below the `try` block and to its right.
    fn try_catch(&mut self, start: &Item, body: &[Step], rescue: &[Step], entry: Entry) -> Placed {
        let x = entry.x;
        let (head, area) = self.node(start, entry);
        self.open_tries += 1;
        let mut tried = self.sequence(body, self.below(head, None));
        self.open_tries -= 1;
        let error_lane = lane(Some(Jump::Throw), tried.right.max(area.right + LABEL_ROOM));
        let mut errors = tried.take_escapes(Jump::Throw);
        errors.push(self.sideways(head, ERROR, error_lane));
        let column = error_lane + MARGIN + left_reach(rescue);
        let row = tried.bottom + BAND;
        let rescued = self.sequence(rescue, Entry::new(column, row, turn(errors, row, column)));
        join_branches(Vec::new(), [tried, rescued], x)
    }

    fn jump(&mut self, kind: Jump, item: &Item, entry: Entry) -> Placed {
        let ends_function = kind == Jump::Return || (kind == Jump::Throw && self.open_tries == 0);
        let mut item = item.clone();
        item.shape = if ends_function {
            Shape::Terminal
        } else {
            Shape::Process
        };
        let (node, area) = self.node(&item, entry);
        if ends_function {
            return Placed::new(area.bottom, area.right, Vec::new(), Vec::new());
        }
        let bottom = area.bottom + 8;
        let column = lane(Some(kind), area.right);
        let wire = self.downwards(node, None);
        let wire = wire.run_to_row(bottom).run_to_column(column);
        Placed::new(bottom, area.right, Vec::new(), vec![Escape { kind, wire }])
    }

    /// The tests run down the axis, and each arm stands to the right of its test.
    fn choice(
        &mut self,
        arms: &[(Item, Vec<Step>)],
        otherwise: &[Step],
        mut entry: Entry,
    ) -> Placed {
        let x = entry.x;
        let Some(((last_test, last_body), earlier_arms)) = arms.split_last() else {
            return self.sequence(otherwise, entry);
        };
        let mut upper = Vec::new();
        for (test, body) in earlier_arms {
            test.gap_above
                .into_iter()
                .for_each(|gap| self.gap(gap, &entry));
            let (node, area) = self.node(test, entry);
            let arm = self.arm(node, body, area.right, area.centre().y);
            entry = self.below(node, Some(NO));
            entry.top = entry.top.max(arm.bottom);
            upper.push(arm);
        }
        // The last arm stands side by side with the `else` steps.
        last_test
            .gap_above
            .into_iter()
            .for_each(|gap| self.gap(gap, &entry));
        let (node, area) = self.node(last_test, entry);
        let rest_start = self.stops.len();
        let rest = self.sequence(otherwise, self.below(node, Some(NO)));
        let rest_right = rest.right.max(x + LABEL_ROOM);
        let rest_stops = self.stops.split_off(rest_start);
        let last_arm = self.arm(node, last_body, rest_right, area.bottom);
        self.stops.extend(rest_stops);
        join_branches(upper, [rest, last_arm], x)
    }

    /// Places the steps that follow a test's "Yes", to the right of the column `beyond`.
    fn arm(&mut self, test: usize, body: &[Step], beyond: i32, top: i32) -> Placed {
        let after_label = self.nodes[test].area.right + LABEL_ROOM;
        let column = (beyond + MARGIN + left_reach(body)).max(after_label);
        let wire = self.sideways(test, YES, column);
        self.sequence(body, Entry::new(column, top, vec![wire]))
    }
}
