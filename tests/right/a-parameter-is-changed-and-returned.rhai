fn sorted(list) { list.sort(); list }
print(sorted([2, 1]));
