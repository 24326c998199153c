import type { ThemeRead } from "../../model/facts.ts";
import { isCallOf } from "./survey.ts";
import { fileSpan, importNamed, type Script } from "./syntax.ts";
import { isCall, isGuarded, isMember, keyName, unwrap, type Visit } from "./tree.ts";

const THEMING_PACKAGE = /^(styled-components|@emotion\/|@mui\/|@material-ui\/)/;

/** Whether `useTheme` is the hook of a library that hands out the provider's theme object. */
function usesProvider(script: Script): boolean {
  return THEMING_PACKAGE.test(importNamed("useTheme", script)?.specifier ?? "");
}

/**
 * The path that a chain of members reads from the theme, given the first member of the chain. In a style the theme is
 * `theme` or `props.theme`, and elsewhere it is what `useTheme()` gives.
 */
export function themeReadAt(first: Visit, isInStyle: boolean, script: Script): Omit<ThemeRead, "anchor"> | undefined {
  const root = isMember(first.node) ? unwrap(first.node.object) : undefined;
  if (root?.type !== "Identifier") return undefined;
  const variable = script.variables.at(root.name, root);
  const isOfHook = variable?.value !== undefined && isCallOf("useTheme", variable.value) && usesProvider(script);
  const isParameter = isInStyle && (variable?.isParameter ?? !importNamed(root.name, script));
  const link = isInStyle && !variable ? importNamed(root.name, script) : undefined;
  if (!isParameter && !link && !isOfHook) return undefined;
  const taken = (isParameter && variable?.keys) || [];
  const keys = taken[0] === "theme" && taken.every((key) => key !== undefined) ? [...taken] : [];
  let [last, isOptional] = [first, false];
  for (let at: Visit | undefined = first; at && isMember(at.node); at = at.outer) {
    const key = keyName(at.node.property, at.node.computed);
    const isMethod = at.outer && isCall(at.outer.node) && at.outer.node.callee === at.node;
    if (key === undefined || isMethod || (at !== first && at.node.object !== last.node)) break;
    keys.push(key);
    isOptional ||= at.node.optional === true && keys.length > 2 + Number(taken[0] === "theme");
    last = at;
  }
  const isTheme = taken[0] !== "theme" && (link !== undefined || isOfHook || root.name === "theme");
  const path = isTheme ? keys : keys[0] === "theme" && (taken[0] ?? "theme") === "theme" ? keys.slice(1) : [];
  if (path.length === 0) return undefined;
  const read = { ...fileSpan(last.node, script), path, isGuarded: isOptional || isGuarded(last), isString: false };
  return link ? { ...read, imported: [root.name, link] } : read;
}
