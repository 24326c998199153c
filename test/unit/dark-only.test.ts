import { describe, expect, it } from "vitest";
import { component, themedApp, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");
const onPaper = (ink) => ({
  ...themedApp(),
  ...component(`<div className="bg-paper"><p className="${ink}">Return fare</p></div>`),
});
const layout = (root, body = "{children}", above = "") => ({
  "app/layout.tsx": `${above}\nexport default ({ children }) => <html ${root}><body>${body}</body></html>;`,
});
const provided = (props) =>
  layout(
    "",
    `<ThemeProvider attribute="class" ${props}>{children}</ThemeProvider>`,
    'import { ThemeProvider } from "next-themes";',
  );
const DARK = layout('className="dark"');

describe("text that only the dark theme makes readable", () => {
  it.each([
    ["is quiet where the root is always dark", DARK, []],
    ["is quiet where a provider forces the dark theme", provided('forcedTheme="dark"'), []],
    ["blocks where the root has no theme", layout(""), ["blocks"]],
    ["blocks where dark is only the provider's default", provided('defaultTheme="dark"'), ["blocks"]],
    [
      "blocks where a script can take the class off",
      { ...DARK, "toggle.ts": 'export const toggle = () => document.documentElement.classList.toggle("dark");' },
      ["blocks"],
    ],
    [
      "blocks where another root is light",
      { ...DARK, "app/print/layout.tsx": layout("")["app/layout.tsx"] },
      ["blocks"],
    ],
  ])("%s", async (_, shell, expected) => {
    expect(await contrast({ ...onPaper("text-stone-100"), ...shell })).toEqual(expected);
  });
});

it("a dark-only page is still judged in the dark theme", async () => {
  expect(await contrast({ ...onPaper("text-stone-900"), ...DARK })).toEqual(["blocks"]);
});
