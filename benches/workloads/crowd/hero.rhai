fn create() { #{ x: 160.0, y: 100.0, time: 0 } }

fn wander(game) {
    this.time += 1;
    this.x = 160 + 100 * sin(this.time / 40.0) + game.hits % 2;
}
