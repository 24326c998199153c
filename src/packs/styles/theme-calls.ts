import { code } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { declarationsOf } from "../../semantic/declarations.ts";
import { themeCallsIn } from "../../semantic/tailwind/functions.ts";
import { type Setup, setupsOf } from "../../semantic/tailwind/setups.ts";
import { nearestName } from "../../syntax/values/spelling.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Remark, siteOf } from "../detector.ts";
import { correction } from "./slips.ts";

const PATH = /^theme\(\s*["']?([\w.[\]-]+)["']?\s*\)$/;

/** The paths that a stylesheet hands to `theme()`, and for which Tailwind's compiler has no value. */
export function* missingThemePaths(file: SourceFile, analysis: Analysis): Generator<Remark> {
  const setups = file.text.includes("theme(") ? setupsOf(analysis, file) : [];
  const isKnown = setups.every(
    ({ certain, kind, unread, unreadKeys, sheets }) =>
      certain && kind === "build" && !unreadKeys && unread.length + sheets.unread.length === 0,
  );
  // A function of the project's own may have that name.
  if (setups.length === 0 || !isKnown || hasOwnFunction(analysis)) return;
  for (const placed of declarationsOf(analysis, [file], ({ value, utility }) => !utility && value.includes("theme("))) {
    const { value } = placed.declaration;
    for (const call of themeCallsIn(value).map(({ start, end }) => value.slice(start, end))) {
      const path = PATH.exec(call)?.[1];
      const has = ({ utilities, libraries }: Setup): boolean =>
        utilities.evaluate(call) !== undefined ||
        // A library's colour whose value is not known stands in the theme as a group.
        (libraries.length > 0 && utilities.evaluate(`theme(${path}.DEFAULT)`) !== undefined);
      if (!path || setups.some(has)) continue;
      const paths = setups.flatMap(({ tokens }) => tokens.map(({ variable }) => variable.slice("theme(".length, -1)));
      yield {
        ...siteOf(placed),
        subject: path,
        verdict: "VIOLATION",
        violation: `${code(path)} is missing from Tailwind's theme, so the build fails`,
        ...correction(siteOf(placed), path, nearestName(path, paths), "add it to the theme"),
      };
    }
  }
}

const hasOwnFunction = query(({ files }) =>
  files.some(({ facts }) =>
    facts.atRules.some(({ name, prelude }) => name === "function" && prelude.startsWith("theme(")),
  ),
);
