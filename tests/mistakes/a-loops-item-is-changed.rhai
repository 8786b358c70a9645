let marks = [40, 50];
for mark in marks {
    mark += 10; // <-
}
print(marks);
