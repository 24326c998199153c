import { code } from "../../model/message.ts";
import {
  type AliasFault,
  type Documents,
  type DocumentToken,
  documentsOf,
  MOST_INHERITED,
  nameIn,
} from "../../project/documents.ts";
import { rootsOf } from "../../project/packages.ts";
import type { Project, SourceFile } from "../../project/project.ts";
import { nearestName } from "../../values/spelling.ts";
import type { Remark } from "../detector.ts";

export function* documentFaults(file: SourceFile, documents: Documents, project: Project): Generator<Remark> {
  for (const { group, fault } of documents.brokenGroups)
    if (group.file === file) yield describe(group, fault, documents, project);
  for (const token of documents.tokens) {
    if (token.file !== file || token.inherited) continue;
    const { faults, targets, type } = documents.resolve(token);
    for (const fault of faults) yield describe(token, fault, documents, project);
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

function describe(
  token: DocumentToken,
  { reference, kind }: AliasFault,
  documents: Documents,
  project: Project,
): Remark {
  const name = nameIn(reference);
  const common = { ...siteOfToken(token), subject: name, verdict: "VIOLATION" } as const;
  const points = `${code(token.name)} points at ${code(reference)}`;
  if (kind === "cycle")
    return {
      ...common,
      violation: `${points}, which leads back to it`,
      remedy: "give one token in the cycle a value of its own",
    };
  if (kind === "size") {
    const violation = `${points}, and inheritance then makes more than ${MOST_INHERITED} tokens, which are not followed`;
    return { ...common, verdict: "UNJUDGEABLE", violation, remedy: "extend smaller groups" };
  }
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
