import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { cli, folderWith } from "../support/command-line.ts";

it("fixes code, and leaves a design file as it is", () => {
  const variables = { ink: { type: "color", value: "#1c2430" } };
  const design = JSON.stringify({ version: "2.11", children: [{ type: "frame", id: "a", fill: "\\$ink" }], variables });
  const folder = folderWith({ "ui.pen": design, "a.css": ":root { --accent: #0b5fd0 }\na { color: #0b5fd0 }\n" });
  const { exit, stderr } = cli(folder, "check --rules recommended --fix");
  expect([exit, readFileSync(join(folder, "ui.pen"), "utf8")]).toEqual([1, design]);
  expect(stderr).toContain("left 1 edit to make in Pencil");
  expect(readFileSync(join(folder, "a.css"), "utf8")).toContain("color: var(--accent)");
});
