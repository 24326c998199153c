import { expect, it } from "vitest";
import * as z from "zod";
import { entryOf } from "../../scripts/catalog.mjs";
import { defineDetector } from "../../src/packs/detector.ts";

it.each([Number.POSITIVE_INFINITY, /a/, new Set(["a"])])(
  "the catalog refuses the default %s, which it would lose",
  (value) => {
    const options = () => ({ most: z.unknown().default(value) });
    const detector = defineDetector({ name: "a", summary: "", tier: "T1", inputs: [], options });
    expect(() => entryOf(detector)).toThrow("a: the option most has a value that JSON cannot hold");
  },
);
