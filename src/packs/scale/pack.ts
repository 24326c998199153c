import { definePack } from "../pack.ts";
import { SCALE_SCHEMA } from "./steps.ts";

export default definePack({
  name: "scale",
  needs: ["pen"],
  config: SCALE_SCHEMA.describe("The steps of scale:off-scale. A list replaces a category, and extend adds to one."),
  start: ({ config }) => ({ options: ({ id }) => (id === "scale:off-scale" ? config : undefined) }),
});
