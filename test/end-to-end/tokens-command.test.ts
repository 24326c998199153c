import { join } from "node:path";
import { expect, it } from "vitest";
import { cli, folderWith, repositoryWith } from "../support/command-line.ts";

const project = () =>
  repositoryWith({
    "theme.css": `:root {
  --base: rgb(28 36 48);
  --ink: var(--base);
  --ink-soft: #5b6472;
  --space-4: 1rem;
}
.dark { --ink: #f5f5f5; }
`,
    "app/card.css": ".card {\n  color: var(--ink);\n  padding: var(--space-4);\n}\n",
  });

it("says what a token is in each theme and where it is used, though its name looks like a flag", () => {
  expect(cli(join(project(), "app"), "tokens --ink")).toMatchObject({
    exit: 0,
    stdout: `--ink
  default  #1c2430
  dark     #f5f5f5
defined at
  ../theme.css:3  var(--base)
  ../theme.css:7  #f5f5f5
used in 1 place
  card.css:2
`,
  });
});

it("follows uses through aliases, for a token named as a flag of another command", () => {
  const { tokens } = cli(project(), "tokens --base --json").json();
  expect(tokens).toMatchObject([{ name: "--base", uses: [{ path: "app/card.css", line: 2 }] }]);
});

it.each([
  [[], ["--base", "--ink", "--ink-soft", "--space-4"]],
  [["var(--ink)"], ["--ink"]],
  [["#1C2430"], ["--base", "--ink"]],
  [["whitesmoke"], ["--ink"]],
  [["16px"], ["--space-4"]],
  [["soft"], ["--ink-soft"]],
])("finds by %j", (words, names) => {
  const { exit, stdout } = cli(project(), ["tokens", ...words]);
  expect([exit, stdout.match(/^\S+/gm).filter((word) => word.startsWith("--"))]).toEqual([0, names]);
});

it("fails where nothing matches, and says what comes nearest", () => {
  const near = cli(project(), "tokens #5b6473 --json");
  expect([near.exit, near.json().tokens, near.json().nearest[0].name]).toEqual([1, [], "--ink-soft"]);
  expect(cli(project(), "tokens --spcae-4").stderr).toContain("did you mean `--space-4`?");
  expect(cli(folderWith(), "tokens")).toMatchObject({ exit: 1, stderr: expect.stringContaining("no token was found") });
});
