import { PNG } from "pngjs";
import { expect, it } from "vitest";
import { changedCells } from "../../src/browser/differences.ts";

function shotOf(grey) {
  const image = new PNG({ width: 8, height: 8 });
  image.data.fill(Buffer.from([grey, grey, grey, 255]));
  return PNG.sync.write(image).toString("base64");
}

it("the noise between two loads is no difference, and a pale grey in place of white is one", () => {
  expect(changedCells(shotOf(20), shotOf(24))).toEqual([]);
  expect(changedCells(shotOf(255), shotOf(247))).toEqual([{ x: 0, y: 0, width: 8, height: 8 }]);
});
