import { definePack } from "../pack.ts";

export default definePack({ name: "a11y", recommended: true });
