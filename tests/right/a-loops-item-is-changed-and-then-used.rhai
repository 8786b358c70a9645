for word in [" a", "b "] { word.trim(); print(word); }
