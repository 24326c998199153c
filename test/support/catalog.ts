import { detectorOf as detectorAmong } from "../../src/engine/policy/binding.ts";
import { loadDetectors, PACK_NAMES, selectRules } from "../../src/engine/policy/packs.ts";

export const DETECTORS = await loadDetectors();
const { rules } = await selectRules(PACK_NAMES);

export const allPackRules = () => [...rules];
export const detectorOf = (rule) => detectorAmong(rule, DETECTORS);
