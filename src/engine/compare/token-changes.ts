import { unique } from "../../model/collections.ts";
import type { TokenChange } from "../../model/report.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { packageOf } from "../../semantic/graph/packages.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import { parseColor, toHex } from "../../syntax/values/color.ts";
import { partsOf, spell } from "../../syntax/values/parts.ts";

/** The tokens that a change added, removed or gave another value. One that only moved is not among them. */
export function tokenChanges(base: Analysis, head: Analysis): TokenChange[] {
  const [before, after] = [definitionsIn(base), definitionsIn(head)];
  return unique([...before.keys(), ...after.keys()]).flatMap((key): TokenChange[] => {
    const [old, next] = [before.get(key), after.get(key)];
    const token = next ?? old;
    if (!token || old === next || (old && next && meaningOf(old) === meaningOf(next))) return [];
    return [
      { name: token.name, theme: token.theme, before: old ? shown(old) : null, after: next ? shown(next) : null },
    ];
  });
}

function definitionsIn(analysis: Analysis): Map<string, Token> {
  const tokens = analysis.judged.flatMap((file) => tokensDefinedIn(analysis, file));
  const shared = tokens.filter(({ local, variable }) => !local || variable.startsWith("--"));
  return new Map(
    shared.map((token) => [`${packageOf(analysis, token.file).folder}\0${token.name}\0${token.theme}`, token]),
  );
}

function shown({ document, value = "" }: Token): string {
  const written = document?.node.value;
  if (written === undefined || typeof written === "string") return written ?? value;
  const color = parseColor(value);
  return color ? toHex(color) : value || JSON.stringify(written);
}

function meaningOf(token: Token): string {
  const color = parseColor(shown(token));
  return color ? toHex(color) : spell(partsOf(shown(token)));
}
