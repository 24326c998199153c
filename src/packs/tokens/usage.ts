import { APPLY } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { belongsToLibrary } from "../../semantic/bindings/libraries.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import { readersOf } from "../../semantic/bindings/readers.ts";
import { mayBuild } from "../../semantic/bindings/templates.ts";
import { isListedExternal } from "../../semantic/bindings/variables.ts";
import { entriesOf } from "../../semantic/graph/entries.ts";
import { isScriptToken } from "../../semantic/scripts/theme-tokens.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { isPaletteStep } from "../../semantic/tailwind/spelling.ts";
import type { TokenBuild } from "../../semantic/tokens/sets/builds.ts";
import { isReadByTokens } from "../../semantic/tokens/sets/sets.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { tokensByVariable } from "../../semantic/tokens/tokens.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Remark } from "../detector.ts";

/** Breakpoints and containers are left out, since a variant may read them. */
const THEME_STEP =
  /^--(?:(?:text|background|border)-(?=color))?(?:color|spacing|radius|text|font|shadow|inset-shadow|drop-shadow|animate|ease|leading|tracking|blur|aspect|perspective)-(.+?)(--.*)?$/;
/** Tailwind's reset reads these. */
const READ_BY_PREFLIGHT = /^--font-(sans|mono)(--|$)/;
const LONGEST_NAME = 8;

function mayUseTokens({ format, role }: SourceFile): boolean {
  return !/^(tokens|manifest|markdown)$/.test(format.reader) && role !== "external";
}

/** Every ending of every identifier, class and dotted path: `bg-brand-500` ends in `-brand-500` and `-500`. */
const endings = query(({ files }): ReadonlySet<string> => {
  const chains = new Set<string>();
  for (const { text, format, facts } of files.filter(mayUseTokens)) {
    const isPlainCss = format.reader === "styles" && format.dialect === "css";
    const values = isPlainCss ? facts.blocks.flatMap(({ declarations }) => declarations) : [];
    const source = isPlainCss
      ? values.map(({ property, value }) => (property === APPLY || value.includes("theme(") ? value : "")).join(" ")
      : text.replace(/(?<![\w-])--[\w-]+/g, "");
    for (const chain of source.match(/(?<![\w.-])\w{1,60}[.A-Z_-][\w.-]{1,100}/g) ?? []) chains.add(chain);
  }
  const found = new Set<string>();
  for (const words of [...chains].map((chain) => kebab(chain).split("-"))) {
    for (let from = Math.max(0, words.length - LONGEST_NAME); from < words.length; from += 1)
      found.add(`${from > 0 ? "-" : ""}${words.slice(from).join("-")}`);
  }
  return found;
});

/** By their text, since a branch that did not run may read one. Sass treats `-` and `_` in a name as one. */
const preprocessorReads = query(({ files }): ReadonlySet<string> => {
  const sheets = files.filter(({ facts, format }) => facts.programs.length > 0 || format.reader === "mentions");
  const reads = sheets.flatMap(
    ({ text }) => text.match(/(?=[$@])(?<!^[ \t]*)[$@]\{?[\w-]+|[$@][\w-]+(?![\w-]|\s*:)/gm) ?? [],
  );
  return new Set(reads.map((name) => name.replace("{", "").replaceAll("_", "-")));
});

/** The beginnings of the names that are read and are no token, as the parts of a composite are. */
const readStems = query((analysis): ReadonlySet<string> => {
  const parts = [...readersOf(analysis).byName.keys()].filter((name) => !tokensByVariable(analysis).has(name));
  return new Set(
    parts.flatMap((name) => [...name.slice(0, 200).matchAll(/(?<=\w)-/g)].map(({ index }) => name.slice(0, index))),
  );
});

function isRead(analysis: Analysis, { variable, file }: Token): boolean {
  const { byName, templates } = readersOf(analysis);
  const prefix = setupsOf(analysis, file)[0]?.utilities.compiler.prefix.replace(":", "-") ?? "";
  return (
    byName.has(variable) ||
    byName.has(variable.replace("--", `--${prefix}`)) ||
    isListedExternal(analysis)(variable) ||
    entriesOf(analysis, file).some((entry) => belongsToLibrary(analysis, entry, variable)) ||
    templates.some((template) => mayBuild(analysis, template, variable))
  );
}

/** Whether a style, a script, a utility class or another token reads the token, or may. */
export function isUsed(token: Token, analysis: Analysis, builds?: readonly TokenBuild[]): boolean {
  const { variable, name, document, file, step } = token;
  const isEnding = (ending: string): boolean => endings(analysis).has(ending);
  if (isScriptToken(token)) return true;
  if (/^[$@]/.test(variable)) return preprocessorReads(analysis).has(variable.replaceAll("_", "-"));
  if (isPaletteStep(analysis, file, step)) return true;
  if (variable.startsWith("theme(")) return step === "" || isEnding(`-${kebab(step ?? "")}`);
  if (isRead(analysis, token) || (document && isReadByTokens(analysis, token, builds))) return true;
  if (token.placed?.block.kind === "theme") {
    const own = THEME_STEP.exec(variable)?.[1];
    return own === undefined || READ_BY_PREFLIGHT.test(variable) || isEnding(`-${kebab(own)}`);
  }
  if (!document) return false;
  const isPartRead = token.value === undefined && readStems(analysis).has(variable);
  // A build may also hand the token to Sass or to script, as `$color-ink` or `tokens.color.ink`.
  return isPartRead || (name.includes(".") && (isEnding(kebab(name)) || isEnding(`-${kebab(name)}`)));
}

/** Kept on purpose, or not the project's to delete. */
export function isHeld({ document }: Token): boolean {
  return (
    document !== undefined &&
    (document.node.reserved || document.inherited || document.file.facts.tokens?.format === "DESIGN.md")
  );
}

export function unusedToken({ file, anchor, start, end, name, document }: Token): Remark {
  return {
    file,
    anchor,
    start,
    end,
    subject: name,
    cause: "unused",
    verdict: "VIOLATION",
    violation: `${code(name)} is defined and nothing uses it`,
    remedy:
      document?.file.facts.tokens?.format === "DTCG"
        ? `delete it, or mark it ${code("reserved")} under ${code('$extensions["org.parley.pds"]')}`
        : "delete it, or use it",
  };
}
