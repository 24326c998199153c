import { groupBy, memoize } from "../../../model/collections.ts";
import { lineage } from "../../../model/geometry.ts";
import { code, plural } from "../../../model/message.ts";
import { nearestName } from "../../../syntax/values/spelling.ts";
import { isRawKey } from "./content.ts";
import { isValue, lookOf } from "./likeness.ts";
import type { Match } from "./matching.ts";
import { commonAncestor, overlapOf, type Row } from "./rows.ts";
import { both, type Sheet } from "./sheet.ts";
import type { Side } from "./side.ts";

/** What a text is, where the page has other words for it. A `stranger` has nothing in common with the design's. */
export type Standing = "data" | "copy" | "stranger" | "doubt";

/** What a program prints for a value that it lacks, and what people type in place of words. */
const FILLER = /\b(undefined|NaN|TODO)\b|^null$|\[object \w+\]|[Ll]orem [Ii]psum/;
/** An address, or a design's way to write a variable. */
const SAMPLE = /\S@\S|^@\w|:\/\/|^www\.|\{.+\}|^\[.+\]$|^[•*●\s]+$/;
const NAME = /^(\p{Lu}[\p{L}.'’-]*( |$)){1,4}$/u;
const INITIALS = /^\p{Lu}{1,3}$/u;
const MARK = "data-design-value";
const LABELS = /^(button|label|legend|th|dt|summary|nav|tab|menuitem|navigation|columnheader)$/;
const DATA = /^(time|data|output|td|dd|select|code)$/;

const textOf = ({ words }: Row): string => words?.text.slice(0, 300) ?? "";
const differs = ({ design, built }: Match): boolean => design.words?.key !== built.words?.key;

/** Whether one text is the other, reworded or mistyped. */
function isRewording(match: Match): boolean {
  const [drawn, shown] = both(match, (row): string[] =>
    textOf(row)
      .toLowerCase()
      .split(/\P{L}+/u)
      .filter(Boolean),
  );
  const isTypo = nearestName(drawn.join(" "), [shown.join(" ")]) !== undefined;
  return isTypo || drawn.filter((word) => shown.includes(word)).length * 2 >= Math.max(drawn.length, shown.length);
}

/** The sentence without what a program fills in: numbers, plural endings, and names after its first word. */
function templateOf(row: Row): string {
  const text = textOf(row);
  const sentence = / \p{Ll}|, /u.test(text) ? text.replace(/(?<=[^.!?])( \p{Lu}[\p{L}'’-]*)+/gu, " ") : text;
  return sentence.toLowerCase().replace(/s\b|\P{L}/gu, "");
}

function isWithin({ nodes }: Side, { node }: Row, pattern: RegExp): boolean {
  return lineage(nodes, node).some((at) => pattern.test(nodes[at]?.attributes.role ?? nodes[at]?.tag ?? ""));
}

/** Tells fixed copy, which must be the design's, from data, of which the design shows only a sample. */
export function standingsOf(sheet: Sheet): Map<Match, Standing> {
  const { design: drawn, built: shown } = sheet;
  const texts = sheet.matches.filter(({ design, built }) => design.words && built.words);
  const slotOf = memoize(({ built }: Match) => `${shown.pathOf(built.node)} ${lookOf(built)}`);
  const slots = groupBy(texts, slotOf);
  const hasOwnData = texts.some((match) => differs(match) && isValue(match.design));
  const portraits = drawn.rows.filter(({ kind, box }) => /^(image|shape)$/.test(kind) && box.height >= 24);

  const standingOf = (match: Match): Standing => {
    const { design, built } = match;
    const has = (pattern: RegExp): number => both(match, textOf).filter((text) => pattern.test(text)).length;
    const isMarked = lineage(shown.nodes, built.node).some((at) => MARK in (shown.nodes[at]?.attributes ?? {}));
    if (FILLER.test(textOf(built)) && !FILLER.test(textOf(design))) return "copy";
    if (isMarked || isValue(design) || FILLER.test(textOf(design)) || SAMPLE.test(textOf(design))) return "data";
    // `Free` and `$4.00` may be two values of one thing.
    if ((isValue(built) || SAMPLE.test(textOf(built))) && lookOf(design) === lookOf(built)) return "data";
    const isHint = textOf(built) === shown.attribute(built, "placeholder");
    const isLabel = isHint || drawn.parentOf(design)?.kind === "button" || isWithin(shown, built, LABELS);
    const isTemplate = new Set(both(match, templateOf)).size === 1;
    if (has(/\p{N}/u) === 2 && (isTemplate || !isLabel)) return "data";
    // The texts in the same place of each card or row.
    const peers = (slots.get(slotOf(match)) ?? []).filter((peer) => peer !== match);
    const isRepeated = peers.some((peer) => shown.nodes[peer.built.node]?.parent !== shown.nodes[built.node]?.parent);
    const isConstant = peers.some((peer) => both(peer, textOf).join() === both(match, textOf).join());
    const varies = peers.filter(differs).length * 2 >= Math.max(1, peers.length);
    const isPortrayed = portraits.some(
      ({ node, box }) =>
        drawn.nodes[commonAncestor(drawn.nodes, [node, design.node])]?.box !== drawn.inventory.screen.box &&
        Math.min(overlapOf(box, design.box, "x"), overlapOf(box, design.box, "y")) > -48,
    );
    const isName = has(NAME) === 2;
    if (has(INITIALS) === 2 && drawn.parentOf(design)?.kind !== "button") return "data";
    if (isLabel) return isName && isPortrayed ? "data" : "copy";
    if (isTemplate || isWithin(shown, built, /^(input|textarea)$/)) return "data";
    if (isConstant) return "copy";
    const isAmongNames = [match, ...peers].some(
      (peer) => differs(peer) && both(peer, textOf).every((text) => NAME.test(text)),
    );
    if (varies && (isRepeated || isName || (isAmongNames && peers.length > 1) || isWithin(shown, built, /^li$/)))
      return "data";
    if (isRewording(match) && !(isPortrayed && isName)) return "copy";
    const isFullName = isName && has(/ /) === 2 && !isWithin(shown, built, /^h\d$/);
    if (isPortrayed || isFullName || isWithin(shown, built, DATA)) return "data";
    return hasOwnData && (peers.length === 0 || varies) ? "doubt" : "stranger";
  };
  const others = texts.filter((match) => differs(match) && !isRawKey(match.built));
  return new Map(others.map((match) => [match, standingOf(match)]));
}

export function checkCopy(sheet: Sheet, match: Match, standing: Standing): void {
  const [drawn, shown] = both(match, textOf);
  const reason = `the page has ${code(shown, 40)}, which is taken for a dynamic value`;
  if (standing === "data") sheet.ignored.push({ item: `the value of ${sheet.design.name(match.design)}`, reason });
  else
    sheet.check(match, "copy", [drawn, shown], {
      isUnsure: standing === "doubt",
      violation: `the page reads ${code(shown, 60)}, and the design has ${code(drawn, 60)}`,
      remedy: `write ${code(drawn)}; if it is data, give its element ${code(MARK)}`,
    });
}

/** Whether the page is another screen: most of what each side says, outside a shell that they share, the other does not. */
export function checkScreen(sheet: Sheet, standings: ReadonlyMap<Match, Standing>): boolean {
  const agreeing = sheet.matches.filter((match) => match.design.words && !differs(match));
  const shell = agreeing.filter(({ built }) => isWithin(sheet.built, built, /^(header|nav|aside|footer)$/));
  const counts = (row: Row, match = sheet.matchOf(row)): boolean =>
    !isRawKey(match?.built ?? row) && (!match || !(shell.includes(match) || standings.get(match) === "data"));
  const textsOn = ({ rows }: Side): Row[] => rows.filter((row) => row.words && counts(row));
  const [drawn, shown] = [textsOn(sheet.design), textsOn(sheet.built)];
  const isShared = (row: Row): boolean => agreeing.some((match) => match === sheet.matchOf(row));
  const [lost = [], added = []] = [drawn, shown].map((rows) => rows.filter((row) => !isShared(row)));
  // Other words in the right type and place say less than a text with no counterpart.
  const weightOf = (row: Row): number => {
    const match = sheet.matchOf(row);
    return !match || lookOf(match.design) !== lookOf(match.built) ? 1 : isRewording(match) ? 0.25 : 0.75;
  };
  const weight = (rows: readonly Row[]): number => rows.reduce((sum, row) => sum + weightOf(row), 0);
  // The more the two share, the more it takes to call them strangers.
  const least = agreeing.length === 0 ? 2 : lost.length === drawn.length ? 3 : 4;
  const isEnough = lost.length >= least && added.length >= Math.min(2, least - 1);
  if (!isEnough || weight(lost) * 2 <= drawn.length || weight(added) * 2 <= shown.length) return false;
  const violation = `the page is another screen: it lacks ${lost.length} of the frame's ${plural(drawn.length, "text")}, such as ${sheet.design.names(lost.slice(0, 2))}, and has ${sheet.built.names(added)}`;
  const remedy = "pair the frame with its own page, or bring the page into the state and language that it shows";
  const more = { design: lost, amount: lost.length };
  sheet.report({ built: added[0] }, "screen", violation, remedy, { kind: "wrong-state", ...more });
  return true;
}
