import { stringify } from "yaml";
import { SPEC_MARKER } from "../../model/design-md.ts";
import { isFormatColor } from "../../packs/design-md/value-faults.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import { type Color, toHex } from "../../syntax/values/color.ts";

export type TypeStyle = Readonly<Record<string, string | number>>;
export type Scale = "colors" | "rounded" | "spacing";

/** The tokens of a DESIGN.md that is being written. */
export class Sheet {
  readonly colors = new Map<string, string>();
  readonly typography = new Map<string, TypeStyle>();
  readonly rounded = new Map<string, string>();
  readonly spacing = new Map<string, string>();

  get size(): number {
    return this.colors.size + this.typography.size + this.rounded.size + this.spacing.size;
  }

  /** Adds a token under the first of these names that is free or has this value, and returns that name. */
  add(group: Scale, names: readonly string[], value: string): string {
    return put(this[group], names, value);
  }

  addStyle(names: readonly string[], style: TypeStyle): string {
    return put(this.typography, names, style);
  }

  /** Tools start from `primary`, so it is made an alias of the colour whose name says that it is the main one. */
  namePrimary(): void {
    const names = [...this.colors.keys()];
    const main = [
      /^(brand-|accent-)?primary(-(500|600|50|base|default|main|color))?$/,
      /^(brand|accent)(-(500|600|base|default|color))?$/,
    ]
      .map(
        (pattern) =>
          names
            .filter((name) => pattern.test(name))
            .sort((a, b) => Number(a.endsWith("-50")) - Number(b.endsWith("-50")))[0],
      )
      .find((name) => name !== undefined);
    if (main && !this.colors.has("primary")) this.colors.set("primary", `{colors.${main}}`);
  }

  /** With its marker and both `---` lines. `kept` is YAML that the file already had, whose keys are not written again. */
  frontMatter(name: string, kept = ""): string {
    const { colors, typography, rounded, spacing } = this;
    const keys = Object.entries({ version: "alpha", name, colors, typography, rounded, spacing }).filter(
      ([key, value]) => (typeof value === "string" || value.size > 0) && !new RegExp(`^${key}:`, "m").test(kept),
    );
    const yaml = keys.length > 0 ? stringify(new Map(keys), { lineWidth: 0, aliasDuplicateObjects: false }) : "";
    return `---\n${SPEC_MARKER}\n${kept}${yaml}---\n`;
  }
}

function put<T>(tokens: Map<string, T>, names: readonly string[], value: T): string {
  const slugs = names.map(slug).filter((name) => name !== "");
  const fits = (name: string): boolean =>
    !tokens.has(name) || JSON.stringify(tokens.get(name)) === JSON.stringify(value);
  const name = slugs.find(fits) ?? `${slugs.at(-1) ?? "token"}-${tokens.size + 1}`;
  if (!fits(name)) return put(tokens, [`${name}-2`], value);
  tokens.set(name, value);
  return name;
}

/** A reference may spell only ASCII letters, digits and a few marks. */
function slug(name: string): string {
  return kebab(
    name
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .replace(/[^\w]+/g, "-"),
  );
}

/** As it was written where the format's tools read that, and else as hex. */
export function colorText(written: string, color: Color): string {
  const text = written.trim().replace(/\s+/g, " ");
  return isFormatColor(text) && /^(#\w+|[a-z]+|(rgba?|hsla?|oklch|oklab)\([\d\s.,%/-]+\))$/i.test(text)
    ? text
    : toHex(color);
}
