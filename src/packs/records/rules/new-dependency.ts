import * as z from "zod";
import { code } from "../../../model/message.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { passagesOf, perRecords, withCode } from "../model/records.ts";
import { textAt } from "../model/requirements.ts";
import { at, over } from "./records-check.ts";

export default defineDetector({
  name: "new-dependency",
  summary: "calls out dependencies that a change adds and that no decision record or dependency policy names",
  options: () => ({ development: z.boolean().default(false) }),
  ...over(
    ({ change }) => change && change.manifests.head.length > 0 && change.manifests,
    function* ({ head, base }, records, options: { development: boolean }): Generator<Observation> {
      const counts = ({ development }: { development: boolean }): boolean => options.development || !development;
      const known = new Set(
        base.flatMap(({ reading }) => reading.value?.filter(counts).map(({ name }) => fold(name)) ?? []),
      );
      const own = [...head, ...base].flatMap(({ file }) => /"name"\s*:\s*"([^"]+)"/.exec(file.text)?.[1] ?? []);
      for (const name of own) known.add(fold(name));
      const unreadAtBase = new Set(base.filter(({ reading }) => reading.problem).map(({ file }) => file.path));
      for (const { file, reading } of head) {
        if (reading.problem || unreadAtBase.has(file.path)) {
          const { start = 0, reason = "it could not be read at base" } = reading.problem ?? {};
          const site = { ...at(file, { start, end: start }), subject: "syntax" };
          yield { ...site, verdict: "UNJUDGEABLE", violation: reason, remedy: "judge its dependencies in review" };
          continue;
        }
        for (const dependency of reading.value.filter(counts)) {
          const { name } = dependency;
          if (known.has(fold(name)) || spellingsOf(name).some((each) => recordedNames(records).has(each))) continue;
          known.add(fold(name));
          yield {
            ...at(file, dependency),
            verdict: "NEEDS_REVIEW",
            subject: name,
            violation: `${code(name)} is a new dependency, and no decision record names it`,
            remedy: `write one in ${code(records.paths.decisions)}, or name it among the approved sources of the Dependency Policy`,
          };
        }
      }
    },
  ),
});

/** A major version in a Go module's path, like `_` for `-` in Python, makes no other dependency. */
function fold(name: string): string {
  return name
    .toLowerCase()
    .replaceAll("_", "-")
    .replace(/\/v\d+$/, "");
}

/** Prose leaves out a Maven group or a Go host, and a policy may approve a whole scope. */
function spellingsOf(name: string): string[] {
  const whole = fold(name);
  const steps = whole.split(/[/:]/);
  const scopes = steps.slice(1).map((_, index) => steps.slice(0, index + 1).join("/"));
  return [
    whole,
    ...scopes.filter((scope) => scope.includes("/") || scope.startsWith("@")),
    ...(whole.startsWith("@") ? [] : steps.slice(-1)),
  ];
}

/** Every name-like word of the decision records, and of the part of the Dependency Policy that allows. */
const recordedNames = perRecords(({ decisions, briefs: { design } }): ReadonlySet<string> => {
  const policy = (design ? passagesOf(design) : [])
    .filter(
      ({ under }) =>
        under.some((key) => /^dependenc/.test(key)) && !under.some((key) => /prohibit|forbid|banned/.test(key)),
    )
    .map((passage) => (design ? textAt(design, passage) : ""));
  const words =
    [...decisions.map((decision) => withCode(decision)), ...policy].join("\n").match(/@?\w+(?:[./:-]\w+)*/g) ?? [];
  return new Set(words.map(fold));
});
