import { code } from "../../../model/message.ts";
import { nameOf } from "../../../tree/paths.ts";
import { defineDetector, type Observation, type Remark, type Site } from "../../detector.ts";
import { newModulesOf } from "../model/modules.ts";
import { lookUp } from "../model/paths.ts";
import type { Document, Records } from "../model/records.ts";
import { passagesOf, withCode } from "../model/records.ts";
import { vocabularyOf } from "../model/vocabulary.ts";
import { anyOf, at, over } from "./records-check.ts";

type Said = Pick<Remark, "violation" | "remedy">;

/** What a template leaves where a statement should be. */
const PLACEHOLDER = /\{\{[^{}]*\}\}|\[[^[\]]*\]|\b(TODO|TBD|FIXME)\b.*|\(none yet\)/gi;

export default defineDetector({
  name: "foundation-gap",
  summary:
    "calls out new code that rests on an empty design document, vocabulary or decision log, or on no stated module",
  ...over(
    ({ briefs }) => anyOf(briefs.design, briefs.vocabulary),
    function* (_, records): Generator<Observation> {
      const { briefs, decisions, paths, change, isBase } = records;
      // The foundation is owed when something is built on it.
      const builds = change?.sources.some(({ file, from }) => from === undefined && file.role === "judged") ?? !isBase;
      if (!builds) return;
      const gap = (site: Site, subject: string, violation: string, remedy: string): Observation => ({
        ...site,
        verdict: "NEEDS_REVIEW",
        subject,
        violation,
        remedy,
      });
      const top = ({ file, headings }: Document): Site => at(file, headings[0]);
      const { design, vocabulary } = briefs;
      const shortfall = design && shortfallOf(design);
      if (design && shortfall) yield gap(top(design), "design", shortfall.violation, shortfall.remedy);
      if (design && decisions.length === 0 && lookUp(records, paths.decisions) !== "unknown") {
        const remedy = `record the choice of language and the architecture's shape in ${code(paths.decisions)}`;
        yield gap(top(design), "decisions", "no decision is recorded", remedy);
      }
      if (vocabulary && vocabularyOf(vocabulary).terms.length === 0) {
        const remedy = `add entries such as ${code("**Term**: its definition.")}`;
        yield gap(top(vocabulary), "vocabulary", "the vocabulary has no domain terms", remedy);
      }
      if (!design || shortfall) return;
      for (const [module, path] of unnamedModules(design, records)) {
        const violation = `${code(module)} is a new module, and ${code(design.file.path)} does not name it`;
        yield gap(at(records.fileAt(path)), module, violation, "name it there, with what it is for");
      }
    },
  ),
});

/** Why the document is no foundation yet, if it is not. */
function shortfallOf(design: Document): Said | undefined {
  const { visible, headings } = design;
  const map = headings.find(({ key }) => key.startsWith("package structure"));
  const next = map && headings.find(({ start, depth }) => start > map.start && depth <= map.depth);
  // A template brings stock text for the other sections, but cannot know the modules.
  const [start, end] = [map?.end ?? 0, next?.start ?? visible.length];
  const isDrawn = /^ {0,3}(```|~~~)/m.test(withCode(design, start, end));
  const own = passagesOf(design).filter((passage) => passage.start >= start && passage.end <= end);
  if (!isDrawn && own.every(({ prose }) => !/[\p{L}\ue000]/u.test(prose.replace(PLACEHOLDER, "")))) {
    const violation = map ? "the Package Structure is still a template" : "the design document is still a template";
    return { violation, remedy: "state the modules, and what each is for" };
  }
  if (!/^> *Provenance: derived\b/m.test(visible) || /\(confirmed \d{4}-\d\d-\d\d/.test(visible)) return undefined;
  return {
    violation: "the design document is derived from the code, and nobody has confirmed any of it",
    remedy: `ask its owner, and mark each answer ${code("(confirmed YYYY-MM-DD)")}`,
  };
}

function unnamedModules(design: Document, records: Records): [module: string, path: string][] {
  const words = new Set(
    withCode(design)
      .toLowerCase()
      .match(/[\p{L}\p{N}_-]+/gu),
  );
  const title = (module: string): string => nameOf(module.replace(/\/src$/, "")).toLowerCase();
  return [...newModulesOf(records)].filter(
    ([module]) =>
      !title(module)
        .split(/[^\p{L}\p{N}_-]+/u)
        .every((word) => word === "" || words.has(word)),
  );
}
