//! Going forwards and backwards through the steps of a run.

use super::{
    Editor,
    chart_view::ChartView,
    inspector::Inspector,
    popup::Popup,
    table_view::TableView,
    tour::{Stride, Tour},
};
use crate::{
    base::{message::message, source::Place},
    script::{
        Project,
        record::{Happening, Scene, Stepping, Table},
    },
    ui::{Command, Context},
};

/// The editor's trace table is made of so many of the latest steps.
const STEPS_IN_TABLE: usize = 20_000;
const MOST_WATCHES: usize = 8;

impl Editor {
    pub(super) fn scene(&self) -> Option<&Scene> {
        self.tour.as_ref().map(|tour| &tour.scene)
    }

    /// Where the shown call stands, if that is in the file in view.
    pub(super) fn lit_place(&self) -> Option<Place> {
        let point = &self.scene()?.chosen_step().point;
        (self.step_tab == self.buffer.name()).then_some(point.place)
    }

    /// Brings the shown step's file, line and box into view.
    pub(super) fn follow_step(&mut self, cx: &mut Context) {
        let Some(point) = self.scene().map(|scene| scene.chosen_step().point.clone()) else {
            return;
        };
        let had_chart = self.chart.is_some();
        if let Err(problem) = self.show_file(&point.source, cx) {
            return self.show_problem(problem);
        }
        self.step_tab = self.buffer.name().into();
        self.put_cursor(Place {
            line: point.line(),
            column: 1,
        });
        match &mut self.chart {
            Some(chart) => chart.show_place(point.place),
            None if had_chart => {
                self.chart =
                    ChartView::to_build(&self.buffer.source(), Some(point.place), cx.lang).ok()
            }
            None => {}
        }
        let has_failed = |tour: &&Tour| matches!(tour.scene.step().happening, Happening::Failed);
        if let Some(problem) = self
            .tour
            .as_ref()
            .filter(has_failed)
            .and_then(|tour| tour.failure.clone())
        {
            self.show_problem(problem);
        }
    }

    fn move_tour(&mut self, number: usize, caller: usize) {
        self.tour = self
            .tour
            .take()
            .and_then(|tour| Tour::with_caller(tour.record, number, caller, tour.failure));
    }

    pub(super) fn show_step(&mut self, number: usize, caller: usize, cx: &mut Context) {
        self.move_tour(number, caller);
        self.follow_step(cx);
    }

    /// The console, or a new watch, may have changed what it shows.
    pub(super) fn refresh_step(&mut self) {
        if let Some(scene) = self.scene() {
            self.move_tour(scene.number, scene.chosen);
        }
    }

    pub(super) fn show_newest_step(&mut self, cx: &mut Context) {
        let record = self
            .run
            .as_ref()
            .and_then(|run| run.record.clone())
            .filter(|_| !self.state.is_outdated);
        self.tour = record.and_then(|record| {
            let newest = record.open().numbers().next_back()?;
            Tour::at(record, newest, None)
        });
        self.follow_step(cx);
    }

    pub(super) fn choose_caller(&mut self, step: isize, cx: &mut Context) {
        if let Some(scene) = self.scene() {
            self.show_step(scene.number, scene.chosen.saturating_add_signed(step), cx);
        }
    }

    fn stepping(&self, stride: Stride, is_forward: bool) -> Stepping {
        // After a return, the next step of the same depth is in another call.
        let depth = self.scene().map(|scene| {
            let step = scene.chosen_step();
            step.call
                .depth
                .saturating_sub(usize::from(is_forward && step.is_return()))
        });
        match (stride, depth) {
            (Stride::ToBreakpoint, _) => Stepping::Off,
            (Stride::Over, Some(depth)) => Stepping::Over(depth),
            (Stride::Out, Some(depth))
                if self
                    .scene()
                    .is_some_and(|scene| scene.chosen_step().is_return()) =>
            {
                Stepping::Over(depth)
            }
            (Stride::Out, Some(depth)) => Stepping::Out(depth),
            _ => Stepping::Into,
        }
    }

    /// Lets the run itself go on.
    pub(super) fn go_on(&mut self, stepping: Stepping, cx: &Context) {
        let command = self.command(stepping, cx);
        (self.state.ticks, self.state.is_held) = (0, false);
        if let Some(run) = self.live_run() {
            run.process.send_debug_command(command);
        }
    }

    /// The hook's call is over, so the match goes on to the next.
    fn return_to_match(&mut self, stride: Stride, cx: &mut Context) {
        let stepping = if stride == Stride::ToBreakpoint {
            Stepping::Off
        } else {
            Stepping::Into
        };
        let command = self.command(stepping, cx);
        while self.take_caught(cx) {
            let stop = self.tour.as_ref().and_then(|tour| {
                let record = tour.record.open();
                record.stop_among(record.numbers(), &command)
            });
            if let Some(stop) = stop {
                return self.show_step(stop, 0, cx);
            }
        }
        cx.sandbox
            .spy
            .watch(self.state.spied.as_deref().unwrap_or_default(), command);
        (self.tour, self.state.is_over_match) = (None, false);
        cx.command(Command::SwapScreens);
    }

    pub(super) fn step_forward(&mut self, stride: Stride, cx: &mut Context) {
        let stepping = self.stepping(stride, true);
        let is_run = stride == Stride::ToBreakpoint;
        let is_live = self.live_run().is_some_and(|run| run.record.is_some());
        let Some(tour) = &self.tour else {
            return match is_live && !is_run {
                true if self.state.is_outdated => self.note(message!(
                    "Save first, so that the game has this text",
                    "Önce kaydedin ki oyun bu metni alsın"
                )),
                true => self.go_on(stepping, cx),
                false => self.start(Some(stepping), cx),
            };
        };
        let (later, found) = {
            let record = tour.record.open();
            let later = tour.scene.number + 1..record.numbers().end;
            (
                later.clone(),
                record.stop_among(later, &self.command(stepping, cx)),
            )
        };
        let has_ended = !is_live && !self.state.is_over_match;
        match found.or(later.last().filter(|_| has_ended || tour.failure.is_some())) {
            _ if has_ended && is_run => self.start(Some(stepping), cx),
            Some(number) => self.show_step(number, 0, cx),
            None if is_live => self.go_on(stepping, cx),
            None if has_ended => self.note(message!(
                "The run has ended. F5 starts it again",
                "Program bitti. F5 yeniden başlatır"
            )),
            None => self.return_to_match(stride, cx),
        }
    }

    fn tell_to_run(&mut self) {
        self.note(message!(
            "Run it first, with F5 or F7",
            "Önce F5 ya da F7 ile çalıştırın"
        ));
    }

    pub(super) fn step_back(&mut self, stride: Stride, cx: &mut Context) {
        let Some(tour) = &self.tour else {
            if self.live_run().is_some() {
                return self.step_forward(Stride::Into, cx);
            }
            self.show_newest_step(cx);
            return if self.tour.is_none() {
                self.tell_to_run()
            };
        };
        let found = {
            let record = tour.record.open();
            let earlier = record.numbers().start..tour.scene.number;
            let first = || record.stop_among(earlier.clone(), &self.command(Stepping::Into, cx));
            record
                .stop_among(
                    earlier.clone().rev(),
                    &self.command(self.stepping(stride, false), cx),
                )
                .or_else(first)
        };
        match found {
            Some(number) => self.show_step(number, 0, cx),
            None => self.note(message!(
                "No earlier step is kept",
                "Daha eski bir adım yok"
            )),
        }
    }

    pub(super) fn inspect(&mut self) {
        match self.scene() {
            Some(scene) => {
                let all = scene.watched.iter().chain(&scene.variables);
                self.popup = Some(Popup::Inspector(Inspector::new(
                    all.map(|one| (one.name.clone(), one.value.clone()))
                        .collect(),
                )))
            }
            None => self.note(message!(
                "Stop the script first, with F7 or a breakpoint",
                "Önce betiği F7 ya da kesme noktasıyla durdurun"
            )),
        }
    }

    /// A watch that is there already is taken away, and an empty one takes all away.
    pub(super) fn toggle_watch(&mut self, watch: &str, cx: &mut Context) {
        let (open, count) = (self.open_sources(), self.watches.len());
        self.watches.retain(|old| old != watch && !watch.is_empty());
        if self.watches.len() == count && !watch.is_empty() {
            if let Err(why) = (Project {
                home: &cx.home,
                open: &open,
            })
            .check_watch(&open[0], watch)
            {
                return self.show_problem(why.into());
            }
            self.watches
                .drain(..(count + 1).saturating_sub(MOST_WATCHES));
            self.watches.push(watch.into());
        }
        let count = self.watches.len();
        self.note(message!(
            "Watches: {count}",
            "İzlenen ifade sayısı: {count}"
        ));
        let command = self.command(Stepping::Stay, cx);
        if let Some(run) = self.run.as_mut().filter(|run| run.record.is_some()) {
            run.process.send_debug_command(command);
            self.state.ticks = 0;
        }
    }

    pub(super) fn show_table(&mut self, cx: &mut Context) {
        if self.tour.is_none() && self.live_run().is_none() {
            self.show_newest_step(cx);
        }
        let Some((tour, game)) = self.tour.as_ref().zip(self.state.files.first()) else {
            return self.tell_to_run();
        };
        let (record, end) = (tour.record.open(), tour.scene.number + 1);
        let table = Table::of(
            &record,
            end.saturating_sub(STEPS_IN_TABLE)..end,
            &self.watches,
            &game.name,
        );
        self.popup = Some(Popup::Table(TableView::new(table, game.stem(), cx.lang)));
    }

    /// A row's change was seen at this step, which may be none to stop at.
    pub(super) fn show_step_from(&mut self, number: usize, cx: &mut Context) {
        let stop = self.tour.as_ref().and_then(|tour| {
            let record = tour.record.open();
            record.stop_among(
                number..record.numbers().end,
                &self.command(Stepping::Into, cx),
            )
        });
        if let Some(stop) = stop {
            self.show_step(stop, 0, cx);
        }
    }
}
