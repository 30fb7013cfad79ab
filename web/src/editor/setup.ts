// How every editor looks and behaves.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  insertNewlineKeepIndent,
} from "@codemirror/commands";
import { bracketMatching, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

// The classes are chroma's, so that one style sheet colours the editors and the catalog.
const highlighter = tagHighlighter([
  { tag: tags.propertyName, class: "nt" },
  { tag: tags.keyword, class: "k" },
  { tag: tags.string, class: "s" },
  { tag: [tags.number, tags.bool, tags.atom], class: "m" },
  { tag: [tags.comment, tags.meta], class: "c" },
]);

/** Tab indents once the user works in the editor. Before that, and after Escape, it moves on. */
function tabIndents(): Extension {
  let working = false;
  const set = (value: boolean) => (): boolean => {
    working = value;
    return false;
  };
  return [
    EditorView.domEventHandlers({
      mousedown: set(true),
      blur: set(false),
      keyup: (event) => set(event.key !== "Escape" && (working || !["Tab", "Shift"].includes(event.key)))(),
    }),
    keymap.of([
      { key: "Tab", run: (view) => working && indentMore(view), shift: (view) => working && indentLess(view) },
    ]),
  ];
}

export function editorSetup(label: string): Extension {
  return [
    lineNumbers(),
    highlightActiveLineGutter(),
    highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
    history(),
    bracketMatching(),
    syntaxHighlighting(highlighter),
    tabIndents(),
    keymap.of([{ key: "Enter", run: insertNewlineKeepIndent }, ...defaultKeymap, ...historyKeymap]),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  ];
}
