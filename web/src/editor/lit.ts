// Lights whole lines: those of a script that ran, or the fields that decide.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

const setLit = StateEffect.define<DecorationSet>();
const lit = Decoration.line({ class: "lit" });

export const litLines: StateField<DecorationSet> = StateField.define({
  create: () => Decoration.none,
  update: (lines, change) => change.effects.find((effect) => effect.is(setLit))?.value ?? lines.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function lightLines(view: EditorView, lines: number[]): void {
  const { doc } = view.state;
  const marks = [...new Set(lines)].filter((n) => n >= 1 && n <= doc.lines).map((n) => lit.range(doc.line(n).from));
  if (marks.length > 0 || view.state.field(litLines).size > 0) {
    view.dispatch({ effects: setLit.of(Decoration.set(marks, true)) });
  }
}
