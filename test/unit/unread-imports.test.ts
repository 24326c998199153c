import { expect, it } from "vitest";
import { compare } from "../support/checking.ts";

const STEPS = [...Array(12).keys()];
const project = (value) => ({
  "package.json": JSON.stringify({ dependencies: { "fancy-kit": "1" } }),
  "app.ts": 'import "./app.css"; import { Slider } from "fancy-kit";',
  "app.css": `@import "fancy-kit/dist/kit.css";
:root { --accent-hover: #036; ${STEPS.map((step) => `--space-${step}: ${step}px;`).join(" ")} }
${STEPS.map((step) => `.gap-${step} { gap: var(--space-${step}); }`).join("\n")}
.link { color: var(--accent-hover); }
.fare { color: ${value}; }`,
});

it.each([
  ["of the project's own family", "--space-huge", "define it"],
  ["with the words of a token", "--hoverAccent", "did you mean `--accent-hover`?"],
])("gives advice on a new name %s, which an unread stylesheet may still define", async (_, name, remedy) => {
  const { findings } = await compare(project("red"), project(`var(${name})`));
  expect(findings.filter(({ status }) => status === "new")).toMatchObject([
    { verdict: "NEEDS_REVIEW", blocking: false, remedy: expect.stringContaining(remedy) },
  ]);
});
