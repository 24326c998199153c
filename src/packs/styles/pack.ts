import { definePack } from "../pack.ts";

export default definePack({ name: "styles", recommended: true });
