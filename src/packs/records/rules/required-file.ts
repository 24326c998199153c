import { code } from "../../../model/message.ts";
import { defineDetector, type Observation, type Site } from "../../detector.ts";
import { lookUp } from "../model/paths.ts";
import type { Records } from "../model/records.ts";
import { BRIEFS } from "../model/types.ts";
import { at, over } from "./records-check.ts";

export default defineDetector({
  name: "required-file",
  summary: "reports the documents that a project with the full layout lacks",
  ...over(
    ({ settings }) => settings.full,
    function* (_, records): Generator<Observation> {
      const { paths, fileAt } = records;
      const isAbsent = (path: string): boolean => lookUp(records, path) === "absent";
      const indexes = ["README.md", "readme.md"].map((name) => `${paths.decisions}/${name}`);
      const absent = [
        ...BRIEFS.map((brief) => paths[brief]).filter(isAbsent),
        ...(indexes.every(isAbsent) ? indexes.slice(0, 1) : []),
      ];
      for (const path of absent.filter((each) => fileAt(each).role === "judged")) {
        yield {
          ...(promiseIn(records) ?? at(fileAt(path))),
          // The path alone is its identity, wherever it is shown.
          anchor: "",
          verdict: "VIOLATION",
          subject: path,
          violation: `the full layout requires ${code(path)}, which does not exist`,
          remedy: `write it, or set ${code("layout: partial")} under ${code("records")} in the config`,
        };
      }
    },
  ),
});

/** A file that does not exist has no line, so the finding goes to the one that promised it. */
function promiseIn({ entries, fileAt }: Records): Site | undefined {
  const path = [...entries.keys()].find((each) => /^(\.github\/)?design-check\.ya?ml$/.test(each));
  const file = path === undefined ? undefined : fileAt(path);
  const [start, end = 0] = /\blayout: *["']?full\b/d.exec(file?.text ?? "")?.indices?.[0] ?? [];
  return file?.role === "judged" && start !== undefined ? at(file, { start, end }) : undefined;
}
