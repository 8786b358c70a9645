let balls = [#{ x: 1 }];
let ball = balls[0];
ball.x = 5; // <-
print(balls);
