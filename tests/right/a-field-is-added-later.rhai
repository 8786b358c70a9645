let ball = #{ x: 1 };
ball.y = 2;
print(ball.x + ball.y);
