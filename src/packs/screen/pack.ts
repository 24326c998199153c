import { definePack } from "../pack.ts";

export default definePack({ name: "screen", recommended: true });
