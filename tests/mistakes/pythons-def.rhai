// shows: fn twice(x)
def twice(x): // <-
    return x * 2
