import { code } from "../../model/message.ts";
import { BRIEFS } from "../../model/records.ts";
import { lookUp } from "../../project/records/paths.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { at, over } from "./records-check.ts";

export default defineDetector({
  name: "required-file",
  summary: "reports the documents that a project with the full layout lacks",
  ...over(
    ({ settings, paths }) => settings.full && [...BRIEFS.map((brief) => paths[brief]), `${paths.decisions}/README.md`],
    function* (required, records): Generator<Observation> {
      const absent = required.filter((path) => lookUp(records, path) === "absent");
      for (const path of absent.filter(
        (each) => lookUp(records, each.replace(/README\.md$/, "readme.md")) !== "found",
      )) {
        yield {
          ...at(records.fileAt(path)),
          verdict: "VIOLATION",
          subject: path,
          violation: `the full layout requires ${code(path)}, which does not exist`,
          remedy: `write it, or set ${code("layout: partial")} under ${code("records")} in the config`,
        };
      }
    },
  ),
});
