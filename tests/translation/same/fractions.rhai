let x = 0.1;
let zero = 0.0;
print(x + 0.2);
print(x + 0.2 == 0.3);
print(x + 0.2 > 0.3);
print(x * 3 <= 0.3);
print(1e-17 > 0);
print(2.0);
print(7 / 2.0);
print(1.0 / 3.0);
print(0.1 + 0.7);
for v in [1e15, 1.5e13, 9e12, 1e-5, 1e-14, 123456.789e20, -2.5, 0.0, 2.5e-310, 1.7976931348623157e308] {
    print(v);
}
print([1.0, 1e20, 1e-5, 1e15, -0.5, 0.0]);
print(`${1 / zero} ${-1 / zero} ${zero / zero} ${sqrt(zero - 1)} ${INFINITY}`);
let nan = zero / zero;
print(`${nan == nan} ${nan != 1.0} ${nan < 1.0} ${!(nan >= 1.0)}`);
print(`${round(2.5)} ${round(-x * 25)} ${floor(-x)} ${ceiling(x)} ${trunc(-2.7)} ${int(2.7)} ${frac(2.5)}`);
print(`${format(2.675, 2)} ${format(-0.001, 2)} ${format(9.999, 2)} ${format(2.5, 0)} ${format(3, 1)} ${format(-1234.5, 0)}`);
print(round(2.345, 2));
print(`${sqrt(2)} ${pow(2, 10)} ${1.5 ** 2} ${7.5 % 2} ${-7.5 % 2} ${PI}`);
print(format(sin(1) + cos(1) + tan(1) + exp(1) + ln(2) + log(1000) + atan(1) + atan(1, 2) + hypot(3, 4), 9));
print(format(asin(0.5) + acos(0.5) + to_degrees(1) + to_radians(90), 9));
print(`${min(1, 2.5)} ${max(x, 3)} ${abs(-x)} ${to_float(3)} ${to_int(3.9)}`);
print(parse_float("2.5") + parse_int(" 12 "));
// It starts whole, which nothing shows.
let total = 0;
for mark in [1.5, 2.25] { total += mark; }
print(total / 2.0);
print(total > 3);
let count = 3;
print(count / 2.0 + count * x);
print(`${(zero + 2) ** 2000} ${exp(zero + 1000)} ${x / 0}`);
