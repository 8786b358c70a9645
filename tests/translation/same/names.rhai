// Names that another language has taken, or cannot tell apart.

let end = 1;
let End = 2;
let int = 3;
let class = 4;
let sayı = 5;
let sayi = 6;
let printf = 7;
let len = [8];
let str = "9";
let result = 10;
let time = 11;
let unused = 12;
let written = 0;
written = 1;

fn double(double) { double * 2 + time }
fn double(a, b) { a + b }
fn exit(index) { let result = index + 1; result }
fn list(type) { let end = "local"; end + type }
fn y1() { let begin = #{ end: 1, "two words": 2, Şu: 3, class: 4 }; begin }

print(end + End + int + class + sayı + sayi + printf + len.len() + result + str);
print(`${double(1)} ${double(1, 2)} ${exit(1)} ${list("!")} ${y1()}`);
let x = 1;
{
    let x = x + 1;
    let x = "text " + x;
    print(x);
}
for x in 0..2 {
    for x in 5..6 { write(x); }
    write(x);
}
for i in [1.5] { write(i); }
for i in "é" { write(i); }
let i = x;
let x = [x];
print(`${x} ${i}`);
/* A block comment
   with a } and a backslash \ */
// ends in a backslash \
print("still here"); // { not Pascal's (* comment
