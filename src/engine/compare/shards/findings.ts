import { groupBy } from "../../../model/collections.ts";
import type { Finding } from "../../../model/finding.ts";
import { byPlace } from "../../../packs/draft.ts";
import { counted, whereSeen } from "../../judge/sightings.ts";

export function causeOf({ seen, rule, anchor, subject, fingerprint }: Finding): string {
  return seen?.roaming ? `${rule}\0${anchor}\0${subject}` : fingerprint;
}

export function joinFindings(findings: readonly Finding[]): Finding[] {
  const joined = [...groupBy(findings, causeOf).values()].flatMap((group): Finding[] => {
    const weight = ({ verdict, measure = 0 }: Finding): number => (verdict === "VIOLATION" ? 1e9 : 0) + measure;
    const ordered = group.toSorted((a, b) => weight(b) - weight(a));
    const [worst] = ordered;
    if (!worst?.seen) return worst ? [worst] : [];
    const seen = {
      ...worst.seen,
      elements: ordered.reduce((total, each) => total + (each.seen?.elements ?? 0), 0),
      pages: ordered.flatMap((each) => each.seen?.pages ?? []),
    };
    const said = worst.violation.slice(0, worst.violation.length - whereSeen(worst.seen, worst.path).length);
    // What any page had at base is not new on another.
    const { status, blocking } =
      (["worsened", "existing", "new"] as const)
        .map((wanted) => ordered.find((each) => each.status === wanted))
        .find((each) => each) ?? worst;
    return [{ ...worst, seen, violation: counted(said, seen, worst.path), status, blocking }];
  });
  return joined.sort(byPlace);
}

export function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
