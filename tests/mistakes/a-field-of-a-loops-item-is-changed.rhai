let balls = [#{ x: 1 }, #{ x: 2 }];
for ball in balls {
    ball.x += 1; // <-
}
print(balls);
