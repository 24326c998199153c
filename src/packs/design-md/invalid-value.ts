import { type Entry, type NamedEntry, referenceIn } from "../../model/design-md.ts";
import { code } from "../../model/message.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Remark } from "../detector.ts";
import { entriesByName, isInGroup, kindAt } from "./references.ts";
import { overTokens, siteOfEntry } from "./scope.ts";
import { colorFault, radiusFault, TYPOGRAPHY_CHECKS, type ValueCheck, type ValueFault } from "./value-faults.ts";

const DEEPEST_GROUP = 20;

type Fault = Pick<Remark, "verdict" | "violation" | "remedy" | "edit">;

export default defineDetector({
  name: "design-md-invalid-value",
  summary: "reports DESIGN.md colours, lengths and weights that the format does not take, and values that lack quotes",
  ...overTokens(function* (document, file): Generator<Remark> {
    for (const named of entriesByName(document).values()) {
      const fault = isInGroup(named) && (quoteFault(named, file) ?? shapeFault(named) ?? valueFault(named, file));
      if (fault) yield { ...siteOfEntry(file, named), subject: "value", cause: fault.remedy, ...fault };
    }
  }),
});

function quoteFault({ name, entry }: NamedEntry, { text }: SourceFile): Fault | undefined {
  const { unquoted, value, valueStart: start, end } = entry;
  // An alias repeats its anchor's fault.
  if (!unquoted || text[start] === "*") return undefined;
  const hash = String(value).indexOf("#");
  const cause =
    unquoted === "color"
      ? `${hash === 0 ? "has no value" : "is cut short"}: without quotes, YAML takes ${code(String(value).slice(hash))} for a comment`
      : `is no reference: without quotes, YAML takes ${code(String(value))} for a map`;
  return {
    verdict: "VIOLATION",
    violation: `${code(name)} ${cause}`,
    remedy: `write ${code(`"${value}"`)}`,
    edit: { start, end, text: `"${value}"` },
  };
}

function shapeFault({ name, path, entry }: NamedEntry): Fault | undefined {
  const [group] = path;
  const wrong = (violation: string, remedy: string): Fault => ({
    verdict: "VIOLATION",
    violation: `${code(name)} ${violation}`,
    remedy,
  });
  const what = entry.form === "list" ? "a list" : code(String(entry.value));
  const isEmpty = entry.form === "scalar" ? entry.value === null : entry.entries.length === 0;
  if (path.length === 1)
    return entry.form === "map" || isEmpty
      ? undefined
      : wrong(
          `is ${what}, and must be a map of tokens`,
          `give each token a line of its own, as ${code("name: value")}`,
        );
  if (group === "typography" || group === "components") {
    if (path.length > 2 || entry.form === "map" || isEmpty || referenceIn(entry.value)) return undefined;
    const example = group === "typography" ? "fontFamily" : "backgroundColor";
    // The format's own linter only warns of this.
    return {
      ...wrong(
        `is ${what}, and must be a map of properties`,
        `put its values under it, each with a key such as ${code(example)}`,
      ),
      verdict: "NEEDS_REVIEW",
    };
  }
  if (entry.form === "map")
    return path.length === DEEPEST_GROUP + 2
      ? wrong(`nests more than ${DEEPEST_GROUP} groups deep`, "join the names with hyphens")
      : undefined;
  if (group === "spacing") return undefined;
  if (entry.form === "list") return wrong("is a list, and a token has one value", "make a token of each item");
  return isEmpty ? wrong("has no value", "give it one, or delete it") : undefined;
}

function valueFault(named: NamedEntry, { text }: SourceFile): Fault | undefined {
  const { name, entry } = named;
  if (entry.form !== "scalar" || entry.value === null || referenceIn(entry.value) !== undefined) return undefined;
  const source = text.slice(entry.valueStart, entry.end);
  if (source.startsWith("*") && named.path[0] === "colors") return undefined;
  // `000000` is a number to YAML, and a colour that lacks its `#` to its author.
  const written = typeof entry.value === "number" && /^[\d.-]/.test(source) ? source : String(entry.value).trim();
  const fault = checkAt(named)?.(written, entry);
  if (!fault) return undefined;
  const { verdict, why, remedy, rewrite } = fault;
  const edit = rewrite === undefined ? undefined : { start: entry.valueStart, end: entry.end, text: rewrite };
  return { verdict, violation: `${code(name)} is ${code(written)}, ${why}`, remedy, edit };
}

function checkAt(named: NamedEntry): ValueCheck | undefined {
  const { path, entry } = named;
  if (path[0] === "colors") return colorFault;
  if (path[0] === "rounded") return radiusFault;
  if (path[0] === "typography") return path.length === 3 ? TYPOGRAPHY_CHECKS.get(entry.key) : undefined;
  return path[0] === "components" && kindAt(named) === "colour" ? componentColorFault : undefined;
}

/** A component's literal is free text to the format, so only a colour that is plainly mistyped is reported. */
function componentColorFault(written: string, _entry: Entry): ValueFault | undefined {
  return /^#\w*$|^[\da-f]{6}$/i.test(written) ? colorFault(written) : undefined;
}
