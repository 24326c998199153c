import { code } from "../../../model/message.ts";
import { folderOf, resolveInside } from "../../../tree/paths.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { allPaths, fnmatcher, isExternal, languageOf, lookUp, pathOfUrl } from "../model/paths.ts";
import { type Document, perRecords, type Records } from "../model/records.ts";
import { column } from "../model/requirements.ts";
import type { Passage } from "../model/types.ts";
import { namesakesOf, nearestPath } from "./nearest-path.ts";
import { at, over } from "./records-check.ts";

const MOST_ALTERNATIVES = 64;

export default defineDetector({
  name: "contract-source",
  summary: "reports Source paths of the Contracts and Constants tables that do not exist",
  ...over(
    ({ briefs }) => briefs.design,
    function* (design, records): Generator<Observation> {
      const tables = design.tables.filter(({ under }) => under.some((key) => /^(contracts|constants)\b/.test(key)));
      for (const cell of tables.flatMap((table) => column(table, /^source( files?| paths?)?$/))) {
        for (const { written, ...span } of pathsIn(cell, design)) {
          for (const path of expanded(written)) {
            const state = stateOf(path, design, records);
            if (state === "found") continue;
            const site = { ...at(design.file, span), subject: path };
            const near = state === "absent" && nearestPath(records, path);
            yield state === "unknown"
              ? {
                  ...site,
                  verdict: "UNJUDGEABLE",
                  violation: "the source of this row is outside the repository",
                  remedy: "check the path in review",
                }
              : {
                  ...site,
                  verdict: isSurelyPath(path, records) ? "VIOLATION" : "NEEDS_REVIEW",
                  violation: `this row points at ${code(path)}, which does not exist`,
                  remedy: near ? `write ${code(near)}` : "point it at the file that owns it now, or delete the row",
                };
          }
        }
      }
    },
  ),
});

/** A cell may also name a symbol or a package, which is no path. */
function pathsIn(
  { codes, links, start: from, end: to }: Passage,
  { visible }: Document,
): { start: number; end: number; written: string }[] {
  const linked = links.map(({ start, end, url }) => ({ start, end, written: isExternal(url) ? "" : pathOfUrl(url) }));
  const words = codes.length + links.length > 0 ? [] : [...visible.slice(from, to).matchAll(/[^\s|,;*<>()]+/g)];
  const bare = words
    .filter(([word]) => /\/[^/]*\.\w+(:\d+)?$/.test(word))
    .map(({ 0: value, index }) => ({ start: from + index, end: from + index + value.length, value }));
  const quoted = [...codes, ...bare]
    .filter((span) => !links.some(({ start, end }) => start <= span.start && span.end <= end))
    .map(({ start, end, value }) => ({
      start,
      end,
      written: value.trim().replace(/(?<=\.\w{1,10})[:#( ][^/]*$|:[\d-]+$/, ""),
    }))
    .filter(({ written }) => !isExternal(written) && !/^[@~$/]|^[\w-]+\.(com|org|io|net|dev)\/|[<>]| \//.test(written))
    .filter(({ written }) => /[/\\]/.test(written) || (languageOf(written) && !written.includes(" ")));
  return [...linked, ...quoted].filter(({ written }) => written !== "" && written.length <= 1000);
}

/** `net/http` and `text/html` only look like paths. */
function isSurelyPath(path: string, records: Records): boolean {
  const wasThere = records.change && lookUp(records.change.base, path) === "found";
  return wasThere || /\.\w+$|\/$/.test(path) || namesakesOf(records, path.split("/")[0] ?? "").length > 0;
}

/** A module may be named without its extension, or with a symbol after its folder, as in `config.Load`. */
const stemsOf = perRecords(({ entries }) => new Set([...entries.keys()].map((path) => path.replace(/\.\w+$/, ""))));

/** `db/{h2,postgres}/` is two paths. */
function expanded(written: string): string[] {
  const paths = [written];
  for (let index = 0; index < paths.length && paths.length <= MOST_ALTERNATIVES; ) {
    const [, before, choices, after] = /^([^{]*)\{([^{}]*,[^{}]*)\}(.*)$/.exec(paths[index] ?? "") ?? [];
    if (choices === undefined) index += 1;
    else paths.splice(index, 1, ...choices.split(",").map((choice) => `${before}${choice.trim()}${after}`));
  }
  return paths.length > MOST_ALTERNATIVES ? [written.replace(/\{.*\}/, "*")] : paths;
}

/** From the root, from the document, or shortened to its tail as a reader would still find it. */
function stateOf(written: string, { file }: Document, records: Records): ReturnType<typeof lookUp> {
  const pattern = written.replace(/^\//, "").replace(/\/?(\.{3}|\u2026)\/?|\{[^{}]*\}|\*\*\//g, "*");
  const [fromRoot, fromHere] = [resolveInside("", pattern), resolveInside(folderOf(file.path), pattern)];
  const paths = [fromRoot, fromHere].filter((path) => path !== undefined);
  const states = paths.map((path) => lookUp(records, path));
  const isModule = (path: string): boolean =>
    stemsOf(records).has(path) ||
    (/\.[A-Z][a-z]\w*$/.test(path) && lookUp(records, path.replace(/\.\w+$/, "")) === "found");
  if (states.includes("found") || paths.some(isModule)) return "found";
  if (pattern.includes("*")) {
    const matches = fnmatcher(paths.flatMap((path) => [path, `*/${path}`]));
    for (const path of allPaths(records)) if (matches(path)) return "found";
  } else if (fromRoot && namesakesOf(records, fromRoot).some((path) => path.endsWith(`/${fromRoot}`))) return "found";
  // `../src/a.ts` is this repository's if it has a `src`, and otherwise a neighbour's.
  const isNeighbour = fromRoot === undefined && lookUp(records, fromHere?.split("/")[0] ?? "..") !== "found";
  return isNeighbour || states.includes("unknown") ? "unknown" : "absent";
}
