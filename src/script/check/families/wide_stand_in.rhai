// Follows the other stand-in, for a script that has the wider hooks.
let blow = #{ player: 0, by: 0, cause: "", amount: 0, distance: 0.0, size: 0 };
let thing = #{ x: 0.0, y: 0.0, owner: 0, age: 0, busy: true, falls: true, on: any, turns: any };

rules::start_round(game);
rules::start_turn(game);
rules::spots(game);
rules::damage(game, blow);
rules::tick(game, thing);
rules::guard(game, thing, blow);
rules::draw_thing(game, thing);
rules::look(game, 0);
rules::about();
rules::landscape(game);
rules::sky(game);
rules::shop(view);
