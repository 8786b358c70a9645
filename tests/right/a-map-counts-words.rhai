let counts = #{};
for word in "a b a".split() { counts[word] = (counts[word] ?? 0) + 1; }
print(counts.a + 1);
