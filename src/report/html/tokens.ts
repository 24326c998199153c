import { groupBy } from "../../model/collections.ts";
import type { Finding } from "../../model/finding.ts";
import { plural } from "../../model/message.ts";
import type { Report } from "../../model/report.ts";
import type { TokenSummary } from "../../model/tokens.ts";
import { contrast, formatRatio, parseColor } from "../../syntax/values/color.ts";
import { describeChange, describeUses, tokenRows } from "../token-rows.ts";
import { fold, link, list, type Permalink, placeLink, table } from "./elements.ts";
import { prose, swatch, text } from "./escaping.ts";

const [MOST_TOKENS, MOST_OPEN, MOST_PAIRS] = [3000, 120, 24];
const LONGEST_VALUE = 120;
const HEX = /^#[\da-f]{6}([\da-f]{2})?$/;

function valueIn(theme: string, value: string | null): string {
  const shown =
    value === null
      ? "none"
      : `${HEX.test(value) ? swatch(value) : ""}<code>${text(value.slice(0, LONGEST_VALUE))}</code>`;
  return `<p>${shown}${theme && ` <small>${text(theme)}</small>`}</p>`;
}

export function tokenChanges(report: Report, permalink: Permalink): string {
  const rows = tokenRows(report)
    .slice(0, MOST_TOKENS)
    .map((row) => {
      const { name, path, line = 0, change, values } = row;
      const cell = (side: "before" | "after"): string =>
        values.every((each) => each[side] === null)
          ? ""
          : values.map((each) => valueIn(each.theme, each[side])).join("");
      const label = path ? link(permalink(path, line, change === "removed" ? "base" : "head"), name) : text(name);
      return [
        `<p>${label}</p><small>${prose(describeChange(row))}</small>`,
        cell("before"),
        cell("after"),
        `<p>${describeUses(row)}</p>`,
      ];
    });
  return table(["Token", "Before", "After", "Used in"], rows);
}

const SCALES = [
  ["space", "Spacing"],
  ["radius", "Radii"],
  ["font-size", "Font sizes"],
] as const;

/** Every token as a swatch or a step of a scale, with its uses. */
export function tokenSheet({ inventory, findings }: Report, permalink: Permalink): string {
  const all = inventory?.tokens ?? [];
  // A package may bring thousands, of which the project uses a few.
  const kept = new Set(all.toSorted((a, b) => b.uses - a.uses).slice(0, MOST_TOKENS));
  const byKind = groupBy(
    all.filter((token) => kept.has(token)),
    ({ kind }) => kind,
  );
  const name = (token: TokenSummary): string => link(permalink(token.path, token.line, "head"), token.name);
  const values = (token: TokenSummary): string =>
    token.values.map(({ theme, value }) => valueIn(theme, value)).join("");
  const group = (
    title: string,
    tokens: readonly TokenSummary[],
    body: string,
    isOpen = tokens.length <= MOST_OPEN,
  ): string => fold(`<b>${title}</b> <small>${plural(tokens.length, "token")}</small>`, body, isOpen);
  const [colors, others, unused] = [
    byKind.get("color") ?? [],
    byKind.get("other") ?? [],
    [...kept].filter(({ isUnused }) => isUnused),
  ];
  const cards = (tokens: readonly TokenSummary[]): string =>
    list(
      tokens.map((token) => `${chips(token)}<p>${name(token)}</p><p>${usesOf(token)}</p>`),
      "ul",
      ' class="cards"',
    );
  const isOpen = colors.length <= MOST_OPEN;
  return [
    all.length > kept.size ? `<p>These are the ${kept.size} most used of ${all.length}.</p>` : "",
    failingPairs(findings, permalink),
    ...[...groupBy(colors, ({ path }) => path)].map(([path, own]) =>
      group(`Colours in ${text(path)}`, own, cards(own), isOpen),
    ),
    ...SCALES.map(([kind, title]) => {
      const steps = (byKind.get(kind) ?? []).toSorted((a, b) => (a.pixels ?? 0) - (b.pixels ?? 0));
      const rows = steps.map((token) => [name(token), sample(token), values(token), usesOf(token)]);
      return group(title, steps, table(["Token", "Sample", "Value", "Used in"], rows));
    }),
    group(
      "Other values",
      others,
      table(
        ["Token", "Value", "Used in"],
        others.map((token) => [name(token), values(token), usesOf(token)]),
      ),
      false,
    ),
    group(
      "Not used",
      unused,
      table(
        ["Token", "Value"],
        unused.map((token) => [name(token), values(token)]),
      ),
      false,
    ),
  ].join("");
}

function usesOf({ uses, isUnused, isDeprecated }: TokenSummary): string {
  const count = isUnused ? '<span class="advice">not used</span>' : uses === 0 ? "no use seen" : plural(uses, "place");
  return `<small>${count}${isDeprecated ? ', <span class="advice">deprecated</span>' : ""}</small>`;
}

function chips({ values }: TokenSummary): string {
  const each = values.map(
    ({ theme, value }) =>
      `<small>${HEX.test(value) ? swatch(value) : ""}${text(`${value.slice(0, LONGEST_VALUE)} ${theme}`)}</small>`,
  );
  return `<div class="chips">${each.join("")}</div>`;
}

function sample({ kind, pixels = 0 }: TokenSummary): string {
  const size = Math.max(0, Math.min(pixels, kind === "space" ? 240 : 64));
  const [width, height, shape] =
    kind === "space"
      ? [Math.max(size, 1), 16, `<rect width="${size}" height="16"/>`]
      : kind === "radius"
        ? [64, 40, `<rect width="64" height="40" rx="${Math.min(size, 20)}"/>`]
        : [size * 1.5, size * 1.2, `<text y="${size * 0.9}" font-size="${size}">Ag</text>`];
  return `<svg class="sample" width="${width}" height="${height}" fill="currentColor" aria-hidden="true">${shape}</svg>`;
}

/** Each text colour that cannot be read on its ground, as a picture. */
function failingPairs(findings: readonly Finding[], permalink: Permalink): string {
  const pairs = [
    ...groupBy(
      findings.filter(({ cause }) => /^#[\da-f]{6} #[\da-f]{6}$/.test(cause)),
      ({ cause }) => cause,
    ),
  ];
  const cards = pairs
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_PAIRS)
    .map(([cause, own]) => {
      const [ink = "", ground = ""] = cause.split(" ");
      const [front, back] = [parseColor(ink), parseColor(ground)];
      const picture = `<svg xmlns="http://www.w3.org/2000/svg"><rect width="100%" height="100%" fill="${ground}"/><text x="10" y="26" font-family="sans-serif" font-size="16" fill="${ink}">Can you read this?</text></svg>`;
      const tokens = (own[0]?.tokens ?? []).slice(0, 4).map((each) => `<code>${text(each)}</code>`);
      return `<div class="chips"><img alt="Text in ${ink} on ${ground}" src="data:image/svg+xml,${encodeURIComponent(picture)}"></div>
<p><b>${front && back ? formatRatio(contrast(front, back)).replace(/(\.\d)\d/, "$1") : ""}</b> <small>${ink} on ${ground}</small></p><p>${tokens.join(" ")}</p>
<p>${placeLink(permalink, own[0]?.path, own[0]?.line)}${own.length > 1 ? ` <small>and ${own.length - 1} more</small>` : ""}</p>`;
    });
  const count = `${plural(pairs.length, "pair")}${pairs.length > cards.length ? `, of which these are the commonest` : ""}`;
  return fold(`<b>Text that is hard to read</b> <small>${count}</small>`, list(cards, "ul", ' class="cards"'), true);
}
