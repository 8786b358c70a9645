// King of the hill. A turn that ends by the flag is worth a crown, and
// the first team with four crowns wins the match.

const CROWNS = 4;
const REACH = 16; // pixels

fn settings(s) {
    s.steps = 48;
    s
}

// The flag stands on the first ground below any roof.
fn goal(game, player) {
    #{ x: 160, y: ground_at(160, 50) }
}

fn outcome(game, hit) {
    let flag = goal(game, game.turn);
    let team = game.players[game.turn].team;
    this.crowns = this.crowns ?? [0, 0, 0, 0];
    if game.turn in players_near(flag.x, flag.y, REACH) {
        this.crowns[team] += 1;
        announce(by_lang("A crown!", "Bir taç!"));
    }
    if this.crowns[team] < CROWNS {
        return below();
    }
    finish(#{ winners: [game.turn],
        text: by_lang("King of the hill!", "Tepenin kralı!") });
}

fn draw(game) {
    let flag = goal(game, game.turn);
    set_color(WHITE);
    line(flag.x, flag.y - 1, flag.x, flag.y - 22);
    set_fill_style(SOLID_FILL, YELLOW);
    bar(flag.x + 1, flag.y - 22, flag.x + 9, flag.y - 17);
}

// Each player wears the team's crowns.
fn draw_over(game) {
    set_fill_style(SOLID_FILL, YELLOW);
    for player in game.players {
        for crown in 0..(this.crowns?[player.team] ?? 0) {
            let x = player.x - 3 + 4 * crown;
            bar(x, player.y - 9, x + 2, player.y - 7);
        }
    }
}
