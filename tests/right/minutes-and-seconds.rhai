let t = 150;
let ort = t / 60;
print(`${ort}:${t % 60}`);
