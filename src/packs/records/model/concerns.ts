import { nameOf } from "../../../tree/paths.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import { appendedIn, isOpenAutofix } from "./ledger.ts";
import { newModulesOf } from "./modules.ts";
import { fnmatcher } from "./paths.ts";
import { type ChangedSource, type Document, passagesOf, perRecords, type Records } from "./records.ts";
import { idsIn, textAt } from "./requirements.ts";
import { vocabularyOf } from "./vocabulary.ts";

/** What, in a path or on an added line, shows that a change touches a concern. */
const SIGNS = {
  domain: { path: /(^|\/)(domains?|models?|entit(y|ies)|aggregates?)[/.]/i, line: /@(Entity|Embeddable|Aggregate)\b/ },
  security: {
    path: /auth(?!or(?!i[sz]))|secur|secret|credential|session|passw|crypto|permission|login/i,
    line: /passw(or)?d|secret|credential|api[_-]?key|authori[sz]|authenticat|\bjwt\b|csrf|cookie|innerHTML|\beval\(|child_process|subprocess|exec\.Command|\breq(uest)?\.(body|query|params)\b|@(Get|Post|Put|Delete|Request)Mapping|HandleFunc/i,
  },
  workload: {
    path: /repositor(y|ies)|migrations?\/|quer(y|ies)|cache|queue|batch/i,
    line: /\bSELECT\b|\b[fF]ind(All|Many)|\.query\(|[pP]aginat|\b[cC]ache\b|\.(sort|toSorted)\(|\bsort\.\w+\(/,
  },
  reliability: {
    path: /(^|\/)(workers?|jobs?|gateways?|adapters?)\//i,
    line: /\bfetch\(|\baxios\b|\bhttps?\.\w+\(|HttpClient|RestTemplate|\bgrpc\b|\brequests\.\w+\(|[sS]ocket|\bconnect\(|\bspawn\(|exec\.Command|setInterval|new (Worker|Thread)\b|\bgo func\b|\b[rR]etry|[tT]imeout\b(?<!(set|clear)Timeout)/,
  },
} as const;

const TEST_SUPPORT = /(^|\/)(test[-_]?(utils?|helpers?|data)|mocks?)\//i;
const LONGEST_LINE = 1000;

/** The files by which a change touches each concern of the review checklist. Signs, so it errs towards asking. */
export const concernsOf = perRecords((records): ReadonlyMap<unknown, readonly SourceFile[]> => {
  const { change, briefs, layout, ledger } = records;
  if (!change) return new Map();
  const sources = change.sources.filter(
    ({ file, addedLines }) => file.role === "judged" && !TEST_SUPPORT.test(file.path) && addedLines().length > 0,
  );
  const showing = (concern: keyof typeof SIGNS, byPath: (path: string) => boolean = () => false): SourceFile[] => {
    const { path, line } = SIGNS[concern];
    const shows = ({ file, addedLines }: ChangedSource): boolean =>
      path.test(file.path) ||
      byPath(file.path) ||
      addedLines().some((at) => line.test(file.lines.text(at).slice(0, LONGEST_LINE)));
    return sources.filter(shows).map(({ file }) => file);
  };
  const edited = (title: RegExp): SourceFile[] =>
    briefs.design && sectionText(briefs.design, title) !== sectionText(change.base.briefs.design, title)
      ? [briefs.design.file]
      : [];
  const fold = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const terms = new Set(briefs.vocabulary && vocabularyOf(briefs.vocabulary).terms.map(fold));
  const isTerm = (path: string): boolean => terms.has(fold(nameOf(path).split(".")[0] ?? ""));
  const hasAutofix = ledger && appendedIn(records).some((record) => isOpenAutofix(record, ledger));
  return new Map([
    ["fit", [...[...newModulesOf(records).values()].map(records.fileAt), ...withNewRequirements(records)]],
    ["domain", showing("domain", isTerm)],
    ["security", [...showing("security", fnmatcher(layout?.sensitive ?? [])), ...edited(/^(threat model|security)/)]],
    ["workload", [...showing("workload"), ...edited(/^scale and load/)]],
    ["reliability", showing("reliability")],
    ["understandability", sources.filter(({ from }) => from === undefined).map(({ file }) => file)],
    ["autofix", hasAutofix ? [ledger.file] : []],
  ]);
});

function sectionText(document: Document | undefined, title: RegExp): string {
  if (!document) return "";
  return passagesOf(document)
    .filter(({ under }) => under.some((key) => title.test(key)))
    .map((passage) => textAt(document, passage))
    .join("\n");
}

function withNewRequirements({ briefs: { prd }, change }: Records): SourceFile[] {
  const old = new Set(idsIn(change?.base.briefs.prd?.visible ?? "").map(({ id }) => id));
  return prd && idsIn(prd.visible).some(({ id }) => !old.has(id)) ? [prd.file] : [];
}
