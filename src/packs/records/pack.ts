import { RunError } from "../../model/errors.ts";
import { code } from "../../model/message.ts";
import { definePack } from "../pack.ts";
import { RECORDS } from "./config.ts";

export default definePack({
  name: "records",
  config: RECORDS.describe("Where the design records are, and the modules and layers of the code."),
  isImpliedBy({ ledger }): boolean {
    if (ledger === undefined) return false;
    throw new RunError(`a ledger is given, but no rule reads it; add ${code("records")} to the rules`);
  },
  start: async (setup) => (await import("./hooks.ts")).start(setup),
});
