// A 1.5 MB Pencil file against a one-line one: alone, and as a change that edits one node.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { alternate, checker, folderWith, machine, printResults } from "./timing.mjs";

const SIZE = 1.5 * 1024 * 1024;
const pick = (list, index) => list[index % list.length];

/** Each card has a raw value, an off-scale size or both, about as often as public files do. */
function card(id, index) {
  const text = (part, fontSize, fill) => {
    const type = { fontFamily: "$font-body", fontSize, fontWeight: "500", lineHeight: 1.5 };
    return { type: "text", id: `${id}${part}`, name: part, fill, content: `Item ${index} of the list`, ...type };
  };
  return {
    type: "frame",
    id,
    name: `Card ${index}`,
    width: "fill_container",
    fill: pick(["$color-1", "#102030", "#fafafa"], index),
    cornerRadius: pick([8, "$radius-md", 12, 10], index),
    stroke: { align: "inside", thickness: 1, fill: "$color-2" },
    layout: "vertical",
    gap: 8,
    padding: [12, 16],
    children: [
      text("Title", 16, "$color-3"),
      text("Body", pick([13, 14], index), "$color-4"),
      { type: "ref", id: `${id}b`, ref: "button", descendants: { label: { content: "Open", fill: "$color-5" } } },
    ],
  };
}

function design() {
  const colors = Array.from({ length: 40 }, (_, index) => {
    const value = [{ value: `#1020${index + 30}` }, { value: `#f0e0${index + 30}`, theme: { mode: "dark" } }];
    return [`color-${index}`, { type: "color", value }];
  });
  const variables = {
    ...Object.fromEntries(colors),
    "radius-md": { type: "number", value: 8 },
    "font-body": { type: "string", value: "Inter" },
  };
  const button = { type: "frame", id: "button", reusable: true, children: [{ type: "text", id: "label" }] };
  const document = { version: "2.11", children: [button], themes: { mode: ["light", "dark"] }, variables };
  for (let screen = 0; ; screen += 1) {
    const children = Array.from({ length: 10 }, (_, index) => card(`s${screen}c${index}`, screen * 10 + index));
    const theme = { mode: pick(["light", "dark"], screen) };
    document.children.push({ type: "frame", id: `s${screen}`, name: `Screen ${screen}`, theme, width: 1280, children });
    const text = JSON.stringify(document, null, 2);
    if (text.length >= SIZE) return text;
  }
}

function changed(name, before, after) {
  const folder = folderWith(name, { "ui.pen": before });
  const identity = ["-c", "user.name=bench", "-c", "user.email=bench@example.invalid"];
  for (const args of [["init"], ["add", "."], ["commit", "-m", "base"]])
    execFileSync("git", [...identity, ...args], { cwd: folder, stdio: "ignore" });
  writeFileSync(join(folder, "ui.pen"), after);
  return folder;
}

const small = '{"version":"2.11","children":[{"type":"frame","id":"a","gap": 8}]}\n';
const large = design();
const edit = (text) => text.replace('"gap": 8', '"gap": 13');
const folders = [changed("pen-small", small, edit(small)), changed("pen-large", large, edit(large))];

console.log(machine());
for (const [title, args] of [
  ["One Pencil file, --rules pen,scale", []],
  ["A change to one node, with --base", ["--base", "HEAD"]],
]) {
  const runs = ["one line", "1.5 MB"].map((name, index) =>
    checker(name, folders[index], ["--rules", "pen,scale", ...args]),
  );
  const results = alternate(runs, 7);
  printResults(title, results);
  console.log(`  ${/^verdict .*/m.exec(results[1].output)[0]}`);
}
