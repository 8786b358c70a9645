// A list that is kept in order.
let head = ();

fn add(value) {
    let node = share(#{ value: value, next: () });
    if head == () || value < head.value {
        node.next = head;
        head = node;
        return;
    }
    let p = head;
    while p.next != () && p.next.value < value { p = p.next; }
    node.next = p.next;
    p.next = node;
}

fn delete(value) {
    if head.value == value { head = head.next; return; }
    let p = head;
    while p.next != () && p.next.value != value { p = p.next; }
    if p.next != () { p.next = p.next.next; }
}

fn turn_round() {
    let before = ();
    while head != () {
        let next = head.next;
        head.next = before;
        before = head;
        head = next;
    }
    head = before;
}

for value in [5, 1, 9, 3, 7] { add(value); }
delete(9);
delete(1);
turn_round();
let p = head;
while p != () { write(p.value, " "); p = p.next; }
