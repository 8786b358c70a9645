let balls = [#{ x: 1, vx: 2 }];
for frame in 0..3 {
    for ball in balls {
        ball.x += ball.vx; // <-
        circle(ball.x, 9, 3);
    }
    wait_frame();
}
