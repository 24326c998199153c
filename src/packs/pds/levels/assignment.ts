import { compareText, unique } from "../../../model/collections.ts";
import { digest } from "../../../model/fingerprint.ts";
import { code } from "../../../model/message.ts";
import { itemsOf, textOf } from "../design-run.ts";
import { type Evidence, failed, type Shortfall, unverified } from "./outcome.ts";

/** PDS §4 rule 2: the sorted positions, rotated by a hash of the run's id. */
function rotation(positions: readonly string[], runId: string): string[] {
  const sorted = unique(positions).sort(compareText);
  const by = Number.parseInt(digest(`PDS/1${runId}`, 8), 16) % sorted.length;
  return [...sorted.slice(by), ...sorted.slice(0, by)];
}

export function* assignment({ run }: Evidence): Generator<Shortfall> {
  const [brief] = run.of("DESIGN-BRIEF");
  const [runId, axis = ""] = [brief?.text("run-id"), brief?.text("primary-axis")];
  const positions = itemsOf(brief?.map("axes")?.[axis]).map(String);
  const directions = run.of("DIRECTION").sort((a, b) => compareText(a.author, b.author));
  if (!brief || !runId || positions.length === 0 || directions.length === 0) {
    yield unverified(
      "l2-assignment",
      "the assignment cannot be recomputed without the directions and the brief's run-id and primary axis",
      "include them, and fill those fields",
    );
    return;
  }
  const assigned = rotation(positions, runId);
  if (assigned.length < positions.length || assigned.length < directions.length) {
    const fault =
      assigned.length < positions.length ? "lists a position twice" : "has fewer positions than there are proposers";
    yield failed(
      "l2-assignment",
      brief.site("axes"),
      "positions",
      `the primary axis ${code(axis)} ${fault}`,
      "give it one distinct position for each proposer",
    );
    return;
  }
  for (const [index, direction] of directions.entries()) {
    const [due = "", recorded, taken] = [
      assigned[index],
      direction.text("assigned"),
      textOf(direction.map("positions")?.[axis]),
    ];
    if (recorded !== undefined && recorded !== due) {
      const violation = `the direction records ${code(recorded)}, and the run-id assigns ${code(direction.author)} ${code(due)}`;
      yield failed(
        "l2-assignment",
        direction.site("assigned"),
        "assigned",
        violation,
        `write ${code(`assigned: ${due}`)}`,
      );
    } else if (recorded === undefined || taken === undefined) {
      yield unverified(
        "l2-assignment",
        `${code(direction.file.path)} does not record both its assigned and its taken position`,
        "record them",
      );
    } else if (taken !== due && !direction.text("declined")) {
      const violation = `the direction takes ${code(taken)}, was assigned ${code(due)}, and gives no reason`;
      yield failed(
        "l2-assignment",
        direction.site("positions"),
        "declined",
        violation,
        `take the assigned position, or say why not in ${code("declined")}`,
      );
    }
  }
}
