fn swap(list, i, j) {
    let kept = list[i];
    list[i] = list[j];
    list[j] = kept;
}

fn insert_in(tree, value) {
    if tree == () {
        return share(#{ value: value, left: (), right: () });
    }
    if value < tree.value {
        tree.left = insert_in(tree.left, value);
    } else {
        tree.right = insert_in(tree.right, value);
    }
    tree
}

fn walk(tree) {
    if tree != () {
        walk(tree.left);
        write(tree.value, " ");
        walk(tree.right);
    }
}

fn hurt(g) { g.hero.hp -= 1; }
fn grow(by) { this.size += by; this.log.push(by); }
fn size() { this.size }
fn twice() { this.grow(1); this.grow(2); }

let marks = share([70, 95]);
let again = marks;
swap(marks, 0, 1);
let apart = marks.copy();
again.push(1);
print(`${marks} ${apart} ${is_same(marks, again)} ${is_same(marks, apart)} ${marks == again}`);
for mark in marks { marks[2] = 0; write(mark, " "); }

let root = ();
for n in [5, 2, 8, 1, 9] { root = insert_in(root, n); }
walk(root);

let game = share(#{ hero: #{ hp: 3 }, foes: [] });
let hero = game.hero;
hurt(game);
game.foes.push(#{ hp: 9 });
let foe = #{ hp: 4 };
game.foes.push(foe);
foe.hp = 0;
for one in game.foes { one.hp += 1; }
print(`${hero} ${game} ${foe}`);

let board = share(array_of(2, array_of(2, 0)));
let top = board[0];
top[1] = 5;
print(board);

let plain = [1, 2];
let pool = share(plain);
pool.push(3);
print(`${plain} ${pool}`);

let bag = #{ size: 0, log: [] };
let bags = [bag];
bag.twice();
bags[0].grow(5);
print(`${bag.size()} ${bag} ${bags}`);
