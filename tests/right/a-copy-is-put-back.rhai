let balls = [#{ x: 1 }];
let ball = balls[0];
ball.x = 5;
balls[0] = ball;
print(balls);
