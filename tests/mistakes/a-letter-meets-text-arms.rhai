// shows: 'a'
let word = "ada";
switch word[0] { // <-
    "a" => print("vowel"), // <-
    _ => print("other"),
}
