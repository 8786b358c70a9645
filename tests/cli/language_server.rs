//! `bomba lsp`, spoken to as an editor would. `.ci/check-neovim` drives it from a real one.

use crate::support::Home;
use serde_json::{Value, json};

fn framed(message: &Value) -> String {
    let body = message.to_string();
    format!("Content-Length: {}\r\n\r\n{body}", body.len())
}

fn uri(home: &Home, name: &str) -> String {
    let path = home.path(name).display().to_string().replace('\\', "/");
    format!(
        "file:///{}",
        path.trim_start_matches('/').replace(' ', "%20")
    )
}

fn opening(uri: &str, text: &str) -> String {
    let params = json!({ "textDocument": { "uri": uri, "text": text } });
    framed(&json!({ "method": "textDocument/didOpen", "params": params }))
}

fn asking(method: &str, uri: &str, line: usize, character: usize, new_name: &str) -> String {
    let at = json!({ "line": line, "character": character });
    let params = json!({ "textDocument": { "uri": uri }, "position": at, "newName": new_name, "range": { "start": at, "end": at } });
    framed(&json!({ "id": 1, "method": format!("textDocument/{method}"), "params": params }))
}

fn answers(home: &Home, messages: &[String]) -> Vec<Value> {
    let out = home.typing(&messages.concat(), &["lsp"]).ok();
    let bodies = out.split("Content-Length: ").skip(1);
    bodies
        .map(|part| serde_json::from_str(part.split_once("\r\n\r\n").unwrap().1).unwrap())
        .collect()
}

#[test]
fn it_checks_fixes_explains_completes_and_indents() {
    let home = Home::turkish();
    let file = uri(&home, "a.rhai");
    let found = answers(
        &home,
        &[
            opening(
                &file,
                "let ad = \"😀\"; ad.to_upper();\r\nif true {\r\nprint(sqrt(4) + ad.);\r\n}",
            ),
            asking("hover", &file, 2, 7, ""),
            asking("completion", &file, 2, 19, ""),
            asking("formatting", &file, 0, 0, ""),
            opening(&file, "let a = \"😀\"; a++;"),
            asking("codeAction", &file, 0, 0, ""),
        ],
    );
    assert_eq!(
        found[0]["params"]["diagnostics"][0]["range"]["start"]["line"],
        2
    );
    assert!(
        found[1]["result"]["contents"]["value"]
            .as_str()
            .unwrap()
            .to_lowercase()
            .contains("karekök")
    );
    assert!(
        found[2]["result"]
            .as_array()
            .unwrap()
            .iter()
            .any(|item| item["label"] == "to_upper")
    );
    assert!(
        found[3]["result"][0]["newText"]
            .as_str()
            .unwrap()
            .contains("\r\n    print(")
    );
    assert_eq!(
        found[4]["params"]["diagnostics"][0]["range"]["start"]["character"],
        15
    );
    let fix = &found[5]["result"][0]["edit"]["changes"][&file][0];
    assert!(
        fix["newText"].as_str().unwrap().ends_with("+= 1")
            && fix["range"]["end"]["character"] == 17,
        "{fix}"
    );
}

#[test]
fn a_rename_changes_one_meaning_in_every_file_or_says_why_not() {
    let home = Home::new();
    let module = "export const TOP = 1;\nfn f(x) { let y = x; { let x = 2; y += x; } `${x}` + TOP }\nfn g() { Fn(\"f\").call(1) + [1].map(f)[0] }";
    home.write("m.rhai", module);
    home.write(
        "a.rhai",
        "import \"m\" as m;\nfn f() { #{ f: 1 }.len() }\nprint(m::f(m::TOP) + f());",
    );
    let file = uri(&home, "m.rhai");
    let places = |line, character, new: &str| {
        let found = &answers(
            &home,
            &[
                opening(&file, module),
                asking("rename", &file, line, character, new),
            ],
        )[1];
        let Some(changes) = found["result"]["changes"].as_object() else {
            return found["error"]["message"].to_string();
        };
        let starts = changes.iter().flat_map(|(uri, edits)| {
            let name = &uri[uri.len() - 6..uri.len() - 5];
            let start = move |edit: &Value| {
                format!(
                    "{name}{}:{}",
                    edit["range"]["start"]["line"], edit["range"]["start"]["character"]
                )
            };
            edits.as_array().unwrap().iter().map(start)
        });
        let mut starts: Vec<String> = starts.collect();
        starts.sort();
        starts.join(" ")
    };
    assert_eq!(places(1, 5, "n"), "m1:18 m1:47 m1:5");
    assert_eq!(places(0, 14, "TAVAN"), "a2:14 m0:13 m1:53");
    assert!(
        places(1, 5, "y").contains("in use") && places(1, 5, "while").contains("cannot be a name")
    );
    assert!(places(1, 3, "h").contains("field's name"));
    home.write(
        "a.rhai",
        "import \"m\" as m;\nfn f() { 1 }\nprint(m::f(m::TOP) + f());",
    );
    assert_eq!(places(1, 3, "h"), "a2:9 m1:3 m2:13 m2:35");
}

#[test]
fn it_outlives_malformed_requests_and_half_typed_text() {
    let home = Home::new();
    let file = uri(&home, "a.rhai");
    let mut messages = vec![
        "Content-Length: 5\r\n\r\n{oops".to_owned(),
        "nonsense\r\nContent-Length: 99999999999999\r\n\r\n".into(),
        framed(&json!([1])),
        framed(&json!({ "id": 2, "method": "dance" })),
        framed(&json!({ "id": 3, "method": "textDocument/hover", "params": 7 })),
    ];
    let text = "import \"kit\" as k;\nfn f(a) { let ş = `${a.b[k::";
    for (end, _) in text.char_indices() {
        messages.push(opening(&file, &text[..end]));
        for method in [
            "hover",
            "completion",
            "definition",
            "rename",
            "codeAction",
            "formatting",
        ] {
            messages.extend(
                [(0, end), (1, end.saturating_sub(19)), (usize::MAX / 2, 9)]
                    .map(|(line, at)| asking(method, &file, line, at, "z")),
            );
        }
    }
    let found = answers(&home, &messages);
    assert_eq!(found.len(), messages.len() - 1);
    let codes: Vec<i64> = found
        .iter()
        .filter_map(|one| one["error"]["code"].as_i64())
        .collect();
    assert_eq!(codes[..4], [-32700, -32600, -32601, -32602]);
    assert!(codes[4..].iter().all(|code| *code == -32803), "{codes:?}");
}
