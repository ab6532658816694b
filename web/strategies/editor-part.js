// CodeMirror, loaded on demand.

import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--series-4)", fontWeight: "600" },
  { tag: [tags.string, tags.docString], color: "var(--series-1)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--series-2)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  {
    tag: [tags.definition(tags.className), tags.function(tags.definition(tags.variableName))],
    color: "var(--series-3)",
  },
]);

/** Undo goes back as far as `doc`.
 * @param {HTMLElement} parent @param {string} doc @param {{onEdit: (code: string) => void, onRun: () => void}} handlers */
export function editor(parent, doc, { onEdit, onRun }) {
  const run = () => {
    onRun();
    return true;
  };
  const extensions = [
    keymap.of([{ key: "Mod-Enter", run }, indentWithTab]),
    basicSetup,
    python(),
    indentUnit.of("    "),
    syntaxHighlighting(colours),
    lintGutter(),
    EditorView.contentAttributes.of({ "aria-label": "Python code", tabindex: "0" }),
    EditorView.updateListener.of(
      (update) => update.docChanged && onEdit(update.state.doc.toString()),
    ),
  ];
  const view = new EditorView({ parent, doc, extensions });
  return {
    destroy: () => view.destroy(),
    /** @param {LineMark[]} marks */
    mark(marks) {
      const text = view.state.doc;
      const ranges = marks.map(({ line, severity, message }) => {
        const { from, to } = text.line(Math.max(1, Math.min(line, text.lines)));
        return { from, to, severity, message };
      });
      view.dispatch(
        setDiagnostics(view.state, ranges),
        ranges.length ? { effects: EditorView.scrollIntoView(ranges[0].from) } : {},
      );
    },
  };
}

window.parts = { ...window.parts, editor };
