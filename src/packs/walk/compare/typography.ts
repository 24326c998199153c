import { lineage } from "../../../model/geometry.ts";
import { code } from "../../../model/message.ts";
import { checkColor } from "./colors.ts";
import { lookOf } from "./likeness.ts";
import type { Match } from "./matching.ts";
import { checkShadows } from "./paint.ts";
import { numberIn, px, type Row } from "./rows.ts";
import { both, type Sheet } from "./sheet.ts";
import type { Side } from "./side.ts";
import { shadowsIn } from "./surfaces.ts";

export function faceOf({ style }: Row): string {
  return (style["font-family"]?.split(",")[0] ?? "").replace(/["']/g, "").trim();
}

/** Without what font loaders add: `__Inter_a1b2c3`, `Inter Variable` and `InterVar` are Inter. */
export function faceKey(face: string): string {
  const bare = face.toLowerCase().replace(/^__(.*?)_[\da-f]{6,}$|^(.*)-[\da-f]{16}$/, "$1$2");
  return bare.replace(/[\s_-]+/g, "").replace(/(variable|var|vf)$/, "");
}

/** A decoration is drawn through all that the element holds, so it is looked for above the text too. */
function decorationOf({ nodes }: Side, row: Row): [line: string, node: number] {
  for (const node of lineage(nodes, row.node)) {
    const { "text-decoration-line": line = "none", display = "", position = "" } = nodes[node]?.style ?? {};
    if (line !== "none") return [line, node];
    if (display.startsWith("inline-") || /absolute|fixed/.test(position)) break;
  }
  return ["none", row.node];
}

function checkDecoration(sheet: Sheet, match: Match): void {
  const [[wanted], [line, node]] = [decorationOf(sheet.design, match.design), decorationOf(sheet.built, match.built)];
  const added = line === "underline" ? "an underline" : `the decoration ${code(line)}`;
  const violation = `${sheet.design.name(match.design)} has ${added}, and the design does not`;
  sheet.check(match, "decoration", [wanted, line], {
    suspects: [{ node, property: "text-decoration-line", written: "text-decoration", wanted }],
    remedy: `give it ${code(`text-decoration: ${wanted}`)}`,
    ...(wanted === "none" && { kind: "extra", node, violation }),
  });
}

function checkCase(sheet: Sheet, match: Match): void {
  const [drawn, built] = both(match, ({ words }) => words);
  if (!drawn || !built || drawn.key !== built.key) return;
  const { text } = drawn;
  const letters = (each: string): string => each.normalize("NFKC").replace(/\P{L}/gu, "");
  const wanted = text === text.toUpperCase() ? "uppercase" : text === text.toLowerCase() ? "lowercase" : "none";
  const isTyped = wanted === "none" && match.built.style["text-transform"] === "none";
  sheet.check(match, "text", [text, built.text], {
    agrees: letters(text) === letters(built.text),
    check: "letter case",
    violation: `the text ${code(built.text, 40)} is written ${code(text, 40)} in the design`,
    ...(isTyped ? { remedy: "write it in the design's letter case" } : { property: "text-transform", wanted }),
  });
}

/** Words that stand out from their sentence on one side only. */
function checkEmphasis(sheet: Sheet, match: Match): void {
  const [drawn, built] = both(match, (row) => row.runs?.find((run) => lookOf(run) !== lookOf(row)));
  const odd = drawn ?? built;
  if (!odd || (drawn && built) || match.design.words?.key !== match.built.words?.key) return;
  const [words, look] = [code(odd.words?.text ?? "", 40), code(lookOf(odd))];
  const violation = `${words} has a style of its own, ${look}, ${drawn ? "in the design and not on the page" : "on the page and not in the design"}`;
  sheet.report(match, "emphasis", violation, drawn ? "give those words that style" : "set them like the rest", {
    node: (built ?? match.built).node,
  });
}

function alignmentOf({ style }: Row): string {
  const [start, end] = style.direction === "rtl" ? ["right", "left"] : ["left", "right"];
  return (style["text-align"] ?? "")
    .replace(/^-webkit-/, "")
    .replace(/start|end/, (at) => (at === "end" ? end : start));
}

/** Group 4, but for the line height, which is judged with the spacing that it takes part in. */
export function checkTypography(sheet: Sheet, match: Match): void {
  const { built } = match;
  const { fine } = sheet.tolerances;
  const compare = (property: string, values: readonly string[], amount?: number, tolerance = 0): void => {
    const agrees = amount === undefined ? values[0] === values[1] : amount <= tolerance;
    sheet.check(match, property.replace("-align", " alignment").replace("-", " "), values, {
      property,
      agrees,
      amount,
    });
  };
  const lengths = (property: string): [number, number] => both(match, ({ style }) => numberIn(style, property));
  const [sizes, weights, spacings] = [lengths("font-size"), lengths("font-weight"), lengths("letter-spacing")];
  const faces = both(match, faceOf);
  compare("font-family", faces, Number(faceKey(faces[0]) !== faceKey(faces[1])));
  compare("font-size", sizes.map(px), Math.abs(sizes[0] - sizes[1]), fine);
  compare("font-weight", weights.map(String), Math.abs(weights[0] - weights[1]) / 100, 0.49);
  const slants = both(match, ({ style }) => (style["font-style"] === "normal" ? "normal" : "italic"));
  compare("font-style", slants);
  // Spacing that is set in em follows a font size that is wrong.
  const apart = [1, sizes[0] / sizes[1]].map((scale) => Math.abs(spacings[0] - spacings[1] * scale));
  compare("letter-spacing", spacings.map(px), Math.min(...apart), fine / 4);
  // On one line, alignment shows only as position.
  if (Math.min(...both(match, ({ words }) => words?.lines ?? 1)) > 1) compare("text-align", both(match, alignmentOf));
  const isHint = built.words?.text === sheet.built.attribute(built, "placeholder");
  const inks = both(match, ({ ink }) => ink);
  if (built.ink?.alpha === 0) sheet.check(match, "text colour", ["a gradient", undefined]);
  else checkColor(sheet, match, isHint ? "placeholder colour" : "text colour", inks, isHint ? [] : ["color"]);
  const shadows = both(match, ({ style }) => shadowsIn(style["text-shadow"]));
  if (shadows.flat().length > 0) checkShadows(sheet, match, shadows, "text-shadow");
  checkDecoration(sheet, match);
  checkCase(sheet, match);
  checkEmphasis(sheet, match);
}
