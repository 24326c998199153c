import * as z from "zod";
import { CATEGORIES, type Category } from "../../semantic/tokens/categories.ts";
import { layersOf, type ShadowLevel, TAILWIND_SHADOWS } from "./shadows.ts";

const upTo = (last: number, step: number, first = 0): number[] =>
  Array.from({ length: Math.round((last - first) / step) + 1 }, (_, index) =>
    Number((first + index * step).toFixed(2)),
  );

/** In pixels, but for the line height (a multiple), the letter spacing (em) and what has no unit. */
const DEFAULT_STEPS: Readonly<Record<Exclude<Category, "size">, readonly number[]>> = {
  spacing: [...upTo(384, 4), 2, 6, 10, 14],
  "font-size": [12, 14, 16, 18, 20, 24, 30, 36, 48, 60, 72, 96, 128],
  "font-weight": upTo(900, 100, 100),
  "line-height": [1, 1.25, 1.375, 1.5, 1.625, 2],
  "letter-spacing": [-0.05, -0.025, 0, 0.025, 0.05, 0.1],
  radius: [0, 2, 4, 6, 8, 12, 16, 24, 32, 9999],
  "border-width": [0, 1, 2, 4, 8],
  opacity: upTo(1, 0.05),
  "z-index": upTo(50, 10),
  breakpoint: [375, 640, 768, 1024, 1280, 1536],
};

/** Where the default scale prefers a target that nearness and the tie rules would not give. */
const SNAP_TABLE: Readonly<Partial<Record<Category, Readonly<Record<number, number>>>>> = {
  spacing: { 18: 20, 22: 24, 30: 32 },
  "font-size": { 13: 14, 17: 18, 19: 20, 22: 24, 27: 30 },
  "line-height": { 1.1: 1.25 },
  radius: { 3: 4, 5: 6 },
};

const NUMBERS = z.array(z.number()).min(1).max(1000);
const SHADOWS = z
  .array(
    z
      .string()
      .max(1000)
      .refine((text) => layersOf(text, 16) !== undefined, "expected a box-shadow in px or rem"),
  )
  .min(1)
  .max(100);

function replacing<T extends z.ZodType>(
  list: T,
): z.ZodDefault<z.ZodUnion<readonly [T, z.ZodEnum<{ default: "default"; off: "off" }>]>> {
  return z.union([list, z.enum(["default", "off"])]).default("default");
}

function byCategory<T>(schema: T): Record<Category, T> {
  return Object.fromEntries(CATEGORIES.map((category) => [category, schema])) as Record<Category, T>;
}

const EXTEND = z.strictObject({ ...byCategory(NUMBERS.optional()), shadow: SHADOWS.optional() });

/** The config's `scale`, which is also the rule's options. A list replaces a category's steps. */
export const SCALE_SCHEMA = z.strictObject({
  ...byCategory(replacing(NUMBERS)),
  shadow: replacing(SHADOWS),
  extend: EXTEND.default({}),
});
export type ScaleSettings = z.output<typeof SCALE_SCHEMA>;

export class Scale {
  /** Empty when shadows are not judged. */
  readonly shadows: readonly ShadowLevel[];
  readonly #settings: ScaleSettings;
  readonly #steps: ReadonlyMap<Category, readonly number[]>;

  constructor(settings: ScaleSettings) {
    const stepsOf = (category: Category): readonly number[] => {
      const own = settings[category];
      if (own === "off") return [];
      const basic = own !== "default" ? own : category === "size" ? stepsOf("spacing") : DEFAULT_STEPS[category];
      return [...basic, ...(settings.extend[category] ?? [])].sort((a, b) => a - b);
    };
    const levels = (texts: readonly string[]): ShadowLevel[] =>
      texts.map((text) => ({ text, layers: layersOf(text, 16) ?? [] }));
    const { shadow, extend } = settings;
    this.shadows =
      shadow === "off"
        ? []
        : [...(shadow === "default" ? TAILWIND_SHADOWS : levels(shadow)), ...levels(extend.shadow ?? [])];
    this.#settings = settings;
    this.#steps = new Map(CATEGORIES.map((category) => [category, stepsOf(category)]));
  }

  /** Ascending. Empty for a category that is off. */
  steps(category: Category): readonly number[] {
    return this.#steps.get(category) ?? [];
  }

  isDefault(category: Category): boolean {
    return this.#settings[category] === "default";
  }

  allows(category: Category, value: number, tolerance: number): boolean {
    const steps = this.steps(category);
    return steps.length === 0 || steps.some((step) => Math.abs(step - value) <= tolerance);
  }

  /** The table first, then the nearest step, then the tie rule: a multiple of 4 for spacing, else the smaller. */
  snap(category: Category, value: number, prefersLarger = false): number {
    const steps = this.steps(category);
    const distance = (step: number): number => Number(Math.abs(step - value).toFixed(6));
    const below = steps.findLast((step) => step <= value) ?? steps[0] ?? value;
    const above = steps.find((step) => step >= value) ?? below;
    const isGridAbove = (category === "spacing" || category === "size") && above % 4 === 0 && below % 4 !== 0;
    const isTie = distance(above) === distance(below);
    const nearest = (isTie ? prefersLarger || isGridAbove : distance(above) < distance(below)) ? above : below;
    const listed = this.isDefault(category) ? SNAP_TABLE[category]?.[value] : undefined;
    return listed !== undefined && !this.#settings.extend[category]?.includes(nearest) ? listed : nearest;
  }
}
