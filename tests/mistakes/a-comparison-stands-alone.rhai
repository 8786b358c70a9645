let score = 0;
score == 10; // <-
print(score);
