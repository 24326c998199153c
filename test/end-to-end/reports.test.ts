import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import Ajv from "ajv-draft-04";
import formats from "ajv-formats";
import { expect, it } from "vitest";
import { projectPath, THEME } from "../support/checking.ts";
import { cli, folderWith } from "../support/command-line.ts";
import { TYPO, typos } from "../support/github.ts";

const ajv = new Ajv({ strict: false, unicodeRegExp: false });
formats(ajv);
const isSarif = ajv.compile(JSON.parse(readFileSync(projectPath("fixtures/schemas/sarif-2.1.0.json"), "utf8")));
const render = (format, files) =>
  cli(folderWith({ "theme.css": THEME, ...files }), `check --rules recommended --format ${format}`).stdout;

it("SARIF validates, and has what code scanning requires", () => {
  const sarif = JSON.parse(
    render("sarif", { "my card é.css": TYPO, "x.md": "---\nspec: PDS/1.0\nkind: NO\n---\n", "z.css": "/* open" }),
  );
  expect([isSarif(sarif), isSarif.errors]).toEqual([true, null]);
  const [{ results, tool, invocations }] = sarif.runs;
  expect(results[0]).toMatchObject({
    ruleId: "tokens:undefined-variable",
    level: "error",
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: "my%20card%20%C3%A9.css" },
          region: { startLine: 2, startColumn: 3, endColumn: 28 },
        },
      },
    ],
    partialFingerprints: { "designCheck/v1": expect.any(String) },
  });
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual(results.map(({ ruleId }) => ruleId));
  for (const { shortDescription, fullDescription, help } of tool.driver.rules) {
    expect([shortDescription.text, fullDescription.text, help.text.slice(0, 9)]).toEqual(
      Array(3).fill(expect.stringMatching(/^.{1,1024}$/)),
    );
  }
  expect(JSON.stringify(invocations)).toContain("z.css:1 could not be read");
});

it("SARIF keeps within code scanning's limits, the most severe first, and says what it left out", () => {
  const text = render("sarif", { "a.css": ".a { font-size: 9px }", "b.css": typos(6000) });
  const [{ results, invocations }] = JSON.parse(text).runs;
  expect([results.length, results.every(({ level }) => level === "error"), gzipSync(text).length < 10e6]).toEqual([
    5000,
    true,
    true,
  ]);
  expect(JSON.stringify(invocations)).toContain("1001 findings are left out");
});
