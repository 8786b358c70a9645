// Never run. It shows the checker what a match hands to each hook. `any` is a value of any sort.
let s = #{ SETTINGS, rounds: any, health: any, steps: any, safe_fall: any, money: any, wage: any,
    prize: any, bounty: any, patience: any, push: any };
let player = #{ x: 0, y: 0, width: 0, height: 0, angle: 0, speed: 0, health: 0, money: 0,
    weapon: "", weapons: any, dealt: 0, is_buried: true, team: 0, throws: 0, vx: 0.0, vy: 0.0,
    is_standing: true };
let game = #{ turn: 0, turns: 0, set: 0, score: [0], winner: any, wind: 0, flight_ticks: 0,
    heights: [0], settings: s, players: [player], phase: "", clock: 0, water: 0, steps: 0,
    landscape: "", weapons: [""], things: any, bombs: any, winners: [0], stars: 0, turn_ticks: 0,
    is_aiming: true };
let shot = #{ result: "", x: 0, y: 0, hit: any, both: true, angle: 0, speed: 0, wind: 0,
    path: [[0]] };
let bomb = #{ x: 0.0, y: 0.0, vx: 0.0, vy: 0.0, color: any, weapon: "" };
let view = game + #{ me: 0, enemy: 0, last: shot, prices: any, goal: any };

rules::settings(s);
rules::skyline(game);
rules::places(game);
rules::wind(game);
rules::launch(game, bomb);
rules::impact(game, bomb, #{ what: "", x: 0, y: 0, nx: 0, ny: 0 });
rules::outcome(game, [true]);
rules::gust(game);
rules::fly(game, bomb);
rules::key(game, read_key());
rules::draw(game);
rules::aim(view);

let blow = #{ player: 0, by: 0, cause: "", amount: 0, distance: 0.0, size: 0, x: 0, y: 0 };
let thing = #{ x: 0.0, y: 0.0, owner: 0, age: 0, busy: true, falls: true, on: any, turns: any,
    blasted_by: any };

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
rules::control(game, #{ left: true, right: true, up: true, down: true, fire: true });
rules::draw_over(game);
rules::goal(game, 0);
rules::steer(view);
