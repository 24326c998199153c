import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { judge } from "../support/checking.ts";
import { cli, folderWith } from "../support/command-line.ts";

const textIn = (folder, path = "DESIGN.md") => readFileSync(join(folder, path), "utf8");
const tokensIn = (text) => parse(text.split(/^---\r?$/m)[1]);
const faultsIn = async (text) => (await judge({ "DESIGN.md": text }, { rules: ["design-md"] })).findings;

const THEME = `:root {
  --color-brand: #0B5FD0;
  --color-link: var(--color-brand);
  --veil: color-mix(in oklab, red 50%, transparent);
  --radius-sm: 0.25rem;
  --space-2: calc(2 * 4px);
  --font-body: "Public Sans", sans-serif;
  --font-size-lg: 1.25rem;
  --shadow: 0 1px 2px black;
}
.dark { --color-brand: #8ab4f8; }
`;

const LEGACY = `# Design System — Ferry

Read this before any visual change.

## Product Context
- **What this is:** Timetables for island ferries

## Aesthetic Direction
- **Mood:** Calm

### References
Harbour signs.

## Typography
- **Display/Hero:** Clash Grotesk (600) — wide
- **UI/Labels:** Same as body
- **Scale:**
  - Caption: 0.75rem / 12px

## Color
- **Primary (light mode):** sea \`#0B5FD0\`
- **Primary (dark mode):** #8AB4F8
- **Semantic:** success #1B7F4B, error #B3261E

| Token | Value |
| --- | --- |
| \`--paper\` | \`#FBFAF7\` |

## Spacing
- **Scale:** xs(4) sm(8px)

## Layout
- **Border radius:** sm:4px, full(50%)

## Motion
\`\`\`yaml
name: fade
\`\`\`

Decisions Log
-------------
| 2030-01-01 | Dropped: #FF00FF |
`;

describe("write", () => {
  it("makes a DESIGN.md of the default theme that its own pack passes, and says what it left out", async () => {
    const folder = folderWith({ "theme.css": THEME, "package.json": '{"name": "@ferry/web"}' });
    const { exit, stderr } = cli(folder, "design-md write");
    expect([exit, stderr]).toEqual([
      0,
      expect.stringMatching(/4 colours, 2 type styles.*\n.*left out 1 value.*`--shadow`/),
    ]);
    expect(tokensIn(textIn(folder))).toEqual({
      version: "alpha",
      name: "@ferry/web",
      colors: { brand: "#0B5FD0", veil: "#ff000080", link: "{colors.brand}", primary: "{colors.brand}" },
      typography: { body: { fontFamily: '"Public Sans", sans-serif' }, lg: { fontSize: "1.25rem" } },
      rounded: { sm: "0.25rem" },
      spacing: { 2: "8px" },
    });
    expect(await faultsIn(textIn(folder))).toEqual([]);
  });

  it("replaces a file only with --force, whatever its letter case, and never through a link", () => {
    const folder = folderWith({ "theme.css": THEME, "Design.md": "Mine.\n" });
    symlinkSync("theme.css", join(folder, "link.md"));
    expect(cli(folder, "design-md write")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("already exists"),
    });
    expect(cli(folder, "design-md write --force --output link.md").exit).toBe(2);
    expect([textIn(folder, "Design.md"), textIn(folder, "theme.css")]).toEqual(["Mine.\n", THEME]);
    expect(cli(folder, "design-md write --force").exit).toBe(0);
    expect(textIn(folder, "Design.md")).toContain("# gstack: design-md-format=spec");
  });
});

describe("convert", () => {
  it("changes nothing unasked; with --force adds the marker and the tokens, and keeps the prose and the line ends", async () => {
    const original = LEGACY.replaceAll("\n", "\r\n");
    const folder = folderWith({ "DESIGN.md": original });
    const preview = cli(folder, "design-md convert");
    expect(textIn(folder)).toBe(original);
    cli(folder, "design-md convert --force");
    const text = textIn(folder);
    expect(text).toBe(preview.stdout);
    expect(text).toMatch(/^---\r\n# gstack: design-md-format=spec\r\n/);
    expect(text).not.toMatch(/(?<!\r)\n/);
    expect(tokensIn(text)).toEqual({
      version: "alpha",
      name: "Ferry",
      colors: { primary: "#0B5FD0", "primary-dark": "#8AB4F8", success: "#1B7F4B", error: "#B3261E", paper: "#FBFAF7" },
      typography: { display: { fontFamily: "Clash Grotesk", fontWeight: 600 }, caption: { fontSize: "0.75rem" } },
      rounded: { sm: "4px" },
      spacing: { xs: "4px", sm: "8px" },
    });
    const lines = text.split("\r\n");
    expect(lines.filter((line) => /^##/.test(line)).join(" ")).toBe(
      "## Overview ### Product Context ### Aesthetic Direction #### References ## Colors ## Typography ## Layout ### Spacing ## Motion ## Decisions Log",
    );
    const prose = LEGACY.split("\n").filter((line) => !/^(##|```yaml|Decisions Log|---)/.test(line));
    expect(prose.filter((line) => !lines.includes(line))).toEqual([]);
    expect(text).toContain("```text\r\nname: fade");
    expect(await faultsIn(text)).toEqual([]);
    expect(cli(folder, "design-md convert --force").stderr).toContain("already converted");
  });

  it("--keep marks the file, after which it is not reported", async () => {
    const folder = folderWith({ "DESIGN.md": LEGACY });
    expect(await faultsIn(LEGACY)).toMatchObject([{ rule: "design-md:missing-tokens" }]);
    cli(folder, "design-md convert --keep --force");
    expect(textIn(folder)).toBe(`<!-- gstack: design-md-format=legacy-keep -->\n${LEGACY}`);
    expect(await faultsIn(textIn(folder))).toEqual([]);
  });

  it("leaves a document about software alone", () => {
    const folder = folderWith({ "DESIGN.md": "## Components\n\n## Overview\n" });
    expect(cli(folder, "design-md convert --force").exit).toBe(2);
    expect(textIn(folder)).toBe("## Components\n\n## Overview\n");
  });
});

describe("export", () => {
  const DESIGN = `---
name: Ferry
colors:
  primary: "#ff000080"
  link: "{colors.primary}"
typography:
  body: { fontFamily: "Public Sans, serif", fontSize: 20px, lineHeight: 30px, letterSpacing: 0.1em }
spacing:
  0.5: 2px
components:
  chip:
    typography: "{typography.body}"
    padding: "0 {spacing.0.5}"
    width: "1px; } a { color: red"
---
`;

  it("writes DTCG whose aliases hold", async () => {
    const { json, stdout, stderr } = cli(folderWith({ "DESIGN.md": DESIGN }), "design-md export");
    const px = (value) => ({ value, unit: "px" });
    expect(json()).toEqual({
      $description: "Ferry",
      color: {
        primary: {
          $type: "color",
          $value: { colorSpace: "srgb", components: [1, 0, 0], alpha: 0.502, hex: "#ff0000" },
        },
        link: { $type: "color", $value: "{color.primary}" },
      },
      typography: {
        body: {
          $type: "typography",
          $value: { fontFamily: ["Public Sans", "serif"], fontSize: px(20), letterSpacing: px(2), lineHeight: 1.5 },
        },
      },
      spacing: { "0_5": { $type: "dimension", $value: px(2) } },
      components: { chip: { typography: { $type: "typography", $value: "{typography.body}" } } },
    });
    expect(stderr).toContain("`components.chip.padding` and `components.chip.width`");
    expect((await judge({ "tokens.json": stdout }, { rules: ["tokens:broken-alias"] })).verdict).toBe("PASS");
  });

  it("writes CSS in which every variable is defined and no value leaves its declaration", async () => {
    const folder = folderWith({ "DESIGN.md": DESIGN });
    expect(cli(folder, "design-md export --output out/tokens.css").stderr).toContain("`components.chip.width`");
    const css = textIn(folder, "out/tokens.css");
    for (const declaration of [
      "--color-link: var(--color-primary);",
      '--typography-body-font-family: "Public Sans", serif;',
      "--components-chip-typography-font-size: var(--typography-body-font-size);",
      "--components-chip-padding: 0 var(--spacing-0-5);",
    ])
      expect(css).toContain(declaration);
    expect(css).not.toContain("color: red");
    expect((await judge({ "a.css": css }, { rules: ["tokens:undefined-variable"] })).verdict).toBe("PASS");
  });

  it("refuses a file that would lose a token", () => {
    const { exit, stdout, stderr } = cli(
      folderWith({ "DESIGN.md": DESIGN.replace('"#ff000080"', "#f00") }),
      "design-md export",
    );
    expect([exit, stdout, stderr]).toEqual([
      1,
      "",
      expect.stringContaining("DESIGN.md:4 `colors.primary` has no value"),
    ]);
  });
});

it("summary counts the tokens, and a misspelt action is named", () => {
  const folder = folderWith({ "DESIGN.md": '---\ncolors:\n  primary: "#000"\nrounded: { a: 1px, b: 2px }\n---\n' });
  expect(cli(folder, "design-md").stdout).toBe("DESIGN.md has 1 colour and 2 radii.\n");
  expect(cli(folder, "design-md exprot")).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining("did you mean `export`"),
  });
});
