import * as z from "zod";
import { resolveInside } from "../tree/paths.ts";
import { isUrl } from "./settings.ts";

/** A page or folder inside the repository, or a URL. */
export const RENDER_TARGET = z
  .string()
  .min(1)
  .refine(
    (text) => (isUrl(text) ? URL.canParse(text) : resolveInside("", text) !== undefined),
    "expected a URL, or a path inside the repository",
  );

const ORIGIN = z
  .string()
  .regex(/^https?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?\/?$/i, "expected an origin, such as https://fonts.example")
  .refine((text) => URL.canParse(text));

export const RENDER = z.strictObject({
  pages: z.array(RENDER_TARGET).optional().describe("HTML files, built folders, static Storybooks and URLs."),
  allow: z.array(ORIGIN).optional().describe("Origins that a page may reach besides its own."),
  width: z.int().min(320).max(4000).optional().describe("Of the viewport. The default is 1280."),
  height: z.int().min(256).max(4000).optional().describe("Of the viewport. The default is 800."),
  timeout: z
    .number()
    .min(1)
    .max(600)
    .optional()
    .describe("Seconds that a page may take to load, or to answer. The default is 20."),
  block: z.boolean().optional().describe("Whether rendered findings block a change that has no baseline."),
});
