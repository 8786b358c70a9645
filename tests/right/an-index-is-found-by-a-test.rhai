let people = [#{ age: 17 }, #{ age: 20 }];
print(people.index_of(|person| person.age >= 18));
