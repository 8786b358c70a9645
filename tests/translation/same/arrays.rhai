let a = [3, 1, 2];
a.push(5);
a.insert(1, 9);
a.insert(-1, 8);
a.insert(99, 7);
print(a);
print(a.remove(0) + a.pop() * 10 + a.shift() * 100);
a.remove(50);
a.remove(-1);
a += 4;
a += [6, 0];
a.append([1]);
a.sort();
print(a);
a.reverse();
let i = -2;
a[i] += 10;
print(`${a} ${a[-1]} ${a[i]} ${a[a.len - 1]} ${4 in a} ${77 !in a} ${a.index_of(4)} ${a.index_of(77)}`);
print(`${a.extract(-2)} ${a.extract(1, 2)} ${a.extract(50, 1)} ${a == a + []} ${a != [1]}`);
let none = [];
none.pop();
print(`${none} ${none.is_empty()}`);
let names = ["çam", "Zeki", "ali"];
names.sort();
print(names);
for (name, n) in names { print(`${n + 1}. ${name}`); }
print([[1, 2], []] == [[1, 2], []]);
print([1, 2] in [[0], [1, 2]]);
print([true, false]);
print(array_of(2, "x"));
print([10, 20][1]);
let reals = [2.5, -1.0];
reals.sort();
print(reals);

let counts = #{};
for word in ["b", "a", "ç", "b"] {
    if word in counts { counts[word] += 1; } else { counts[word] = 1; }
}
counts.z = 0;
let before = counts;
print(counts.remove("a"));
counts.remove("nobody");
print(`${counts} ${before} ${counts.len()} ${counts.keys()} ${counts.values()} ${counts == before}`);
let groups = #{ odd: [1], even: [] };
for n in 2..6 {
    let key = if n % 2 == 0 { "even" } else { "odd" };
    groups[key].push(n);
}
for key in groups.keys() { print(key + ": " + groups[key]); }
print(#{ x: 1, y: "a" } == #{ y: "a", x: 1 });
