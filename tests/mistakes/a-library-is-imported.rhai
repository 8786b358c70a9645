import math // <-
print(1);
