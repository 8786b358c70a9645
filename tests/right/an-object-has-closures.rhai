let counter = #{ n: 0, bump: || this.n += 1 };
while counter.n < 3 { counter.bump(); }
print(counter.n);
