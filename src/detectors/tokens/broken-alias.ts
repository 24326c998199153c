import { code } from "../../model/message.ts";
import { type AliasFault, type DocumentToken, documentsOf, nameIn } from "../../project/documents.ts";
import { rootsOf } from "../../project/packages.ts";
import type { Project, SourceFile } from "../../project/project.ts";
import { tokenValuesOf } from "../../project/token-values.ts";
import { type Token, tokensDefinedIn } from "../../project/tokens.ts";
import { referencesOf } from "../../values/references.ts";
import { nearestName } from "../../values/spelling.ts";
import { defineDetector, type Observation, type Remark } from "../detector.ts";

export default defineDetector({
  name: "broken-alias",
  summary: "reports token aliases that name no token, name one of another type, or form a cycle",
  tier: "T0",
  inputs: ["tokens", "styles"],
  *run(project: Project): Generator<Observation> {
    for (const file of project.judged) {
      if (file.facts.tokens) yield* documentFaults(file, project);
      for (const token of tokensDefinedIn(project, file)) yield* cycleThrough(token, project);
    }
  },
});

export function* documentFaults(file: SourceFile, project: Project): Generator<Remark> {
  const documents = documentsOf(project, file);
  for (const { group, fault } of documents.brokenGroups) if (group.file === file) yield describe(group, fault, project);
  for (const token of documents.tokens) {
    if (token.file !== file || token.inherited) continue;
    const { faults, targets, type } = documents.resolve(token);
    for (const fault of faults) yield describe(token, fault, project);
    const [target] = /^\{[^{}]+\}$/.test(String(token.node.value)) ? targets : [];
    const targetType = target && documents.resolve(target).type;
    if (target && targetType && type && [type, targetType].sort().join() === "color,dimension") {
      const violation = `${code(token.name)} is a ${type} and points at ${code(target.name)}, which is a ${targetType}`;
      yield {
        ...siteOfToken(token),
        subject: target.name,
        verdict: "VIOLATION",
        violation,
        remedy: `point it at a ${type} token`,
      };
    }
  }
}

function siteOfToken({ file, name, node }: DocumentToken): Pick<Remark, "file" | "anchor" | "start" | "end"> {
  return { file, anchor: name, start: node.start, end: node.end };
}

function describe(token: DocumentToken, { reference, kind }: AliasFault, project: Project): Remark {
  const name = nameIn(reference);
  const common = { ...siteOfToken(token), subject: name, verdict: "VIOLATION" } as const;
  const points = `${code(token.name)} points at ${code(reference)}`;
  if (kind === "cycle")
    return {
      ...common,
      violation: `${points}, which leads back to it`,
      remedy: "give one token in the cycle a value of its own",
    };
  const documents = documentsOf(project, token.file);
  if (kind === "group") {
    const member =
      documents.find(`${name}.$root`, token.file)?.name ??
      [...documents.names].find((other) => other.startsWith(`${name}.`));
    const remedy = member
      ? `point it at one of the group's tokens, such as ${code(`{${member}}`)}`
      : "point it at a token";
    return { ...common, violation: `${points}, which is a group and has no value`, remedy };
  }
  const doubt = doubtAbout(name, reference, token.file, project);
  if (doubt)
    return {
      ...common,
      verdict: "UNJUDGEABLE",
      violation: `${points}, which ${doubt}`,
      remedy: `name the file that defines it under ${code("tokens.sources")}`,
    };
  const near = nearestName(name, documents.names);
  const at = token.file.text.indexOf(`{${name}}`, token.node.start);
  return {
    ...common,
    violation: `${points}, which no token document defines`,
    remedy: near
      ? `did you mean ${code(`{${near.name}}`)}? Write that, or define the token`
      : "define the token, or point at one that exists",
    edit:
      near?.clear && at !== -1 && at < token.node.end
        ? { start: at + 1, end: at + 1 + name.length, text: near.name }
        : undefined,
  };
}

function doubtAbout(name: string, reference: string, file: SourceFile, project: Project): string | undefined {
  const { visible, dependencies } = rootsOf(project)(file);
  const [group = "", last = ""] = [name.split(".")[0], name.split(".").at(-1)];
  const unread = visible.find(
    ({ format, facts, text }) => format.reader === "tokens" && facts.problems.length > 0 && text.includes(`"${last}"`),
  );
  if (unread) return `may be in the unread part of ${code(unread.path)}`;
  if (/^https?:/.test(reference)) return "is in another place and is not fetched";
  if ([...documentsOf(project, file).names].some((known) => known.startsWith(`${group}.`))) return undefined;
  // A whole group that no document has may be in a source that is code, or in a package.
  const script = visible.find(
    ({ path, format, text }) =>
      format.reader !== "tokens" && /token/i.test(path) && /\bvalue["']?\s*:/.test(text) && text.includes(group),
  );
  const supplier =
    script?.path ??
    dependencies.find(
      (dependency) => /tokens|primitives/.test(dependency) && !/studio|transform|jsonweb/.test(dependency),
    );
  return supplier && `may be supplied by ${code(supplier)}`;
}

/** CSS Variables §2.3: every property in a cycle is invalid, whatever its fallbacks. */
function* cycleThrough(token: Token, project: Project): Generator<Observation> {
  if (token.document || !token.alias || !token.name.startsWith("--")) return;
  // Tailwind's `@theme inline` writes the value into utilities, so there a name may be given to itself.
  if (token.anchor.includes("@theme")) return;
  const values = tokenValuesOf(project, token.file);
  const namesIn = ({ value = "" }: Token): string[] =>
    referencesOf(value)
      .filter(({ behind }) => behind.length === 0)
      .map(({ name }) => name);
  for (const first of namesIn(token)) {
    const reached = new Set([first]);
    for (const name of reached) {
      const definitions = values.inForce(name, token.theme);
      // On another element the name is inherited, already resolved, and closes no cycle.
      const next = definitions.length === 1 ? definitions.find(({ anchor }) => anchor === token.anchor) : undefined;
      if (next && name !== token.name) for (const further of namesIn(next)) reached.add(further);
    }
    if (!reached.has(token.name)) continue;
    const { file, anchor, start, end, name } = token;
    const violation =
      first === name
        ? `${code(name)} is defined as itself`
        : `${code(name)} points at ${code(first)}, which leads back to it`;
    yield {
      file,
      anchor,
      start,
      end,
      subject: name,
      verdict: "VIOLATION",
      violation,
      remedy: "give one variable in the cycle a value of its own",
    };
    return;
  }
}
