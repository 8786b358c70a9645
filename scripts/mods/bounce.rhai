// Bouncing bombs: they rebound twice before they go off, unless they
// strike a person.

const BOUNCES = 2;
const KEPT = 0.6; // the share of its speed that a bomb keeps

fn impact(game, bomb, hit) {
    let bounces = bomb.bounces ?? 0;
    if hit.what == "player" || bounces == BOUNCES {
        return #{ blast: game.settings.crater_diameter };
    }
    // hit.nx and hit.ny point out of the wall or the roof that was struck
    bomb.vx *= if hit.nx != 0 { -KEPT } else { KEPT };
    bomb.vy *= if hit.ny != 0 { -KEPT } else { KEPT };
    bomb.bounces = bounces + 1;
    // No blast, and the bomb flies on
    #{ bombs: [bomb] }
}
