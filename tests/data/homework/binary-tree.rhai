// A search tree.
fn add(node, key) {
    if node == () { return share(#{ key: key, left: (), right: () }); }
    if key < node.key { node.left = add(node.left, key); } else { node.right = add(node.right, key); }
    node
}

fn in_order(node) {
    if node == () { return; }
    in_order(node.left);
    write(node.key, " ");
    in_order(node.right);
}

fn height(node) {
    if node == () { 0 } else { 1 + max(height(node.left), height(node.right)) }
}

let root = ();
for key in [50, 30, 70, 20, 40, 60, 45] { root = add(root, key); }
in_order(root);
print(height(root));
