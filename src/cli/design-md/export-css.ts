import { type DesignMd, type NamedEntry, referenceIn } from "../../model/design-md.ts";
import { chainsOf, entriesByName, isInGroup, kindAt } from "../../packs/design-md/references.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import { type Exported, familiesIn } from "./export-dtcg.ts";

const GROUP_NAMES: ReadonlyMap<string, string> = new Map([
  ["colors", "color"],
  ["rounded", "radius"],
]);
/** What would end a declaration, or leave a string, bracket or comment open. */
const UNSAFE = /[;{}!\\"'()[\]\p{Cc}]|\/\*|<\//u;

/** The tokens as custom properties, under the names that the `tokens` pack expects. References become `var()`. */
export function toCss(document: DesignMd): Exported {
  const byName = entriesByName(document);
  const [declarations, leftOut] = [new Map<string, string>(), [] as string[]];
  const declare = (named: NamedEntry, suffix: readonly string[], value: string | undefined): void => {
    const variable = variableOf([...named.path, ...suffix]);
    if (value === undefined || !isSafe(value) || declarations.has(variable)) leftOut.push(named.name);
    else declarations.set(variable, value);
  };
  const read = (name: string): string => {
    const target = byName.get(name);
    if (!target) return `{${name}}`;
    return isInGroup(target) ? `var(${variableOf(target.path)})` : String(target.entry.value);
  };
  for (const named of byName.values()) {
    const { form, value, key, entries } = named.entry;
    if (!isInGroup(named) || form === "map" || (form === "scalar" && value === null)) continue;
    const end = chainsOf(document).get(named)?.end;
    const reference = referenceIn(value);
    if (reference !== undefined && end && kindAt(end) === "type style") {
      for (const member of end.entry.entries) declare(named, [member.key], read(`${end.name}.${member.key}`));
    } else if (reference !== undefined) declare(named, [], read(reference));
    else if (key === "fontFamily")
      declare(named, [], stackOf(form === "list" ? entries.map((item) => item.value).join() : String(value)));
    else
      declare(
        named,
        [],
        form === "list"
          ? undefined
          : cssValue(key, String(value)).replace(/\{([\w.-]+)\}/g, (_, name: string) => read(name)),
      );
  }
  const lines = [...declarations].map(([variable, value]) => `  ${variable}: ${value};\n`);
  return { text: `:root {\n${lines.join("")}}\n`, leftOut };
}

function variableOf([group = "", ...rest]: readonly string[]): string {
  return `--${kebab([GROUP_NAMES.get(group) ?? group, ...rest].join("-"))}`;
}

/** CSS wants quotes around an OpenType tag, and people leave them out of YAML. */
function cssValue(key: string, text: string): string {
  const hasTags = key === "fontFeature" || key === "fontVariation";
  return hasTags ? text.replace(/(?<=^|, ?)[a-z][a-z\d]{3}(?=$|[ ,])/gi, '"$&"') : text.trim();
}

function stackOf(stack: string): string {
  if (stack.includes("var(")) return stack;
  return familiesIn(stack)
    .map((family) => (/^-?[a-z][\w-]*$/i.test(family) ? family : JSON.stringify(family)))
    .join(", ");
}

/** The file's text is not trusted to stay inside its declaration. */
function isSafe(value: string): boolean {
  let bare = value.replace(/"[^"\\\p{Cc}<]*"|'[^'\\\p{Cc}<]*'/gu, "");
  for (let depth = 0; depth < 10; depth += 1) bare = bare.replace(/\(([^()]*)\)/g, " $1 ");
  return value !== "" && !UNSAFE.test(bare);
}
