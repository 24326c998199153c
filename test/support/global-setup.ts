import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle } from "../../scripts/bundle.mjs";

/** Builds dist/ far from any node_modules, as a runner has it. `npm run check:dist` holds the committed one equal. */
export default async function setup() {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "design-check-tests-")));
  await bundle(join(scratch, "dist"));
  process.env.TEST_SCRATCH = scratch;
  process.env.DESIGN_CHECK_CACHE = "off";
  return () => rmSync(scratch, { recursive: true, force: true });
}
