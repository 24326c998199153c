import { definePack } from "../pack.ts";

export default definePack({
  name: "tokens",
  recommended: true,
  evenIfRefused: ["tokens:broken-alias"],
  strict: ["tokens:raw-value", "tokens:arbitrary-utility", "tokens:deprecated"],
  start: async (setup) => (await import("./hooks.ts")).hooksFor(setup),
});
