//! The cells, and the queue of nodes to work out again.

use crate::lang::{
    analysis::types::{ARRAY, Kinds, MAP, ShapeId, Type, UNKNOWN},
    library::Library,
    tree::{FunctionId, Kind, Name, NodeId, Tree, VariableId},
};

use std::{
    collections::{HashMap, VecDeque},
    ops::Range,
};

pub type CellId = usize;

#[derive(Clone, Default)]
struct Cell {
    held: Type,
    /// The nodes that have read it since it last grew.
    readers: Vec<NodeId>,
}

pub struct Shape {
    /// The node that makes it.
    pub origin: NodeId,
    pub is_map: bool,
    /// An array's items. For a map, what its fields of unknown names hold.
    pub items: CellId,
    /// The cells of its fields.
    fields: Vec<CellId>,
    /// The fields that are given a value, and not only looked for.
    pub written: Vec<Name>,
}

/// The first cells are the nodes', then come the variables', then two for each function.
pub struct Types {
    cells: Vec<Cell>,
    pub(super) library: &'static dyn Library,
    first_variable: CellId,
    first_function: CellId,
    pub shapes: Vec<Shape>,
    shape_at: HashMap<(NodeId, Kinds), ShapeId>,
    field_cells: HashMap<(ShapeId, Name), CellId>,
    /// The nodes that have not been worked out yet.
    unseen: Range<NodeId>,
    /// Those to work out again.
    queue: VecDeque<NodeId>,
    /// Those with many children wait until last, or each child would cost a pass over them all.
    postponed: VecDeque<NodeId>,
    is_queued: Vec<bool>,
    /// The node that is being worked out.
    reader: NodeId,
}

impl Types {
    pub(super) fn new(tree: &Tree, library: &'static dyn Library) -> Self {
        let first_variable = tree.ids().len();
        let first_function = first_variable + tree.variables.len();
        let count = first_function + 2 * tree.functions.len();
        Self {
            cells: vec![Cell::default(); count],
            library,
            first_variable,
            first_function,
            shapes: Vec::new(),
            shape_at: HashMap::new(),
            field_cells: HashMap::new(),
            unseen: tree.ids(),
            queue: VecDeque::new(),
            postponed: VecDeque::new(),
            is_queued: vec![true; first_variable],
            reader: 0,
        }
    }

    /// The type of a node, or of any other cell.
    pub fn of(&self, cell: CellId) -> Type {
        self.cells[cell].held
    }

    pub fn variable(&self, variable: VariableId) -> CellId {
        self.first_variable + variable
    }

    pub fn result(&self, function: FunctionId) -> CellId {
        self.first_function + 2 * function
    }

    pub(super) fn this(&self, function: FunctionId) -> CellId {
        self.result(function) + 1
    }

    /// The shapes of a map all of whose fields are known.
    pub fn closed_shapes(&self, map: Type) -> Option<Vec<&Shape>> {
        let shapes: Vec<&Shape> = map.shapes().map(|shape| &self.shapes[shape]).collect();
        let are_closed = shapes.iter().all(|shape| self.of(shape.items).kinds == 0);
        (map.is(MAP) && !shapes.is_empty() && are_closed).then_some(shapes)
    }

    /// The types of what the arrays or maps made at one place hold.
    pub fn contents(&self, shape: ShapeId) -> impl Iterator<Item = Type> {
        let shape = &self.shapes[shape];
        shape
            .fields
            .iter()
            .chain([&shape.items])
            .map(|&cell| self.of(cell))
    }

    pub(super) fn next_node(&mut self, tree: &Tree) -> Option<NodeId> {
        let is_wide = |node: &mut NodeId| tree.children(*node).len() > MANY_CHILDREN;
        while let Some(wide) = self.queue.pop_front_if(is_wide) {
            self.postponed.push_back(wide);
        }
        self.reader = self
            .queue
            .pop_front()
            .or_else(|| self.unseen.next())
            .or_else(|| self.postponed.pop_front())?;
        self.is_queued[self.reader] = false;
        Some(self.reader)
    }

    pub(super) fn read(&mut self, cell: CellId) -> Type {
        let cell = &mut self.cells[cell];
        if cell.readers.last() != Some(&self.reader) {
            cell.readers.push(self.reader);
        }
        cell.held
    }

    pub(super) fn flow(&mut self, cell: CellId, value: impl Into<Type>) {
        let cell = &mut self.cells[cell];
        let grown = cell.held.or(value);
        if grown == cell.held {
            return;
        }
        cell.held = grown;
        for reader in cell.readers.drain(..) {
            if !std::mem::replace(&mut self.is_queued[reader], true) {
                self.queue.push_back(reader);
            }
        }
    }

    fn new_cell(&mut self) -> CellId {
        self.cells.push(Cell::default());
        self.cells.len() - 1
    }

    /// The array or the map that a node makes. Those that stand side by side in an array are one.
    pub(super) fn made_at(&mut self, tree: &Tree, node: NodeId, kinds: Kinds) -> Type {
        let list = tree
            .parent(node)
            .filter(|&parent| *tree.kind(parent) == Kind::Array);
        let key = (list.map_or(node, |list| tree.child(list, 0)), kinds);
        if !self.shape_at.contains_key(&key) {
            let items = self.new_cell();
            self.shape_at.insert(key, self.shapes.len());
            self.shapes.push(Shape {
                origin: node,
                is_map: kinds == MAP,
                items,
                fields: Vec::new(),
                written: Vec::new(),
            });
        }
        Type::with_shape(kinds, self.shape_at[&key])
    }

    /// An array or a map whose contents are not known.
    pub(super) fn opaque_at(&mut self, tree: &Tree, node: NodeId, kinds: Kinds) -> Type {
        let mut value = Type::from(kinds);
        for kind in [ARRAY, MAP].into_iter().filter(|kind| kinds & kind != 0) {
            value = value.or(self.made_at(tree, node, kind));
        }
        self.forget_contents(value);
        value
    }

    pub(super) fn array_at(&mut self, tree: &Tree, node: NodeId, items: impl Into<Type>) -> Type {
        let array = self.made_at(tree, node, ARRAY);
        self.add_items(array, items.into());
        array
    }

    fn shapes_of(&self, value: Type, is_map: bool) -> Vec<ShapeId> {
        value
            .shapes()
            .filter(|&shape| self.shapes[shape].is_map == is_map)
            .collect()
    }

    pub(super) fn items(&mut self, array: Type) -> Type {
        let mut items = Type::from(array.kinds & UNKNOWN);
        for shape in self.shapes_of(array, false) {
            items = items.or(self.read(self.shapes[shape].items));
        }
        items.inside(array)
    }

    pub(super) fn add_items(&mut self, array: Type, items: Type) {
        for shape in self.shapes_of(array, false) {
            self.flow(self.shapes[shape].items, items);
        }
    }

    /// For a value that is changed in a way that cannot be followed.
    pub(super) fn forget_contents(&mut self, value: Type) {
        for shape in value.shapes() {
            self.flow(self.shapes[shape].items, UNKNOWN);
        }
    }

    pub(super) fn open_maps(&mut self, value: Type) {
        for shape in self.shapes_of(value, true) {
            self.flow(self.shapes[shape].items, UNKNOWN);
        }
    }

    fn field_cell(&mut self, shape: ShapeId, name: &Name) -> CellId {
        let key = (shape, name.clone());
        if let Some(&cell) = self.field_cells.get(&key) {
            return cell;
        }
        let cell = self.new_cell();
        self.shapes[shape].fields.push(cell);
        self.field_cells.insert(key, cell);
        cell
    }

    pub(super) fn field(&mut self, map: Type, name: &Name) -> Type {
        let mut field = Type::from(map.kinds & UNKNOWN);
        for shape in self.shapes_of(map, true) {
            let cell = self.field_cell(shape, name);
            field = field
                .or(self.read(cell))
                .or(self.read(self.shapes[shape].items));
        }
        field.inside(map)
    }

    pub(super) fn set_field(&mut self, map: Type, name: &Name, value: Type) {
        for shape in self.shapes_of(map, true) {
            let cell = self.field_cell(shape, name);
            self.flow(cell, value);
            let written = &mut self.shapes[shape].written;
            if written.len() >= MOST_FIELDS {
                self.flow(self.shapes[shape].items, UNKNOWN);
            } else if !written.contains(name) {
                written.push(name.clone());
            }
        }
    }
}

/// A map with more is a table, whose keys are not checked.
const MOST_FIELDS: usize = 64;
const MANY_CHILDREN: usize = 16;
