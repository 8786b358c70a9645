// A week's homework on the page alone: handing out, answering, handing in and marking.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Tab, inRepo, isFirefox, launch, scratch, serve } from "./driver.js";

const browser = await launch();
after(() => browser.close());

const SUM = `// Read two numbers, and print their sum.
/*
--- solution
print(read_int() + read_int());
*/
fn test_example() { expect_numbers([40, 2], 42); }
fn test_hidden_any() { try_inputs([0..=9999999999, -99..=99]); }
`;
const TASKS = [
  ["sum.rhai", SUM],
  ["envelope.rhai", readFileSync(inRepo("course/envelope.rhai"))],
];
const ROSTER = ["list.csv", "No;Ad Soyad\n101;Ayşe Işık\n102;Ali Can\n103;Ece Naz\n"];
const open = async () => Tab.open(browser, await serve());

function inFolder(folder, files) {
  for (const [name, content] of files) {
    mkdirSync(join(scratch, folder, name, ".."), { recursive: true });
    writeFileSync(join(scratch, folder, name), content);
  }
  return join(scratch, folder);
}

/** The table is the first of the three files that marking gives. */
async function table(tab) {
  await tab.sees("feedback-");
  await tab.page.waitForFunction(() => window.downloads.length === 3);
  await tab.page.evaluate(() => window.downloads.splice(1));
  return String(await tab.download()).split("\r\n").slice(1, -1);
}

test("a handout goes out, a report comes in, and the class is marked", async () => {
  const teacher = await open();
  await teacher.dropAll([...TASKS, ROSTER]);
  await teacher.frames(5);
  await teacher.press("ArrowDown", "ArrowDown", "Enter", "Enter");
  const handout = await teacher.download();

  const student = await open();
  await student.drop("Homework-1.zip", handout);
  await student.sees("added to the course: 2");
  await student.line("rectangle(100, 60, 220, 140); line(100, 60, 160, 105); line(220, 60, 160, 105);");
  await student.press("F3");
  await student.holds("progress.ron", /is_passed: true/);
  await student.reload();
  await student.press("F12");
  await student.line("learn sum");
  await student.line("print((read_int() + read_int()) % 1000);");
  await student.press("Control+r");
  for (const field of ["Ayşe Işık", "", ""]) await student.line(field);
  const report = await student.download();

  const uploads = inFolder("uploads", [
    ["x/rapor.html", report],
    ["Ali Can_7_assignsubmission_file_/sum.rhai.txt", "loop {}"],
  ]);
  execFileSync("zip", ["-qr", "../class.zip", "."], { cwd: uploads });
  await teacher.page.bringToFront();
  await teacher.drop("class.zip", readFileSync(join(scratch, "class.zip")));
  assert.deepEqual(await table(teacher), ["101;Ayşe Işık;100;50;75", "102;Ali Can;;0;0", "103;Ece Naz;;;0"]);
});

test("folders can be dropped", { skip: isFirefox }, async () => {
  const tab = await open();
  const files = [inFolder("tasks", TASKS), inFolder("answers", [["103/sum.rhai", "print(read_int() + read_int());"]])];
  files.push(join(inFolder("lists", [ROSTER]), ROSTER[0]));
  const session = await tab.page.createCDPSession();
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
  }
  assert.equal((await table(tab))[2], "103;Ece Naz;;100;50");
});
