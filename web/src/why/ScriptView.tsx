import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { luaLanguage } from "../editor/language";
import { lightLines, litLines } from "../editor/lit";
import { editorSetup } from "../editor/setup";

/** A script that is not the user's, read-only, with the lines that ran. */
export function ScriptView({ script, lines }: { script: string; lines: number[] }): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  useLayoutEffect(() => {
    const extensions = [editorSetup("The script, read-only"), luaLanguage, litLines, EditorState.readOnly.of(true)];
    const created = new EditorView({ parent: parent.current ?? undefined, doc: script, extensions });
    view.current = created;
    return () => created.destroy();
  }, [script]);
  useLayoutEffect(() => {
    if (view.current) lightLines(view.current, lines);
  }, [script, lines]);
  return <div class="editor script-view" ref={parent} />;
}
