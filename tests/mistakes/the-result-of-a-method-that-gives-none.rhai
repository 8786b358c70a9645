let name = "  Ada ";
name = name.trim(); // <-
print(name);
