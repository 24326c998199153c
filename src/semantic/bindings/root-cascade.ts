import type { Analysis } from "../analysis.ts";
import { areOrdered, type Load } from "../graph/loads.ts";
import { stageOf, UNSTAGED } from "../tailwind/stages.ts";
import { readConditions } from "../themes/conditions.ts";
import type { Environment } from "../themes/environments.ts";
import { meets } from "../themes/requirements.ts";
import { type RootDefinition, rootDefinitions } from "../themes/root-rules.ts";

/** The declaration that gives the root a property in one environment. */
export interface Winner {
  readonly definition: RootDefinition;
  /** No stylesheet whose place in the order is unknown gives it another value. */
  readonly certain: boolean;
  /** It holds only on some screens, or on paper. */
  readonly isOccasional: boolean;
  /** On some screens, or on paper, another declaration wins. */
  readonly hasOccasionalRival: boolean;
}

interface Contender {
  readonly definition: RootDefinition;
  readonly load: Load;
  readonly isLayered: boolean;
  readonly stage: number;
  readonly isOccasional: boolean;
}

function contendersFor(analysis: Analysis, { entry, theme }: Environment, property: string): Contender[] {
  const contenders: Contender[] = [];
  for (const definition of rootDefinitions(analysis).get(property) ?? []) {
    const { rule } = definition;
    const load = meets(theme, rule) ? entry.load(rule.file) : undefined;
    if (!load) continue;
    const imported = readConditions(load.conditions);
    if (imported.scheme && (imported.scheme === "dark") !== theme.switches.has("dark")) continue;
    const stage = stageOf(analysis, rule);
    contenders.push({
      definition,
      load,
      stage,
      isLayered: (rule.isLayered && stage === UNSTAGED) || imported.isLayered,
      isOccasional: rule.isOccasional || imported.isOccasional,
    });
  }
  return contenders;
}

/** Whether `later` wins. Where the order of two files is not known, a theme is taken to come after its base. */
function beats(later: Contender, earlier: Contender, { theme }: Environment): boolean {
  const standing = ({ definition: { rule, declaration }, isLayered, isOccasional, stage }: Contender): number[] => [
    Number(!isOccasional),
    Number(rule.isOnBody),
    Number(declaration.important),
    Number(isLayered === declaration.important),
    rule.specificity,
    stage,
  ];
  const likelihood = ({ definition: { rule } }: Contender): number[] => [
    rule.on.length,
    Number(rule.file === theme.sheet),
    Number(rule.file.role === "judged" || rule.file.role === "context"),
    rule.declarations.length,
  ];
  const isKnown = areOrdered(later.load, earlier.load);
  const [a = [], b = []] = [later, earlier].map((each) =>
    isKnown ? [...standing(each), each.load.order] : [...standing(each), ...likelihood(each)],
  );
  const differing = a.findIndex((value, at) => value !== b[at]);
  return differing === -1 ? isKnown : (a[differing] ?? 0) > (b[differing] ?? 0);
}

/** `withBody` is false for a value that `html` itself reads. */
export function winnerAtRoot(
  analysis: Analysis,
  environment: Environment,
  property: string,
  withBody: boolean,
): Winner | undefined {
  const all = contendersFor(analysis, environment, property);
  const contenders = withBody ? all : all.filter(({ definition }) => !definition.rule.isOnBody);
  const [first] = contenders;
  if (!first) return undefined;
  const best = contenders.reduce((earlier, later) => (beats(later, earlier, environment) ? later : earlier), first);
  const { rule, declaration } = best.definition;
  const rivals = contenders.filter(({ definition }) => definition.declaration.value !== declaration.value);
  // A project's own value is there to replace a library's.
  const isDoubt = (rival: Contender): boolean =>
    !rival.isOccasional &&
    !areOrdered(rival.load, best.load) &&
    rival.definition.rule.on.length >= rule.on.length &&
    (rival.definition.rule.file.role !== "external" || rule.file.role === "external");
  return {
    definition: best.definition,
    certain: !best.isOccasional && (rule.file === environment.theme.sheet || !rivals.some(isDoubt)),
    isOccasional: best.isOccasional,
    hasOccasionalRival: rivals.some(({ isOccasional }) => isOccasional),
  };
}
