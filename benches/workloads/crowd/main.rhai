// A game in several files. Each enemy's step is given the whole game.
import "foes" as foes;
import "hero" as hero;

const COUNT = 200;

let game = share(#{ hero: hero::create(), foes: [], hits: 0 });
for i in 0..COUNT { game.foes.push(foes::create(i)); }
let picture = sprite([".44.", "4CC4", "4CC4", ".44."]);
loop {
    game.hero.wander(game);
    clear_device();
    for foe in game.foes {
        foe.step(game);
        put_sprite(foe.x, foe.y, picture);
    }
    wait_frame();
}
