import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// The theme's own colours, so that light and dark both follow.
const colours = HighlightStyle.define(
  Object.entries({
    keyword: tags.keyword,
    string: tags.string,
    number: tags.number,
    comment: tags.comment,
    constant: [tags.bool, tags.null],
    function: [tags.function(tags.definition(tags.variableName)), tags.className],
  }).map(([name, tag]) => ({ tag, color: `var(--md-code-hl-${name}-color)` })),
);

interface Events {
  run(): void;
  change(): void;
}

export function editor(
  code: string,
  label: string,
  events: Events,
  more: Extension = [],
): EditorView {
  const run = () => {
    events.run();
    return true;
  };
  const view = new EditorView({
    doc: code,
    extensions: [
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Shift-Enter", run },
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      more,
      history(),
      python(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(colours),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of((update) => update.docChanged && events.change()),
      // Tab indents once the reader has typed or clicked here; before that it moves on.
      EditorView.domEventHandlers({
        input: () => view.setTabFocusMode(false),
        click: () => view.setTabFocusMode(false),
        blur: () => view.setTabFocusMode(true),
      }),
    ],
  });
  view.setTabFocusMode(true);
  return view;
}
