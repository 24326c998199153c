import { unique } from "../model/collections.ts";
import type { TokenChange } from "../model/report.ts";
import { rootsOf } from "../project/packages.ts";
import type { Project } from "../project/project.ts";
import { type Token, tokensDefinedIn } from "../project/tokens.ts";
import { parseColor, toHex } from "../values/color.ts";
import { partsOf, spell } from "../values/parts.ts";

/** The tokens that a change added, removed or gave another value. One that only moved is not among them. */
export function tokenChanges(base: Project, head: Project): TokenChange[] {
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

function definitionsIn(project: Project): Map<string, Token> {
  const tokens = project.judged.flatMap((file) => tokensDefinedIn(project, file));
  const shared = tokens.filter(({ local, variable }) => !local || variable.startsWith("--"));
  return new Map(
    shared.map((token) => [`${rootsOf(project)(token.file).folder}\0${token.name}\0${token.theme}`, token]),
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
