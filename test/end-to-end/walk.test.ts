import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { writeFiles } from "../stand-in/files.mjs";
import { under } from "../support/checking.ts";
import { cli, repositoryWith } from "../support/command-line.ts";
import { annotated, propose, startGitHub } from "../support/github.ts";
import { edited, SHARED } from "../support/walking.ts";

const SHORT = edited(SHARED["checkout.css"], ["padding: 1rem; font: bold", "padding: 0.75rem; font: bold"]);
const LINE = SHORT.slice(0, SHORT.indexOf("padding: 0.75rem; font")).split("\n").length;

it("walks a built page from a subfolder, traces it to its source, and writes the picture", () => {
  const cwd = repositoryWith({
    ".gitignore": "out\n",
    "src/checkout.css": SHORT,
    "design/my ui.pen": SHARED["checkout.pen"],
  });
  writeFiles(
    cwd,
    under("out", { "index.html": SHARED["checkout.html"], "checkout.css": SHORT, "photo.svg": SHARED["photo.svg"] }),
  );
  const run = (frame) =>
    cli(join(cwd, "design"), ["check", "..", "--json", "--render", "../out", "--frame", frame, "--pictures", "shots"]);
  const found = run("my ui.pen#Checkout");
  expect(found.json()["findings-detail"]).toMatchObject([
    { rule: "walk:deviation", path: "../src/checkout.css", line: LINE },
  ]);
  expect([found.exit, found.json().rendered.pages.length]).toEqual([1, 1]);
  const [picture] = readdirSync(join(cwd, "design/shots"));
  expect(readFileSync(join(cwd, "design/shots", picture), "utf8")).toMatch(/^<svg .*>Design<.*>Built</);

  expect(run("my ui.pen#Cart")).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining("its frames are `Checkout`, `Item` and `Sum`"),
  });
});

it("tells a pull request what it made worse, from the frame input", async () => {
  const hub = await startGitHub(SHARED);
  const inputs = { render: "checkout.html", frame: "checkout.pen#Checkout" };
  const { exit } = await hub.run(propose(hub, { "checkout.css": SHORT }), { inputs });
  expect([exit, annotated(hub)]).toEqual([0, [`warning checkout.css:${LINE}`]]);
  expect(hub.comments[0].body).toContain("is 48px high, and the design says 56px");
  expect(hub.comments[0].body).toMatch(/51 design components → 51 counterparts .* \*\*1 new\*\*/);
});
