import * as z from "zod";
import { resolveInside } from "../../tree/paths.ts";
import { DEFAULT_PATHS } from "./model/types.ts";

const PATH = z
  .string()
  .min(1)
  .refine((path) => Boolean(resolveInside("", path)), "expected a path inside the repository");
const GLOB = z.string().min(1).max(1000);
const GLOBS = z.union([z.array(GLOB), GLOB]);
const path = (what: string, key: keyof typeof DEFAULT_PATHS): z.ZodOptional<typeof PATH> =>
  PATH.optional().describe(`${what}. The default is ${DEFAULT_PATHS[key]}.`);

export const RECORDS = z.strictObject({
  layout: z.enum(["partial", "full"]).optional().describe("With full, every document is required."),
  design: path("The design document", "design"),
  prd: path("The requirements document", "prd"),
  vocabulary: path("The domain's vocabulary", "vocabulary"),
  architecture: path("The architecture principles", "architecture"),
  security: path("The security principles", "security"),
  testing: path("The testing principles", "testing"),
  decisions: z
    .union([z.array(PATH), PATH])
    .optional()
    .describe("The folders of decision records. By default they are found."),
  ledger: path("The handoff ledger, where it is committed", "ledger"),
  roots: path("The file that declares the production roots", "layout"),
  modules: GLOBS.optional().describe("The folders that are modules, such as src/*. By default they are inferred."),
  layers: z.array(GLOBS).optional().describe("The layers, innermost first. None may import from a later one."),
});
