let name = "ada";
name.to_upper(); // <-
print(name);
