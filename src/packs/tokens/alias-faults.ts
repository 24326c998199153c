import { groupBy, memoize, memoizeWeakly } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { perRoot } from "../../semantic/graph/packages.ts";
import {
  type AliasFault,
  type Documents,
  type DocumentToken,
  documentsOf,
  MOST_INHERITED,
  nameIn,
  outerNames,
} from "../../semantic/tokens/documents.ts";
import { nearestName } from "../../syntax/values/spelling.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Remark } from "../detector.ts";

/** Looked up once for each file and each broken alias, of which there may be thousands. */
const indexOf = memoizeWeakly((documents: Documents) => ({
  tokensIn: groupBy(documents.tokens, ({ file }) => file),
  brokenGroupsIn: groupBy(documents.brokenGroups, ({ group }) => group.file),
}));

/** The first token within each group. */
const firstMembersOf = memoizeWeakly(({ names }: Documents): ReadonlyMap<string, string> => {
  const members = new Map<string, string>();
  for (const name of names) for (const group of outerNames(name)) if (!members.has(group)) members.set(group, name);
  return members;
});

/** Where else a token may be defined. */
const suppliersOf = perRoot(({ visible, dependencies }) => {
  const unread = visible.filter(({ format, facts }) => format.reader === "tokens" && facts.problems.length > 0);
  const scripts = visible.filter(
    ({ path, format, text }) => format.reader !== "tokens" && /token/i.test(path) && /\bvalue["']?\s*:/.test(text),
  );
  const library = dependencies.find((name) => /tokens|primitives/.test(name) && !/studio|transform|jsonweb/.test(name));
  return {
    unreadWith: memoize((key: string) => unread.find(({ text }) => text.includes(`"${key}"`))),
    supplierOf: memoize((group: string) => scripts.find(({ text }) => text.includes(group))?.path ?? library),
  };
});

export function* documentFaults(file: SourceFile, documents: Documents, analysis: Analysis): Generator<Remark> {
  const { tokensIn, brokenGroupsIn } = indexOf(documents);
  for (const { group, fault } of brokenGroupsIn.get(file) ?? []) yield describe(group, fault, documents, analysis);
  for (const token of tokensIn.get(file) ?? []) {
    if (token.inherited) continue;
    const { faults, targets, type } = documents.resolve(token);
    for (const fault of faults) yield describe(token, fault, documents, analysis);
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
  analysis: Analysis,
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
    const member = documents.find(`${name}.$root`, token.file)?.name ?? firstMembersOf(documents).get(name);
    const remedy = member
      ? `point it at one of the group's tokens, such as ${code(`{${member}}`)}`
      : "point it at a token";
    return { ...common, violation: `${points}, which is a group and has no value`, remedy };
  }
  const doubt = doubtAbout(name, reference, token.file, analysis);
  if (doubt)
    return {
      ...common,
      verdict: "UNJUDGEABLE",
      violation: `${points}, which ${doubt}`,
      remedy: `name the file that defines it under ${code("tokens.sources")}`,
    };
  const near = nearestName(name, documents.names);
  const { start, end } = token.node;
  const at = near?.clear ? token.file.text.slice(start, end).indexOf(`{${name}}`) : -1;
  return {
    ...common,
    violation: `${points}, which no token document defines`,
    remedy: near
      ? `did you mean ${code(`{${near.name}}`)}? Write that, or define the token`
      : "define the token, or point at one that exists",
    edit: near && at !== -1 ? { start: start + at + 1, end: start + at + 1 + name.length, text: near.name } : undefined,
  };
}

function doubtAbout(name: string, reference: string, file: SourceFile, analysis: Analysis): string | undefined {
  const { unreadWith, supplierOf } = suppliersOf(analysis, file);
  const [group = "", last = ""] = [name.split(".")[0], name.split(".").at(-1)];
  const unread = unreadWith(last);
  if (unread) return `may be in the unread part of ${code(unread.path)}`;
  if (/^https?:/.test(reference)) return "is in another place and is not fetched";
  if (firstMembersOf(documentsOf(analysis, file)).has(group)) return undefined;
  // A whole group that no document has may be in a source that is code, or in a package.
  const supplier = supplierOf(group);
  return supplier && `may be supplied by ${code(supplier)}`;
}
