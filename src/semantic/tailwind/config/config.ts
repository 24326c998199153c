import type { Unread } from "../../lookup.ts";
import { likely, memberOf, type ScriptValue, stringOf, toPlain, UNDEFINED } from "../../scripts/values.ts";
import { daisyMajorOf, rulesOfConfig } from "./daisyui.ts";
import { plainPlugin } from "./plugins.ts";
import { type Reading, whyUnread } from "./reading.ts";
import { plainTheme } from "./theme.ts";

/** They change what every class is called, or what it makes. */
const SETTINGS = ["prefix", "separator", "important", "darkMode", "corePlugins", "blocklist", "future", "experimental"];
const PREFIXED_DAISY: Unread = {
  why: "it may be one of daisyUI's, which are not known under a prefix",
  remedy: "check the class by hand",
};
const MOST_PRESETS = 32;

/** A config and its presets, theirs included, the weakest first. */
export function layersOf(config: ScriptValue, seen: ScriptValue[] = []): ScriptValue[] {
  const chosen = likely(config);
  const value = chosen.kind === "function" ? likely(chosen.call([])) : chosen;
  if (value.kind === "primitive" || seen.length > MOST_PRESETS) return [];
  seen.push(value);
  const presets = value.kind === "object" ? value.members.get("presets") : undefined;
  return [...itemsOf(presets).flatMap((preset) => layersOf(preset, seen)), value];
}

/** With one more for those that are not known. */
function itemsOf(list: ScriptValue | undefined): ScriptValue[] {
  const value = list && likely(list);
  if (!value || value.kind === "primitive") return [];
  return value.kind === "array" ? [...value.items, ...(value.rest ? [value.rest] : [])] : [value];
}

/** A config as data that either version takes. `content` is left out: the classes come from the facts. */
export function plainConfig(config: ScriptValue, reading: Reading): object {
  const layers = layersOf(config);
  const [own = {}, ...presets] = layers.map((layer) => plainLayer(layer, reading)).reverse();
  if (reading.libraries.some(({ name }) => name.test("daisyui")) && daisyMajorOf(reading) === 4) {
    const options = layers.map((layer) => memberOf(layer, "daisyui")).findLast((each) => each !== UNDEFINED);
    reading.base.push(rulesOfConfig(options ?? UNDEFINED, reading));
  }
  // Each preset would bring the default theme with it, over the presets before it. The weakest is enough.
  const nested = presets.reverse().map((preset, at) => (at === 0 ? preset : { ...preset, presets: [] }));
  return nested.length > 0 ? { ...own, presets: nested } : own;
}

function plainLayer(layer: ScriptValue, reading: Reading): Record<string, unknown> {
  const guess = (value: ScriptValue): undefined => {
    reading.unread.push(whyUnread(value, "the Tailwind config"));
    reading.isGuessed = true;
    return undefined;
  };
  if (layer.kind !== "object") return guess(layer) ?? {};
  if (layer.rest) guess(layer.rest);
  const settings = SETTINGS.flatMap((key) => {
    const value = layer.members.get(key);
    const plain = value && toPlain(value, { unknown: guess });
    return plain === undefined ? [] : [[key, plain]];
  });
  // daisyUI takes its options from the config, and under a prefix its classes are not those that are known.
  const prefix = memberOf(layer.members.get("daisyui") ?? UNDEFINED, "prefix");
  if (stringOf(prefix)) reading.unread.push(PREFIXED_DAISY);
  const plugins = itemsOf(layer.members.get("plugins")).flatMap((plugin) => plainPlugin(plugin, reading) ?? []);
  const theme = layer.members.has("theme") ? plainTheme(memberOf(layer, "theme"), reading) : {};
  const presets = layer.members.get("presets");
  const hasNoDefaults = presets?.kind === "array" && presets.items.length === 0 && !presets.rest;
  return { ...Object.fromEntries(settings), theme, plugins, ...(hasNoDefaults ? { presets: [] } : {}) };
}
