// Gives an editor a new text as the smallest single change, so that the cursor stays and Undo works.
import { isolateHistory } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";

export function replaceText(view: EditorView, before: string, after: string): void {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && before[start] === after[start]) start++;
  let end = 0;
  while (end < shortest - start && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  view.dispatch({
    changes: { from: start, to: before.length - end, insert: after.slice(start, after.length - end) },
    annotations: isolateHistory.of("full"),
  });
}
