let options = #{ size: 2 };
print(options.color ?? WHITE);
if options.sound == () { print("silent"); }
