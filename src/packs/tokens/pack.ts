import { definePack } from "../pack.ts";

export default definePack({ name: "tokens", recommended: true, evenIfRefused: ["tokens:broken-alias"] });
