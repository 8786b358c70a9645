// shows: vize
let student = #{ vize: 60, final_notu: 80 };
print(student.vıze); // <-
