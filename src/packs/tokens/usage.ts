import { memoizeWeakly } from "../../model/collections.ts";
import type { Block } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import { TAILWIND_THEME } from "../../semantic/bindings/old-libraries.ts";
import { variablesOf } from "../../semantic/bindings/old-variables.ts";
import { perCompany, perRoot } from "../../semantic/graph/packages.ts";
import type { TokenBuild } from "../../semantic/tokens/sets/builds.ts";
import { isReadByTokens } from "../../semantic/tokens/sets/sets.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { tokensOf } from "../../semantic/tokens/tokens.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Remark } from "../detector.ts";

const THEME_STEP =
  /^--(?:color|spacing|radius|text|font|shadow|inset-shadow|drop-shadow|animate|ease|leading|tracking|blur|container|aspect|perspective)-(.+?)(--.*)?$/;
const LONGEST_NAME = 8;

/** Every ending of every identifier, class and dotted path in a text: `bg-brand-500` ends in `brand-500` and `500`. */
const endingsIn = memoizeWeakly(({ text, format, facts }: SourceFile): ReadonlySet<string> => {
  const isPlainCss = format.reader === "styles" && format.dialect === "css";
  const source = isPlainCss
    ? facts.blocks
        .flatMap(({ declarations }) =>
          declarations.map(({ utility, value }) => utility?.name ?? (value.includes("theme(") ? value : "")),
        )
        .join(" ")
    : text.replace(/(?<![\w-])--[\w-]+/g, "");
  const endings = new Set<string>();
  for (const chain of new Set(source.match(/[\w.-]{2,120}/g))) {
    const words = kebab(chain).split("-");
    for (let from = Math.max(0, words.length - LONGEST_NAME); from < words.length; from += 1) {
      endings.add(`${from > 0 ? "-" : ""}${words.slice(from).join("-")}`);
    }
  }
  return endings;
});

/** Sass treats `-` and `_` in a name as one. */
const variableReads = memoizeWeakly(({ text }: SourceFile): ReadonlySet<string> => {
  const reads = text.match(/(?=[$@])(?<!^[ \t]*)[$@]\{?[\w-]+|[$@][\w-]+(?![\w-]|\s*:)/gm) ?? [];
  return new Set(reads.map((name) => name.replace("{", "").replaceAll("_", "-")));
});

const consumersOf = perCompany((company) => {
  const files = company.files.filter(({ format }) => !/^(tokens|manifest|markdown)$/.test(format.reader));
  const stylesSomething = ({ declarations }: Block): boolean =>
    declarations.some(({ property }) => /^[a-z]/.test(property));
  const hasConsumers = files.some(({ facts }) => facts.elements.length > 0 || facts.blocks.some(stylesSomething));
  let reads: ReadonlySet<string> | undefined;
  const isRead = (variable: string): boolean => {
    reads ??= new Set(files.flatMap((file) => [...variableReads(file)]));
    return reads.has(variable.replaceAll("_", "-"));
  };
  return { files, hasConsumers, isRead };
});

const definedIn = perRoot(
  (_root, analysis, member) => new Set(tokensOf(analysis, member).map(({ variable }) => variable)),
);

/** Whether anything in the token's root, or in a package that ships with it, styles something. */
export function hasConsumers(analysis: Analysis, file: SourceFile): boolean {
  return consumersOf(analysis, file).hasConsumers;
}

/** Whether a style, a script, a utility class or another token reads the token, or may. */
export function isUsed(token: Token, analysis: Analysis, builds?: readonly TokenBuild[]): boolean {
  const { files, isRead } = consumersOf(analysis, token.file);
  const defined = definedIn(analysis, token.file);
  const variables = variablesOf(analysis, token.file);
  const { variable, name, document } = token;
  const someEndIn = (ending: string): boolean =>
    files.some((file) => file !== document?.file && endingsIn(file).has(ending));
  if (/^[$@]/.test(variable)) return isRead(variable);
  if (variables.isUsed(variable) || (document && isReadByTokens(analysis, token, builds))) return true;
  if (token.anchor.includes("@theme")) {
    const step = THEME_STEP.exec(variable)?.[1];
    return step === undefined || TAILWIND_THEME.test(variable) || someEndIn(`-${kebab(step)}`);
  }
  if (!document) return false;
  if (token.step !== undefined) return token.step === "" || someEndIn(`-${kebab(token.step)}`);
  const isPartRead =
    token.value === undefined &&
    [...variables.readNames].some((read) => read.startsWith(`${variable}-`) && !defined.has(read));
  // A build may also hand the token to Sass or to script, as `$color-ink` or `tokens.color.ink`.
  return isPartRead || (name.includes(".") && (someEndIn(kebab(name)) || someEndIn(`-${kebab(name)}`)));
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
