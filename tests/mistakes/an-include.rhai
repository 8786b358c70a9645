// shows: import
#include <stdio.h> // <-
print(1);
