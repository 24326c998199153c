import { expect, it } from "vitest";
import { compare } from "../support/checking.ts";

const STEPS = [...Array(12).keys()];
const WIDGET = '@import "fancy-slider/dist/slider.css";';
const project = (value, { imports = WIDGET, others = "", script = 'import { Slider } from "fancy-slider";' } = {}) => ({
  "app.ts": `import "./app.css"; ${script}`,
  "package.json": JSON.stringify({ dependencies: { "fancy-slider": "1" } }),
  "app.css": `${imports}
:root { --accent-hover: #036; --slider-gap: 1px; ${STEPS.map((step) => `--space-${step}: ${step}px;`).join(" ")} }
${STEPS.map((step) => `.gap-${step} { gap: var(--space-${step}); }`).join("\n")}
.link { color: var(--accent-hover); gap: var(--slider-gap); }
${others}
.fare { color: ${value}; }`,
});
const verdicts = async (base, head) =>
  (await compare(base, head)).findings
    .filter(({ rule, status }) => rule === "tokens:undefined-variable" && status === "new")
    .map(({ verdict }) => verdict);

it.each([
  ["of the project's own family blocks", "--space-huge", "VIOLATION"],
  ["with the words of a token blocks", "--hoverAccent", "VIOLATION"],
  ["of no family is for review", "--panel-ground", "NEEDS_REVIEW"],
  ["that begins as the widget is called is for review", "--slider-track", "NEEDS_REVIEW"],
])("beside a widget that supplies no variables, a new name %s", async (_, name, expected) => {
  expect(await verdicts(project("red"), project(`var(${name})`))).toEqual([expected]);
});

it("does not block where the change brings the import", async () => {
  expect(await verdicts(project("red", { imports: "" }), project("var(--space-huge)"))).toEqual(["NEEDS_REVIEW"]);
});

it("does not block where the project reads the import's variables", async () => {
  const others = ".card { margin: var(--space-s) var(--space-m) var(--space-l); }";
  expect(await verdicts(project("red", { others }), project("var(--space-huge)", { others }))).toEqual([
    "NEEDS_REVIEW",
  ]);
});

it("does not block beside a package that only a stylesheet imports, which may be one of tokens", async () => {
  expect(await verdicts(project("red", { script: "" }), project("var(--space-huge)", { script: "" }))).toEqual([
    "NEEDS_REVIEW",
  ]);
});
