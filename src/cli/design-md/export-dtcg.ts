import {
  type DesignMd,
  DIMENSION,
  entryIn,
  type NamedEntry,
  referenceIn,
  TOKEN_GROUPS,
} from "../../model/design-md.ts";
import type { Json } from "../../model/facts.ts";
import { chainsOf, entriesByName, kindAt } from "../../packs/design-md/references.ts";
import { toHex } from "../../syntax/values/color.ts";
import { computeColor } from "../../syntax/values/derived-color.ts";
import { parsePixels } from "../../syntax/values/length.ts";

export interface Exported {
  readonly text: string;
  /** The names whose values the target has no way to say. */
  readonly leftOut: readonly string[];
}

type Node = Record<string, Json>;

/** The tokens as DTCG 2025.10, with references kept as aliases. */
export function toDtcg(document: DesignMd): Exported {
  const leftOut: string[] = [];
  const byName = entriesByName(document);
  const endOf = (named: NamedEntry | undefined): NamedEntry | undefined => named && chainsOf(document).get(named)?.end;

  const styleOf = ({ name, entry }: NamedEntry): Node => {
    const text = (property: string): string => String(endOf(byName.get(`${name}.${property}`))?.entry.value ?? "");
    const size = parsePixels(text("fontSize"));
    // DTCG has no `em`, and a line height is a ratio. Both follow from the size.
    const [ems, leading] = [/(?<!r)em$/, parsePixels(text("lineHeight"))];
    const ratio =
      leading && size
        ? round(leading / size)
        : /^[\d.]+(em)?$/.test(text("lineHeight")) && Number.parseFloat(text("lineHeight"));
    const tracking = text("letterSpacing");
    const values: Record<string, Json | false | undefined> = {
      fontFamily: text("fontFamily") !== "" && familiesIn(text("fontFamily")),
      fontSize: dimensionOf(text("fontSize")),
      fontWeight: /^\d+$/.test(text("fontWeight")) && Number(text("fontWeight")),
      letterSpacing: dimensionOf(
        ems.test(tracking) && size ? `${round(Number.parseFloat(tracking) * size)}px` : tracking,
      ),
      lineHeight: ratio,
    };
    const known = Object.entries(values).filter(
      (pair): pair is [string, Json] => pair[1] !== undefined && pair[1] !== false,
    );
    leftOut.push(
      ...entry.entries.flatMap(({ key }) => (known.some(([property]) => property === key) ? [] : `${name}.${key}`)),
    );
    return { $type: "typography", $value: Object.fromEntries(known) };
  };

  const literalOf = (named: NamedEntry): Node | undefined => {
    const { form, value } = named.entry;
    if (form === "map") return kindAt(named) === "type style" ? styleOf(named) : undefined;
    const text = String(value);
    const color = kindAt(named) === "dimension" || typeof value !== "string" ? undefined : computeColor(text);
    if (color) {
      const components = [color.r, color.g, color.b].map((channel) => round(Math.min(1, Math.max(0, channel))));
      const alpha = color.alpha < 1 ? { alpha: round(color.alpha) } : {};
      return { $type: "color", $value: { colorSpace: "srgb", components, ...alpha, hex: toHex(color).slice(0, 7) } };
    }
    const dimension = dimensionOf(text);
    if (dimension) return { $type: "dimension", $value: dimension };
    return typeof value === "number" ? { $type: "number", $value: value } : undefined;
  };

  const nodeOf = (named: NamedEntry): Node | undefined => {
    const { name, path, entry } = named;
    if (entry.form === "map" && kindAt(named) !== "type style") {
      const members = entry.entries.flatMap((member): [string, Json][] => {
        const node = nodeOf(byName.get(`${name}.${member.key}`) ?? { name, path, entry: member });
        return node ? [[nameOf(member.key), node]] : [];
      });
      return members.length > 0 ? Object.fromEntries(members) : undefined;
    }
    const [target, end] = [byName.get(referenceIn(entry.value) ?? ""), endOf(named)];
    const literal = end && (end !== named && end.entry.form === "map" ? { $type: "typography" } : literalOf(end));
    if (!literal) leftOut.push(name);
    // An alias can name only what is a token here too: not one property of a type style, nor a key outside the groups.
    const isToken =
      target &&
      (target.path[0] === "typography"
        ? target.path.length === 2
        : TOKEN_GROUPS.some((group) => group === target.path[0]));
    return literal && isToken ? { ...literal, $value: `{${pathOf(target)}}` } : literal;
  };

  const groups = TOKEN_GROUPS.flatMap((group) => {
    const named = byName.get(group);
    const node = named?.entry.form === "map" ? nodeOf(named) : undefined;
    return named && node ? [[pathOf(named), node] as const] : [];
  });
  const about = (entryIn(document.entries, "description") ?? entryIn(document.entries, "name"))?.value;
  const root = { ...(about ? { $description: String(about) } : {}), ...Object.fromEntries(groups) };
  return { text: `${JSON.stringify(root, null, 2)}\n`, leftOut };
}

function pathOf({ path: [group = "", ...rest] }: NamedEntry): string {
  return [group === "colors" ? "color" : group, ...rest.map(nameOf)].join(".");
}

/** DTCG §5.1.1 keeps these characters for itself. */
function nameOf(key: string): string {
  return key.replace(/[.{}]|^\$/g, "_");
}

function dimensionOf(text: string): Node | undefined {
  const unit = text === "0" ? "px" : DIMENSION.exec(text)?.[3];
  return unit && unit !== "em" ? { value: Number.parseFloat(text), unit } : undefined;
}

export function familiesIn(stack: string): string[] {
  return stack
    .split(",")
    .map((family) => family.trim().replace(/^["']|["']$/g, ""))
    .filter((family) => family !== "");
}

function round(number: number): number {
  return Math.round(number * 10_000) / 10_000;
}
