import { code, HOLE } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { isInScope, programAt } from "../../semantic/bindings/preprocessor/variables.ts";
import { declarationsOf, type Placed } from "../../semantic/declarations.ts";
import { entriesOf } from "../../semantic/graph/entries.ts";
import { importersIn } from "../../semantic/graph/module-graph.ts";
import { isRootVariable } from "../../semantic/tokens/tokens.ts";
import { flatten, isDelim, partsOf } from "../../syntax/values/parts.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import { nearestName } from "../../syntax/values/spelling.ts";
import { editValue, type Remark } from "../detector.ts";

type Said = Pick<Remark, "violation" | "remedy" | "edit">;

const SASS_IN_POSTCSS = /^precss$|postcss-(simple-vars|advanced-variables|s[ac]ss|node-sass)$/;

/** What is wrong with how a declaration reads or sets a custom property, whatever the values are. */
export function variableFault(placed: Placed, analysis: Analysis): Said | undefined {
  const { property, value } = placed.declaration;
  const fault = value.includes("var(")
    ? (aroundNoName(placed) ??
      misshapen(placed) ??
      withDashes(placed) ??
      withUnit(placed) ??
      negated(placed) ??
      fallingBackOnName(placed, analysis))
    : undefined;
  return (
    crampedName(placed) ??
    fault ??
    misspelt(placed, analysis) ??
    (isCustom(property) ? leftAsText(placed, analysis) : undefined) ??
    outsideSass(placed, analysis)
  );
}

/** In `calc(100%-var(--gap))` the sign is part of a name. Sass and a script add no space before an expression either. */
function crampedName({ declaration: { value, utility } }: Placed): Said | undefined {
  const [, operand, sign] =
    (!utility && /\bcalc\([^;]{0,200}?(?<![\w-])(\d+(?:%|px|r?em|[dsl]?v[hw]))([-+])(?:\ue000|var\()/.exec(value)) ||
    [];
  if (!operand || !sign) return undefined;
  return {
    violation: `no space follows ${code(operand)} in ${code("calc()")}, so the browser drops the declaration`,
    remedy: `put a space on both sides of ${code(sign)}`,
  };
}

function aroundNoName(placed: Placed): Said | undefined {
  const { value } = placed.declaration;
  for (const part of flatten(partsOf(value))) {
    const [first, next] = part.type === "function" && part.name === "var" ? part.args : [];
    const isLiteral =
      first?.type === "hash" || first?.type === "number" || (first?.type === "function" && first.name === "var");
    const isMisnamed =
      first?.type === "ident" && !isCustom(first.text) && (!next || (next.type === "delim" && next.text === ","));
    if (!first || !(isLiteral || isMisnamed)) continue;
    const [whole, inner] = [part, first].map(({ start, end }) => value.slice(start, end)) as [string, string];
    return {
      violation: `${code(whole)} names no custom property, so the browser drops the declaration`,
      remedy: isLiteral ? `write ${code(inner)} alone` : `begin the name with ${code("--")}`,
      edit: isLiteral && !next ? editValue(placed, part, inner) : undefined,
    };
  }
  return undefined;
}

/** Only a comma may follow the name. What is worked out may bring one, and Sass adds text to a name with `+`. */
function misshapen({ file, declaration }: Placed): Said | undefined {
  const { value } = declaration;
  for (const part of flatten(partsOf(value))) {
    if (part.type !== "function" || part.name !== "var" || value[part.end - 1] !== ")") continue;
    const [[name, next], whole] = [part.args, value.slice(part.start, part.end)];
    const isBuilt = whole.includes(HOLE) || (programAt(file, declaration) !== undefined && /[+$@]/.test(whole));
    if (isBuilt || (name && (name.type !== "ident" || !isCustom(name.text) || !next || isDelim(next, ",")))) continue;
    const isInName = next?.start === name?.end && /^[./]\d/.test(value.slice(next?.start));
    return {
      violation: `${code(whole)} ${name ? "has more than a name before its comma" : "names no custom property"}, so the browser drops the declaration`,
      remedy: !name
        ? "name the variable"
        : isInName
          ? `put a backslash before the ${code(value.charAt(name.end))} in the name`
          : `close ${code("var()")} straight after the name, or put a comma before a fallback`,
    };
  }
  return undefined;
}

const definedFunctions = query(
  ({ files }): ReadonlySet<string | undefined> =>
    new Set(
      files.flatMap(({ facts }) =>
        facts.atRules.flatMap(({ name, prelude }) => (name === "function" ? /[\w-]+/.exec(prelude)?.[0] : [])),
      ),
    ),
);

/** A function around a variable's name that is one slip from `var`. */
function misspelt(placed: Placed, analysis: Analysis): Said | undefined {
  for (const { 0: typed, index: start } of placed.declaration.value.matchAll(
    /(?<![\w.$@\ue000-])[a-z]{2,4}(?=\(--[\w-]+[,)])/g,
  )) {
    if (!nearestName(typed, ["var"], 1) || definedFunctions(analysis).has(typed)) continue;
    return {
      violation: `${code(`${typed}()`)} is no function, so the browser drops the declaration`,
      remedy: `write ${code("var()")}`,
      edit: editValue(placed, { start, end: start + typed.length }, "var"),
    };
  }
  return undefined;
}

/** Substitution joins no tokens, so the unit stays a word of its own whatever the variable holds. */
function withUnit(placed: Placed): Said | undefined {
  const [whole, variable, unit] =
    /(var\(--[\w-]+(?:,[^()]*)?\))(px|r?em|%|v[hw]|deg|m?s)(?![\w-])/.exec(placed.declaration.value) ?? [];
  if (!whole || /["']/.test(placed.declaration.value)) return undefined;
  return {
    violation: `${code(whole)} does not give the variable a unit, so the browser drops the declaration`,
    remedy: `write ${code(`calc(${variable} * 1${unit})`)}, or ${code(variable ?? "")} alone if it has its unit`,
  };
}

/** The minus sign becomes a part of the function's name. */
function negated(placed: Placed): Said | undefined {
  const { value } = placed.declaration;
  const part = flatten(partsOf(value)).find((each) => each.type === "function" && each.name === "-var");
  if (!part) return undefined;
  const [whole, mended] = [value.slice(part.start, part.end), `calc(-1 * ${value.slice(part.start + 1, part.end)})`];
  return {
    violation: `${code(whole)} does not negate the variable, so the browser drops the declaration`,
    remedy: `write ${code(mended)}`,
    edit: editValue(placed, part, mended),
  };
}

/** The dashes of the name have slipped in front of the function. */
function withDashes(placed: Placed): Said | undefined {
  const part = flatten(partsOf(placed.declaration.value)).find(
    (each) => each.type === "function" && each.name === "--var",
  );
  return (
    part && {
      violation: `${code("--var()")} is no function, so the browser drops the declaration`,
      remedy: `write ${code("var()")}`,
      edit: editValue(placed, { start: part.start, end: part.start + "--".length }, ""),
    }
  );
}

/** Anchors and timelines have names like a variable's, but none that is also a token's. */
function fallingBackOnName(placed: Placed, analysis: Analysis): Said | undefined {
  const match = /(?<=var\(\s*--[\w-]+\s*,\s*)--[\w-]+(?=\s*\))/.exec(placed.declaration.value);
  if (!match || !isRootVariable(analysis, match[0])) return undefined;
  const [{ 0: name, index: start }, mended] = [match, `var(${match[0]})`];
  return {
    violation: `the fallback ${code(name)} is a name and not its value, so the browser drops the declaration where it applies`,
    remedy: `write ${code(mended)}`,
    edit: editValue(placed, { start, end: start + name.length }, mended),
  };
}

/** Sass works out nothing in the value of a custom property but what is interpolated. */
function leftAsText(placed: Placed, analysis: Analysis): Said | undefined {
  const { file, declaration } = placed;
  if (!declaration.value.includes("$") || programAt(file, declaration)?.language !== "sass") return undefined;
  const parts = partsOf(declaration.value);
  const variable = flatten(parts).find((part) => part.type === "variable");
  if (!variable?.name.startsWith("$")) return undefined;
  const isOneCall = parts.length === 1 || /^[\w-]+\.[\w-]+\([^()]*\)$/.test(declaration.value);
  const mended = `#{${isOneCall ? declaration.value.replace(/\s+/g, " ") : variable.name}}`;
  const isSole = parts[0] === variable && parts.length === 1;
  const isClear = isSole && isInScope(analysis, variable.name, placed);
  return {
    violation: `Sass leaves ${code(variable.name)} as text in ${code(declaration.property)}, so whatever reads it is dropped`,
    remedy: `write ${code(mended)}${isSole && !isClear ? ", once that variable is in scope" : ""}`,
    edit: isClear ? editValue(placed, variable, mended) : undefined,
  };
}

/** The `$` variables that only Sass declares. One that a plain stylesheet declares is some PostCSS plugin's. */
const sassVariables = query((analysis): ReadonlySet<string> => {
  const declared = declarationsOf(analysis, analysis.files, ({ property }) => property.startsWith("$"));
  const isSass = declared.every(({ file, declaration }) => programAt(file, declaration)?.language === "sass");
  return new Set(isSass ? declared.map(({ declaration }) => declaration.property) : []);
});

/** As in a component whose style block lacks `lang="scss"`. */
function outsideSass({ file, block, declaration }: Placed, analysis: Analysis): Said | undefined {
  if (!declaration.value.includes("$") || block.written || programAt(file, declaration)) return undefined;
  const variable = flatten(partsOf(declaration.value)).find((part) => part.type === "variable");
  if (!variable || !sassVariables(analysis).has(variable.name)) return undefined;
  const isCompiled =
    importersIn(analysis)
      .get(file)
      ?.some(({ format, facts }) => format.reader === "styles" && facts.programs.length > 0) ||
    [...entriesOf(analysis, file)[0].libraries()].some((name) => SASS_IN_POSTCSS.test(name));
  return isCompiled
    ? undefined
    : {
        violation: `${code(variable.name)} is a Sass variable and this is plain CSS, so the browser drops the declaration`,
        remedy: "move the rule into Sass, or write a custom property or the value itself",
      };
}
