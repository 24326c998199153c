import { groupBy, unique } from "../../model/collections.ts";
import type { Link, ThemeRead } from "../../model/facts.ts";
import { code, listOf } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { importedBy } from "../../semantic/graph/imports.ts";
import { Evaluator } from "../../semantic/scripts/evaluate.ts";
import { isAddedByMui } from "../../semantic/scripts/mui.ts";
import { type ThemeObject, themeObjectsFor } from "../../semantic/scripts/theme-objects.ts";
import {
  applied,
  memberOf,
  type ObjectValue,
  type Primitive,
  type ScriptValue,
  UNKNOWN,
} from "../../semantic/scripts/values.ts";
import { describeTheme } from "../../semantic/themes/environments.ts";
import { deprecatedNames } from "../../semantic/tokens/deprecation.ts";
import { nearestName } from "../../syntax/values/spelling.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { correction } from "./slips.ts";
import { missingThemePaths } from "./theme-calls.ts";

/** Where a path leaves a theme. */
interface Gap {
  readonly theme: Pick<ThemeObject, "library" | "name" | "value">;
  readonly holder: ObjectValue | Primitive;
  readonly depth: number;
}

export default defineDetector({
  name: "missing-theme-key",
  summary: "reports paths that are read from a theme object which lacks them",
  tier: "T1",
  inputs: ["styles", "markup"],
  *judge(file: SourceFile, analysis: Analysis): Generator<Observation> {
    yield* missingThemePaths(file, analysis);
    const reads = file.facts.themeReads.filter(({ isGuarded }) => !isGuarded);
    for (const read of reads) {
      const gap =
        read.imported &&
        gapIn({ library: "provider", name: "", value: importedValue(analysis, file, read.imported[1]) }, read);
      if (gap && !mayBeFilledIn(analysis, gap, read)) yield remarkOn(file, read, gap, [], analysis);
    }
    const provided = reads.filter(({ imported }) => !imported);
    const themes = provided.length > 0 ? themeObjectsFor(analysis, file) : [];
    const known = themes.filter(({ library, value }) => library !== "vanilla-extract" && value.kind === "object");
    const families = [...groupBy(known, ({ library }) => library).values()];
    // A provider that is handed a function adds to the theme around it.
    const added = themes.flatMap(({ value }) => (value.kind === "function" ? applied(value, [UNKNOWN]) : []));
    for (const read of families.length > 0 ? provided : []) {
      if (added.some((each) => each.kind !== "object" || each.members.has(read.path[0] ?? ""))) continue;
      // Which library hands this style its theme is not known, so the kindest one answers.
      const [{ gaps, count } = { gaps: [], count: 0 }] = families
        .map((family) => ({ gaps: family.flatMap((theme) => gapIn(theme, read) ?? []), count: family.length }))
        .sort((a, b) => a.gaps.length / a.count - b.gaps.length / b.count);
      const [gap] = gaps;
      // Where the first key is missing from only some, they are themes of different things. MUI's are built in steps.
      if (gap && (gaps.length === count || (gap.depth > 0 && gap.theme.library !== "mui")))
        yield remarkOn(file, read, gap, gaps.length === count ? [] : gaps, analysis);
    }
  },
});

const evaluatorOf = query((analysis) => new Evaluator(analysis));

function importedValue(analysis: Analysis, from: SourceFile, { specifier = "", name }: Link): ScriptValue {
  const module = importedBy(analysis, from, { specifier, kind: "script" });
  return module.state === "found" && isProduct(module.value)
    ? evaluatorOf(analysis).exportOf(module.value, name)
    : UNKNOWN;
}

const assignedKeys = query(({ files }): ReadonlySet<string> => {
  const scripts = files.filter((file) => isProduct(file) && file.format.reader !== "styles");
  return new Set(scripts.flatMap(({ text }) => text.match(/(?<=\.)\w+(?= ?=[^=>])/g) ?? []));
});

/** Any module that imports an object may add to it. */
function mayBeFilledIn(analysis: Analysis, { holder, depth }: Gap, { path }: ThemeRead): boolean {
  return (holder.kind === "object" && holder.members.size === 0) || assignedKeys(analysis).has(path[depth] ?? "");
}

function gapIn(theme: Gap["theme"], { path, isString }: ThemeRead): Gap | undefined {
  let holder = theme.value;
  for (const [depth, key] of path.entries()) {
    if (
      holder.kind === "primitive" &&
      typeof holder.value === "string" &&
      !(key in String.prototype) &&
      !/^\d/.test(key)
    )
      return isString ? undefined : { theme, holder, depth };
    if (holder.kind !== "object") return undefined;
    if (!holder.rest && !holder.members.has(key)) {
      const isOpen = theme.library === "mui" ? isAddedByMui(key) : isString;
      return isOpen ? undefined : { theme, holder, depth };
    }
    holder = memberOf(holder, key);
  }
  return undefined;
}

function remarkOn(
  file: SourceFile,
  { path, isString, imported, anchor, start, end }: ThemeRead,
  { holder, depth }: Gap,
  some: readonly Gap[],
  analysis: Analysis,
): Observation {
  const [site, key] = [{ file, anchor, start, end }, path[depth] ?? ""];
  const [root = "theme"] = imported ?? [];
  const name = [root, ...path.slice(0, depth + 1)].join(".");
  const where =
    some.length > 0
      ? listOf(unique(some.map(({ theme }) => describeTheme(theme))))
      : imported
        ? "the object"
        : "the theme";
  const isInUse = (other: string): boolean =>
    !deprecatedNames(analysis).has([...path.slice(0, depth), other].join("."));
  const home = holder.at ? ` in ${code(holder.at.file.path)}` : "";
  return {
    ...site,
    subject: name,
    verdict: "VIOLATION",
    violation: `${code(name)} is missing from ${where}, so ${depth < path.length - 1 && !isString ? "reading it throws" : "the style gets no value"}`,
    ...(holder.kind === "object"
      ? correction(
          site,
          key,
          some.length > 0 ? undefined : nearestName(key, [...holder.members.keys()].filter(isInUse)),
          `add the key${home}`,
        )
      : { remedy: `write ${code([root, ...path.slice(0, depth)].join("."))}, which is the value itself` }),
  };
}
