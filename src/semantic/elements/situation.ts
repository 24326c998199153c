import type { Branch } from "../../model/facts.ts";
import type { Dependence } from "../themes/dependence.ts";
import type { Environment } from "../themes/environments.ts";
import type { ElementNode } from "./node.ts";

/** What must be so for a declaration to apply. */
export type Requirement =
  | { readonly kind: "theme"; readonly dependence: Dependence; readonly holdsIn: (environment: Environment) => boolean }
  | { readonly kind: "state"; readonly name: string; readonly node: ElementNode; readonly on: boolean }
  | ({ readonly kind: "branch" } & Branch)
  /** Only assumed: one way in which something that is unknown may go. */
  | { readonly kind: "supposed"; readonly about: Requirement; readonly holds: boolean }
  /** `unmet`: not so in a desktop window at rest, as a narrow query is. `unknown`: source does not settle it. */
  | { readonly kind: "unmet" | "unknown"; readonly text: string };

/** `maybe` is for what source does not settle, such as `:nth-child()`. */
export type Answer = "yes" | "maybe" | "no";

/** An element is in these states when one inside it is. */
const REACHES_ANCESTORS: ReadonlySet<string> = new Set(["hover", "active", "focus-within"]);
const KEYBOARD_FOCUS = ["focus", "focus-visible", "focus-within"];

/** A theme, with the states and the arms of conditions that are taken to hold in it. */
export class Situation {
  readonly environment: Environment;
  readonly assumed: readonly Requirement[];

  constructor(environment: Environment, assumed: readonly Requirement[] = []) {
    this.environment = environment;
    this.assumed = assumed;
  }

  /** A condition that nothing has decided is taken to go the way that is asked: see `isDecided`. */
  answer(requirement: Requirement): Answer {
    switch (requirement.kind) {
      case "theme":
        return requirement.holdsIn(this.environment) ? "yes" : "no";
      case "state":
        return this.#isInState(requirement.node, requirement.name) === requirement.on ? "yes" : "no";
      case "branch":
        return (this.#armOf(requirement) ?? requirement.arm) === requirement.arm ? "yes" : "no";
      case "supposed":
        return requirement.holds ? "yes" : "no";
      default: {
        const supposed = this.assumed.find((each) => each.kind === "supposed" && each.about === requirement);
        if (supposed) return this.answer(supposed);
        const isAssumed = this.assumed.some((each) => "text" in each && each.text === requirement.text);
        if (isAssumed) return "yes";
        return requirement.kind === "unmet" ? "no" : "maybe";
      }
    }
  }

  meets(requirements: readonly Requirement[]): Answer {
    let answer: Answer = "yes";
    for (const requirement of requirements) {
      const each = this.answer(requirement);
      if (each === "no") return "no";
      if (each === "maybe") answer = "maybe";
    }
    return answer;
  }

  isDecided(branch: Branch): boolean {
    return this.#armOf(branch) !== undefined;
  }

  /** Once `tone` is taken to be `"calm"`, each comparison of it with a text is decided too. */
  #armOf({ test, equals }: Branch): Branch["arm"] | undefined {
    for (const each of this.assumed) {
      if (each.kind !== "branch") continue;
      if (each.test === test) return each.arm;
      if (equals !== undefined && typeof each.arm === "string" && test === `${each.test}=="${equals}"`)
        return each.arm === equals;
    }
    return undefined;
  }

  #isInState(node: ElementNode, name: string): boolean {
    return this.assumed.some(
      (each) =>
        each.kind === "state" &&
        each.on &&
        each.name === name &&
        (each.node === node || (REACHES_ANCESTORS.has(name) && node.contains(each.node))),
    );
  }
}

export function inState(node: ElementNode, name: string, on = true): Requirement {
  return { kind: "state", name, node, on };
}

/** The states of an element that the Tab key has stopped at. */
export function keyboardFocusOn(node: ElementNode): Requirement[] {
  return KEYBOARD_FOCUS.map((name) => inState(node, name));
}

export function inBranches(branches: readonly Branch[] | undefined): Requirement[] {
  return (branches ?? []).map((branch) => ({ kind: "branch", ...branch }));
}
