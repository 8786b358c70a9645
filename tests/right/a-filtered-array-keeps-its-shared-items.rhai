let foes = share([#{ hp: 1 }]);
fn hurt(foe) { foe.hp -= 1; }
foes = foes.filter(|foe| foe.hp > 0);
for foe in foes { hurt(foe); foe.hp += 2; }
print(foes);
