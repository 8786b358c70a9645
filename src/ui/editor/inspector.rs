//! The debugger's variables as a tree, in which an array or a map opens to show its parts.

use crate::{
    base::{
        geometry::Rect,
        input::{Event, Key},
        message::{Lang, Text},
        text,
    },
    gfx::{Canvas, Face, color},
    script::record::Seen,
    ui::widgets::{self, List, Skin},
};
use std::collections::BTreeSet;

const FACE: Face = Face::Tall;

/// The index at each level that leads to a value.
type Route = Vec<usize>;

/// A name with its value.
type Variable = (String, Seen);

pub struct Inspector {
    variables: Vec<Variable>,
    open: BTreeSet<Route>,
    list: List,
}

impl Inspector {
    pub fn new(variables: Vec<Variable>) -> Self {
        Self {
            variables,
            open: BTreeSet::new(),
            list: List::default(),
        }
    }

    fn rows_under(&self, parent: &[usize], variables: &[Variable]) -> Vec<(Route, Variable)> {
        let mut rows = Vec::new();
        for (index, variable) in variables.iter().enumerate() {
            let route = [parent, &[index]].concat();
            rows.push((route.clone(), variable.clone()));
            if self.open.contains(&route) {
                rows.extend(self.rows_under(&route, &variable.1.parts()));
            }
        }
        rows
    }

    pub fn event(&mut self, event: &Event) {
        let rows = self.rows_under(&[], &self.variables);
        let is_chosen = self.list.event(event, rows.len()).is_some();
        let Some((route, _)) = rows.get(self.list.selected) else {
            return;
        };
        let is_open = self.open.contains(route);
        match event.key() {
            Some(Key::Left) if !is_open => {
                let parent = rows
                    .iter()
                    .position(|(other, _)| other[..] == route[..route.len() - 1]);
                self.list.selected = parent.unwrap_or(self.list.selected);
            }
            key if is_open && (is_chosen || key == Some(Key::Left)) => _ = self.open.remove(route),
            key if is_chosen || key == Some(Key::Right) => _ = self.open.insert(route.clone()),
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, lang: Lang) {
        let area = canvas.bounds().inset(32, 32);
        let inside = widgets::window(
            canvas,
            area,
            lang.pick("Variables", "Değişkenler"),
            Skin::GRAY,
        );
        let rows = self.rows_under(&[], &self.variables);
        let draw_row = |canvas: &mut Canvas, index: usize, cell: Rect| {
            let (route, (name, value)) = &rows[index];
            let sign = match () {
                () if !value.has_parts() => ' ',
                () if self.open.contains(route) => '-',
                () => '+',
            };
            let start = format!("{}{sign} {name}", "  ".repeat(route.len() - 1));
            let line = text::shortened(
                &format!("{start} = {}", value.shown(80)),
                (cell.width() / FACE.width()) as usize,
            );
            canvas.label(cell.top_left(), FACE, &line, color::BLACK);
            canvas.label(
                cell.top_left(),
                FACE,
                line.get(..start.len()).unwrap_or_default(),
                color::BLUE,
            );
        };
        self.list.draw(
            canvas,
            inside,
            FACE.height(),
            rows.len(),
            Some(color::LIGHT_CYAN),
            draw_row,
        );
        let keys = Text(
            "→ Open|← Close|PgDn Page|End Last|Esc Back",
            "→ Aç|← Kapat|PgDn Sayfa|End Sona git|Esc Geri",
        );
        widgets::key_line(canvas, keys, lang);
    }
}
