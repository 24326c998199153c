import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { isInScope, programAt } from "../../semantic/bindings/preprocessor/variables.ts";
import type { Placed } from "../../semantic/declarations.ts";
import { flatten, partsOf } from "../../syntax/values/parts.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import { editValue, type Remark } from "../detector.ts";

type Said = Pick<Remark, "violation" | "remedy" | "edit">;

/** What is wrong with how a declaration reads or sets a custom property, whatever the values are. */
export function variableFault(placed: Placed, analysis: Analysis): Said | undefined {
  const { property, value } = placed.declaration;
  const fault = value.includes("var(") ? aroundNoName(placed) : undefined;
  if (fault || !isCustom(property)) return fault;
  return leftAsText(placed, analysis);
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

/** Sass works out nothing in the value of a custom property but what is interpolated. */
function leftAsText(placed: Placed, analysis: Analysis): Said | undefined {
  const { file, declaration } = placed;
  if (!declaration.value.includes("$") || programAt(file, declaration)?.language !== "sass") return undefined;
  const parts = partsOf(declaration.value);
  const variable = flatten(parts).find((part) => part.type === "variable");
  if (!variable?.name.startsWith("$")) return undefined;
  const mended = `#{${parts.length === 1 ? declaration.value : variable.name}}`;
  const isClear = parts[0] === variable && parts.length === 1 && isInScope(analysis, variable.name, placed);
  return {
    violation: `Sass leaves ${code(variable.name)} as text in ${code(declaration.property)}, so whatever reads it is dropped`,
    remedy: `write ${code(mended)}`,
    edit: isClear ? editValue(placed, variable, mended) : undefined,
  };
}
