let a = @; // <-
