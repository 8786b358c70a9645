//! Places a flow's boxes from the top down. Each part owns a rectangle, and wires pass only around
//! it.

use super::{
    Chart, Edge, FACE, Node,
    flow::{Flow, Item, Jump, Shape, Step},
    wires::{BAND, Escape, Placed, Wire, lane, turn},
};
use crate::base::{
    geometry::{Rect, point, rect},
    message::{Lang, Text},
    text,
};

const GAP: i32 = 20;
const MARGIN: i32 = 16;
/// Room beside a diamond for "Hayır".
const LABEL_ROOM: i32 = 36;
const YES: Text = Text("Yes", "Evet");
const NO: Text = Text("No", "Hayır");

pub fn lay_out(flow: &Flow, lang: Lang) -> Chart {
    let mut layout = Layout {
        lang,
        nodes: Vec::new(),
        edges: Vec::new(),
        open_tries: 0,
    };
    let end = Item::structural(
        Shape::Terminal,
        lang.pick("End", "Bitir"),
        flow.start.span.start,
    );
    let axis = MARGIN
        + left_reach(&flow.steps)
            .max(half_width(&flow.start))
            .max(half_width(&end));
    let start = layout.simple(&flow.start, axis, MARGIN - GAP, Vec::new());
    let body = layout.sequence(&flow.steps, axis, start.bottom, start.exits);
    let mut bottom = body.bottom;
    let mut right = body.right.max(start.right);
    if !body.exits.is_empty() {
        let end = layout.simple(&end, axis, bottom, body.exits);
        bottom = end.bottom;
        right = right.max(end.right);
    }
    let Layout { nodes, edges, .. } = layout;
    Chart {
        name: flow.name.clone(),
        nodes,
        edges,
        width: right + MARGIN,
        height: bottom + MARGIN,
    }
}

/// The label's lines, and the box's width and height, both odd so that it has a middle.
fn measure(item: &Item) -> (Vec<String>, i32, i32) {
    let lines = text::wrap(
        &item.label,
        if item.shape == Shape::Decision {
            20
        } else {
            32
        },
    );
    let width = lines
        .iter()
        .map(|line| FACE.measure(line))
        .max()
        .unwrap_or(0);
    let height = lines.len() as i32 * FACE.height();
    let (width, height) = match item.shape {
        Shape::Junction => (9, 9),
        // Two thirds of the way out the text's corner is a third of the way up: on the diamond's
        // edge.
        Shape::Decision => (width * 3 / 2 + 20, height * 3 + 6),
        Shape::Process => (width + 14, height + 10),
        Shape::Terminal | Shape::InOut | Shape::Subroutine => (width + 26, height + 10),
    };
    (lines, width | 1, height | 1)
}

fn half_width(item: &Item) -> i32 {
    measure(item).1 / 2
}

/// How far steps reach to the left of their axis.
fn left_reach(steps: &[Step]) -> i32 {
    let reach = |step: &Step| match step {
        Step::Do(item) | Step::Jump(_, item) => half_width(item),
        Step::Choose { arms, otherwise } => arms
            .iter()
            .map(|(test, _)| half_width(test))
            .fold(left_reach(otherwise), i32::max),
        Step::TestFirst { test, body } => half_width(test).max(left_reach(body)) + MARGIN,
        Step::TestLast { body, test, .. } => {
            test.as_ref()
                .map_or(4, |test| half_width(test) + LABEL_ROOM - MARGIN)
                .max(left_reach(body))
                + MARGIN
        }
        Step::Try { start, body, .. } => half_width(start).max(left_reach(body)),
    };
    steps.iter().map(reach).max().unwrap_or(0)
}

struct Layout {
    lang: Lang,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    open_tries: u32,
}

impl Layout {
    /// Puts a box on the axis `x`, a gap below `top`, and ends the incoming wires at it.
    fn node(&mut self, item: &Item, x: i32, top: i32, incoming: Vec<Wire>) -> (usize, Rect) {
        let (lines, width, height) = measure(item);
        let area = rect(x - width / 2, top + GAP, width, height);
        self.nodes.push(Node {
            item: item.clone(),
            lines,
            area,
        });
        self.connect(incoming, self.nodes.len() - 1);
        (self.nodes.len() - 1, area)
    }

    fn connect(&mut self, wires: Vec<Wire>, to: usize) {
        for wire in wires {
            let Wire {
                from,
                label,
                points,
            } = wire.run_to_row(self.nodes[to].area.top);
            self.edges.push(Edge {
                from,
                to,
                label,
                points,
            });
        }
    }

    fn downwards(&self, from: usize, label: Option<Text>) -> Wire {
        let area = self.nodes[from].area;
        Wire::new(
            from,
            point(area.centre().x, area.bottom),
            label.map(|label| label.get(self.lang)),
        )
    }

    fn sideways(&self, from: usize, label: Text, column: i32) -> Wire {
        let area = self.nodes[from].area;
        let start = point(
            if column > area.right {
                area.right
            } else {
                area.left
            },
            area.centre().y,
        );
        Wire::new(from, start, Some(label.get(self.lang))).run_to_column(column)
    }

    fn simple(&mut self, item: &Item, x: i32, top: i32, incoming: Vec<Wire>) -> Placed {
        let (node, area) = self.node(item, x, top, incoming);
        Placed::new(
            area.bottom,
            area.right,
            vec![self.downwards(node, None)],
            Vec::new(),
        )
    }

    fn sequence(&mut self, steps: &[Step], x: i32, top: i32, incoming: Vec<Wire>) -> Placed {
        let mut bottom = top;
        let mut exits = incoming;
        let mut parts = Vec::new();
        for step in steps {
            let part = self.step(step, x, bottom, exits);
            bottom = part.bottom;
            exits = part.exits;
            parts.push((part.right, part.escapes));
        }
        let mut right = x;
        let mut escapes = Vec::new();
        for (part_right, leaving) in parts.into_iter().rev() {
            escapes.extend(leaving.into_iter().map(|escape| escape.clear_of(right)));
            right = right.max(part_right);
        }
        Placed::new(bottom, right, exits, escapes)
    }

    fn step(&mut self, step: &Step, x: i32, top: i32, incoming: Vec<Wire>) -> Placed {
        let back_lane = || x - left_reach(std::slice::from_ref(step));
        match step {
            Step::Do(item) => self.simple(item, x, top, incoming),
            Step::Jump(kind, item) => self.jump(*kind, item, x, top, incoming),
            Step::Choose { arms, otherwise } => self.ladder(arms, otherwise, x, top, incoming),
            Step::TestFirst { test, body } => {
                let (head, area) = self.node(test, x, top + 4, incoming);
                let mut inside =
                    self.sequence(body, x, area.bottom, vec![self.downwards(head, Some(YES))]);
                let mut again = inside.take_escapes(Jump::Continue);
                again.append(&mut inside.exits);
                self.come_round(turn(again, inside.bottom + BAND, back_lane()), head);
                inside.right = lane(
                    Some(Jump::Break),
                    inside.right.max(area.right + LABEL_ROOM - MARGIN),
                );
                inside.bottom += BAND;
                inside.exits = vec![self.sideways(head, NO, inside.right)];
                leave_loop(inside, x)
            }
            Step::TestLast {
                start,
                body,
                test,
                repeats_on_yes,
            } => {
                let (head, area) = self.node(start, x, top + 4, incoming);
                let mut inside =
                    self.sequence(body, x, area.bottom, vec![self.downwards(head, None)]);
                // In Rhai, `continue` goes back to the top without the test.
                let mut again = inside.take_escapes(Jump::Continue);
                again.extend(inside.exits.extract_if(.., |_| test.is_none()));
                inside.bottom += BAND;
                inside.right = inside.right.max(area.right);
                self.come_round(turn(again, inside.bottom, back_lane()), head);
                let Some(test) = test else {
                    return leave_loop(inside, x);
                };
                let (foot, area) = self.node(test, x, inside.bottom, inside.exits);
                let (repeat, leave) = if *repeats_on_yes {
                    (YES, NO)
                } else {
                    (NO, YES)
                };
                self.come_round(vec![self.sideways(foot, repeat, back_lane())], head);
                let right = area.right.max(x + LABEL_ROOM);
                let escapes = inside
                    .escapes
                    .into_iter()
                    .map(|escape| escape.clear_of(right))
                    .collect();
                let exits = vec![self.downwards(foot, Some(leave))];
                leave_loop(
                    Placed::new(area.bottom + 4, inside.right.max(right), exits, escapes),
                    x,
                )
            }
            Step::Try {
                start,
                body,
                rescue,
            } => {
                let (head, area) = self.node(start, x, top, incoming);
                self.open_tries += 1;
                let mut tried =
                    self.sequence(body, x, area.bottom, vec![self.downwards(head, None)]);
                self.open_tries -= 1;
                let error_lane = lane(Some(Jump::Throw), tried.right.max(area.right + LABEL_ROOM));
                let mut errors = tried.take_escapes(Jump::Throw);
                errors.push(self.sideways(head, Text("Error", "Hata"), error_lane));
                let column = error_lane + MARGIN + left_reach(rescue);
                let row = tried.bottom + BAND;
                let rescued = self.sequence(rescue, column, row, turn(errors, row, column));
                join_branches(Vec::new(), [tried, rescued], x)
            }
        }
    }

    fn jump(&mut self, kind: Jump, item: &Item, x: i32, top: i32, incoming: Vec<Wire>) -> Placed {
        let ends_function = kind == Jump::Return || (kind == Jump::Throw && self.open_tries == 0);
        let shape = if ends_function {
            Shape::Terminal
        } else {
            Shape::Process
        };
        let (node, area) = self.node(
            &Item {
                shape,
                ..item.clone()
            },
            x,
            top,
            incoming,
        );
        if ends_function {
            return Placed::new(area.bottom, area.right, Vec::new(), Vec::new());
        }
        let wire = self
            .downwards(node, None)
            .run_to_row(area.bottom + 8)
            .run_to_column(lane(Some(kind), area.right));
        Placed::new(
            area.bottom + 8,
            area.right,
            Vec::new(),
            vec![Escape { kind, wire }],
        )
    }

    /// The tests run down the axis, and each arm stands to the right of its test.
    fn ladder(
        &mut self,
        arms: &[(Item, Vec<Step>)],
        otherwise: &[Step],
        x: i32,
        top: i32,
        incoming: Vec<Wire>,
    ) -> Placed {
        let mut top = top;
        let mut incoming = incoming;
        let mut upper_arms = Vec::new();
        for (index, (test, body)) in arms.iter().enumerate() {
            let (node, area) = self.node(test, x, top, incoming);
            incoming = vec![self.downwards(node, Some(NO))];
            let is_last = index + 1 == arms.len();
            let rest = is_last
                .then(|| self.sequence(otherwise, x, area.bottom, std::mem::take(&mut incoming)));
            let beside = rest
                .as_ref()
                .map_or(area.right, |rest| rest.right.max(x + LABEL_ROOM));
            let column = (beside + MARGIN + left_reach(body)).max(area.right + LABEL_ROOM);
            let arm_top = if is_last {
                area.bottom
            } else {
                area.centre().y
            };
            let arm = self.sequence(
                body,
                column,
                arm_top,
                vec![self.sideways(node, YES, column)],
            );
            if let Some(rest) = rest {
                return join_branches(upper_arms, [rest, arm], x);
            }
            top = arm.bottom.max(area.bottom);
            upper_arms.push(arm);
        }
        self.sequence(otherwise, x, top, incoming)
    }

    /// Takes wires that stand in a loop's back lane up and into its first box.
    fn come_round(&mut self, wires: Vec<Wire>, head: usize) {
        let area = self.nodes[head].area;
        self.connect(turn(wires, area.top - 12, area.centre().x), head);
    }
}

/// Brings a loop's own exit and its breaks back to the axis.
fn leave_loop(mut inside: Placed, x: i32) -> Placed {
    let mut exits = inside.take_escapes(Jump::Break);
    exits.append(&mut inside.exits);
    let bottom = inside.bottom + 12;
    Placed::new(bottom, inside.right, turn(exits, bottom, x), inside.escapes)
}

/// Brings branches back to the axis. The two lowest have clear air below; the upper ones go round
/// by a lane.
fn join_branches(upper: Vec<Placed>, lowest: [Placed; 2], x: i32) -> Placed {
    let floor = lowest[0].bottom.max(lowest[1].bottom);
    let mut right = upper
        .iter()
        .chain(&lowest)
        .map(|branch| branch.right)
        .fold(x, i32::max);
    let way_round = lane(None, right);
    if upper.iter().any(|branch| !branch.exits.is_empty()) {
        right = way_round;
    }
    let mut exits = Vec::new();
    let mut escapes = Vec::new();
    for branch in upper {
        exits.extend(turn(branch.exits, branch.bottom + BAND, way_round));
        escapes.extend(
            branch
                .escapes
                .into_iter()
                .map(|escape| escape.clear_of(right)),
        );
    }
    let is_alone = exits.is_empty()
        && lowest[1].exits.is_empty()
        && lowest.iter().all(|branch| branch.escapes.is_empty());
    for branch in lowest {
        exits.extend(branch.exits);
        escapes.extend(
            branch
                .escapes
                .into_iter()
                .map(|escape| escape.run_to_row(floor).clear_of(right - 1)),
        );
    }
    let bottom = if is_alone { floor } else { floor + BAND };
    Placed::new(bottom, right, turn(exits, bottom, x), escapes)
}
