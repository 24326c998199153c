import { likely, memberOf, type ScriptValue, type Source, stringOf } from "../../scripts/values.ts";
import type { Token } from "../../tokens/token.ts";
import { layersOf } from "./config.ts";

/** The sections of a theme that hold tokens, and the type of each. */
const SECTIONS: ReadonlyMap<string, string> = new Map([
  ["colors", "color"],
  ["spacing", "dimension"],
  ["borderRadius", "dimension"],
  ["fontSize", "dimension"],
]);
const [DEEPEST_GROUP, MOST_TOKENS] = [6, 50_000];

/** The tokens that a config and its presets write out. Of two with one name, the one that wins. */
export function tokensOfConfig(config: ScriptValue): Token[] {
  const tokens = new Map<string, Token>();
  let visits = 0;
  const visit = (written: ScriptValue, path: readonly string[], key: Source | undefined): void => {
    const node = likely(written);
    visits += 1;
    if (node.kind === "object" && path.length <= DEEPEST_GROUP && visits < MOST_TOKENS)
      for (const [name, member] of node.members) visit(member, [...path, name], node.keys.get(name));
    // A font size may come with its line height.
    const value = stringOf(node.kind === "array" ? node.items[0] : written);
    const token = value !== undefined && key && tokenAt(path, value, key, node.at);
    if (token) tokens.set(token.name, token);
  };
  const themes = layersOf(config).map((layer) => memberOf(layer, "theme"));
  for (const theme of [...themes, ...themes.map((each) => memberOf(each, "extend"))])
    for (const section of SECTIONS.keys()) visit(memberOf(theme, section), [section], undefined);
  return [...tokens.values()];
}

function tokenAt(path: readonly string[], text: string, key: Source, valueAt: Source | undefined): Token {
  const [section = "", ...keys] = path.filter((each) => each !== "DEFAULT");
  const name = [section, ...keys].join(".");
  // A class leaves `DEFAULT` out and `theme()` may not. A key with a dot goes in brackets.
  const written = path.map((each, at) => (each.includes(".") ? `[${each}]` : at === 0 ? each : `.${each}`)).join("");
  const isBeside = valueAt?.file === key.file && valueAt.start > key.start && valueAt.start - key.end < 8;
  return {
    name,
    variable: `theme(${written})`,
    step: keys.join("-"),
    file: key.file,
    anchor: name,
    start: key.start,
    end: isBeside ? valueAt.end : key.end,
    theme: "",
    value: text.replace(/\s*\/\s*<alpha-value>/, "").replace(/,\s*<alpha-value>/, ""),
    type: SECTIONS.get(section),
    alias: text.includes("var("),
    local: false,
    document: undefined,
  };
}
