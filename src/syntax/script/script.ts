import type { Node, Program } from "@babel/types";
import { CONTENT, type FactSink } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import type { Excerpt } from "../css/source.ts";
import { addShown, commitClasses, commitElements, draftClasses, draftElement, type ElementDraft } from "../elements.ts";
import { readComponent } from "./angular.ts";
import { syntaxTreeOf } from "./babel.ts";
import { branchesOfChild } from "./branches.ts";
import { ClassReader, isClassHelper } from "./class-lists.ts";
import { componentsIn } from "./components.ts";
import { librariesAmong, ownerFor, readStyleCall, readTaggedTemplate, type Surroundings } from "./css-in-js.ts";
import { beforeDeadline, whileBacktracking } from "./deadline.ts";
import { classesSetBy } from "./dom-classes.ts";
import { MarkupReader } from "./dom-markup.ts";
import { draftJsxElement, namesShownAmong, namesShownBy } from "./jsx.ts";
import { linksIn } from "./links.ts";
import { readLooseString } from "./loose-strings.ts";
import { moduleKeyOf } from "./module-keys.ts";
import { skim } from "./skim.ts";
import { markStyleConstants } from "./style-constants.ts";
import { readStyleAssignments, readStyleExpression } from "./style-objects.ts";
import { type Survey, survey } from "./survey.ts";
import { fileSpan, importNamed, propertiesOf, type Script, scriptOf, textOf, writtenAs } from "./syntax.ts";
import { themeReadAt } from "./theme-reads.ts";
import { calleeChain, isCall, isGuarded, isMember, keyName, literalText, spanOf, type Visit } from "./tree.ts";
import { draftRendered } from "./use-render.ts";

interface Place extends Surroundings {
  /** Where the node ends whose inside this is. */
  readonly end: number;
  /** The index of the enclosing JSX element. */
  readonly parent: number;
  /** The outermost declared name. */
  readonly component: string;
  /** In a variable of a component. */
  readonly isValue: boolean;
  /** The attribute of that element that it is in. */
  readonly handedAs?: string | undefined;
}

/** Undefined for a script that does not parse, which is skimmed. */
export function parseScript(
  source: Excerpt,
  sink: FactSink,
  setByTemplate?: ReadonlySet<string>,
): ScriptReader | undefined {
  return beforeDeadline(source, () => {
    const program = whileBacktracking(source, () => syntaxTreeOf(source));
    if ("type" in program) return new ScriptReader(program, source, sink, setByTemplate);
    sink.problems.push(program);
    skim(source, sink);
    return undefined;
  });
}

/** Classes that no element takes where they are written. */
interface LooseList {
  readonly node: Node;
  readonly name: string;
  /** Of the member of a table that holds them. */
  readonly key?: string | undefined;
  readonly isConstant?: boolean;
}

/** Reads a script's JSX, class helpers and CSS-in-JS, without running any of it. */
export class ScriptReader {
  readonly #program: Program;
  readonly #survey: Survey;
  readonly script: Script;
  readonly #classes = new ClassReader();
  readonly #drafts: ElementDraft[] = [];
  /** The variables and functions inside components that hold elements. */
  readonly #holdersOfMarkup = new Set<string>();
  readonly #markup: Excerpt[] = [];
  /** Calls of class helpers, and what else is surely classes. One that no element turns out to use is a list of its own. */
  readonly #looseLists: LooseList[] = [];

  constructor(program: Program, source: Excerpt, sink: FactSink, setByTemplate?: ReadonlySet<string>) {
    const [surveyed, links, components] = [survey(program, source, sink), linksIn(program), componentsIn(program)];
    sink.links.push(links);
    this.#program = program;
    this.#survey = surveyed;
    this.script = scriptOf(source, sink, {
      variables: surveyed.variables,
      components,
      setByTemplate,
      imports: links.imports,
    });
  }

  /** Returns the markup in its templates. */
  read(): Excerpt[] {
    return beforeDeadline(this.script.source, () => this.#readAll());
  }

  #readAll(): Excerpt[] {
    const script = this.script;
    const libraries = librariesAmong(script.sink.imports);
    const top: Place = {
      name: "",
      style: undefined,
      libraries,
      end: Infinity,
      parent: -1,
      component: "",
      isValue: false,
    };
    const places = [top];
    for (const visit of this.#survey.landmarks) {
      const { start, end } = spanOf(visit.node);
      while ((places.at(-1) ?? top).end <= start) places.pop();
      const place = places.at(-1) ?? top;
      const changes = this.#readNode(visit, place);
      if (changes) places.push({ ...place, ...changes, end });
    }
    commitElements(this.#drafts, script.sink);
    markStyleConstants(this.#program, script);
    const inPage = new MarkupReader(script);
    for (const { node } of this.#survey.landmarks) inPage.read(node);
    readStyleAssignments(this.#survey.assignments, script);
    for (const { node, name, key, isConstant = false } of this.#looseLists) {
      const list = { ...draftClasses(), isRecipe: isConstant };
      if (!script.taken.has(node)) this.#classes.read(node, script, list);
      const owner = ownerFor(node, "", name, script);
      const label = key === undefined ? owner.label : [name, key].filter(Boolean).join(".");
      commitClasses(list, { ...owner, label }, fileSpan(node, script).start, script.sink);
    }
    for (const visit of this.#survey.strings) if (!script.taken.has(visit.node)) readLooseString(visit, script);
    return [...this.#markup, ...inPage.pieces];
  }

  /** Reads one node, and says how the surroundings of its children differ from its own. */
  #readNode(visit: Visit, place: Place): Partial<Place> | undefined {
    const script = this.script;
    const { node } = visit;
    switch (node.type) {
      case "VariableDeclarator":
      case "FunctionDeclaration":
      case "ClassDeclaration": {
        const name = (node.id && keyName(node.id)) ?? place.name;
        if (node.type === "VariableDeclarator" && /:\s*(React\.)?CSSProperties$/.test(writtenAs(node.id, script)))
          readStyleExpression(node.init, ownerFor(node, "", name, script), "pixels", script);
        const isTop = place.component === "" || visit.outer?.node.type === "ExportDefaultDeclaration";
        return { name, component: isTop ? name || "default" : place.component, isValue: !isTop };
      }
      case "ExportDefaultDeclaration":
        return { component: "default" };
      case "JSXElement": {
        const draft = draftJsxElement(node, place.parent, place.name, script, this.#classes, this.#survey.picked);
        draft.isConditional = visit.outer?.node.type !== "JSXElement";
        draft.when = draft.isConditional ? branchesOfChild(visit, script) : undefined;
        return this.#enter(draft, place);
      }
      case "JSXFragment":
        this.#show(namesShownAmong(node.children), node, place);
        return undefined;
      case "ArrowFunctionExpression":
      case "ReturnStatement": {
        const isMarkup = (name: string): boolean => name === CONTENT || this.#holdersOfMarkup.has(name);
        const given =
          node.type === "ReturnStatement" ? node.argument : place.parent === -1 && !place.isValue && node.body;
        if (given && /^[A-Z]|^default$/.test(place.component))
          this.#show(namesShownBy(given).filter(isMarkup), node, place);
        return undefined;
      }
      case "ObjectProperty":
        this.#looseLists.push({ node: node.value, name: place.name });
        return undefined;
      case "StringLiteral":
        this.#looseLists.push({
          node,
          name: place.name,
          key:
            visit.outer?.node.type === "ObjectProperty"
              ? keyName(visit.outer.node.key, visit.outer.node.computed)
              : undefined,
          isConstant: visit.outer?.node.type === "VariableDeclarator" && !place.isValue,
        });
        return undefined;
      case "JSXAttribute": {
        const name = writtenAs(node.name, script);
        const style = /^(css|sx)$/.test(name) ? { root: node, owner: undefined } : undefined;
        // What a handler makes is given to something else, such as a toast.
        if (/^on[A-Z]/.test(name)) return { isValue: true, style };
        return { handedAs: name === CONTENT ? undefined : name.toLowerCase(), style };
      }
      case "TaggedTemplateExpression": {
        const { style, markup } = readTaggedTemplate(node, visit, place, script);
        if (markup) this.#markup.push(markup);
        return style && { style };
      }
      default:
        for (const classes of classesSetBy(node)) this.#looseLists.push({ node: classes, name: place.name });
        if (isMember(node)) this.#readMember(visit, place);
        return isCall(node) ? this.#readCall(node, visit, place) : undefined;
    }
  }

  #enter(draft: ElementDraft, { component, isValue, handedAs, name }: Place): Partial<Place> {
    draft.handedAs = isValue ? undefined : handedAs;
    draft.component = component;
    draft.inProp = isValue;
    if (isValue) this.#holdersOfMarkup.add(name);
    return { parent: this.#drafts.push(draft) - 1, isValue: false, handedAs: undefined, style: undefined };
  }

  /** What is shown outside any element gets an empty fragment to stand in. */
  #show(names: readonly string[], node: Node, place: Place): void {
    if (names.length === 0) return;
    const around = place.isValue || place.handedAs ? undefined : this.#drafts[place.parent];
    const { start } = fileSpan(node, this.script);
    const holder = around ?? draftElement("Fragment", { start, end: start + 1 }, place.parent, place.name);
    addShown(holder, names);
    if (!around) this.#enter(holder, place);
  }

  /** React's portal is read as Vue writes its own. */
  #enterPortal(call: Node, target: Node | undefined, place: Place): Partial<Place> {
    const { start } = fileSpan(call, this.script);
    const draft = draftElement("Teleport", { start, end: start + 1 }, place.parent, place.name);
    draft.attributes.to = target && writtenAs(target, this.script) === "document.body" ? "body" : HOLE;
    return this.#enter(draft, place);
  }

  #readCall(node: Parameters<typeof readStyleCall>[0], visit: Visit, place: Place): Partial<Place> | undefined {
    const script = this.script;
    const chain = calleeChain(node.callee);
    const [head = ""] = chain;
    const [first] = node.arguments;
    if (chain.at(-1) === "createPortal") return this.#enterPortal(node, node.arguments[1], place);
    const rendered = draftRendered(node, place.parent, place.name, script, this.#classes);
    if (rendered) return this.#enter(rendered, { ...place, isValue: false });
    if (chain.length === 1 && isClassHelper(head, script)) this.#looseLists.push({ node, name: place.name });
    else if (first && takesMediaQuery(chain.at(-1), first, script)) noteMediaQuery(first, script);
    else if (head === "defineConfig" && /unocss|windicss/.test(importNamed(head, script)?.specifier ?? ""))
      this.#readShortcuts(first);
    else if (head === "Component" && first?.type === "ObjectExpression")
      this.#markup.push(...readComponent(first, script));
    else {
      const style = readStyleCall(node, chain, visit, place, script);
      return style && { style };
    }
    return undefined;
  }

  /** Each shortcut of a UnoCSS config is a list of classes with a name. */
  #readShortcuts(config: Node | undefined): void {
    const script = this.script;
    const value =
      config?.type === "ObjectExpression" ? script.membersOf(config).get("shortcuts")?.[0]?.value : undefined;
    for (const group of value?.type === "ArrayExpression" ? value.elements : [value]) {
      for (const { name, value: classes } of group?.type === "ObjectExpression" ? propertiesOf(group) : []) {
        const list = draftClasses();
        this.#classes.read(classes, script, list);
        commitClasses(list, ownerFor(classes, "", name ?? "", script), fileSpan(classes, script).start, script.sink);
      }
    }
  }

  #readMember(visit: Visit, { name: anchor, style }: Place): void {
    const script = this.script;
    const key = moduleKeyOf(visit.node, script);
    const isMethod = visit.outer && isCall(visit.outer.node) && visit.outer.node.callee === visit.node;
    if (key && !isMethod) script.sink.moduleKeys.push({ ...key, anchor, isGuarded: isGuarded(visit) });
    const read = themeReadAt(visit, style !== undefined, script);
    if (read) script.sink.themeReads.push({ ...read, anchor });
  }
}

/** A library's hook may also take the name of a breakpoint or a whole at-rule, and the project's own may take anything. */
function takesMediaQuery(callee: string | undefined, argument: Node, script: Script): boolean {
  if (callee !== "useMediaQuery") return callee === "matchMedia";
  return /^@?\w/.test(importNamed(callee, script)?.specifier ?? "") && /^[^@]*:/.test(literalText(argument) ?? "");
}

function noteMediaQuery(node: Node, script: Script): void {
  const query = literalText(node) === undefined ? undefined : textOf(node, script);
  if (!query) return;
  const rule = { name: "media", prelude: query.text, preludeStart: query.locate(0), bodyStart: undefined };
  script.sink.atRules.push({ ...rule, conditions: [], depth: 0, ...fileSpan(node, script) });
}
