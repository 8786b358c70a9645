let g = #{ limit: 1, shots: [1, 2, 3] };
g.shots.retain(|s| s > g.limit);
print(g.shots);
