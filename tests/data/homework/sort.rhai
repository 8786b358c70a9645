// Quicksort in place.
fn swap(d, i, j) {
    let t = d[i];
    d[i] = d[j];
    d[j] = t;
}

fn quicksort(d, low, high) {
    if low >= high { return; }
    let wall = low;
    for i in low..high {
        if d[i] < d[high] { swap(d, i, wall); wall += 1; }
    }
    swap(d, wall, high);
    quicksort(d, low, wall - 1);
    quicksort(d, wall + 1, high);
}

let marks = share([70, 15, 95, 40, 15, 85]);
quicksort(marks, 0, marks.len() - 1);
print(marks);
