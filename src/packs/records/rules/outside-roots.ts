import { code, listOf } from "../../../model/message.ts";
import { folderOf, isWithin } from "../../../tree/paths.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { fnmatcher } from "../model/paths.ts";
import { at, over } from "./records-check.ts";

/** Tools look for these in places of their own. */
const TOOLING =
  /(^|\/)(\.|(buildSrc|scripts)\/|(setup\.py|conftest\.py|build\.rs|Package\.swift)$)|\.(config|conf|d)\.\w+$/;

export default defineDetector({
  name: "outside-roots",
  summary: "reports new source files that are outside the layout's production roots and test globs",
  ...over(
    ({ layout, change }) => layout && layout.roots.length > 0 && change && { layout, change },
    function* ({ layout, change }, { paths }): Generator<Observation> {
      const isExempt = fnmatcher([...layout.tests, ...layout.exempt]);
      const roots = layout.roots.map((root) => root.replace(/^\.(\/|$)/, ""));
      const isPlaced = (path: string): boolean =>
        roots.some((root) => path.startsWith(root)) ||
        isExempt(path) ||
        TOOLING.test(path) ||
        isWithin(path, folderOf(paths.design) || paths.design);
      for (const { file, from } of change.sources) {
        // What was outside before is no newcomer.
        const wasPlaced =
          from === undefined || isPlaced(from) || change.base.layout?.roots.some((root) => from.startsWith(root));
        if (from === file.path || isPlaced(file.path) || !wasPlaced) continue;
        yield {
          ...at(file),
          verdict: "VIOLATION",
          subject: "outside",
          cause: folderOf(file.path),
          violation: "this source file is in no production root, and matches no test glob",
          remedy: `move it under ${listOf(
            layout.roots.map((root) => code(root)),
            "or",
          )}, or declare its folder in ${code(paths.layout)}`,
        };
      }
    },
  ),
});
