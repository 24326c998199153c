import { linesOf } from "../../syntax/tokens/design-md/outline.ts";
import { colorsIn } from "../../syntax/tokens/design-md/prose.ts";
import { parseColor } from "../../syntax/values/color.ts";
import { colorText, Sheet } from "./sheet.ts";

/** Tokens are taken only from lines that pair a name with a value. The prose stays, so what is missed is not lost. */

interface Labelled {
  readonly label: string;
  readonly rest: string;
  /** What stands in brackets after the label, or else the item or heading that it is under. */
  readonly aside: string;
  /** The item or heading that it stands under. */
  readonly under: string;
}

const LONGEST_LINE = 2000;
const LENGTH = String.raw`(\d+(?:\.\d+)?)(px|rem|em)?`;
const STEP = new RegExp(
  String.raw`(?<![\w-])(\d?x*[sl]|sm|md|lg|base|none|full|pill)\s*[(:=]\s*${LENGTH}(?![\w%.-])`,
  "gi",
);
const ONE_LENGTH = /^(\d+(?:\.\d+)?(?:px|rem|em))(?![\w-])/;
const ROLE =
  /^(display|hero|head(ing|line)s?|titles?|body|ui|labels?|data|code|mono(space)?|captions?|sans|serif|primary font|font family)\b/i;
const FACE =
  /^["']?([A-Z][A-Za-z\d]*(?: (?:[A-Z][A-Za-z\d]*|\d\b))*)["']?(?=$|[,.;]| [(—–-]| \d{3}\b| with\b| for\b)(?:[ (,]+([1-9]00)(?![\d–/,-]|px))?/;
const NO_FACE = /^(Same|System|Monospace|Sans|Serif|None|Use|Bold|Regular|Medium|Semibold|Light)\b/;
const RADIUS = /radius|radii|rounded|corner|shapes/i;

export function fromProse(sections: readonly { readonly title: string; readonly body: string }[]): Sheet {
  const sheet = new Sheet();
  for (const { title, body } of sections) {
    if (/log|history|decision/i.test(title)) continue;
    for (const line of labelledLines(body)) {
      if (/colou?r|palette/i.test(title)) addColors(line, sheet);
      else if (/typo|font/i.test(title)) addType(line, sheet);
      else if (RADIUS.test(`${line.label} ${line.under}`) || (RADIUS.test(title) && !/spac/i.test(title)))
        addSteps("rounded", line, sheet);
      else if (/spac/i.test(`${title} ${line.under}`)) addSteps("spacing", line, sheet);
    }
  }
  sheet.namePrimary();
  return sheet;
}

/** `- **Name:** value`, a table's row and `--name: value` alike. */
function* labelledLines(body: string): Generator<Labelled> {
  let [heading, outer] = ["", ""];
  for (const { line } of linesOf(body)) {
    const plain = line
      .slice(0, LONGEST_LINE)
      .replace(/^\s*([-*+]|\d+\.) /, "")
      .replace(/\*\*|`/g, "")
      .trim();
    if (/^#{3,6} /.test(plain)) [heading, outer] = [plain.replace(/^#+ /, ""), ""];
    const cells = plain.startsWith("|")
      ? plain
          .split("|")
          .slice(1)
          .map((cell) => cell.trim())
      : undefined;
    const [, label, aside, rest = ""] = cells
      ? ["", cells[0], undefined, cells.slice(1).join(" | ")]
      : (/^([^:#(]{1,60}?)(?: \(([^)#]*)\))?(?::| \((?=#)| [—–] )\s*(.*)$/.exec(plain) ?? []);
    if (!label) continue;
    const isNested = /^\s+[-*+] /.test(line);
    if (!isNested) outer = plain.split(":")[0] ?? "";
    const under = isNested ? outer : heading;
    yield { label: label.trim(), rest, aside: aside ?? under, under };
  }
}

function addColors({ label, rest, aside, under }: Labelled, sheet: Sheet): void {
  // These speak of a theme or a plan, and name no one colour.
  if (/^(approach|(dark|light) (mode|theme)|strategy|rules?|notes?|contrast)$/i.test(label)) return;
  const own = label.replace(/^--(colou?r-)?/, "");
  const qualifier = /dark|light/i.exec(aside)?.[0] ?? aside;
  const found = colorsIn(rest);
  // "success #16a34a, warning #ca8a04": a list in which one word names each.
  const listed = found.map(
    ({ index }) => /(?:^|[,;·] )([a-z\d-]+):? \(?$/i.exec(rest.slice(Math.max(0, index - 40), index))?.[1],
  );
  const isList = found.length > 1 && listed.every((name) => name !== undefined);
  for (const [index, { written, color }] of (isList ? found : found.slice(0, 1)).entries()) {
    const word = listed[index];
    const isStandalone = /^(semantic|status)/i.test(own) && !/^\d/.test(word ?? "");
    const name = !isList ? own : isStandalone ? `${word}` : `${own} ${word}`;
    sheet.add(
      "colors",
      [/^\d+$/.test(name) ? `${under} ${name}` : name, `${name} ${qualifier}`],
      colorText(written, color),
    );
  }
}

function addType({ label, rest, under }: Labelled, sheet: Sheet): void {
  const [name = label] = label.replace(/^--font-/, "").split("/");
  const [, face, weight] = (ROLE.test(name) && !rest.includes("|") && FACE.exec(rest)) || [];
  const size = /scale|size/i.test(under)
    ? rest.split(" | ").flatMap((cell) => ONE_LENGTH.exec(cell)?.[1] ?? [])[0]
    : undefined;
  const style = {
    ...(face &&
      !NO_FACE.test(face) && {
        fontFamily: parseColor(face) ? `${face}, sans-serif` : face,
        ...(weight && { fontWeight: Number(weight) }),
      }),
    ...(size && { fontSize: size }),
  };
  if (Object.keys(style).length === 0) return;
  // The size of the body belongs with its face.
  const known = sheet.typography.get(name.toLowerCase());
  if (known) sheet.typography.set(name.toLowerCase(), { ...style, ...known });
  else sheet.addStyle([name, label], style);
}

function addSteps(group: "rounded" | "spacing", { label, rest }: Labelled, sheet: Sheet): void {
  const steps = [...rest.matchAll(STEP)];
  for (const [, name = "", number, unit = "px"] of steps) sheet.add(group, [name], `${number}${unit}`);
  const length = ONE_LENGTH.exec(rest)?.[1];
  if (steps.length > 0 || !length) return;
  const lengths = /^scale$/i.test(label) ? (rest.match(/(?<![\w.])\d+(\.\d+)?(px|rem)/g) ?? []) : [];
  for (const each of lengths) sheet.add(group, [each.replace("px", ""), each], each);
  const name = label
    .replace(/^(--)?(space|spacing|radius|rounded)-/, "")
    .replace(/^(base unit|(border )?radius)$/i, "base");
  if (lengths.length === 0) sheet.add(group, [name], length);
}
