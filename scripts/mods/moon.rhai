// On the moon: a sixth of the gravity, no air, and huge craters.

fn settings(s) {
    s.gravity /= 6.0;
    s.drag = 0.0;
    s.max_wind = 0;
    s.throw_power = 1.1; // or every throw would leave for space
    s.crater_diameter = 40;
    s
}
