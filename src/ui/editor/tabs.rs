//! Several files, of which one is in view.

use super::{Editor, Findings, Tab, buffer::Buffer, text_view::TextView};
use crate::{
    base::{
        geometry::{Point, Rect, rect},
        problem::Problem,
        source::Source,
        text,
    },
    gfx::{Canvas, Face, color},
    script::Project,
    ui::{Context, widgets::cycled},
};
use std::{collections::BTreeSet, mem::replace};

const FACE: Face = Face::Narrow;
const LONGEST_LABEL: usize = 16;

impl Editor {
    fn exchange(&mut self, tab: Tab) -> Tab {
        self.tab_changes += 1;
        self.chart = None;
        Tab {
            buffer: replace(&mut self.buffer, tab.buffer),
            text: replace(&mut self.text, tab.text),
            lesson: replace(&mut self.lesson, tab.lesson),
            // What it imports may have changed meanwhile.
            findings: replace(
                &mut self.findings,
                Findings {
                    checked_revision: None,
                    ..tab.findings
                },
            ),
            breakpoints: replace(&mut self.breakpoints, tab.breakpoints),
        }
    }

    /// In the order of the tabs.
    pub(super) fn buffers(&self) -> impl Iterator<Item = &Buffer> {
        let (before, after) = self.other_tabs.split_at(self.tab_index);
        let [before, after] = [before, after].map(|tabs| tabs.iter().map(|tab| &tab.buffer));
        before.chain([&self.buffer]).chain(after)
    }

    /// The one in view comes first.
    pub(super) fn open_sources(&self) -> Vec<Source> {
        let others = self.other_tabs.iter().map(|tab| &tab.buffer);
        [&self.buffer]
            .into_iter()
            .chain(others)
            .map(Buffer::source)
            .collect()
    }

    pub(super) fn show_tab(&mut self, index: usize) {
        if index == self.tab_index || index > self.other_tabs.len() {
            return;
        }
        let is_later = index > self.tab_index;
        let tab = self.other_tabs.remove(index - usize::from(is_later));
        let old = self.exchange(tab);
        self.other_tabs
            .insert(self.tab_index - usize::from(!is_later), old);
        self.tab_index = index;
    }

    pub(super) fn turn_tab(&mut self, step: i32) {
        self.show_tab(cycled(self.tab_index, step, self.other_tabs.len() + 1));
    }

    pub(super) fn add_tab(&mut self, buffer: Buffer) {
        self.status_message = Self::encoding_note(&buffer);
        let old = self.exchange(Tab {
            buffer,
            text: TextView::default(),
            lesson: None,
            findings: Findings::default(),
            breakpoints: BTreeSet::new(),
        });
        if old.buffer.has_file() || old.buffer.is_modified() {
            self.other_tabs.insert(self.tab_index, old);
            self.tab_index += 1;
        }
    }

    /// False for the last one, which stays.
    pub(super) fn close_tab(&mut self) -> bool {
        if self.other_tabs.is_empty() {
            return false;
        }
        self.tab_index = self.tab_index.saturating_sub(1);
        let neighbour = self.other_tabs.remove(self.tab_index);
        self.exchange(neighbour);
        true
    }

    /// Brings the file's tab into view, and opens one if it has none.
    pub(super) fn show_file(&mut self, file: &Source, cx: &Context) -> Result<(), Problem> {
        let project = Project {
            home: &cx.home,
            open: &[],
        };
        let is_it = |buffer: &Buffer| project.is_same_file(&buffer.file(), file);
        let index = if is_it(&self.buffer) {
            Some(self.tab_index)
        } else {
            self.buffers().position(is_it)
        };
        match index {
            Some(index) => self.show_tab(index),
            None => self.add_tab(Buffer::open(file, &cx.home, cx.lang)?),
        }
        Ok(())
    }

    /// Those that fit on the window's upper border, each with its label and its area.
    fn tab_plates(&self, frame: Rect) -> Vec<(usize, String, Rect)> {
        let label = |buffer: &Buffer| {
            let star = if buffer.is_modified() { "*" } else { "" };
            format!(
                " {}{star} ",
                text::shortened(buffer.file().stem(), LONGEST_LABEL)
            )
        };
        let labels: Vec<String> = self.buffers().map(label).collect();
        let width = |label: &String| FACE.measure(label) + 3;
        let fits = |first: &usize| {
            let last = (self.tab_index + 1).min(labels.len() - 1);
            labels[*first..=last].iter().map(width).sum::<i32>() < frame.width() - 16
        };
        let first = (0..self.tab_index).find(fits).unwrap_or(self.tab_index);
        let mut left = frame.left + 8;
        let plate = |(index, label): (usize, String)| {
            let area = rect(left, frame.top + 1, width(&label) - 3, 14);
            left += width(&label);
            (index, label, area)
        };
        let plates = labels.into_iter().enumerate().skip(first).map(plate);
        plates
            .take_while(|(.., area)| area.right < frame.right - 4)
            .collect()
    }

    pub(super) fn tab_at(&self, at: Point) -> Option<usize> {
        let plates = self.tab_plates(self.window_area());
        let hit = plates
            .iter()
            .find(|(.., area)| area.contains(at) && !self.other_tabs.is_empty());
        hit.map(|(index, ..)| *index)
    }

    pub(super) fn draw_tabs(&self, canvas: &mut Canvas, frame: Rect) {
        for (index, label, area) in self.tab_plates(frame) {
            let (paper, ink) = match index == self.tab_index {
                true => (color::WHITE, color::BLUE),
                false => (color::CYAN, color::BLACK),
            };
            canvas.fill(area, paper);
            canvas.label(area.top_left().moved(0, 2), FACE, &label, ink);
        }
    }
}
