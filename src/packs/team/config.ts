import * as z from "zod";
import { code, listOf } from "../../model/message.ts";

const WORD = z.union([z.string().trim().min(1).max(1000), z.number()]).transform(String);
const WORDS = z.union([z.array(WORD), WORD]).transform((value) => [value].flat());
const SOME = WORDS.refine(({ length }) => length > 0, "expected at least one");
const ELEMENT = /^[a-z][a-z\d-]*(\[[\w-]+(=["']?[^\]"']*["']?)?\])?$/;

function each(pattern: RegExp, expected: string): typeof SOME {
  return SOME.superRefine((words, context) => {
    for (const [at, word] of words.entries())
      if (!pattern.test(word))
        context.addIssue({ code: "custom", path: [at], message: `${code(word)} is not ${expected}` });
  });
}

const BREACH = {
  tokens: each(/^[\w$@*().[\]-]+$/, "the name of a token, such as --palette-*")
    .optional()
    .describe("Tokens that may not be read. * stands for any text."),
  elements: each(ELEMENT, "a native element, such as button or input[type=checkbox]")
    .optional()
    .describe("Native elements that may not be used."),
  components: each(/^[A-Za-z*][\w.*-]*$/, "the name of a component")
    .optional()
    .describe("Components that a caller may not restyle."),
  properties: each(/^[a-z*-]+$/, "a CSS property, such as z-index or background-*")
    .optional()
    .describe("The properties that the rule is about. A shorthand covers its longhands."),
  allow: WORDS.optional().describe(
    "The values that the properties may take, where `token` is any token. With components: the only properties that a caller may set.",
  ),
  important: z.literal(true).optional().describe("Forbids !important."),
};

const RULE = z
  .strictObject({
    ...BREACH,
    files: SOME.optional().describe("Where it holds. By default, everywhere."),
    except: WORDS.optional().describe("Where it does not hold."),
    message: z.string().trim().min(1).max(500).describe("What to do instead, as the author of a change will read it."),
    severity: z.int().min(0).max(4).optional().describe("The default is 4. One below block-at makes the rule advice."),
  })
  .superRefine((rule, context) => {
    const fail = (message: string, ...path: string[]): void => context.addIssue({ code: "custom", message, path });
    const kinds = (["tokens", "elements", "components", "important"] as const).filter((key) => rule[key]);
    const [kind, second] = kinds;
    const stray = (["properties", "allow"] as const).find((key) => rule[key]);
    if (second) fail(`it has ${listOf(kinds.map((key) => code(key)))}; make a rule for each`, second);
    else if (!kind && !rule.properties)
      fail("it forbids nothing; give it tokens, elements, components, properties or important");
    else if (kind === "components" && rule.properties && rule.allow)
      fail("with components, list either the forbidden properties or the allowed ones", "allow");
    else if (kind && kind !== "components" && stray && !(kind === "important" && !rule.allow))
      fail(`it does not go with ${code(kind)}`, kind === "important" ? "allow" : stray);
  });

export const TEAM = z.record(z.string(), RULE).superRefine((rules, context) => {
  for (const name of Object.keys(rules).filter((key) => !/^[a-z\d-]{1,100}$/.test(key)))
    context.addIssue({
      code: "custom",
      path: [name],
      message: "a rule's name takes only small letters, digits and hyphens",
    });
});
