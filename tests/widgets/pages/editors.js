import { registerRichText } from '@lexical/rich-text';
import { $getRoot, createEditor } from 'lexical';
import { exampleSetup } from 'prosemirror-example-setup';
import 'prosemirror-menu/style/menu.css';
import { schema } from 'prosemirror-schema-basic';
import { EditorState } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import 'prosemirror-view/style/prosemirror.css';

const app = document.getElementById('app');
app.innerHTML = `<h2>Article</h2><div id=article></div><h2>Comment</h2>
  <div id=comment contenteditable role=textbox aria-label=Comment style="border:1px solid"></div><button>Publish</button>`;

const doc = schema.node('doc', null, [schema.node('paragraph', null, [schema.text('First draft')])]);
const article = new EditorView(document.getElementById('article'), {
  state: EditorState.create({ doc, plugins: exampleSetup({ schema }) }),
  attributes: { 'aria-label': 'Body' },
});

const comment = createEditor({ onError: (error) => window.report(error.message) });
comment.setRootElement(document.getElementById('comment'));
registerRichText(comment);

app.querySelector(':scope > button').onclick = () => {
  window.report(article.state.doc.toString());
  window.report(JSON.stringify(comment.getEditorState().read(() => $getRoot().getTextContent())));
};
window.held = { Body: () => article.state.doc.textBetween(0, article.state.doc.content.size, '\n', '\n') };
