fn grow() { this.size = 2; }
let box = #{ x: 1 };
box.grow();
print(box.size + 1);
