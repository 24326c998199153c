import { bullets, details, paragraphs, place, prose, span, type Writer } from "../../model/markdown.ts";
import { listOf, plural } from "../../model/message.ts";
import type { Obligation, Report, Waiver } from "../../model/report.ts";
import { isNearExpiry } from "../tally.ts";

/** The obligations that the change broke or met, and what the level's certificate leaves out. */
export function conformance({ level, delta }: Report, { rows }: Writer): string {
  if (!level) return "";
  const line = ({ obligation, owed }: Obligation): string => `${span(obligation)}: ${prose(owed)}`;
  const changed = delta?.obligations ?? [];
  const isChanged = ({ obligation }: Obligation): boolean => changed.some((each) => each.obligation === obligation);
  const standing = level.obligations.filter((each) => each.result !== "met" && !isChanged(each));
  const caveats = [
    ...standing.map((each) => `Not met: ${line(each)}`),
    ...(level.recusalNotAnchored.length > 0
      ? [`Recusal rests on a file name alone for ${listOf(level.recusalNotAnchored.map(span))}`]
      : []),
    ...(level.systemRulesNotDecided.length > 0
      ? [`System rules not decided: ${listOf(level.systemRulesNotDecided.map(span))}`]
      : []),
  ];
  const met = level.obligations.filter(({ result }) => result === "met").length;
  return paragraphs(
    changed.length > 0 &&
      paragraphs(
        "#### Conformance",
        bullets(
          changed,
          Math.max(rows, 3),
          (each) => `${each.result === "met" ? "Now met" : "**Broken**"}: ${line(each)}`,
        ),
      ),
    caveats.length > 0 &&
      details(
        `${level.claimed}: ${met} of ${level.obligations.length} obligations met`,
        bullets(caveats, Math.max(rows, 3), (text) => text),
      ),
  );
}

function nameOf({ path, line, rule, scope }: Waiver, writer: Writer): string {
  return `${place(writer, path, line)} ${span(rule)} at ${span(scope)}`;
}

/** In the open, since one of them is often why a change is blocked. */
export function rejectedWaivers({ waivers: all }: Report, writer: Writer): string {
  const rejected = all.filter(({ state }) => state === "rejected");
  const list = bullets(rejected, writer.rows, (waiver) => `${nameOf(waiver, writer)}: ${prose(waiver.problem ?? "")}`);
  return list && paragraphs("#### Waivers that do not count", list);
}

export function waivers({ waivers: all }: Report, writer: Writer): string {
  const valid = all.filter(({ state }) => state !== "rejected").sort((a, b) => (a.daysLeft ?? 0) - (b.daysLeft ?? 0));
  const counts = [
    [valid.filter(({ state }) => state === "applied").length, "used"],
    [valid.filter(({ state }) => state === "unused").length, "unused"],
    [valid.filter(isNearExpiry).length, "near expiry"],
  ].flatMap(([count, what]) => (count ? [`${count} ${what}`] : []));
  const row = (waiver: Waiver): string => {
    const use = waiver.state === "unused" ? "unused" : `excuses ${plural(waiver.findings || 1, "finding")}`;
    const expiry = isNearExpiry(waiver)
      ? `**expires in ${plural(waiver.daysLeft ?? 0, "day")}**`
      : `expires ${prose(waiver.expiry)}`;
    return `${nameOf(waiver, writer)}: ${use}, ${expiry}, signed by ${span(waiver.counterSignedBy)}`;
  };
  return valid.length > 0 ? details(`Waivers: ${counts.join(", ")}`, bullets(valid, writer.rows, row)) : "";
}
