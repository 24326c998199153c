import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { Entry } from "../../semantic/graph/entries.ts";
import { blocksIn } from "../../semantic/tailwind/blocks.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { environmentFor, followsOtherSwitch } from "../../semantic/themes/environments.ts";
import { rootDefinitions } from "../../semantic/themes/root-rules.ts";
import { isShown, keysOf } from "../../semantic/themes/switchers.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Remark } from "../detector.ts";

/**
 * Where `dark:` follows the system and the tokens follow a class, a page can have one without the other. Contrast is judged
 * with both or neither, so this is said apart, once for each Tailwind setup.
 */
export function splitSwitches(analysis: Analysis): Remark[] {
  const said = new Map<SourceFile, Remark>();
  for (const file of analysis.judged.filter(({ text }) => text.includes("dark:"))) {
    const [setup] = setupsOf(analysis, file);
    const home = setup?.config ?? setup?.file;
    if (
      !setup?.certain ||
      setup.unread.length + setup.sheets.unread.length > 0 ||
      home?.role !== "judged" ||
      said.has(home)
    )
      continue;
    const block = blocksIn(analysis, file).find(({ declarations: [first] }) =>
      first?.utility?.name.startsWith("dark:"),
    );
    if (!block || !followsOtherSwitch(analysis, { file, block })) continue;
    const dark = environmentFor(analysis, file, ["dark"]);
    const [key] = keysOf(dark.theme);
    if (key === undefined || !isShown(analysis, dark) || !turnsTokens(analysis, dark.entry)) continue;
    const setting = setup.config
      ? `darkMode: ["selector", "${key}"]`
      : `@custom-variant dark (&:where(${key}, ${key} *));`;
    said.set(home, {
      ...{ file: home, anchor: "", start: 0, end: 0 },
      subject: "dark variant",
      verdict: "NEEDS_REVIEW",
      violation: `${code("dark:")} follows the system's scheme and the tokens follow ${code(key)}, so a page can get the text of one theme on the ground of the other`,
      remedy: `add ${code(setting)}`,
    });
  }
  return [...said.values()];
}

/** The dark theme gives another value to a token of the bare root, and not only to those of a widget. */
function turnsTokens(analysis: Analysis, entry: Entry): boolean {
  return [...rootDefinitions(analysis).values()].some((definitions) => {
    const themes = definitions.flatMap(({ rule }) => (entry.load(rule.file) ? rule.on.join() : []));
    return themes.includes("dark") && themes.includes("");
  });
}
