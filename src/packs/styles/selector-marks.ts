import { code, HOLE } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import { writtenClasses } from "../../semantic/tailwind/class-uses.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Observation } from "../detector.ts";

/** Selectors that have the right name, and the wrong mark before it. */

/** `menu-item` with no dot selects a tag, which no markup has. */
export function* undottedClasses(file: SourceFile, analysis: Analysis): Generator<Observation> {
  for (const { anchor, selectors, start: from, element } of file.facts.blocks) {
    const flat =
      element === undefined ? selectors.join().replace(/\[[^\]]*\]|:(?!is|not|where|has)[\w-]+\([^)]*\)/g, "") : "";
    for (const [name] of flat.matchAll(/(?<=^|[\s,(])[a-z]+([-_]{1,2}[a-z]+)+(?![\w(-])/g)) {
      const at = file.text
        .slice(from, file.text.indexOf("{", from))
        .search(new RegExp(`(?<![\\w.#-])${name}(?![\\w-])`));
      if (at === -1 || !writtenClasses(analysis).has(name) || writtenTags(analysis).has(name)) continue;
      yield {
        ...{ file, anchor, start: from + at, end: from + at + name.length },
        subject: name,
        verdict: "NEEDS_REVIEW",
        violation: `no markup has the tag ${code(name)}, and some has a class of that name`,
        remedy: `write ${code(`.${name}`)}`,
      };
    }
  }
}

const MADE_BY_SCRIPT = /(?<=(?:createElement|define|customElement)\(["'`])[a-z]+(?:-[a-z]+)+/g;

const writtenTags = query(
  ({ files }): ReadonlySet<string> =>
    new Set(
      files.flatMap(({ facts, text }) => [
        ...facts.elements.map(({ tag }) => kebab(tag)),
        ...(text.match(MADE_BY_SCRIPT) ?? []),
      ]),
    ),
);

/** A name of several words, with what shows it to be an id, if anything does. */
const NAME =
  /(#|\b(?:id|for|htmlFor|aria-\w+)\s?[=:]\s?\{?["'`]|ById\(["'`])?(?<![\w-])([a-z]+(?:[-_]{1,2}[a-z]+)+)(?![\w-])/g;

/** How markup and scripts write each such name: always as an id, never as one, or in both ways. */
const spellings = query(({ files }): ReadonlyMap<string, "id" | "other" | "both"> => {
  const ways = new Map<string, "id" | "other" | "both">();
  for (const { text, format } of files) {
    for (const [, mark, name = ""] of format.reader === "styles" ? [] : text.matchAll(NAME)) {
      const way = mark ? "id" : "other";
      ways.set(name, (ways.get(name) ?? way) === way ? way : "both");
    }
  }
  return ways;
});

const writtenIds = query(
  ({ files }): ReadonlySet<string | undefined> =>
    new Set(files.flatMap(({ facts }) => facts.elements.map(({ attributes }) => attributes.id))),
);

/** How the classes begin that are put together at run time. */
const builtClassesIn = query((analysis): readonly string[] =>
  [...writtenClasses(analysis)].flatMap((name) => (name.indexOf(HOLE) > 0 ? name.slice(0, name.indexOf(HOLE)) : [])),
);

/** `.menu-bar` where markup has only the id, and `#menu-bar` where it has only the class. */
export function* mixedUpIds(file: SourceFile, analysis: Analysis): Generator<Observation> {
  const isSheet = file.format.reader === "styles";
  const said = new Set<string>();
  for (const { anchor, selectors, start: from } of isSheet ? file.facts.blocks : []) {
    for (const [typed, mark, name = ""] of selectors
      .join()
      .replace(/\[[^\]]*\]/g, "")
      .matchAll(/([.#])([a-z]+(?:[-_]{1,2}[a-z]+)+)(?![\w-])/g)) {
      const [isClass, isId] = [writtenClasses(analysis).has(name), writtenIds(analysis).has(name)];
      if (isClass === isId || isClass === (mark === ".") || said.has(typed)) continue;
      said.add(typed);
      const [start, meant] = [file.text.indexOf(typed, from), `${isId ? "#" : "."}${name}`];
      if (isId && builtClassesIn(analysis).some((start) => name.startsWith(start))) continue;
      // A stylesheet that has both spellings knows the difference.
      if (start === -1 || file.text.includes(meant) || spellings(analysis).get(name) !== (isId ? "id" : "other"))
        continue;
      yield {
        ...{ file, anchor, start, end: start + typed.length },
        subject: name,
        verdict: "NEEDS_REVIEW",
        violation: `no markup has the ${isId ? "class" : "id"} ${code(name)}, and some has ${isId ? "an id" : "a class"} of that name`,
        remedy: `write ${code(meant)}, or delete the rule`,
      };
    }
  }
}
