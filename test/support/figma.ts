/** Builders of what Figma's REST API answers. Boxes are on the canvas, far from its origin. */

export const rgba = (hex, a = 1) => {
  const [r, g, b] = hex.match(/\w\w/g).map((byte) => Math.fround(Number.parseInt(byte, 16) / 255));
  return { r, g, b, a };
};
export const alias = (id) => ({ type: "VARIABLE_ALIAS", id: `VariableID:${id}` });
export const solid = (hex, variable) => ({
  blendMode: "NORMAL",
  type: "SOLID",
  color: rgba(hex),
  ...(variable && { boundVariables: { color: alias(variable) } }),
});

export function node(type, name, [x, y, width, height], more = {}, ...children) {
  const box = { x: x + 4000, y: y - 900, width, height };
  return {
    id: `${name} ${x}:${y}`,
    name,
    type,
    scrollBehavior: "SCROLLS",
    absoluteBoundingBox: box,
    absoluteRenderBounds: box,
    constraints: { vertical: "TOP", horizontal: "LEFT" },
    fills: [],
    strokes: [],
    effects: [],
    ...more,
    ...(children.length > 0 && { children }),
  };
}

export function text(characters, box, style = {}, more = {}) {
  const usual = { fontFamily: "sans-serif", fontWeight: 400, fontSize: 16, lineHeightPx: 24, textAutoResize: "HEIGHT" };
  return node("TEXT", characters, box, {
    characters,
    fills: [solid("#1c2430")],
    style: { ...usual, ...style },
    ...more,
  });
}

export function forNodes(frames, components = {}, version = "1") {
  const entries = frames.map((document) => [document.id, { document, components, componentSets: {}, styles: {} }]);
  return JSON.stringify({ name: "Harbour", version, nodes: Object.fromEntries(entries) }, null, 2);
}

export function forFile(frames, components = {}, componentSets = {}) {
  const page = {
    id: "0:1",
    name: "Page",
    type: "CANVAS",
    children: [node("SECTION", "Flows", [0, 0, 9, 9], {}, ...frames)],
  };
  const document = { id: "0:0", name: "Document", type: "DOCUMENT", children: [page] };
  return JSON.stringify({ document, components, componentSets });
}

/** `{ collection: [modes, { name: [a value for each mode] }] }`. A variable's id is its name. */
export function forVariables(collections, codeSyntax = {}) {
  const meta = { variables: {}, variableCollections: {} };
  for (const [collection, [names, variables]] of Object.entries(collections)) {
    const id = `VariableCollectionId:${collection}`;
    const modes = names.map((name) => ({ modeId: `${collection}:${name}`, name }));
    meta.variableCollections[id] = { id, name: collection, defaultModeId: modes[0].modeId, modes };
    for (const [name, values] of Object.entries(variables)) {
      const own = meta.variables[alias(name).id] ? `${alias(name).id} again` : alias(name).id;
      meta.variables[own] = {
        id: own,
        name,
        variableCollectionId: id,
        resolvedType: typeof values[0] === "number" ? "FLOAT" : "COLOR",
        valuesByMode: Object.fromEntries(
          values.map((value, at) => [modes[at].modeId, typeof value === "string" ? rgba(value) : value]),
        ),
        codeSyntax: codeSyntax[name] ? { WEB: codeSyntax[name] } : {},
      };
    }
  }
  return JSON.stringify({ status: 200, error: false, meta }, null, 2);
}
