// Carries out the engine's edits.
import type { Edit, Position } from "../engine/protocol";

export function applyEdits(text: string, edits: Edit[]): string {
  // The engine does not count a byte order mark.
  const lineStarts = [Number(text.startsWith("\uFEFF"))];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lineStarts.push(at + 1);
  const offsetOf = ({ line, column }: Position): number => (lineStarts[line - 1] ?? text.length) + column - 1;

  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((a, b) => offsetOf(a.from) - offsetOf(b.from))) {
    result += text.slice(done, offsetOf(edit.from)) + edit.text;
    done = Math.max(done, offsetOf(edit.to));
  }
  return result + text.slice(done);
}
