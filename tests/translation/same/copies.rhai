// An array or a map is copied wherever it goes.

let shelf = [1, 2, 3];

fn spoil(items) {
    items[0] = 99;
    items.push(4);
    items
}

fn peek(items) {
    shelf[0] += 1;
    items[0]
}

fn same(items) { items }
fn whole() { shelf }

let b = shelf;
b[1] = 20;
print(`${shelf} ${b} ${spoil(shelf)} ${shelf}`);
print(peek(shelf));
let c = same(b);
c.push(7);
let d = whole();
d.clear();
print(`${b} ${c} ${d} ${shelf}`);

let row = [0, 0];
let grid = [row, row];
grid[0][0] = 1;
row[1] = 5;
let other = grid;
other[1].push(8);
print(`${row} ${grid} ${other}`);
let zeros = array_of(2, array_of(3, 0));
zeros[0][1] = 4;
print(zeros);
let padded = [];
padded.pad(2, [1]);
padded[0][0] = 2;
print(padded);
for line in grid { line[0] = 7; }
for n in b { b.push(n); b[2] = -1; write(n, " "); }
print(`${grid} ${b}`);
let both = grid + other;
both[0][0] = 3;
let part = both.extract(1, 2);
part[0][0] = 6;
print(`${grid} ${both} ${part}`);

let p = #{ name: "Ada", marks: [70, 80], at: #{ x: 1, y: 2.5 } };
let q = p;
q.marks[0] = 0;
q.at.x = 9;
let people = [p, q];
people[0].name = "Can";
for one in people { one.marks.push(1); }
print(p);
print(people);
let kept = [5];
let alias = kept;
let box = [kept];
box[0][0] = 6;
print(alias);
