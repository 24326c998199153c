import { lineage } from "../../../model/geometry.ts";
import { code } from "../../../model/message.ts";
import { checkColor, known, suspectsIn } from "./colors.ts";
import type { Match } from "./matching.ts";
import { checkShadows } from "./paint.ts";
import { numberIn, px, type Row } from "./rows.ts";
import type { Sheet, Side } from "./sheet.ts";
import { shadowsIn } from "./surfaces.ts";

function faceOf({ style }: Row): string {
  return (style["font-family"]?.split(",")[0] ?? "").replace(/["']/g, "").trim();
}

/** Without what font loaders add: `__Inter_a1b2c3`, `Inter Variable` and `InterVar` are Inter. */
export function faceKey(face: string): string {
  return face
    .toLowerCase()
    .replace(/^__(.*?)_[\da-f]{6,}$|^(.*)-[\da-f]{16}$/, "$1$2")
    .replace(/[\s_-]+/g, "")
    .replace(/(variable|var|vf)$/, "");
}

/** A decoration is drawn through all that the element holds, so it is looked for above the text too. */
function decorationOf({ nodes }: Side, row: Row): { line: string; node: number } {
  for (const node of lineage(nodes, row.node)) {
    const { "text-decoration-line": line = "none", display = "", position = "" } = nodes[node]?.style ?? {};
    if (line !== "none") return { line, node };
    if (display.startsWith("inline-") || /absolute|fixed/.test(position)) break;
  }
  return { line: "none", node: row.node };
}

function checkDecoration(sheet: Sheet, match: Match): void {
  const [drawn, built] = [decorationOf(sheet.design, match.design), decorationOf(sheet.built, match.built)];
  const suspects = [
    { node: built.node, property: "text-decoration-line", written: "text-decoration", wanted: drawn.line },
  ];
  const added = {
    kind: "extra",
    node: built.node,
    violation: `${sheet.design.name(match.design)} has ${built.line === "underline" ? "an underline" : `the decoration ${code(built.line)}`}, and the design does not`,
  } as const;
  const entry = { check: "decoration", design: drawn.line, measured: built.line, agrees: drawn.line === built.line };
  sheet.check(match, entry, {
    suspects,
    remedy: `give it ${code(`text-decoration: ${drawn.line}`)}`,
    ...(drawn.line === "none" && added),
  });
}

function caseOf(text: string): string {
  return text === text.toUpperCase() ? "uppercase" : text === text.toLowerCase() ? "lowercase" : "mixed";
}

function checkCase(sheet: Sheet, match: Match): void {
  const [drawn, built] = [match.design.words, match.built.words];
  if (!drawn || !built || drawn.key !== built.key) return;
  const letters = (text: string): string => text.normalize("NFKC").replace(/\P{L}/gu, "");
  const wanted = caseOf(drawn.text) === "mixed" ? "none" : caseOf(drawn.text);
  const isTransformed = match.built.style["text-transform"] !== "none";
  sheet.check(
    match,
    { check: "text", design: drawn.text, measured: built.text, agrees: letters(drawn.text) === letters(built.text) },
    {
      check: "letter case",
      suspects: isTransformed || wanted !== "none" ? suspectsIn(match.built, "text-transform", wanted) : [],
      violation: `the text ${code(built.text, 40)} is written ${code(drawn.text, 40)} in the design`,
      remedy:
        wanted === "none" ? "write it in the design's letter case" : `give it ${code(`text-transform: ${wanted}`)}`,
    },
  );
}

function alignmentOf({ style }: Row): string {
  const [start, end] = style.direction === "rtl" ? ["right", "left"] : ["left", "right"];
  return (style["text-align"] ?? "")
    .replace(/^-webkit-/, "")
    .replace("start", start)
    .replace("end", end);
}

/** Group 4, but for the line height, which is judged with the spacing that it takes part in. */
export function checkTypography(sheet: Sheet, match: Match): void {
  const { design, built } = match;
  const { fine } = sheet.tolerances;
  const compare = (
    check: string,
    property: string,
    [wanted = "", measured]: readonly (string | undefined)[],
    agrees: boolean,
    amount?: number,
  ): void => {
    const entry = { check, design: known(sheet, design, property, wanted), measured, agrees };
    sheet.check(match, entry, {
      suspects: suspectsIn(built, property, wanted),
      amount,
      remedy: `give it ${code(`${property}: ${wanted}`)}`,
    });
  };
  const both = <T>(read: (row: Row) => T): [T, T] => [read(design), read(built)];
  const faces = both(faceOf);
  compare("font family", "font-family", faces, faceKey(faces[0]) === faceKey(faces[1]));
  const sizes = both(({ style }) => numberIn(style, "font-size"));
  compare(
    "font size",
    "font-size",
    sizes.map(px),
    Math.abs(sizes[0] - sizes[1]) <= fine,
    Math.abs(sizes[0] - sizes[1]),
  );
  const weights = both(({ style }) => numberIn(style, "font-weight"));
  compare(
    "font weight",
    "font-weight",
    weights.map(String),
    Math.abs(weights[0] - weights[1]) < 50,
    Math.abs(weights[0] - weights[1]) / 100,
  );
  const slants = both(({ style }) => (style["font-style"] === "normal" ? "normal" : "italic"));
  compare("font style", "font-style", slants, slants[0] === slants[1]);
  const spacings = both(({ style }) => numberIn(style, "letter-spacing"));
  // Spacing that is set in em follows a font size that is wrong.
  const apart = Math.min(
    Math.abs(spacings[0] - spacings[1]),
    Math.abs(spacings[0] - (spacings[1] * sizes[0]) / sizes[1]),
  );
  compare("letter spacing", "letter-spacing", spacings.map(px), apart <= fine / 4, apart);
  // On one line, alignment shows only as position.
  const alignments = both(alignmentOf);
  if (both(({ words }) => words?.lines ?? 1).every((lines) => lines > 1))
    compare("text alignment", "text-align", alignments, alignments[0] === alignments[1]);
  if (design.ink && built.ink) {
    const isPlaceholder = built.words?.text === sheet.built.attribute(built, "placeholder");
    if (built.ink.alpha === 0)
      sheet.fill(design, { check: "text colour", design: "a gradient", measured: undefined, agrees: false });
    else
      checkColor(
        sheet,
        match,
        isPlaceholder ? "placeholder colour" : "text colour",
        [design.ink, built.ink],
        isPlaceholder ? [] : ["color"],
      );
  }
  const shadows = both(({ style }) => shadowsIn(style["text-shadow"]));
  if (shadows.flat().length > 0) checkShadows(sheet, match, ...shadows, "text-shadow");
  checkDecoration(sheet, match);
  checkCase(sheet, match);
}
